<report rules="polemos-gdd" title="What an excerpt may have left out, and what it cannot have">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Guns may have unlimbered, in either half. -->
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
    <!-- expect: possible -->
    <order type="attack" unit="ligne1" target="zamora1" target_support="battery1"><result target="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="irlanda1" target="legere1" target_support="howitzers1"/>
  </turn>

  <!-- What the order itself says stands. Guns that limbered may have unlimbered again. -->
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
    <!-- expect: confirmed|possible|unchecked -->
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
    <order type="attack" unit="hussars4" target="dragoons4"><result target="none" unit="none"/></order>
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

  <!-- What looks like a fourth round may follow a fresh attack. -->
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
    <!-- expect: confirmed|possible|unchecked -->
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

  <!-- The first round shown may be the third. -->
  <turn number="32" tempo="french">
    <unit id="hussars32" side="french" type="cavalry"/>
    <unit id="chasseurs32" side="french" type="cavalry"/>
    <unit id="dragoons32" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars32" target="dragoons32"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs32" target="dragoons32"/>
  </turn>

  <!-- Not if the report numbers it, and then a fourth is illegal too. -->
  <turn number="33" tempo="french">
    <unit id="hussars33" side="french" type="cavalry"/>
    <unit id="chasseurs33" side="french" type="cavalry"/>
    <unit id="dragoons33" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars33" target="dragoons33" round="2"><result target="none" unit="none"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="attack" unit="chasseurs33" target="dragoons33"/>
    <!-- expect: illegal error:illegal -->
    <order type="melee" unit="hussars33" target="dragoons33" round="4"/>
  </turn>

  <!-- A shaken level may have been the third, which ends a melee. -->
  <turn number="34" tempo="french">
    <unit id="hussars34" side="french" type="cavalry"/>
    <unit id="chasseurs34" side="french" type="cavalry"/>
    <unit id="dragoons34" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars34" target="dragoons34"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars34" target="dragoons34"><result target="none" unit="shaken"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs34" target="dragoons34"/>
  </turn>

  <!-- So may a result that is not given, even in a full record. -->
  <turn number="35" tempo="french" record="full">
    <unit id="hussars35" side="french" type="cavalry"/>
    <unit id="chasseurs35" side="french" type="cavalry"/>
    <unit id="dragoons35" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars35" target="dragoons35"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars35" target="dragoons35"><result target="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs35" target="dragoons35"/>
  </turn>

  <!-- Infantry may have supported the attack that began a melee. -->
  <turn number="36" tempo="french">
    <unit id="hussars36" side="french" type="cavalry"/>
    <unit id="ligne36" side="french" type="infantry"/>
    <unit id="dragoons36" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars36" target="dragoons36" support="ligne36"/>
  </turn>

  <!-- Cavalry may have attacked in its own half, unless that is over. -->
  <turn number="37" tempo="french">
    <unit id="ligne37" side="french" type="infantry"/>
    <unit id="hussars37" side="french" type="cavalry"/>
    <unit id="dragoons37" side="spanish" type="cavalry"/>
    <unit id="zamora37" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne37" target="dragoons37"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="dragoons37" target="ligne37"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="zamora37" target="hussars37"><result target="none" unit="none"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="melee" unit="hussars37" target="zamora37"/>
  </turn>

  <!-- An enemy that fell back may have broken, or have come back to fight a supporter. -->
  <turn number="38" tempo="french">
    <unit id="ligne38" side="french" type="infantry"/>
    <unit id="hussars38" side="french" type="cavalry"/>
    <unit id="zamora38" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne38" target="zamora38" support="hussars38"><result target="fall_back" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="ligne38" target="zamora38"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars38" target="zamora38"/>
  </turn>

  <!-- Guns that moved cannot have unlimbered. -->
  <turn number="39" tempo="french">
    <unit id="guns39" side="french" type="field artillery"/>
    <unit id="ligne39" side="french" type="infantry"/>
    <unit id="zamora39" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="guns39" unit.limbered="yes"/>
    <!-- expect: illegal error:illegal -->
    <order type="attack" unit="zamora39" target="ligne39" target_support="guns39"/>
  </turn>
</report>
