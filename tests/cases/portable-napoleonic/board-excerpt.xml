<!-- An excerpt may leave out a move anywhere, so only an order's own places can make it illegal. -->
<report rules="portable-napoleonic">
  <board columns="8" rows="8"/>
  <side id="french">
    <unit id="foy" type="infantry" stands="1" at="A1" facing="S"/>
  </side>
  <side id="allies">
    <unit id="guards" type="infantry" stands="1" at="A8" facing="N"/>
  </side>
  <turn number="1">
    <!-- The Guards may have marched off before the Rifles came on. -->
    <unit id="rifles" side="french" type="infantry" stands="1" at="A8"/>
    <!-- expect: possible -->
    <order type="move" unit="foy" to="A3"/>
  </turn>
  <turn number="2">
    <state unit="foy" at="C3"/>
    <state unit="guards" at="C5"/>
    <!-- expect: possible attacker=safe -->
    <order type="combat" unit="foy" target="guards">
      <roll name="attacker" dice="6" result="safe"/>
    </order>
  </turn>
  <turn number="3">
    <change unit="foy" at="E3" facing="S"/>
    <change unit="guards" at="E4" facing="N"/>
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="foy" target="guards" flank="yes">
      <roll name="attacker" dice="2" result="safe"/>
    </order>
  </turn>
  <turn number="4">
    <!-- expect: illegal -->
    <order type="move" unit="foy" unit.at="G1" to="G3"/>
  </turn>
</report>
