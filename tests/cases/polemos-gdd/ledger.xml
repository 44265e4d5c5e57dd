<report rules="polemos-gdd" record="full" title="Tempo points and order points">
  <side id="french"/>
  <side id="spanish"/>

  <!-- The pool is spent to the last point. -->
  <turn number="1" tempo="french">
    <unit id="victor1" side="french" type="cinc"/>
    <unit id="ruffin1" side="french" type="general" command="victor1" multiplier="2"/>
    <unit id="ligne1" side="french" type="infantry" command="ruffin1"/>
    <unit id="legere1" side="french" type="infantry" command="ruffin1"/>
    <change side="french" formations="2"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french" bid="2">
      <roll name="tempo" dice="4"/>
      <result points="6"/>
    </order>
    <!-- keeps: G044 G045 --><!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor1" target="ruffin1" points="4" order_points="8"/>
    <!-- keeps: G046 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne1" cost="5"/>
    <state unit="ruffin1" order_points="3"/>
    <!-- keeps: G046 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere1" cost="3"/>
  </turn>

  <!-- Nothing is saved from the turn before. -->
  <turn number="2" tempo="french">
    <unit id="victor2" side="french" type="cinc"/>
    <unit id="ruffin2" side="french" type="general"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french" bid="0">
      <roll name="tempo" dice="6"/>
      <result points="8"/>
    </order>
  </turn>
  <turn number="3" tempo="french">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french" bid="1">
      <roll name="tempo" dice="1"/>
      <result points="3"/>
    </order>
    <!-- breaks: G044 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="allocate" unit="victor2" target="ruffin2" points="3"/>
  </turn>

  <!-- A general overspends. -->
  <turn number="4" tempo="french">
    <unit id="victor3" side="french" type="cinc"/>
    <unit id="ruffin3" side="french" type="general"/>
    <unit id="ligne3" side="french" type="infantry" command="ruffin3"/>
    <unit id="legere3" side="french" type="infantry" command="ruffin3"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor3" target="ruffin3" points="1" order_points="3"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne3" cost="2"/>
    <!-- breaks: G046 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="move" unit="legere3" cost="2"/>
  </turn>

  <!-- A report that keeps no ledger is not asked to. -->
  <turn number="5" tempo="french">
    <unit id="ruffin4" side="french" type="general"/>
    <unit id="ligne4" side="french" type="infantry" command="ruffin4" shaken="1"/>
    <unit id="legere4" side="french" type="infantry" command="ruffin4"/>
    <!-- keeps: G046 --><!-- expect: confirmed|possible|unchecked -->
    <order type="rally" unit="ligne4"/>
    <!-- keeps: G046 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="legere4" cost="4"/>
  </turn>

  <!-- A move with no order. -->
  <turn number="6" tempo="french">
    <unit id="ligne5" side="french" type="infantry"/>
    <!-- breaks: G046 --><!-- expect: illegal -->
    <order type="move" unit="ligne5" ordered="no"/>
  </turn>

  <!-- A brigadier within a division is passed points as they are. -->
  <turn number="7" tempo="french">
    <unit id="victor6" side="french" type="cinc"/>
    <unit id="ruffin6" side="french" type="general" command="victor6"/>
    <unit id="barrois6" side="french" type="general" command="ruffin6"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor6" target="ruffin6" points="2" order_points="6"/>
    <!-- keeps: G045 --><!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="ruffin6" target="barrois6" points="3" order_points="3"/>
    <state unit="ruffin6" order_points="3"/>
    <!-- breaks: G045 --><!-- expect: illegal -->
    <order type="allocate" unit="ruffin6" target="barrois6" points="1" order_points="2"/>
  </turn>

  <!-- More than the general's multiplier gives. -->
  <turn number="8" tempo="french">
    <unit id="victor7" side="french" type="cinc"/>
    <unit id="ruffin7" side="french" type="general" multiplier="2"/>
    <!-- breaks: G045 --><!-- expect: illegal -->
    <order type="allocate" unit="victor7" target="ruffin7" points="2" order_points="6"/>
  </turn>

  <!-- One order pays for a group's attack, however many combats follow, and a counter-charge is free. -->
  <turn number="9" tempo="french">
    <unit id="victor8" side="french" type="cinc"/>
    <unit id="ruffin8" side="french" type="general"/>
    <unit id="zayas8" side="spanish" type="general"/>
    <unit id="ligne8" side="french" type="infantry" command="ruffin8"/>
    <unit id="legere8" side="french" type="infantry" command="ruffin8"/>
    <unit id="zamora8" side="spanish" type="infantry" command="zayas8"/>
    <unit id="irlanda8" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor8" target="ruffin8" points="1" order_points="3"/>
    <change unit="zayas8" order_points="0"/>
    <!-- keeps: G122 G139 G137 G138 --><!-- expect: confirmed|possible|unchecked -->
    <order type="attack" unit="ligne8, legere8" target="zamora8, irlanda8" cost="3" response="counter_charge"><result target="none" unit="none"/></order>
    <!-- keeps: G122 -->
    <state unit="ruffin8" order_points="0"/>
  </turn>

  <!-- The points for an attack that lost its target are gone. -->
  <turn number="10" tempo="french">
    <unit id="victor9" side="french" type="cinc"/>
    <unit id="ruffin9" side="french" type="general"/>
    <unit id="ligne9" side="french" type="infantry" command="ruffin9"/>
    <unit id="legere9" side="french" type="infantry" command="ruffin9"/>
    <unit id="zamora9" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="allocate" unit="victor9" target="ruffin9" points="1" order_points="3"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="cancel" unit="ligne9" target="zamora9" cost="2"/>
    <!-- keeps: G117 -->
    <state unit="ruffin9" order_points="1"/>
    <!-- breaks: G117 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="move" unit="legere9" cost="2"/>
  </turn>
</report>
