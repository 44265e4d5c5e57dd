<!-- flags: assume=nothing option=combat=gradualist -->
<report rules="portable-napoleonic" title="The command line overrides the report">
  <option name="combat" value="original"/>
  <!-- expect: possible -->
  <order type="combat"><roll name="defender" dice="3" result="hit"/></order>
  <!-- expect: wrong defender=safe error:result -->
  <order type="combat"><roll name="defender" dice="4" result="hit"/></order>
</report>
