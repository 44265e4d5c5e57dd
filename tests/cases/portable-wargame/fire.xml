<report rules="portable-wargame" title="Shooting, and what a hit does">
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.moved="no"><roll name="shot" dice="4" result="hit"/></order>
  <!-- expect: wrong shot=miss error:result -->
  <order type="fire" unit.moved="yes"><roll name="shot" dice="4" result="hit"/></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.moved="yes" target.cover="fortified"><roll name="shot" dice="5"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="shoot" unit.moved="no" unit.general="yes"><roll name="shot" dice="3"/></order>
  <!-- expect: illegal -->
  <order type="fire" unit.type="infantry" in_sight="no"/>
  <!-- expect: confirmed effect=retreat -->
  <order type="fire" target.quality="elite"><roll name="shot" dice="6"/><roll name="effect" dice="3" result="retreat"/></order>
  <!-- expect: wrong effect=loss error:result -->
  <order type="fire" target.quality="poor"><roll name="shot" dice="6"/><roll name="effect" dice="4" result="retreat"/></order>
  <!-- expect: wrong effect=loss error:result -->
  <order type="fire" target.blocked="yes"><roll name="shot" dice="6"/><roll name="effect" dice="6" result="retreat"/></order>

  <!-- A gun needs no line of sight, and has no bonus for standing still. -->
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="artillery" range="8" in_sight="no" direct="no"><roll name="shot" dice="4"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" same_target="yes" direct="no"><roll name="shot" dice="4"/></order>
  <!-- expect: illegal -->
  <order type="fire" unit.type="artillery" unit.gun="mountain" range="7"/>
  <!-- expect: confirmed -->
  <order type="fire" unit.type="artillery" unit.gun="heavy" range="12"><roll name="shot" dice="6"/></order>
  <!-- expect: possible -->
  <order type="fire" unit.type="artillery" range="10"><roll name="shot" dice="6"/></order>

  <!-- What is not public accuses nobody until it is filled in. -->
  <!-- expect: possible -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="3" result="hit"/></order>
  <!-- expect: confirmed -->
  <order type="fire" unit.type="infantry" range="5"><roll name="shot" dice="6"/></order>
  <option name="direct_fire" value="1"/>
  <option name="distances" value="farrington"/>
  <!-- expect: wrong error:result -->
  <order type="fire" unit.type="artillery" same_target="no"><roll name="shot" dice="3" result="hit"/></order>
  <!-- expect: illegal -->
  <order type="fire" unit.type="infantry" range="4"/>
</report>
