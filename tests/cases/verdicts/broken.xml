<report rules="chile-draft" record="full" title="Made up: a unit breaks">
  <option name="break_at" value="2"/>
  <side id="chile"><unit id="buin"/></side>
  <side id="peru"><unit id="zepita" formation="open order"/></side>
  <turn number="1">
    <!-- expect: confirmed disorder=3 -->
    <order type="fire" unit="buin" target="zepita"><roll dice="8 8 8"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="melee" unit="buin" target="zepita"><result disorder="0" own_disorder="0"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="form" unit="zepita" formation="square"/>
    <state unit="zepita" disorder="1" formation="square"/>
    <!-- expect: confirmed -->
    <order type="form" unit="zepita" formation="open order"/>
  </turn>
</report>
