<report format="1" rules="throws.xml">
  <order type="strike" size="8">
    <roll name="blow" dice="1>8+2"/>
    <roll name="wild" dice="6 1 2 then 3 2"/>
    <result struck="yes"/>
  </order>
  <order type="strike" size="8">
    <roll name="blow" dice="10"/>
    <roll name="wild" dice="2 1->3 2"/>
    <result struck="yes"/>
  </order>
  <order type="clash">
    <roll name="signs" dice="flag sword reroll skull star"/>
    <roll name="ours" dice="6 2"/>
    <roll name="theirs" dice="6 3"/>
    <roll name="harm" dice="4"/>
    <result hits="3"/>
  </order>
</report>
