<rules format="1" id="chile-draft" title="It's Getting a Bit Chile, the first draft of 2016"
       author="The blog Wargaming for Grown-ups"
       source="https://wargaming4grownups.blogspot.com">
  <about>
    From the post of first draft musings, not from the published book. Squares are 250 yards across,
    and an infantry unit has four bases. Each firing base throws a die, and every whole multiple of
    the target's score in their sum is a disorder marker. The post gives only one of the scores.
  </about>

  <option id="score_firing_line" values="1..7" default="unset">The score to hit a firing line</option>
  <option id="score_double_line" values="1..7" default="unset">The score to hit a double line</option>
  <option id="score_attack_column" values="1..7" default="unset">The score to hit an attack column</option>
  <option id="score_march_column" values="1..7" default="unset">The score to hit a march column</option>
  <option id="score_square" values="1..7" default="unset">The score to hit a square</option>
  <option id="dice_march_column" values="1..4" default="unset">How many dice a march column throws</option>
  <option id="dice_square" values="1..4" default="unset">How many dice a square throws</option>
  <option id="shift" values="0..8" default="1" inferred="yes">
    How much one step changes the score. The author's row of scores is not public
  </option>
  <option id="retire_at" values="1..40" default="unset">The markers at which a unit retires</option>
  <option id="break_at" values="1..40" default="unset">The markers at which a unit breaks</option>
  <option id="corners" default="unset">On a board, whether squares that meet at a corner are one apart</option>

  <board corners="option.corners" inferred="yes">
    The post leaves the effects of terrain for later
    <terrain id="wood" also="woods, forest, forests, trees, orchard, copse, woodland" set="cover" to="yes"/>
    <terrain id="town" also="towns, village, villages, hamlet, settlement, farm, farmhouse, house, houses,
                   church, building, buildings, built-up area"
             set="cover" to="yes"/>
    <terrain id="fortification" also="fortifications, fortified, fort, strongpoint, redoubt, earthworks,
                   fieldworks, breastworks, entrenchment, entrenchments, trench, trenches"
             set="cover" to="yes"/>
    <terrain id="fence" also="fences, rail fence, hedge, hedges, wall, walls, stone wall" set="cover" to="?"/>
    <terrain id="hill" also="hills, ridge, high ground, heights, knoll" height="1" set="cover" to="?"/>
    <terrain id="river" also="rivers, stream, streams, brook, creek, water, lake, pond"/>
    <terrain id="road" also="roads, track, lane, railway, railroad"/>
    <terrain id="bridge"/>
    <terrain id="ford"/>
    <terrain id="marsh" also="marshes, swamp, rough, rough ground"/>
    <terrain id="field" also="fields, crops, cornfield, wheatfield"/>
    <terrain id="clear" also="open, open ground, plain, grass"/>
    <symbol id="infantry" shape="cross"/>
  </board>

  <unit strength="if unit.broken then 0 else 4">
    <attribute id="formation" values="firing_line double_line open_order attack_column march_column square"
               also="double_line/double strength line, open_order/guerilla inglesa/skirmish order"/>
    <attribute id="disorder" values="0..40"
               also="markers, marker, disorder markers">Its disorder markers</attribute>
    <attribute id="elite" changes="never"/>
    <attribute id="retired" is="disorder at least option.retire_at">It has enough markers to retire</attribute>
    <attribute id="broken" is="disorder at least option.break_at">It has enough markers to break</attribute>
    <lookup id="dice" by="formation" firing_line="3" double_line="4" open_order="2" attack_column="2"
            march_column="option.dice_march_column" square="option.dice_square">One for each firing base</lookup>
    <lookup id="supports" by="formation" firing_line="1" double_line="0" open_order="2" attack_column="0"
            march_column="0" square="0" inferred="yes">
      Each absorbs a marker. Only the figures for a firing line and a square are inferred
    </lookup>
    <lookup id="score" by="formation" firing_line="option.score_firing_line" double_line="option.score_double_line"
            open_order="8" attack_column="option.score_attack_column" march_column="option.score_march_column"
            square="option.score_square">The score to hit it. The post offers the 8 only as an example</lookup>
  </unit>

  <formula id="steps">
    Steps harder to hit
    <add value="+1" when="cover"/>
    <add value="+1" when="long_range"/>
    <add value="-1" when="enfilade"/>
    <add value="-1" when="unit.elite"/>
  </formula>

  <order id="fire" verb="fire at" also="shoot, volley">
    <fact id="cover" board="terrain">The target is in cover</fact>
    <fact id="long_range"/>
    <fact id="enfilade" board="perhaps_on_flank" also="enfiladed, flank">The target is enfiladed</fact>
    <fact id="score" values="1..40" is="max(1, target.score + option.shift * steps())" also="to hit">
      The final score to hit. If a report states it, that stands
    </fact>
    <let id="unabsorbed" is="max(0, unit.disorder - unit.supports)">The firer's markers beyond its supports</let>
    <require id="in_play" when="named(unit)" that="not unit.broken" inferred="yes">{unit} broke {earlier}, and is out of play</require>
    <require id="in_play" when="named(target)" that="not target.broken" inferred="yes">{target} broke {earlier}, and is out of play</require>
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)" inferred="yes">
      {unit} and {target} are on the same side
    </require>
    <require id="disorder" that="unabsorbed below 3">
      {unit} has {unabsorbed} disorder markers beyond its supports, and with 3 it cannot fire
    </require>

    <roll id="volley" number="unit.dice" die="if unabsorbed is 0 then d8 else if unabsorbed is 1 then d6 else d4"
          against="score" about="target" favours="unit"/>
    <result id="disorder" is="max(0, volley.total) / score" about="target" harms="target" worth="1"
            also="markers, marker, disorder markers">
      Markers given to the target
    </result>

    <then><add to="target.disorder" value="result.disorder"/></then>

    <board>
      <displace who="target" when="disorder above 0 and target.retired">The post does not say how far a unit retires</displace>
    </board>
  </order>

  <order id="form" verb="change formation" also="formation, deploy">
    A change of formation
    <fact id="formation" values="firing_line double_line open_order attack_column march_column square"
          default="open"
          also="double_line/double strength line, open_order/guerilla inglesa/skirmish order">The new formation</fact>
    <require id="in_play" when="named(unit)" that="not unit.broken" inferred="yes">{unit} broke {earlier}, and is out of play</require>
    <then set="unit.formation" to="formation"/>
  </order>

  <order id="move" verb="move" also="advance, march">
    The post gives no movement rules, so a move is only recorded
    <fact id="distance" values="0..200" default="open" board="steps" also="squares, square">In squares</fact>
    <require id="in_play" when="named(unit)" that="not unit.broken" inferred="yes">{unit} broke {earlier}, and is out of play</require>
    <result id="outcome" from="report" values="moved halted retired" about="unit"/>
    <result id="disorder" from="report" values="0..40" about="unit" harms="unit" worth="1"
            also="markers, marker, disorder markers">Markers taken on the way</result>
    <then when="known(result.disorder)"><add to="unit.disorder" value="result.disorder"/></then>

    <board moves="yes" inferred="yes">
      <fact id="enters_enemy" board="enters_enemy"/>
      <require id="enemy_held" that="not enters_enemy">{unit} cannot enter a square that the enemy holds</require>
    </board>
  </order>

  <order id="melee" verb="attack" also="combat, charge, close combat">
    The melee rules are not public, so a melee is only recorded
    <require id="in_play" when="named(unit)" that="not unit.broken" inferred="yes">{unit} broke {earlier}, and is out of play</require>
    <require id="in_play" when="named(target)" that="not target.broken" inferred="yes">{target} broke {earlier}, and is out of play</require>
    <roll id="attacker" number="unknown" die="unknown" favours="unit" complete="no"/>
    <roll id="defender" number="unknown" die="unknown" by="target" favours="target" complete="no"/>
    <result id="winner" from="report" values="attacker defender draw" about="unit" also="wins, won">
      <outcome value="attacker" harms="target" worth="1">victorious</outcome>
      <outcome value="defender" harms="unit" worth="1">beaten</outcome>
      <outcome value="draw">held to a draw</outcome>
    </result>
    <result id="disorder" from="report" values="0..40" about="target" harms="target" worth="1"
            also="markers, marker, disorder markers">
      Markers given to the target
    </result>
    <result id="own_disorder" from="report" values="0..40" about="unit" harms="unit" worth="1">
      Markers taken by the attacker
    </result>
    <then><add to="target.disorder" value="result.disorder"/></then>
    <then><add to="unit.disorder" value="own_disorder"/></then>

    <board inferred="yes">
      <fact id="apart" values="0..200" board="distance"/>
      <require id="adjacent" that="apart at most 1">{target} is {apart} squares from {unit}, too far for a melee</require>
      <displace who="unit" when="unknown">Either side may advance or give way</displace>
      <displace who="target" when="unknown"/>
    </board>
  </order>
</rules>
