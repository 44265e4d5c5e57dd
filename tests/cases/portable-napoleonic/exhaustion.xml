<report rules="portable-napoleonic" record="full" title="A third of seven points is three">
  <side id="french"><unit id="guns" type="artillery" stands="1"/><unit id="foy" stands="3"/></side>
  <side id="allies">
    <unit id="picton" type="commander"/><unit id="kempt"/><unit id="battery" type="artillery"/>
  </side>
  <turn number="1">
    <state side="allies" sp="7" exhausted="no"/>
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="kempt"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <!-- expect: confirmed defender_effect=loss -->
    <order type="combat" unit="foy" target="kempt">
      <roll name="attacker" dice="4"/><roll name="defender" dice="2"/><roll name="defender_effect" dice="1"/>
    </order>
    <state side="allies" sp="5" exhausted="no"/>
  </turn>
  <turn number="2">
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="guns" target="battery"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <state side="allies" sp="4" exhausted="yes"/>
  </turn>
  <turn number="3">
    <!-- An exhausted side may still fire and defend. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="battery" target="foy"><roll name="shot" dice="2"/></order>
    <!-- expect: confirmed defender=safe -->
    <order type="combat" unit="foy" target="battery"><roll name="attacker" dice="4"/><roll name="defender" dice="6"/></order>
    <!-- finding: error:state -->
    <state side="french" exhausted="yes"/>
  </turn>
</report>
