<report rules="polemos-gdd" record="full" title="The sequence of the turn">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Both halves in order, then the outcomes. -->
  <turn number="1" tempo="french">
    <unit id="victor1" side="french" type="cinc"/>
    <unit id="ruffin1" side="french" type="general"/>
    <unit id="zayas1" side="spanish" type="general"/>
    <unit id="guns1" side="french" type="field artillery"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <unit id="hussars1" side="french" type="cavalry"/>
    <unit id="burgos1" side="spanish" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <unit id="battery1" side="spanish" type="field artillery"/>
    <!-- keeps: G019 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns1" target="zamora1"><result target="none"/></order>
    <!-- keeps: G020 G043 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ruffin1"/>
    <!-- keeps: G020 --><!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor1" target="ruffin1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne1" target="irlanda1"><result target="none"/></order>
    <!-- keeps: G019 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars1" target="burgos1"><result target="break" unit="none"/></order>
    <!-- keeps: G019 G023 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere1"/>
    <!-- keeps: G024 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="battery1" target="legere1"><result target="none"/></order>
    <!-- keeps: G024 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zamora1"/>
    <!-- keeps: G027 G196 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars1" target="burgos1"/>
    <!-- keeps: G208 --><!-- expect: confirmed|possible|unchecked -->
    <order type="risk" unit="ruffin1"/>
    <!-- keeps: G027 --><!-- expect: confirmed|possible|unchecked -->
    <order type="morale" unit="zayas1"/>
  </turn>

  <!-- A bombardment after firing. -->
  <turn number="2" tempo="french">
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="guns2" side="french" type="field artillery"/>
    <unit id="irlanda2" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne2" target="zamora2"><result target="none"/></order>
    <!-- breaks: G019 --><!-- expect: illegal -->
    <order type="bombard" unit="guns2" target="irlanda2"/>
  </turn>

  <!-- An attack after a move. -->
  <turn number="3" tempo="french">
    <unit id="legere3" side="french" type="infantry"/>
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere3"/>
    <!-- breaks: G019 --><!-- expect: illegal -->
    <order type="attack" unit="ligne3" target="zamora3"/>
  </turn>

  <!-- A general moves after the allocation. -->
  <turn number="4" tempo="french">
    <unit id="victor4" side="french" type="cinc"/>
    <unit id="ruffin4" side="french" type="general"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor4" target="ruffin4"/>
    <!-- breaks: G020 --><!-- expect: illegal -->
    <order type="move" unit="ruffin4"/>
  </turn>

  <!-- The tempo side acts after the other has begun. -->
  <turn number="5" tempo="french">
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="ligne5" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zamora5"/>
    <!-- breaks: G024 --><!-- expect: illegal -->
    <order type="move" unit="ligne5"/>
  </turn>

  <!-- Play goes on after a pursuit. -->
  <turn number="6" tempo="french">
    <unit id="hussars6" side="french" type="cavalry"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <unit id="ligne6" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars6" target="zamora6"><result target="break" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars6" target="zamora6"/>
    <!-- breaks: G196 --><!-- expect: illegal -->
    <order type="move" unit="ligne6"/>
  </turn>

  <!-- Play goes on after a morale test. -->
  <turn number="7" tempo="french">
    <unit id="zayas7" side="spanish" type="general"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <unit id="ligne7" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="morale" unit="zayas7"/>
    <!-- breaks: G027 --><!-- expect: illegal -->
    <order type="fire" unit="zamora7" target="ligne7"/>
  </turn>

  <!-- Firing follows attacks elsewhere on the table. -->
  <turn number="8" tempo="french">
    <unit id="ligne8" side="french" type="infantry"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="legere8" side="french" type="infantry"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <unit id="swiss8" side="french" type="infantry"/>
    <unit id="burgos8" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne8" target="zamora8" sector="left"><result target="none" unit="none"/></order>
    <!-- keeps: G093 G121 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="legere8" target="irlanda8" sector="right"><result target="none"/></order>
    <!-- keeps: G121 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="swiss8" target="burgos8"><result target="none"/></order>
  </turn>

  <!-- Firing follows attacks in the same sector. -->
  <turn number="9" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <unit id="legere9" side="french" type="infantry"/>
    <unit id="irlanda9" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne9" target="zamora9" sector="left"><result target="none" unit="none"/></order>
    <!-- breaks: G093 --><!-- expect: illegal -->
    <order type="fire" unit="legere9" target="irlanda9" sector="left"><result target="none"/></order>
  </turn>

  <!-- A general joins troops and travels with them, and is not one of the three bases. -->
  <turn number="10" tempo="french">
    <unit id="ruffin10" side="french" type="general"/>
    <unit id="ligne10" side="french" type="infantry"/>
    <unit id="legere10" side="french" type="infantry"/>
    <unit id="swiss10" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ruffin10"/>
    <!-- keeps: G042 G056 G052 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ruffin10, ligne10, legere10, swiss10"/>
  </turn>

  <!-- A general moves twice on his own. -->
  <turn number="11" tempo="french">
    <unit id="ruffin11" side="french" type="general"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ruffin11"/>
    <!-- breaks: G051 --><!-- expect: illegal -->
    <order type="move" unit="ruffin11"/>
  </turn>
</report>
