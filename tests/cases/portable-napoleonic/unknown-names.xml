<!-- exit: 2 -->
<report rules="portable-napoleonic" title="Each unknown word costs one order, and no more">
  <side id="french"><unit id="foy"/></side>
  <side id="allies"><unit id="guards"/></side>
  <!-- expect: unchecked error:unknown -->
  <order type="combt"/>
  <!-- expect: unchecked error:unknown -->
  <order type="combat" flnk="yes"><roll name="attacker" dice="3" result="hit"/></order>
  <!-- expect: unchecked error:unknown -->
  <order type="combat" unit.stand="2"/>
  <!-- expect: unchecked error:unknown|value -->
  <order type="combat" unit.type="cavalery"/>
  <!-- expect: unchecked error:value -->
  <order type="combat" unit.stands="7"/>
  <!-- expect: unchecked error:unknown -->
  <order type="combat" unit="gaurds" target="foy"/>
  <!-- expect: unchecked error:unknown -->
  <order type="combat"><roll name="atacker" dice="3"/></order>
  <!-- expect: unchecked error:unknown -->
  <order type="combat"><roll name="attacker" dice="3"><modifier name="mud" value="-1"/></roll></order>
  <!-- expect: unchecked error:unknown|value -->
  <order type="combat"><roll name="attacker" dice="3" result="save"/></order>
  <!-- expect: unchecked error:unknown -->
  <order type="combat"><result defendr="hit"/></order>
  <!-- expect: unchecked error:value|dice -->
  <order type="combat"><roll name="attacker" dice="three"/></order>
  <!-- finding: error:unknown -->
  <option name="combatt" value="gradualist"/>
  <!-- finding: error:unknown -->
  <state unit="picton" sp="2"/>
  <!-- expect: wrong attacker=safe error:result -->
  <order type="combat"><roll name="attacker" dice="3" result="hit"/></order>
</report>
