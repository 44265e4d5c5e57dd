<rules format="1" id="portable-acw" title="Portable Wargame shooting for the American Civil War"
       author="A variant of Bob Cordery's Portable Wargame, by the writer of the post"
       source="The blog post “Portable Shooting” (address not found)">
  <about>
    Cover does not make a unit harder to hit. It softens what a hit does, in three grades, and the
    lightest hit leaves a unit shaken, so that the next is worse. The post gives no ranges or moves.
  </about>

  <option id="test" values="cover strength quality">
    The test after a hit: the post's new one, its earlier one, or the basic game's
  </option>
  <option id="reading" values="settled as_written">
    As written, a total equal to strength has no result, and one of 0 or less has two
  </option>
  <option id="long_range" values="none shot effect">Which roll long range changes</option>
  <option id="blocked_retreat" values="stays destroyed" inferred="yes">
    What becomes of a unit that must retreat and cannot
  </option>
  <option id="range_infantry" values="1..12" default="unset">How many squares infantry can fire</option>
  <option id="range_cavalry" values="1..12" default="unset">How many squares cavalry can fire</option>
  <option id="range_artillery" values="1..12" default="unset">How many squares artillery can fire</option>
  <option id="move_infantry" values="1..12" default="unset">How many squares infantry can move</option>
  <option id="move_cavalry" values="1..12" default="unset">How many squares cavalry can move</option>
  <option id="move_artillery" values="1..12" default="unset">How many squares artillery can move</option>
  <option id="corners" inferred="yes">On a board, whether squares that meet at a corner are one apart</option>
  <option id="wide_front" values="yes no" inferred="yes">
    On hexes, whether the front is the side faced and the two beside it, or that side alone
  </option>

  <board corners="option.corners" wide_front="option.wide_front">
    <terrain id="wood" also="woods, forest, forests, trees, orchard, copse, woodland" set="cover" to="normal"/>
    <terrain id="town" also="towns, village, villages, hamlet, settlement, farm, farmhouse, house, houses,
                   church, building, buildings, built-up area"
             set="cover" to="normal"/>
    <terrain id="fortification" also="fortifications, fortified, fort, strongpoint, redoubt, earthworks,
                   fieldworks, breastworks, entrenchment, entrenchments, trench, trenches"
             set="cover" to="heavy"/>
    <terrain id="fence" also="fences, rail fence, hedge, hedges, wall, walls, stone wall"
             set="cover" to="light"/>
    <terrain id="hill" also="hills, ridge, high ground, heights, knoll"
             height="1" set="cover" to="light" from_below="yes"/>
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
  </board>

  <unit strength="if unit.destroyed then 0 else unit.strength">
    <attribute id="type" values="infantry cavalry artillery" changes="never"
               also="arm, infantry/foot, cavalry/horse, artillery/gun/guns/battery/cannon"/>
    <attribute id="quality" values="trained green veteran" changes="never"
               also="grade, trained/regular/average, green/raw/poor, veteran/veterans/elite"/>
    <attribute id="cover" values="none light normal heavy" board="terrain" also="terrain, none/no/open, light/uphill">
      Light is fences or higher ground, normal is woods or a settlement, heavy is fortifications
    </attribute>
    <attribute id="shaken">Until it is activated or retreats</attribute>
    <attribute id="moved" lasts="turn" also="no/stationary">It has moved this turn</attribute>
    <attribute id="destroyed" changes="up"/>
    <attribute id="blocked" lasts="order" board="cannot_retreat">It has nowhere to retreat to</attribute>
    <lookup id="strength" by="type" infantry="4" cavalry="3" artillery="2"/>
    <lookup id="shelter" by="cover" none="0" light="1" normal="2" heavy="3"/>
    <lookup id="nerve" by="quality" trained="0" green="-1" veteran="+1"/>
    <lookup id="reach" by="type"
            infantry="option.range_infantry" cavalry="option.range_cavalry" artillery="option.range_artillery"/>
    <lookup id="allowance" by="type"
            infantry="option.move_infantry" cavalry="option.move_cavalry" artillery="option.move_artillery"/>
  </unit>

  <checks id="in_play" of="who">
    <require id="in_play" that="not who.destroyed">{who} was destroyed {earlier}, and is out of play</require>
  </checks>

  <order id="fire" verb="fire at" also="shoot">
    <fact id="range" values="1..12" default="open" board="distance"
          also="distance, squares, square">In squares</fact>
    <fact id="flank" board="on_flank" also="rear">The shot is into the target's flank or rear</fact>
    <fact id="same_target" board="same_target_and_cell">The target is the same unit, in the same square, as for the previous shot</fact>
    <fact id="long_range">The players count it as long range</fact>
    <check that="in_play(unit)"/>
    <check that="in_play(target)"/>
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)" inferred="yes">
      {unit} and {target} are on the same side
    </require>
    <require id="range" that="range at most unit.reach">
      {target} is {range} squares away, and {unit.type} can fire {unit.reach}
    </require>

    <roll id="shot" dice="d6" about="target" favours="unit">
      <modifier id="flank" add="+1" when="flank and range is 1">Into the flank or rear, at range 1</modifier>
      <modifier id="stationary" add="+1" when="unit.type in (infantry, cavalry) and not unit.moved">
        Infantry or cavalry that has not moved
      </modifier>
      <modifier id="same_target" add="+1" when="unit.type is artillery and same_target">
        Artillery, at the same unit in the same square
      </modifier>
      <modifier id="cover" add="-1" favours="target"
                when="option.test is not cover and target.cover in (normal, heavy)">
        Normal or heavy cover, under the two older tests
      </modifier>
      <modifier id="long_range" add="-1" favours="target"
                when="option.long_range is shot and long_range and unit.type in (infantry, artillery)"/>
      <band result="miss" to="4"/>
      <band result="hit" from="5"/>
      <outcome value="hit" harms="target" also="hits">hit</outcome>
      <outcome value="miss" also="misses, no effect">missed</outcome>
    </roll>

    <roll id="effect" dice="d6" about="target" by="target" favours="unit" when="shot is hit">
      <case when="option.test is cover">
        <modifier id="shaken" add="+2" when="target.shaken"/>
        <modifier id="green" add="+1" when="target.quality is green"/>
        <modifier id="veteran" add="-1" when="target.quality is veteran" favours="target"/>
        <modifier id="cover" add="-target.shelter" favours="target">1 for light cover, 2 for normal, 3 for heavy</modifier>
        <band result="shaken" to="0"/>
        <band result="retreat" from="1" to="target.strength" when="option.reading is settled" inferred="yes"/>
        <band result="retreat" below="target.strength" when="option.reading is as_written"/>
        <band result="destroyed" above="target.strength"/>
      </case>
      <case when="option.test is strength">
        <band result="retreat" to="target.strength + target.nerve"/>
        <band result="destroyed" above="target.strength + target.nerve"/>
      </case>
      <case when="option.test is quality" inferred="yes">
        The post gives the chances, but not which faces destroy
        <band result="destroyed" to="3 - target.nerve"/>
        <band result="retreat" above="3 - target.nerve"/>
      </case>
      <modifier id="long_range" add="+1" favours="target"
                when="option.long_range is effect and long_range and unit.type in (infantry, artillery)">
        The post means this to spare the target
      </modifier>
      <outcome value="shaken" harms="target" worth="0.5">shaken</outcome>
      <outcome value="retreat" harms="target" worth="1"
               also="retreats, retreated, retire, retires, fall back, falls back">driven back</outcome>
      <outcome value="destroyed" harms="target" worth="3" also="killed, eliminated">destroyed</outcome>
    </roll>

    <then set="unit.shaken" to="no"/>
    <then when="effect is shaken" set="target.shaken" to="yes"/>
    <then when="effect is retreat and not target.blocked">
      <then set="target.shaken" to="no"/>
      <then forget="target.cover"/>
    </then>
    <then when="effect is retreat and target.blocked and option.blocked_retreat is destroyed"
          set="target.destroyed" to="yes" inferred="yes"/>
    <then when="effect is destroyed" set="target.destroyed" to="yes"/>

    <board>
      <retreat who="target" when="effect is retreat and not target.blocked"/>
    </board>
  </order>

  <order id="activate" verb="roll for activation">
    The unit is activated, and neither moves nor fires
    <check that="in_play(unit)"/>
    <then set="unit.shaken" to="no"/>
  </order>

  <order id="move" verb="move" also="advance, march">
    <fact id="distance" values="0..200" default="open" board="steps" also="squares, square">In squares</fact>
    <check that="in_play(unit)"/>
    <require id="allowance" that="distance at most unit.allowance">
      {unit} moved {distance} squares, and {unit.type} can move {unit.allowance}
    </require>
    <then set="unit.shaken" to="no"/>
    <then set="unit.moved" to="yes"/>
    <then forget="unit.cover"/>

    <board moves="yes" inferred="yes">
      <fact id="enters_enemy" board="enters_enemy"/>
      <fact id="direct" values="0..200" board="steps"/>
      <fact id="way" values="0..200" board="steps_round_enemy"/>
      <require id="enemy_held" that="not enters_enemy">{unit} cannot enter a square that the enemy holds</require>
      <require id="way" when="not enters_enemy and direct at most unit.allowance" that="way at most unit.allowance">
        {unit} has no clear way there in a move of {unit.allowance}
      </require>
    </board>
  </order>

  <ending id="driven_back_by_fire" order="fire" when="effect is retreat and not target.blocked" winner="unit">{target} is driven back</ending>
</rules>
