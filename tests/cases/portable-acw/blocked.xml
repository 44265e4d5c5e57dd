<report rules="portable-acw" record="full" title="A retreat with nowhere to go">
  <option name="blocked_retreat" value="stays"/>
  <side id="union"><unit id="a"/></side>
  <side id="confederate"><unit id="b"/></side>
  <turn number="1">
    <!-- expect: confirmed shot=hit -->
    <order type="fire" unit="a" target="b" target.blocked="yes"><roll name="shot" dice="5"/><roll name="effect" dice="2"/></order>
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="b" target="a"><roll name="shot" dice="1"/></order>
  </turn>
  <option name="blocked_retreat" value="destroyed"/>
  <turn number="2">
    <!-- expect: confirmed shot=hit -->
    <order type="fire" unit="a" target="b" target.blocked="yes"><roll name="shot" dice="5"/><roll name="effect" dice="2"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="b" target="a"><roll name="shot" dice="1"/></order>
  </turn>
</report>
