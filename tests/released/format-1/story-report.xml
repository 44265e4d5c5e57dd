<report format="1" rules="story.xml" record="full">
  <side id="red"><unit id="archers"/></side>
  <side id="blue"><unit id="pikes"/></side>
  <turn number="1">
    <order type="shoot" unit="archers" target="pikes"><roll name="shot" dice="5" result="hit"/></order>
  </turn>
  <outcome winner="red">The pikes run for the ford.</outcome>
</report>
