<report rules="portable-acw" title="The roll to hit">
  <!-- expect: confirmed shot=miss !effect -->
  <order type="fire" unit.moved="yes"><roll name="shot" dice="4" against="5"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="no" unit.type="cavalry"><roll name="shot" dice="4" needed="4"/></order>
  <!-- In an excerpt nobody knows whether it moved. -->
  <!-- expect: confirmed !shot -->
  <order type="fire"><roll name="shot" dice="4"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire"><roll name="shot" dice="4" result="hit"><modifier name="stationary" value="+1"/></roll></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire"><roll name="shot" dice="4" total="4"/></order>
  <!-- expect: wrong shot=miss error:result -->
  <order type="fire"><roll name="shot" dice="3" result="hit"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="no" flank="yes" range="1"><roll name="shot" dice="3"/></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.moved="no" flank="yes" range="2"><roll name="shot" dice="3"/></order>
  <!-- expect: possible -->
  <order type="fire" unit.moved="no" flank="yes"><roll name="shot" dice="3" result="hit"/></order>
  <!-- One modifier vouches for the flank and settles the range. -->
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="yes"><roll name="shot" dice="4"><modifier name="flank" value="+1"/></roll></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" same_target="yes"><roll name="shot" dice="4" net="+1"/></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="infantry" unit.moved="yes" same_target="yes"><roll name="shot" dice="4"/></order>
  <!-- Cover plays no part until there is a hit. -->
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="yes" target.cover="heavy"><roll name="shot" dice="5" net="0"/></order>
  <option name="range_infantry" value="3"/>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="infantry" range="3"><roll name="shot" dice="6"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="fire" unit.type="infantry" range="4"><roll name="shot" dice="6"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" range="4"><roll name="shot" dice="6"/></order>
  <option name="move_cavalry" value="3"/>
  <!-- expect: confirmed -->
  <order type="move" unit.type="cavalry" distance="3"/>
  <!-- expect: illegal error:illegal -->
  <order type="move" unit.type="cavalry" distance="4"/>
</report>
