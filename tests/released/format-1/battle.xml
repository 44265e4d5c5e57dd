<report format="1" rules="game.xml" record="full" assume="defaults" title="A made-up battle"
        author="Nobody" date="2026-01-01" source="https://example.invalid/battle">
  <rules><add to="unit"><attribute id="famous"/></add></rules>
  <note image="field.png">It uses the <b>whole</b> report format, and has mistakes on purpose.</note>
  <option name="pace" value="2"/>
  <modifier name="mud" value="-1" house="yes" order="melee" roll="attack"/>
  <board grid="hex" stagger="odd-rows" columns="8" rows="8">
    <terrain type="Thick-Forest" at="A1, B1"/>
    <terrain type="hill" at="G7:H8"/>
    <terrain type="lake" at="A7-B8"/>
  </board>
  <side id="red" name="Red" player="Ann" ally="green" general="lord">
    <unit id="archers" name="The Archers" type="bows" at="D3" facing="SE" captain="lord" famous="true"/>
    <unit id="lord" type="captain" men="1" at="C2" motto="Onward"/>
    <unit id="guard" type="spears" at="E4" facing="SW"/>
  </side>
  <side id="blue" name="Blue"><unit id="levy" at="D6" facing="NW" order="open order"/></side>
  <side id="green"/>
  <unit id="scouts" side="blue" men="2-4" at="?"/>
  <roll name="weather" side="red" die="d6" dice="1 2 3 4 5 6 ? 1-3"/>
  <state unit="levy" men="6"/>
  <change side="red, blue" rallied="n"/>
  <order type="parley" house="yes" side="red"/>
  <turn number="1" first="red" record="full" assume="defaults" rain="0">
    <roll name="initiative" side="red" die="d6" dice="5"/>
    <roll name="initiative" side="blue" die="d6" dice="2"/>
    <order type="move" unit="archers" via="D4" to="D5" facing="SE"/>
    <order type="move" unit="lord" to="D6"/>
    <order type="shoot" unit="archers" target="levy" source="https://example.invalid/shot">
      <roll name="shot" dice="4" sum="4" net="+1" total="5" against="4" needed="3+" result="hit"
            die="d6" side="red">
        <modifier name="aim" value="+1"/>
        <modifier name="zeal" value="0" house="yes"/>
      </roll>
      <roll name="effect" dice="5"/>
      <result effect="retreat"/>
      <note>They fall back.</note>
    </order>
    <state unit="levy" at="D7" facing="NW"/>
    <state side="blue" broken="false"/>
    <order type="rally" unit="guard"><roll dice="3"/></order>
  </turn>
  <turn number="2" record="excerpt" assume="nothing">
    <option name="corners" value="y"/>
    <note>Help arrives.</note>
    <unit id="allies" side="green" at="H1" facing="W"/>
    <change unit="lord, allies" tired="1"/>
    <change unit="lord" at="off"/>
    <order type="shoot" unit="archers" target="scouts" range="1" target.cover="none" assume="defaults">
      <roll name="shot" dice="1" result="hit"/>
      <roll name="effect" dice="2" result="loss"/>
    </order>
    <order type="melee" unit="guard" target="levy" support="archers, allies" flank="no" admitted="yes"
           unit.at="E7" target.facing="NE">
      <roll name="attack" dice="6,6,6"/>
      <roll name="defence" dice="1+2+3"/>
      <roll name="omens" dice="crit blank"/>
      <roll name="panic" dice="3" house="yes"/>
      <result winner="attacker" grudge="?"/>
    </order>
  </turn>
</report>
