<rules format="1" id="polemos-made-up-table" extends="polemos-gdd"
       title="Polemos General de Division, with made-up tables for firing and attacks">
  <about>
    EVERY NUMBER HERE IS MADE UP. None comes from the rule book. This file shows where an owner of
    the book puts its tables, so that results are recomputed, and have odds and an audit.
  </about>

  <replace in="fire">
    <roll id="attacker" dice="d6" favours="unit">
      <modifier id="first_fire" add="+1" when="any(not unit.first_fire_used)"/>
      <modifier id="veteran" add="+1" when="all(unit.quality is veteran)"/>
      <modifier id="raw" add="-1" when="all(unit.quality is raw)"/>
      <modifier id="shaken" add="-first(unit.shaken)">For each level</modifier>
      <modifier id="support" add="+1" when="count(support) above 0"/>
    </roll>
    <roll id="defender" dice="d6" by="target" favours="target">
      <modifier id="veteran" add="+1" when="all(target.quality is veteran)"/>
    </roll>
    <result id="target" about="target" on="attacker.total - defender.total" table="harm(target)"
            values="none shaken retire fall_back break">
      <band result="none" to="0"/>
      <band result="shaken" from="1" to="2"/>
      <band result="fall_back" from="3" to="4"/>
      <band result="break" from="5"/>
    </result>
  </replace>

  <table id="made_up_test" of="troops helpers">
    <modifier id="veteran" add="+1" when="all(troops.quality is veteran)"/>
    <modifier id="raw" add="-1" when="all(troops.quality is raw)"/>
    <modifier id="shaken" add="-first(troops.shaken)">For each level</modifier>
    <modifier id="infantry_support" add="+1" when="any(helpers.type is infantry)"/>
    <modifier id="cavalry_support" add="+1" when="any(helpers.type is cavalry)"/>
    <modifier id="artillery_support" add="+1" when="any(helpers.guns)"/>
  </table>

  <replace in="attack">
    <roll id="attacker" dice="d6" favours="unit" table="made_up_test(unit, support)">
      <modifier id="flank" add="+2" when="flank and not (horse and on_foot)"/>
    </roll>
    <roll id="defender" dice="d6" by="target" favours="target" table="made_up_test(target, target_support)">
      <modifier id="square" add="+2" when="horse and response is square"/>
    </roll>
    <result id="target" about="target" on="attacker.total - defender.total" table="harm(target)"
            values="none shaken retire fall_back break">
      <band result="none" to="0"/>
      <band result="retire" from="1" to="1"/>
      <band result="fall_back" from="2" to="4"/>
      <band result="break" from="5"/>
    </result>
    <result id="unit" about="unit" on="defender.total - attacker.total" table="harm(unit)"
            values="none shaken retire fall_back break">
      <band result="none" to="0"/>
      <band result="retire" from="1" to="1"/>
      <band result="fall_back" from="2" to="4"/>
      <band result="break" from="5"/>
    </result>
  </replace>
</rules>
