<report rules="portable-napoleonic" record="full" title="State is checked and change is trusted">
  <side id="french" sp="30"><unit id="foy" stands="3"/></side>
  <side id="allies" sp="30"><unit id="kempt" stands="2"/></side>
  <turn number="1">
    <!-- No order changes these, so they are simply set. -->
    <state unit="kempt" quality="elite" general="yes"/>
    <!-- expect: confirmed attacker=hit attacker_effect=retreat defender=safe -->
    <order type="combat" unit="kempt" target="foy">
      <roll name="attacker" dice="2" net="0"/><roll name="attacker_effect" dice="3" result="retreat"/>
      <roll name="defender" dice="5"/>
    </order>
    <!-- finding: error:state -->
    <state unit="foy" sp="5"/>
    <!-- The replay has adopted it, so it is found only once. -->
    <state unit="foy" sp="5"/>
  </turn>
  <turn number="2">
    <change unit="kempt" stands="4" sp="8"/>
    <!-- expect: confirmed attacker=safe defender=safe -->
    <order type="combat" unit="kempt" target="foy"><roll name="attacker" dice="1" net="+2"/><roll name="defender" dice="4" net="-1"/></order>
    <state unit="kempt" sp="8"/>
  </turn>
  <turn number="3">
    <!-- The order says otherwise than the replay, and is judged as it is written. -->
    <!-- expect: confirmed attacker=safe warning:state -->
    <order type="combat" unit="kempt" target="foy" unit.stands="5"><roll name="attacker" dice="6" net="+3"/><roll name="defender" dice="6"/></order>
  </turn>
  <turn number="4">
    <!-- expect: confirmed attacker=safe -->
    <order type="combat" unit="kempt" target="foy"><roll name="attacker" dice="6" net="+3"/><roll name="defender" dice="6"/></order>
  </turn>
</report>
