<report rules="Portable Napoleonic" title="Letter case, spaces, hyphens and notes">
  <note>A note may stand anywhere.</note>
  <option name="Combat" value="GRADUALIST"><note>Here too.</note></option>
  <side id="French"><unit id="Old Guard" stands="2" quality="Elite"><note image="guard.jpg">And here.</note></unit></side>
  <side id="Prussian"><unit id="1st-Landwehr"/></side>
  <roll name="weather" side="french" die="d6" dice="1 6 6 2 3"/>
  <!-- expect: confirmed defender=hit defender_effect=loss -->
  <order type="COMBAT" unit="old_guard" target="1ST LANDWEHR" Flank="No" source="https://example.org/report">
    <roll name="Defender" dice="3" result="Hit"><modifier name="Enemy-Support" value="-1"/><note>Close.</note></roll>
    <roll name="defender effect" dice="2"/>
    <result Defender-Effect="LOSS"/>
  </order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" side="prussian" same-target="yes"><roll name="shot" dice="4"/></order>
</report>
