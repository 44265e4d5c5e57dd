<report rules="portable-napoleonic" record="full" title="Losses, stands and the end of a unit">
  <side id="french" sp="30"><unit id="column" stands="2"/><unit id="line" formation="line"/></side>
  <side id="allies" sp="30"><unit id="picket"/><unit id="guns" type="artillery"/></side>
  <turn number="1">
    <state unit="column" sp="4"/>
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="column"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <state unit="column" sp="3" stands="2"/>
    <state side="french" sp="29"/>
    <!-- expect: confirmed attacker=hit attacker_effect=loss defender=safe -->
    <order type="combat" unit="column" target="picket">
      <roll name="attacker" dice="1" net="+1"/><roll name="attacker_effect" dice="2"/><roll name="defender" dice="4"/>
    </order>
    <state unit="column" sp="2" stands="1"/>
  </turn>
  <turn number="2">
    <!-- The support has gone. -->
    <!-- expect: confirmed attacker=hit defender=hit -->
    <order type="combat" unit="column" target="picket">
      <roll name="attacker" dice="2" net="0"/><roll name="attacker_effect" dice="6" result="retreat"/>
      <roll name="defender" dice="2"/><roll name="defender_effect" dice="6" result="loss"/>
    </order>
    <state unit="column" sp="2"/>
    <state unit="picket" sp="1"/>
  </turn>
  <turn number="3">
    <!-- A modifier cannot vouch for a stand that a full record has lost. -->
    <!-- expect: slip defender_effect=loss warning:modifier -->
    <order type="combat" unit="column" target="picket">
      <roll name="attacker" dice="5"><modifier name="support" value="+1"/></roll>
      <roll name="defender" dice="1"/><roll name="defender_effect" dice="1"/>
    </order>
    <state unit="picket" sp="0"/>
  </turn>
  <turn number="4">
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="line" target="picket"><roll name="attacker" dice="6"/><roll name="defender" dice="6"/></order>
  </turn>
</report>
