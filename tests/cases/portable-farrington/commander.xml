<report rules="portable-farrington" record="full" title="A commander may go with his unit, or stay">
  <board columns="8" rows="8">
    <terrain type="wood" at="H8"/>
  </board>
  <side id="red">
    <unit id="a" type="infantry" at="A1" facing="S"/>
    <unit id="m" type="commander" at="A1"/>
  </side>
  <side id="blue">
    <unit id="b" type="infantry" at="A5" facing="N"/>
  </side>
  <turn number="1">
    <!-- expect: confirmed -->
    <order type="move" unit="a" to="A2"/>
    <!-- expect: confirmed shot=hit -->
    <order type="fire" unit="a" target="b"><roll name="shot" dice="4"/><roll name="save" dice="6"/></order>
    <change unit="a" at="A1"/>
    <change unit="m" at="A1"/>
  </turn>
  <turn number="2">
    <!-- expect: confirmed -->
    <order type="move" unit="a" to="A2"/>
    <!-- expect: possible -->
    <order type="fire" unit="a" target="b"><roll name="shot" dice="4" result="miss"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="m" to="B1"/>
  </turn>
</report>
