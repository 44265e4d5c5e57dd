<report rules="polemos-gdd" record="full" title="Rallying">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Two order points a level. -->
  <turn number="1" tempo="french">
    <unit id="victor1" side="french" type="cinc"/>
    <unit id="ruffin1" side="french" type="general"/>
    <unit id="ligne1" side="french" type="infantry" shaken="2" command="ruffin1"/>
    <unit id="legere1" side="french" type="infantry" shaken="2" command="ruffin1"/>
    <unit id="swiss1" side="french" type="infantry" shaken="2" command="ruffin1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor1" target="ruffin1" points="2" order_points="7"/>
    <!-- keeps: G197 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ligne1" levels="2" in_person="no" cost="4"/>
    <state unit="ligne1" shaken="0"/>
    <!-- breaks: G197 --><!-- expect: illegal -->
    <order type="rally" unit="legere1" levels="1" in_person="no" cost="1"/>
    <!-- breaks: G197 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="rally" unit="swiss1" levels="2" in_person="no"/>
  </turn>

  <!-- A commander rallies one level of one base free, and a second for tempo. -->
  <turn number="2" tempo="french">
    <unit id="victor2" side="french" type="cinc"/>
    <unit id="ruffin2" side="french" type="general"/>
    <unit id="lapisse2" side="french" type="general"/>
    <unit id="barrois2" side="french" type="general"/>
    <unit id="ligne2" side="french" type="infantry" shaken="2"/>
    <unit id="legere2" side="french" type="infantry" shaken="2"/>
    <unit id="swiss2" side="french" type="infantry" shaken="2"/>
    <unit id="poles2" side="french" type="infantry" shaken="2"/>
    <unit id="baden2" side="french" type="infantry" shaken="2"/>
    <unit id="nassau2" side="french" type="infantry" shaken="2"/>
    <!-- keeps: G198 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ruffin2" target="ligne2" in_person="yes" cost="0" tempo_cost="0"/>
    <state unit="ligne2" shaken="1"/>
    <!-- breaks: G198 --><!-- expect: illegal -->
    <order type="rally" unit="lapisse2" target="legere2, swiss2" in_person="yes"/>
    <!-- keeps: G199 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="barrois2" target="poles2" in_person="yes" levels="2" cost="0" tempo_cost="2"/>
    <!-- breaks: G199 --><!-- expect: illegal -->
    <order type="rally" unit="victor2" target="baden2" in_person="yes" levels="2" tempo_cost="0"/>
    <!-- breaks: G200 --><!-- expect: illegal -->
    <order type="rally" unit="nassau2" in_person="yes" levels="2" cost="2"/>
  </turn>

  <!-- Originally a general paid in order points. -->
  <option name="second_level" value="original"/>
  <turn number="3" tempo="french">
    <unit id="victor3" side="french" type="cinc"/>
    <unit id="ruffin3" side="french" type="general"/>
    <unit id="ligne3" side="french" type="infantry" shaken="2"/>
    <unit id="legere3" side="french" type="infantry" shaken="2"/>
    <!-- keeps: G200 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ruffin3" target="ligne3" in_person="yes" levels="2" cost="2" tempo_cost="0"/>
    <!-- keeps: G200 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="victor3" target="legere3" in_person="yes" levels="2" cost="0" tempo_cost="2"/>
  </turn>
  <option name="second_level" value="changed"/>

  <!-- Not after firing, moving or coming under fire. -->
  <turn number="4" tempo="french">
    <unit id="ligne4" side="french" type="infantry" shaken="1"/>
    <unit id="legere4" side="french" type="infantry" shaken="1"/>
    <unit id="zamora4" side="spanish" type="infantry" shaken="1"/>
    <unit id="irlanda4" side="spanish" type="infantry" shaken="1"/>
    <unit id="swiss4" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne4" target="zamora4"><result target="none"/></order>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="rally" unit="ligne4"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="swiss4" target="irlanda4" response="fire"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere4"/>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="rally" unit="legere4"/>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="rally" unit="zamora4"/>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="rally" unit="irlanda4"/>
  </turn>

  <!-- A rally bars the unit's own fire and move, but not the enemy's fire. -->
  <turn number="5" tempo="french">
    <unit id="ligne5" side="french" type="infantry" shaken="1"/>
    <unit id="legere5" side="french" type="infantry" shaken="1"/>
    <unit id="swiss5" side="french" type="infantry" shaken="1"/>
    <unit id="poles5" side="french" type="infantry" shaken="1"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="irlanda5" side="spanish" type="infantry"/>
    <!-- keeps: G206 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ligne5, legere5, swiss5, poles5"/>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="fire" unit="ligne5" target="zamora5"><result target="none"/></order>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="attack" unit="legere5" target="zamora5"><result target="none" unit="none"/></order>
    <!-- breaks: G206 --><!-- expect: illegal -->
    <order type="move" unit="swiss5"/>
    <!-- keeps: G206 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="irlanda5" target="poles5"><result target="none"/></order>
  </turn>

  <!-- Not in the turn that the enemy shook it, or while touching the enemy. -->
  <turn number="6" tempo="french">
    <unit id="guns6" side="french" type="field artillery"/>
    <unit id="irlanda6" side="spanish" type="infantry"/>
    <unit id="ligne6" side="french" type="infantry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns6" target="irlanda6"><result target="shaken"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne6" target="zamora6" response="stand"><result target="shaken" unit="none"/></order>
    <!-- breaks: G201 --><!-- expect: illegal -->
    <order type="rally" unit="zamora6"/>
    <!-- breaks: G201 --><!-- expect: illegal -->
    <order type="rally" unit="irlanda6" contact="yes"/>
  </turn>

  <!-- The next turn will do. -->
  <turn number="7" tempo="french">
    <unit id="ligne7" side="french" type="infantry"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne7" target="zamora7"><result target="shaken" unit="none"/></order>
  </turn>
  <turn number="8" tempo="french">
    <!-- keeps: G201 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="zamora7"/>
    <state unit="zamora7" shaken="0"/>
  </turn>

  <!-- One base rallies while the rest re-form, in any phase. -->
  <turn number="9" tempo="french">
    <unit id="ligne8" side="french" type="infantry" shaken="1"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="swiss8" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="legere8, swiss8"/>
    <!-- keeps: G202 G207 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ligne8"/>
  </turn>

  <!-- Rallies belong with the allocation. -->
  <option name="rally_phase" value="allocation"/>
  <turn number="10" tempo="french">
    <unit id="ligne9" side="french" type="infantry" shaken="1"/>
    <unit id="legere9" side="french" type="infantry" shaken="1"/>
    <unit id="swiss9" side="french" type="infantry"/>
    <!-- keeps: G207 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ligne9"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="swiss9"/>
    <!-- breaks: G207 --><!-- expect: illegal -->
    <order type="rally" unit="legere9"/>
  </turn>
  <option name="rally_phase" value="any"/>
</report>
