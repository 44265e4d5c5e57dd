<!-- What has become known since one nameless order is in doubt again after the next. -->
<report rules="portable-acw" record="full">
  <side id="union"><unit id="iron" type="infantry"/></side>
  <side id="rebels"><unit id="texans" type="infantry"/></side>
  <turn number="1">
    <!-- expect: confirmed|unchecked -->
    <order type="move" side="union"/>
    <change unit="iron" shaken="yes"/>
    <!-- expect: confirmed|unchecked -->
    <order type="move" side="union"/>
    <state unit="iron" shaken="no"/>
    <!-- expect: confirmed effect=shaken -->
    <order type="fire" unit="texans" target="iron" target.cover="heavy">
      <roll name="shot" dice="6"/><roll name="effect" dice="1"/>
    </order>
    <!-- expect: confirmed|unchecked -->
    <order type="move" side="union"/>
    <state unit="iron" shaken="no"/>
    <!-- expect: confirmed|unchecked -->
    <order type="move" side="union"/>
  </turn>
  <!-- So is what a new turn has cleared. -->
  <turn number="2">
    <!-- expect: confirmed|unchecked -->
    <order type="move" side="union"/>
    <!-- expect: possible -->
    <order type="fire" unit="iron" target="texans"><roll name="shot" dice="4" result="miss"/></order>
  </turn>
  <turn number="3">
    <!-- expect: wrong error:result -->
    <order type="fire" unit="iron" target="texans"><roll name="shot" dice="4" result="miss"/></order>
  </turn>
</report>
