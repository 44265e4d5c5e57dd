<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="chile-draft" record="full" title="A firefight in the desert">
  <note>
    A made-up game, under the first draft of "It's Getting a Bit Chile" on the blog
    wargaming4grownups.blogspot.com. The only score to hit that the draft gives is 8, for open
    order, so the last volley, at a double line, can be no more than possible.
  </note>

  <side id="chile" name="Chile">
    <unit id="buin" name="Buin Regiment" formation="open order" elite="yes"/>
    <unit id="atacama" name="Atacama Battalion" formation="double line"/>
  </side>
  <side id="peru" name="Peru">
    <unit id="zepita" name="Zepita Battalion" formation="open order"/>
    <unit id="ayacucho" name="Ayacucho Battalion" formation="firing line"/>
  </side>

  <turn number="1">
    <order type="fire" unit="ayacucho" target="buin" long_range="yes">
      <roll name="volley" dice="6 2 5"/>
      <result disorder="1"/>
    </order>
    <order type="fire" unit="buin" target="zepita" cover="yes">
      <roll name="volley" dice="7 3"/>
      <result disorder="1"/>
      <note>The Buin's marksmanship makes up for the rocks.</note>
    </order>
  </turn>

  <turn number="2">
    <order type="fire" unit="atacama" target="zepita" cover="yes">
      <roll name="volley" dice="8 4 6 3"/>
      <result disorder="2"/>
    </order>
    <state unit="zepita" disorder="3"/>
    <order type="fire" unit="zepita" target="buin">
      <roll name="volley" dice="5 2"/>
      <result disorder="0"/>
      <note>Three markers are one more than its supports can absorb, so it rolls d6.</note>
    </order>
  </turn>

  <turn number="3">
    <order type="fire" unit="buin" target="zepita" enfilade="yes">
      <roll name="volley" dice="8 5"/>
      <result disorder="2"/>
    </order>
    <order type="fire" unit="ayacucho" target="atacama">
      <roll name="volley" sum="14"/>
      <result disorder="2"/>
    </order>
  </turn>
</report>
