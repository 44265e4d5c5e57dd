<rules format="1" id="volley-and-nerve" title="A made-up musket game of volleys, saves and nerve">
  <about>Hits that are not saved add up, and those beyond a unit's endurance test its nerve.</about>
  <unit>
    <attribute id="arm" values="foot horse guns"/>
    <attribute id="firepower" values="1..4" default="2"/>
    <attribute id="save" values="3..6" default="5"/>
    <attribute id="endurance" values="2..5" default="3"/>
    <attribute id="losses" values="0..5"/>
    <attribute id="wavering"/>
    <attribute id="shelter" values="none hedge wall"/>
    <require id="losses" that="losses at most endurance">it has lost more than it can bear</require>
  </unit>
  <order id="volley">
    <fact id="paces" values="1..200" default="40"/>
    <fact id="flank"/>
    <require id="range" that="paces at most (if unit.arm is guns then 200 else 80)">it is too far</require>
    <roll id="fire" number="unit.firepower + (if flank then 2 else 0)" die="d6" favours="unit">
      <modifier id="close" add="+1" when="paces at most 20" favours="unit"/>
      <modifier id="far" add="-1" when="paces above 120" favours="target"/>
      <modifier id="spent" add="-1" when="unit.wavering or unit.losses is unit.endurance" favours="target"/>
      <count id="hits" from="4" always="6" never="1"/>
      <count id="sixes" face="6"/>
    </roll>
    <roll id="saves" number="fire.hits" die="d6" by="target" favours="target" when="fire.hits above 0">
      <modifier id="shelter" add="if target.shelter is wall then 2 else 1" when="target.shelter is not none" favours="target"/>
      <modifier id="shot" add="-1" when="unit.arm is guns" favours="unit"/>
      <count id="saved" from="target.save" always="6" never="1"/>
    </roll>
    <result id="lost" is="if saves.made then fire.hits - saves.saved else 0" about="target" harms="target" worth="1"/>
    <let id="beyond" is="target.losses + lost - target.endurance"/>
    <roll id="nerve" dice="2d6" by="target" about="target" favours="target" when="beyond above 0">
      <modifier id="beyond" add="-beyond" favours="unit"/>
      <modifier id="wavering" add="-1" when="target.wavering or fire.sixes above 0" favours="unit"/>
      <band result="routs" to="3"/>
      <band result="falls_back" from="4" to="5"/>
      <band result="stands" from="6"/>
      <outcome value="routs" harms="target" worth="4">routed</outcome>
      <outcome value="falls_back" harms="target" worth="1">driven back</outcome>
    </roll>
  </order>
</rules>
