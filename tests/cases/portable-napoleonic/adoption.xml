<report rules="portable-napoleonic" record="full" title="After a finding the replay follows the players">
  <side id="french" sp="30"><unit id="a" stands="2" sp="3"/><unit id="b" stands="2" sp="3"/></side>
  <side id="allies" sp="30"><unit id="picket"/><unit id="guns" type="artillery"/><unit id="howitzers" type="artillery"/></side>
  <turn number="1">
    <!-- A miss played as a hit. -->
    <!-- expect: wrong shot=miss error:result -->
    <order type="fire" unit="guns" target="a"><roll name="shot" dice="3" result="hit"/><roll name="effect" dice="1" result="loss"/></order>
    <!-- A loss played as a retreat. -->
    <!-- expect: wrong effect=loss error:result -->
    <order type="fire" unit="howitzers" target="b"><roll name="shot" dice="6"/><roll name="effect" dice="1" result="retreat"/></order>
    <state unit="a" sp="2" stands="1"/>
    <state unit="b" sp="3" stands="2"/>
  </turn>
  <turn number="2">
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="a" target="picket"><roll name="attacker" dice="4" net="0"/><roll name="defender" dice="6"/></order>
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="b" target="picket"><roll name="attacker" dice="2" net="+1"/><roll name="defender" dice="6"/></order>
  </turn>
  <turn number="3">
    <!-- An illegal order was still played. -->
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="picket" unit.type="infantry" target="b"><roll name="shot" dice="6" result="hit"/><roll name="effect" dice="1" result="loss"/></order>
    <state unit="b" sp="2"/>
  </turn>
</report>
