<report rules="portable-acw" title="Made up: what was seen in an earlier turn accuses nobody">
  <side id="union"><unit id="ohio"/><unit id="battery" type="artillery"/></side>
  <side id="rebels">
    <unit id="texans" cover="heavy"/><unit id="georgians"/><unit id="virginians" cover="heavy"/>
    <unit id="alabamians" cover="heavy"/><unit id="floridians"/>
  </side>
  <turn number="1">
    <!-- The roster was seen in this turn. -->
    <!-- expect: wrong effect=retreat -->
    <order type="fire" unit="ohio" target="virginians"><roll name="shot" dice="6"/><roll name="effect" dice="6" result="destroyed"/></order>
  </turn>
  <turn number="4">
    <!-- They may have left their works. -->
    <!-- expect: possible -->
    <order type="fire" unit="ohio" target="texans"><roll name="shot" dice="6"/><roll name="effect" dice="6" result="destroyed"/></order>
    <!-- The roster did not call them shaken, but they may be by now. It explains the sum too. -->
    <!-- expect: possible -->
    <order type="fire" unit="ohio" target="georgians"><roll name="shot" dice="6"/><roll name="effect" dice="1" total="3"/></order>
    <!-- The guns may have been firing at them for some time. -->
    <!-- expect: possible -->
    <order type="fire" unit="battery" target="floridians"><roll name="shot" dice="4" result="hit"/><roll name="effect" result="retreat"/></order>
    <!-- Nobody is destroyed twice. -->
    <!-- expect: illegal -->
    <order type="fire" unit="ohio" target="virginians"><roll name="shot" dice="1"/></order>
    <!-- Behind their works this shakes them, but they may have been driven back instead. -->
    <!-- expect: confirmed -->
    <order type="fire" unit="ohio" target="alabamians"><roll name="shot" dice="6"/><roll name="effect" dice="2"/></order>
    <!-- expect: possible -->
    <order type="fire" unit="ohio" target="alabamians" target.cover="none">
      <roll name="shot" dice="6"/><roll name="effect" dice="3" result="retreat"/>
    </order>
  </turn>
  <turn number="5">
    <state unit="georgians" cover="heavy" shaken="no"/>
    <!-- expect: wrong effect=retreat -->
    <order type="fire" unit="ohio" target="georgians"><roll name="shot" dice="6"/><roll name="effect" dice="6" result="destroyed"/></order>
    <!-- No order left out can put a shot into the flank. -->
    <!-- expect: wrong shot=miss -->
    <order type="fire" unit="ohio" target="floridians" range="1"><roll name="shot" dice="3" result="hit"/></order>
  </turn>
</report>
