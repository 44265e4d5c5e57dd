<report rules="portable-acw" record="full" title="Made up: a gun remembers, with no board">
  <side id="union"><unit id="battery" type="artillery"/></side>
  <side id="rebels"><unit id="texans"/><unit id="georgians"/></side>
  <turn number="1">
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="battery" target="texans"><roll name="shot" dice="4"/></order>
  </turn>
  <turn number="2">
    <!-- expect: wrong shot=hit -->
    <order type="fire" unit="battery" target="texans"><roll name="shot" dice="4" result="miss"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="texans" distance="1"/>
  </turn>
  <turn number="3">
    <!-- They are no longer in the same square. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="battery" target="texans"><roll name="shot" dice="4" result="miss"/></order>
    <change unit="texans" cover="light"/>
  </turn>
  <turn number="4">
    <!-- That change may have been a move. -->
    <!-- expect: possible -->
    <order type="fire" unit="battery" target="texans"><roll name="shot" dice="4" result="miss"/></order>
  </turn>
  <turn number="5">
    <!-- expect: wrong error:record -->
    <order type="fire" unit="battery" target="georgians" same_target="yes"><roll name="shot" dice="1"/></order>
  </turn>
</report>
