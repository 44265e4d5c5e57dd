<report rules="portable-farrington" record="full" title="Close combat and what follows">
  <board columns="8" rows="8">
    <terrain type="hill" at="B2"/>
  </board>
  <side id="red">
    <unit id="a" type="infantry" at="B2" facing="E"/>
    <unit id="m" type="commander" at="B2"/>
    <unit id="c" type="cavalry" at="F5" facing="N"/>
  </side>
  <side id="blue">
    <unit id="b" type="infantry" at="C2" facing="N"/>
    <unit id="d" type="infantry" at="F6" facing="N"/>
  </side>
  <turn number="1">
    <!-- expect: confirmed attacker=hit defender=miss -->
    <order type="combat" unit="a" target="b" target.to="D2"><roll name="attacker" dice="2"/><roll name="defender" dice="4"/><roll name="defender_save" dice="1" result="retreat"/></order>
    <!-- expect: confirmed -->
    <order type="follow_up" unit="a" to="C2"/>
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="c" target="d"><roll name="attacker" dice="1"/><roll name="defender" dice="1"/></order>
  </turn>
  <turn number="2">
    <!-- expect: confirmed attacker=hit -->
    <order type="combat" unit="a" target="b"><roll name="attacker" dice="3"/><roll name="defender" dice="1"/><roll name="defender_save" dice="6"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="follow_up" unit="a" to="C3"/>
    <!-- expect: confirmed -->
    <order type="move" unit="c" facing="S"/>
    <!-- expect: confirmed -->
    <order type="combat" unit="c" target="d" target.to="F7"><roll name="attacker" dice="5"/><roll name="defender" dice="1"/><roll name="defender_save" dice="1" result="retreat"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="follow_up" unit="c" to="G5"/>
  </turn>
</report>
