<report rules="portable-napoleonic" title="Dice that are partial, impossible or spare">
  <!-- expect: unchecked|confirmed !attacker -->
  <order type="combat"/>
  <!-- expect: possible !attacker -->
  <order type="combat"><roll name="attacker" dice="?" result="hit"/></order>
  <!-- expect: confirmed attacker=hit -->
  <order type="combat"><roll name="attacker" dice="1-2" result="hit"/></order>
  <!-- expect: possible !attacker -->
  <order type="combat"><roll name="attacker" dice="1-3" result="hit"/></order>
  <!-- expect: wrong attacker=safe error:result -->
  <order type="combat"><roll name="attacker" dice="3-6" result="hit"/></order>
  <!-- expect: confirmed attacker=hit -->
  <order type="combat"><roll name="attacker" sum="2"/></order>
  <!-- expect: wrong error:dice -->
  <order type="combat"><roll name="attacker" sum="7"/></order>
  <!-- expect: wrong error:dice -->
  <order type="combat"><roll name="defender" dice="8"/></order>
  <!-- expect: wrong error:dice -->
  <order type="combat"><roll name="defender" dice="3 4"/></order>
  <!-- expect: wrong error:dice -->
  <order type="combat" target.general="yes">
    <roll name="defender" dice="1"/><roll name="defender_effect" dice="1"/><roll name="defender_general" dice="4"/>
  </order>
  <!-- Rolls are matched by name, in any order. -->
  <!-- expect: confirmed attacker=safe defender=hit defender_effect=loss -->
  <order type="combat">
    <roll name="defender_effect" dice="1"/><roll name="defender" dice="2"/><roll name="attacker" dice="6"/>
  </order>
  <!-- A roll for effect shows that there was a hit. -->
  <!-- expect: confirmed defender=hit defender_effect=loss -->
  <order type="combat"><roll name="defender_effect" dice="2"/><result defender="hit"/></order>
  <!-- It settles an open fact in the same way. -->
  <!-- expect: confirmed defender=hit -->
  <order type="combat" flank="?"><roll name="defender" dice="3" result="hit"/><roll name="defender_effect" dice="2"/></order>
  <!-- The finding is the miss, not the spare die or what it did. -->
  <!-- expect: wrong defender=safe error:result -->
  <order type="combat">
    <roll name="defender" dice="4" result="hit"/><roll name="defender_effect" dice="2" result="loss"/>
  </order>
  <!-- expect: wrong defender=safe error:dice|result -->
  <order type="combat"><roll name="defender" dice="4"/><roll name="defender_effect" dice="2"/></order>
  <!-- Being illegal comes before being wrong. -->
  <!-- expect: illegal -->
  <order type="combat" unit.type="commander"><roll name="attacker" dice="9"/></order>
</report>
