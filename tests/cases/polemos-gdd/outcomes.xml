<report rules="polemos-gdd" record="full" title="Pursuit, generals and morale">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Supporters do not pursue. -->
  <turn number="1" tempo="french">
    <unit id="hussars1" side="french" type="cavalry"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="chasseurs1" side="french" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars1" target="zamora1" support="chasseurs1"><result target="break" unit="none"/></order>
    <!-- keeps: G195 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars1" target="zamora1"/>
    <!-- breaks: G195 --><!-- expect: illegal -->
    <order type="pursue" unit="chasseurs1" target="zamora1"/>
    <!-- breaks: G195 --><!-- expect: illegal -->
    <order type="pursue" unit="chasseurs1"/>
  </turn>

  <!-- Infantry pursues an enemy that its attack broke, but not its fire. -->
  <turn number="2" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="swiss2" side="french" type="infantry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <unit id="irlanda2" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne2" target="zamora2" support="swiss2"><result target="break"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere2" target="irlanda2"><result target="break"/></order>
    <!-- breaks: G193 --><!-- expect: illegal -->
    <order type="pursue" unit="ligne2" target="zamora2"/>
    <!-- breaks: G195 --><!-- expect: illegal -->
    <order type="pursue" unit="swiss2" target="zamora2"/>
    <!-- keeps: G193 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="legere2" target="irlanda2"/>
  </turn>

  <!-- Only cavalry goes after an enemy that fell back. -->
  <turn number="3" tempo="french">
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <unit id="hussars3" side="french" type="cavalry"/>
    <unit id="irlanda3" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne3" target="zamora3"><result target="fall_back"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars3" target="irlanda3"><result target="fall_back"/></order>
    <!-- breaks: G174 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="pursue" unit="ligne3" target="zamora3"/>
    <!-- keeps: G175 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars3" target="irlanda3"/>
  </turn>

  <!-- Falling back may be the third level, and then infantry pursues. -->
  <turn number="4" tempo="french">
    <unit id="zamora4" side="spanish" type="infantry" shaken="2"/>
    <unit id="ligne4" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne4" target="zamora4"><result target="fall_back"/></order>
    <!-- keeps: G174 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="ligne4" target="zamora4"/>
  </turn>

  <!-- Nobody pursues a unit that broke by falling back into friends. -->
  <turn number="5" tempo="french">
    <unit id="hussars5" side="french" type="cavalry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="chasseurs5" side="french" type="cavalry"/>
    <unit id="irlanda5" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars5" target="zamora5"><result entangled="yes" target="fall_back"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="chasseurs5" target="irlanda5"><result target="break"/></order>
    <!-- breaks: G194 --><!-- expect: illegal -->
    <order type="pursue" unit="hussars5" target="zamora5"/>
    <!-- keeps: G194 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="chasseurs5" target="irlanda5"/>
  </turn>

  <!-- Pursuers that have rallied do not start again. -->
  <turn number="6" tempo="french">
    <unit id="hussars6" side="french" type="cavalry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <unit id="irlanda6" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars6" target="zamora6"><result target="break" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars6" target="zamora6"/>
  </turn>
  <turn number="7" tempo="french">
    <!-- keeps: G204 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars6" target="zamora6"/>
  </turn>
  <turn number="8" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="hussars6"/>
    <!-- breaks: G204 --><!-- expect: illegal -->
    <order type="pursue" unit="hussars6" target="zamora6"/>
  </turn>
  <turn number="9" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars6" target="irlanda6"><result target="break" unit="none"/></order>
    <!-- keeps: G204 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars6" target="irlanda6"/>
  </turn>

  <!-- A unit that routs off the table is gone. -->
  <turn number="10" tempo="french">
    <unit id="hussars7" side="french" type="cavalry"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars7" target="zamora7"><result target="break" unit="none"/></order>
    <!-- keeps: G211 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars7" target="zamora7" off_table="yes"/>
  </turn>
  <turn number="11" tempo="french">
    <!-- breaks: G211 --><!-- expect: illegal -->
    <order type="move" unit="zamora7"/>
  </turn>

  <!-- One risk test a turn. -->
  <turn number="12" tempo="french">
    <unit id="ruffin8" side="french" type="general"/>
    <unit id="lapisse8" side="french" type="general"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="risk" unit="ruffin8">
      <roll name="risk" dice="3"/>
      <result unit="none"/>
    </order>
    <!-- breaks: G208 --><!-- expect: illegal -->
    <order type="risk" unit="ruffin8"/>
    <!-- keeps: G208 --><!-- expect: confirmed|possible|unchecked -->
    <order type="risk" unit="lapisse8"><result unit="killed"/></order>
  </turn>
  <turn number="13" tempo="french">
    <!-- keeps: G208 --><!-- expect: confirmed|possible|unchecked -->
    <order type="risk" unit="ruffin8"/>
  </turn>
  <turn number="14" tempo="french">
    <!-- expect: illegal -->
    <order type="move" unit="lapisse8"/>
  </turn>

  <!-- A spent formation plays on until an enemy touches it, and a lone base is its own formation. -->
  <turn number="15" tempo="french">
    <unit id="zayas9" side="spanish" type="general"/>
    <unit id="zamora9" side="spanish" type="infantry" command="zayas9"/>
    <unit id="irlanda9" side="spanish" type="infantry" command="zayas9"/>
    <unit id="burgos9" side="spanish" type="infantry" command="zayas9"/>
    <unit id="dragoons9" side="spanish" type="cavalry"/>
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="legere9" side="french" type="infantry"/>
    <unit id="hussars9" side="french" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="morale" unit="zayas9"><result unit="spent"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="morale" unit="dragoons9"><result unit="steady"/></order>
  </turn>
  <turn number="16" tempo="french">
    <!-- keeps: G210 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne9" target="zamora9" contact="yes"><result target="break"/></order>
    <!-- breaks: G210 --><!-- expect: illegal -->
    <order type="attack" unit="legere9" target="irlanda9" contact="yes"><result target="shaken"/></order>
    <!-- keeps: G029 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars9" target="dragoons9" contact="yes"><result target="shaken"/></order>
    <!-- keeps: G209 -->
    <state unit="burgos9" broken="no"/>
    <!-- keeps: G209 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="burgos9"/>
  </turn>
</report>
