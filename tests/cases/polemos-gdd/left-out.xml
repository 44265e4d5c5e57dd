<report rules="polemos-gdd" title="What an excerpt may have left out, and what it cannot have">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Guns may have unlimbered, but not before their half, nor once the report shows them limbering. -->
  <turn number="1" tempo="french">
    <unit id="guns1" side="french" type="field artillery" limbered="yes"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="battery1" side="spanish" type="field artillery" limbered="yes"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <unit id="howitzers1" side="french" type="field artillery" limbered="yes"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns1" target="zamora1"/>
    <!-- expect: illegal error:illegal -->
    <order type="attack" unit="ligne1" target="zamora1" target_support="battery1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="irlanda1" target="legere1" target_support="howitzers1"/>
  </turn>

  <!-- What the order itself says stands. -->
  <turn number="2" tempo="french">
    <unit id="guns2" side="french" type="field artillery"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="howitzers2" side="french" type="field artillery"/>
    <unit id="irlanda2" side="spanish" type="infantry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <!-- expect: illegal error:illegal -->
    <order type="bombard" unit="guns2" target="zamora2" unit.limbered="yes"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="limber" unit="howitzers2"/>
    <!-- expect: illegal error:illegal -->
    <order type="attack" unit="irlanda2" target="legere2" target_support="howitzers2"/>
  </turn>

  <!-- Limbering would have been the move, except for horse artillery that was charged. -->
  <turn number="3" tempo="french">
    <unit id="guns3" side="french" type="field artillery" limbered="no"/>
    <unit id="gallopers3" side="spanish" type="horse artillery" limbered="no"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="guns3"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="gallopers3"/>
  </turn>

  <!-- The second round may have ended a melee, but not before the second half or its bombardment. -->
  <turn number="4" tempo="french">
    <unit id="hussars4" side="french" type="cavalry"/>
    <unit id="dragoons4" side="spanish" type="cavalry"/>
    <unit id="chasseurs4" side="french" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars4" target="dragoons4"><result target="none" unit="none"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="attack" unit="chasseurs4" target="dragoons4"/>
  </turn>

  <!-- In the second half it may have. -->
  <turn number="5" tempo="french">
    <unit id="hussars5" side="french" type="cavalry"/>
    <unit id="dragoons5" side="spanish" type="cavalry"/>
    <unit id="lancers5" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars5" target="dragoons5"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="lancers5" target="hussars5"/>
  </turn>

  <!-- Rounds with a whole turn between them are of different melees. -->
  <turn number="6" tempo="french">
    <unit id="hussars6" side="french" type="cavalry"/>
    <unit id="dragoons6" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars6" target="dragoons6"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons6" target="hussars6"/>
  </turn>
  <turn number="7" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars6" target="dragoons6"/>
  </turn>
  <turn number="9" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars6" target="dragoons6"/>
  </turn>

  <!-- Two rounds in each of two turns are too many. -->
  <turn number="10" tempo="french">
    <unit id="hussars7" side="french" type="cavalry"/>
    <unit id="dragoons7" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars7" target="dragoons7"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons7" target="hussars7"/>
  </turn>
  <turn number="11" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars7" target="dragoons7"/>
    <!-- expect: illegal error:illegal -->
    <order type="melee" unit="dragoons7" target="hussars7"/>
  </turn>

  <!-- Firers may pursue an enemy that attacked them, but not the one that their fire broke. -->
  <turn number="12" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne8" target="zamora8" support="legere8"><result target="break"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="ligne8" target="irlanda8"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="legere8" target="irlanda8"/>
  </turn>

  <!-- A supporter may have made an attack of its own. -->
  <turn number="13" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <unit id="dragoons9" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne9" target="zamora9" target_support="dragoons9"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="dragoons9" target="ligne9"/>
  </turn>

  <!-- Pursuers that rallied may have broken another enemy, but they leave the first alone. -->
  <turn number="14" tempo="french">
    <unit id="hussars10" side="french" type="cavalry"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <unit id="chasseurs10" side="french" type="cavalry"/>
    <unit id="irlanda10" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars10" target="zamora10"><result target="break"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs10" target="irlanda10"><result target="break"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars10"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="chasseurs10"/>
  </turn>
  <turn number="15" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="hussars10"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="chasseurs10"/>
  </turn>
  <turn number="16" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars10"/>
    <!-- expect: illegal error:illegal -->
    <order type="pursue" unit="chasseurs10" target="irlanda10"/>
  </turn>

  <!-- A melee that was going last turn may have had its third round. -->
  <turn number="30" tempo="french">
    <unit id="hussars11" side="french" type="cavalry"/>
    <unit id="dragoons11" side="spanish" type="cavalry"/>
    <unit id="battery11" side="spanish" type="field artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars11" target="dragoons11"><result target="none" unit="none"/></order>
  </turn>
  <turn number="31" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars11" target="dragoons11"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="battery11" target="hussars11"/>
  </turn>
</report>
