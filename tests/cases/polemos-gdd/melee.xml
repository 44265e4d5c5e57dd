<report rules="polemos-gdd" record="full" title="Melee">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Infantry never melees infantry. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="hussars1" side="french" type="cavalry"/>
    <unit id="dragoons1" side="spanish" type="cavalry"/>
    <!-- breaks: G144 --><!-- expect: illegal -->
    <order type="melee" unit="ligne1" target="zamora1"/>
    <!-- keeps: G144 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars1" target="dragoons1"/>
  </turn>

  <!-- An infantry attack on cavalry is settled in one step. -->
  <turn number="2" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="dragoons2" side="spanish" type="cavalry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <unit id="lancers2" side="spanish" type="cavalry"/>
    <unit id="hussars2" side="french" type="cavalry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne2" target="dragoons2"><result target="none" unit="none"/></order>
    <!-- breaks: G167 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="melee" unit="ligne2" target="dragoons2"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere2" target="lancers2"><result target="none" unit="none"/></order>
    <!-- breaks: G167 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="melee" unit="lancers2" target="legere2"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars2" target="zamora2"><result target="none" unit="none"/></order>
    <!-- keeps: G167 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="zamora2" target="hussars2"/>
  </turn>

  <!-- Three rounds at most. -->
  <turn number="3" tempo="french">
    <unit id="hussars3" side="french" type="cavalry"/>
    <unit id="dragoons3" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars3" target="dragoons3" response="counter_charge"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars3" target="dragoons3"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons3" target="hussars3"><result target="none" unit="none"/></order>
  </turn>
  <turn number="4" tempo="french">
    <!-- keeps: G152 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars3" target="dragoons3"><result target="none" unit="none"/></order>
    <!-- breaks: G152 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="melee" unit="dragoons3" target="hussars3"/>
  </turn>

  <!-- A new attack begins a new count. -->
  <turn number="5" tempo="french">
    <unit id="hussars4" side="french" type="cavalry"/>
    <unit id="dragoons4" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars4" target="dragoons4"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons4" target="hussars4"><result target="none" unit="none"/></order>
  </turn>
  <turn number="6" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars4" target="dragoons4"><result target="retire" unit="none"/></order>
  </turn>
  <turn number="7" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars4" target="dragoons4"><result target="none" unit="none"/></order>
    <!-- keeps: G152 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars4" target="dragoons4"/>
  </turn>

  <!-- No unit charges into a melee, but cavalry may move in or support. -->
  <turn number="8" tempo="french">
    <unit id="hussars5" side="french" type="cavalry"/>
    <unit id="dragoons5" side="spanish" type="cavalry"/>
    <unit id="chasseurs5" side="french" type="cavalry"/>
    <unit id="lancers5" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars5" target="dragoons5"><result target="none" unit="none"/></order>
    <!-- keeps: G048 G153 G157 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="chasseurs5" target="dragoons5" contact="yes" enemy_before="4" enemy_after="0"/>
    <!-- keeps: G154 G158 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars5" target="dragoons5" support="chasseurs5"><result target="none" unit="none"/></order>
    <!-- breaks: G157 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="attack" unit="lancers5" target="hussars5"/>
  </turn>

  <!-- A round that only shakes leaves the melee going. -->
  <turn number="9" tempo="french">
    <unit id="hussars6" side="french" type="cavalry"/>
    <unit id="dragoons6" side="spanish" type="cavalry"/>
    <unit id="lancers6" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars6" target="dragoons6"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars6" target="dragoons6"><result target="shaken" unit="none"/></order>
    <!-- breaks: G157 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="attack" unit="lancers6" target="hussars6"/>
  </turn>

  <!-- A third shaken level ends it. -->
  <turn number="10" tempo="french">
    <unit id="dragoons7" side="spanish" type="cavalry" shaken="2"/>
    <unit id="hussars7" side="french" type="cavalry"/>
    <unit id="lancers7" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars7" target="dragoons7"><result target="shaken" unit="none"/></order>
    <!-- keeps: G157 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="lancers7" target="hussars7"/>
  </turn>

  <!-- A move does not begin a melee. -->
  <turn number="11" tempo="french">
    <unit id="hussars8" side="french" type="cavalry"/>
    <unit id="dragoons8" side="spanish" type="cavalry"/>
    <unit id="chasseurs8" side="french" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="hussars8"/>
  </turn>
  <turn number="12" tempo="french">
    <!-- breaks: G047 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="melee" unit="hussars8" target="dragoons8"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="chasseurs8" target="dragoons8"/>
    <!-- keeps: G047 G048 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="chasseurs8" target="dragoons8"/>
  </turn>

  <!-- The third round ends it. -->
  <turn number="13" tempo="french">
    <unit id="hussars9" side="french" type="cavalry"/>
    <unit id="dragoons9" side="spanish" type="cavalry"/>
    <unit id="battery9" side="spanish" type="field artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars9" target="dragoons9"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons9" target="hussars9"><result target="none" unit="none"/></order>
  </turn>
  <turn number="14" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars9" target="dragoons9"><result target="none" unit="none"/></order>
    <!-- keeps: G040 G152 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="battery9" target="hussars9"/>
  </turn>

  <!-- An excerpt may have left out the end of last turn's melee. -->
  <turn number="15" tempo="french">
    <unit id="hussars10" side="french" type="cavalry"/>
    <unit id="dragoons10" side="spanish" type="cavalry"/>
    <unit id="guns10" side="french" type="field artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars10" target="dragoons10"><result target="none" unit="none"/></order>
  </turn>
  <turn number="16" tempo="french">
    <!-- breaks: G040 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="bombard" unit="guns10" target="dragoons10"/>
  </turn>

  <!-- A melee that has ended bars nothing. -->
  <turn number="17" tempo="french">
    <unit id="hussars11" side="french" type="cavalry"/>
    <unit id="dragoons11" side="spanish" type="cavalry"/>
    <unit id="lancers11" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars11" target="dragoons11"><result target="none" unit="fall_back"/></order>
    <!-- keeps: G157 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="lancers11" target="hussars11"/>
  </turn>

  <!-- Infantry does not come up to support, but guns may. -->
  <turn number="18" tempo="french">
    <unit id="hussars12" side="french" type="cavalry"/>
    <unit id="dragoons12" side="spanish" type="cavalry"/>
    <unit id="ligne12" side="french" type="infantry"/>
    <unit id="chasseurs12" side="french" type="cavalry"/>
    <unit id="lancers12" side="spanish" type="cavalry"/>
    <unit id="flying12" side="french" type="horse artillery"/>
    <!-- breaks: G158 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="melee" unit="hussars12" target="dragoons12" support="ligne12"/>
    <!-- keeps: G159 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="chasseurs12" target="lancers12" support="flying12"/>
  </turn>

  <!-- Or they may not. -->
  <option name="guns_support_melee" value="no"/>
  <turn number="19" tempo="french">
    <unit id="chasseurs13" side="french" type="cavalry"/>
    <unit id="lancers13" side="spanish" type="cavalry"/>
    <unit id="flying13" side="french" type="horse artillery"/>
    <!-- breaks: G159 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="melee" unit="chasseurs13" target="lancers13" support="flying13"/>
  </turn>
  <option name="guns_support_melee" value="yes"/>

  <!-- The test's modifiers stay behind. -->
  <turn number="20" tempo="french">
    <unit id="hussars14" side="french" type="cavalry"/>
    <unit id="dragoons14" side="spanish" type="cavalry"/>
    <unit id="chasseurs14" side="french" type="cavalry"/>
    <unit id="lancers14" side="spanish" type="cavalry"/>
    <!-- breaks: G151 --><!-- expect: slip -->
    <order type="melee" unit="hussars14" target="dragoons14">
      <roll name="attacker" dice="4"><modifier name="test" value="+2"/></roll>
    </order>
    <!-- keeps: G151 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="chasseurs14" target="lancers14">
      <roll name="attacker" dice="4"><modifier name="heavier" value="+1"/></roll>
    </order>
  </turn>

  <!-- Cavalry that becomes spent finishes its melee. -->
  <turn number="21" tempo="french">
    <unit id="zayas15" side="spanish" type="general"/>
    <unit id="dragoons15" side="spanish" type="cavalry" command="zayas15"/>
    <unit id="hussars15" side="french" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars15" target="dragoons15"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="morale" unit="zayas15"><result unit="spent"/></order>
  </turn>
  <turn number="22" tempo="french">
    <!-- keeps: G155 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars15" target="dragoons15"><result target="shaken" unit="none"/></order>
  </turn>

  <!-- Or it is spent at once. -->
  <option name="spent_in_melee" value="at_once"/>
  <turn number="23" tempo="french">
    <unit id="dragoons16" side="spanish" type="cavalry" spent="yes"/>
    <unit id="lancers16" side="spanish" type="cavalry" spent="yes"/>
    <unit id="hussars16" side="french" type="cavalry"/>
    <unit id="chasseurs16" side="french" type="cavalry"/>
    <!-- breaks: G156 --><!-- expect: illegal -->
    <order type="melee" unit="hussars16" target="dragoons16"><result target="shaken" unit="none"/></order>
    <!-- keeps: G156 --><!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="chasseurs16" target="lancers16"><result target="break" unit="none"/></order>
  </turn>
  <option name="spent_in_melee" value="afterwards"/>
</report>
