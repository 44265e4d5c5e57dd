<rules format="1" id="choices" title="Choices after the throw, in a made-up game">
  <die id="shove" faces="down push push fell"/>
  <unit>
    <attribute id="might" values="1..3" default="2"/>
    <attribute id="foot" values="0..3" default="2"/>
  </unit>
  <order id="tackle">
    <role id="mate" friendly="yes" optional="yes"/>
    <fact id="spare">A reroll is left</fact>
    <roll id="throw" dice="2 shove"/>
    <choice id="reroll" when="spare" usual="no"/>
    <roll id="again" dice="2 shove" when="reroll"/>
    <choice id="face" among="throw again" about="target"
            by="if target.might above unit.might then target else unit">
      <outcome value="down" harms="unit" worth="1">left standing</outcome>
      <outcome value="fell" harms="target" worth="1">felled</outcome>
    </choice>
  </order>
  <order id="fire">
    <roll id="shots" dice="3d6"><count id="hits" from="5"/></roll>
    <choice id="foot_lost" by="target" values="0..3" harms="target" worth="1">
      <allow from="shots.hits - 1" to="min(shots.hits, target.foot)"/>
      <allow above="0" below="2" when="shots.hits is 3"/>
      <allow value="0" when="target.foot is 0"/>
    </choice>
    <result id="horse_lost" is="shots.hits - foot_lost" harms="target" worth="2"/>
  </order>
  <order id="press">
    <roll id="nerve" dice="d6"><band result="bold" from="4"/><otherwise result="shy"/></roll>
    <case when="nerve is bold"><choice id="follow"/></case>
  </order>
</rules>
