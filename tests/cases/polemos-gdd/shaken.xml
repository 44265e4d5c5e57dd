<report rules="polemos-gdd" record="full" title="Shaken levels and breaking">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Falling back is one level. -->
  <turn number="1" tempo="french">
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="legere1" side="french" type="infantry"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne1" target="zamora1"><result target="fall_back"/></order>
    <!-- keeps: G171 -->
    <state unit="zamora1" shaken="1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="legere1" target="irlanda1"><result target="fall_back"/></order>
    <!-- breaks: G171 --><!-- excerpt: excused --><!-- finding: error:state -->
    <state unit="irlanda1" shaken="2"/>
  </turn>

  <!-- Two levels at most in a turn. -->
  <turn number="2" tempo="french">
    <unit id="guns2" side="french" type="field artillery"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <unit id="ligne2" side="french" type="infantry"/>
    <unit id="legere2" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns2" target="zamora2"><result target="shaken"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne2" target="zamora2"><result target="shaken"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere2" target="zamora2"><result target="fall_back" unit="none"/></order>
    <!-- keeps: G169 -->
    <state unit="zamora2" shaken="2" broken="no"/>
    <!-- keeps: G169 G173 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zamora2"/>
  </turn>
  <turn number="3" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne2" target="zamora2"><result target="shaken"/></order>
    <!-- breaks: G173 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="move" unit="zamora2"/>
  </turn>

  <!-- A third level in one turn is not taken. -->
  <turn number="4" tempo="french">
    <unit id="guns3" side="french" type="field artillery"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <unit id="ligne3" side="french" type="infantry"/>
    <unit id="legere3" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns3" target="zamora3"><result target="shaken"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="ligne3" target="zamora3"><result target="shaken"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="legere3" target="zamora3"><result target="shaken"/></order>
    <!-- breaks: G169 --><!-- excerpt: excused --><!-- finding: error:state -->
    <state unit="zamora3" broken="yes"/>
  </turn>

  <!-- A result can break a fresh unit. -->
  <turn number="5" tempo="french">
    <unit id="hussars4" side="french" type="cavalry"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars4" target="zamora4"><result target="break" unit="none"/></order>
    <!-- breaks: G170 --><!-- expect: illegal -->
    <order type="move" unit="zamora4"/>
    <!-- keeps: G203 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pursue" unit="hussars4" target="zamora4"/>
  </turn>

  <!-- Friends in the way of a rout fall back, but not of a retirement. -->
  <turn number="6" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="irlanda5" side="spanish" type="infantry"/>
    <unit id="legere5" side="french" type="infantry"/>
    <unit id="burgos5" side="spanish" type="infantry"/>
    <unit id="dragoons5" side="spanish" type="cavalry"/>
    <unit id="swiss5" side="french" type="infantry"/>
    <unit id="battery5" side="spanish" type="field artillery"/>
    <unit id="lancers5" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne5" target="zamora5" passed_through="irlanda5"><result target="break" unit="none"/></order>
    <!-- keeps: G172 -->
    <state unit="irlanda5" shaken="1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="legere5" target="burgos5" passed_through="dragoons5"><result target="retire" unit="none"/></order>
    <!-- keeps: G177 -->
    <state unit="dragoons5" shaken="0"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="swiss5" target="battery5" passed_through="lancers5"><result target="break" unit="none"/></order>
    <!-- breaks: G172 --><!-- excerpt: excused --><!-- finding: error:state -->
    <state unit="lancers5" shaken="0"/>
  </turn>
</report>
