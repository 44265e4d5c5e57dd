<report rules="portable-napoleonic" title="What a hit does, and the owner's choice">
  <!-- expect: confirmed attacker_effect=loss -->
  <order type="combat"><roll name="attacker" dice="1"/><roll name="attacker_effect" dice="3"/></order>
  <!-- Nobody says what the owner chose. -->
  <!-- expect: confirmed attacker=hit !attacker_effect -->
  <order type="combat"><roll name="attacker" dice="1"/><roll name="attacker_effect" dice="4"/></order>
  <!-- expect: confirmed attacker_effect=retreat -->
  <order type="combat"><roll name="attacker" dice="1"/><roll name="attacker_effect" dice="4" result="retreat"/></order>
  <!-- expect: confirmed attacker_effect=loss -->
  <order type="combat"><roll name="attacker" dice="1"/><roll name="attacker_effect" dice="6" result="loss"/></order>
  <!-- A loss needs no die: it is either forced or chosen. -->
  <!-- expect: confirmed -->
  <order type="combat"><roll name="attacker" dice="1"/><result attacker_effect="loss"/></order>
  <!-- expect: possible -->
  <order type="combat"><roll name="attacker" dice="1"/><result attacker_effect="retreat"/></order>
  <!-- expect: confirmed defender_effect=retreat -->
  <order type="combat" target.quality="elite">
    <roll name="defender" dice="2"/><roll name="defender_effect" dice="3" result="retreat"/>
  </order>
  <!-- expect: wrong defender_effect=loss error:result -->
  <order type="combat" target.quality="elite">
    <roll name="defender" dice="2"/><roll name="defender_effect" dice="2" result="retreat"/>
  </order>
  <!-- expect: wrong defender_effect=loss error:result -->
  <order type="combat" target.quality="poor">
    <roll name="defender" dice="2"/><roll name="defender_effect" dice="4" result="retreat"/>
  </order>
  <!-- expect: confirmed defender_effect=retreat -->
  <order type="combat" target.quality="poor">
    <roll name="defender" dice="2"/><roll name="defender_effect" dice="5" result="retreat"/>
  </order>
  <!-- expect: wrong defender_effect=loss error:result -->
  <order type="combat" target.blocked="yes">
    <roll name="defender" dice="2"/><roll name="defender_effect" dice="6" result="retreat"/>
  </order>
  <!-- An effect is claimed for a stand that was not hit. -->
  <!-- expect: wrong defender=safe !defender_effect error:result -->
  <order type="combat"><roll name="defender" dice="5"/><result defender_effect="loss"/></order>

  <!-- The score that hits a general is not public. -->
  <!-- expect: possible|unchecked !defender_general -->
  <order type="combat" target.general="yes">
    <roll name="defender" dice="1"/><roll name="defender_effect" dice="1"/>
    <roll name="defender_general" dice="4 5" result="safe"/>
  </order>
  <!-- Whatever it is, twelve reaches it. -->
  <!-- expect: wrong defender_general=hit error:result -->
  <order type="combat" target.general="yes">
    <roll name="defender" dice="1"/><roll name="defender_effect" dice="1"/>
    <roll name="defender_general" dice="6 6" result="safe"/>
  </order>
  <option name="commander_hit" value="10"/>
  <!-- expect: confirmed attacker_general=hit defender_general=safe -->
  <order type="combat" unit.general="yes" target.general="yes">
    <roll name="attacker" dice="1"/><roll name="attacker_effect" dice="2"/><roll name="attacker_general" dice="6 4"/>
    <roll name="defender" dice="1"/><roll name="defender_effect" dice="2"/><roll name="defender_general" sum="9"/>
  </order>
  <!-- The general's roll shows that the owner chose the loss. -->
  <!-- expect: confirmed defender_effect=loss defender_general=safe -->
  <order type="combat" target.general="yes">
    <roll name="defender" dice="1"/><roll name="defender_effect" dice="5"/><roll name="defender_general" dice="1 2"/>
  </order>
  <!-- A retreat puts no general at risk. -->
  <!-- expect: wrong -->
  <order type="combat" target.general="yes">
    <roll name="defender" dice="1"/><result defender_effect="retreat" defender_general="hit"/>
  </order>
</report>
