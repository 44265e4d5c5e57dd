<report rules="portable-farrington" record="full" title="Range, cover and sight">
  <board columns="8" rows="8">
    <terrain type="wood" at="A3"/>
    <terrain type="town" at="C1"/>
    <terrain type="hill" at="F1, H2"/>
  </board>
  <side id="red">
    <unit id="a" type="infantry" at="A1"/>
    <unit id="g" type="artillery" limbered="no" at="E1"/>
    <unit id="h" type="infantry" at="F1"/>
    <unit id="f" type="infantry" at="F2"/>
    <unit id="x" type="infantry" at="H1"/>
  </side>
  <side id="blue">
    <unit id="w" type="infantry" at="A3"/>
    <unit id="t" type="infantry" at="C1"/>
    <unit id="v" type="infantry" at="F4"/>
    <unit id="y" type="infantry" at="H3"/>
  </side>
  <turn number="1">
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="a" target="w"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="g" target="t"><roll name="shot" dice="4"/></order>
    <!-- expect: confirmed shot=hit -->
    <order type="fire" unit="h" target="v"><roll name="shot" dice="3"/><roll name="save" dice="6"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="x" target="y"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="v" target="h"><roll name="shot" dice="3"/></order>
  </turn>
  <turn number="2">
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="a" target="t"><roll name="shot" dice="1"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="g" target="w"><roll name="shot" dice="1"/></order>
  </turn>
  <turn number="3">
    <!-- expect: confirmed -->
    <order type="move" unit="a" to="A2" facing="S"/>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="a" target="w"><roll name="shot" dice="5"/></order>
  </turn>
</report>
