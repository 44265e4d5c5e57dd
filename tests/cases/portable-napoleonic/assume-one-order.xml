<report rules="portable-napoleonic" title="Defaults are opened for one order only">
  <!-- expect: possible -->
  <order type="combat" assume="nothing"><roll name="defender" dice="5" result="hit"/></order>
  <!-- expect: wrong defender=safe error:result -->
  <order type="combat"><roll name="defender" dice="5" result="hit"/></order>
  <!-- expect: possible -->
  <order type="combat" unit.stands="?"><roll name="defender" dice="5" result="hit"/></order>
</report>
