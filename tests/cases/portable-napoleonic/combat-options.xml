<report rules="portable-napoleonic" title="Four stands against one, under each way of counting">
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat" unit.stands="4">
    <roll name="attacker" dice="1" net="+3"/><roll name="defender" dice="5" net="-3"/>
  </order>
  <!-- A lone stand against five is hit whatever it rolls. -->
  <!-- expect: confirmed defender=hit -->
  <order type="combat" unit.stands="5"><result defender="hit"/></order>

  <option name="combat" value="gradualist"/>
  <!-- The modifiers are listed at their full values all the same. -->
  <!-- expect: confirmed attacker=hit defender=safe -->
  <order type="combat" unit.stands="4">
    <roll name="attacker" dice="1" net="+1"><modifier name="support" value="+3"/></roll>
    <roll name="defender" dice="4" net="-1"><modifier name="enemy_support" value="-3"/></roll>
  </order>
  <!-- Equal pluses and equal minuses give nothing to either. -->
  <!-- expect: confirmed attacker=hit defender=safe -->
  <order type="combat" unit.stands="3" target.formation="line">
    <roll name="attacker" dice="2" net="0"/><roll name="defender" dice="3" net="0"/>
  </order>
  <!-- One side may have both the higher pluses and the larger minuses. -->
  <!-- expect: confirmed attacker=hit defender=safe -->
  <order type="combat" unit.general="yes" target.cover="fortified">
    <roll name="attacker" dice="2" net="0"/><roll name="defender" dice="3" net="0"/>
  </order>
  <!-- expect: possible !defender -->
  <order type="combat" unit.stands="5"><result defender="hit"/></order>

  <option name="combat" value="difference"/>
  <!-- expect: confirmed attacker=hit defender=hit -->
  <order type="combat" unit.stands="4">
    <roll name="attacker" dice="1" net="+1"/><roll name="defender" dice="5" net="-3"/>
  </order>
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat" unit.stands="4" target.stands="2">
    <roll name="attacker" dice="2" net="+1"/><roll name="defender" dice="4" net="-2"/>
  </order>
</report>
