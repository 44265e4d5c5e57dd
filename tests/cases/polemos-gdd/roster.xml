<report rules="polemos-gdd" record="full" title="The roster">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Cavalry has one class, and the same grades as infantry. Classes and arms mix in a group. -->
  <turn number="1" tempo="french">
    <!-- keeps: G009 G010 -->
    <unit id="hussars1" side="french" type="cavalry" class="light" quality="veteran" brigade="horse"/>
    <unit id="chasseurs1" side="french" type="cavalry" class="irregular" quality="raw" brigade="horse"/>
    <unit id="flying1" side="french" type="horse artillery" limbered="yes" brigade="horse"/>
    <!-- keeps: G011 G049 G002 G214 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="hussars1, chasseurs1, flying1"/>
  </turn>

  <!-- Foot artillery is field artillery, and unrated troops are trained. -->
  <turn number="2" tempo="french">
    <unit id="guns2" side="french" type="foot artillery"/>
    <unit id="zamora2" side="spanish" type="infantry"/>
    <!-- keeps: G012 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="guns2" target="zamora2"><result target="none"/></order>
    <!-- keeps: G213 -->
    <state unit="zamora2" quality="trained"/>
  </turn>

  <!-- A horse battery serves as field artillery, for the whole game. -->
  <option name="horse_as_field" value="yes"/>
  <turn number="3" tempo="french">
    <unit id="flying3" side="french" type="horse artillery" as_field="yes"/>
    <unit id="zamora3" side="spanish" type="infantry"/>
    <!-- keeps: G013 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="flying3" target="zamora3"><result target="none"/></order>
  </turn>
  <turn number="4" tempo="french">
    <!-- keeps: G014 --><!-- expect: confirmed|possible|unchecked -->
    <order type="bombard" unit="flying3" target="zamora3"><result target="none"/></order>
  </turn>
  <option name="horse_as_field" value="no"/>

  <!-- Without the option it cannot. -->
  <turn number="5" tempo="french">
    <unit id="flying4" side="french" type="horse artillery" as_field="yes"/>
    <unit id="zamora4" side="spanish" type="infantry"/>
    <!-- breaks: G013 --><!-- expect: illegal -->
    <order type="bombard" unit="flying4" target="zamora4"><result target="none"/></order>
  </turn>

  <!-- A battery changes its role. -->
  <turn number="6" tempo="french">
    <unit id="flying5" side="french" type="horse artillery" limbered="yes"/>
    <unit id="zamora5" side="spanish" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="flying5"/>
  </turn>
  <turn number="7" tempo="french">
    <change unit="flying5" type="field artillery" limbered="no"/>
    <!-- breaks: G014 --><!-- expect: illegal -->
    <order type="bombard" unit="flying5" target="zamora5"><result target="none"/></order>
  </turn>

  <!-- A general has any grade, and the C-in-C none. -->
  <turn number="8" tempo="french">
    <!-- keeps: G018 -->
    <unit id="victor6" side="french" type="cinc"/>
    <!-- keeps: G212 -->
    <unit id="ruffin6" side="french" type="general" grade="decisive"/>
  </turn>

  <!-- A graded C-in-C. -->
  <turn number="9" tempo="french">
    <!-- breaks: G018 --><!-- finding: error:state -->
    <unit id="victor7" side="french" type="cinc" grade="plodding"/>
  </turn>

  <!-- In a solo game he may have one. -->
  <option name="solo" value="yes"/>
  <turn number="10" tempo="french">
    <!-- keeps: G018 -->
    <unit id="victor8" side="french" type="cinc" grade="plodding"/>
  </turn>
  <option name="solo" value="no"/>

  <!-- A house order is taken on trust. -->
  <turn number="11" tempo="french">
    <unit id="ligne9" side="french" type="infantry"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne9"/>
    <!-- keeps: G001 --><!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ligne9" house="yes"/>
  </turn>
</report>
