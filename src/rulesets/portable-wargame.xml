<rules format="1" id="portable-wargame" title="The Portable Wargame, nineteenth century" author="Bob Cordery"
       source="https://www.scribd.com/document/465349096/PW19C-Squared">
  <about>
    The game as far as it is public. Its facts come from the quick-reference sheet "Portable Wargame:
    19th Century", the blog post "Portable Shooting", John's Wargame Page (johnswargames.wordpress.com,
    March 2017), russetcoatcpt.blogspot.com (November 2020), btohw.blogspot.com (June 2020 and July 2022)
    and hordesofthethings.blogspot.com (November 2012). Tyler Farrington's house rules of 23 July 2023
    (underwaterowlbear.github.io) give one public choice of moves, ranges and close combat.
  </about>

  <option id="close_combat" values="book strike" default="unset">
    By the book, whose scores are not public, so the report's word is taken; or each side strikes the
    other on 5 or more, as in Farrington's rules
  </option>
  <option id="sudden_death">Whether a loss destroys the unit</option>
  <option id="exhaustion" values="third thirty_percent/30% half">How much of its strength a side can lose, rounded up</option>
  <option id="distances" values="own farrington">
    Moves and small-arms ranges are your own, from the options below; or Farrington's, in which infantry
    moves 2 and fires 3, cavalry moves 3 and fires 2, guns move 2, commanders 3, and a road adds 1
  </option>
  <option id="move_infantry" values="1..12" default="unset">How many squares infantry can move</option>
  <option id="move_cavalry" values="1..12" default="unset">How many squares cavalry can move</option>
  <option id="move_artillery" values="0..12" default="unset">How many squares a gun can move</option>
  <option id="move_commander" values="1..12" default="unset">How many squares a commander can move</option>
  <option id="move_road" values="0..3" default="unset">How many more, for a unit that starts on a road</option>
  <option id="range_infantry" values="1..12" default="unset">How many squares infantry can fire</option>
  <option id="range_cavalry" values="1..12" default="unset">How many squares cavalry can fire</option>
  <option id="direct_fire" values="0..3" default="unset">What a gun adds for direct fire</option>
  <option id="direct_into_cover" default="unset">Whether fire at a unit in cover can be direct</option>
  <option id="direct_over_units" default="unset">Whether fire over other units can be direct</option>
  <option id="wide_front" values="yes no" inferred="yes">
    On hexes, whether the front is the side faced and the two beside it, or that side alone
  </option>

  <board corners="no" wide_front="option.wide_front" leaders="type is commander" see_over_lower_units="yes">
    <terrain id="wood" also="woods, forest, forests, trees, orchard, copse, woodland"
             set="cover" to="cover" sight="blocks" inferred="yes"/>
    <terrain id="town" also="towns, village, villages, hamlet, settlement, farm, farmhouse, house, houses,
                   church, building, buildings, built-up area"
             set="cover" to="cover" sight="blocks" inferred="yes"/>
    <terrain id="fortification" also="fortifications, fortified, fort, strongpoint, redoubt, earthworks,
                   fieldworks, breastworks, entrenchment, entrenchments, trench, trenches"
             set="cover" to="fortified"/>
    <terrain id="fence" also="fences, rail fence, hedge, hedges, wall, walls, stone wall"
             set="cover" to="none, cover" inferred="yes"/>
    <terrain id="hill" also="hills, ridge, high ground, heights, knoll" height="1" sight="plateau" inferred="yes"/>
    <terrain id="road" also="roads, track, lane, railway, railroad" set="on_road" to="yes"/>
    <terrain id="bridge" set="on_road" to="no, yes" inferred="yes"/>
    <terrain id="river" also="rivers, stream, streams, brook, creek, water, lake, pond"/>
    <terrain id="ford"/>
    <terrain id="marsh" also="marshes, swamp, rough, rough ground"/>
    <terrain id="field" also="fields, crops, cornfield, wheatfield"/>
    <terrain id="clear" also="open, open ground, plain, grass"/>
    <symbol id="infantry" shape="cross" units="type is infantry"/>
    <symbol id="cavalry" shape="slash" units="type is cavalry"/>
    <symbol id="artillery" shape="dot" units="type is artillery"/>
    <symbol id="general" shape="star" units="type is commander"/>
  </board>

  <unit strength="unit.sp">
    <attribute id="type" values="infantry cavalry artillery commander/general" changes="never"
               also="arm, infantry/foot, cavalry/horse/light cavalry/heavy cavalry, artillery/guns/battery/cannon,
                     commander/leader/officer"/>
    <attribute id="quality" values="average/trained/regular elite/veteran poor/green/raw" changes="never"/>
    <attribute id="gun" values="field mountain medium heavy" changes="never"/>
    <attribute id="sp" values="0..60" default="full_strength"
               also="sps, strength, strength points">Strength points</attribute>
    <attribute id="general" changes="when_told" board="with_leader"
               also="led, with general, with commander">A friendly commander is in its square</attribute>
    <attribute id="cover" values="none/no cover/yes/wood/woods/town fortified" changes="at_will" board="terrain"/>
    <attribute id="on_road" changes="at_will" board="terrain"/>
    <attribute id="moved" lasts="turn" also="no/stationary">It has moved this turn</attribute>
    <attribute id="blocked" lasts="order" board="cannot_retreat">It has nowhere to retreat to</attribute>
    <attribute id="won" lasts="turn" hidden="yes">It has won a close combat this turn, and may follow up</attribute>
    <note>An unknown unit is not known(), so shelled_by and last_hurt count only where the report shows them.</note>
    <attribute id="shelled_by" type="unit" lasts="turn" hidden="yes">A gun that has fired at it this turn</attribute>
    <attribute id="shelled_from" values="nowhere open_ground cover" default="open" hidden="yes">
      Where this turn's gunfire has driven it from
    </attribute>
    <lookup id="driven" is="known(shelled_by) and shelled_from is not nowhere">
      This turn's gunfire has driven it back. Guns fire together, so as if it had not moved
    </lookup>
    <lookup id="full_strength" by="type" infantry="4" cavalry="3" artillery="2" commander="6"/>
    <lookup id="gun_range" by="gun" field="8" mountain="6" medium="10" heavy="12"/>
    <lookup id="loss_on" by="quality" average="3" elite="2" poor="4" inferred="yes">
      The highest roll that forces a loss. The chances are sourced, but not which faces give them
    </lookup>
  </unit>

  <formula id="distance_of" of="public own" is="if option.distances is farrington then public else own"/>
  <formula id="small_arms" of="own"
           is="if own.type is cavalry then distance_of(2, option.range_cavalry) else distance_of(3, option.range_infantry)"/>
  <formula id="pace" of="own" by="own.type"
           infantry="distance_of(2, option.move_infantry)" cavalry="distance_of(3, option.move_cavalry)"
           artillery="distance_of(2, option.move_artillery)" commander="distance_of(3, option.move_commander)"/>
  <formula id="allowance" of="own" is="pace(own) + (if own.on_road then distance_of(1, option.move_road) else 0)"/>
  <formula id="too_much" of="lost start" by="option.exhaustion" third="3 * lost at least start"
           thirty_percent="10 * lost at least 3 * start" half="2 * lost at least start"/>

  <side>
    <attribute id="sp" values="0..10000" total="sp" changes="down"/>
    <attribute id="starting_sp" values="0..10000" starting_total="sp" changes="never"/>
    <attribute id="exhausted" loses="inferred" changes="up" is="starting_sp above 0 and too_much(starting_sp - sp, starting_sp)">
      It has lost the share of its strength that the exhaustion setting gives. This tells from the end of the turn
    </attribute>
    <attribute id="lost_this_turn" values="0..10000" lasts="turn" hidden="yes"/>
    <attribute id="last_hurt" type="unit" lasts="turn" hidden="yes">A unit of its own that has taken a loss this turn</attribute>
  </side>

  <turn>
    <attribute id="first" type="side">The side that moves first</attribute>
    <phase id="artillery">On a board, the guns of both sides fire first, and their fire takes effect together</phase>
    <halves first="turn.first" roll="initiative" die="d6">
      <phase id="action">Then the side with the higher d6 moves, fires and fights, and then the other</phase>
    </halves>
  </turn>

  <checks id="in_play" of="who">
    <require id="in_play" when="named(who)" that="who.sp above 0">{who} lost its last strength point {earlier}</require>
  </checks>
  <checks id="opposed">
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)">{unit} and {target} are on the same side</require>
  </checks>

  <table id="hit_effect" of="own">
    <band result="loss" to="own.loss_on"/>
    <band result="retreat or loss" above="own.loss_on" when="not own.blocked"/>
    <band result="loss" above="own.loss_on" when="own.blocked"/>
    <outcome value="loss" harms="own" worth="1" also="casualty, lose, loses">weakened</outcome>
    <outcome value="retreat" harms="own" worth="0.25"
             also="retreats, retreated, retire, retires, fall back, falls back">driven back</outcome>
  </table>

  <consequence id="leave_square" of="own">
    <then when="own.cover is none" reset="own.cover"/>
    <then when="own.cover is not none" forget="own.cover"/>
    <then reset="own.on_road"/>
  </consequence>

  <formula id="points_lost" of="own" is="if option.sudden_death then own.sp else min(own.sp, 1)"/>
  <consequence id="suffer" of="own effect">
    <then when="effect is retreat" do="leave_square(own)"/>
    <then when="effect is loss">
      <add to="own.side.sp" value="-points_lost(own)"/>
      <add to="own.side.lost_this_turn" value="points_lost(own)"/>
      <then set="own.side.last_hurt" to="own"/>
      <add to="own.sp" value="-points_lost(own)"/>
    </then>
  </consequence>

  <order id="fire" verb="fire at" also="shoot">
    <fact id="range" values="1..200" default="open" board="distance"
          also="distance, squares, hexes">In squares</fact>
    <fact id="in_sight" default="yes" board="in_sight">Neither terrain nor a unit is in the way</fact>
    <fact id="direct" default="open" board="in_sight_over_units">No terrain hides the target from the gun</fact>
    <fact id="was_direct" default="open">The same, before this turn's gunfire drove one of the two back</fact>
    <fact id="same_target" board="same_target_last_turn">The gun fired at this target in the last turn</fact>
    <let id="is_gun" is="unit.type is artillery"/>
    <let id="in_cover" is="if is_gun and target.driven then target.shelled_from is cover else target.cover is not none">
      Guns fire together, so at the target as it stood before any of them
    </let>
    <let id="gun_reach" is="unit.gun_range + (if known(unit.shelled_by) and unit.shelled_from is not nowhere then 1 else 0)
                            + (if target.driven then 1 else 0)">
      The gun's range, measured as both stood before any gun fired this turn
    </let>
    <let id="is_seen" is="if unit.driven or target.driven then was_direct else direct and (in_sight or option.direct_over_units)"/>
    <check that="opposed()"/>
    <check that="in_play(unit)" when="not (is_gun and known(unit.shelled_by))"/>
    <check that="in_play(target)" when="not (is_gun and known(target.shelled_by))"/>
    <require id="once" when="named(unit)" that="not unit.did(fire)" inferred="yes">{unit} fired {earlier}, and a unit fires once a turn</require>
    <require id="gun_range" when="is_gun" that="range at most gun_reach">
      {target} is {range} squares away, and a {unit.gun} gun reaches {unit.gun_range}
    </require>
    <require id="range" when="unit.type in (infantry, cavalry)" that="range at most small_arms(unit)">
      {target} is {range} squares away, and {unit.type} can fire {small_arms(unit)}
    </require>
    <require id="sight" when="not is_gun" that="in_sight">{unit} cannot see {target}</require>

    <roll id="shot" dice="d6" about="target" favours="unit">
      <modifier id="cover" add="-1" when="in_cover" favours="target">Any cover</modifier>
      <modifier id="stationary" add="+1" when="not is_gun and not unit.moved" inferred="yes">The unit has not moved, and is not artillery</modifier>
      <modifier id="general" add="+1" when="unit.general" inferred="yes">A commander is with the unit</modifier>
      <modifier id="same_target" add="+1" when="is_gun and same_target" inferred="yes">Artillery, at last turn's target</modifier>
      <modifier id="direct" add="option.direct_fire" when="is_gun and is_seen and (not in_cover or option.direct_into_cover)">
        A gun that can see its target
      </modifier>
      <band result="miss" to="4"/>
      <band result="hit" from="5"/>
      <outcome value="hit" harms="target" also="hits">hit</outcome>
      <outcome value="miss" also="misses, no effect">missed</outcome>
    </roll>
    <roll id="effect" dice="d6" about="target" by="target" favours="target" when="shot is hit" table="hit_effect(target)"/>

    <then when="is_gun">
      <then when="not known(target.shelled_by)" set="target.shelled_from" to="nowhere"/>
      <then when="effect is retreat" set="target.shelled_from" to="if in_cover then cover else open_ground"/>
      <then set="target.shelled_by" to="unit"/>
    </then>
    <then do="suffer(target, effect)"/>

    <board phase="if unit.type is artillery then artillery else action">
      <fact id="ahead" board="faces_target"/>
      <require id="arc" when="unit.type is artillery and not unit.driven and not target.driven" that="ahead">
        {target} is outside the 90 degrees ahead of {unit}
      </require>
      <retreat who="target" when="effect is retreat"/>
    </board>
  </order>

  <table id="close_combat" of="own outflanks is_higher">
    <case when="option.close_combat is strike">
      <modifier id="general" add="+1" when="own.general">A commander is with the unit</modifier>
      <modifier id="flank" add="+1" when="outflanks">It is on the enemy's flank or rear</modifier>
      <modifier id="uphill" add="+1" when="is_higher">It stands higher</modifier>
      <band result="miss" to="4"/>
      <band result="hit" from="5"/>
    </case>
    <case when="option.close_combat is book">
      <modifier id="general" add="unset"/>
      <modifier id="flank" add="unset"/>
      <modifier id="uphill" add="unset"/>
      <modifier id="cover" add="unset"/>
      <band result="hit" to="unset"/>
      <band result="safe" above="unset"/>
    </case>
  </table>

  <formula id="is_hit" of="own enemy"
           is="if option.close_combat is strike then enemy is hit
               else own is not safe and enemy is not miss and (own is hit or enemy is hit)">
    By the book, the report's words decide: a die is safe for its own unit, and a miss at the enemy
  </formula>

  <order id="combat" verb="attack" also="close combat, melee, charge">
    <fact id="flank" board="outflanks" also="rear">The unit is on the target's flank or rear</fact>
    <fact id="flanked" board="outflanked">The target is on the unit's flank or rear</fact>
    <fact id="uphill" values="none unit target" board="higher">Who stands higher</fact>
    <check that="opposed()"/>
    <check that="in_play(unit)"/>
    <check that="in_play(target)"/>
    <require id="one_flank" that="not (flank and flanked)">two units cannot each be on the other's flank</require>

    <roll id="attacker" dice="d6" favours="unit" table="close_combat(unit, flank, uphill is unit)"/>
    <roll id="defender" dice="d6" by="target" favours="target" table="close_combat(target, flanked, uphill is target)"/>
    <result id="attacker_hit" about="unit" is="is_hit(attacker, defender)">
      <outcome value="yes" harms="unit">hit</outcome>
      <outcome value="no">unharmed</outcome>
    </result>
    <result id="defender_hit" about="target" is="is_hit(defender, attacker)">
      <outcome value="yes" harms="target">hit</outcome>
      <outcome value="no">unharmed</outcome>
    </result>
    <roll id="attacker_effect" dice="d6" about="unit" favours="unit" when="attacker_hit" table="hit_effect(unit)"/>
    <roll id="defender_effect" dice="d6" about="target" by="target" favours="target" when="defender_hit"
          table="hit_effect(target)"/>

    <then do="suffer(unit, attacker_effect), suffer(target, defender_effect)"/>
    <then when="defender_effect is retreat or target.sp is 0" set="unit.won" to="yes"/>
    <then when="attacker_effect is retreat or unit.sp is 0" set="target.won" to="yes" inferred="yes"/>

    <board phase="if unit.won then none else action">
      <fact id="apart" values="0..200" board="distance"/>
      <require id="adjacent" that="apart at most 1">{target} is {apart} squares from {unit}, and close combat is between neighbours</require>
      <retreat who="unit" when="attacker_effect is retreat"/>
      <retreat who="target" when="defender_effect is retreat"/>
    </board>
  </order>

  <order id="move" verb="move" also="advance, follow up">
    <fact id="distance" values="0..200" default="open" board="steps"
          also="squares, square, hexes, hex">In squares</fact>
    <fact id="toward_enemy" board="nears_enemy">The move ends nearer the enemy</fact>
    <check that="in_play(unit)"/>
    <require id="allowance" that="distance at most allowance(unit)">
      {unit} moved {distance} squares, and {unit.type} can move {allowance(unit)}
    </require>
    <require id="once" when="named(unit)" that="not unit.did(move) or (unit.won and distance at most 1)">
      {unit} has already moved this turn, and can go on only one square, after winning a close combat
    </require>
    <require id="exhausted" when="toward_enemy and side.exhausted" inferred="yes"
             that="known(side.last_hurt) and not too_much(side.starting_sp - side.sp - side.lost_this_turn, side.starting_sp)">
      {unit.side} is exhausted, so {unit} cannot move toward the enemy
    </require>
    <then when="distance above 0" set="unit.moved" to="yes"/>
    <then when="distance above 0" do="leave_square(unit)"/>

    <board moves="yes" phase="if unit.won then none else action">
      <fact id="enters_enemy" board="enters_enemy"/>
      <fact id="direct" values="0..200" board="steps"/>
      <fact id="way" values="0..200" board="steps_round_contact"/>
      <fact id="faces_enemy" board="faces_contact"/>
      <require id="enemy_held" that="not enters_enemy" inferred="yes">{unit} cannot enter a square that the enemy holds</require>
      <require id="stop" when="not enters_enemy and direct at most allowance(unit)" that="way at most allowance(unit)">
        {unit} has no clear way there in a move of {allowance(unit)}, as a unit stops on coming next to an enemy
      </require>
      <require id="face" when="not enters_enemy" that="faces_enemy">{unit} must face an enemy on coming next to one</require>
    </board>
  </order>

  <ending id="attacker_driven_back" order="combat" when="attacker_effect is retreat" winner="target">{unit} is driven back</ending>
  <ending id="defender_driven_back" order="combat" when="defender_effect is retreat" winner="unit">{target} is driven back</ending>
  <ending id="driven_back_by_fire" order="fire" when="effect is retreat" winner="unit">{target} is driven back</ending>

  <intended kind="certain" order="combat" result="attacker_effect" when="unit.blocked">A unit that cannot retreat takes the loss</intended>
  <intended kind="certain" order="combat" result="defender_effect" when="target.blocked">A unit that cannot retreat takes the loss</intended>
  <intended kind="certain" order="fire" result="effect" when="target.blocked">A unit that cannot retreat takes the loss</intended>
</rules>
