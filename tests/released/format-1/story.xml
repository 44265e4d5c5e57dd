<rules format="1" id="story" title="Rules that tell their game">
  <unit strength="unit.men">
    <attribute id="men" values="0..9" default="2"/>
  </unit>
  <side>
    <attribute id="men" values="0..999" total="men" changes="down"/>
    <attribute id="routed" loses="yes" changes="up" is="men at most 1">It has one man left, or none</attribute>
  </side>
  <order id="shoot" verb="shoot at">
    <roll id="shot" dice="d6" about="target">
      <band result="miss" to="3"/>
      <band result="hit" from="4"/>
      <outcome value="hit" harms="target" worth="1">thinned</outcome>
    </roll>
    <then when="shot is hit">
      <add to="target.men" value="-1"/>
      <add to="target.side.men" value="-1"/>
    </then>
  </order>
</rules>
