<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="risk.xml" record="full" title="Kamchatka attacks Alaska">
  <note>A made-up battle, to show a rule set that is a file beside its report.</note>
  <side id="red"><unit id="Kamchatka" armies="5"/></side>
  <side id="blue"><unit id="Alaska" armies="3"/></side>

  <order type="attack" unit="Kamchatka" target="Alaska">
    <roll name="attacker" dice="6 2 3"/>
    <roll name="defender" dice="5 3"/>
    <result attacker_loses="1" defender_loses="1"/>
  </order>
  <order type="attack" unit="Kamchatka" target="Alaska">
    <roll name="attacker" dice="5 5 1"/>
    <roll name="defender" dice="4 2"/>
    <result defender_loses="2"/>
  </order>
  <state unit="Kamchatka" armies="4"/>
  <state unit="Alaska" armies="0"/>
</report>
