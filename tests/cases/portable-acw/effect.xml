<report rules="portable-acw" title="The roll for effect">
  <!-- expect: confirmed effect=retreat -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="5"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.type="cavalry"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.type="artillery"><roll name="shot" dice="6"/><roll name="effect" dice="2"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.type="artillery"><roll name="shot" dice="6"/><roll name="effect" dice="3"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.quality="green"><roll name="shot" dice="6"/><roll name="effect" dice="4" net="+1"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.quality="veteran"><roll name="shot" dice="6"/><roll name="effect" dice="5" net="-1"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.shaken="yes"><roll name="shot" dice="6"/><roll name="effect" dice="3" net="+2"/></order>
  <!-- expect: confirmed effect=shaken -->
  <order type="fire" target.cover="light"><roll name="shot" dice="6"/><roll name="effect" dice="1" total="0"/></order>
  <!-- expect: confirmed effect=shaken -->
  <order type="fire" target.cover="normal"><roll name="shot" dice="6"/><roll name="effect" dice="2"/></order>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.cover="normal"><roll name="shot" dice="6"/><roll name="effect" dice="3"/></order>
  <!-- expect: confirmed effect=shaken -->
  <order type="fire" target.cover="heavy"><roll name="shot" dice="6"/><roll name="effect" dice="1" total="-2"/></order>
  <!-- Every hit destroys shaken guns in the open. -->
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire" target.type="artillery" target.shaken="yes"><roll name="shot" dice="6"/></order>
  <!-- expect: wrong effect=retreat error:result -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="4" result="destroyed"/></order>
  <option name="reading" value="as_written"/>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="3" result="retreat"/></order>
  <!-- expect: confirmed effect=destroyed -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="5" result="destroyed"/></order>
  <!-- The gap: a total equal to strength. -->
  <!-- expect: unchecked warning:rules -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="4" result="destroyed"/></order>
  <!-- expect: unchecked !effect warning:rules -->
  <order type="fire"><roll name="shot" dice="6"/><roll name="effect" dice="4"/></order>
  <!-- The overlap allows its own two results, and no other. -->
  <!-- expect: unchecked warning:rules -->
  <order type="fire" target.cover="light"><roll name="shot" dice="6"/><roll name="effect" dice="1" result="shaken"/></order>
  <!-- expect: unchecked warning:rules -->
  <order type="fire" target.cover="light"><roll name="shot" dice="6"/><roll name="effect" dice="1" result="retreat"/></order>
  <!-- expect: wrong error:result -->
  <order type="fire" target.cover="light"><roll name="shot" dice="6"/><roll name="effect" dice="1" result="destroyed"/></order>
</report>
