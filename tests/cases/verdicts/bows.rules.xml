<rules format="1" id="bows" title="Made up: a game that says nothing of its fallen">
  <unit strength="if unit.type is chief then 0 else unit.figures">
    <attribute id="type" values="archers chief"/>
    <attribute id="figures" values="0..12" default="6"/>
    <attribute id="yards" values="0..100" default="open"/>
  </unit>
  <order id="shoot">
    <require id="range" that="abs(unit.yards - target.yards) at most 20"/>
    <roll id="volley" dice="d6"/>
    <then><add to="target.figures" value="-volley"/></then>
  </order>
  <order id="run">
    <fact id="yards" values="0..100" default="open"/>
    <require id="pace" that="abs(unit.yards - yards) at most 10"/>
    <then set="unit.yards" to="yards"/>
  </order>
</rules>
