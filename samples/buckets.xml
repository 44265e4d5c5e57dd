<rules format="1" id="buckets" title="Buckets of Dice">
  <about>
    A made-up skirmish game. Roll a die a figure to hit, roll the hits again to wound, and let the
    target try to save. A natural 6 to hit wounds without a roll. Losses call for the nerve die.
  </about>

  <die id="nerve_die" faces="run=1 duck=2 duck=2 stand=3 stand=3 stand=3"/>

  <unit strength="unit.figures">
    <attribute id="figures" values="0..30" default="5"/>
    <attribute id="skill" values="2..6" default="4" changes="never">The score it needs to hit</attribute>
    <attribute id="toughness" values="2..6" default="4" changes="never">The score that wounds it</attribute>
    <attribute id="armour" values="2..7" default="5" changes="never">The score that saves it</attribute>
  </unit>

  <table id="to_hit">
    <modifier id="cover" add="-1" when="cover" favours="target"/>
    <count id="hits" from="unit.skill" always="6" never="1"/>
    <count id="sixes" face="6"/>
  </table>

  <order id="shoot">
    <fact id="aimed">The unit stood still, and rerolls its misses</fact>
    <fact id="cover">The target is in cover</fact>
    <require id="shooters" that="unit.figures above 0">{unit} has no figures left</require>
    <require id="targets" that="target.figures above 0">{target} has no figures left</require>

    <roll id="hit" number="unit.figures" die="d6" favours="unit" table="to_hit()"/>
    <roll id="reroll" number="unit.figures - hit.hits" die="d6" favours="unit" table="to_hit()"
          when="aimed and hit.hits below unit.figures"/>
    <result id="hits" is="hit.hits + (if reroll.made then reroll.hits else 0)"/>
    <let id="sixes" is="hit.sixes + (if reroll.made then reroll.sixes else 0)"/>

    <roll id="wound" number="hits - sixes" die="d6" favours="unit" when="hits above sixes">
      <count id="wounds" from="target.toughness"/>
    </roll>
    <result id="wounds" is="sixes + (if wound.made then wound.wounds else 0)"/>

    <roll id="save" number="wounds" die="d6" by="target" favours="target" when="wounds above 0">
      <count id="failed" below="target.armour"/>
    </roll>
    <result id="losses" is="if save.made then min(save.failed, target.figures) else 0"
            about="target" harms="target" worth="1"/>

    <roll id="nerve" number="1" die="nerve_die" about="target" by="target" favours="target"
          when="losses above 0 and losses below target.figures">
      <band result="run" to="1"/>
      <band result="duck" from="2" to="2"/>
      <band result="stand" from="3"/>
      <outcome value="run" harms="target" worth="2">put to flight</outcome>
      <outcome value="duck" harms="target" worth="0.5">pinned down</outcome>
      <outcome value="stand">steady</outcome>
    </roll>

    <then><add to="target.figures" value="-losses"/></then>
    <then when="nerve is run" set="target.figures" to="0"/>
  </order>
</rules>
