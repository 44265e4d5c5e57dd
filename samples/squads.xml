<rules format="1" id="squads" title="Squads">
  <about>A made-up skirmish game: roll to hit, to wound and to save. No published game has these numbers.</about>
  <unit strength="unit.models">
    <attribute id="models" values="0..10" default="5"/>
    <attribute id="skill" values="2..6" default="4"/>
    <attribute id="power" values="3..6" default="4"/>
    <attribute id="toughness" values="3..6" default="4"/>
    <attribute id="armour" values="3..7" default="5"/>
    <attribute id="wounds" values="1..3" default="1"/>
    <attribute id="taken" values="0..2" default="0"/>
    <attribute id="veteran"/>
    <require that="taken below wounds">a model that has taken all its wounds is dead</require>
  </unit>
  <order id="shoot" verb="shoot at">
    <fact id="aimed"/>
    <fact id="cover"/>
    <fact id="long_range"/>
    <roll id="hit" number="2 * unit.models" die="d6">
      <modifier id="cover" add="-1" when="cover"/>
      <modifier id="long_range" add="-1" when="long_range"/>
      <cap from="-1" to="+1"/>
      <reroll unless="hits" when="aimed"/>
      <reroll face="1" when="unit.veteran"/>
      <count id="hits" from="unit.skill" always="6" never="1"/>
      <count id="sixes" face="6"/>
    </roll>
    <let id="to_wound" is="if unit.power above target.toughness then 3
                           else if unit.power is target.toughness then 4 else 5"/>
    <roll id="wound" number="hit.hits + hit.sixes" die="d6"><count id="wounds" from="to_wound"/></roll>
    <roll id="save" number="wound.wounds" die="d6" by="target"><count id="failed" below="target.armour"/></roll>
    <roll id="damage" number="save.failed" die="d3">
      <running id="taken" start="target.taken" is="if taken + die at least target.wounds then 0 else taken + die"/>
      <running id="dead" add="1" when="taken + die at least target.wounds"/>
    </roll>
    <result id="slain" is="min(damage.dead, target.models)" harms="target" worth="1"/>
    <then><add to="target.models" value="-slain"/></then>
    <then set="target.taken" to="damage.taken"/>
  </order>
</rules>
