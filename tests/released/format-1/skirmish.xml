<report format="1" rules="game.xml" record="full" title="A made-up skirmish, with one slip">
  <board grid="square" columns="4" rows="4"/>
  <side id="red"><unit id="archers" type="bows" at="A1" facing="S"/></side>
  <side id="blue"><unit id="levy" at="A3" facing="N"/></side>
  <turn number="1">
    <order type="shoot" unit="archers" target="levy">
      <roll name="shot" dice="3" total="5" result="hit"/>
      <roll name="effect" dice="2" result="loss"/>
    </order>
    <order type="shoot" unit="levy" target="archers"><roll name="shot" dice="?" result="hit"/></order>
  </turn>
</report>
