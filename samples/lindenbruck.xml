<report rules="portable-farrington" record="full" title="Lindenbruck">
  <note>A made-up battle, played by a program with seeded dice and chits. Two small armies race for
    a town and its bridge. The rules have no ending, so these players agreed that a side is beaten
    when it has lost three units.</note>
  <board grid="square" columns="8" rows="8">
    <terrain type="wood" at="B4, B5, A4, F3, G6"/>
    <terrain type="hill" at="C2, D2, F7, G7"/>
    <terrain type="town" at="E4"/>
    <terrain type="river" at="H4, G4, G5, F5, E5, D5"/>
    <terrain type="road" at="E1, E2, E3, E4, E5, E6, E7, E8"/>
  </board>
  <side id="blue" name="Valdoria">
    <unit id="guard" name="The Ducal Guard" type="infantry" quality="elite" at="E1" facing="S"/>
    <unit id="line" name="The 2nd Line" type="infantry" quality="average" at="D1" facing="S"/>
    <unit id="militia" name="The Town Militia" type="infantry" quality="poor" at="G1" facing="S"/>
    <unit id="lancers" name="The Blue Lancers" type="cavalry" quality="average" at="B1" facing="S"/>
    <unit id="battery" name="Ferrand's Battery" type="artillery" quality="average" limbered="yes" at="C1" facing="S"/>
    <unit id="duke" name="Duke Aldo" type="commander" quality="average" at="F1" facing="S"/>
  </side>
  <side id="red" name="Ostmark">
    <unit id="grenadiers" name="The Grenadiers" type="infantry" quality="elite" at="E8" facing="N"/>
    <unit id="jaegers" name="The Jaegers" type="infantry" quality="average" at="C8" facing="N"/>
    <unit id="landwehr" name="The Landwehr" type="infantry" quality="poor" at="H8" facing="N"/>
    <unit id="uhlans" name="The Red Uhlans" type="cavalry" quality="average" at="B8" facing="N"/>
    <unit id="krupps" name="Stahl's Krupps" type="artillery" quality="average" limbered="yes" at="F8" facing="N"/>
    <unit id="marshal" name="Marshal Brandt" type="commander" quality="elite" at="D8" facing="N"/>
  </side>
  <turn number="1">
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="guard" via="E2, E3" to="E4" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="line" via="E1" to="E2" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="militia" via="G2" to="G3" facing="E"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="battery" via="C2" to="C3" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="lancers" via="C1" to="C2" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="grenadiers" via="E7, E6" to="E5" facing="N"/>
    <order type="combat" unit="grenadiers" target="guard">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="5" total="5" result="hit"/>
      <roll name="defender_save" dice="5" result="saved"/>
      <roll name="attacker_save" dice="2" result="exhausted"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="krupps" to="F7" facing="W"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="jaegers" via="C7" to="C6" facing="N"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="duke" via="F2" to="E2" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="landwehr" via="H7" to="G7" facing="N"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="uhlans" via="B7, C7" to="D7" facing="E"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="marshal" via="D7, D6" to="E6" facing="N"/>
  </turn>
  <turn number="2">
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="grenadiers" via="E6" to="F6" facing="W"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="jaegers" via="C5" to="C4" facing="N"/>
    <order type="combat" unit="jaegers" target="battery" target.to="B3">
      <roll name="attacker" dice="5" total="5" result="hit"/>
      <roll name="defender" dice="2" total="2" result="miss"/>
      <roll name="defender_save" dice="2" result="retreat"/>
    </order>
    <order type="follow_up" unit="jaegers" to="C3" facing="N"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="uhlans" via="D6, E6" to="E5" facing="N"/>
    <order type="combat" unit="uhlans" target="guard">
      <roll name="attacker" dice="5" total="5" result="hit"/>
      <roll name="defender" dice="6" total="6" result="hit"/>
      <roll name="defender_save" dice="6" result="saved"/>
      <roll name="attacker_save" dice="1" result="exhausted"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="fire" unit="guard" target="uhlans">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="4" result="saved"/>
    </order>
    <order type="combat" unit="guard" target="uhlans">
      <roll name="attacker" dice="2" total="2" result="miss"/>
      <roll name="defender" dice="3" total="3" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="line" via="E3" to="D3" facing="W"/>
    <state unit="duke" at="D3"/>
    <order type="combat" unit="line" target="jaegers" unit.to="D2">
      <roll name="attacker" dice="6" total="8" result="hit">
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="6" total="6" result="hit"/>
      <roll name="defender_save" dice="4" result="saved"/>
      <roll name="attacker_save" dice="2" result="retreat"/>
    </order>
    <state unit="duke" at="D2"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="unlimber" unit="krupps"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="militia" to="F3" facing="S"/>
    <order type="fire" unit="militia" target="grenadiers">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="save" dice="6" result="saved"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="fire" unit="lancers" target="jaegers">
      <roll name="shot" dice="3" total="5" result="hit">
        <modifier name="uphill" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="4" result="saved"/>
    </order>
    <order type="combat" unit="lancers" target="jaegers">
      <roll name="attacker" dice="3" total="4" result="miss">
        <modifier name="uphill" value="+1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="unlimber" unit="battery"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="landwehr" via="F7" to="E7" facing="N"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="marshal" to="F6" facing="W"/>
  </turn>
  <turn number="3">
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="uhlans" via="E6" to="D6" facing="E"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="guard" via="E5" to="E6" facing="E"/>
    <order type="fire" unit="guard" target="grenadiers">
      <roll name="shot" dice="4" total="4" result="miss"/>
    </order>
    <order type="combat" unit="guard" target="grenadiers">
      <roll name="attacker" dice="3" total="3" result="miss"/>
      <roll name="defender" dice="3" total="4" result="miss">
        <modifier name="general" value="+1"/>
      </roll>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="militia" via="E3" to="D3" facing="W"/>
    <order type="combat" unit="militia" target="jaegers">
      <roll name="attacker" dice="3" total="4" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="2" total="2" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="jaegers" facing="E"/>
    <order type="fire" unit="jaegers" target="line">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="combat" unit="jaegers" target="militia" unit.to="C4">
      <roll name="attacker" dice="3" total="3" result="miss"/>
      <roll name="defender" dice="5" total="5" result="hit"/>
      <roll name="attacker_save" dice="2" result="retreat"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="line" via="D3" to="C3" facing="S"/>
    <state unit="duke" at="C3"/>
    <order type="combat" unit="line" target="jaegers" target.to="C5">
      <roll name="attacker" dice="6" total="8" result="hit">
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="miss"/>
      <roll name="defender_save" dice="1" result="retreat"/>
    </order>
    <order type="follow_up" unit="line" to="C4" facing="S"/>
    <state unit="duke" at="C4"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="lancers" via="D2, D3" to="D4" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="fire" unit="landwehr" target="guard">
      <roll name="shot" dice="4" total="5" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="2" result="exhausted"/>
    </order>
    <order type="combat" unit="landwehr" target="guard">
      <roll name="attacker" dice="2" total="3" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="2" total="2" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="limber" unit="battery"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="duke" via="D4, E4" to="E5" facing="E"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="fire" unit="krupps" target="guard">
      <roll name="shot" dice="6" total="8" result="hit">
        <modifier name="uphill" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="6" result="saved"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="rally" unit="marshal" target="grenadiers">
      <roll name="rally" dice="6" result="rallied"/>
    </order>
  </turn>
  <turn number="4">
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="lancers" to="D5" facing="S"/>
    <order type="fire" unit="lancers" target="uhlans">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
    <order type="combat" unit="lancers" target="uhlans">
      <roll name="attacker" dice="6" total="7" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="5" total="5" result="hit"/>
      <roll name="defender_save" dice="3" result="destroyed"/>
      <roll name="attacker_save" dice="6" result="saved"/>
      <note>The Red Uhlans: broken in D6.</note>
    </order>
    <order type="follow_up" unit="lancers" to="D6" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="fire" unit="grenadiers" target="guard">
      <roll name="shot" dice="5" total="7" result="hit">
        <modifier name="general" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="2" result="destroyed"/>
      <note>The Ducal Guard: broken in E6.</note>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="fire" unit="line" target="jaegers">
      <roll name="shot" dice="3" total="4" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="combat" unit="line" target="jaegers">
      <roll name="attacker" dice="1" total="2" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="3" total="3" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="jaegers" facing="N"/>
    <order type="fire" unit="jaegers" target="line">
      <roll name="shot" dice="2" total="3" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="combat" unit="jaegers" target="line">
      <roll name="attacker" dice="1" total="1" result="miss"/>
      <roll name="defender" dice="1" total="1" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="militia" to="D4" facing="W"/>
    <order type="fire" unit="militia" target="jaegers" target.to="C6">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="save" dice="3" result="retreat"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="battery" via="B2" to="C2" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="duke" via="E4" to="D4" facing="W"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="landwehr" to="E6" facing="W"/>
    <order type="fire" unit="landwehr" target="militia">
      <roll name="shot" dice="3" total="3" result="miss"/>
    </order>
    <order type="combat" unit="landwehr" target="lancers">
      <roll name="attacker" dice="2" total="3" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="fire" unit="krupps" target="line">
      <roll name="shot" dice="2" total="4" result="miss">
        <modifier name="uphill" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
  </turn>
  <turn number="5">
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="militia" via="E4" to="E5" facing="S"/>
    <state unit="duke" at="E5"/>
    <order type="combat" unit="militia" target="landwehr">
      <roll name="attacker" dice="1" total="3" result="miss">
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="3" total="3" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="line" to="C5" facing="S"/>
    <order type="fire" unit="line" target="jaegers" target.to="C7">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="save" dice="1" result="retreat"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="landwehr" facing="N"/>
    <order type="fire" unit="landwehr" target="militia">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="3" result="exhausted"/>
    </order>
    <order type="combat" unit="landwehr" target="militia">
      <roll name="attacker" dice="6" total="6" result="hit"/>
      <roll name="defender" dice="3" total="4" result="miss">
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="defender_save" dice="2" result="destroyed"/>
      <note>The Town Militia: broken in E5.</note>
    </order>
    <state unit="duke" at="E5"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="lancers" facing="E"/>
    <order type="fire" unit="lancers" target="jaegers">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="stationary" value="+1"/>
      </roll>
    </order>
    <order type="combat" unit="lancers" target="landwehr">
      <roll name="attacker" dice="3" total="4" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="2" total="2" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="fire" unit="krupps" target="line" target.to="C4">
      <roll name="shot" dice="3" total="5" result="hit">
        <modifier name="uphill" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="1" result="retreat"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="unlimber" unit="battery"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="duke" via="E4, D4" to="C4" facing="S"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="jaegers" to="C6" facing="E"/>
    <order type="fire" unit="jaegers" target="line">
      <roll name="shot" dice="2" total="2" result="miss"/>
    </order>
    <order type="combat" unit="jaegers" target="lancers" target.to="D7">
      <roll name="attacker" dice="6" total="7" result="hit">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="miss"/>
      <roll name="defender_save" dice="1" result="retreat"/>
    </order>
    <order type="follow_up" unit="jaegers" to="D6" facing="E"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
  </turn>
  <turn number="6">
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="landwehr" to="E7" facing="W"/>
    <order type="fire" unit="landwehr" target="lancers" target.to="D8">
      <roll name="shot" dice="6" total="6" result="hit"/>
      <roll name="save" dice="3" result="retreat"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="grenadiers" via="E6" to="E5" facing="W"/>
    <state unit="marshal" at="E5"/>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="jaegers" to="D7" facing="S"/>
    <order type="fire" unit="jaegers" target="lancers">
      <roll name="shot" dice="5" total="5" result="hit"/>
      <roll name="save" dice="5" result="saved"/>
    </order>
    <order type="combat" unit="jaegers" target="lancers">
      <roll name="attacker" dice="3" total="4" result="miss">
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="1" total="1" result="miss"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="line" via="D4" to="E4" facing="S"/>
    <state unit="duke" at="E4"/>
    <order type="combat" unit="line" target="grenadiers">
      <roll name="attacker" dice="6" total="8" result="hit">
        <modifier name="general" value="+1"/>
        <modifier name="flank" value="+1"/>
      </roll>
      <roll name="defender" dice="6" total="7" result="hit">
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="defender_save" dice="6" result="saved"/>
      <roll name="attacker_save" dice="3" result="exhausted"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="fire" unit="krupps" target="line">
      <roll name="shot" dice="5" total="6" result="hit">
        <modifier name="uphill" value="+1"/>
        <modifier name="stationary" value="+1"/>
        <modifier name="cover" value="-1"/>
      </roll>
      <roll name="save" dice="4" result="saved"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="marshal" facing="N"/>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="fire" unit="battery" target="jaegers">
      <roll name="shot" dice="4" total="6" result="hit">
        <modifier name="uphill" value="+1"/>
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="5" result="saved"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="move" unit="lancers" facing="N"/>
    <order type="fire" unit="lancers" target="jaegers">
      <roll name="shot" dice="6" total="7" result="hit">
        <modifier name="stationary" value="+1"/>
      </roll>
      <roll name="save" dice="6" result="saved"/>
    </order>
    <order type="combat" unit="lancers" target="jaegers">
      <roll name="attacker" dice="1" total="1" result="miss"/>
      <roll name="defender" dice="6" total="6" result="hit"/>
      <roll name="attacker_save" dice="6" result="saved"/>
    </order>
    <order type="draw">
      <roll name="chit" drawn="blue"/>
    </order>
    <order type="rally" unit="duke" target="line">
      <roll name="rally" dice="1" result="failed"/>
    </order>
  </turn>
  <turn number="7">
    <order type="draw">
      <roll name="chit" drawn="red"/>
    </order>
    <order type="move" unit="grenadiers" facing="N"/>
    <order type="fire" unit="grenadiers" target="line">
      <roll name="shot" dice="1" total="2" result="miss">
        <modifier name="general" value="+1"/>
        <modifier name="stationary" value="+1"/>
        <modifier name="cover" value="-1"/>
      </roll>
    </order>
    <order type="combat" unit="grenadiers" target="line">
      <roll name="attacker" dice="6" total="7" result="hit">
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="defender" dice="5" total="6" result="hit">
        <modifier name="general" value="+1"/>
      </roll>
      <roll name="defender_save" dice="1" result="destroyed"/>
      <roll name="attacker_save" dice="2" result="exhausted"/>
      <note>The 2nd Line: broken in E4.</note>
    </order>
    <state unit="duke" at="E4"/>
  </turn>
  <outcome winner="red">Valdoria has lost three units, and gives up the town.</outcome>
</report>
