<report rules="portable-napoleonic" title="A house modifier for the whole game">
  <modifier name="mud" value="-1" house="yes" order="fire" roll="shot"/>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="5" total="4" result="miss"/></order>
  <!-- It touches no other roll. -->
  <!-- expect: confirmed shot=hit effect=retreat -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="6"/><roll name="effect" dice="4" result="retreat"/></order>
  <!-- expect: confirmed attacker=safe -->
  <order type="combat"><roll name="attacker" dice="3"/></order>
  <!-- A list need not repeat it. -->
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="4"><modifier name="general" value="+1"/></roll></order>
  <!-- A list that does repeat it does not count it twice. -->
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="6"><modifier name="mud" value="-1" house="yes"/></roll></order>
</report>
