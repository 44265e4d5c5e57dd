<report rules="polemos-gdd" record="full" title="Limbering and moving guns">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Unlimbered guns pivot, which is their move, but go nowhere. -->
  <turn number="1" tempo="french">
    <unit id="guns1" side="french" type="field artillery" limbered="no"/>
    <unit id="howitzers1" side="french" type="field artillery" limbered="no"/>
    <unit id="reserve1" side="french" type="field artillery" limbered="yes"/>
    <!-- breaks: G060 G061 --><!-- expect: illegal -->
    <order type="move" unit="guns1" unit.limbered="no" distance="1"/>
    <!-- keeps: G060 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="reserve1"/>
    <!-- keeps: G063 --><!-- expect: confirmed|possible|unchecked -->
    <order type="pivot" unit="howitzers1"/>
    <!-- breaks: G063 --><!-- expect: illegal -->
    <order type="redeploy" unit="howitzers1"/>
  </turn>

  <!-- The roster holds for the turn. By the next, an excerpt may have left out the limbering. -->
  <turn number="2" tempo="french">
    <unit id="guns2" side="french" type="field artillery" limbered="no"/>
    <unit id="howitzers2" side="french" type="field artillery" limbered="no"/>
    <!-- breaks: G060 --><!-- expect: illegal -->
    <order type="move" unit="guns2"/>
  </turn>
  <turn number="3" tempo="french">
    <!-- breaks: G060 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="move" unit="howitzers2"/>
  </turn>

  <!-- Light guns are manhandled 1BD. -->
  <option name="manhandling" value="yes"/>
  <turn number="4" tempo="french">
    <unit id="reserve3" side="french" type="field artillery" heavy_guns="yes"/>
    <unit id="guns3" side="french" type="field artillery"/>
    <unit id="howitzers3" side="french" type="field artillery"/>
    <!-- keeps: G061 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="guns3" unit.limbered="no" distance="1"/>
    <!-- breaks: G061 --><!-- expect: illegal -->
    <order type="move" unit="howitzers3" unit.limbered="no" distance="2"/>
    <!-- breaks: G061 --><!-- expect: illegal -->
    <order type="move" unit="reserve3" unit.limbered="no" distance="1"/>
  </turn>
  <option name="manhandling" value="no"/>

  <!-- Guns stand still to unlimber, and then it is free. -->
  <turn number="5" tempo="french">
    <unit id="guns4" side="french" type="field artillery" limbered="yes"/>
    <unit id="howitzers4" side="french" type="field artillery" limbered="yes"/>
    <unit id="reserve4" side="french" type="field artillery" limbered="yes"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="guns4"/>
    <!-- breaks: G078 --><!-- expect: illegal -->
    <order type="unlimber" unit="guns4"/>
    <!-- keeps: G057 G078 G062 --><!-- expect: confirmed|possible|unchecked -->
    <order type="unlimber" unit="howitzers4" cost="0"/>
    <!-- breaks: G057 --><!-- expect: illegal -->
    <order type="unlimber" unit="reserve4" cost="1"/>
    <!-- breaks: G078 --><!-- expect: illegal -->
    <order type="move" unit="howitzers4"/>
  </turn>

  <!-- Limbering is a move. -->
  <turn number="6" tempo="french">
    <unit id="guns5" side="french" type="field artillery"/>
    <unit id="howitzers5" side="french" type="field artillery"/>
    <!-- keeps: G080 --><!-- expect: confirmed|possible|unchecked -->
    <order type="limber" unit="guns5" cost="2"/>
    <!-- breaks: G078 G080 --><!-- expect: illegal -->
    <order type="move" unit="guns5"/>
    <!-- breaks: G080 --><!-- expect: illegal -->
    <order type="limber" unit="howitzers5" ordered="no"/>
  </turn>
  <turn number="7" tempo="french">
    <!-- keeps: G078 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="guns5"/>
    <!-- breaks: G078 --><!-- expect: illegal -->
    <order type="limber" unit="guns5"/>
  </turn>

  <!-- A redeployment may limber, move and unlimber. -->
  <turn number="8" tempo="french">
    <unit id="guns6" side="french" type="field artillery"/>
    <unit id="zamora6" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="limber" unit="guns6"/>
    <!-- keeps: G058 --><!-- expect: confirmed|possible|unchecked -->
    <order type="redeploy" unit="guns6"/>
    <!-- keeps: G058 --><!-- expect: confirmed|possible|unchecked -->
    <order type="unlimber" unit="guns6"/>
  </turn>
  <turn number="9" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns6" target="zamora6"><result target="none"/></order>
  </turn>

  <!-- Horse guns that are charged limber for nothing. -->
  <turn number="10" tempo="french">
    <unit id="hussars7" side="french" type="cavalry"/>
    <unit id="gallopers7" side="spanish" type="horse artillery"/>
    <unit id="flying7" side="french" type="horse artillery"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars7" target="gallopers7" response="evade"/>
    <!-- keeps: G081 -->
    <state unit="gallopers7" limbered="yes"/>
    <!-- keeps: G081 --><!-- expect: confirmed|possible|unchecked -->
    <order type="limber" unit="flying7" charged="yes" cost="0" ordered="no"/>
  </turn>
  <turn number="11" tempo="french">
    <!-- breaks: G081 --><!-- expect: illegal -->
    <order type="limber" unit="flying7" charged="yes" cost="1"/>
  </turn>

  <!-- Guns keep to the road in woods and towns. -->
  <turn number="12" tempo="french">
    <unit id="guns8" side="french" type="field artillery" limbered="yes"/>
    <unit id="howitzers8" side="french" type="field artillery" limbered="yes"/>
    <unit id="ligne8" side="french" type="infantry"/>
    <!-- keeps: G064 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="guns8" through="woods" road="yes"/>
    <!-- breaks: G064 --><!-- expect: illegal -->
    <order type="move" unit="howitzers8" through="town" road="no"/>
    <!-- keeps: G064 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne8" through="woods" road="no"/>
  </turn>

  <!-- Horse guns move and support an attack. -->
  <turn number="13" tempo="french">
    <unit id="flying9" side="french" type="horse artillery" limbered="yes"/>
    <unit id="hussars9" side="french" type="cavalry"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="flying9"/>
    <!-- keeps: G066 G065 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="hussars9" target="zamora9" support="flying9"/>
  </turn>

  <!-- But not if they limbered too. -->
  <turn number="14" tempo="french">
    <unit id="flying10" side="french" type="horse artillery"/>
    <unit id="hussars10" side="french" type="cavalry"/>
    <unit id="zamora10" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="limber" unit="flying10"/>
    <!-- breaks: G065 --><!-- expect: illegal -->
    <order type="attack" unit="hussars10" target="zamora10" support="flying10"/>
  </turn>
</report>
