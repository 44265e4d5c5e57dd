<report rules="portable-napoleonic" record="full" title="Made up: dice were thrown, and nobody wrote them down">
  <side id="french"><unit id="foy" stands="3"/><unit id="guns" type="artillery"/></side>
  <side id="allies"><unit id="guards" stands="3"/></side>
  <turn number="1">
    <!-- expect: unchecked -->
    <order type="fire" unit="guns" target="guards" range="1"/>
    <!-- expect: illegal -->
    <order type="fire" unit="foy" target="guards" unit.type="infantry"/>
    <!-- expect: unchecked -->
    <order type="combat" unit="foy" target="guards"><roll name="attacker" dice="?" result="?"/><roll name="defender"/></order>
    <!-- Working is something to check, and so is a move, which throws no dice. -->
    <!-- expect: confirmed -->
    <order type="command" unit="foy" distance="1"><roll net="-1"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="foy" distance="1"/>
  </turn>
</report>
