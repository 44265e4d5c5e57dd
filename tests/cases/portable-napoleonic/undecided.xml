<report rules="portable-napoleonic" record="full" title="What an order leaves undecided stays open">
  <side id="french" sp="30"><unit id="a" stands="2" sp="3"/><unit id="b" stands="2"/></side>
  <side id="allies" sp="30"><unit id="picket"/><unit id="guns" type="artillery"/><unit id="howitzers" type="artillery"/></side>
  <turn number="1">
    <!-- expect: confirmed shot=hit !effect -->
    <order type="fire" unit="guns" target="a"><roll name="shot" dice="6"/></order>
    <!-- expect: confirmed shot=hit !effect -->
    <order type="fire" unit="howitzers" target="b"><roll name="shot" dice="6"/></order>
    <!-- It is safe only if it kept its second stand. -->
    <!-- expect: possible !attacker -->
    <order type="combat" unit="a" target="picket"><roll name="attacker" dice="2" result="safe"/><roll name="defender" dice="6"/></order>
    <!-- One hit cannot cost two points. -->
    <!-- finding: error:state -->
    <state unit="b" sp="2"/>
    <state unit="a" sp="3"/>
  </turn>
</report>
