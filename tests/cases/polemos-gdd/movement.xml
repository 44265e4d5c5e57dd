<report rules="polemos-gdd" record="full" title="Movement">
  <side id="french"/>
  <side id="spanish"/>

  <!-- One move a turn, retiring included. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne1"/>
    <!-- breaks: G051 --><!-- expect: illegal -->
    <order type="move" unit="ligne1" direction="retire"/>
  </turn>
  <turn number="2" tempo="french">
    <!-- keeps: G051 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne1"/>
    <!-- breaks: G051 --><!-- expect: illegal -->
    <order type="redeploy" unit="ligne1"/>
  </turn>

  <!-- Attackers and their supporters do not move afterwards, but the defender may in its own half. -->
  <turn number="3" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne2" target="zamora2" support="legere2"><result target="none" unit="none"/></order>
    <!-- breaks: G023 --><!-- expect: illegal -->
    <order type="move" unit="ligne2"/>
    <!-- breaks: G183 --><!-- expect: illegal -->
    <order type="move" unit="legere2"/>
    <!-- keeps: G023 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zamora2"/>
  </turn>
  <turn number="4" tempo="french">
    <!-- keeps: G183 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere2"/>
  </turn>

  <!-- A failed attack is the unit's turn. -->
  <turn number="5" tempo="french">
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne3" target="zamora3" test="failed"/>
    <!-- breaks: G113 --><!-- expect: illegal -->
    <order type="move" unit="ligne3"/>
  </turn>
  <turn number="6" tempo="french">
    <!-- keeps: G113 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne3"/>
  </turn>

  <!-- A unit that fired may move. -->
  <turn number="7" tempo="french">
    <unit id="ligne4" side="french" type="infantry"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne4" target="zamora4"><result target="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne4"/>
  </turn>

  <!-- Unless the players read the sequence otherwise. -->
  <option name="fire_and_move" value="no"/>
  <turn number="8" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne5" target="zamora5"><result target="none"/></order>
    <!-- expect: illegal -->
    <order type="move" unit="ligne5"/>
  </turn>
  <option name="fire_and_move" value="yes"/>

  <!-- A move stops 1BW short of the enemy, which is 2BD. -->
  <turn number="9" tempo="french">
    <unit id="ligne6" side="french" type="infantry"/>
    <unit id="legere6" side="french" type="infantry"/>
    <unit id="swiss6" side="french" type="infantry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <!-- keeps: G084 G120 G047 G007 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne6" enemy_before="6" enemy_after="2" contact="no"/>
    <!-- breaks: G084 G120 --><!-- expect: illegal -->
    <order type="move" unit="legere6" enemy_before="6" enemy_after="1"/>
    <!-- breaks: G047 --><!-- expect: illegal -->
    <order type="move" unit="swiss6" target="zamora6" contact="yes"/>
  </turn>

  <!-- A unit left within 1BW may move, but no nearer. -->
  <turn number="10" tempo="french">
    <unit id="ligne7" side="french" type="infantry"/>
    <unit id="legere7" side="french" type="infantry"/>
    <!-- keeps: G085 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne7" enemy_before="1" enemy_after="1"/>
    <!-- breaks: G085 --><!-- expect: illegal -->
    <order type="move" unit="legere7" enemy_before="1" enemy_after="0"/>
  </turn>

  <!-- A group keeps its shape. -->
  <turn number="11" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="swiss8" side="french" type="infantry"/>
    <unit id="poles8" side="french" type="infantry"/>
    <!-- keeps: G082 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne8, legere8" reshaped="no"/>
    <!-- breaks: G082 --><!-- expect: illegal -->
    <order type="move" unit="swiss8, poles8" reshaped="yes"/>
  </turn>

  <!-- Moving sideways or facing about is a redeployment. -->
  <turn number="12" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="legere9" side="french" type="infantry"/>
    <unit id="swiss9" side="french" type="infantry"/>
    <!-- breaks: G077 G075 --><!-- expect: illegal -->
    <order type="move" unit="ligne9" direction="sideways" distance="1"/>
    <!-- breaks: G076 --><!-- expect: illegal -->
    <order type="move" unit="legere9" direction="about_face"/>
    <!-- keeps: G077 --><!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="swiss9" distance="3"/>
  </turn>

  <!-- Unless the players allow a little. -->
  <option name="sidestep" value="yes"/>
  <option name="about_face" value="yes"/>
  <turn number="13" tempo="french">
    <unit id="ligne10" side="french" type="infantry"/>
    <unit id="legere10" side="french" type="infantry"/>
    <unit id="swiss10" side="french" type="infantry"/>
    <unit id="poles10" side="french" type="infantry"/>
    <unit id="baden10" side="french" type="infantry"/>
    <!-- keeps: G075 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne10" direction="sideways" distance="1"/>
    <!-- breaks: G077 --><!-- expect: illegal -->
    <order type="move" unit="legere10" direction="sideways" distance="2"/>
    <!-- keeps: G076 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="swiss10" direction="about_face"/>
    <!-- breaks: G076 --><!-- expect: illegal -->
    <order type="move" unit="poles10, baden10" direction="about_face"/>
  </turn>
  <option name="sidestep" value="no"/>
  <option name="about_face" value="no"/>
</report>
