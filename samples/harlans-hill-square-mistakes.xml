<report rules="portable-acw" record="full" title="Harlan's Hill, with mistakes">
  <note>A made-up battle, played by a program with seeded dice. The Confederates attack a battery
    dug in on a hill. Units act in the order of a shuffled deck, and a side that has lost half of
    them is beaten. The ranges and moves are made up too: the post gives none. In this copy, a
    comment marks each mistake that has been planted.</note>
  <option name="range_infantry" value="3"/>
  <option name="move_infantry" value="1"/>
  <option name="range_cavalry" value="2"/>
  <option name="move_cavalry" value="3"/>
  <option name="range_artillery" value="6"/>
  <option name="move_artillery" value="1"/>
  <board grid="square" columns="12" rows="10">
    <terrain type="woods" at="A5, B5, B6, A6, K4, L4, K5, H2"/>
    <terrain type="hill" at="E3, F3, G3, I8, J8"/>
    <terrain type="fence" at="D4, E4, G4, H4, D7, E7"/>
    <terrain type="settlement" at="I4, C9"/>
    <terrain type="fortification" at="F3"/>
    <terrain type="road" at="F1, F2, F4, F5, F6, F7, F8, F9, F10"/>
    <terrain type="field" at="G6, H6, G7, H7"/>
  </board>
  <side id="union" name="Union">
    <unit id="maine" name="31st Maine" type="infantry" quality="veteran" at="E4" facing="S"/>
    <unit id="ohio" name="140th Ohio" type="infantry" at="G4" facing="S"/>
    <unit id="vermont" name="19th Vermont" type="infantry" at="I4" facing="S"/>
    <unit id="zouaves" name="The Fire Zouaves" type="infantry" quality="green" at="D3" facing="S"/>
    <unit id="indiana" name="160th Indiana" type="infantry" quality="green" at="G2" facing="S"/>
    <unit id="michigan" name="14th Michigan Cavalry" type="cavalry" at="K2" facing="S"/>
    <unit id="parrotts" name="Hale's Parrotts" type="artillery" at="F3" facing="S"/>
    <unit id="napoleons" name="Webb's Napoleons" type="artillery" at="G3" facing="S"/>
  </side>
  <side id="confederate" name="Confederates">
    <unit id="texas" name="The Texas Rifles" type="infantry" quality="veteran" at="E9" facing="N"/>
    <unit id="georgia" name="70th Georgia" type="infantry" at="F9" facing="N"/>
    <unit id="alabama" name="66th Alabama" type="infantry" at="G9" facing="N"/>
    <unit id="virginia" name="65th Virginia" type="infantry" quality="veteran" at="H9" facing="N"/>
    <unit id="carolina" name="The Carolina Legion" type="infantry" at="C8" facing="N"/>
    <unit id="florida" name="14th Florida" type="infantry" quality="green" at="K8" facing="N"/>
    <unit id="rangers" name="Ashe's Rangers" type="cavalry" quality="veteran" at="A9" facing="N"/>
    <unit id="hussars" name="The Delta Hussars" type="cavalry" at="L9" facing="N"/>
    <unit id="howitzers" name="The Richland Howitzers" type="artillery" at="I8" facing="N"/>
  </side>
  <turn number="1">
    <order type="move" unit="indiana" to="H2" facing="S"/>
    <order type="move" unit="alabama" to="G8" facing="N"/>
    <order type="fire" unit="napoleons" target="alabama">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="vermont" to="I5" facing="S"/>
    <order type="fire" unit="vermont" target="howitzers">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <!-- planted [illegal]: cavalry doubles back, and so goes five squares -->
    <order type="move" unit="hussars" via="L8, K8, L8, K8" to="J8" facing="W"/>
    <order type="fire" unit="howitzers" target="vermont" target.to="I4">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="4" total="4" result="retreat"/>
    </order>
    <order type="move" unit="ohio" to="G5" facing="S"/>
    <order type="fire" unit="ohio" target="alabama" target.to="G9">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="3" total="3" result="retreat"/>
    </order>
    <order type="move" unit="virginia" to="H8" facing="W"/>
    <order type="move" unit="florida" to="K7" facing="W"/>
    <order type="move" unit="michigan" via="K3, K4" to="K5" facing="S"/>
    <order type="fire" unit="michigan" target="florida" target.to="L7">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="1" total="2" result="retreat">
        <modifier name="green" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="texas" to="E8" facing="N"/>
    <order type="move" unit="georgia" to="F8" facing="E"/>
    <order type="move" unit="carolina" to="C7" facing="E"/>
    <order type="move" unit="rangers" via="A8, A7" to="A6" facing="E"/>
    <order type="move" unit="zouaves" to="D4" facing="W"/>
    <order type="fire" unit="parrotts" target="georgia">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
  </turn>
  <turn number="2">
    <order type="move" unit="rangers" via="A5, A4" to="A3" facing="E"/>
    <order type="move" unit="virginia" to="H7" facing="W"/>
    <order type="fire" unit="virginia" target="ohio">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="zouaves" to="D3" facing="W"/>
    <order type="fire" unit="zouaves" target="rangers">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="move" unit="texas" to="E7" facing="N"/>
    <order type="fire" unit="texas" target="maine">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="michigan" via="L5" to="L6" facing="S"/>
    <order type="fire" unit="michigan" target="florida">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="effect" dice="6" total="7" result="destroyed">
        <modifier name="green" value="+1"/>
      </roll>
      <note>14th Florida: broken in L7.</note>
    </order>
    <order type="fire" unit="parrotts" target="georgia">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="carolina" to="D7" facing="E"/>
    <order type="move" unit="vermont" to="H4" facing="S"/>
    <order type="fire" unit="vermont" target="virginia">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="hussars" via="J7, J6" to="K6" facing="E"/>
    <order type="fire" unit="hussars" target="michigan">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="maine" target="texas">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="1" total="-1" result="shaken">
        <modifier name="veteran" value="-1"/>
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="ohio" target="virginia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <!-- planted [modifier]: the gun has a new target, or one in a new square -->
    <order type="fire" unit="napoleons" target="texas">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="alabama" to="G8" facing="N"/>
    <order type="fire" unit="alabama" target="ohio" target.to="G4">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="3" total="3" result="retreat"/>
    </order>
    <order type="move" unit="georgia" to="F7" facing="W"/>
    <order type="fire" unit="howitzers" target="michigan">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
  </turn>
  <turn number="3">
    <order type="fire" unit="parrotts" target="texas">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
    <order type="move" unit="ohio" to="G5" facing="W"/>
    <order type="fire" unit="ohio" target="georgia">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="move" unit="rangers" to="B3" facing="E"/>
    <order type="fire" unit="rangers" target="zouaves">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="georgia" to="F6" facing="E"/>
    <!-- planted [modifier]: the unit has moved -->
    <order type="fire" unit="georgia" target="ohio">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="zouaves" target="rangers" target.to="A3">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="4" total="3" result="retreat">
        <modifier name="veteran" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="alabama" to="G7" facing="N"/>
    <order type="fire" unit="alabama" target="ohio" target.to="G4">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="1" total="1" result="retreat"/>
    </order>
    <order type="fire" unit="napoleons" target="texas">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="vermont" target="virginia" target.to="H8">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="4" total="3" result="retreat">
        <modifier name="veteran" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="texas" target="maine">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="maine" target="georgia">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="hussars" target="michigan">
      <roll name="shot" dice="6" total="8" result="hit">
        <modifier name="flank" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="4" total="4" result="destroyed"/>
      <note>14th Michigan Cavalry: broken in L6.</note>
    </order>
    <order type="fire" unit="howitzers" target="vermont">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="virginia" to="H7" facing="N"/>
    <order type="fire" unit="virginia" target="vermont" target.to="H3">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="2" total="1" result="retreat">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="carolina" to="D6" facing="E"/>
    <order type="fire" unit="carolina" target="zouaves">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
  </turn>
  <turn number="4">
    <order type="fire" unit="texas" target="maine">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="zouaves" to="D4" facing="S"/>
    <order type="fire" unit="zouaves" target="carolina" target.to="D7">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="3" total="3" result="retreat"/>
    </order>
    <order type="fire" unit="parrotts" target="texas">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="maine" target="georgia" target.to="F7">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="3" total="3" result="retreat"/>
    </order>
    <order type="move" unit="rangers" via="B3, C3" to="C4" facing="E"/>
    <order type="fire" unit="rangers" target="zouaves" target.to="D3">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="effect" dice="2" total="2" result="retreat">
        <modifier name="green" value="+1"/>
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="vermont" to="H4" facing="S"/>
    <order type="fire" unit="vermont" target="virginia" target.to="I7">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="2" total="1" result="retreat">
        <modifier name="veteran" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="howitzers" target="vermont">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="ohio" target="alabama" target.to="G8">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="2" total="2" result="retreat"/>
    </order>
    <order type="move" unit="virginia" to="I6" facing="W"/>
    <order type="fire" unit="virginia" target="vermont">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="6" total="5" result="destroyed">
        <modifier name="cover" value="-1"/>
      </roll>
      <note>19th Vermont: broken in H4.</note>
    </order>
    <order type="move" unit="carolina" to="D6" facing="E"/>
    <order type="fire" unit="carolina" target="zouaves">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="move" unit="hussars" via="K5, K4" to="K3" facing="W"/>
    <order type="move" unit="georgia" to="F6" facing="W"/>
    <!-- planted [illegal]: the target is one square out of range -->
    <order type="fire" unit="georgia" target="napoleons">
      <roll name="shot" dice="2" result="miss"/>
    </order>
    <order type="fire" unit="napoleons" target="texas">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="alabama" to="G7" facing="N"/>
    <order type="fire" unit="alabama" target="ohio">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
  </turn>
  <turn number="5">
    <note>The last Union regiment comes down the pike at the double.</note>
    <unit id="wisconsin" name="55th Wisconsin" side="union" type="infantry" quality="veteran" at="F1" facing="S"/>
    <order type="move" unit="carolina" to="D5" facing="E"/>
    <order type="fire" unit="carolina" target="zouaves" target.to="D2">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="2" total="3" result="retreat">
        <modifier name="green" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="georgia" to="F5" facing="W"/>
    <order type="fire" unit="georgia" target="napoleons">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="5" total="4" result="destroyed">
        <modifier name="cover" value="-1"/>
      </roll>
      <note>Webb's Napoleons: broken in G3.</note>
    </order>
    <order type="fire" unit="texas" target="maine" target.to="E3">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="3" total="1" result="retreat">
        <modifier name="veteran" value="-1"/>
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="fire" unit="parrotts" target="texas">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="indiana" to="I2" facing="E"/>
    <order type="fire" unit="indiana" target="hussars">
      <roll name="shot" dice="1" total="1" result="miss"/>
    </order>
    <order type="move" unit="wisconsin" to="F2" facing="S"/>
    <order type="fire" unit="wisconsin" target="georgia">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="fire" unit="maine" target="rangers">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="rangers" via="C3" to="D3" facing="E"/>
    <order type="fire" unit="rangers" target="maine">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="effect" dice="1" total="-1" result="shaken">
        <modifier name="veteran" value="-1"/>
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="alabama" to="G6" facing="N"/>
    <!-- planted [result]: the target's cover is forgotten -->
    <order type="fire" unit="alabama" target="ohio" target.to="G3">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="1" result="retreat"/>
    </order>
    <order type="fire" unit="ohio" target="rangers">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="virginia" to="I5" facing="N"/>
    <order type="fire" unit="virginia" target="indiana">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
    <order type="move" unit="hussars" via="J3" to="I3" facing="N"/>
    <order type="fire" unit="hussars" target="indiana">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="howitzers" target="indiana">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="fire" unit="zouaves" target="rangers" target.to="D4">
      <roll name="shot" dice="3" total="5" result="hit">
        <modifier name="flank" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="2" total="1" result="retreat">
        <modifier name="veteran" value="-1"/>
      </roll>
    </order>
  </turn>
  <turn number="6">
    <order type="fire" unit="parrotts" target="texas">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="same target" value="+1"/>
      </roll>
    </order>
    <order type="fire" unit="hussars" target="indiana">
      <roll name="shot" dice="5" total="7" result="hit">
        <modifier name="flank" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="5" total="6" result="destroyed">
        <modifier name="green" value="+1"/>
      </roll>
      <note>160th Indiana: broken in I2.</note>
    </order>
    <!-- planted [modifier]: it is not a flank shot at range 1 -->
    <order type="fire" unit="maine" target="rangers">
      <roll name="shot" dice="1" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
        <modifier name="flank" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="virginia" to="I4" facing="W"/>
    <order type="fire" unit="virginia" target="ohio" target.to="G2">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="3" total="2" result="retreat">
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="move" unit="zouaves" to="D3" facing="S"/>
    <order type="fire" unit="zouaves" target="rangers">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="carolina" to="E5" facing="N"/>
    <order type="fire" unit="carolina" target="zouaves">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="fire" unit="wisconsin" target="georgia">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="alabama" to="G5" facing="N"/>
    <order type="fire" unit="alabama" target="ohio">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="move" unit="georgia" to="F4" facing="N"/>
    <order type="fire" unit="georgia" target="wisconsin">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
    <order type="move" unit="rangers" via="C4" to="C3" facing="E"/>
    <order type="fire" unit="rangers" target="zouaves" target.to="D2">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="effect" dice="2" total="3" result="retreat">
        <modifier name="green" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="ohio" to="H2" facing="E"/>
    <order type="fire" unit="ohio" target="hussars">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="5" total="5" result="destroyed"/>
      <note>The Delta Hussars: broken in I3.</note>
    </order>
    <order type="move" unit="texas" to="E6" facing="N"/>
    <order type="fire" unit="texas" target="maine">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
  </turn>
  <turn number="7">
    <!-- planted [board]: the range is miscounted -->
    <order type="fire" unit="ohio" target="virginia" range="2">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="howitzers" to="I7" facing="W"/>
    <order type="move" unit="alabama" to="G4" facing="W"/>
    <order type="fire" unit="alabama" target="wisconsin">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="fire" unit="rangers" target="zouaves">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="move" unit="virginia" to="H4" facing="N"/>
    <order type="fire" unit="virginia" target="parrotts">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="effect" dice="3" total="0" result="shaken">
        <modifier name="cover" value="-3"/>
      </roll>
    </order>
    <order type="fire" unit="wisconsin" target="georgia" target.to="F5">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="effect" dice="1" total="1" result="retreat"/>
    </order>
    <order type="move" unit="georgia" to="F4" facing="N"/>
    <order type="fire" unit="georgia" target="parrotts">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="effect" dice="4" total="3" result="destroyed">
        <modifier name="shaken" value="+2"/>
        <modifier name="cover" value="-3"/>
      </roll>
      <note>Hale's Parrotts: broken in F3.</note>
    </order>
  </turn>
  <outcome winner="confederate">The Union force has lost half its units, and quits the
    field.</outcome>
</report>
