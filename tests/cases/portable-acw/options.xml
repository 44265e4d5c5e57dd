<report rules="portable-acw" title="Long range, and the two older tests">
  <!-- expect: confirmed shot=hit effect=retreat -->
  <order type="fire" unit.moved="yes" long_range="yes"><roll name="shot" dice="5"/><roll name="effect" dice="4"/></order>
  <option name="long_range" value="shot"/>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.moved="yes" long_range="yes"><roll name="shot" dice="5" net="-1"/></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="artillery" long_range="yes"><roll name="shot" dice="5"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="yes" unit.type="cavalry" long_range="yes"><roll name="shot" dice="5"/></order>
  <option name="long_range" value="effect"/>
  <!-- expect: confirmed shot=hit effect=destroyed -->
  <order type="fire" unit.moved="yes" long_range="yes"><roll name="shot" dice="5"/><roll name="effect" dice="4" net="+1"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" unit.type="cavalry" long_range="yes"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <option name="long_range" value="none"/>
  <option name="test" value="strength"/>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="5"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.quality="veteran"><roll name="shot" dice="6"/><roll name="effect" dice="5"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.type="artillery" target.quality="green"><roll name="shot" dice="6"/><roll name="effect" dice="2"/></order>
  <!-- Cover now counts on the shot, and not on the effect. -->
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.moved="yes" target.cover="normal"><roll name="shot" dice="5"/></order>
  <!-- expect: confirmed shot=hit effect=destroyed -->
  <order type="fire" unit.moved="yes" target.cover="heavy"><roll name="shot" dice="6" net="-1"/><roll name="effect" dice="5"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="yes" target.cover="light"><roll name="shot" dice="5"/></order>
  <option name="test" value="quality"/>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="3"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.quality="green"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.quality="green"><roll name="shot" dice="6"/><roll name="effect" dice="5"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.quality="veteran"><roll name="shot" dice="6"/><roll name="effect" dice="2"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.quality="veteran"><roll name="shot" dice="6"/><roll name="effect" dice="3"/></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.moved="yes" target.cover="heavy"><roll name="shot" dice="5"/></order>
</report>
