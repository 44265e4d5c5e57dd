<report rules="portable-napoleonic" record="full" title="Stands that join bring strength with them">
  <side id="french"><unit id="guns" type="artillery" stands="1"/></side>
  <side id="allies"><unit id="guards" stands="2"/></side>
  <!-- expect: confirmed effect=loss -->
  <order type="fire" unit="guns" target="guards"><roll name="shot" dice="6"/><roll name="effect" dice="1"/></order>
  <change unit="guards" stands="3"/>
  <state side="allies" sp="5"/>
  <change unit="guards" stands="4"/>
  <state side="allies" sp="7"/>
  <state unit="guards" sp="7"/>
  <!-- A ruling on its strength may have taken stands away too. -->
  <change unit="guards" sp="4"/>
  <state unit="guards" stands="2"/>
  <state unit="guards" sp="4"/>
  <!-- So may a house roll. -->
  <!-- expect: unchecked -->
  <order type="fire" unit="guns" target="guards"><roll name="shot" dice="1"/><roll name="panic" house="yes" dice="1"/></order>
  <state unit="guards" sp="2"/>
</report>
