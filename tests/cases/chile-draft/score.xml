<report rules="chile-draft" title="The score to hit">
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" cover="yes" target.formation="open_order"><roll name="volley" sum="17"/></order>
  <!-- expect: confirmed disorder=2 -->
  <order type="fire" long_range="yes" target.formation="open_order"><roll name="volley" sum="18"/></order>
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" cover="yes" long_range="yes" target.formation="open_order"><roll name="volley" sum="19"/></order>
  <!-- expect: confirmed disorder=2 -->
  <order type="fire" enfilade="yes" target.formation="open_order"><roll name="volley" sum="14"/></order>
  <!-- expect: confirmed disorder=3 -->
  <order type="fire" enfilade="yes" unit.elite="yes" target.formation="open_order"><roll name="volley" sum="18"/></order>
  <!-- expect: confirmed disorder=2 -->
  <order type="fire" cover="yes" unit.elite="yes" target.formation="open_order"><roll name="volley" sum="16"/></order>
  <!-- Two d4 cannot make nine. -->
  <!-- expect: wrong disorder=0 error:result -->
  <order type="fire" unit.formation="attack_column" unit.disorder="2" cover="yes" target.formation="open_order"><result disorder="1"/></order>
  <!-- A stated score overrides formation and shifts. -->
  <!-- expect: confirmed disorder=4 -->
  <order type="fire" score="5" cover="yes" target.formation="open_order"><roll name="volley" sum="20"/></order>
  <!-- expect: confirmed disorder=3 -->
  <order type="fire" score="6" target.formation="square"><roll name="volley" sum="20"/><result disorder="3"/></order>
  <!-- Unset, a score is anything from 1 to 7. -->
  <!-- expect: possible !disorder -->
  <order type="fire" target.formation="square"><roll name="volley" sum="14"/><result disorder="2"/></order>
  <!-- expect: wrong error:result -->
  <order type="fire" target.formation="square"><roll name="volley" sum="14"/><result disorder="1"/></order>
  <!-- expect: wrong error:result -->
  <order type="fire" target.formation="square"><roll name="volley" sum="14"/><result disorder="5"/></order>
  <option name="score_firing_line" value="7"/>
  <option name="score_double_line" value="6"/>
  <option name="score_attack_column" value="5"/>
  <option name="score_march_column" value="1"/>
  <option name="score_square" value="4"/>
  <!-- expect: confirmed disorder=3 -->
  <order type="fire" target.formation="firing_line"><roll name="volley" sum="24"/></order>
  <!-- expect: confirmed disorder=4 -->
  <order type="fire" target.formation="double_line"><roll name="volley" sum="24"/></order>
  <!-- expect: confirmed disorder=5 -->
  <order type="fire" unit.formation="double_line" target.formation="attack_column"><roll name="volley" sum="25"/></order>
  <!-- expect: confirmed disorder=6 -->
  <order type="fire" target.formation="square"><roll name="volley" sum="24"/></order>
  <!-- It is never below 1. -->
  <!-- expect: confirmed disorder=9 -->
  <order type="fire" enfilade="yes" unit.elite="yes" target.formation="march_column"><roll name="volley" sum="9"/></order>
  <option name="shift" value="2"/>
  <!-- expect: confirmed disorder=1 -->
  <order type="fire" cover="yes" target.formation="open_order"><roll name="volley" sum="19"/></order>
  <!-- expect: confirmed disorder=3 -->
  <order type="fire" enfilade="yes" target.formation="open_order"><roll name="volley" sum="18"/></order>
</report>
