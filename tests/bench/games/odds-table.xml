<rules format="1" id="odds-table" title="A made-up hex game, with one column of its table misprinted">
  <unit>
    <attribute id="attack" values="1..8" default="4"/>
    <attribute id="defence" values="1..6" default="4"/>
    <attribute id="dug_in"/>
  </unit>
  <order id="assault">
    <role id="unit" many="yes"/>
    <fact id="air" values="0..1">Columns gained by air support</fact>
    <let id="odds" is="min(6, sum(unit.attack) / (target.defence * (if target.dug_in then 2 else 1)) + air)"/>
    <roll id="table" dice="d6" about="target" favours="unit">
      <case when="odds is 0"><band result="nothing"/></case>
      <case when="odds is 1"><band result="nothing" to="3"/><band result="back" from="4" to="5"/><band result="dead" from="6"/></case>
      <case when="odds is 2"><band result="nothing" to="2"/><band result="back" from="3" to="4"/><band result="dead" from="5"/></case>
      <case when="odds is 3"><band result="nothing" to="1"/><band result="back" from="2" to="3"/><band result="dead" from="4"/></case>
      <case when="odds is 4"><band result="nothing" to="1"/><band result="back" from="2" to="4"/><band result="dead" from="5"/></case>
      <case when="odds is 5"><band result="back" to="1"/><band result="dead" from="2"/></case>
      <case when="odds is 6"><band result="dead"/></case>
      <outcome value="back" harms="target" worth="0.3">driven back</outcome>
      <outcome value="dead" harms="target" worth="1">eliminated</outcome>
    </roll>
  </order>
</rules>
