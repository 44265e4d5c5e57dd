<rules format="1" id="banners" title="Banners">
  <about>A made-up hex game with symbol dice and command cards. No published game has these numbers.</about>
  <die id="battle" faces="foot=0 foot=0 horse=0 gun=0 sabres=0 flag=0"/>
  <deck id="commands" cards="3*left=2 3*centre=2 3*right=2 general_advance=4"/>
  <board friends="block" home="edge">
    <terrain id="wood" also="woods" sight="blocks" going="stop" set="cover" to="wood"/>
    <terrain id="town" sight="blocks" going="stop" set="cover" to="town"/>
    <terrain id="hill" sight="plateau" height="1"/>
  </board>
  <side>
    <attribute id="edge" values="south north" default="open"/>
    <attribute id="card" values="left centre right general_advance" default="open" lasts="turn"/>
    <attribute id="orders" values="0..4" default="open" lasts="turn"/>
  </side>
  <unit strength="unit.blocks">
    <attribute id="type" values="foot horse gun"/>
    <attribute id="wing" values="left centre right" default="open"/>
    <attribute id="blocks" values="0..4" default="4"/>
    <attribute id="cover" values="none wood town" board="terrain"/>
    <attribute id="ordered" lasts="turn"/>
    <lookup id="reach" by="type" foot="3" horse="1" gun="5"/>
    <lookup id="pace" by="type" foot="1" horse="3" gun="1"/>
  </unit>

  <checks id="in_command">
    <require id="wing" that="side.card is general_advance or side.card is unit.wing">the card does not order {unit}</require>
    <require id="orders" that="unit.ordered or side.orders above 0">the card has no orders left</require>
  </checks>
  <consequence id="use_order">
    <then when="not unit.ordered"><add to="side.orders" value="-1"/></then>
    <then set="unit.ordered" to="yes"/>
  </consequence>

  <order id="play">
    <roll id="card" deck="commands"/>
    <then set="side.card" to="card"/>
    <then set="side.orders" to="card.sum"/>
  </order>
  <order id="move">
    <check that="in_command"/>
    <then do="use_order"/>
    <board moves="yes">
      <fact id="way" values="0..99" board="steps_round_enemy"/>
      <require id="pace" that="way is not none and way at most unit.pace">{unit} cannot get there in one move</require>
    </board>
  </order>
  <order id="battle" verb="attack">
    <check that="in_command"/>
    <fact id="range" values="1..12" default="open" board="distance"/>
    <fact id="seen" default="open" board="in_sight"/>
    <fact id="room" values="0..4" default="4" board="retreat_room"/>
    <require id="range" that="range at most unit.reach">{target} is out of range</require>
    <require id="sight" that="seen">{unit} cannot see {target}</require>
    <let id="shelter" by="target.cover" none="0" wood="1" town="2"/>
    <roll id="throw" number="max(1, (if range is 1 then 4 else 2) - shelter)" die="battle">
      <count id="foot" face="foot sabres"/>
      <count id="horse" face="horse sabres"/>
      <count id="gun" face="gun sabres"/>
      <count id="flags" face="flag"/>
    </roll>
    <let id="struck" by="target.type" foot="throw.foot" horse="throw.horse" gun="throw.gun"/>
    <result id="back" about="target" is="min(throw.flags, room)"/>
    <result id="lost" is="min(target.blocks, struck + throw.flags - back)" harms="target" worth="1"/>
    <then><add to="target.blocks" value="-lost"/></then>
    <then do="use_order"/>
    <board><retreat who="target" cells="back"/></board>
  </order>
</rules>
