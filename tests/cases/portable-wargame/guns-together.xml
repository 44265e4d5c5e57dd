<report rules="portable-wargame" record="full" title="The guns' fire takes effect together">
  <option name="direct_fire" value="0"/>
  <board columns="5" rows="9"><terrain type="wood" at="C7"/></board>
  <side id="union">
    <unit id="a" type="artillery" gun="mountain" at="C1" facing="S"/>
    <unit id="b" type="artillery" gun="mountain" at="C2" facing="S"/>
    <unit id="c" type="artillery" at="D3" facing="S"/>
    <unit id="d" type="artillery" at="B3" facing="S"/>
    <unit id="e" type="artillery" at="A6" facing="N"/>
  </side>
  <side id="rebels">
    <unit id="foot" at="C7" facing="N"/>
    <unit id="gun" type="artillery" sp="1" at="D8" facing="N"/>
  </side>
  <turn number="1">
    <!-- It faces the other way. -->
    <!-- expect: illegal -->
    <order type="fire" unit="e" target="foot"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed -->
    <order type="fire" unit="b" target="foot" target.to="C8"><roll name="shot" dice="6"/><roll name="effect" dice="6" result="retreat"/></order>
    <!-- It was still in range, and still in the wood. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="a" target="foot"><roll name="shot" dice="5" result="miss"/></order>
    <!-- expect: confirmed effect=loss -->
    <order type="fire" unit="c" target="gun"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
    <!-- The gun is gone only once all have fired. -->
    <!-- expect: confirmed -->
    <order type="fire" unit="d" target="gun"><roll name="shot" dice="1" result="miss"/></order>
    <!-- expect: confirmed -->
    <order type="fire" unit="gun" target="c"><roll name="shot" dice="1" result="miss"/></order>
    <state side="rebels" sp="4"/>
  </turn>
  <turn number="2">
    <!-- Out of the wood, and at last turn's target. -->
    <!-- expect: confirmed shot=hit -->
    <order type="fire" unit="b" target="foot"><roll name="shot" dice="4"/><roll name="effect" dice="1"/></order>
    <!-- expect: illegal -->
    <order type="fire" unit="a" target="foot"><roll name="shot" dice="1"/></order>
    <!-- expect: illegal -->
    <order type="fire" unit="gun" target="c"><roll name="shot" dice="1"/></order>
  </turn>
</report>
