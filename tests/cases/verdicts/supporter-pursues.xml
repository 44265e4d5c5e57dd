<report rules="polemos-gdd" record="full" title="Made up: a supporter goes after another unit's enemy">
  <side id="french"><unit id="hussars" type="cavalry"/><unit id="lancers" type="cavalry"/><unit id="dragoons" type="cavalry"/></side>
  <side id="spanish"><unit id="zamora"/><unit id="irlanda"/></side>
  <turn number="1" tempo="french">
    <!-- expect: unchecked -->
    <order type="attack" unit="hussars" target="zamora" support="lancers"><result target="none" unit="none"/></order>
    <!-- expect: unchecked -->
    <order type="attack" unit="dragoons" target="irlanda"><result target="break" unit="none"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="pursue" unit="lancers" target="irlanda"/>
    <!-- expect: confirmed -->
    <order type="pursue" unit="dragoons" target="irlanda"/>
  </turn>
</report>
