<rules format="1" id="handfuls" title="A made-up future game, too large to audit in full">
  <about>Hit, wound and save, with rerolls. Each wound that is left does its damage to one figure.</about>
  <unit>
    <attribute id="figures" values="1..20" default="5"/>
    <attribute id="toughness" values="1..12" default="4"/>
    <attribute id="wounds" values="1..12" default="1"/>
    <attribute id="armour" values="2..7" default="4"/>
  </unit>
  <order id="shoot">
    <fact id="shots" values="1..60" default="6"/>
    <fact id="skill" values="2..6" default="4"/>
    <fact id="power" values="1..16" default="4"/>
    <fact id="piercing" values="0..4"/>
    <fact id="damage" values="2..6" default="3">The sides of its die</fact>
    <fact id="bursts" values="0..2">More hits for each 6</fact>
    <fact id="linked">It rerolls failed wounds</fact>
    <fact id="smoke"/>
    <roll id="hit" number="shots" die="d6" favours="unit">
      <modifier id="smoke" add="-1" when="smoke" favours="target"/>
      <count id="hits" from="skill" always="6" never="1"/>
      <count id="sixes" face="6"/>
    </roll>
    <roll id="wound" number="hit.hits + bursts * hit.sixes" die="d6" favours="unit">
      <reroll unless="wounds" when="linked"/>
      <count id="wounds" from="max(2, min(6, 4 + target.toughness - power))"/>
    </roll>
    <roll id="save" number="wound.wounds" die="d6" by="target" favours="target">
      <count id="failed" below="target.armour + piercing"/>
    </roll>
    <roll id="harm" number="save.failed" sides="damage" favours="unit">
      <running id="taken" is="if taken + die at least target.wounds then 0 else taken + die"/>
      <running id="dead" add="1" when="taken + die at least target.wounds"/>
    </roll>
    <result id="losses" is="min(harm.dead, target.figures)" about="target" harms="target" worth="1"/>
  </order>
</rules>
