<!-- flags: strict -->
<!-- exit: 1 -->
<report rules="portable-napoleonic" title="A slip fails a strict check">
  <!-- expect: slip warning:working -->
  <order type="combat"><roll name="attacker" dice="4" total="6"/></order>
</report>
