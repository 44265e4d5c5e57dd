<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="portable-napoleonic" title="Archduke Piccolo's four worked examples"
        author="Archduke Piccolo"
        source="https://archdukepiccolo.blogspot.com/2019/07/portable-napoleonic-wargames-combat.html">
  <note>
    The examples with which Archduke Piccolo explains his amendment to Bob Cordery's Portable
    Napoleonic Wargame. Every number is as he published it. The transcription is model-labelled,
    and the units' names are ours: each example has its own pair.
  </note>
  <option name="combat" value="gradualist"/>

  <side id="blue" name="Blue">
    <unit id="blue1" name="Blue's lone stand" stands="1"/>
    <unit id="blue2" name="Blue's first column" stands="2" general="yes"/>
    <unit id="blue3" name="Blue's second column" stands="2" general="yes"/>
    <unit id="blue4" name="Blue's deep column" stands="3" general="yes"/>
  </side>
  <side id="red" name="Red">
    <unit id="red1" name="Red's lone stand" stands="1" general="yes"/>
    <unit id="red2" name="Red's brigade" stands="1" general="yes"/>
    <unit id="red3" name="Red's column" stands="3" general="yes"/>
    <unit id="red4" name="Red's line" stands="2" formation="line"/>
  </side>

  <order type="combat" unit="blue1" target="red1">
    <note>Example 1: one stand against one with a general.</note>
    <roll name="attacker" dice="2" net="0" total="2" result="hit"/>
    <roll name="defender" dice="1" total="2" result="hit">
      <modifier name="general" value="+1"/>
    </roll>
  </order>

  <order type="combat" unit="blue1" target="red1">
    <note>Example 1 again, with the other die that the post gives for Red.</note>
    <roll name="defender" dice="2" total="3" result="safe">
      <modifier name="general" value="+1"/>
    </roll>
  </order>

  <order type="combat" unit="blue2" target="red2">
    <note>Example 2: a column of two against one stand, each with a general.</note>
    <roll name="attacker" dice="1" net="+1" total="2" needed="2" result="hit">
      <modifier name="general" value="+1"/>
      <modifier name="support" value="+1"/>
    </roll>
    <roll name="defender" dice="3" net="-1" total="2" needed="4" result="hit">
      <modifier name="general" value="+1"/>
      <modifier name="enemy support" value="-1"/>
    </roll>
  </order>

  <order type="combat" unit="blue3" target="red3">
    <note>Example 3: a column of two against a column of three, each with a general.</note>
    <roll name="attacker" dice="3" net="-1" total="2" needed="4" result="hit">
      <modifier name="general" value="+1"/>
      <modifier name="support" value="+1"/>
      <modifier name="enemy support" value="-3"/>
    </roll>
    <roll name="defender" dice="1" net="+1" total="2" needed="2" result="hit">
      <modifier name="general" value="+1"/>
      <modifier name="support" value="+2"/>
      <modifier name="enemy support" value="-2"/>
    </roll>
  </order>

  <order type="combat" unit="blue4" target="red4">
    <note>Example 4: a column of three with a general against a line of two.</note>
    <roll name="attacker" dice="1" net="+1" total="2" needed="2" result="hit">
      <modifier name="general" value="+1"/>
      <modifier name="support" value="+2"/>
      <modifier name="enemy flank support" value="-2"/>
    </roll>
    <roll name="defender" dice="2" net="0" total="2" needed="3" result="hit">
      <modifier name="flank support" value="+2"/>
      <modifier name="enemy support" value="-2"/>
    </roll>
  </order>
</report>
