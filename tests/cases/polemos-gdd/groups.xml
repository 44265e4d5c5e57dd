<report rules="polemos-gdd" record="full" title="Groups and forces">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Six bases are two groups. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry" brigade="first"/>
    <unit id="legere1" side="french" type="infantry" brigade="first"/>
    <unit id="swiss1" side="french" type="infantry" brigade="first"/>
    <unit id="poles1" side="french" type="infantry" brigade="first"/>
    <unit id="baden1" side="french" type="infantry" brigade="first"/>
    <unit id="nassau1" side="french" type="infantry" brigade="first"/>
    <!-- keeps: G054 G056 G053 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne1, legere1, swiss1"/>
    <!-- keeps: G054 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="poles1, baden1, nassau1"/>
  </turn>

  <!-- Six bases under one order. -->
  <turn number="2" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <unit id="swiss2" side="french" type="infantry"/>
    <unit id="poles2" side="french" type="infantry"/>
    <unit id="baden2" side="french" type="infantry"/>
    <unit id="nassau2" side="french" type="infantry"/>
    <!-- breaks: G054 --><!-- expect: illegal -->
    <order type="move" unit="ligne2, legere2, swiss2, poles2, baden2, nassau2"/>
  </turn>

  <!-- Four bases attack together. -->
  <turn number="3" tempo="french">
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="legere3" side="french" type="infantry"/>
    <unit id="swiss3" side="french" type="infantry"/>
    <unit id="poles3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <!-- breaks: G056 --><!-- expect: illegal -->
    <order type="attack" unit="ligne3, legere3, swiss3, poles3" target="zamora3"/>
  </turn>

  <!-- Bases of two brigades. -->
  <turn number="4" tempo="french">
    <unit id="ligne4" side="french" type="infantry" brigade="first"/>
    <unit id="legere4" side="french" type="infantry" brigade="second"/>
    <!-- breaks: G053 --><!-- expect: illegal -->
    <order type="move" unit="ligne4, legere4"/>
  </turn>

  <!-- Bases of two commands. -->
  <turn number="5" tempo="french">
    <unit id="ruffin5" side="french" type="general"/>
    <unit id="lapisse5" side="french" type="general"/>
    <unit id="ligne5" side="french" type="infantry" command="ruffin5"/>
    <unit id="legere5" side="french" type="infantry" command="lapisse5"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <!-- breaks: G053 --><!-- expect: illegal -->
    <order type="attack" unit="ligne5, legere5" target="zamora5"/>
  </turn>

  <!-- By default the report's word on who is in a group is taken. -->
  <turn number="6" tempo="french">
    <unit id="ligne6" side="french" type="infantry"/>
    <unit id="legere6" side="french" type="infantry"/>
    <!-- keeps: G016 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne6, legere6" apart="chosen"/>
  </turn>

  <!-- Where contact is required, any touch will do. -->
  <option name="detached_bases" value="leave"/>
  <turn number="7" tempo="french">
    <unit id="ligne7" side="french" type="infantry"/>
    <unit id="legere7" side="french" type="infantry"/>
    <unit id="swiss7" side="french" type="infantry"/>
    <unit id="poles7" side="french" type="infantry"/>
    <!-- keeps: G015 G055 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne7, legere7" apart="no"/>
    <!-- breaks: G015 G055 G016 --><!-- expect: illegal -->
    <order type="move" unit="swiss7, poles7" apart="forced"/>
  </turn>
  <option name="detached_bases" value="stay"/>

  <!-- Only a chosen separation breaks a group. -->
  <option name="detached_bases" value="stay_if_forced"/>
  <turn number="8" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="swiss8" side="french" type="infantry"/>
    <unit id="poles8" side="french" type="infantry"/>
    <!-- keeps: G017 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne8, legere8" apart="forced"/>
    <!-- breaks: G017 --><!-- expect: illegal -->
    <order type="move" unit="swiss8, poles8" apart="chosen"/>
  </turn>
  <option name="detached_bases" value="stay"/>

  <!-- A whole division redeploys, with its unlimbered guns, in any way. -->
  <turn number="9" tempo="french">
    <unit id="barrois9" side="french" type="general" command="ruffin9"/>
    <unit id="ruffin9" side="french" type="general"/>
    <unit id="ligne9" side="french" type="infantry" command="barrois9" brigade="first"/>
    <unit id="legere9" side="french" type="infantry" command="barrois9" brigade="first"/>
    <unit id="swiss9" side="french" type="infantry" command="barrois9" brigade="first"/>
    <unit id="poles9" side="french" type="infantry" command="ruffin9" brigade="second"/>
    <unit id="hussars9" side="french" type="cavalry" command="ruffin9" brigade="second"/>
    <unit id="guns9" side="french" type="field artillery" command="ruffin9" limbered="no"/>
    <!-- keeps: G067 G068 G069 --><!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="ligne9, legere9, swiss9, poles9, hussars9, guns9"/>
  </turn>

  <!-- Two commands redeploy as one. -->
  <turn number="10" tempo="french">
    <unit id="ruffin10" side="french" type="general"/>
    <unit id="lapisse10" side="french" type="general"/>
    <unit id="ligne10" side="french" type="infantry" command="ruffin10"/>
    <unit id="legere10" side="french" type="infantry" command="lapisse10"/>
    <!-- breaks: G069 --><!-- expect: illegal -->
    <order type="redeploy" unit="ligne10, legere10"/>
  </turn>

  <!-- A redeployment comes no nearer the enemy. -->
  <turn number="11" tempo="french">
    <unit id="ligne11" side="french" type="infantry"/>
    <unit id="legere11" side="french" type="infantry"/>
    <unit id="swiss11" side="french" type="infantry"/>
    <unit id="poles11" side="french" type="infantry"/>
    <unit id="baden11" side="french" type="infantry"/>
    <unit id="nassau11" side="french" type="infantry"/>
    <!-- keeps: G070 --><!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="ligne11, legere11" enemy_before="6" enemy_after="6"/>
    <!-- breaks: G070 --><!-- expect: illegal -->
    <order type="redeploy" unit="swiss11, poles11" enemy_before="6" enemy_after="5"/>
    <!-- keeps: G071 --><!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="baden11, nassau11" anchored="no"/>
  </turn>

  <!-- One base stays put. -->
  <option name="redeploy_anchor" value="yes"/>
  <turn number="12" tempo="french">
    <unit id="ligne12" side="french" type="infantry"/>
    <unit id="legere12" side="french" type="infantry"/>
    <unit id="swiss12" side="french" type="infantry"/>
    <unit id="poles12" side="french" type="infantry"/>
    <!-- keeps: G071 --><!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="ligne12, legere12" anchored="yes"/>
    <!-- breaks: G071 --><!-- expect: illegal -->
    <order type="redeploy" unit="swiss12, poles12" anchored="no"/>
  </turn>
  <option name="redeploy_anchor" value="no"/>

  <!-- There is no verdict on splitting until the players choose. -->
  <turn number="13" tempo="french">
    <unit id="ligne13" side="french" type="infantry"/>
    <unit id="legere13" side="french" type="infantry"/>
    <!-- keeps: G073 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne13" force="leaves"/>
    <!-- keeps: G074 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere13" force="joins"/>
  </turn>

  <!-- They choose the later ruling. -->
  <option name="free_splitting" value="no"/>
  <turn number="14" tempo="french">
    <unit id="ligne14" side="french" type="infantry"/>
    <unit id="legere14" side="french" type="infantry"/>
    <!-- breaks: G073 --><!-- expect: illegal -->
    <order type="move" unit="ligne14" force="leaves"/>
    <!-- breaks: G074 --><!-- expect: illegal -->
    <order type="move" unit="legere14" force="joins"/>
  </turn>
  <option name="free_splitting" value="?"/>
</report>
