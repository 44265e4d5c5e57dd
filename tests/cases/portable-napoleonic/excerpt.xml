<report rules="portable-napoleonic" title="In an excerpt, a unit is only assumed to be as last seen">
  <side id="french"><unit id="foy" stands="3"/><unit id="bachelu" stands="3"/></side>
  <side id="allies"><unit id="picket"/></side>
  <turn number="1">
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="foy" target="picket"><roll name="attacker" dice="1" net="+2"/><roll name="defender" dice="6"/></order>
  </turn>
  <turn number="5">
    <!-- It may have lost a stand in the turns left out. -->
    <!-- expect: confirmed attacker=hit -->
    <order type="combat" unit="foy" target="picket">
      <roll name="attacker" dice="1" result="hit"><modifier name="support" value="+1"/></roll><roll name="defender" dice="6"/>
    </order>
    <state unit="bachelu" sp="2" stands="1"/>
    <!-- expect: confirmed attacker=hit -->
    <order type="combat" unit="bachelu" target="picket"><roll name="attacker" dice="2"/><roll name="defender" dice="6"/></order>
    <!-- expect: confirmed -->
    <order type="combat" unit="picket" target="foy" target.stands="1"><roll name="attacker" dice="6" net="0"/></order>
  </turn>
</report>
