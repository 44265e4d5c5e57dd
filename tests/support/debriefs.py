"""Reports for the tests of the debrief."""

from xml.sax.saxutils import escape, quoteattr

AWKWARD = "=Légère \"x\" 'y' `touch owned` </script><script>alert(1)</script> ]]> | *z* [a](b)"

GAME = f"""<report rules="portable-napoleonic" record="full" title={quoteattr(AWKWARD)}
        author={quoteattr(AWKWARD)} source="javascript:alert(1)">
  <note>Before the game. {escape(AWKWARD)}</note>
  <board grid="square" columns="5" rows="5"><terrain type="wood" at="A1, A2"/></board>
  <side id="red" name={quoteattr(AWKWARD)}>
    <unit id="foot" name={quoteattr(AWKWARD)} sp="3" at="C1" facing="S"/>
  </side>
  <side id="blue" name="Blue"><unit id="guards" name="Guards" sp="2" at="C3" facing="N"/></side>
  <turn number="1">
    <note image="https://example.invalid/a.png">The advance.</note>
    <order type="move" unit="foot" to="C2"/>
    <order type="combat" unit="foot" target="guards">
      <roll name="attacker" dice="5" result="safe"/>
      <roll name="defender" dice="1" result="hit"/>
      <roll name="defender_effect" dice="1" result="loss"/>
    </order>
  </turn>
  <turn number="2">
    <order type="combat" unit="foot" target="guards">
      <roll name="attacker" dice="5" result="safe"><modifier name="general" value="+2"/></roll>
      <roll name="defender" dice="2" result="hit"/>
      <roll name="defender_effect" dice="2" result="loss"/>
      <note image="photo.png">The end of the Guards.</note>
    </order>
  </turn>
</report>"""
