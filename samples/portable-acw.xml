<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="portable-acw" record="full" title="The wood by the turnpike">
  <note>
    A made-up game, under the rules of the blog post "Portable Shooting". The players make one
    mistake, in the last shot, for the check to find.
  </note>

  <side id="union" name="Union">
    <unit id="ohio" name="Ohio Brigade" type="infantry"/>
    <unit id="recruits" name="New York Recruits" type="infantry" quality="green"/>
    <unit id="battery" name="Union Battery" type="artillery"/>
  </side>
  <side id="confederate" name="Confederate">
    <unit id="texans" name="Texas Brigade" type="infantry" quality="veteran" cover="normal"/>
    <unit id="troopers" name="Virginia Cavalry" type="cavalry" cover="light"/>
  </side>

  <turn number="1">
    <order type="fire" unit="battery" target="texans" range="4">
      <roll name="shot" dice="5" result="hit"/>
      <roll name="effect" dice="2" total="-1" result="shaken">
        <modifier name="veteran" value="-1"/>
        <modifier name="cover" value="-2"/>
      </roll>
      <note>The first shells burst among the trees.</note>
    </order>
    <order type="fire" unit="ohio" target="texans" range="2">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="texans" target="recruits" range="2">
      <roll name="shot" dice="4" result="hit"/>
      <roll name="effect" dice="4" total="5" result="destroyed">
        <modifier name="green" value="+1"/>
      </roll>
      <note>The Texans steady themselves, and one volley is enough for the recruits.</note>
    </order>
    <order type="fire" unit="troopers" target="ohio" range="2">
      <roll name="shot" dice="1" result="miss"/>
    </order>
  </turn>

  <turn number="2">
    <order type="fire" unit="troopers" target="ohio" range="2">
      <roll name="shot" dice="2" result="miss"/>
    </order>
    <order type="fire" unit="texans" target="ohio" range="2">
      <roll name="shot" dice="3" result="miss"/>
    </order>
    <order type="fire" unit="battery" target="texans" range="4" same_target="yes">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="1" result="shaken"/>
    </order>
    <order type="fire" unit="ohio" target="texans" range="2">
      <roll name="shot" dice="6" result="hit"/>
      <roll name="effect" dice="3" result="shaken">
        <modifier name="veteran" value="-1"/>
        <modifier name="cover" value="-2"/>
      </roll>
      <note>The Texans still hold the wood at nightfall.</note>
    </order>
  </turn>
</report>
