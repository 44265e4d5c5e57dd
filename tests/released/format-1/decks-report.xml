<report format="1" rules="decks.xml" record="full">
  <side id="red"><unit id="archers"/></side>
  <side id="blue"><unit id="levy"/></side>
  <turn number="1">
    <order type="draw"><roll name="chit" drawn="blue"/></order>
    <order type="play" side="blue"><roll name="card" drawn="charge"/></order>
  </turn>
</report>
