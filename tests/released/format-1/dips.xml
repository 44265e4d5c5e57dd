<rules format="1" id="dips" title="A made-up game with a misprint, and a sweet spot that is meant">
  <unit><attribute id="guns" values="1..2"/></unit>
  <order id="salvo">
    <role id="unit" many="yes"/>
    <let id="column" is="min(4, sum(unit.guns))"/>
    <let id="needed" by="column" otherwise="7">
      <row for="2" is="4"/><row for="3" is="5"/><row for="4" is="2"/>
    </let>
    <roll id="salvo" dice="d6" about="target">
      <band result="hit" from="needed"/>
      <otherwise result="miss"/>
      <outcome value="hit" harms="target">hit</outcome>
    </roll>
  </order>
  <order id="lob">
    <fact id="range" values="1..3"/>
    <roll id="lob" dice="d6" about="target">
      <modifier id="ranged_in" add="+1" when="range is 2"/>
      <band result="hit" from="5"/>
      <otherwise result="miss"/>
      <outcome value="hit" harms="target">hit</outcome>
    </roll>
  </order>
  <intended kind="dip" order="lob">A mortar is best at middle range</intended>
</rules>
