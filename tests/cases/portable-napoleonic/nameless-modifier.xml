<report rules="portable-napoleonic" title="A modifier with no name, a blank one or a question mark">
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" unit.general="yes" same_target="yes">
    <roll name="shot" dice="3"><modifier name="" value="+1"/><modifier name=" " value="+1"/></roll>
  </order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" same_target="yes">
    <roll name="shot" dice="3"><modifier name="general" value="+1"/><modifier name="" value="+1"/></roll>
  </order>
  <!-- expect: slip warning:modifier -->
  <order type="fire" unit.type="artillery" same_target="yes">
    <roll name="shot" dice="3"><modifier name="" value="+3"/></roll>
  </order>
  <!-- One of unknown value leaves the named ones to vouch, and to be checked. -->
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" same_target="yes">
    <roll name="shot" dice="3" total="5"><modifier name="general" value="+1"/><modifier name="" value="?"/></roll>
  </order>
  <!-- expect: slip warning:modifier -->
  <order type="fire" unit.type="artillery" unit.general="no">
    <roll name="shot" dice="3"><modifier name="general" value="+1"/><modifier name="" value="?"/></roll>
  </order>

  <!-- Its sum may or may not take in a house modifier that stands for the whole game. -->
  <modifier name="mud" value="-1" house="yes"/>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" unit.general="yes" same_target="yes">
    <roll name="shot" dice="4" total="5"><modifier name="" value="+1"/></roll>
  </order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" unit.general="yes" same_target="yes">
    <roll name="shot" dice="4" total="5"><modifier name="" value="+2"/></roll>
  </order>
  <!-- Not if the roll names that one. -->
  <!-- expect: slip warning:modifier -->
  <order type="fire" unit.type="artillery" unit.general="yes" same_target="yes">
    <roll name="shot" dice="4"><modifier name="mud"/><modifier name="" value="+1"/></roll>
  </order>
  <modifier name="mud" value="0" house="yes"/>

  <!-- A nameless house modifier that is listed again counts once. -->
  <modifier name="?" value="-1" house="yes"/>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery">
    <roll name="shot" dice="6" total="5"><modifier name="" value="-1" house="yes"/></roll>
  </order>
</report>
