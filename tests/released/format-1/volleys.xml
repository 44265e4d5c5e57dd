<report format="1" rules="game.xml" record="full" title="Made-up volleys, enough to name a leader">
  <side id="red" player="Ann"><unit id="archers" type="bows"/></side>
  <side id="blue" player="Bo"><unit id="levy" men="5"/></side>
  <order type="shoot" unit="archers" target="levy" range="1"><roll name="shot" dice="1"/></order>
  <order type="shoot" unit="archers" target="levy" range="1"><roll name="shot" dice="2"/></order>
  <order type="shoot" unit="archers" target="levy" range="1">
    <roll name="shot" dice="6"/><roll name="effect" dice="2"/>
  </order>
  <order type="shoot" unit="archers" target="levy" range="1"><roll name="shot" dice="1"/></order>
  <order type="shoot" unit="archers" target="levy" range="1">
    <roll name="shot" dice="5"/><roll name="effect" dice="2"/>
  </order>
  <order type="shoot" unit="archers" target="levy" range="1"><roll name="shot" dice="2"/></order>
  <order type="shoot" unit="archers" target="levy" range="1">
    <roll name="shot" dice="4"/><roll name="effect" dice="2"/>
  </order>
  <order type="shoot" unit="archers" target="levy" range="1"><roll name="shot" dice="1"/></order>
</report>
