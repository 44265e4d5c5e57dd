<report rules="polemos-gdd" record="full" title="Firing">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Fire reaches 1BW and costs nothing. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <unit id="swiss1" side="french" type="infantry"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <!-- keeps: G021 G106 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne1" target="zamora1" range="1" cost="0"><result target="none"/></order>
    <!-- breaks: G021 --><!-- expect: illegal -->
    <order type="fire" unit="legere1" target="zamora1" range="2"/>
    <!-- breaks: G106 --><!-- expect: illegal -->
    <order type="fire" unit="swiss1" target="irlanda1" cost="1"/>
  </turn>

  <!-- Guns support fire, but do not fire by themselves or attack. -->
  <turn number="2" tempo="french">
    <unit id="guns2" side="french" type="field artillery"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="irlanda2" side="spanish" type="infantry"/>
    <unit id="howitzers2" side="french" type="field artillery"/>
    <unit id="reserve2" side="french" type="field artillery"/>
    <unit id="burgos2" side="spanish" type="infantry"/>
    <!-- breaks: G087 --><!-- expect: illegal -->
    <order type="fire" unit="guns2" target="zamora2"><result target="none"/></order>
    <!-- keeps: G087 G094 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne2" target="irlanda2" support="howitzers2"><result target="none"/></order>
    <!-- breaks: G087 --><!-- expect: illegal -->
    <order type="attack" unit="reserve2" target="burgos2"/>
  </turn>

  <!-- Fire or attack, never both. -->
  <turn number="3" tempo="french">
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <unit id="legere3" side="french" type="infantry"/>
    <unit id="irlanda3" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne3" target="zamora3"><result target="none"/></order>
    <!-- breaks: G092 G134 --><!-- expect: illegal -->
    <order type="attack" unit="ligne3" target="zamora3"><result target="none" unit="none"/></order>
    <!-- keeps: G134 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere3" target="irlanda3"><result target="none" unit="none"/></order>
    <!-- breaks: G092 --><!-- expect: illegal -->
    <order type="fire" unit="legere3" target="irlanda3"><result target="none"/></order>
  </turn>
  <turn number="4" tempo="french">
    <!-- keeps: G092 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne3" target="zamora3"/>
  </turn>

  <!-- Supporting fire is the unit's shot. -->
  <turn number="5" tempo="french">
    <unit id="ligne4" side="french" type="infantry"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <unit id="legere4" side="french" type="infantry"/>
    <unit id="swiss4" side="french" type="infantry"/>
    <unit id="irlanda4" side="spanish" type="infantry"/>
    <!-- keeps: G098 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne4" target="zamora4" support="legere4, swiss4"><result target="none"/></order>
    <!-- breaks: G096 G098 --><!-- expect: illegal -->
    <order type="fire" unit="legere4" target="irlanda4"><result target="none"/></order>
    <!-- breaks: G096 --><!-- expect: illegal -->
    <order type="attack" unit="swiss4" target="irlanda4"/>
  </turn>
  <turn number="6" tempo="french">
    <!-- keeps: G096 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="legere4" target="irlanda4"/>
  </turn>

  <!-- A unit that fired may still fire when it is attacked. -->
  <turn number="7" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="irlanda5" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne5" target="zamora5"><result target="none"/></order>
    <!-- keeps: G099 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="irlanda5" target="ligne5" response="fire">
      <roll name="defensive_fire" dice="3"/>
    </order>
  </turn>

  <!-- Guns that supported a unit's fire do not support it against a charge, but may another. -->
  <turn number="8" tempo="french">
    <unit id="ligne6" side="french" type="infantry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <unit id="guns6" side="french" type="field artillery"/>
    <unit id="irlanda6" side="spanish" type="infantry"/>
    <unit id="legere6" side="french" type="infantry"/>
    <unit id="burgos6" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne6" target="zamora6" support="guns6"><result target="none"/></order>
    <!-- keeps: G088 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="irlanda6" target="legere6" target_support="guns6"><result target="none" unit="none"/></order>
    <!-- breaks: G088 --><!-- expect: illegal -->
    <order type="attack" unit="burgos6" target="ligne6" target_support="guns6"/>
  </turn>

  <!-- The firer comes to no harm. -->
  <turn number="9" tempo="french">
    <unit id="ligne7" side="french" type="infantry"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <unit id="legere7" side="french" type="infantry"/>
    <!-- keeps: G089 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne7" target="zamora7"><result target="none" unit="none"/></order>
    <!-- breaks: G089 --><!-- expect: wrong -->
    <order type="fire" unit="legere7" target="zamora7"><result target="none" unit="shaken"/></order>
  </turn>

  <!-- Fire does nothing if the target scores more. -->
  <turn number="10" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <unit id="swiss8" side="french" type="infantry"/>
    <unit id="burgos8" side="spanish" type="infantry"/>
    <!-- keeps: G108 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne8" target="zamora8">
      <roll name="attacker" dice="2"><modifier name="first_fire" value="+1"/></roll>
      <roll name="defender" dice="4"><modifier name="cover" value="+0"/></roll>
      <result target="none"/>
    </order>
    <!-- breaks: G108 --><!-- expect: illegal -->
    <order type="fire" unit="legere8" target="irlanda8">
      <roll name="attacker" dice="2"><modifier name="first_fire" value="+1"/></roll>
      <roll name="defender" dice="4"><modifier name="cover" value="+0"/></roll>
      <result target="shaken"/>
    </order>
    <!-- keeps: G108 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="swiss8" target="burgos8">
      <roll name="attacker" dice="2"/>
      <roll name="defender" dice="4"/>
      <result target="shaken"/>
    </order>
  </turn>

  <!-- First fire is once in a game, in attack or defence. -->
  <turn number="11" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <unit id="legere9" side="french" type="infantry"/>
    <unit id="irlanda9" side="spanish" type="infantry"/>
    <!-- keeps: G107 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne9" target="zamora9">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
    <!-- keeps: G091 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere9" target="irlanda9" response="fire">
      <roll name="defensive_fire" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none" unit="none"/>
    </order>
  </turn>
  <turn number="12" tempo="french">
    <!-- breaks: G107 --><!-- expect: slip -->
    <order type="fire" unit="ligne9" target="zamora9">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
    <!-- breaks: G107 --><!-- expect: slip -->
    <order type="fire" unit="irlanda9" target="legere9">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
  </turn>

  <!-- A supporter brings no first fire. -->
  <turn number="13" tempo="french">
    <unit id="ligne10" side="french" type="infantry"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <unit id="legere10" side="french" type="infantry"/>
    <unit id="swiss10" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne10" target="zamora10"><result target="none"/></order>
  </turn>
  <turn number="14" tempo="french">
    <!-- breaks: G097 --><!-- expect: slip -->
    <order type="fire" unit="ligne10" target="zamora10" support="legere10">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
  </turn>
  <turn number="15" tempo="french">
    <!-- keeps: G097 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="swiss10" target="zamora10" support="legere10">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
  </turn>

  <!-- Attacking uses up first fire. -->
  <turn number="16" tempo="french">
    <unit id="ligne11" side="french" type="infantry"/>
    <unit id="zamora11" side="spanish" type="infantry"/>
    <unit id="legere11" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne11" target="zamora11"><result target="none" unit="none"/></order>
  </turn>
  <turn number="17" tempo="french">
    <!-- breaks: G131 --><!-- expect: slip -->
    <order type="fire" unit="ligne11" target="zamora11">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
    <!-- keeps: G131 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="legere11" target="zamora11">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
  </turn>

  <!-- Or it does not. -->
  <option name="attack_uses_first_fire" value="no"/>
  <turn number="18" tempo="french">
    <unit id="ligne12" side="french" type="infantry"/>
    <unit id="zamora12" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne12" target="zamora12"><result target="none" unit="none"/></order>
  </turn>
  <turn number="19" tempo="french">
    <!-- keeps: G132 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne12" target="zamora12">
      <roll name="attacker" dice="4"><modifier name="first_fire" value="+1"/></roll>
      <result target="none"/>
    </order>
  </turn>
  <option name="attack_uses_first_fire" value="yes"/>

  <!-- A shaken firer has one penalty, and a square none. -->
  <turn number="20" tempo="french">
    <unit id="zamora13" side="spanish" type="infantry" shaken="1"/>
    <unit id="irlanda13" side="spanish" type="infantry" shaken="1"/>
    <unit id="hussars13" side="french" type="cavalry"/>
    <unit id="chasseurs13" side="french" type="cavalry"/>
    <unit id="burgos13" side="spanish" type="infantry"/>
    <!-- keeps: G160 G161 G163 G004 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars13" target="zamora13" response="square">
      <roll name="defensive_fire" dice="4"><modifier name="shaken" value="-1"/></roll>
      <result target="none" unit="none"/>
    </order>
    <!-- breaks: G160 --><!-- expect: slip -->
    <order type="attack" unit="chasseurs13" target="irlanda13" response="square">
      <roll name="defensive_fire" dice="4"><modifier name="shaken" value="-1"/><modifier name="reduced_effect" value="-1"/></roll>
      <result target="none" unit="none"/>
    </order>
    <!-- breaks: G161 --><!-- expect: slip -->
    <order type="attack" unit="hussars13" target="burgos13" response="square">
      <roll name="defensive_fire" dice="4"><modifier name="square" value="-1"/></roll>
      <result target="none" unit="none"/>
    </order>
    <!-- keeps: G163 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zamora13"/>
  </turn>

  <!-- A defender that fell back does not fire in its own half. -->
  <turn number="21" tempo="french">
    <unit id="ligne14" side="french" type="infantry"/>
    <unit id="zamora14" side="spanish" type="infantry"/>
    <unit id="legere14" side="french" type="infantry"/>
    <unit id="irlanda14" side="spanish" type="infantry"/>
    <unit id="swiss14" side="french" type="infantry"/>
    <unit id="burgos14" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne14" target="zamora14"><result target="fall_back"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere14" target="irlanda14"><result target="fall_back"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="swiss14" target="burgos14"><result target="none" unit="fall_back"/></order>
    <!-- breaks: G100 --><!-- expect: illegal -->
    <order type="fire" unit="zamora14" target="ligne14"><result target="none"/></order>
    <!-- breaks: G100 --><!-- expect: illegal -->
    <order type="fire" unit="irlanda14" target="legere14"><result target="none"/></order>
    <!-- keeps: G101 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="burgos14" target="swiss14"><result target="none"/></order>
  </turn>
  <turn number="22" tempo="french">
    <!-- keeps: G100 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="zamora14" target="ligne14"/>
  </turn>

  <!-- Both fell back. -->
  <turn number="23" tempo="french">
    <unit id="ligne15" side="french" type="infantry"/>
    <unit id="zamora15" side="spanish" type="infantry"/>
    <unit id="legere15" side="french" type="infantry"/>
    <unit id="irlanda15" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne15" target="zamora15"><result target="fall_back" unit="fall_back"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere15" target="irlanda15"><result target="fall_back" unit="shaken"/></order>
    <!-- keeps: G101 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="zamora15" target="ligne15"><result target="none"/></order>
    <!-- breaks: G102 --><!-- expect: illegal -->
    <order type="fire" unit="irlanda15" target="legere15"/>
  </turn>

  <!-- Any setback for the attacker will do. -->
  <option name="return_fire" value="any_setback"/>
  <turn number="24" tempo="french">
    <unit id="legere16" side="french" type="infantry"/>
    <unit id="irlanda16" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere16" target="irlanda16"><result target="fall_back" unit="shaken"/></order>
    <!-- keeps: G102 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="irlanda16" target="legere16"/>
  </turn>
  <option name="return_fire" value="attacker_fell_back"/>

  <!-- Two bases fire, and two take the result. -->
  <turn number="25" tempo="french">
    <unit id="ligne17" side="french" type="infantry"/>
    <unit id="legere17" side="french" type="infantry"/>
    <unit id="zamora17" side="spanish" type="infantry"/>
    <unit id="irlanda17" side="spanish" type="infantry"/>
    <!-- keeps: G188 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne17, legere17" target="zamora17, irlanda17"><result target="shaken"/></order>
    <!-- keeps: G188 -->
    <state unit="irlanda17" shaken="1"/>
  </turn>
</report>
