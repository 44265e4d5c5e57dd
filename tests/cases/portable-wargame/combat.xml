<report rules="portable-wargame" title="Close combat, by either rule or by one that is not stated">
  <!-- expect: possible -->
  <order type="combat"><result defender_effect="retreat"/></order>
  <!-- expect: unchecked -->
  <order type="combat"><roll name="attacker" dice="1" result="hit"/><roll name="attacker_effect" dice="2" result="loss"/></order>
  <!-- expect: unchecked|possible defender_hit=yes -->
  <order type="combat">
    <roll name="attacker" dice="4" result="hit"><modifier name="flank" value="+1"/></roll>
    <roll name="defender" dice="2" result="miss"/><roll name="defender_effect" dice="2" result="loss"/>
  </order>

  <option name="close_combat" value="book"/>
  <!-- expect: unchecked attacker_hit=yes defender_hit=no -->
  <order type="melee">
    <roll name="attacker" dice="2" total="1" result="hit"><modifier name="cover" value="-1"/></roll>
    <roll name="defender" dice="3" result="safe"/>
  </order>
  <!-- What a hit does is public. -->
  <!-- expect: wrong error:result -->
  <order type="combat"><result defender_hit="yes"/><roll name="defender_effect" dice="1" result="retreat"/></order>

  <option name="close_combat" value="strike"/>
  <!-- expect: confirmed attacker_hit=no defender_hit=yes -->
  <order type="combat" flank="yes"><roll name="attacker" dice="4"/><roll name="defender" dice="4"/></order>
  <!-- expect: confirmed attacker_hit=yes defender_hit=no -->
  <order type="combat" uphill="target" target.general="yes"><roll name="attacker" dice="4"/><roll name="defender" dice="3"/></order>
  <!-- expect: wrong attacker=miss error:result -->
  <order type="combat"><roll name="attacker" dice="4" result="hit"/></order>
</report>
