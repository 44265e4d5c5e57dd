<report rules="portable-napoleonic" record="full" title="Formation and cover change with no order">
  <side id="french"><unit id="foy" stands="2" formation="column" cover="none"/></side>
  <side id="allies"><unit id="guards" stands="1"/></side>
  <turn number="1">
    <state unit="foy" formation="line" cover="fortified"/>
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="foy" target="guards">
      <roll name="attacker" dice="1" net="+2"/><roll name="defender" dice="6" net="-4"/>
    </order>
  </turn>
  <turn number="2">
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="foy" target="guards" unit.formation="column" unit.cover="none">
      <roll name="attacker" dice="2" net="+1"/><roll name="defender" dice="6" net="-1"/>
    </order>
  </turn>
</report>
