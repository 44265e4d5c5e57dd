<report format="1" rules="game.xml" title="A made-up excerpt, in which no unit has a name">
  <turn number="1" rain="yes"><order type="shoot" range="1"><roll name="shot" dice="6"/></order></turn>
  <order type="shoot" range="2"><roll name="shot" dice="4"/></order>
  <order type="shoot" range="7"><roll name="shot" dice="6"/></order>
  <order type="melee">
    <roll name="attack" dice="6 5 1"/>
    <roll name="defence" dice="1 2 3"/>
    <result losses="1"/>
  </order>
  <order type="shoot" range="1"><roll name="shot" dice="3" result="hit"/></order>
</report>
