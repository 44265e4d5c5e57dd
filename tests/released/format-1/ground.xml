<rules format="1" id="ground" title="A made-up game of sight and going">
  <option id="graze" values="yes no"/>
  <board see_past_edges="option.graze" see_over_lower_units="yes" see_over_lower_terrain="no">
    <terrain id="wood" sight="blocks"/>
    <terrain id="hill" sight="plateau" height="1"/>
    <terrain id="field" sight="clear"/>
  </board>
  <order id="fire">
    <fact id="seen" default="open" board="in_sight"/>
    <fact id="seen_over" default="open" board="in_sight_over_units"/>
    <require id="sight" that="seen or seen_over">{unit} cannot see {target}</require>
  </order>
</rules>
