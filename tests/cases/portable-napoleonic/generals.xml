<report rules="portable-napoleonic" record="full" title="A general stays until the report shows him hit">
  <side id="french"><unit id="guns" type="artillery" stands="1"/><unit id="foy" stands="1"/></side>
  <side id="allies"><unit id="guards" stands="1" sp="6" general="yes"/></side>
  <!-- expect: confirmed effect=loss !general -->
  <order type="fire" unit="guns" target="guards"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
  <!-- expect: confirmed defender=safe -->
  <order type="combat" unit="foy" target="guards"><roll name="attacker" dice="6"/><roll name="defender" dice="2"/></order>
  <option name="commander_hit" value="11"/>
  <!-- expect: confirmed effect=loss general=hit -->
  <order type="fire" unit="guns" target="guards">
    <roll name="shot" dice="6"/><roll name="effect" dice="1"/><roll name="general" dice="6 5"/>
  </order>
  <!-- expect: possible -->
  <order type="combat" unit="foy" target="guards"><roll name="attacker" dice="6"/><roll name="defender" dice="2" result="hit"/></order>
</report>
