<report rules="chile-draft" record="full" title="Markers add up, and formations change">
  <side id="chile"><unit id="buin" formation="firing_line"/><unit id="atacama" formation="attack_column"/></side>
  <side id="peru"><unit id="zepita" formation="open_order"/></side>
  <turn number="1">
    <!-- expect: confirmed disorder=2 -->
    <order type="fire" unit="buin" target="zepita"><roll name="volley" dice="8 5 4"/></order>
    <!-- expect: confirmed disorder=3 -->
    <order type="fire" unit="zepita" target="buin" score="5"><roll name="volley" dice="8 7"/></order>
    <!-- expect: confirmed|unchecked -->
    <order type="form" unit="atacama" formation="double_line"/>
    <state unit="atacama" formation="double_line"/>
  </turn>
  <turn number="2">
    <!-- expect: confirmed disorder=1 -->
    <order type="fire" unit="atacama" target="zepita"><roll name="volley" dice="1 2 3 4"/></order>
    <state unit="zepita" disorder="3"/>
    <!-- It is down to d4. -->
    <!-- expect: wrong error:dice -->
    <order type="fire" unit="buin" target="zepita"><roll name="volley" dice="6 5 5"/><result disorder="2"/></order>
    <state unit="zepita" disorder="5"/>
  </turn>
  <turn number="3">
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="zepita" target="buin" score="5"><roll name="volley" dice="1 1"/><result disorder="0"/></order>
    <change unit="zepita" disorder="0"/>
  </turn>
  <turn number="4">
    <!-- expect: confirmed disorder=1 -->
    <order type="fire" unit="zepita" target="atacama" score="6"><roll name="volley" dice="8 1"/></order>
    <!-- finding: error:state -->
    <state unit="atacama" disorder="2"/>
    <!-- expect: unchecked|confirmed -->
    <order type="move" unit="atacama"/>
    <!-- The melee rules are not public. -->
    <!-- expect: unchecked -->
    <order type="melee" unit="atacama" target="zepita"/>
  </turn>
</report>
