<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="club-rules.xml" title="Guns at the farm">
  <note>A made-up game, played with the house rules in the file beside this one.</note>
  <side id="french" name="French">
    <unit id="battery" name="Grand Battery" type="artillery" general="yes"/>
  </side>
  <side id="allies" name="Allies">
    <unit id="garrison" name="Farm Garrison" cover="fortified"/>
    <unit id="hussars" name="Hussar Brigade" type="cavalry" stands="2"/>
  </side>

  <turn number="1">
    <order type="fire" unit="battery" target="garrison" range="3">
      <roll name="shot" dice="6" total="4" result="miss"><modifier name="cover" value="-2"/></roll>
    </order>
  </turn>
  <turn number="2">
    <order type="fire" unit="battery" target="hussars" range="1">
      <roll name="shot" dice="4" total="5" result="hit"><modifier name="canister" value="+1"/></roll>
      <roll name="effect" dice="2" result="loss"/>
    </order>
  </turn>
</report>
