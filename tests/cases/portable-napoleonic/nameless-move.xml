<!-- A nameless unit that moves may be any of its side's on the board. -->
<report rules="portable-napoleonic" record="full">
  <board columns="8" rows="8"/>
  <side id="french">
    <unit id="foy" type="infantry" stands="1" at="A1"/>
  </side>
  <side id="allies">
    <unit id="guards" type="infantry" stands="1" at="A8"/>
  </side>
  <turn number="1">
    <!-- expect: confirmed -->
    <order type="move" side="french" to="A2"/>
    <state unit="foy" at="A2"/>
    <!-- finding: error:board -->
    <state unit="guards" at="A7"/>
  </turn>
</report>
