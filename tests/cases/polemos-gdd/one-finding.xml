<report rules="polemos-gdd" record="full" title="One mistake gives one finding, and a doubtful ruling a note">
  <side id="french"/>
  <side id="spanish"/>

  <!-- A group makes its mistake together. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne1, legere1"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="ligne1, legere1"/>
  </turn>

  <!-- Two reasons not to rally. -->
  <turn number="2" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne2" target="zamora2" response="fire"><result target="fall_back" unit="none"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="rally" unit="zamora2"/>
  </turn>

  <!-- Two reasons not to bombard. -->
  <turn number="3" tempo="french">
    <unit id="guns3" side="french" type="field artillery"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns3" target="zamora3"/>
    <!-- expect: illegal error:illegal -->
    <order type="bombard" unit="guns3" target="zamora3"/>
  </turn>

  <!-- Enemies are in different brigades too. -->
  <turn number="4" tempo="french">
    <unit id="ligne4" side="french" type="infantry" brigade="first"/>
    <unit id="zamora4" side="spanish" type="infantry" brigade="second"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="ligne4, zamora4"/>
  </turn>

  <!-- Infantry that attacked may be charged afterwards, and that is a new combat. -->
  <turn number="5" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="dragoons5" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne5" target="dragoons5"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="dragoons5" target="ligne5"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons5" target="ligne5"/>
  </turn>

  <!-- Infantry that was there from the start has not come up to the melee in its second turn. -->
  <turn number="6" tempo="french">
    <unit id="hussars6" side="french" type="cavalry"/>
    <unit id="dragoons6" side="spanish" type="cavalry"/>
    <unit id="ligne6" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars6" target="dragoons6" support="ligne6"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars6" target="dragoons6" support="ligne6"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons6" target="hussars6" target_support="ligne6"><result target="none" unit="none"/></order>
  </turn>
  <turn number="7" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars6" target="dragoons6" support="ligne6"/>
  </turn>

  <!-- A melee whose end is not told does not last for ever. -->
  <turn number="8" tempo="french">
    <unit id="hussars7" side="french" type="cavalry"/>
    <unit id="dragoons7" side="spanish" type="cavalry"/>
    <unit id="guns7" side="french" type="field artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars7" target="dragoons7"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars7" target="dragoons7"><result target="none" unit="none"/></order>
  </turn>
  <turn number="9" tempo="french">
  </turn>
  <turn number="10" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns7" target="dragoons7"/>
  </turn>

  <!-- A supporter behind may only retire. -->
  <turn number="11" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked note:ruling -->
    <order type="attack" unit="ligne8" target="zamora8" target_support="irlanda8" target_support.position="rear"><result target="fall_back"/></order>
    <state unit="irlanda8" shaken="0"/>
  </turn>

  <!-- Or it may fall back, even if the unit ahead only retires. -->
  <turn number="12" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <unit id="irlanda9" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked note:ruling -->
    <order type="attack" unit="ligne9" target="zamora9" target_support="irlanda9" target_support.position="rear"><result target="retire"/></order>
    <state unit="irlanda9" shaken="1"/>
  </turn>

  <!-- So may one beside a unit that breaks. -->
  <turn number="13" tempo="french">
    <unit id="ligne10" side="french" type="infantry"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <unit id="irlanda10" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked note:ruling -->
    <order type="attack" unit="ligne10" target="zamora10" target_support="irlanda10" target_support.position="flank"><result target="break"/></order>
    <state unit="irlanda10" shaken="1"/>
  </turn>

  <!-- The erratum may have meant cavalry attacking infantry. -->
  <turn number="14" tempo="french">
    <unit id="hussars11" side="french" type="cavalry"/>
    <unit id="zamora11" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked note:ruling -->
    <order type="attack" unit="hussars11" target="zamora11" range="1"/>
  </turn>
</report>
