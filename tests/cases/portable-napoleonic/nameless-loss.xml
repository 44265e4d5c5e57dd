<!-- A nameless unit may be any on the roster that has no other part in the order. -->
<report rules="portable-napoleonic" record="full">
  <side id="french">
    <unit id="foy" type="infantry" stands="1" sp="2"/>
    <unit id="bachelu" type="infantry" stands="1"/>
  </side>
  <side id="allies">
    <unit id="guards" type="infantry" stands="1" sp="2"/>
    <unit id="rifles" type="infantry" stands="1" sp="2"/>
  </side>
  <!-- Nothing comes of this, so all is still known. -->
  <!-- expect: confirmed -->
  <order type="combat" unit="bachelu">
    <roll name="attacker" dice="6" result="safe"/>
    <roll name="defender" dice="6"/>
  </order>
  <!-- finding: error:state -->
  <state unit="guards" sp="3"/>
  <!-- expect: confirmed attacker_effect=loss -->
  <order type="combat" side="french" target="guards">
    <roll name="attacker" dice="1"/>
    <roll name="defender" dice="6"/>
    <roll name="attacker_effect" dice="1"/>
  </order>
  <state unit="bachelu" sp="1"/>
  <!-- The loss is not counted again when it is put down to a unit. -->
  <state side="french" sp="3"/>
  <!-- The loser was French. -->
  <!-- finding: error:state -->
  <state unit="rifles" sp="1"/>
  <state unit="foy" sp="2"/>
  <!-- expect: confirmed defender_effect=loss -->
  <order type="combat" unit="foy">
    <roll name="attacker" dice="6" result="safe"/>
    <roll name="defender" dice="1"/>
    <roll name="defender_effect" dice="1"/>
  </order>
  <state side="allies" sp="3"/>
  <state unit="guards" sp="2"/>
  <!-- Foy was not his own target. -->
  <!-- finding: error:state -->
  <state unit="foy" sp="1"/>
</report>
