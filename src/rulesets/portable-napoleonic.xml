<rules format="1" id="portable-napoleonic" title="The Portable Napoleonic Wargame, corps level"
       author="Bob Cordery; close-combat amendment by Archduke Piccolo"
       source="https://archdukepiccolo.blogspot.com/2019/07/portable-napoleonic-wargames-combat.html">
  <about>
    A unit is the stands that share a grid area: one fights and the rest support it. Facts beyond
    Archduke Piccolo's post come from Tim Spanton's Waterloo refight (timspanton.blogspot.com, June
    and July 2025) and from Bob Cordery's blog (wargamingmiscellany.blogspot.com).
  </about>

  <option id="combat" values="original gradualist difference">How close-combat modifiers become the total</option>
  <option id="uphill" values="yes no">Whether height counts in close combat</option>
  <option id="artillery_range" values="1..12" default="unset">How many areas a gun can fire</option>
  <option id="artillery_move" values="0..4" default="unset">How many areas a gun can move</option>
  <option id="commander_hit" values="2..12" default="unset">The score on 2d6 that hits a general at risk</option>
  <option id="leave_contact">Whether a unit may move away from an adjacent enemy</option>
  <option id="wide_front" values="yes no" inferred="yes">
    On hexes, whether the front is the side faced and the two beside it, or that side alone
  </option>

  <board corners="no" wide_front="option.wide_front" leaders="type is commander">
    <terrain id="wood" also="woods, forest, forests, trees, orchard, copse, woodland"
             set="cover" to="cover" inferred="yes"/>
    <terrain id="town" also="towns, village, villages, hamlet, settlement, farm, farmhouse, house, houses,
                   church, building, buildings, built-up area"
             set="cover" to="cover" inferred="yes"/>
    <terrain id="fortification" also="fortifications, fortified, fort, strongpoint, redoubt, earthworks,
                   fieldworks, breastworks, entrenchment, entrenchments, trench, trenches"
             set="cover" to="fortified"/>
    <terrain id="fence" also="fences, rail fence, hedge, hedges, wall, walls, stone wall"
             set="cover" to="none, cover" inferred="yes"/>
    <terrain id="hill" also="hills, ridge, high ground, heights, knoll" height="1"/>
    <terrain id="river" also="rivers, stream, streams, brook, creek, water, lake, pond"/>
    <terrain id="road" also="roads, track, lane, railway, railroad"/>
    <terrain id="bridge"/>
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
    <attribute id="type" values="infantry cavalry artillery commander" changes="never"
               also="arm, infantry/foot/line infantry/light infantry/grenadiers/rifles,
                     cavalry/horse/light cavalry/heavy cavalry/hussars/lancers/dragoons/cuirassiers,
                     artillery/gun/guns/battery/cannon/foot artillery/horse artillery,
                     commander/general/leader/officer"/>
    <attribute id="quality" values="average elite poor" changes="never"
               also="grade, average/regular/trained, elite/veteran, poor/green/raw/militia"/>
    <attribute id="formation" values="column line" changes="at_will">In line one stand is beside the fighting stand</attribute>
    <attribute id="stands" values="1..6" default="if formation is line then 2 else 1" also="stand, bases, base"/>
    <attribute id="general" changes="when_told" board="with_leader"
               also="led, with general, with commander">A friendly commander is in its area</attribute>
    <attribute id="cover" values="none cover fortified" changes="at_will" board="terrain"
               also="terrain, none/no/open, cover/yes"/>
    <attribute id="sp" values="0..60" default="if type is commander then 3 else 2 * stands"
               also="sps, strength, strength points">
      Strength points. An army commander has 6
    </attribute>
    <attribute id="blocked" lasts="order" board="cannot_retreat">It has nowhere to retreat to</attribute>
    <lookup id="behind" is="if formation is line then max(stands - 2, 0) else stands - 1" inferred="yes">
      The stands behind the fighting stand
    </lookup>
    <require id="line" that="formation is column or stands at least 2">{unit} needs two stands to form a line</require>
  </unit>

  <side>
    <attribute id="sp" values="0..100000" total="sp" changes="down"/>
    <attribute id="starting_sp" values="0..100000" starting_total="sp" changes="never"/>
    <attribute id="exhausted" loses="inferred" changes="up" is="starting_sp above 0 and 3 * (starting_sp - sp) at least starting_sp">
      It has lost a third of its strength, rounded up
    </attribute>
  </side>

  <turn>
    <attribute id="first" type="side">The side that moves first</attribute>
    <phase id="artillery">On a board, the guns of both sides fire first</phase>
    <halves first="turn.first" roll="initiative" die="d6">
      <phase id="action">Then the side with the higher d6 moves and fights, and then the other</phase>
    </halves>
  </turn>

  <checks id="in_play" of="who">
    <require id="in_play" when="named(who)" that="who.sp above 0">{who} lost its last strength point {earlier}</require>
  </checks>
  <checks id="opposed">
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)">{unit} and {target} are on the same side</require>
  </checks>

  <table id="close_combat" of="own enemy outflanks outflanked below_enemy">
    <modifier id="support" add="own.behind">For each own stand behind</modifier>
    <modifier id="flank_support" add="+2" when="own.formation is line">An own stand is beside</modifier>
    <modifier id="general" add="+1" when="own.general">A general is with the unit</modifier>
    <modifier id="cavalry" add="+1"
              when="own is unit and own.type is cavalry and enemy.type in (infantry, artillery)">
      Cavalry attacks infantry or artillery
    </modifier>
    <modifier id="flank" add="+1" when="outflanks">On the enemy's flank or rear</modifier>
    <modifier id="flanked" add="-1" when="outflanked">The enemy is on its flank or rear</modifier>
    <modifier id="enemy_cover" add="-1" when="enemy.cover is cover or (option.uphill and below_enemy)">
      The enemy is in cover or uphill
    </modifier>
    <modifier id="enemy_fortified" add="-2" when="enemy.cover is fortified"/>
    <modifier id="enemy_support" add="-enemy.behind">For each enemy stand behind</modifier>
    <modifier id="enemy_flank_support" add="-2" when="enemy.formation is line">An enemy stand is beside</modifier>
    <band result="hit" below="3"/>
    <band result="safe" from="3"/>
    <outcome value="hit" harms="own">hit</outcome>
    <outcome value="safe" also="not hit, no hit, unhurt">unharmed</outcome>
  </table>

  <formula id="combat_bonus" of="own enemy">
    <add when="option.combat is original" value="own.pluses - own.minuses"/>
    <add when="option.combat is not original and own.pluses above enemy.pluses" value="+1"/>
    <add when="option.combat is gradualist and own.minuses above enemy.minuses" value="-1"/>
    <add when="option.combat is difference and own.minuses above enemy.minuses" value="enemy.minuses - own.minuses"/>
  </formula>

  <formula id="loss_on" of="own" by="own.quality" average="3" elite="2" poor="4" inferred="yes">
    The highest roll that forces a loss. Only the figure for average troops is sourced
  </formula>

  <table id="hit_effect" of="own">
    <band result="loss" to="loss_on(own)"/>
    <band result="retreat or loss" above="loss_on(own)" when="not own.blocked"/>
    <band result="loss" above="loss_on(own)" when="own.blocked"/>
    <outcome value="loss" harms="own" worth="1" also="casualty, lose, loses">weakened by 1 SP</outcome>
    <outcome value="retreat" harms="own" worth="0.25"
             also="retreats, retreated, retire, retires, fall back, falls back">driven back</outcome>
  </table>

  <table id="general_at_risk" of="own">
    <band result="hit" from="option.commander_hit" inferred="yes"/>
    <band result="safe" below="option.commander_hit" inferred="yes"/>
    <outcome value="hit" harms="own">deprived of its general</outcome>
    <outcome value="safe">left with its general</outcome>
  </table>

  <consequence id="leave_area" of="own">
    <then when="own.cover is none" reset="own.cover"/>
    <then when="own.cover is not none" forget="own.cover"/>
  </consequence>

  <consequence id="weaken" of="own">
    <add to="own.sp" value="-1"/>
    <add to="own.side.sp" value="-1"/>
    <then when="own.stands above 1 and own.sp at most 2 * (own.stands - 1)" inferred="yes">
      <add to="own.stands" value="-1"/>
      <then when="own.stands is 1" set="own.formation" to="column"/>
    </then>
  </consequence>

  <order id="combat" verb="attack" also="melee, close combat, charge, assault">
    <fact id="flank" board="outflanks" also="rear">The unit is on the target's flank or rear</fact>
    <fact id="flanked" board="outflanked">The target is on the unit's flank or rear</fact>
    <fact id="uphill" values="none unit target" board="higher">Who stands higher</fact>
    <check that="opposed()"/>
    <check that="in_play(unit)"/>
    <check that="in_play(target)"/>
    <require id="one_flank" that="not (flank and flanked)">two units cannot each be on the other's flank</require>
    <require id="troops" that="unit.type is not commander" inferred="yes">{unit} is a lone commander, and cannot attack</require>

    <roll id="attacker" dice="d6" about="unit" favours="unit" bonus="combat_bonus(attacker, defender)"
          table="close_combat(unit, target, flank, flanked, uphill is target)"/>
    <roll id="defender" dice="d6" about="target" by="target" favours="target" bonus="combat_bonus(defender, attacker)"
          table="close_combat(target, unit, flanked, flank, uphill is unit)"/>
    <roll id="attacker_effect" dice="d6" about="unit" favours="unit" when="attacker is hit" table="hit_effect(unit)"/>
    <roll id="defender_effect" dice="d6" about="target" by="target" favours="target" when="defender is hit"
          table="hit_effect(target)"/>
    <roll id="attacker_general" dice="2d6" about="unit" favours="target" when="attacker_effect is loss and unit.general"
          table="general_at_risk(unit)"/>
    <roll id="defender_general" dice="2d6" about="target" by="target" favours="unit"
          when="defender_effect is loss and target.general" table="general_at_risk(target)"/>

    <then when="attacker_effect is retreat" do="leave_area(unit)"/>
    <then when="attacker_effect is loss" do="weaken(unit)"/>
    <then when="attacker_general is hit" forget="unit.general" inferred="yes"/>
    <then when="defender_effect is retreat" do="leave_area(target)"/>
    <then when="defender_effect is loss" do="weaken(target)"/>
    <then when="defender_general is hit" forget="target.general" inferred="yes"/>

    <board phase="action">
      <fact id="apart" values="0..200" board="distance"/>
      <require id="adjacent" that="apart at most 1">{target} is {apart} areas from {unit}, and close combat is between neighbours</require>
      <leader_falls who="unit" when="attacker_general is hit"/>
      <leader_falls who="target" when="defender_general is hit"/>
      <retreat who="unit" when="attacker_effect is retreat"/>
      <retreat who="target" when="defender_effect is retreat"/>
    </board>
  </order>

  <order id="fire" verb="fire at" also="shoot, bombard">
    <fact id="range" values="1..12" default="open" board="distance"
          also="distance, areas, hexes, squares">In areas</fact>
    <fact id="same_target" board="same_target_last_turn">The gun fired at this target in its last turn</fact>
    <check that="opposed()"/>
    <check that="in_play(unit)"/>
    <check that="in_play(target)"/>
    <require id="guns" that="unit.type is artillery">only artillery can fire, and {unit} is {unit.type}</require>
    <require id="once" when="named(unit)" that="not unit.did(fire)" inferred="yes">{unit} fired {earlier}, and a gun fires once a turn</require>
    <require id="range" that="range at most option.artillery_range">
      {target} is {range} areas away, and artillery reaches {option.artillery_range}
    </require>

    <roll id="shot" dice="d6" about="target" favours="unit">
      <modifier id="general" add="+1" when="unit.general">A general is with the gun</modifier>
      <modifier id="same_target" add="+1" when="same_target"/>
      <modifier id="cover" add="-1" when="target.cover is not none"/>
      <band result="miss" to="4"/>
      <band result="hit" from="5"/>
      <outcome value="hit" harms="target" also="hits">hit</outcome>
      <outcome value="miss" also="misses, no effect, safe">missed</outcome>
    </roll>
    <roll id="effect" dice="d6" about="target" by="target" favours="target" when="shot is hit" table="hit_effect(target)"/>
    <roll id="general" dice="2d6" about="target" by="target" favours="unit" when="effect is loss and target.general"
          table="general_at_risk(target)" inferred="yes"/>

    <then when="effect is retreat" do="leave_area(target)"/>
    <then when="effect is loss" do="weaken(target)"/>
    <then when="general is hit" forget="target.general" inferred="yes"/>

    <board phase="artillery">
      <leader_falls who="target" when="general is hit"/>
      <retreat who="target" when="effect is retreat"/>
    </board>
  </order>

  <order id="command" verb="send orders to">
    <fact id="distance" values="1..30" default="open" board="distance"
          also="areas, area, hexes, hex, squares, square">In areas, from the sender to the receiver</fact>
    <require id="in_play" when="named(unit)" that="unit.sp above 0">{unit} lost its last strength point {earlier}</require>
    <require id="in_play" when="named(target)" that="target.sp above 0">{target} lost its last strength point {earlier}</require>
    <require id="friends" when="named(unit) and named(target)" that="friends(unit, target)">{unit} cannot give orders to the enemy</require>
    <roll id="order" dice="d6" favours="unit">
      <modifier id="distance" add="-round_up(distance / 3)" inferred="yes">
        Sourced at one area and at six
      </modifier>
      <band result="lost" to="1"/>
      <band result="obeyed" from="2"/>
      <outcome value="lost" harms="unit" worth="0.25"/>
    </roll>
  </order>

  <formula id="allowance" of="own" by="own.type" infantry="1" cavalry="2" artillery="option.artillery_move" commander="3"
           inferred="yes">Areas in one move. Only the commander's is sourced</formula>

  <order id="move" verb="move" also="advance, march">
    <fact id="distance" values="0..200" default="open" board="steps"
          also="areas, area, hexes, hex, squares, square">In areas</fact>
    <fact id="toward_enemy" board="nears_enemy">The move ends nearer the enemy</fact>
    <fact id="leaves_contact" board="leaves_contact">The unit moves away from an adjacent enemy</fact>
    <check that="in_play(unit)"/>
    <require id="allowance" that="distance at most allowance(unit)">
      {unit} moved {distance} areas, and {unit.type} can move {allowance(unit)}
    </require>
    <require id="once" when="named(unit)" that="not unit.did(move)">{unit} moved {earlier}, and a unit moves once a turn</require>
    <require id="exhausted" when="toward_enemy" that="not unit.side.exhausted">
      {unit.side} is exhausted, so {unit} cannot move toward the enemy
    </require>
    <require id="contact" when="leaves_contact" that="option.leave_contact">{unit} cannot move away from an adjacent enemy</require>
    <then do="leave_area(unit)"/>

    <board moves="yes" phase="action">
      <fact id="enters_enemy" board="enters_enemy"/>
      <fact id="direct" values="0..200" board="steps"/>
      <fact id="way" values="0..200" board="steps_round_contact"/>
      <fact id="faces_enemy" board="faces_contact"/>
      <require id="enemy_held" that="not enters_enemy" inferred="yes">{unit} cannot enter an area that the enemy holds</require>
      <require id="stop" when="not enters_enemy and direct at most allowance(unit)" that="way at most allowance(unit)">
        {unit} has no clear way there in a move of {allowance(unit)}, as a unit stops on coming next to an enemy
      </require>
      <require id="face" when="not enters_enemy" that="faces_enemy">{unit} must face an enemy on coming next to one</require>
    </board>
  </order>

  <ending id="attacker_driven_back" order="combat" when="attacker_effect is retreat" winner="target">{unit} is driven back</ending>
  <ending id="defender_driven_back" order="combat" when="defender_effect is retreat" winner="unit">{target} is driven back</ending>
  <ending id="driven_back_by_fire" order="fire" when="effect is retreat" winner="unit">{target} is driven back</ending>

  <promise id="risk" order="combat" when="option.combat is not original" chance="attacker is hit, defender is hit"
           from="1/6" to="1/2">Under the amendment, the risk of a hit is never below 1/6 nor above 1/2</promise>
  <intended kind="certain" order="combat" result="attacker_effect" when="unit.blocked">A unit that cannot retreat takes the loss</intended>
  <intended kind="certain" order="combat" result="defender_effect" when="target.blocked">A unit that cannot retreat takes the loss</intended>
  <intended kind="certain" order="fire" result="effect" when="target.blocked">A unit that cannot retreat takes the loss</intended>
  <intended kind="certain" order="command" result="order" when="distance above 6">
    The penalty beyond six areas is inferred, so this is no fault of the published rules
  </intended>
</rules>
