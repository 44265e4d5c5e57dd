<rules format="1" id="written-out" amends="nothing">
  <about>
    A made-up game, in the form that "umpire rules --source" gives to house rules. It has one of each
    anomaly for the audit to find.
  </about>
  <option id="mended"/>
  <table id="luck"><modifier id="luck" add="+1"/></table>
  <order id="raid" amended_without="scout">
    <role id="target"/>
    <fact id="odds" values="0..8"/>
    <fact id="slope"/>
    <roll id="raid" dice="d6" favours="unit" table="luck">
      <table id="luck" table="more">
        <modifier id="luck" add="-2" amended_by="club"/>
        <table id="more"><modifier id="odds" add="odds"/></table>
      </table>
      <modifier id="idle" add="+1" when="odds above 8"/>
      <modifier id="slope" add="-1" when="slope" favours="unit"/>
      <case when="yes" table="scores">
        <table id="scores">
          <band result="miss" to="4"/>
          <band result="hit" from="5"/>
        </table>
      </case>
      <outcome value="hit" harms="target" worth="1">hit</outcome>
    </roll>
    <result id="haul" on="raid.sum" table="hauls">
      <table id="hauls">
        <band result="small" to="2"/>
        <band result="fair" from="2" to="5" when="not option.mended"/>
        <band result="fair" from="3" when="option.mended"/>
      </table>
    </result>
    <result id="fame" from="report" values="none some"><outcome value="some" harms="target"/></result>
  </order>
  <promise id="even" order="raid" chance="raid is hit" from="1/3" to="2/3"/>
</rules>
