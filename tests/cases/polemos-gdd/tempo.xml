<report rules="polemos-gdd" record="full" title="The tempo roll">
  <side id="french"/>
  <side id="spanish"/>

  <!-- Two generals and a lone base answer to the C-in-C. A brigadier in a division does not count. -->
  <turn number="1">
    <unit id="victor1" side="french" type="cinc"/>
    <unit id="ruffin1" side="french" type="general" command="victor1"/>
    <unit id="lapisse1" side="french" type="general" command="victor1"/>
    <unit id="barrois1" side="french" type="general" command="ruffin1"/>
    <unit id="zayas1" side="spanish" type="general"/>
    <unit id="ligne1" side="french" type="infantry" command="barrois1" brigade="first"/>
    <unit id="hussars1" side="french" type="cavalry" command="victor1"/>
    <!-- keeps: G028 --><!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french" bid="2">
      <roll name="tempo" dice="4"/>
      <result points="7"/>
    </order>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="spanish" bid="3"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zayas1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="ruffin1"/>
  </turn>
  <turn number="2">
    <!-- breaks: G028 --><!-- excerpt: excused --><!-- expect: wrong -->
    <order type="tempo" side="french">
      <roll name="tempo" dice="4"/>
      <result points="6"/>
    </order>
  </turn>
  <turn number="3">
    <!-- breaks: G044 --><!-- excerpt: excused --><!-- expect: illegal -->
    <order type="tempo" side="french" bid="5">
      <roll name="tempo" dice="1"/>
    </order>
  </turn>
  <turn number="4">
    <!-- keeps: G044 --><!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french" bid="4">
      <roll name="tempo" dice="1"/>
    </order>
    <!-- expect: illegal -->
    <order type="tempo" side="french"/>
  </turn>
  <turn number="5">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french" bid="3"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="spanish" bid="1"/>
    <!-- expect: confirmed|possible|unchecked -->
    <order type="move" unit="zayas1"/>
    <!-- breaks: G024 --><!-- expect: illegal -->
    <order type="move" unit="ruffin1"/>
  </turn>
  <turn number="6">
    <!-- expect: confirmed|possible|unchecked -->
    <order type="morale" unit="ruffin1"><result unit="spent"/></order>
  </turn>
  <turn number="7">
    <!-- keeps: G028 --><!-- expect: confirmed|possible|unchecked -->
    <order type="tempo" side="french">
      <roll name="tempo" dice="4"/>
      <result points="6"/>
    </order>
  </turn>
</report>
