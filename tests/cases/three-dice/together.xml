<report rules="three-dice" title="Three dice at once, under both readings">
  <!-- expect: confirmed winner=attacker stage=approach margin=1 -->
  <order type="combat">
    <roll name="attacker" dice="1 1 6"/><roll name="defender" dice="5 5 5"/>
  </order>
  <!-- expect: confirmed winner=attacker stage=musketry margin=3 -->
  <order type="combat">
    <roll name="attacker" dice="5 1 5"/><roll name="defender" dice="2 5 2"/>
  </order>
  <!-- expect: confirmed winner=defender stage=melee margin=2 -->
  <order type="combat">
    <roll name="attacker" dice="4 1 3"/><roll name="defender" dice="3 3 4"/>
  </order>
  <!-- expect: confirmed winner=draw stage=melee margin=0 -->
  <order type="combat">
    <roll name="attacker" dice="2 4 6"/><roll name="defender" dice="6 4 2"/>
  </order>
  <!-- With horsemen on either side the second pair is ignored. -->
  <!-- expect: confirmed winner=defender stage=melee margin=1 -->
  <order type="combat" unit.mounted="yes">
    <roll name="attacker" dice="6 6 1"/><roll name="defender" dice="6 2 2"/>
  </order>
  <!-- expect: confirmed winner=draw stage=melee margin=0 -->
  <order type="combat" target.mounted="yes">
    <roll name="attacker" dice="6 6 1"/><roll name="defender" dice="6 2 1"/>
  </order>
  <!-- expect: wrong error:result -->
  <order type="combat" unit.mounted="yes">
    <result stage="musketry"/>
  </order>
  <!-- expect: wrong winner=attacker margin=1 error:result -->
  <order type="combat">
    <roll name="attacker" dice="1 1 6"/><roll name="defender" dice="5 5 5"/><result winner="attacker" margin="2"/>
  </order>
  <option name="reading" value="gauntlet"/>
  <!-- expect: confirmed winner=attacker stage=melee margin=1 -->
  <order type="combat">
    <roll name="attacker" dice="6 5 2"/><roll name="defender" dice="3 2 1"/>
  </order>
  <!-- expect: confirmed winner=defender stage=musketry margin=4 -->
  <order type="combat">
    <roll name="attacker" dice="1 1 6"/><roll name="defender" dice="5 5 5"/>
  </order>
  <!-- expect: confirmed winner=defender stage=approach margin=0 -->
  <order type="combat">
    <roll name="attacker" dice="5 5 5"/><roll name="defender" dice="5 1 1"/>
  </order>
  <!-- expect: confirmed winner=attacker stage=melee margin=1 -->
  <order type="combat" unit.mounted="yes">
    <roll name="attacker" dice="6 2 2"/><roll name="defender" dice="5 5 1"/>
  </order>
  <!-- expect: wrong error:result -->
  <order type="combat">
    <result winner="draw"/>
  </order>
  <!-- expect: wrong error:result -->
  <order type="combat">
    <result winner="attacker" stage="approach"/>
  </order>
</report>
