<report rules="three-dice" record="full" title="Made up: rules that say nothing of boards">
  <board columns="4" rows="4"/>
  <side id="french"><unit id="guard" at="off"/></side>
  <side id="spanish"><unit id="zamora" at="A1"/></side>
  <!-- expect: illegal error:illegal -->
  <order type="combat" unit="guard" target="zamora"><roll name="attacker" dice="6 5 4"/><roll name="defender" dice="1 1 1"/></order>
</report>
