<report rules="portable-wargame" record="full" title="Sudden death, following up and exhaustion">
  <option name="close_combat" value="strike"/>
  <option name="sudden_death" value="yes"/>
  <option name="exhaustion" value="30%"/>
  <side id="union"><unit id="horse" type="cavalry"/><unit id="ohio"/></side>
  <side id="rebels"><unit id="rangers" type="cavalry"/><unit id="texas"/><unit id="scouts" type="cavalry"/></side>
  <turn number="1">
    <!-- expect: confirmed -->
    <order type="move" unit="horse" distance="2"/>
    <!-- expect: confirmed -->
    <order type="combat" unit="horse" target="rangers">
      <roll name="attacker" dice="5"/><roll name="defender" dice="1"/><roll name="defender_effect" dice="1"/>
    </order>
    <state unit="rangers" sp="0"/>
    <!-- expect: confirmed -->
    <order type="follow up" unit="horse" distance="1"/>
    <!-- expect: confirmed -->
    <order type="move" unit="ohio" distance="1"/>
    <!-- expect: illegal -->
    <order type="move" unit="ohio" distance="1"/>
    <!-- Three points of ten are gone, but that tells only from the end of the turn. -->
    <!-- expect: confirmed -->
    <order type="move" unit="texas" distance="1" toward_enemy="yes"/>
    <state side="rebels" sp="7" exhausted="yes"/>
  </turn>
  <turn number="2">
    <!-- expect: illegal -->
    <order type="move" unit="texas" distance="1" toward_enemy="yes"/>
    <!-- expect: confirmed -->
    <order type="move" unit="scouts" distance="1"/>
  </turn>
</report>
