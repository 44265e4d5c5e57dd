<report rules="bows.rules.xml" record="full">
  <unit id="wolves" yards="0"/><unit id="bears" yards="10"/><unit id="king" type="chief" figures="1" yards="0"/>
  <unit id="scouts" yards="90"/>
  <!-- A chief never has any strength, and that is not to be destroyed. -->
  <!-- expect: confirmed -->
  <order type="shoot" unit="king" target="bears"><roll dice="6"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="shoot" unit="wolves" target="bears"><roll dice="1"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="shoot" unit="bears" target="wolves"><roll dice="1"/></order>
  <state unit="bears" figures="1"/>
  <!-- expect: confirmed -->
  <order type="shoot" unit="bears" target="wolves"><roll dice="1"/></order>

  <!-- What an illegal order sets is known, and a shot out of range moves nobody. -->
  <!-- expect: illegal error:illegal -->
  <order type="run" unit="wolves" yards="30"/>
  <!-- expect: illegal error:illegal -->
  <order type="shoot" unit="wolves" target="scouts"><roll dice="1"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="shoot" unit="wolves" target="scouts"><roll dice="1"/></order>
  <!-- expect: confirmed -->
  <order type="run" unit="wolves" yards="40"/>
</report>
