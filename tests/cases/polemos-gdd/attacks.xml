<report rules="polemos-gdd" record="full" title="Attacks">
  <side id="french"/>
  <side id="spanish"/>

  <!-- A base picks one target, but two batteries are one. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <unit id="hussars1" side="french" type="cavalry"/>
    <unit id="battery1" side="spanish" type="field artillery"/>
    <unit id="cannon1" side="spanish" type="field artillery"/>
    <!-- keeps: G109 G110 G111 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne1" target="zamora1"><result target="none" unit="none"/></order>
    <!-- breaks: G109 --><!-- expect: illegal -->
    <order type="attack" unit="legere1" target="zamora1, irlanda1"><result target="none" unit="none"/></order>
    <!-- keeps: G168 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars1" target="battery1, cannon1"><result target="shaken" unit="none"/></order>
    <!-- keeps: G168 -->
    <state unit="battery1" shaken="1"/>
    <!-- breaks: G168 --><!-- excerpt: excused --><!-- finding: error:state -->
    <state unit="cannon1" shaken="0"/>
  </turn>

  <!-- A unit forced to retire does not charge in its own half. -->
  <turn number="2" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne2" target="zamora2"><result target="retire"/></order>
    <!-- breaks: G119 --><!-- expect: illegal -->
    <order type="attack" unit="zamora2" target="ligne2"><result target="none" unit="none"/></order>
  </turn>
  <turn number="3" tempo="french">
    <!-- keeps: G119 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="zamora2" target="ligne2"/>
  </turn>

  <!-- The last 2BW are straight. -->
  <turn number="4" tempo="french">
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <unit id="legere3" side="french" type="infantry"/>
    <unit id="irlanda3" side="spanish" type="infantry"/>
    <unit id="hussars3" side="french" type="cavalry"/>
    <unit id="dragoons3" side="spanish" type="cavalry"/>
    <!-- keeps: G114 G115 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne3" target="zamora3" straight="yes" through_friends="yes"/>
    <!-- breaks: G114 --><!-- expect: illegal -->
    <order type="attack" unit="legere3" target="irlanda3" straight="no"/>
    <!-- keeps: G135 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars3" target="dragoons3" range="0"/>
  </turn>

  <!-- And clear of friends. -->
  <option name="charge_through_friends" value="no"/>
  <turn number="5" tempo="french">
    <unit id="ligne4" side="french" type="infantry"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <!-- breaks: G115 --><!-- expect: illegal -->
    <order type="attack" unit="ligne4" target="zamora4" through_friends="yes"/>
  </turn>
  <option name="charge_through_friends" value="yes"/>

  <!-- A unit whose target was taken out of reach neither attacks nor fires. -->
  <turn number="6" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="legere5" side="french" type="infantry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="irlanda5" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="cancel" unit="ligne5, legere5" target="zamora5"/>
    <!-- breaks: G116 --><!-- expect: illegal -->
    <order type="fire" unit="ligne5" target="irlanda5"><result target="none"/></order>
    <!-- breaks: G116 --><!-- expect: illegal -->
    <order type="attack" unit="legere5" target="irlanda5"><result target="none" unit="none"/></order>
  </turn>
  <turn number="7" tempo="french">
    <!-- keeps: G116 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne5" target="irlanda5"/>
  </turn>

  <!-- Each attack sees the results of those before. -->
  <turn number="8" tempo="french">
    <unit id="ligne6" side="french" type="infantry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <unit id="legere6" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne6" target="zamora6"><result target="break" unit="none"/></order>
    <!-- keeps: G026 G118 G170 -->
    <state unit="zamora6" broken="yes"/>
    <!-- breaks: G118 G203 --><!-- expect: illegal -->
    <order type="attack" unit="legere6" target="zamora6"/>
  </turn>

  <!-- Every attack begins with a test, and a new contact needs another. -->
  <turn number="9" tempo="french">
    <unit id="hussars7" side="french" type="cavalry"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <unit id="irlanda7" side="spanish" type="infantry"/>
    <unit id="chasseurs7" side="french" type="cavalry"/>
    <unit id="burgos7" side="spanish" type="infantry"/>
    <!-- keeps: G022 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars7" target="zamora7" test="passed"><result target="fall_back" unit="none"/></order>
    <!-- keeps: G128 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars7" target="irlanda7" test="passed"><result target="none" unit="none"/></order>
    <!-- breaks: G022 G128 --><!-- expect: illegal -->
    <order type="attack" unit="chasseurs7" target="burgos7" test="skipped"/>
  </turn>

  <!-- A passed test commits the unit. -->
  <turn number="10" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <unit id="hussars8" side="french" type="cavalry"/>
    <unit id="dragoons8" side="spanish" type="cavalry"/>
    <unit id="chasseurs8" side="french" type="cavalry"/>
    <unit id="lancers8" side="spanish" type="cavalry"/>
    <unit id="gallopers8" side="spanish" type="horse artillery"/>
    <!-- keeps: G127 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne8" target="zamora8" test="failed" called_off="yes" response="stand"/>
    <!-- breaks: G127 --><!-- expect: illegal -->
    <order type="attack" unit="legere8" target="irlanda8" test="passed" called_off="yes"/>
    <!-- breaks: G148 --><!-- expect: illegal -->
    <order type="attack" unit="hussars8" target="dragoons8" response="counter_charge" called_off="yes"/>
    <!-- keeps: G148 G136 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs8" target="lancers8" response="counter_charge" target_support="gallopers8"/>
  </turn>

  <!-- Only irregular cavalry and horse guns evade, and straight away. -->
  <turn number="11" tempo="french">
    <unit id="lancers9" side="spanish" type="cavalry" class="irregular"/>
    <unit id="dragoons9" side="spanish" type="cavalry" class="light"/>
    <unit id="hussars9" side="french" type="cavalry"/>
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="gallopers9" side="spanish" type="horse artillery"/>
    <unit id="legere9" side="french" type="infantry"/>
    <unit id="swiss9" side="french" type="infantry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <unit id="poles9" side="french" type="infantry"/>
    <unit id="battery9" side="spanish" type="field artillery"/>
    <unit id="chasseurs9" side="french" type="cavalry"/>
    <!-- keeps: G141 G140 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars9" target="lancers9" response="evade" evades_straight="yes"><result target="none" unit="none"/></order>
    <!-- keeps: G141 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne9" target="gallopers9" response="evade"/>
    <!-- breaks: G141 --><!-- expect: illegal -->
    <order type="attack" unit="legere9" target="dragoons9" response="evade"/>
    <!-- breaks: G141 --><!-- expect: illegal -->
    <order type="attack" unit="swiss9" target="zamora9" response="evade"/>
    <!-- breaks: G141 --><!-- expect: illegal -->
    <order type="attack" unit="poles9" target="battery9" response="evade"/>
    <!-- breaks: G140 --><!-- expect: illegal -->
    <order type="attack" unit="chasseurs9" target="lancers9" response="evade" evades_straight="no"/>
  </turn>

  <!-- Infantry that counter-charges does not fire. On its flank it may. -->
  <turn number="12" tempo="french">
    <unit id="ligne10" side="french" type="infantry"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <unit id="legere10" side="french" type="infantry"/>
    <unit id="irlanda10" side="spanish" type="infantry"/>
    <unit id="swiss10" side="french" type="infantry"/>
    <unit id="burgos10" side="spanish" type="infantry"/>
    <!-- breaks: G090 G142 --><!-- expect: wrong -->
    <order type="attack" unit="ligne10" target="zamora10" response="counter_charge">
      <roll name="defensive_fire" dice="4"/>
    </order>
    <!-- keeps: G090 G142 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere10" target="irlanda10" response="counter_charge">
      <roll name="defender" dice="4"/>
    </order>
    <!-- keeps: G145 G105 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="swiss10" target="burgos10" response="fire" flank="yes" fire_range="short">
      <roll name="defensive_fire" dice="4"/>
    </order>
  </turn>

  <!-- Guns fire in defence with no range modifier, unless the test broke them. -->
  <turn number="13" tempo="french">
    <unit id="ligne11" side="french" type="infantry"/>
    <unit id="battery11" side="spanish" type="field artillery"/>
    <unit id="legere11" side="french" type="infantry"/>
    <unit id="swiss11" side="french" type="infantry"/>
    <unit id="cannon11" side="spanish" type="field artillery"/>
    <!-- keeps: G103 G112 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne11" target="battery11" response="fire">
      <roll name="defensive_fire" dice="4"/>
      <result target="none" unit="none"/>
    </order>
    <!-- breaks: G112 --><!-- expect: slip -->
    <order type="attack" unit="legere11" target="battery11" response="fire">
      <roll name="defensive_fire" dice="4"><modifier name="range" value="+1"/></roll>
      <result target="none" unit="none"/>
    </order>
    <!-- breaks: G103 --><!-- expect: wrong -->
    <order type="attack" unit="swiss11" target="cannon11" test="routed">
      <roll name="defensive_fire" dice="4"/>
      <result target="break"/>
    </order>
  </turn>

  <!-- A break by fire overrides the outcome. -->
  <turn number="14" tempo="french">
    <unit id="ligne12" side="french" type="infantry"/>
    <unit id="zamora12" side="spanish" type="infantry"/>
    <unit id="legere12" side="french" type="infantry"/>
    <!-- keeps: G104 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne12" target="zamora12" response="fire"><result target="none" fire_effect="break" unit="break"/></order>
    <!-- breaks: G104 --><!-- expect: illegal -->
    <order type="attack" unit="legere12" target="zamora12" response="fire"><result target="none" fire_effect="break" unit="fall_back"/></order>
  </turn>

  <!-- No supporting fire at point-blank range. -->
  <turn number="15" tempo="french">
    <unit id="ligne13" side="french" type="infantry"/>
    <unit id="zamora13" side="spanish" type="infantry"/>
    <unit id="irlanda13" side="spanish" type="infantry"/>
    <unit id="legere13" side="french" type="infantry"/>
    <!-- keeps: G095 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne13" target="zamora13" response="fire" target_support="irlanda13" supporting_fire="yes" fire_range="close"><result target="none" unit="none"/></order>
    <!-- breaks: G095 --><!-- expect: illegal -->
    <order type="attack" unit="legere13" target="zamora13" response="fire" target_support="irlanda13" supporting_fire="yes" fire_range="point_blank"/>
  </turn>

  <!-- Long-range fire has no modifier, and is chosen before the test. -->
  <turn number="16" tempo="french">
    <unit id="ligne14" side="french" type="infantry"/>
    <unit id="zamora14" side="spanish" type="infantry"/>
    <unit id="legere14" side="french" type="infantry"/>
    <unit id="irlanda14" side="spanish" type="infantry"/>
    <unit id="swiss14" side="french" type="infantry"/>
    <unit id="burgos14" side="spanish" type="infantry"/>
    <!-- keeps: G123 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne14" target="zamora14" response="fire" fire_range="long">
      <roll name="defender" dice="4"/>
    </order>
    <!-- breaks: G123 --><!-- expect: slip -->
    <order type="attack" unit="legere14" target="irlanda14" response="fire" fire_range="long">
      <roll name="defender" dice="4"><modifier name="long_range" value="+1"/></roll>
    </order>
    <!-- breaks: G124 --><!-- expect: illegal -->
    <order type="attack" unit="swiss14" target="burgos14" response="fire" chosen_late="yes"/>
  </turn>

  <!-- Or after it, by agreement. -->
  <option name="late_fire_choice" value="yes"/>
  <turn number="17" tempo="french">
    <unit id="swiss15" side="french" type="infantry"/>
    <unit id="burgos15" side="spanish" type="infantry"/>
    <!-- keeps: G124 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="swiss15" target="burgos15" response="fire" chosen_late="yes"/>
  </turn>
  <option name="late_fire_choice" value="no"/>

  <!-- Where an outcome is measured from. -->
  <turn number="18" tempo="french">
    <unit id="ligne16" side="french" type="infantry"/>
    <unit id="zamora16" side="spanish" type="infantry"/>
    <unit id="legere16" side="french" type="infantry"/>
    <unit id="irlanda16" side="spanish" type="infantry"/>
    <unit id="hussars16" side="french" type="cavalry"/>
    <unit id="dragoons16" side="spanish" type="cavalry"/>
    <unit id="chasseurs16" side="french" type="cavalry"/>
    <unit id="lancers16" side="spanish" type="cavalry"/>
    <!-- keeps: G126 G133 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne16" target="zamora16" test="passed" response="fire" fire_range="close" measured_from="close"><result target="none" unit="fall_back"/></order>
    <!-- breaks: G126 G133 --><!-- expect: illegal -->
    <order type="attack" unit="legere16" target="irlanda16" test="passed" response="fire" fire_range="long" measured_from="contact"><result target="none" unit="fall_back"/></order>
    <!-- keeps: G149 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars16" target="dragoons16" test="failed" measured_from="start"><result target="none" unit="shaken"/></order>
    <!-- breaks: G149 --><!-- expect: illegal -->
    <order type="attack" unit="chasseurs16" target="lancers16" test="failed" measured_from="contact"><result target="none" unit="shaken"/></order>
  </turn>

  <!-- Infantry halts where it would have met a defender that falls back. -->
  <turn number="19" tempo="french">
    <unit id="ligne17" side="french" type="infantry"/>
    <unit id="zamora17" side="spanish" type="infantry"/>
    <unit id="legere17" side="french" type="infantry"/>
    <unit id="irlanda17" side="spanish" type="infantry"/>
    <unit id="swiss17" side="french" type="infantry"/>
    <unit id="burgos17" side="spanish" type="infantry"/>
    <!-- keeps: G143 G174 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne17" target="zamora17" ends_at="contact" follow_up="no"><result target="fall_back"/></order>
    <!-- breaks: G143 --><!-- expect: illegal -->
    <order type="attack" unit="legere17" target="irlanda17" ends_at="beyond"><result target="fall_back"/></order>
    <!-- breaks: G174 --><!-- expect: illegal -->
    <order type="attack" unit="swiss17" target="burgos17" follow_up="yes"><result target="fall_back"/></order>
  </turn>

  <!-- Cavalry follows up. -->
  <turn number="20" tempo="french">
    <unit id="hussars18" side="french" type="cavalry"/>
    <unit id="zamora18" side="spanish" type="infantry"/>
    <unit id="chasseurs18" side="french" type="cavalry"/>
    <unit id="irlanda18" side="spanish" type="infantry"/>
    <!-- keeps: G175 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars18" target="zamora18" follow_up="yes"><result target="fall_back"/></order>
    <!-- breaks: G175 --><!-- expect: illegal -->
    <order type="attack" unit="chasseurs18" target="irlanda18" follow_up="no"><result target="fall_back"/></order>
  </turn>

  <!-- Breaking a defender before contact carries the attacker on. -->
  <turn number="21" tempo="french">
    <unit id="ligne19" side="french" type="infantry"/>
    <unit id="zamora19" side="spanish" type="infantry"/>
    <unit id="legere19" side="french" type="infantry"/>
    <unit id="irlanda19" side="spanish" type="infantry"/>
    <!-- keeps: G192 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne19" target="zamora19" test="routed" ends_at="beyond"><result target="break"/></order>
    <!-- breaks: G192 --><!-- expect: illegal -->
    <order type="attack" unit="legere19" target="irlanda19" test="routed" ends_at="contact"><result target="break"/></order>
  </turn>

  <!-- Cavalry has no flank bonus against infantry. -->
  <turn number="22" tempo="french">
    <unit id="hussars20" side="french" type="cavalry"/>
    <unit id="zamora20" side="spanish" type="infantry"/>
    <unit id="chasseurs20" side="french" type="cavalry"/>
    <unit id="dragoons20" side="spanish" type="cavalry"/>
    <unit id="ligne20" side="french" type="infantry"/>
    <unit id="irlanda20" side="spanish" type="infantry"/>
    <!-- breaks: G162 --><!-- expect: slip -->
    <order type="attack" unit="hussars20" target="zamora20" flank="yes">
      <roll name="attacker" dice="4"><modifier name="flank" value="+2"/></roll>
    </order>
    <!-- keeps: G162 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs20" target="dragoons20" flank="yes">
      <roll name="attacker" dice="4"><modifier name="flank" value="+2"/></roll>
    </order>
    <!-- keeps: G162 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne20" target="irlanda20" flank="yes">
      <roll name="attacker" dice="4"><modifier name="flank" value="+2"/></roll>
    </order>
  </turn>

  <!-- Cavalry catches SK2 infantry in the open. -->
  <turn number="23" tempo="french">
    <unit id="zamora21" side="spanish" type="infantry" sk="2"/>
    <unit id="irlanda21" side="spanish" type="infantry" sk="1"/>
    <unit id="hussars21" side="french" type="cavalry"/>
    <unit id="chasseurs21" side="french" type="cavalry"/>
    <!-- keeps: G165 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars21" target="zamora21" target.ground="clear">
      <roll name="attacker" dice="4"><modifier name="skirmishers" value="+1"/></roll>
    </order>
    <!-- breaks: G165 --><!-- expect: slip -->
    <order type="attack" unit="chasseurs21" target="irlanda21" target.ground="clear">
      <roll name="attacker" dice="4"><modifier name="skirmishers" value="+1"/></roll>
    </order>
  </turn>

  <!-- Unless the players drop that. -->
  <option name="skirmishers_caught" value="no"/>
  <turn number="24" tempo="french">
    <unit id="zamora22" side="spanish" type="infantry" sk="2"/>
    <unit id="hussars22" side="french" type="cavalry"/>
    <unit id="chasseurs22" side="french" type="cavalry"/>
    <unit id="irlanda22" side="spanish" type="infantry"/>
    <!-- breaks: G166 --><!-- expect: slip -->
    <order type="attack" unit="hussars22" target="zamora22" target.ground="clear">
      <roll name="attacker" dice="4"><modifier name="skirmishers" value="+1"/></roll>
    </order>
    <!-- keeps: G166 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs22" target="irlanda22">
      <roll name="attacker" dice="4"/>
    </order>
  </turn>
  <option name="skirmishers_caught" value="yes"/>

  <!-- The close charge is struck from one chart. -->
  <turn number="25" tempo="french">
    <unit id="ligne23" side="french" type="infantry"/>
    <unit id="dragoons23" side="spanish" type="cavalry"/>
    <unit id="hussars23" side="french" type="cavalry"/>
    <unit id="zamora23" side="spanish" type="infantry"/>
    <!-- breaks: G164 --><!-- expect: slip -->
    <order type="attack" unit="ligne23" target="dragoons23">
      <roll name="defender" dice="4"><modifier name="close_charge" value="-1"/></roll>
    </order>
    <!-- keeps: G164 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars23" target="zamora23">
      <roll name="attacker" dice="4"><modifier name="close_charge" value="-1"/></roll>
    </order>
  </turn>

  <!-- A counter-charge counts as charging. -->
  <turn number="26" tempo="french">
    <unit id="hussars24" side="french" type="cavalry"/>
    <unit id="dragoons24" side="spanish" type="cavalry"/>
    <unit id="chasseurs24" side="french" type="cavalry"/>
    <unit id="lancers24" side="spanish" type="cavalry"/>
    <!-- keeps: G147 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars24" target="dragoons24" response="counter_charge">
      <roll name="defender" dice="4"><modifier name="charging" value="+1"/></roll>
    </order>
    <!-- breaks: G147 --><!-- expect: slip -->
    <order type="attack" unit="chasseurs24" target="lancers24" response="stand">
      <roll name="defender" dice="4"><modifier name="charging" value="+1"/></roll>
    </order>
  </turn>
</report>
