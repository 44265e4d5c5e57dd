<!-- A nameless move may have been any unit's, so where that unit stood is no ground to accuse. -->
<report rules="portable-napoleonic" record="full">
  <board columns="8" rows="8"><terrain type="wood" at="C3, C6"/></board>
  <side id="french">
    <unit id="foy" stands="1" at="C3" facing="S"/>
    <unit id="battery" type="artillery" stands="1" at="A1" facing="S"/>
  </side>
  <side id="allies">
    <unit id="guns" type="artillery" stands="1" at="C6" facing="N"/>
  </side>
  <turn number="1">
    <!-- expect: confirmed|unchecked -->
    <order type="move" side="french"/>
  </turn>
  <turn number="2">
    <!-- expect: possible -->
    <order type="fire" unit="guns" target="foy"><roll name="shot" dice="5" result="hit"/></order>
    <!-- The other side's places are still known. -->
    <!-- expect: wrong error:result -->
    <order type="fire" unit="battery" target="guns"><roll name="shot" dice="5" result="hit"/></order>
  </turn>
</report>
