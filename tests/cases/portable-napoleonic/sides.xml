<report rules="portable-napoleonic" record="full" title="Friends, allies, reinforcements and one move a turn">
  <side id="french"><unit id="foy"/><unit id="bachelu"/><unit id="lancers" type="cavalry"/></side>
  <side id="british"><unit id="guards"/><unit id="guns" type="artillery"/></side>
  <side id="prussian" ally="british"><unit id="landwehr"/></side>
  <turn number="1">
    <!-- expect: illegal error:illegal -->
    <order type="fire" unit="guns" target="landwehr"><roll name="shot" dice="1"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="lancers" distance="1"/>
    <!-- expect: illegal error:illegal -->
    <order type="move" unit="lancers" distance="1"/>
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="foy" target="bachelu"><roll name="attacker" dice="6"/><roll name="defender" dice="6"/></order>
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="landwehr" target="guards"><roll name="attacker" dice="6"/><roll name="defender" dice="6"/></order>
  </turn>
  <turn number="2">
    <unit side="prussian" id="uhlans" type="cavalry" stands="2"/>
    <!-- expect: confirmed -->
    <order type="move" unit="lancers" distance="2"/>
    <!-- expect: confirmed attacker=safe defender=safe -->
    <order type="combat" unit="uhlans" target="foy"><roll name="attacker" dice="1" net="+2"/><roll name="defender" dice="4"/></order>
    <state side="prussian" sp="6"/>
  </turn>
  <turn number="3">
    <!-- expect: illegal error:illegal -->
    <order type="combat" unit="guards" target="uhlans"><roll name="attacker" dice="6"/><roll name="defender" dice="6"/></order>
  </turn>
</report>
