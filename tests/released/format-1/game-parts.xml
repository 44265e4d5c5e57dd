<rules format="1">
  <note>The named parts of the made-up game in game.xml.</note>
  <formula id="share" of="lead" is="max(0, round_up(lead / 4) - lead / 12)"/>
  <formula id="worth" of="kind" by="kind" captain="2" otherwise="1"/>
  <formula id="rank" of="n" by="n" otherwise="0"><row for="1..2" is="1"/></formula>
  <formula id="stance" of="weary" values="firm shaky" is="if weary then shaky else firm"/>
  <formula id="steadiness" of="who"><add value="1"/><add value="1" when="who.led"/></formula>

  <table id="worst" of="who" table="ranks">
    <keep lowest="2"/>
    <count id="middling" above="2" below="5"/>
    <modifier id="cover" add="+1" when="who.cover is hard"/>
    <case when="who.type is pikes" table="hedge">
      <case when="who.order is close_order"><modifier id="close" add="+1"/></case>
    </case>
  </table>
  <table id="ranks"><pick id="least" lowest="1"/></table>
  <table id="hedge"><modifier id="pikes" add="+1"/></table>
  <table id="ties">
    <band result="draw" from="0" to="0"/>
    <outcome value="attacker" harms="target" worth="1">victorious</outcome>
  </table>
  <table id="fallback">
    <otherwise result="draw"/>
    <case when="yes"><otherwise result="draw"/></case>
  </table>

  <checks id="alive" of="who">
    <require id="alive" that="who.men above 0">{who} has no men</require>
    <check that="awake"/>
    <case when="who.type is captain">
      <require id="fresh" that="not who.tired">{who} is tired</require>
      <check that="awake()"/>
      <case when="who.weak"><require id="led" that="who.led">{who} is alone</require></case>
    </case>
  </checks>
  <checks id="awake"><require id="awake" that="yes">asleep</require></checks>

  <consequence id="lose" of="who count">
    <add to="who.men" value="-count"/>
    <add to="one.side.men" value="-count" each="target" as="one"/>
    <then set="who.tired" to="yes"/>
  </consequence>
</rules>
