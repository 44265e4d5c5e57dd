<report rules="portable-napoleonic" title="Modifiers that vouch for what the report does not state">
  <!-- What one roll vouches for holds for the other. -->
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat">
    <roll name="attacker" dice="1"><modifier name="support" value="+2"/></roll>
    <roll name="defender" dice="4" result="hit"/>
  </order>
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat">
    <roll name="attacker" dice="2" result="safe"/>
    <roll name="defender" dice="3"><modifier name="flanked" value="-1"/></roll>
  </order>
  <!-- expect: confirmed attacker=safe -->
  <order type="combat"><roll name="attacker" dice="1"><modifier name="flank_support" value="+2"/></roll></order>
  <!-- Several at once. -->
  <!-- expect: confirmed attacker=safe -->
  <order type="combat">
    <roll name="attacker" dice="2" total="3" result="safe">
      <modifier name="cavalry" value="+1"/><modifier name="general" value="+1"/>
      <modifier name="support" value="+1"/><modifier name="enemy_fortified" value="-2"/>
    </roll>
  </order>
  <!-- Cover or height: either would do. -->
  <!-- expect: confirmed attacker=hit -->
  <order type="combat"><roll name="attacker" dice="3" result="hit"><modifier name="enemy_cover" value="-1"/></roll></order>
  <!-- Never against what is stated. -->
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat" flank="no"><roll name="attacker" dice="5"><modifier name="flank" value="+1"/></roll></order>
  <!-- expect: wrong attacker=hit error:result -->
  <order type="combat" target.type="cavalry">
    <roll name="attacker" dice="2" result="safe"><modifier name="cavalry" value="+1"/></roll>
  </order>
  <!-- No general is worth three. -->
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat"><roll name="attacker" dice="5"><modifier name="general" value="+3"/></roll></order>
  <!-- The two lists cannot both be right. -->
  <!-- expect: slip attacker=safe defender=safe warning:modifier -->
  <order type="combat">
    <roll name="attacker" dice="6"><modifier name="support" value="+1"/></roll>
    <roll name="defender" dice="6"><modifier name="enemy_support" value="-2"/></roll>
  </order>
  <!-- Only a modifier with a name vouches. -->
  <!-- expect: wrong attacker=hit error:result -->
  <order type="combat"><roll name="attacker" dice="2" result="safe"><modifier value="+1"/></roll></order>
  <!-- A modifier does not change an option. -->
  <option name="uphill" value="no"/>
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat" uphill="target" target.cover="none">
    <roll name="attacker" dice="6"><modifier name="enemy_cover" value="-1"/></roll>
  </order>
</report>
