<!-- Turns 1 and 2 may have had orders, so the roster is only how things were last seen. -->
<report rules="portable-napoleonic" record="full">
  <board columns="8" rows="8"/>
  <side id="french"><unit id="foy" type="infantry" stands="2" sp="4" at="A1" facing="S"/></side>
  <side id="allies"><unit id="guards" type="infantry" stands="2" sp="4" at="H8" facing="N"/></side>
  <turn number="3">
    <state unit="guards" sp="3" at="H6"/>
    <!-- expect: possible -->
    <order type="move" unit="foy" to="A4"/>
  </turn>
  <!-- From there on the record is unbroken. -->
  <turn number="4">
    <!-- expect: illegal -->
    <order type="move" unit="foy" to="A7"/>
    <!-- finding: error:state -->
    <state unit="guards" sp="2"/>
  </turn>
</report>
