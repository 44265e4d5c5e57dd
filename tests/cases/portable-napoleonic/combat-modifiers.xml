<report rules="portable-napoleonic" title="Each close-combat modifier, at the edge between hit and safe">
  <!-- expect: confirmed attacker=hit defender=safe -->
  <order type="combat"><roll name="attacker" dice="2" net="0"/><roll name="defender" dice="3" net="0"/></order>
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat" unit.stands="2">
    <roll name="attacker" dice="2"><modifier name="support" value="+1"/></roll>
    <roll name="defender" dice="3"><modifier name="enemy_support" value="-1"/></roll>
  </order>
  <!-- A line is two stands unless the report says more. -->
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat" unit.formation="line">
    <roll name="attacker" dice="1"><modifier name="flank_support" value="+2"/></roll>
    <roll name="defender" dice="4"><modifier name="enemy_flank_support" value="-2"/></roll>
  </order>
  <!-- The third and fourth stands of a line are behind. -->
  <!-- expect: confirmed attacker=hit defender=safe -->
  <order type="combat" target.formation="line" target.stands="4">
    <roll name="attacker" dice="6" net="-4" needed="7">
      <modifier name="enemy_flank_support" value="-2"/><modifier name="enemy_support" value="-2"/>
    </roll>
    <roll name="defender" dice="1" total="5"/>
  </order>
  <!-- A general helps his own side and does not hinder the other. -->
  <!-- expect: confirmed attacker=safe defender=safe -->
  <order type="combat" unit.general="yes"><roll name="attacker" dice="2"/><roll name="defender" dice="3"/></order>
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" unit.type="cavalry"><roll name="attacker" dice="2"/></order>
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" unit.type="cavalry" target.type="artillery"><roll name="attacker" dice="2"/></order>
  <!-- expect: confirmed attacker=hit defender=hit -->
  <order type="combat" unit.type="cavalry" target.type="cavalry">
    <roll name="attacker" dice="2"/><roll name="defender" dice="2"/>
  </order>
  <!-- Cavalry that is attacked gets nothing. -->
  <!-- expect: confirmed defender=hit -->
  <order type="combat" target.type="cavalry"><roll name="defender" dice="2"/></order>
  <!-- expect: confirmed attacker=safe defender=hit -->
  <order type="combat" flank="yes">
    <roll name="attacker" dice="2"><modifier name="flank" value="+1"/></roll>
    <roll name="defender" dice="3"><modifier name="flanked" value="-1"/></roll>
  </order>
  <!-- expect: confirmed attacker=hit defender=safe -->
  <order type="combat" flanked="yes"><roll name="attacker" dice="3"/><roll name="defender" dice="2"/></order>
  <!-- expect: confirmed attacker=hit defender=hit -->
  <order type="combat" target.cover="cover">
    <roll name="attacker" dice="3"><modifier name="enemy_cover" value="-1"/></roll>
    <roll name="defender" dice="2"/>
  </order>
  <!-- Cover and height count once between them. -->
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" target.cover="cover" uphill="target"><roll name="attacker" dice="4" net="-1"/></order>
  <!-- Height adds to fortifications. -->
  <!-- expect: confirmed attacker=hit -->
  <order type="combat" target.cover="fortified" uphill="target">
    <roll name="attacker" dice="5">
      <modifier name="enemy_fortified" value="-2"/><modifier name="enemy_cover" value="-1"/>
    </roll>
  </order>
  <!-- Fortifications count for an attacker too. -->
  <!-- expect: confirmed defender=hit -->
  <order type="combat" unit.cover="fortified"><roll name="defender" dice="4" net="-2"/></order>
  <!-- expect: confirmed defender=hit -->
  <order type="combat" uphill="unit"><roll name="defender" dice="3"/></order>
  <option name="uphill" value="no"/>
  <!-- expect: confirmed defender=safe -->
  <order type="combat" uphill="unit"><roll name="defender" dice="3" net="0"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="combat" unit.type="commander"/>
  <!-- expect: illegal error:illegal -->
  <order type="combat" flank="yes" flanked="yes"/>
  <!-- expect: illegal error:illegal -->
  <order type="combat" unit.formation="line" unit.stands="1"/>
</report>
