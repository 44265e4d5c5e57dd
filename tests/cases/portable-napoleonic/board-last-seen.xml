<!-- A place or facing that was seen earlier in an excerpt is assumed, like any other state. -->
<report rules="portable-napoleonic">
  <board columns="12" rows="8"><terrain type="wood" at="C3, E3, G3"/></board>
  <side id="french">
    <unit id="foy" stands="1" at="C3" facing="S"/>
    <unit id="bachelu" stands="1" at="E3" facing="S"/>
    <unit id="jerome" stands="1" at="G3" facing="S"/>
    <unit id="pire" stands="1" at="J3" facing="S"/>
    <unit id="kellermann" stands="1" at="J6" facing="S"/>
  </side>
  <side id="allies">
    <unit id="guns" type="artillery" stands="1" at="E6" facing="N"/>
    <unit id="guards" stands="1" at="K3" facing="W"/>
    <unit id="rifles" stands="1" at="K6" facing="W"/>
  </side>
  <turn number="1">
    <!-- What was seen in this turn guides the sums. -->
    <!-- expect: wrong error:result -->
    <order type="fire" unit="guns" target="foy"><roll name="shot" dice="5" result="hit"/></order>
  </turn>
  <turn number="2">
    <!-- A named modifier overrules it. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="guns" target="kellermann">
      <roll name="shot" dice="5" result="miss"><modifier name="cover" value="-1"/></roll>
    </order>
  </turn>
  <turn number="3">
    <!-- The unit has then been shown to be elsewhere. -->
    <!-- expect: possible -->
    <order type="fire" unit="guns" target="kellermann" same_target="no">
      <roll name="shot" dice="5" result="miss"/>
    </order>
  </turn>
  <turn number="4">
    <!-- A stated fact shows the same. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="guns" target="bachelu" range="1"><roll name="shot" dice="1"/></order>
  </turn>
  <turn number="5">
    <!-- expect: possible -->
    <order type="fire" unit="guns" target="bachelu" same_target="no">
      <roll name="shot" dice="5" result="hit"/>
    </order>
    <!-- A cell that is given afresh does not make the old facing known. -->
    <!-- expect: confirmed defender=safe -->
    <order type="combat" unit="guards" target="pire" unit.at="K3" target.at="J3" flank="no">
      <roll name="attacker" dice="6"/><roll name="defender" dice="3" result="safe"/>
    </order>
  </turn>
  <!-- Nor does it in a turn that has every order. -->
  <turn number="7" record="full">
    <state unit="guards" at="K3"/>
    <state unit="pire" at="J3"/>
    <!-- expect: confirmed defender=safe -->
    <order type="combat" unit="guards" target="pire" flank="no">
      <roll name="attacker" dice="6"/><roll name="defender" dice="3" result="safe"/>
    </order>
  </turn>
</report>
