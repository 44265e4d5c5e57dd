<report rules="portable-napoleonic" record="full" title="A roster with no strengths accuses nobody">
  <side id="french"><unit id="guns" type="artillery"/></side>
  <side id="allies"><unit id="guards"/><unit id="picton"/></side>
  <turn number="1">
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="guards"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
  </turn>
  <turn number="2">
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="guards"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
  </turn>
  <turn number="3">
    <!-- At one stand each, the Guards would be gone and their side exhausted. -->
    <!-- expect: possible effect=loss -->
    <order type="fire" unit="guns" target="guards"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <!-- expect: possible -->
    <order type="move" unit="picton" distance="1" toward_enemy="yes"/>
    <state unit="guards" sp="3"/>
    <state side="allies" sp="9" exhausted="no"/>
    <state side="french" sp="4"/>
  </turn>
  <turn number="4">
    <!-- From there on the strength is known. -->
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="guards"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <!-- finding: error:state -->
    <state unit="guards" sp="3"/>
  </turn>
</report>
