<report format="1" rules="portable-napoleonic" title="The Crossroads" record="full">
  <option name="combat" value="gradualist"/>
  <option name="artillery_range" value="4"/>
  <option name="commander_hit" value="12"/>
  <modifier name="mud" value="-1" roll="shot" house="yes"/>
  <board grid="hex" columns="8" rows="6" stagger="even-columns">
    <terrain type="wood" at="G1,G2"/>
    <terrain type="river" at="A6,B6"/>
    <terrain type="hill" at="H4:H5"/>
  </board>
  <side id="french" name="French">
    <unit id="foy" name="Foy's Division" at="D2" facing="S" stands="3"/>
    <unit id="pire" quality="elite" type="cavalry" stands="2" at="A1" facing="S"/>
    <unit id="ney" type="commander" at="B1"/>
    <unit id="artillery1" at="F1" facing="S" type="artillery"/>
    <unit id="artillery2" at="E1" facing="S" type="artillery"/>
  </side>
  <side id="allies">
    <unit id="guards" name="Foot Guards" stands="2" at="D4" facing="N"/>
    <unit id="foot" at="F4" facing="N"/>
    <unit id="jaegers" at="G4" facing="N"/>
  </side>
  <turn number="1" first="french">
    <roll name="initiative" side="french" die="d6" dice="4"/>
    <roll name="initiative" side="allies" die="d6" dice="2"/>
    <order type="fire" unit="artillery1" target="foot">
      <roll name="shot" dice="3" result="miss"/>
    </order>
    <order type="move" unit="foy" to="D3" facing="S"/>
    <order type="combat" unit="foy" target="guards">
      <roll name="attacker" dice="3" result="safe"/>
      <roll name="defender" dice="4" result="safe"/>
    </order>
    <order type="move" unit="pire" to="A2"/>
    <state unit="guards" sp="4"/>
    <note>The Guards stand.</note>
    <note image="ridge.jpg">The ridge</note>
  </turn>
  <turn number="2">
    <change unit="jaegers" sp="1"/>
    <order type="combat" unit="foy" target="guards" admitted="yes">
      <roll name="attacker" dice="1" result="hit" total="2"/>
      <roll name="attacker_effect" dice="1" result="loss"/>
      <roll name="defender" dice="6"/>
    </order>
  </turn>
  <outcome winner="allies">The line holds.</outcome>
</report>
