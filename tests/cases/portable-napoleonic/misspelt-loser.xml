<!-- A unit whose name cannot be read may be any on the roster. -->
<!-- exit: 2 -->
<report rules="portable-napoleonic" record="full">
  <side id="french">
    <unit id="foy" type="infantry" stands="1" sp="2"/>
  </side>
  <side id="allies">
    <unit id="guards" type="infantry" stands="1" sp="2"/>
  </side>
  <!-- expect: unchecked error:unknown -->
  <order type="combat" unit="foy" target="gaurds">
    <roll name="attacker" dice="6"/>
    <roll name="defender" dice="1"/>
    <roll name="defender_effect" dice="1"/>
  </order>
  <state unit="guards" sp="1"/>
  <state side="allies" sp="1"/>
</report>
