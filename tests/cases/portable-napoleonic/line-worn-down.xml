<report rules="portable-napoleonic" record="full" title="A line that loses a stand fights on as one">
  <side id="french" sp="30"><unit id="voltigeurs"/><unit id="guns" type="artillery"/></side>
  <side id="allies" sp="30"><unit id="line" formation="line" sp="3"/></side>
  <turn number="1">
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="line"><roll name="shot" dice="5"/><roll name="effect" dice="2"/></order>
    <state unit="line" sp="2" stands="1"/>
    <!-- expect: confirmed attacker=safe defender=hit -->
    <order type="combat" unit="voltigeurs" target="line">
      <roll name="attacker" dice="3" net="0"/><roll name="defender" dice="2" net="0"/>
    </order>
  </turn>
</report>
