<report rules="portable-napoleonic" record="full" title="The Ridge at Saint-Amour">
  <note>A made-up battle, played by a program with seeded dice. The French must take the village on
    the ridge before the Brunswickers can secure it. The guns' range and move and the score that
    hits a general are made up too: the real ones are in the rule book.</note>
  <option name="combat" value="gradualist"/>
  <option name="artillery_range" value="4"/>
  <option name="artillery_move" value="1"/>
  <option name="commander_hit" value="12"/>
  <board grid="hex" stagger="even-columns" columns="12" rows="9">
    <terrain type="wood" at="A4, B4, B5, K5, K6, L5, J2"/>
    <terrain type="hill" at="D6, E7, H6, I7, I6"/>
    <terrain type="village" at="F6, G7, C2"/>
    <terrain type="road" at="F1, F2, F3, F4, F5, F7, F8, F9"/>
    <terrain type="fortification" at="D6"/>
  </board>
  <side id="french" name="French">
    <unit id="marchand" name="General Marchand" type="commander" sp="3" at="F2" facing="S"/>
    <unit id="aubry" name="Aubry's Division" type="infantry" stands="3" at="E3" facing="S"/>
    <unit id="brissac" name="Brissac's Division" type="infantry" stands="3" at="F2" facing="S"/>
    <unit id="corbin" name="Corbin's Division" type="infantry" stands="2" at="H2" facing="S"/>
    <unit id="grenadiers" name="The Grenadiers" type="infantry" quality="elite" stands="2" at="G2" facing="S"/>
    <unit id="legere" name="9th Legere" type="infantry" stands="1" at="C3" facing="S"/>
    <unit id="cuirassiers" name="The Cuirassiers" type="cavalry" quality="elite" stands="2" at="I2" facing="S"/>
    <unit id="lancers" name="The Lancers" type="cavalry" stands="1" at="B2" facing="S"/>
    <unit id="battery" name="The Grand Battery" type="artillery" stands="1" at="G3" facing="S"/>
  </side>
  <side id="allies" name="Anglo-Dutch">
    <unit id="hartley" name="Lord Hartley" type="commander" sp="3" at="G8" facing="N"/>
    <unit id="guards" name="The Foot Guards" type="infantry" quality="elite" stands="2" formation="line" at="F6" facing="N"/>
    <unit id="highlanders" name="The Highlanders" type="infantry" stands="2" formation="line" at="H6" facing="N"/>
    <unit id="nassau" name="The Nassauers" type="infantry" stands="2" at="D6" facing="N"/>
    <unit id="militia" name="The Dutch Militia" type="infantry" quality="poor" stands="2" at="G8" facing="N"/>
    <unit id="rifles" name="The Rifles" type="infantry" quality="elite" stands="1" at="B5" facing="N"/>
    <unit id="dragoons" name="The Light Dragoons" type="cavalry" stands="1" at="J7" facing="N"/>
    <unit id="ross" name="Ross's Battery" type="artillery" stands="1" at="E7" facing="N"/>
  </side>
  <turn number="1" first="french">
    <order type="fire" unit="battery" target="highlanders">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="1" result="loss"/>
    </order>
    <order type="fire" unit="ross" target="aubry">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="1" result="loss"/>
    </order>
    <roll name="initiative" side="french" die="d6" dice="6"/>
    <roll name="initiative" side="allies" die="d6" dice="1"/>
    <order type="move" unit="legere" to="C4" facing="SW"/>
    <order type="move" unit="aubry" to="F3" facing="S"/>
    <order type="move" unit="corbin" to="H3" facing="S"/>
    <order type="move" unit="grenadiers" to="H2" facing="S"/>
    <order type="move" unit="cuirassiers" via="I3" to="I4" facing="SW"/>
    <order type="move" unit="marchand" via="E3, D3" to="C4"/>
    <order type="move" unit="rifles" to="B4" facing="NE"/>
    <order type="move" unit="highlanders" to="I6" facing="N"/>
    <order type="move" unit="dragoons" to="J6" facing="NW"/>
    <order type="move" unit="militia" to="G7" facing="N"/>
    <order type="move" unit="hartley" via="G7, H6" to="I6"/>
    <order type="combat" unit="rifles" target="legere">
      <roll name="attacker" dice="6" total="6" result="safe"/>
      <roll name="defender" dice="5" total="5" result="safe">
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
    </order>
    <state side="french" sp="32"/>
    <state side="allies" sp="24"/>
  </turn>
  <turn number="2" first="allies">
    <order type="fire" unit="battery" target="highlanders" target.to="I7">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <state unit="hartley" at="I7"/>
    <order type="fire" unit="ross" target="aubry">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <roll name="initiative" side="french" die="d6" dice="3"/>
    <roll name="initiative" side="allies" die="d6" dice="5"/>
    <order type="move" unit="highlanders" to="I6" facing="N"/>
    <order type="move" unit="hartley" to="I6"/>
    <order type="combat" unit="rifles" target="legere" target.to="C3">
      <roll name="attacker" dice="2" total="2" result="hit"/>
      <roll name="defender" dice="2" total="2" result="hit">
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="2" result="loss"/>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <state unit="marchand" at="C3"/>
    <order type="move" unit="legere" to="C4" facing="SW"/>
    <order type="move" unit="cuirassiers" to="I3" facing="S"/>
    <order type="move" unit="lancers" to="B1" facing="S"/>
    <order type="move" unit="aubry" to="F4" facing="S"/>
    <order type="move" unit="corbin" to="H4" facing="SE"/>
    <order type="move" unit="brissac" to="F3" facing="S"/>
    <order type="move" unit="grenadiers" to="H3" facing="SE"/>
    <order type="move" unit="marchand" to="C4"/>
    <order type="combat" unit="legere" target="rifles">
      <roll name="attacker" dice="6" total="6" result="safe">
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="safe"/>
    </order>
    <state side="french" sp="32"/>
    <state side="allies" sp="23"/>
  </turn>
  <turn number="3" first="allies">
    <order type="fire" unit="battery" target="highlanders">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="ross" target="aubry" target.to="G4">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="4" result="retreat"/>
    </order>
    <roll name="initiative" side="french" die="d6" dice="2"/>
    <roll name="initiative" side="allies" die="d6" dice="3"/>
    <order type="move" unit="highlanders" to="H6" facing="N"/>
    <order type="move" unit="dragoons" to="I6" facing="NW"/>
    <order type="move" unit="hartley" to="H6"/>
    <order type="move" unit="corbin" to="H5" facing="SE"/>
    <order type="move" unit="aubry" to="G5" facing="SE"/>
    <order type="move" unit="brissac" to="F4" facing="S"/>
    <order type="move" unit="grenadiers" to="H4" facing="SE"/>
    <order type="move" unit="cuirassiers" via="I4" to="I5" facing="S"/>
    <order type="move" unit="lancers" via="B2" to="B3" facing="S"/>
    <order type="combat" unit="corbin" target="dragoons" target.to="J6">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="hit">
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender effect" dice="4" result="retreat"/>
    </order>
    <order type="combat" unit="legere" target="rifles">
      <roll name="attacker" dice="3" total="3" result="safe">
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="4" total="4" result="safe"/>
    </order>
    <order type="combat" unit="lancers" target="rifles">
      <roll name="attacker" dice="6" total="6" result="safe">
        <modifier name="cavalry" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="4" total="4" result="safe"/>
    </order>
    <state side="french" sp="32"/>
    <state side="allies" sp="23"/>
  </turn>
  <turn number="4" first="allies">
    <note>The Brunswick corps comes up the road from the south.</note>
    <unit id="brunswick" name="The Brunswickers" side="allies" type="infantry" stands="2" at="F9" facing="N"/>
    <unit id="uhlans" name="The Brunswick Uhlans" side="allies" type="cavalry" stands="1" at="E9" facing="N"/>
    <order type="fire" unit="battery" target="highlanders">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="ross" target="aubry" target.to="G4">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <roll name="initiative" side="french" die="d6" dice="3"/>
    <roll name="initiative" side="allies" die="d6" dice="6"/>
    <order type="move" unit="militia" to="G6" facing="NE"/>
    <order type="move" unit="dragoons" to="I7" facing="NW"/>
    <order type="move" unit="brunswick" to="F8" facing="NE"/>
    <order type="move" unit="uhlans" via="E8" to="F7" facing="NE"/>
    <order type="move" unit="hartley" to="G6"/>
    <order type="combat" unit="highlanders" target="corbin" target.to="G5">
      <roll name="attacker" dice="1" total="2" result="hit">
        <modifier name="flank support" value="+2"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="0" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy flank support" value="-2"/>
      </roll>
      <roll name="attacker effect" dice="2" result="loss"/>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <order type="combat" unit="militia" target="corbin">
      <roll name="attacker" dice="5" total="6" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="brissac" to="F5" facing="S"/>
    <order type="move" unit="grenadiers" to="H5" facing="S"/>
    <order type="move" unit="cuirassiers" via="J5" to="J6" facing="SW"/>
    <order type="move" unit="marchand" via="D4, E5" to="F5"/>
    <order type="combat" unit="brissac" target="militia" target.to="G7">
      <roll name="attacker" dice="2" total="3" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="3" total="2" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="general" value="+1"/>
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <state unit="hartley" at="G7"/>
    <order type="combat" unit="grenadiers" target="highlanders">
      <roll name="attacker" dice="1" total="2" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="hit">
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="1" result="loss"/>
      <roll name="defender effect" dice="3" result="loss"/>
    </order>
    <order type="combat" unit="legere" target="rifles">
      <roll name="attacker" dice="6" total="5" result="safe">
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="4" total="4" result="safe"/>
    </order>
    <order type="combat" unit="cuirassiers" target="dragoons">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="4" total="3" result="safe">
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="lancers" target="rifles">
      <roll name="attacker" dice="2" total="2" result="hit">
        <modifier name="cavalry" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="6" total="6" result="safe"/>
      <roll name="attacker effect" dice="3" result="loss"/>
    </order>
    <state side="french" sp="30"/>
    <state side="allies" sp="27"/>
  </turn>
  <turn number="5" first="french">
    <order type="fire" unit="battery" target="highlanders">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="ross" target="aubry">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <roll name="initiative" side="french" die="d6" dice="5"/>
    <roll name="initiative" side="allies" die="d6" dice="2"/>
    <order type="move" unit="corbin" to="G6" facing="SE"/>
    <order type="move" unit="aubry" to="G5" facing="SE"/>
    <order type="combat" unit="brissac" target="guards">
      <roll name="attacker" dice="6" total="6" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy flank support" value="-2"/>
      </roll>
      <roll name="defender" dice="3" total="3" result="safe">
        <modifier name="flank support" value="+2"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
    </order>
    <order type="combat" unit="corbin" target="highlanders" target.to="H7">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="hit">
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <order type="combat" unit="legere" target="rifles">
      <roll name="attacker" dice="5" total="4" result="safe">
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="3" total="3" result="safe"/>
    </order>
    <order type="combat" unit="cuirassiers" target="dragoons" unit.to="K6" target.to="I8">
      <roll name="attacker" dice="1" total="2" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="3" total="2" result="hit">
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="3" result="retreat"/>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <order type="move" unit="highlanders" to="H8" facing="N"/>
    <order type="move" unit="dragoons" to="I7" facing="NW"/>
    <order type="move" unit="brunswick" to="G8" facing="N"/>
    <order type="move" unit="hartley" to="F6"/>
    <order type="combat" unit="guards" target="corbin">
      <roll name="attacker" dice="6" total="7" result="safe">
        <modifier name="flank support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy flank support" value="-2"/>
      </roll>
    </order>
    <order type="combat" unit="militia" target="corbin">
      <roll name="attacker" dice="2" total="2" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="0" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="6" result="loss"/>
      <roll name="defender effect" dice="6" result="loss"/>
    </order>
    <state side="french" sp="29"/>
    <state side="allies" sp="26"/>
  </turn>
  <turn number="6" first="allies">
    <order type="fire" unit="battery" target="guards">
      <roll name="shot" dice="1" total="0" result="miss">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="ross" target="aubry">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <roll name="initiative" side="french" die="d6" dice="3"/>
    <roll name="initiative" side="allies" die="d6" dice="6"/>
    <order type="move" unit="highlanders" to="G8"/>
    <change unit="highlanders" sp="0">
      <note>Its last stand joins The Brunswickers.</note>
    </change>
    <change unit="brunswick" stands="3" sp="5"/>
    <order type="combat" unit="guards" target="corbin" target.to="H6">
      <roll name="attacker" dice="1" total="2" result="hit">
        <modifier name="flank support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="0" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy flank support" value="-2"/>
      </roll>
      <roll name="attacker effect" dice="6" result="loss"/>
      <roll name="attacker general" dice="4 3" result="safe"/>
      <roll name="defender effect" dice="5" result="retreat"/>
    </order>
    <order type="combat" unit="militia" target="corbin">
      <roll name="attacker" dice="4" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="dragoons" target="corbin">
      <roll name="attacker" dice="2" total="1" result="hit">
        <modifier name="cavalry" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="hit">
        <modifier name="support" value="+1"/>
      </roll>
      <roll name="attacker effect" dice="1" result="loss"/>
      <roll name="defender effect" dice="2" result="loss"/>
    </order>
    <order type="move" unit="aubry" to="G6" facing="SW"/>
    <order type="move" unit="grenadiers" to="I6" facing="S"/>
    <order type="move" unit="cuirassiers" to="J6" facing="SW"/>
    <order type="combat" unit="aubry" target="guards">
      <roll name="attacker" dice="4" total="3" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy flank support" value="-2"/>
      </roll>
      <roll name="defender" dice="3" total="4" result="safe">
        <modifier name="flank support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
    </order>
    <order type="combat" unit="brissac" target="guards" unit.to="F4">
      <roll name="attacker" dice="3" total="2" result="hit">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy flank support" value="-2"/>
      </roll>
      <roll name="defender" dice="4" total="4" result="safe">
        <modifier name="flank support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="attacker effect" dice="5" result="retreat"/>
    </order>
    <state unit="marchand" at="F4"/>
    <order type="combat" unit="corbin" target="dragoons" target.to="I8">
      <roll name="attacker" dice="4" total="4" result="safe"/>
      <roll name="defender" dice="2" total="2" result="hit"/>
      <roll name="defender effect" dice="5" result="retreat"/>
    </order>
    <order type="combat" unit="legere" target="rifles">
      <roll name="attacker" dice="5" total="4" result="safe">
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="6" total="6" result="safe"/>
    </order>
    <state side="french" sp="28"/>
    <state side="allies" sp="24"/>
  </turn>
  <turn number="7" first="allies">
    <order type="fire" unit="battery" target="guards">
      <roll name="shot" dice="6" total="6" result="hit">
        <modifier name="same target" value="+1"/>
        <modifier name="cover" value="-1"/>
      </roll>
      <roll name="effect" dice="1" result="loss"/>
    </order>
    <order type="fire" unit="ross" target="aubry">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="3" result="loss"/>
    </order>
    <roll name="initiative" side="french" die="d6" dice="3"/>
    <roll name="initiative" side="allies" die="d6" dice="4"/>
    <order type="move" unit="dragoons" to="I9" facing="NW"/>
    <order type="move" unit="brunswick" to="H7" facing="N"/>
    <order type="move" unit="hartley" via="F7, G8" to="H7"/>
    <order type="combat" unit="guards" target="aubry">
      <roll name="attacker" dice="1" total="1" result="hit">
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="2" total="3" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="6" result="loss"/>
    </order>
    <order type="combat" unit="militia" target="corbin">
      <roll name="attacker" dice="2" total="3" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="6" total="5" result="safe">
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="brunswick" target="corbin">
      <roll name="attacker" dice="5" total="6" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="2" total="1" result="hit">
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender effect" dice="2" result="loss"/>
    </order>
    <order type="move" unit="brissac" to="F5" facing="S"/>
    <order type="move" unit="grenadiers" to="I7" facing="SW"/>
    <order type="move" unit="cuirassiers" via="J7" to="J8" facing="SW"/>
    <order type="move" unit="marchand" to="F5"/>
    <order type="combat" unit="aubry" target="guards">
      <roll name="attacker" dice="4" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="safe">
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="brissac" target="guards">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="1" total="0" result="hit">
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender effect" dice="2" result="loss"/>
    </order>
    <note>That is the end of the Foot Guards.</note>
    <order type="combat" unit="grenadiers" target="brunswick">
      <roll name="attacker" dice="6" total="6" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender" dice="5" total="6" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="legere" target="rifles" unit.to="C3">
      <roll name="attacker" dice="1" total="0" result="hit">
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="6" total="6" result="safe"/>
      <roll name="attacker effect" dice="4" result="retreat"/>
    </order>
    <order type="combat" unit="cuirassiers" target="dragoons">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="6" total="5" result="safe">
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <state side="french" sp="26"/>
    <state side="allies" sp="21"/>
  </turn>
  <turn number="8" first="allies">
    <order type="fire" unit="battery" target="militia">
      <roll name="shot" dice="1" total="0" result="miss">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="ross" target="aubry">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <roll name="initiative" side="french" die="d6" dice="3"/>
    <roll name="initiative" side="allies" die="d6" dice="5"/>
    <order type="move" unit="dragoons" facing="NE"/>
    <order type="move" unit="uhlans" to="F6" facing="NE"/>
    <order type="combat" unit="militia" target="corbin" target.to="I6">
      <roll name="attacker" dice="4" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="3" total="2" result="hit">
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <order type="combat" unit="brunswick" target="grenadiers">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
    </order>
    <order type="combat" unit="uhlans" target="aubry">
      <roll name="attacker" dice="1" total="1" result="hit">
        <modifier name="cavalry" value="+1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="1" result="loss"/>
    </order>
    <order type="move" unit="corbin" to="I5" facing="SW"/>
    <order type="move" unit="legere" to="C4" facing="SW"/>
    <order type="combat" unit="aubry" target="uhlans">
      <roll name="attacker" dice="4" total="5" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="6" total="6" result="safe">
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="brissac" target="uhlans">
      <roll name="attacker" dice="4" total="5" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="4" total="3" result="safe">
        <modifier name="enemy support" value="-2"/>
      </roll>
    </order>
    <order type="combat" unit="grenadiers" target="brunswick">
      <roll name="attacker" dice="4" total="4" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender" dice="5" total="6" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="legere" target="rifles" unit.to="C3" target.to="A5">
      <roll name="attacker" dice="3" total="2" result="hit">
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="2" total="2" result="hit"/>
      <roll name="attacker effect" dice="4" result="retreat"/>
      <roll name="defender effect" dice="4" result="retreat"/>
    </order>
    <order type="combat" unit="cuirassiers" target="dragoons" unit.to="K8">
      <roll name="attacker" dice="1" total="2" result="hit">
        <modifier name="support" value="+1"/>
      </roll>
      <roll name="defender" dice="4" total="3" result="safe">
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="3" result="retreat"/>
    </order>
    <state side="french" sp="26"/>
    <state side="allies" sp="20"/>
    <note>The Anglo-Dutch have lost a third of their strength, and are exhausted.</note>
  </turn>
  <turn number="9" first="allies">
    <order type="fire" unit="battery" target="militia">
      <roll name="shot" dice="1" total="1" result="miss">
        <modifier name="same target" value="+1"/>
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="ross" target="aubry" target.to="G5">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="5" result="retreat"/>
    </order>
    <roll name="initiative" side="french" die="d6" dice="3"/>
    <roll name="initiative" side="allies" die="d6" dice="6"/>
    <order type="move" unit="rifles" to="B5" facing="N"/>
    <order type="move" unit="dragoons" to="H9" facing="NE"/>
    <order type="move" unit="ross" to="E8" facing="NE"/>
    <order type="move" unit="aubry" to="G6" facing="SW"/>
    <order type="move" unit="lancers" via="B2" to="C2" facing="SW"/>
    <order type="move" unit="legere" to="C4" facing="SW"/>
    <order type="move" unit="cuirassiers" via="J8" to="I8" facing="NW"/>
    <order type="combat" unit="aubry" target="uhlans">
      <roll name="attacker" dice="6" total="7" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="4" total="4" result="safe">
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="brissac" target="uhlans">
      <roll name="attacker" dice="3" total="4" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
      </roll>
      <roll name="defender" dice="2" total="1" result="hit">
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender effect" dice="1" result="loss"/>
    </order>
    <note>That is the end of the Brunswick Uhlans.</note>
    <order type="combat" unit="grenadiers" target="brunswick">
      <roll name="attacker" dice="2" total="2" result="hit">
        <modifier name="support" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender" dice="6" total="7" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="enemy cover" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
      <roll name="attacker effect" dice="1" result="loss"/>
    </order>
    <order type="combat" unit="cuirassiers" target="brunswick">
      <roll name="attacker" dice="6" total="6" result="safe">
        <modifier name="support" value="+1"/>
        <modifier name="cavalry" value="+1"/>
        <modifier name="flank" value="+1"/>
        <modifier name="enemy support" value="-2"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="safe">
        <modifier name="support" value="+2"/>
        <modifier name="general" value="+1"/>
        <modifier name="flanked" value="-1"/>
        <modifier name="enemy support" value="-1"/>
      </roll>
    </order>
    <state side="french" sp="25"/>
    <state side="allies" sp="19"/>
  </turn>
  <outcome winner="french">The Anglo-Dutch break off the action, and quit the field.</outcome>
</report>
