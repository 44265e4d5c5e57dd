<!-- exit: 0 -->
<report rules="portable-napoleonic" title="Mistakes that the writer owns up to">
  <!-- expect: wrong attacker=safe note:result -->
  <order type="combat" admitted="yes"><roll name="attacker" dice="3" result="hit"/></order>
  <!-- expect: illegal note:illegal -->
  <order type="move" admitted="yes" unit.type="infantry" distance="3"/>
  <!-- expect: slip note:working -->
  <order type="combat" admitted="yes"><roll name="attacker" dice="3" total="4"/></order>
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" admitted="yes"><roll name="attacker" dice="3"/></order>
</report>
