<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="portable-napoleonic" title="Quatre Bras: the Guards run into Foy"
        author="Archduke Piccolo"
        source="https://archdukepiccolo.blogspot.com/2019/07/portable-napoleonic-wargames-combat.html">
  <note>
    One close combat from Archduke Piccolo's Quatre Bras game, played with Bob Cordery's Portable
    Napoleonic Wargame. The transcription from his post is model-labelled.
  </note>

  <side id="allies" name="Anglo-Allied">
    <unit id="guards" name="Guards Division" type="infantry" stands="2" general="yes"/>
  </side>
  <side id="french" name="French">
    <unit id="foy" name="Foy's Division" type="infantry" stands="3" general="yes"/>
  </side>

  <order type="combat" unit="guards" target="foy">
    <roll name="attacker" dice="2"/>
    <roll name="defender" dice="1" result="safe"/>
    <note>
      Foy rolls as badly as he can and comes to no harm. This is the combat that led the author to
      amend the rules. The post gives the Guards' die, but not what became of them.
    </note>
  </order>
</report>
