<rules format="1" id="ground" title="A made-up game of sight and going">
  <option id="graze" values="yes no"/>
  <board see_past_edges="option.graze" see_over_lower_units="yes" see_over_lower_terrain="no"
         friends="pass" home="edge" cost="2">
    <terrain id="wood" sight="blocks"/>
    <terrain id="hill" sight="plateau" height="1"/>
    <terrain id="field" sight="clear" cost="3" limit="3"/>
    <terrain id="road" road="yes" cost="1" bonus="1"/>
  </board>
  <side><attribute id="edge" values="north south east west" default="open"/></side>
  <order id="push">
    <role id="target"/>
    <fact id="room" values="0..6" default="6" board="retreat_room"/>
    <result id="back" is="min(2, room)"/>
    <board><retreat who="target" cells="back"/></board>
  </order>
  <order id="move">
    <board moves="yes" takes_leader="yes">
      <fact id="contact" board="enters_contact"/>
      <fact id="faced" board="faced_by_enemy"/>
      <fact id="ahead" board="moves_ahead"/>
      <require id="slip_away" that="ahead or not (contact and faced)"/>
    </board>
  </order>
  <order id="fire">
    <fact id="seen" default="open" board="in_sight"/>
    <fact id="seen_over" default="open" board="in_sight_over_units"/>
    <require id="sight" that="seen or seen_over">{unit} cannot see {target}</require>
  </order>
</rules>
