<report rules="polemos-gdd" title="Made up: rallies in an excerpt">
  <side id="french"><unit id="ligne" shaken="0"/><unit id="legere"/></side>
  <turn number="4">
    <!-- expect: possible -->
    <order type="rally" unit="ligne"/>
    <!-- Nothing was said of this one, and only a shaken unit rallies. -->
    <!-- expect: confirmed|unchecked -->
    <order type="rally" unit="legere"/>
  </turn>
</report>
