<report rules="three-dice" title="One die each at each stage">
  <option name="throw" value="staged"/>
  <!-- expect: confirmed winner=defender stage=approach margin=3 -->
  <order type="combat">
    <roll name="attacker_approach" dice="2"/><roll name="defender_approach" dice="5"/>
  </order>
  <!-- The dice are not sorted. -->
  <!-- expect: confirmed winner=attacker stage=melee margin=1 -->
  <order type="combat">
    <roll name="attacker_approach" dice="1"/><roll name="defender_approach" dice="1"/>
    <roll name="attacker_musketry" dice="3"/><roll name="defender_musketry" dice="3"/>
    <roll name="attacker_melee" dice="6"/><roll name="defender_melee" dice="5"/>
  </order>
  <!-- expect: confirmed winner=draw stage=melee margin=0 -->
  <order type="combat">
    <roll name="attacker_approach" dice="1"/><roll name="defender_approach" dice="1"/>
    <roll name="attacker_musketry" dice="3"/><roll name="defender_musketry" dice="3"/>
    <roll name="attacker_melee" dice="2"/><roll name="defender_melee" dice="2"/>
  </order>
  <!-- expect: confirmed winner=defender stage=melee margin=4 -->
  <order type="combat" unit.mounted="yes">
    <roll name="attacker_approach" dice="4"/><roll name="defender_approach" dice="4"/>
    <roll name="attacker_melee" dice="1"/><roll name="defender_melee" dice="5"/>
  </order>
  <!-- A roll at musketry shows that the approach was tied. -->
  <!-- expect: confirmed winner=attacker stage=musketry margin=2 -->
  <order type="combat">
    <roll name="attacker_musketry" dice="5"/><roll name="defender_musketry" dice="3"/>
  </order>
  <!-- Dice for a stage that was never reached. -->
  <!-- expect: wrong winner=attacker stage=approach -->
  <order type="combat">
    <roll name="attacker_approach" dice="5"/><roll name="defender_approach" dice="1"/>
    <roll name="attacker_musketry" dice="1"/><roll name="defender_musketry" dice="6"/>
  </order>
  <!-- expect: wrong -->
  <order type="combat" target.mounted="yes">
    <roll name="attacker_approach" dice="4"/><roll name="defender_approach" dice="4"/>
    <roll name="attacker_musketry" dice="1"/><roll name="defender_musketry" dice="6"/>
  </order>
  <!-- expect: wrong -->
  <order type="combat">
    <roll name="attacker" dice="6 5 4"/><roll name="defender" dice="3 2 1"/>
  </order>
  <option name="reading" value="gauntlet"/>
  <!-- expect: confirmed winner=attacker stage=melee margin=2 -->
  <order type="combat">
    <roll name="attacker_approach" dice="2"/><roll name="defender_approach" dice="1"/>
    <roll name="attacker_musketry" dice="6"/><roll name="defender_musketry" dice="1"/>
    <roll name="attacker_melee" dice="5"/><roll name="defender_melee" dice="3"/>
  </order>
  <!-- expect: confirmed winner=defender stage=musketry margin=0 -->
  <order type="combat">
    <roll name="attacker_approach" dice="2"/><roll name="defender_approach" dice="1"/>
    <roll name="attacker_musketry" dice="4"/><roll name="defender_musketry" dice="4"/>
  </order>
  <!-- expect: possible !winner -->
  <order type="combat">
    <roll name="attacker_approach" dice="6"/><roll name="defender_approach" dice="2"/><result winner="attacker"/>
  </order>
</report>
