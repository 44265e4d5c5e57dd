<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="portable-acw" title="Repeaters at the ford">
  <rules id="repeaters">
    <option name="range_cavalry" value="2"/>
    <add to="unit"><attribute id="repeaters" changes="never">It carries repeating carbines</attribute></add>
    <add to="fire/shot"><modifier id="repeaters" add="+1" when="unit.repeaters"/></add>
  </rules>
  <note>A made-up skirmish with a made-up house rule. This one file has all that is needed to check it.</note>

  <side id="union"><unit id="troopers" name="Cavalry Picket" type="cavalry" repeaters="yes"/></side>
  <side id="confederate"><unit id="column" name="Leading Regiment" quality="green"/></side>

  <order type="fire" unit="troopers" target="column" range="2" unit.moved="no">
    <roll name="shot" dice="3" total="5" result="hit">
      <modifier name="stationary" value="+1"/>
      <modifier name="repeaters" value="+1"/>
    </roll>
    <roll name="effect" dice="2" total="3" result="retreat"/>
  </order>
</report>
