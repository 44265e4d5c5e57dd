<report rules="portable-wargame" record="full" title="Cedar Mill, with mistakes">
  <note>A made-up battle of the American Civil War, played by a program with seeded dice. Both sides
    make for the village. Moves, ranges and close combat are Tyler Farrington's. The options for
    direct fire are made up: the real ones are in the rule book. In this copy, a comment marks each
    mistake that has been planted.</note>
  <option name="close_combat" value="strike"/>
  <option name="distances" value="farrington"/>
  <option name="direct_fire" value="1"/>
  <option name="direct_into_cover" value="no"/>
  <option name="direct_over_units" value="yes"/>
  <board grid="square" columns="9" rows="9">
    <terrain type="wood" at="B4, B5, H3, I6"/>
    <terrain type="hill" at="G7, H7, C2"/>
    <terrain type="village" at="E5"/>
    <terrain type="fortification" at="D7"/>
    <terrain type="river" at="A9, B9"/>
  </board>
  <side id="union" name="Union">
    <unit id="thorne" name="General Thorne" type="commander" at="E1" facing="S"/>
    <unit id="ohio" name="The 5th Ohio" type="infantry" at="D1" facing="S"/>
    <unit id="maine" name="The 9th Maine" type="infantry" at="E1" facing="S"/>
    <unit id="zouaves" name="The Zouaves" type="infantry" quality="elite" at="G1" facing="S"/>
    <unit id="militia" name="The State Militia" type="infantry" quality="poor" at="B1" facing="S"/>
    <unit id="troopers" name="The 2nd Cavalry" type="cavalry" at="I1" facing="S"/>
    <unit id="battery" name="Battery B" type="artillery" at="F1" facing="S"/>
  </side>
  <side id="rebels" name="Confederates">
    <unit id="ashby" name="General Ashby" type="commander" at="E9" facing="N"/>
    <unit id="virginia" name="The 4th Virginia" type="infantry" quality="elite" at="E9" facing="N"/>
    <unit id="georgia" name="The 7th Georgia" type="infantry" at="D7" facing="N"/>
    <unit id="texas" name="The 1st Texas" type="infantry" at="F9" facing="N"/>
    <unit id="rangers" name="The Rangers" type="cavalry" at="I9" facing="N"/>
    <unit id="pelham" name="The Horse Battery" type="artillery" at="G7" facing="N"/>
  </side>
  <turn number="1" first="rebels">
    <order type="fire" unit="battery" target="pelham" target.to="G8">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="direct" value="+1"/>
      </roll>
      <roll name="effect" dice="5" result="retreat"/>
    </order>
    <roll name="initiative" side="union" die="d6" dice="5"/>
    <roll name="initiative" side="rebels" die="d6" dice="6"/>
    <!-- planted [illegal]: infantry doubles back, and so goes four squares -->
    <order type="move" unit="virginia" via="E8, E9, E8" to="E7" facing="N"/>
    <order type="move" unit="georgia" via="D6" to="D5" facing="N"/>
    <order type="move" unit="texas" via="F8" to="F7" facing="N"/>
    <order type="move" unit="rangers" via="I8, I7" to="I6" facing="N"/>
    <order type="move" unit="ashby" via="E8" to="E7" facing="N"/>
    <order type="move" unit="ohio" via="D2" to="D3" facing="S"/>
    <order type="fire" unit="ohio" target="georgia" target.to="D6">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <order type="move" unit="maine" via="E2" to="E3" facing="S"/>
    <order type="move" unit="zouaves" via="G2" to="G3" facing="W"/>
    <order type="move" unit="militia" via="C1" to="C2" facing="E"/>
    <order type="move" unit="troopers" via="I2, I3" to="I4" facing="S"/>
    <order type="fire" unit="troopers" target="rangers">
      <roll name="shot" dice="1" total="0" result="miss">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="thorne" via="E2, E3" to="D3" facing="S"/>
    <state side="union" sp="27"/>
    <state side="rebels" sp="23"/>
  </turn>
  <turn number="2" first="union">
    <order type="fire" unit="battery" target="texas">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="direct" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="pelham" target="battery" target.to="E1">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="4" result="retreat"/>
    </order>
    <roll name="initiative" side="union" die="d6" dice="6"/>
    <roll name="initiative" side="rebels" die="d6" dice="1"/>
    <order type="move" unit="ohio" to="D4" facing="S"/>
    <order type="fire" unit="ohio" target="georgia">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
    <order type="move" unit="maine" via="E4" to="E5" facing="S"/>
    <!-- planted [illegal]: the target is out of range -->
    <order type="fire" unit="maine" target="rangers">
      <roll name="shot" dice="1" result="miss"/>
    </order>
    <order type="move" unit="zouaves" via="G4" to="G5" facing="W"/>
    <order type="fire" unit="zouaves" target="texas">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="move" unit="militia" via="D2" to="D3" facing="S"/>
    <order type="move" unit="troopers" to="I5" facing="S"/>
    <order type="fire" unit="troopers" target="rangers">
      <roll name="shot" dice="4" total="3" result="miss">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="troopers" target="rangers">
      <roll name="attacker" dice="1" total="1" result="miss"/>
      <roll name="defender" dice="2" total="2" result="miss"/>
    </order>
    <order type="move" unit="thorne" to="D4" facing="S"/>
    <order type="move" unit="virginia" to="E6" facing="N"/>
    <order type="fire" unit="virginia" target="zouaves">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
    <order type="combat" unit="virginia" target="maine">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="5" total="5" result="hit"/>
      <roll name="attacker effect" dice="1" result="loss"/>
      <roll name="defender effect" dice="5" result="loss"/>
    </order>
    <order type="fire" unit="georgia" target="ohio">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="texas" to="G7" facing="N"/>
    <order type="fire" unit="texas" target="zouaves">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="fire" unit="rangers" target="troopers">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="combat" unit="rangers" target="troopers">
      <roll name="attacker" dice="1" total="1" result="miss"/>
      <roll name="defender" dice="6" total="6" result="hit"/>
      <roll name="attacker effect" dice="2" result="loss"/>
    </order>
    <order type="move" unit="ashby" to="E6" facing="N"/>
    <state side="union" sp="26"/>
    <state side="rebels" sp="21"/>
  </turn>
  <turn number="3" first="rebels">
    <order type="fire" unit="battery" target="georgia">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="direct" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="pelham" target="troopers" target.to="I4">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <roll name="initiative" side="union" die="d6" dice="2"/>
    <roll name="initiative" side="rebels" die="d6" dice="6"/>
    <order type="fire" unit="virginia" target="zouaves" target.to="G4">
      <roll name="shot" dice="4" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="effect" dice="5" result="retreat"/>
    </order>
    <order type="combat" unit="virginia" target="maine" unit.to="E7">
      <roll name="attacker" dice="2" total="3" result="miss">
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="defender" dice="6" total="6" result="hit"/>
      <roll name="attacker effect" dice="5" result="retreat"/>
    </order>
    <state unit="ashby" at="E7"/>
    <order type="fire" unit="georgia" target="ohio" target.to="C4">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <state unit="thorne" at="C4"/>
    <order type="fire" unit="texas" target="zouaves">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="rangers" target="troopers">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="ashby" via="D7" to="D6" facing="E"/>
    <order type="move" unit="ohio" to="D4" facing="S"/>
    <!-- planted [modifier]: the unit has moved -->
    <order type="fire" unit="ohio" target="georgia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="maine" target="virginia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="zouaves" via="G5" to="G6" facing="S"/>
    <order type="fire" unit="zouaves" target="virginia">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="combat" unit="zouaves" target="texas">
      <roll name="attacker" dice="2" total="2" result="miss"/>
      <roll name="defender" dice="4" total="5" result="hit">
        <modifier name="uphill" value="+1"/>
      </roll>
      <roll name="attacker effect" dice="1" result="loss"/>
    </order>
    <order type="move" unit="troopers" to="I5" facing="S"/>
    <order type="fire" unit="troopers" target="rangers">
      <roll name="shot" dice="5" total="4" result="miss">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="troopers" target="rangers">
      <roll name="attacker" dice="3" total="3" result="miss"/>
      <roll name="defender" dice="2" total="2" result="miss"/>
    </order>
    <order type="move" unit="thorne" to="D4" facing="S"/>
    <state side="union" sp="25"/>
    <state side="rebels" sp="21"/>
  </turn>
  <turn number="4" first="rebels">
    <order type="fire" unit="battery" target="georgia">
      <roll name="shot" dice="5" total="7" result="hit">
        <modifier name="same target" value="+1"/>
        <modifier name="direct" value="+1"/>
      </roll>
      <roll name="effect" dice="3" result="loss"/>
    </order>
    <order type="fire" unit="pelham" target="zouaves">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
    <roll name="initiative" side="union" die="d6" dice="3"/>
    <roll name="initiative" side="rebels" die="d6" dice="5"/>
    <order type="move" unit="virginia" to="E6" facing="N"/>
    <!-- planted [illegal]: there is no line of sight -->
    <order type="fire" unit="virginia" target="ohio">
      <roll name="shot" dice="1" result="miss"/>
    </order>
    <order type="combat" unit="virginia" target="maine">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="1" total="1" result="miss"/>
      <roll name="defender effect" dice="5" result="loss"/>
    </order>
    <order type="fire" unit="georgia" target="ohio">
      <roll name="shot" dice="6" total="8" result="hit">
        <modifier name="stationary" value="+1"/>
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="effect" dice="1" result="loss"/>
    </order>
    <order type="fire" unit="texas" target="zouaves" target.to="G5">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="3" result="retreat"/>
    </order>
    <order type="fire" unit="rangers" target="troopers">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="1" result="loss"/>
    </order>
    <order type="combat" unit="rangers" target="troopers">
      <roll name="attacker" dice="1" total="1" result="miss"/>
      <roll name="defender" dice="2" total="2" result="miss"/>
    </order>
    <order type="move" unit="ashby" to="E6" facing="N"/>
    <order type="fire" unit="ohio" target="georgia">
      <roll name="shot" dice="6" total="8" result="hit">
        <modifier name="stationary" value="+1"/>
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="effect" dice="2" result="loss"/>
    </order>
    <order type="fire" unit="maine" target="georgia" target.to="D7">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <order type="combat" unit="maine" target="virginia" target.to="E7">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="3" total="4" result="miss">
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="defender effect" dice="3" result="retreat"/>
    </order>
    <state unit="ashby" at="E7"/>
    <order type="fire" unit="zouaves" target="texas" target.to="H7">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="5" result="retreat"/>
    </order>
    <order type="move" unit="militia" via="D4" to="D5" facing="S"/>
    <order type="fire" unit="militia" target="virginia">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <!-- planted [result]: the target's cover is forgotten -->
    <order type="fire" unit="troopers" target="rangers">
      <roll name="shot" dice="4" result="hit"/>
      <roll name="effect" dice="5" result="loss"/>
    </order>
    <order type="combat" unit="troopers" target="rangers" target.to="I7">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="1" total="1" result="miss"/>
      <roll name="defender effect" dice="6" result="retreat"/>
    </order>
    <order type="move" unit="troopers" to="I6" facing="S"/>
    <order type="move" unit="thorne" to="D5" facing="S"/>
    <state side="union" sp="22"/>
    <state side="rebels" sp="18"/>
  </turn>
  <turn number="5" first="rebels">
    <order type="fire" unit="battery" target="virginia">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="fire" unit="pelham" target="ohio">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
    <roll name="initiative" side="union" die="d6" dice="4"/>
    <roll name="initiative" side="rebels" die="d6" dice="6"/>
    <order type="move" unit="virginia" to="E6" facing="N"/>
    <order type="fire" unit="virginia" target="zouaves">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
    <order type="combat" unit="virginia" target="maine">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="4" total="4" result="miss"/>
      <roll name="defender effect" dice="2" result="loss"/>
    </order>
    <order type="fire" unit="georgia" target="militia">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="texas" target="zouaves">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="rangers" target="troopers">
      <roll name="shot" dice="1" total="1" result="miss">
        <modifier name="cover" value="-1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="ashby" to="E6" facing="N"/>
    <order type="move" unit="ohio" to="E4" facing="S"/>
    <order type="fire" unit="maine" target="virginia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="zouaves" via="G6" to="G7" facing="E"/>
    <order type="fire" unit="zouaves" target="pelham" target.to="G9">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <order type="combat" unit="zouaves" target="texas">
      <roll name="attacker" dice="1" total="2" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="miss"/>
    </order>
    <order type="fire" unit="militia" target="virginia" target.to="E7">
      <roll name="shot" dice="6" total="8" result="hit">
        <modifier name="stationary" value="+1"/>
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="effect" dice="4" result="retreat"/>
    </order>
    <state unit="ashby" at="E7"/>
    <order type="fire" unit="troopers" target="rangers">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="combat" unit="troopers" target="rangers">
      <roll name="attacker" dice="2" total="2" result="miss"/>
      <roll name="defender" dice="4" total="4" result="miss"/>
    </order>
    <state side="union" sp="21"/>
    <state side="rebels" sp="18"/>
  </turn>
  <turn number="6" first="rebels">
    <order type="fire" unit="battery" target="virginia" target.to="E8">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="same target" value="+1"/>
      </roll>
      <roll name="effect" dice="3" result="retreat"/>
    </order>
    <state unit="ashby" at="E8"/>
    <order type="fire" unit="pelham" target="zouaves">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="direct" value="+1"/>
      </roll>
    </order>
    <roll name="initiative" side="union" die="d6" dice="1"/>
    <roll name="initiative" side="rebels" die="d6" dice="6"/>
    <order type="move" unit="virginia" via="E7" to="E6" facing="N"/>
    <order type="fire" unit="virginia" target="zouaves">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <!-- planted [illegal]: a second shot in one turn -->
    <order type="fire" unit="virginia" target="zouaves">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="combat" unit="virginia" target="maine">
      <roll name="attacker" dice="3" total="3" result="miss"/>
      <roll name="defender" dice="6" total="6" result="hit"/>
      <roll name="attacker effect" dice="1" result="loss"/>
    </order>
    <order type="fire" unit="georgia" target="zouaves" target.to="G6">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <order type="fire" unit="texas" target="zouaves" target.to="G5">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="5" result="retreat"/>
    </order>
    <order type="fire" unit="rangers" target="troopers">
      <roll name="shot" dice="1" total="1" result="miss">
        <modifier name="cover" value="-1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="ashby" via="E7" to="E6" facing="N"/>
    <order type="fire" unit="maine" target="virginia">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="zouaves" via="G6" to="G7" facing="E"/>
    <order type="fire" unit="zouaves" target="virginia">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="combat" unit="zouaves" target="texas">
      <roll name="attacker" dice="6" total="7" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="2" total="2" result="miss"/>
      <roll name="defender effect" dice="3" result="loss"/>
    </order>
    <order type="fire" unit="militia" target="virginia" target.to="E7">
      <roll name="shot" dice="6" total="8" result="hit">
        <modifier name="stationary" value="+1"/>
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <state unit="ashby" at="E7"/>
    <order type="fire" unit="troopers" target="rangers">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="3" result="loss"/>
    </order>
    <note>That is the end of the Rangers.</note>
    <state side="union" sp="21"/>
    <state side="rebels" sp="15"/>
    <note>The Confederates have lost a third of their strength.</note>
  </turn>
  <turn number="7" first="rebels">
    <order type="fire" unit="battery" target="virginia">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <!-- planted [result]: a 1 forces the loss -->
    <order type="fire" unit="pelham" target="zouaves" target.to="G6">
      <roll name="shot" dice="5" total="7" result="hit">
        <modifier name="same target" value="+1"/>
        <modifier name="direct" value="+1"/>
      </roll>
      <roll name="effect" dice="1" result="retreat"/>
    </order>
    <roll name="initiative" side="union" die="d6" dice="2"/>
    <roll name="initiative" side="rebels" die="d6" dice="3"/>
    <order type="move" unit="virginia" via="E8" to="E9" facing="N"/>
    <order type="fire" unit="georgia" target="militia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="texas" target="zouaves">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="ashby" to="D7" facing="N"/>
    <order type="move" unit="ohio" via="E5" to="E6" facing="W"/>
    <order type="fire" unit="ohio" target="virginia" target.to="F9">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="6" result="retreat"/>
    </order>
    <order type="move" unit="zouaves" to="G7" facing="E"/>
    <order type="fire" unit="zouaves" target="virginia">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="combat" unit="zouaves" target="texas">
      <roll name="attacker" dice="3" total="4" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="3" total="3" result="miss"/>
    </order>
    <order type="fire" unit="militia" target="georgia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="cover" value="-1"/>
        <modifier name="stationary" value="+1"/>
        <modifier name="general" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="troopers" target="texas">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <state side="union" sp="21"/>
    <state side="rebels" sp="15"/>
  </turn>
  <outcome winner="union">The village is left to the Union.</outcome>
</report>
