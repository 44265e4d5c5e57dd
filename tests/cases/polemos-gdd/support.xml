<report rules="polemos-gdd" record="full" title="Support">
  <option name="supporters" value="by_position"/>
  <side id="french"/>
  <side id="spanish"/>

  <!-- Once for each arm. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <unit id="swiss1" side="french" type="infantry"/>
    <unit id="hussars1" side="french" type="cavalry"/>
    <unit id="poles1" side="french" type="infantry"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <unit id="baden1" side="french" type="infantry"/>
    <unit id="nassau1" side="french" type="infantry"/>
    <!-- keeps: G185 G187 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne1" target="zamora1" support="legere1, swiss1, hussars1">
      <roll name="attacker" dice="4"><modifier name="infantry_support" value="+1"/><modifier name="cavalry_support" value="+1"/></roll>
      <result target="none" unit="none"/>
    </order>
    <!-- breaks: G185 G187 --><!-- expect: slip -->
    <order type="attack" unit="poles1" target="irlanda1" support="baden1, nassau1">
      <roll name="attacker" dice="4"><modifier name="infantry_support" value="+1"/><modifier name="infantry_support" value="+1"/></roll>
      <result target="none" unit="none"/>
    </order>
  </turn>
  <turn number="2" tempo="french">
    <!-- breaks: G185 --><!-- expect: slip -->
    <order type="attack" unit="poles1" target="irlanda1" support="baden1, nassau1">
      <roll name="attacker" dice="4"><modifier name="support" value="+1"/><modifier name="support" value="+1"/></roll>
      <result target="none" unit="none"/>
    </order>
    <!-- keeps: G185 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne1" target="zamora1">
      <roll name="attacker" dice="4"><modifier name="support" value="+1"/><modifier name="support" value="+1"/></roll>
    </order>
  </turn>

  <!-- A corner is enough, as the attack begins. -->
  <turn number="3" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <unit id="swiss2" side="french" type="infantry"/>
    <unit id="irlanda2" side="spanish" type="infantry"/>
    <unit id="poles2" side="french" type="infantry"/>
    <!-- keeps: G180 G191 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne2" target="zamora2" support="legere2" support.position="corner"/>
    <!-- breaks: G180 G191 --><!-- expect: illegal -->
    <order type="attack" unit="swiss2" target="irlanda2" support="poles2" support.position="apart"/>
  </turn>

  <!-- A supporter faces the same way. -->
  <turn number="4" tempo="french">
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <unit id="legere3" side="french" type="infantry"/>
    <unit id="guns3" side="french" type="field artillery"/>
    <unit id="swiss3" side="french" type="infantry"/>
    <unit id="irlanda3" side="spanish" type="infantry"/>
    <unit id="poles3" side="french" type="infantry"/>
    <unit id="baden3" side="french" type="infantry"/>
    <unit id="burgos3" side="spanish" type="infantry"/>
    <unit id="howitzers3" side="french" type="field artillery"/>
    <!-- keeps: G184 G178 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne3" target="zamora3" support="legere3, guns3" support.turned_away="no"><result target="none" unit="none"/></order>
    <!-- breaks: G184 --><!-- expect: illegal -->
    <order type="attack" unit="swiss3" target="irlanda3" support="poles3" support.turned_away="yes"/>
    <!-- breaks: G178 --><!-- expect: illegal -->
    <order type="attack" unit="baden3" target="burgos3" support="howitzers3" support.turned_away="yes"/>
  </turn>

  <!-- A supporter has no enemy of its own ahead, except to add its fire. -->
  <turn number="5" tempo="french">
    <unit id="baden4" side="french" type="infantry"/>
    <unit id="burgos4" side="spanish" type="infantry"/>
    <unit id="nassau4" side="french" type="infantry"/>
    <unit id="ligne4" side="french" type="infantry"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <unit id="legere4" side="french" type="infantry"/>
    <unit id="swiss4" side="french" type="infantry"/>
    <unit id="poles4" side="french" type="infantry"/>
    <unit id="hussars4" side="french" type="cavalry"/>
    <unit id="irlanda4" side="spanish" type="infantry"/>
    <!-- keeps: G181 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="baden4" target="burgos4" support="nassau4" support.enemy_ahead="yes"><result target="none"/></order>
    <!-- keeps: G181 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne4" target="zamora4" support="legere4" support.enemy_ahead="no"><result target="none" unit="none"/></order>
    <!-- breaks: G181 --><!-- expect: illegal -->
    <order type="attack" unit="swiss4" target="zamora4" support="poles4" support.enemy_ahead="yes"><result target="none" unit="none"/></order>
    <!-- breaks: G181 --><!-- expect: slip -->
    <order type="attack" unit="hussars4" target="zamora4" target_support="irlanda4" target_support.enemy_ahead="yes">
      <roll name="defender" dice="3"><modifier name="infantry_support" value="+1"/></roll>
    </order>
  </turn>

  <!-- Limbered guns do not support a defender. -->
  <turn number="6" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="battery5" side="spanish" type="field artillery"/>
    <unit id="legere5" side="french" type="infantry"/>
    <unit id="irlanda5" side="spanish" type="infantry"/>
    <unit id="cannon5" side="spanish" type="field artillery"/>
    <!-- breaks: G179 --><!-- expect: illegal -->
    <order type="attack" unit="ligne5" target="zamora5" target_support="battery5" target_support.limbered="yes"/>
    <!-- keeps: G179 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere5" target="irlanda5" target_support="cannon5" target_support.limbered="no"/>
  </turn>

  <!-- Supporters retire with a unit that gives ground, and so cannot charge. -->
  <turn number="7" tempo="french">
    <unit id="ligne6" side="french" type="infantry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <unit id="irlanda6" side="spanish" type="infantry"/>
    <unit id="legere6" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne6" target="zamora6" target_support="irlanda6" target_support.position="flank"><result target="break" unit="none"/></order>
    <!-- keeps: G186 G190 G129 -->
    <state unit="irlanda6" shaken="0" broken="no"/>
    <!-- breaks: G189 --><!-- expect: illegal -->
    <order type="attack" unit="irlanda6" target="legere6"/>
  </turn>

  <!-- They stay if it is only shaken. -->
  <turn number="8" tempo="french">
    <unit id="ligne7" side="french" type="infantry"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <unit id="irlanda7" side="spanish" type="infantry"/>
    <unit id="legere7" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne7" target="zamora7" target_support="irlanda7"><result target="shaken" unit="none"/></order>
    <!-- keeps: G186 -->
    <state unit="irlanda7" shaken="0"/>
    <!-- keeps: G189 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="irlanda7" target="legere7"/>
  </turn>

  <!-- One that is behind falls back, but only retires if the unit ahead retires. -->
  <turn number="9" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="burgos8" side="spanish" type="infantry"/>
    <unit id="dragoons8" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne8" target="zamora8" target_support="irlanda8" target_support.position="rear"><result target="fall_back" unit="none"/></order>
    <!-- breaks: G182 G190 --><!-- excerpt: excused --><!-- finding: error:state -->
    <state unit="irlanda8" shaken="0"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere8" target="burgos8" target_support="dragoons8" target_support.position="rear"><result target="retire" unit="none"/></order>
    <!-- keeps: G182 -->
    <state unit="dragoons8" shaken="0"/>
  </turn>

  <!-- Where the report does not say, either will do. -->
  <turn number="10" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <unit id="irlanda9" side="spanish" type="infantry"/>
    <unit id="burgos9" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne9" target="zamora9" target_support="irlanda9, burgos9"><result target="fall_back" unit="none"/></order>
    <!-- keeps: G190 -->
    <state unit="irlanda9" shaken="0"/>
    <!-- keeps: G182 -->
    <state unit="burgos9" shaken="1"/>
  </turn>

  <!-- Every supporter falls back. -->
  <option name="supporters" value="fall_back"/>
  <turn number="11" tempo="french">
    <unit id="ligne10" side="french" type="infantry"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <unit id="irlanda10" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne10" target="zamora10" target_support="irlanda10" target_support.position="flank"><result target="break" unit="none"/></order>
    <!-- breaks: G129 --><!-- excerpt: excused --><!-- finding: error:state -->
    <state unit="irlanda10" shaken="0"/>
  </turn>
  <option name="supporters" value="by_position"/>

  <!-- Every supporter only retires. -->
  <option name="supporters" value="retire"/>
  <turn number="12" tempo="french">
    <unit id="ligne11" side="french" type="infantry"/>
    <unit id="zamora11" side="spanish" type="infantry"/>
    <unit id="irlanda11" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne11" target="zamora11" target_support="irlanda11" target_support.position="rear"><result target="break" unit="none"/></order>
    <!-- keeps: G130 -->
    <state unit="irlanda11" shaken="0"/>
  </turn>
  <option name="supporters" value="by_position"/>
</report>
