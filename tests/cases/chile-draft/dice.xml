<report rules="chile-draft" title="How many dice, and of what size">
  <!-- expect: confirmed disorder=3 -->
  <order type="fire" unit.formation="firing_line" target.formation="open_order"><roll name="volley" dice="8 8 8"/></order>
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" unit.formation="double_line" target.formation="open_order"><roll name="volley" dice="4 4 4 3"/></order>
  <!-- expect: confirmed disorder=0 -->
  <order type="fire" unit.formation="open_order" target.formation="open_order"><roll name="volley" dice="3 4"/></order>
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" unit.formation="attack_column" target.formation="open_order"><roll name="volley" dice="4 4"/></order>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="firing_line" target.formation="open_order"><roll name="volley" dice="1 2 3 4"/></order>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="double_line" target.formation="open_order"><roll name="volley" dice="1 2 3"/></order>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="open_order" target.formation="open_order"><roll name="volley" sum="17"/></order>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="double_line" target.formation="open_order"><roll name="volley" sum="3"/></order>
  <!-- Supports absorb markers. -->
  <!-- expect: confirmed disorder=3 -->
  <order type="fire" unit.formation="firing_line" unit.disorder="1" target.formation="open_order"><roll name="volley" dice="8 8 8"/></order>
  <!-- expect: confirmed disorder=2 -->
  <order type="fire" unit.formation="firing_line" unit.disorder="2" target.formation="open_order"><roll name="volley" dice="6 6 6"/></order>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="firing_line" unit.disorder="3" target.formation="open_order"><roll name="volley" dice="5 1 1"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="fire" unit.formation="firing_line" unit.disorder="4" target.formation="open_order"/>
  <!-- expect: confirmed disorder=2 -->
  <order type="fire" unit.formation="open_order" unit.disorder="2" target.formation="open_order"><roll name="volley" dice="8 8"/></order>
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" unit.formation="open_order" unit.disorder="4" target.formation="open_order"><roll name="volley" dice="4 4"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="fire" unit.formation="open_order" unit.disorder="5" target.formation="open_order"/>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="attack_column" unit.disorder="1" target.formation="open_order"><roll name="volley" dice="7 1"/></order>
  <!-- expect: confirmed disorder=2 -->
  <order type="fire" unit.formation="firing_line" target.formation="open_order"><roll name="volley" dice="8 8 1-7"/></order>
  <!-- expect: possible !disorder -->
  <order type="fire" unit.formation="firing_line" target.formation="open_order"><roll name="volley" dice="8 8 ?"/><result disorder="3"/></order>
  <!-- The dice of a square are not public, but they are at most four. -->
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" unit.formation="square" target.formation="open_order"><roll name="volley" dice="5 5 5"/></order>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="square" target.formation="open_order"><roll name="volley" dice="1 1 1 1 1"/></order>
  <option name="dice_square" value="1"/>
  <option name="dice_march_column" value="2"/>
  <!-- expect: wrong error:dice -->
  <order type="fire" unit.formation="square" target.formation="open_order"><roll name="volley" dice="5 5 5"/></order>
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" unit.formation="march_column" target.formation="open_order"><roll name="volley" dice="5 5"/></order>
</report>
