<report rules="portable-napoleonic" record="full" title="Made up: what turn 2 can and cannot have done">
  <board columns="9" rows="9"/>
  <side id="french"><unit id="guns" type="artillery" stands="1" at="A1"/><unit id="foy" type="infantry" stands="1" at="E5"/></side>
  <side id="allies"><unit id="picket" stands="1" sp="1" at="A3"/><unit id="guards" stands="1" at="A9"/></side>
  <turn number="1">
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="picket"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <!-- The edge is four areas away. -->
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="foy" to="off"/>
    <!-- They have lost a third of their strength. -->
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="guards" to="A8"/>
  </turn>
  <turn number="3">
    <!-- No order brings a unit back. -->
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="guns" target="picket"><roll name="shot" dice="1"/></order>
    <!-- But reinforcements may have come. -->
    <!-- expect: possible -->
    <order type="move" unit="guards" unit.at="A8" to="A7" toward_enemy="yes"/>
    <state side="allies" sp="12"/>
  </turn>
</report>
