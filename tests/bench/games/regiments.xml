<rules format="1" id="regiments" title="A made-up fantasy game of big handfuls and nerve">
  <about>Up to 120 dice hit and wound. All the damage so far is added to a test against nerve.</about>
  <unit>
    <attribute id="attacks" values="1..40" default="10"/>
    <attribute id="skill" values="2..6" default="4"/>
    <attribute id="might" values="0..3"/>
    <attribute id="armour" values="2..6" default="4"/>
    <attribute id="damage" values="0..25"/>
    <attribute id="nerve" values="9..24" default="14"/>
  </unit>
  <order id="charge">
    <fact id="side" values="front flank rear"/>
    <fact id="hindered"/>
    <let id="times" by="side" front="1" flank="2" rear="3"/>
    <roll id="hit" number="unit.attacks * times" die="d6" favours="unit">
      <modifier id="hindered" add="-1" when="hindered" favours="target"/>
      <count id="hits" from="unit.skill" always="6"/>
    </roll>
    <roll id="wound" number="hit.hits" die="d6" favours="unit">
      <modifier id="might" add="unit.might" favours="unit"/>
      <count id="wounds" from="target.armour" never="1"/>
    </roll>
    <result id="hurt" is="wound.wounds" about="target" harms="target" worth="0.1"/>
    <roll id="test" dice="2d6" about="target" favours="unit" when="hurt above 0">
      <modifier id="damage" add="target.damage + hurt" favours="unit"/>
      <natural face="2" result="steady"/>
      <band result="steady" below="target.nerve - 2"/>
      <band result="shaken" from="target.nerve - 2" below="target.nerve"/>
      <band result="rout" from="target.nerve"/>
      <outcome value="shaken" harms="target" worth="1">shaken</outcome>
      <outcome value="rout" harms="target" worth="3">routed</outcome>
    </roll>
  </order>
</rules>
