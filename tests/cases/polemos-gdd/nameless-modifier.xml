<report rules="polemos-gdd" title="A nameless sum may or may not take in the mud">
  <modifier name="mud" value="-1" house="yes"/>
  <!-- expect: confirmed|possible|unchecked -->
  <order type="fire"><roll name="attacker" dice="4" total="5"><modifier name="" value="+1"/></roll></order>
  <!-- expect: confirmed|possible|unchecked -->
  <order type="fire"><roll name="attacker" dice="4" total="5"><modifier name="" value="+2"/></roll></order>
</report>
