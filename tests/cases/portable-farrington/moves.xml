<report rules="portable-farrington" record="full" title="Terrain, friends and the enemy">
  <board columns="8" rows="8">
    <terrain type="wood" at="B1"/>
    <terrain type="river" at="A4:C4"/>
    <terrain type="road" at="H1:H8"/>
  </board>
  <side id="red">
    <unit id="a" type="cavalry" at="A1"/>
    <unit id="r" type="infantry" at="H1"/>
    <unit id="f" type="infantry" at="A3"/>
    <unit id="c" type="cavalry" at="E5" facing="S"/>
    <unit id="x" type="infantry" exhausted="yes" at="G8"/>
    <unit id="m" type="commander" at="D1"/>
  </side>
  <side id="blue">
    <unit id="b" type="infantry" at="E6" facing="N"/>
    <unit id="d" type="infantry" at="E8" facing="N"/>
    <unit id="e" type="infantry" at="C5" facing="N"/>
  </side>
  <turn number="1">
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="a" via="B1" to="C1"/>
    <!-- expect: confirmed -->
    <order type="move" unit="r" to="H4"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="f" to="A5"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="c" to="D5"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="x" to="F8"/>
    <!-- expect: confirmed -->
    <order type="move" unit="m" to="C1"/>
    <change unit="c" at="E5" facing="S"/>
  </turn>
  <turn number="2">
    <!-- expect: confirmed -->
    <order type="move" unit="a" to="B1"/>
    <!-- expect: confirmed -->
    <order type="move" unit="r" to="H6"/>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="r" target="b"><roll name="shot" dice="4"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="c" to="E3"/>
    <!-- expect: confirmed -->
    <order type="move" unit="f" to="A4"/>
  </turn>
  <turn number="3">
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="c" to="B1"/>
  </turn>
</report>
