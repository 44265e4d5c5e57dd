<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="buckets.xml" record="full" title="Shots across the yard">
  <note>A made-up skirmish, under made-up rules.</note>
  <side id="raiders"><unit id="scouts" name="Scout Section" figures="6" skill="3"/></side>
  <side id="garrison"><unit id="sentries" name="Gate Guard" figures="8" armour="4"/></side>

  <order type="shoot" unit="scouts" target="sentries" aimed="yes" cover="yes">
    <roll name="hit" dice="6 5 4 3 2 1"/>
    <roll name="reroll" dice="6 4 2"/>
    <roll name="wound" dice="5 4 1"/>
    <roll name="save" dice="6 3 2 1"/>
    <roll name="nerve" dice="duck"/>
    <result hits="5" wounds="4" losses="3"/>
  </order>
  <order type="shoot" unit="sentries" target="scouts">
    <roll name="hit" dice="5 4 3 3 1"/>
    <roll name="wound" dice="4 2"/>
    <roll name="save" dice="5"/>
    <result losses="0"/>
  </order>
  <state unit="sentries" figures="5"/>
</report>
