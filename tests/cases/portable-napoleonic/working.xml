<report rules="portable-napoleonic" title="The writer's arithmetic">
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" unit.stands="3" target.cover="cover">
    <roll name="attacker" dice="4" net="+1" total="5" against="3" needed="2" result="safe"/>
  </order>
  <!-- expect: slip attacker=safe warning:working -->
  <order type="combat"><roll name="attacker" dice="4" total="5" result="safe"/></order>
  <!-- expect: slip attacker=safe warning:working -->
  <order type="combat"><roll name="attacker" dice="4" net="+1" result="safe"/></order>
  <!-- expect: slip attacker=safe warning:working -->
  <order type="combat"><roll name="attacker" dice="4" against="4" result="safe"/></order>
  <!-- expect: slip attacker=safe warning:working -->
  <order type="combat"><roll name="attacker" dice="4" needed="2" result="safe"/></order>
  <!-- What is needed may be more than a die can show. -->
  <!-- expect: confirmed attacker=hit -->
  <order type="combat" target.stands="6"><roll name="attacker" needed="8" result="hit"/></order>
  <!-- A false total never feeds the sum. -->
  <!-- expect: wrong attacker=hit error:result -->
  <order type="combat"><roll name="attacker" dice="2" total="3" result="safe"/></order>
  <!-- expect: slip attacker=hit warning:working -->
  <order type="combat"><roll name="attacker" dice="2" total="3"/></order>
  <!-- A total settles the die. -->
  <!-- expect: confirmed attacker=hit -->
  <order type="combat" unit.general="yes"><roll name="attacker" total="2"/></order>
  <!-- expect: slip -->
  <order type="combat"><roll name="attacker" total="9" result="safe"/></order>
  <!-- The result can stand, though not with this total. -->
  <!-- expect: slip -->
  <order type="combat"><roll name="attacker" total="2" result="safe"/></order>
  <!-- A net settles an open fact. -->
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat" flank="?"><roll name="attacker" dice="2" net="+1"/><roll name="defender" dice="3"/></order>

  <!-- expect: confirmed attacker=safe -->
  <order type="combat" unit.stands="3">
    <roll name="attacker" dice="1"><modifier name="support" value="+1"/><modifier name="support" value="+1"/></roll>
  </order>
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat" unit.stands="2">
    <roll name="attacker" dice="4"><modifier name="support" value="+1"/><modifier name="support" value="+1"/></roll>
  </order>
  <!-- A list claims to be whole. -->
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat" unit.stands="2" unit.general="yes">
    <roll name="attacker" dice="4"><modifier name="support" value="+1"/></roll>
  </order>
  <!-- A modifier without a name stands for the rest. -->
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" unit.stands="3" unit.general="yes" flank="yes" target.cover="cover">
    <roll name="attacker" dice="1"><modifier name="general" value="+1"/><modifier value="+2"/></roll>
  </order>
  <!-- expect: slip attacker=safe warning:modifier|working -->
  <order type="combat" unit.stands="3"><roll name="attacker" dice="4"><modifier value="+1"/></roll></order>
  <!-- Two mistakes that cancel are still mistakes. -->
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat" unit.stands="2" target.stands="2">
    <roll name="attacker" dice="4" total="4"><modifier name="support" value="+2"/><modifier name="enemy_support" value="-2"/></roll>
  </order>
</report>
