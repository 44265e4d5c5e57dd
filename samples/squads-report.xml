<report rules="squads.xml" record="full" title="A made-up ambush">
  <side id="rangers">
    <unit id="scouts" name="The Scouts" models="3" skill="3" veteran="yes"/>
  </side>
  <side id="raiders">
    <unit id="brutes" name="The Brutes" models="3" wounds="3" toughness="5"/>
  </side>
  <turn number="1">
    <order type="shoot" unit="scouts" target="brutes">
      <roll name="hit" dice="1 2 3 4 6 6 then 5"/>
      <roll name="wound" dice="1 2 4 5 5 6 6"/>
      <roll name="save" dice="1 3 4 6"/>
      <roll name="damage" dice="2 3 1"/>
      <result slain="1"/>
    </order>
    <order type="shoot" unit="brutes" target="scouts" aimed="yes" cover="yes">
      <roll name="hit" dice="2>5 4>1 5 3>3"/>
      <roll name="wound" dice="4 2"/>
      <roll name="save" dice="2"/>
      <result slain="1"/>
    </order>
  </turn>
  <turn number="2">
    <order type="shoot" unit="scouts" target="brutes">
      <roll name="hit" dice="2 2 3 5"/>
      <roll name="wound" dice="5 1"/>
      <roll name="save" dice="4"/>
      <roll name="damage" dice="2"/>
      <result slain="1"/>
    </order>
    <state unit="brutes" models="1"/>
  </turn>
</report>
