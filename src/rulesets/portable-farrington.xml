<rules format="1" id="portable-farrington" title="The Portable Wargame, with chits and saves"
       author="Tyler Farrington, after Bob Cordery"
       source="https://github.com/UnderwaterOwlbear/underwaterowlbear.github.io/blob/HEAD/_posts/2023-07-23-portable-wargame-house-rules.md">
  <about>
    Tyler Farrington's house rules of 23 July 2023, for a board of squares that is usually 8 by 8.
    Each chit drawn activates one unit, which moves, fires or does a little of both, and may then
    fight. A turn ends when the bag is empty.
  </about>

  <option id="see_past_corners" values="yes no" inferred="yes">
    Whether a line of sight gets past an obstacle of which it only touches a corner
  </option>

  <deck id="bag" per_unit="1" lasts="turn">A chit for each unit, in its side's colour</deck>

  <board corners="no" leaders="type is commander" friends="pass"
         see_past_edges="option.see_past_corners" see_over_lower_units="yes">
    <terrain id="hill" also="hills, ridge, high ground, heights, knoll" height="1" sight="blocks"/>
    <terrain id="town" also="towns, village, villages, hamlet, settlement, farm, built-up area"
             set="cover" to="town" sight="blocks"/>
    <terrain id="wood" also="woods, forest, forests, trees, orchard, copse, woodland"
             set="cover" to="wood" sight="blocks" limit="1"/>
    <terrain id="river" also="rivers, stream, streams, brook, creek" limit="1"/>
    <terrain id="road" also="roads, track, lane, bridge" road="yes" bonus="1"/>
    <terrain id="clear" also="open, open ground, plain, grass, field, fields"/>
    <symbol id="infantry" shape="cross" units="type is infantry"/>
    <symbol id="cavalry" shape="slash" units="type is cavalry"/>
    <symbol id="artillery" shape="dot" units="type is artillery"/>
    <symbol id="general" shape="star" units="type is commander"/>
  </board>

  <unit strength="if unit.destroyed then 0 else if unit.exhausted then 1 else 2">
    <attribute id="type" values="infantry cavalry artillery commander" changes="never"
               also="arm, infantry/foot, cavalry/horse/light cavalry/heavy cavalry,
                     artillery/gun/guns/battery/cannon, commander/general/leader/officer"/>
    <attribute id="quality" values="average elite poor" changes="never"
               also="grade, average/regular/trained, elite/veteran, poor/green/raw/militia"/>
    <attribute id="exhausted">It has failed a save, and has not been rallied</attribute>
    <attribute id="destroyed" changes="up"/>
    <attribute id="limbered">A gun that can move, and cannot fire</attribute>
    <attribute id="general" changes="at_will" board="with_leader"
               also="led, with general, with commander">A commander is attached to it</attribute>
    <attribute id="cover" values="none/no cover/yes town wood/woods" changes="at_will" board="terrain">
      A town or a wood also shortens the range of fire at it
    </attribute>
    <attribute id="moved" lasts="turn">It has left its square this turn</attribute>
    <attribute id="full_move" lasts="turn">It has used its whole move this turn</attribute>
    <attribute id="stage" values="waiting moved acted won finished" lasts="turn" changes="up" hidden="yes">
      How far its activation has come
    </attribute>
    <attribute id="road" lasts="order">It keeps to a road in this move</attribute>
    <attribute id="blocked" lasts="order" board="cannot_retreat">It has nowhere to retreat to</attribute>
    <lookup id="speed" by="type" infantry="2" cavalry="3" artillery="2" commander="3"/>
    <lookup id="reach" by="type" infantry="3" cavalry="2" artillery="6" commander="0"/>
    <lookup id="nerve" by="quality" elite="3" average="4" poor="5">The score that saves it, or with which it rallies another</lookup>
  </unit>

  <turn>
    Put a chit for each unit in the bag, and draw them one at a time. The side whose chit is drawn
    activates one unit that has not yet acted. It may move or fire, or fire after a move one square
    shorter, and may then fight. The turn ends when the bag is empty.
    <attribute id="chit" type="side">The side whose chit has been drawn, and not yet used</attribute>
    <attribute id="acting" type="unit" hidden="yes">The unit whose activation it is</attribute>
  </turn>

  <checks id="in_play" of="who">
    <require id="in_play" when="named(who)" that="not who.destroyed">{who} was destroyed {earlier}</require>
  </checks>
  <checks id="activated">
    <check that="in_play(unit)"/>
    <require id="chit" when="unit.stage is waiting" that="turn.chit is unit.side">
      the chit drawn belongs to {turn.chit}, so {unit} cannot act on it
    </require>
    <require id="activation" when="named(unit) and unit.stage is not waiting" that="turn.acting is unit">
      {unit} has had its activation this turn
    </require>
  </checks>
  <checks id="first_action">
    <check that="activated()"/>
    <require id="once" when="named(unit)" that="unit.stage is waiting">{unit} acted {earlier}, and can do this only as its activation begins</require>
  </checks>
  <checks id="attack">
    <check that="activated()"/>
    <check that="in_play(target)"/>
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)">{unit} and {target} are on the same side</require>
    <require id="troops" that="unit.type is not commander">{unit} is a commander, and cannot attack</require>
  </checks>

  <consequence id="reach_stage" of="next">
    <then set="unit.stage" to="next"/>
    <then set="turn.acting" to="unit"/>
    <then forget="turn.chit"/>
  </consequence>

  <table id="strike" of="own enemy above_enemy">
    <modifier id="general" add="+1" when="own.general">A commander is attached</modifier>
    <modifier id="uphill" add="+1" when="above_enemy">It stands higher than the enemy</modifier>
    <band result="miss" to="4"/>
    <band result="hit" from="5"/>
    <outcome value="hit" harms="enemy" also="hits">hit</outcome>
    <outcome value="miss" also="misses, no effect">missed</outcome>
  </table>

  <table id="saving_throw" of="own">
    <band result="saved" from="own.nerve"/>
    <band result="retreat or exhausted" below="own.nerve" when="not own.exhausted and not own.blocked"/>
    <band result="exhausted" below="own.nerve" when="not own.exhausted and own.blocked" inferred="yes"/>
    <band result="destroyed" below="own.nerve" when="own.exhausted"/>
    <outcome value="saved" also="saves">unharmed</outcome>
    <outcome value="retreat" harms="own" worth="0.25"
             also="retreats, retreated, retire, retires, fall back, falls back">driven back</outcome>
    <outcome value="exhausted" harms="own" worth="1">exhausted</outcome>
    <outcome value="destroyed" harms="own" worth="1">destroyed</outcome>
  </table>

  <consequence id="leave_square" of="own">
    <then when="own.cover is none" reset="own.cover"/>
    <then when="own.cover is not none" forget="own.cover"/>
  </consequence>

  <consequence id="suffer" of="own fate">
    <then when="fate is retreat" do="leave_square(own)"/>
    <then when="fate is exhausted" set="own.exhausted" to="yes"/>
    <then when="fate is destroyed" set="own.destroyed" to="yes"/>
  </consequence>

  <order id="draw">
    <roll id="chit" deck="bag"/>
    <then set="turn.chit" to="chit"/>
    <then set="turn.acting" to="none"/>
  </order>

  <order id="move" verb="move">
    <fact id="distance" values="0..200" default="open" board="steps"
          also="squares, square">In squares, through their edges; 0 if it only turns</fact>
    <fact id="pace" values="0..200" board="steps_round_contact"
          is="if unit.road and distance above 1 then distance - 1 else distance">
      The squares of its way there, less one along a road
    </fact>
    <fact id="contact" board="enters_contact">It comes next to an enemy</fact>
    <fact id="faced" board="faced_by_enemy">It starts next to an enemy who faces it</fact>
    <check that="first_action()"/>
    <require id="limbered" when="unit.type is artillery and distance above 0" that="unit.limbered">{unit} is not limbered, and cannot move</require>
    <require id="speed" that="pace at most unit.speed">{unit} cannot get there in a move of {unit.speed}</require>
    <require id="exhausted" when="contact" that="not unit.exhausted">{unit} is exhausted, and cannot move next to an enemy</require>
    <require id="break_off" when="contact" that="not faced">{unit} starts next to an enemy who faces it, and so cannot move next to any enemy</require>

    <then when="distance above 0">
      <then set="unit.moved" to="yes"/>
      <then set="unit.full_move" to="pace at least unit.speed"/>
      <then do="leave_square(unit)"/>
    </then>
    <then do="reach_stage(moved)"/>

    <board moves="yes" takes_leader="yes">
      <fact id="faces_enemy" board="faces_contact"/>
      <require id="face" that="faces_enemy">{unit} must face an enemy on coming next to one</require>
    </board>
  </order>

  <order id="fire" verb="fire at" also="shoot">
    <fact id="range" values="1..30" default="open" board="distance"
          also="distance, squares">In squares, through their edges</fact>
    <fact id="seen" values="yes no" board="in_sight">The target is in sight</fact>
    <fact id="uphill" values="none unit target" board="higher">Who stands higher</fact>
    <check that="attack()"/>
    <require id="once" when="named(unit)" that="unit.stage in (waiting, moved)">{unit} did more than move {earlier}, and cannot fire after that</require>
    <require id="full_move" that="not unit.full_move">{unit} used its whole move, and may fire only after a move one square shorter</require>
    <require id="exhausted" that="not unit.exhausted">{unit} is exhausted, and cannot fire</require>
    <require id="limbered" when="unit.type is artillery" that="not unit.limbered">{unit} is limbered, and cannot fire</require>
    <require id="range" when="unit.type is not commander" that="range at most unit.reach">
      {target} is {range} squares away, and {unit.type} reaches {unit.reach}
    </require>
    <require id="close_country" when="target.cover is wood or (target.cover is town and unit.type is not artillery)"
             that="range at most 1">{target} is in a {target.cover}, and {unit} can fire into it only from the next square</require>
    <require id="sight" that="seen">{unit} cannot see {target}</require>

    <roll id="shot" dice="d6" about="target" favours="unit" table="strike(unit, target, uphill is unit)">
      <modifier id="stationary" add="+1" when="not unit.moved">It has not moved this turn</modifier>
      <modifier id="cover" add="-1" when="target.cover is not none"/>
    </roll>
    <roll id="save" dice="d6" about="target" by="target" favours="target" when="shot is hit" table="saving_throw(target)"/>

    <then do="suffer(target, save)"/>
    <then do="reach_stage(acted)"/>
    <board><retreat who="target" when="save is retreat"/></board>
  </order>

  <order id="combat" verb="attack" also="fight, melee, charge, close combat">
    <fact id="flank" board="on_flank" also="rear">The unit is on the target's flank or rear</fact>
    <fact id="uphill" values="none unit target" board="higher">Who stands higher</fact>
    <check that="attack()"/>
    <require id="once" when="named(unit)" that="unit.stage in (waiting, moved, acted)">{unit} fought {earlier}, and fights once in its activation</require>

    <roll id="attacker" dice="d6" about="target" favours="unit" table="strike(unit, target, uphill is unit)">
      <modifier id="flank" add="+1" when="flank"/>
    </roll>
    <roll id="defender" dice="d6" about="unit" by="target" favours="target" table="strike(target, unit, uphill is target)"/>
    <roll id="defender_save" dice="d6" about="target" by="target" favours="target" when="attacker is hit"
          table="saving_throw(target)"/>
    <roll id="attacker_save" dice="d6" about="unit" favours="unit" when="defender is hit" table="saving_throw(unit)"/>

    <then do="suffer(target, defender_save)"/>
    <then do="suffer(unit, attacker_save)"/>
    <then do="reach_stage(if defender_save in (retreat, destroyed) and attacker_save is not retreat then won else finished)"/>

    <board>
      <fact id="apart" values="0..200" board="distance"/>
      <fact id="faces" board="faces_target"/>
      <require id="adjacent" that="apart at most 1">{target} is {apart} squares from {unit}, and close combat is between neighbours</require>
      <require id="face" when="apart at most 1" that="faces">{unit} must face {target} to fight it</require>
      <retreat who="target" when="defender_save is retreat"/>
      <retreat who="unit" when="attacker_save is retreat"/>
    </board>
  </order>

  <order id="follow_up" verb="follow up" also="advance">
    <check that="activated()"/>
    <require id="won" when="named(unit)" that="unit.stage is won">
      {unit} can follow up only on driving back or destroying an enemy in close combat
    </require>
    <then do="leave_square(unit)"/>
    <then do="reach_stage(finished)"/>

    <board moves="yes" takes_leader="yes">
      <fact id="squares" values="0..200" board="steps"/>
      <fact id="ahead" board="moves_ahead"/>
      <require id="square" that="squares is 1 and ahead">{unit} can follow up only into the square that the enemy has left</require>
    </board>
  </order>

  <order id="limber" verb="limber up">
    <check that="first_action()"/>
    <require id="guns" that="unit.type is artillery">only artillery can limber, and {unit} is {unit.type}</require>
    <require id="limbered" that="not unit.limbered">{unit} is limbered already</require>
    <then set="unit.limbered" to="yes"/>
    <then do="reach_stage(acted)"/>
  </order>

  <order id="unlimber" verb="unlimber">
    <check that="first_action()"/>
    <require id="guns" that="unit.type is artillery">only artillery can unlimber, and {unit} is {unit.type}</require>
    <require id="limbered" that="unit.limbered">{unit} is not limbered</require>
    <then set="unit.limbered" to="no"/>
    <then do="reach_stage(acted)"/>
  </order>

  <order id="rally" verb="try to rally">
    <check that="first_action()"/>
    <check that="in_play(target)"/>
    <require id="commander" that="unit.type is commander">only a commander can rally, and {unit} is {unit.type}</require>
    <require id="friends" when="named(unit) and named(target)" that="friends(unit, target)">{unit} cannot rally the enemy</require>
    <require id="exhausted" that="target.exhausted">{target} is not exhausted</require>
    <roll id="rally" dice="d6" about="target" favours="unit">
      <band result="failed" below="unit.nerve"/>
      <band result="rallied" from="unit.nerve"/>
      <outcome value="rallied" harms="target" worth="-1">fresh again</outcome>
      <outcome value="failed">still exhausted</outcome>
    </roll>
    <then when="rally is rallied" set="target.exhausted" to="no"/>
    <then do="reach_stage(finished)"/>

    <board>
      <fact id="apart" values="0..200" board="distance"/>
      <require id="attached" that="apart is 0">{unit} can rally only the unit in his own square</require>
    </board>
  </order>

  <ending id="attacker_driven_back" order="combat" when="attacker_save is retreat" winner="target">{unit} is driven back</ending>
  <ending id="defender_driven_back" order="combat" when="defender_save is retreat" winner="unit">{target} is driven back</ending>
  <ending id="driven_back_by_fire" order="fire" when="save is retreat" winner="unit">{target} is driven back</ending>

  <intended kind="immune" order="fire" result="save">A failed save destroys only an exhausted unit, and a fresh one chooses its fate</intended>
  <intended kind="immune" order="combat" result="attacker_save">As for a save against fire</intended>
  <intended kind="immune" order="combat" result="defender_save">As for a save against fire</intended>
</rules>
