<report rules="portable-acw" record="full" title="How being shaken starts and ends">
  <side id="union"><unit id="a"/><unit id="b"/><unit id="c"/></side>
  <side id="confederate"><unit id="wall" cover="heavy" quality="veteran"/></side>
  <turn number="1">
    <!-- expect: confirmed effect=shaken -->
    <order type="fire" unit="a" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="4" net="-4"/></order>
    <!-- expect: confirmed effect=shaken -->
    <order type="fire" unit="b" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="1" net="-2"/></order>
    <!-- It does not add up. -->
    <!-- expect: confirmed effect=shaken -->
    <order type="fire" unit="c" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="2" net="-2"/></order>
  </turn>
  <turn number="2">
    <state unit="wall" shaken="yes"/>
    <!-- expect: confirmed|unchecked -->
    <order type="activate" unit="wall"/>
    <!-- expect: confirmed effect=shaken -->
    <order type="fire" unit="a" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="4" net="-4"/></order>
  </turn>
  <turn number="3">
    <!-- Any order of its own will do. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="wall" target="a"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed effect=shaken -->
    <order type="fire" unit="a" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="4" net="-4"/></order>
    <!-- expect: confirmed effect=retreat -->
    <order type="fire" unit="b" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="3"/></order>
    <state unit="wall" shaken="no"/>
    <!-- Nobody knows what cover it found. -->
    <!-- expect: possible !effect -->
    <order type="fire" unit="c" target="wall"><roll name="shot" dice="5"/><roll name="effect" dice="6" result="destroyed"/></order>
  </turn>
  <turn number="4">
    <!-- The claim settled it: a destroyed unit is not shot at. -->
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="a" target="wall"><roll name="shot" dice="1"/></order>
  </turn>
</report>
