<rules format="1" id="brawl">
  <unit strength="unit.men">
    <attribute id="men" values="0..4" default="2"/>
    <attribute id="armoured" changes="never"/>
  </unit>
  <order id="punch">
    <fact id="ropes"/>
    <roll id="blow" dice="d6">
      <band result="miss" to="3"/>
      <band result="hurt" from="4" to="5"/>
      <band result="floored" from="6" when="not ropes"/>
    </roll>
    <then when="blow is hurt and not target.armoured"><add to="target.men" value="-1"/></then>
  </order>
  <ending id="knock_out" order="punch" when="blow is floored and not target.armoured" winner="unit">
    {target} is knocked out
  </ending>
</rules>
