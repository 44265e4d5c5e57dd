<report rules="portable-acw" record="full" title="Made up: reserves">
  <board columns="6" rows="6"/>
  <side id="union">
    <unit id="ohio" at="A1"/><unit id="maine" at="off"/><unit id="iowa" at="off"/><unit id="vermont" at="off"/>
  </side>
  <side id="rebels"><unit id="texans" at="A3"/></side>
  <turn number="1">
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="texans" target="maine"><roll name="shot" dice="1"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="maine" target="texans"><roll name="shot" dice="1"/></order>
    <!-- That is reported once. -->
    <!-- expect: confirmed -->
    <order type="fire" unit="texans" target="maine"><roll name="shot" dice="1"/></order>
    <!-- A move brings a unit on, and another takes one off. -->
    <!-- expect: confirmed -->
    <order type="move" unit="iowa" to="B1"/>
    <!-- expect: confirmed -->
    <order type="fire" unit="iowa" target="texans"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="ohio" to="off"/>
    <!-- expect: illegal error:illegal -->
    <order type="activate" unit="ohio"/>
  </turn>
  <turn number="5">
    <!-- expect: possible -->
    <order type="fire" unit="vermont" target="texans"><roll name="shot" dice="1"/></order>
  </turn>
</report>
