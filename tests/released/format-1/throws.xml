<rules format="1" id="throws" title="Every way of throwing dice">
  <about>A made-up game.</about>
  <die id="sign" faces="flag=0 blank=0 sword=1 star=1 skull=3"/>
  <table id="plenty">
    <with dice="d4"/>
    <reroll face="1"/>
    <explode/>
  </table>
  <table id="in_turn"><running id="seen" add="1"/></table>
  <order id="strike">
    <fact id="size" values="4..8"/>
    <fact id="lucky"/>
    <roll id="blow" sides="size">
      <with number="1" sides="size" when="lucky"/>
      <with number="0" die="d6"/>
      <reroll from="1" to="1"/>
      <reroll above="0" below="2" when="lucky"/>
      <explode from="8" to="8"/>
      <explode above="7" below="9" when="lucky"/>
      <case when="lucky"><with dice="d4"/><reroll face="2"/><explode face="4"/></case>
    </roll>
    <roll id="wild" dice="d6+d4" table="plenty"/>
    <result id="struck" is="blow + wild at least 9"/>
  </order>
  <order id="clash">
    <roll id="signs" dice="2 sign">
      <reroll unless="hits"/>
      <explode face="sword" extra="yes"/>
      <count id="hits" face="sword, skull"/>
    </roll>
    <roll id="ours" dice="2d6"><count id="won" beats="theirs" ties="yes"/></roll>
    <roll id="theirs" dice="2d6"/>
    <roll id="harm" number="ours.won" die="d6" table="in_turn">
      <running id="taken" start="1" is="0" when="die above 3"/>
    </roll>
    <result id="hits" is="min(signs.hits, 3) + harm.taken + harm.seen"/>
  </order>
</rules>
