<report rules="portable-napoleonic" assume="nothing" title="Someone else's prose">
  <!-- expect: possible !attacker -->
  <order type="combat"><roll name="attacker" dice="6" result="hit"/></order>
  <!-- expect: possible !attacker -->
  <order type="combat"><roll name="attacker" dice="1" result="safe"/></order>
  <!-- expect: wrong error:dice -->
  <order type="combat"><roll name="attacker" dice="7"/></order>
  <!-- expect: confirmed attacker=safe -->
  <order type="combat"><roll name="attacker" dice="1" total="4" result="safe"/></order>
  <!-- What is stated still holds. -->
  <!-- expect: illegal error:illegal -->
  <order type="fire" unit.type="infantry"/>
  <!-- No modifiers bring a 2 to 5. -->
  <!-- expect: wrong shot=miss error:result -->
  <order type="fire"><roll name="shot" dice="2" result="hit"/></order>
  <!-- Options keep their defaults: under the amendment this column could be hit. -->
  <!-- expect: wrong defender=safe error:result -->
  <order type="combat" unit.stands="1" unit.formation="column" unit.cover="none" flank="no" uphill="none" target.stands="3">
    <result defender="hit"/>
  </order>
</report>
