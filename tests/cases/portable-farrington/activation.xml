<report rules="portable-farrington" record="full" title="What one chit allows">
  <side id="red">
    <unit id="a" type="infantry"/>
    <unit id="c" type="cavalry"/>
    <unit id="g" type="artillery" limbered="no"/>
  </side>
  <side id="blue">
    <unit id="b" type="infantry"/>
    <unit id="d" type="infantry"/>
  </side>
  <turn number="1">
    <!-- expect: confirmed -->
    <order type="draw"><roll name="chit" drawn="red"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="a" distance="1"/>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="a" target="b" range="2"><roll name="shot" dice="4"/></order>
    <!-- expect: confirmed attacker=miss defender=miss -->
    <order type="combat" unit="a" target="b"><roll name="attacker" dice="4"/><roll name="defender" dice="4"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="a" target="b"><roll name="attacker" dice="4"/><roll name="defender" dice="4"/></order>
    <!-- expect: confirmed -->
    <order type="draw"><roll name="chit" drawn="blue"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="c" distance="1"/>
    <!-- expect: confirmed -->
    <order type="draw"><roll name="chit" drawn="blue"/></order>
    <!-- expect: confirmed shot=hit save=saved -->
    <order type="fire" unit="b" target="a" range="3"><roll name="shot" dice="4"/><roll name="save" dice="4"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="b" distance="1"/>
    <!-- expect: wrong error:dice -->
    <order type="draw"><roll name="chit" drawn="blue"/></order>
  </turn>
  <turn number="2">
    <!-- expect: confirmed -->
    <order type="move" unit="c" distance="3" unit.road="no"/>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="c" target="b" range="1"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="a" distance="1"/>
    <!-- expect: confirmed -->
    <order type="limber" unit="g"/>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="a" target="b" range="1"><roll name="shot" dice="1"/></order>
  </turn>
  <turn number="3">
    <!-- expect: possible -->
    <order type="move" unit="a" distance="3"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="b" distance="4"/>
    <!-- expect: confirmed -->
    <order type="move" unit="d" distance="2" unit.road="yes"/>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="d" target="a" range="1"><roll name="shot" dice="4"/></order>
  </turn>
  <turn number="4">
    <!-- expect: confirmed -->
    <order type="unlimber" unit="g"/>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="g" target="b" range="6"><roll name="shot" dice="1"/></order>
  </turn>
  <turn number="5">
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="g" distance="1"/>
    <!-- expect: confirmed -->
    <order type="move" unit="a" distance="0"/>
    <!-- expect: confirmed shot=hit -->
    <order type="fire" unit="a" target="b" range="1"><roll name="shot" dice="4"/><roll name="save" dice="6"/></order>
  </turn>
  <turn number="6">
    <change unit="g" limbered="yes"/>
  </turn>
  <turn number="7">
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="g" target="b" range="6"><roll name="shot" dice="1"/></order>
  </turn>
</report>
