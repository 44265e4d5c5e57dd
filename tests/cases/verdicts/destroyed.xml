<report rules="portable-napoleonic" record="full" title="Made up: a unit that will not lie down">
  <side id="french"><unit id="guns" type="artillery" stands="1"/><unit id="reserve" stands="6"/></side>
  <side id="allies"><unit id="picket" stands="1" sp="1"/><unit id="duke" type="commander" sp="6"/></side>
  <turn number="1">
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="picket"><roll name="shot" dice="5"/><roll name="effect" dice="2"/></order>
  </turn>
  <turn number="2">
    <!-- Being shot at does not bring it back. -->
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="guns" target="picket"><roll name="shot" dice="1"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="command" unit="duke" target="picket" distance="1"><roll dice="6"/></order>
    <!-- Acting does, with one point. -->
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="picket" distance="1"/>
    <state unit="picket" sp="1"/>
  </turn>
  <turn number="3">
    <!-- expect: confirmed -->
    <order type="move" unit="picket" distance="1"/>
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="picket"><roll name="shot" dice="4"/><roll name="effect" dice="1"/></order>
  </turn>
  <turn number="4">
    <!-- That one point is lost in the same combat. -->
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="picket" target="guns">
      <roll name="attacker" dice="1"/><roll name="attacker effect" dice="1"/><roll name="defender" dice="6"/>
    </order>
    <state unit="picket" sp="0"/>
  </turn>
</report>
