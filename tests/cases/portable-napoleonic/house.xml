<report rules="portable-napoleonic" title="Things outside the rules, taken on trust">
  <!-- expect: confirmed attacker=hit -->
  <order type="combat">
    <roll name="attacker" dice="4" net="-2" total="2" needed="5" result="hit"><modifier name="snow" value="-2" house="yes"/></roll>
  </order>
  <!-- It lasts for that roll alone. -->
  <!-- expect: confirmed attacker=safe -->
  <order type="combat"><roll name="attacker" dice="4"/></order>
  <!-- It does not make a list, so the support need not be named. -->
  <!-- expect: confirmed attacker=safe -->
  <order type="combat" unit.stands="2"><roll name="attacker" dice="3"><modifier name="snow" value="-1" house="yes"/></roll></order>
  <!-- Nor does it excuse a list that is short. -->
  <!-- expect: slip attacker=safe warning:modifier -->
  <order type="combat" unit.stands="2" unit.general="yes">
    <roll name="attacker" dice="5"><modifier name="general" value="+1"/><modifier name="snow" value="-1" house="yes"/></roll>
  </order>
  <!-- expect: wrong attacker=hit error:result -->
  <order type="combat"><roll name="attacker" dice="3" result="safe"><modifier name="snow" value="-1" house="yes"/></roll></order>
  <!-- expect: unchecked -->
  <order type="rally" house="yes"><roll name="courage" dice="5 2" result="steady"/></order>
  <!-- expect: unchecked|confirmed attacker=safe -->
  <order type="combat"><roll name="attacker" dice="3"/><roll name="pursuit" house="yes" dice="11"/></order>
  <!-- A house roll hides no mistake beside it. -->
  <!-- expect: wrong attacker=safe error:result -->
  <order type="combat"><roll name="attacker" dice="3" result="hit"/><roll name="pursuit" house="yes" dice="4"/></order>
  <!-- It is added after the cap, and takes no part in the count of pluses. -->
  <option name="combat" value="gradualist"/>
  <!-- expect: confirmed attacker=safe defender=safe -->
  <order type="combat" target.general="yes">
    <roll name="attacker" dice="1" total="3"><modifier name="fanatics" value="+2" house="yes"/></roll>
    <roll name="defender" dice="2" total="3"/>
  </order>
</report>
