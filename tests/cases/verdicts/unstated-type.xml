<report rules="portable-napoleonic" record="full" title="Made up: what an order vouches for">
  <option name="artillery_move" value="1"/>
  <side id="french"><unit id="runner"/><unit id="battery"/></side>
  <side id="allies"><unit id="guards" stands="3"/></side>
  <turn number="1">
    <!-- Only a gun can fire. -->
    <!-- expect: confirmed shot=miss -->
    <order type="fire" unit="battery" target="guards" range="1"><roll name="shot" dice="1"/></order>
    <!-- Any unit can move, and this one may have moved too far. -->
    <!-- expect: possible -->
    <order type="move" unit="runner" distance="2"/>
  </turn>
  <turn number="2">
    <!-- Doing it again proves no more. -->
    <!-- expect: possible -->
    <order type="move" unit="runner" distance="2"/>
  </turn>
  <turn number="3">
    <!-- expect: confirmed -->
    <order type="move" unit="runner" distance="1"/>
    <!-- A listed modifier is the report's own word. -->
    <!-- expect: confirmed -->
    <order type="combat" unit="runner" target="guards">
      <roll name="attacker" dice="6"><modifier name="cavalry" value="+1"/><modifier name="enemy support" value="-2"/></roll>
      <roll name="defender" dice="6"/>
    </order>
  </turn>
  <turn number="4">
    <!-- expect: confirmed -->
    <order type="move" unit="runner" distance="2"/>
  </turn>
</report>
