<report rules="banners.xml" record="full" title="A made-up fight for a farm">
  <board grid="hex" stagger="even-rows" columns="7" rows="7">
    <terrain type="wood" at="B4, F3"/>
    <terrain type="town" at="D3"/>
  </board>
  <side id="blue" edge="south">
    <unit id="guards" name="The Guards" wing="centre" at="D5"/>
    <unit id="battery" name="The Battery" type="gun" wing="centre" at="C6"/>
    <unit id="hussars" name="The Hussars" type="horse" wing="right" at="F6"/>
  </side>
  <side id="grey" edge="north">
    <unit id="garrison" name="The Garrison" wing="centre" at="D3"/>
    <unit id="pickets" name="The Pickets" wing="left" at="F4"/>
  </side>
  <turn number="1">
    <order type="play" side="blue"><roll drawn="centre"/></order>
    <order type="move" unit="guards" to="D4"/>
    <order type="battle" unit="guards" target="garrison">
      <roll dice="foot horse"/>
      <result lost="1"/>
    </order>
    <order type="play" side="grey"><roll drawn="left"/></order>
    <order type="battle" unit="pickets" target="hussars">
      <roll dice="sabres foot"/>
      <result lost="1"/>
    </order>
  </turn>
  <turn number="2">
    <order type="play" side="blue"><roll drawn="general advance"/></order>
    <order type="move" unit="hussars" to="F5"/>
    <order type="battle" unit="hussars" target="pickets" target.to="F2">
      <roll dice="flag flag foot gun"/>
      <result lost="1" back="2"/>
    </order>
    <order type="battle" unit="guards" target="garrison">
      <roll dice="flag sabres"/>
      <result lost="1" back="1"/>
    </order>
    <state unit="garrison" at="D2" blocks="2"/>
  </turn>
</report>
