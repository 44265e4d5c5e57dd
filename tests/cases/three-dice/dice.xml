<report rules="three-dice" title="The size of the dice, and throws with holes in them">
  <!-- expect: confirmed winner=attacker stage=approach margin=2 -->
  <order type="combat" unit.quality="guard" target.quality="veteran">
    <roll name="attacker" dice="10 1 1"/><roll name="defender" dice="8 8 8"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat" unit.quality="guard">
    <roll name="attacker" dice="11 1 1"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat" unit.quality="veteran">
    <roll name="attacker" dice="9 1 1"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat" unit.quality="spirited">
    <roll name="attacker" dice="7 1 1"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat" target.quality="dispirited">
    <roll name="defender" dice="5 1 1"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat" target.quality="irregular">
    <roll name="defender" dice="5 1 1"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat">
    <roll name="attacker" dice="6 5"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat">
    <roll name="attacker" dice="6 5 4 3"/>
  </order>
  <!-- Only the Guard rolls a 9. -->
  <!-- expect: confirmed winner=attacker stage=approach margin=3 -->
  <order type="combat" unit.quality="?">
    <roll name="attacker" dice="9 1 1"/><roll name="defender" dice="6 6 6"/>
  </order>
  <!-- expect: confirmed winner=attacker stage=approach !margin -->
  <order type="combat">
    <roll name="attacker" dice="? 6 ?"/><roll name="defender" dice="1-5 2 2"/><result winner="attacker"/>
  </order>
  <!-- expect: possible !winner -->
  <order type="combat">
    <roll name="attacker" dice="6 ? ?"/><roll name="defender" dice="6 2 2"/><result winner="attacker"/>
  </order>
  <!-- expect: wrong error:result -->
  <order type="combat">
    <roll name="attacker" dice="1 1 1"/><result winner="attacker"/>
  </order>
  <!-- A sum of 17 can only be two sixes and a five. -->
  <!-- expect: confirmed winner=defender stage=melee margin=1 -->
  <order type="combat">
    <roll name="attacker" sum="17"/><roll name="defender" sum="18"/>
  </order>
  <!-- expect: wrong error:dice -->
  <order type="combat">
    <roll name="attacker" sum="19"/>
  </order>
</report>
