<report rules="polemos-gdd" record="full" title="Bombardment">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Only field guns bombard, and only when unlimbered. -->
  <turn number="1" tempo="french">
    <unit id="flying1" side="french" type="horse artillery"/>
    <unit id="zamora1" side="spanish" type="infantry"/>
    <unit id="guns1" side="french" type="field artillery"/>
    <unit id="ligne1" side="french" type="infantry"/>
    <unit id="irlanda1" side="spanish" type="infantry"/>
    <unit id="howitzers1" side="french" type="field artillery"/>
    <unit id="burgos1" side="spanish" type="infantry"/>
    <!-- breaks: G034 --><!-- expect: illegal -->
    <order type="bombard" unit="flying1" target="zamora1"/>
    <!-- keeps: G034 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns1" target="zamora1"><result target="none"/></order>
    <!-- expect: illegal -->
    <order type="bombard" unit="ligne1" target="irlanda1"/>
    <!-- expect: illegal -->
    <order type="bombard" unit="howitzers1" target="burgos1" unit.limbered="yes"/>
  </turn>

  <!-- A battery that bombarded stays put for that turn. -->
  <turn number="2" tempo="french">
    <unit id="guns2" side="french" type="field artillery"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns2" target="zamora2"><result target="none"/></order>
    <!-- breaks: G033 --><!-- expect: illegal -->
    <order type="move" unit="guns2" unit.limbered="yes"/>
  </turn>
  <turn number="3" tempo="french">
    <!-- keeps: G033 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="guns2" unit.limbered="yes"/>
  </turn>

  <!-- Nor does it limber or redeploy. -->
  <turn number="4" tempo="french">
    <unit id="guns3" side="french" type="field artillery"/>
    <unit id="howitzers3" side="french" type="field artillery"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns3, howitzers3" target="zamora3"><result target="none"/></order>
    <!-- breaks: G033 --><!-- expect: illegal -->
    <order type="limber" unit="guns3"/>
    <!-- breaks: G033 --><!-- expect: illegal -->
    <order type="redeploy" unit="howitzers3"/>
  </turn>

  <!-- It gives no support in that turn, though it may defend itself. -->
  <turn number="5" tempo="french">
    <unit id="guns4" side="french" type="field artillery"/>
    <unit id="howitzers4" side="french" type="field artillery"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <unit id="ligne4" side="french" type="infantry"/>
    <unit id="irlanda4" side="spanish" type="infantry"/>
    <unit id="burgos4" side="spanish" type="infantry"/>
    <unit id="legere4" side="french" type="infantry"/>
    <unit id="dragoons4" side="spanish" type="cavalry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns4, howitzers4" target="zamora4"><result target="none" unit="none"/></order>
    <!-- breaks: G032 --><!-- expect: illegal -->
    <order type="attack" unit="ligne4" target="irlanda4" support="guns4"><result target="none" unit="none"/></order>
    <!-- breaks: G032 --><!-- expect: illegal -->
    <order type="attack" unit="burgos4" target="legere4" target_support="howitzers4"><result target="none" unit="none"/></order>
    <!-- keeps: G032 G087 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="dragoons4" target="guns4" response="fire"><result target="none" unit="none"/></order>
  </turn>
  <turn number="6" tempo="french">
    <!-- keeps: G032 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne4" target="irlanda4" support="guns4"/>
  </turn>

  <!-- Guns that supported a defender do not bombard in their own half. -->
  <turn number="7" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <unit id="battery5" side="spanish" type="field artillery"/>
    <unit id="legere5" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne5" target="zamora5" target_support="battery5"><result target="none" unit="none"/></order>
    <!-- breaks: G032 --><!-- expect: illegal -->
    <order type="bombard" unit="battery5" target="legere5"/>
  </turn>

  <!-- There is no arc. -->
  <turn number="8" tempo="french">
    <unit id="guns6" side="french" type="field artillery"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <unit id="howitzers6" side="french" type="field artillery"/>
    <unit id="irlanda6" side="spanish" type="infantry"/>
    <!-- keeps: G035 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns6" target="zamora6" straight_ahead="yes"/>
    <!-- breaks: G035 --><!-- expect: illegal -->
    <order type="bombard" unit="howitzers6" target="irlanda6" straight_ahead="no"/>
  </turn>

  <!-- Batteries on one target share one roll. -->
  <turn number="9" tempo="french">
    <unit id="guns7" side="french" type="field artillery"/>
    <unit id="howitzers7" side="french" type="field artillery"/>
    <unit id="reserve7" side="french" type="field artillery"/>
    <unit id="zamora7" side="spanish" type="infantry"/>
    <!-- keeps: G037 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns7, howitzers7, reserve7" target="zamora7">
      <roll name="attacker" dice="4"><modifier name="extra_batteries" value="+2"/></roll>
      <result target="none"/>
    </order>
  </turn>
  <turn number="10" tempo="french">
    <!-- breaks: G037 --><!-- expect: slip -->
    <order type="bombard" unit="guns7, howitzers7" target="zamora7">
      <roll name="attacker" dice="4"><modifier name="extra_batteries" value="+2"/></roll>
      <result target="none"/>
    </order>
    <!-- breaks: G037 --><!-- expect: illegal -->
    <order type="bombard" unit="reserve7" target="zamora7"/>
  </turn>

  <!-- Bases behind the target, up to three. -->
  <turn number="11" tempo="french">
    <unit id="guns8" side="french" type="field artillery"/>
    <unit id="zamora8" side="spanish" type="infantry"/>
    <unit id="howitzers8" side="french" type="field artillery"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <unit id="reserve8" side="french" type="field artillery"/>
    <unit id="burgos8" side="spanish" type="infantry"/>
    <!-- keeps: G041 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns8" target="zamora8" behind="2">
      <roll name="attacker" dice="4"><modifier name="depth" value="+2"/></roll>
      <result target="none"/>
    </order>
    <!-- breaks: G041 --><!-- expect: slip -->
    <order type="bombard" unit="howitzers8" target="irlanda8" behind="4">
      <roll name="attacker" dice="4"><modifier name="depth" value="+4"/></roll>
      <result target="none"/>
    </order>
    <!-- keeps: G041 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="reserve8" target="burgos8" behind="4">
      <roll name="attacker" dice="4"><modifier name="depth" value="+3"/></roll>
      <result target="none"/>
    </order>
  </turn>

  <!-- Guns are no harder to hit. -->
  <turn number="12" tempo="french">
    <unit id="guns9" side="french" type="field artillery"/>
    <unit id="battery9" side="spanish" type="field artillery"/>
    <unit id="howitzers9" side="french" type="field artillery"/>
    <unit id="cannon9" side="spanish" type="field artillery"/>
    <!-- breaks: G030 --><!-- expect: slip -->
    <order type="bombard" unit="guns9" target="battery9">
      <roll name="attacker" dice="4"><modifier name="counter_battery" value="-1"/></roll>
      <result target="none"/>
    </order>
    <!-- keeps: G030 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="howitzers9" target="cannon9">
      <roll name="attacker" dice="4"><modifier name="long_range" value="-1"/></roll>
      <result target="none"/>
    </order>
  </turn>

  <!-- Rough ground. -->
  <turn number="13" tempo="french">
    <unit id="guns10" side="french" type="field artillery"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <unit id="howitzers10" side="french" type="field artillery"/>
    <unit id="irlanda10" side="spanish" type="infantry"/>
    <!-- keeps: G036 G086 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns10" target="zamora10" unit.ground="rough">
      <roll name="attacker" dice="4"><modifier name="rough_ground" value="-1"/></roll>
      <result target="none"/>
    </order>
    <!-- breaks: G036 --><!-- expect: slip -->
    <order type="bombard" unit="howitzers10" target="irlanda10" unit.ground="clear" target.ground="clear">
      <roll name="attacker" dice="4"><modifier name="rough_ground" value="-1"/></roll>
      <result target="none"/>
    </order>
  </turn>

  <!-- A bombardment may shake the gunners. -->
  <turn number="14" tempo="french">
    <unit id="guns11" side="french" type="field artillery"/>
    <unit id="zamora11" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns11" target="zamora11"><result target="none" unit="shaken"/></order>
    <!-- keeps: G031 -->
    <state unit="guns11" shaken="1"/>
  </turn>

  <!-- Infantry that a bombardment drove back may still fire, or rally. -->
  <turn number="15" tempo="french">
    <unit id="guns12" side="french" type="field artillery"/>
    <unit id="zamora12" side="spanish" type="infantry"/>
    <unit id="howitzers12" side="french" type="field artillery"/>
    <unit id="irlanda12" side="spanish" type="infantry"/>
    <unit id="ligne12" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns12" target="zamora12"><result target="fall_back"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="howitzers12" target="irlanda12"><result target="fall_back"/></order>
    <!-- keeps: G039 G205 G201 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="irlanda12"/>
    <!-- keeps: G038 --><!-- expect: confirmed|possible|unchecked -->
    <order type="fire" unit="zamora12" target="ligne12"><result target="none"/></order>
  </turn>

  <!-- The players may read the rulings the other way. -->
  <option name="rally_after_bombardment" value="no"/>
  <turn number="16" tempo="french">
    <unit id="guns13" side="french" type="field artillery"/>
    <unit id="zamora13" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns13" target="zamora13"><result target="shaken"/></order>
    <!-- expect: illegal -->
    <order type="rally" unit="zamora13"/>
  </turn>
  <option name="rally_after_bombardment" value="yes"/>

  <!-- Cavalry in a melee is no target. -->
  <turn number="17" tempo="french">
    <unit id="hussars14" side="french" type="cavalry"/>
    <unit id="dragoons14" side="spanish" type="cavalry"/>
    <unit id="battery14" side="spanish" type="field artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars14" target="dragoons14"><result target="none" unit="none"/></order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars14" target="dragoons14"><result target="none" unit="none"/></order>
    <!-- breaks: G040 --><!-- expect: illegal -->
    <order type="bombard" unit="battery14" target="hussars14"/>
  </turn>

  <!-- After the melee it is. -->
  <turn number="18" tempo="french">
    <unit id="hussars15" side="french" type="cavalry"/>
    <unit id="dragoons15" side="spanish" type="cavalry"/>
    <unit id="battery15" side="spanish" type="field artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="melee" unit="hussars15" target="dragoons15"><result target="fall_back" unit="none"/></order>
    <!-- keeps: G040 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="battery15" target="hussars15"/>
  </turn>
</report>
