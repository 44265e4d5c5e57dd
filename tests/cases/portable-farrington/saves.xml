<report rules="portable-farrington" record="full" title="Saves and rallies">
  <side id="red">
    <unit id="a" type="infantry"/>
    <unit id="m" type="commander" quality="poor"/>
  </side>
  <side id="blue">
    <unit id="e" type="infantry" quality="elite"/>
    <unit id="p" type="infantry" quality="poor" exhausted="no"/>
    <unit id="k" type="commander" quality="elite"/>
  </side>
  <turn number="1">
    <!-- expect: confirmed save=saved -->
    <order type="fire" unit="a" target="e"><roll name="shot" dice="6"/><roll name="save" dice="3"/></order>
  </turn>
  <turn number="2">
    <!-- expect: confirmed -->
    <order type="fire" unit="a" target="p"><roll name="shot" dice="6"/><roll name="save" dice="4" result="exhausted"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="p" target="a"><roll name="shot" dice="1"/></order>
    <change unit="p" exhausted="yes"/>
    <!-- expect: confirmed rally=failed -->
    <order type="rally" unit="k" target="p"><roll name="rally" dice="2"/></order>
  </turn>
  <turn number="3">
    <!-- expect: confirmed rally=rallied -->
    <order type="rally" unit="k" target="p"><roll name="rally" dice="3"/></order>
    <!-- expect: confirmed save=exhausted -->
    <order type="fire" unit="a" target="p" target.blocked="yes"><roll name="shot" dice="6"/><roll name="save" dice="1"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="m" target="e"><roll name="shot" dice="1"/></order>
  </turn>
  <turn number="4">
    <!-- expect: wrong error:result -->
    <order type="fire" unit="a" target="p"><roll name="shot" dice="6"/><roll name="save" dice="1" result="retreat"/></order>
  </turn>
  <turn number="5">
    <!-- expect: confirmed save=destroyed -->
    <order type="fire" unit="a" target="p"><roll name="shot" dice="6"/><roll name="save" dice="4"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="p" distance="1"/>
  </turn>
</report>
