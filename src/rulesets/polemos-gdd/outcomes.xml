<rules format="1">
  <!-- In an excerpt, a pursuit may follow a combat that was left out. -->
  <formula id="unseen_fight" of="who" is="not known(who.opponent) and (who.did(attack) or who.did(attack, target))"/>
  <formula id="other_quarry" of="who"
           is="unseen_fight(who) and not (known(who.saw_off) and any(target, not named(target) or target is who.saw_off))"/>

  <order id="pursue" verb="pursue" phase="outcomes" page="p.19">
    <role id="unit" many="yes" cite="G196"/>
    <role id="target" many="yes"/>
    <fact id="distance" values="0..999" default="open" also="bd">In BD</fact>
    <fact id="off_table">The target routs off the table</fact>

    <check that="in_play(unit)" each="unit"/>
    <require id="enemies" each="target" when="named(target)" that="all(unit, not named(unit) or enemies(unit, target))">
      {unit} and {target} are on the same side
    </require>
    <require id="on_table" cite="G211" page="p.21" each="target" that="not target.off_table">{target} left the table {earlier}</require>
    <require id="supporter" cite="G195" each="unit"
             when="known(unit.helped_against) and any(target, named(target) and target is unit.helped_against)
                   or not known(unit.opponent) and not known(unit.fired_with)"
             that="not unit.supported or (known(unit.opponent) and any(target, named(target) and target is unit.opponent))
                   or other_quarry(unit)">
      {unit} only gave support {earlier}, and supporters do not pursue
    </require>
    <require id="fire_support" cite="G195" each="unit" when="known(unit.fired_with) and not known(unit.opponent)"
             that="not unit.supported or other_quarry(unit)">
      {unit} only gave support {earlier}, and supporters do not pursue
    </require>
    <require id="after_fire" cite="G193" each="unit" when="unit.type is infantry and not known(unit.opponent)"
             that="not unit.did(fire) or other_quarry(unit)">
      {unit} fired at long range {earlier}, and infantry does not pursue an enemy that its fire breaks
    </require>
    <require id="fell_back" cite="G174" each="unit"
             when="unit.type is infantry and known(unit.opponent) and any(target, not named(target) or target is unit.opponent)"
             that="not unit.drove_back or unit.left_out">
      the enemy only fell back {earlier}, and infantry does not follow up
    </require>
    <require id="entangled" cite="G194" each="target" that="target.broken_by is not friends">
      {target} broke only by falling back into friends {earlier}, so it is not pursued
    </require>
    <require id="reined_in" cite="G204" page="p.20" each="unit" when="any(target, not named(target) or target is unit.chasing)"
             that="not unit.reined_in or (not any(target, named(target)) and not unit.rallied and unseen_fight(unit))">
      {unit} rallied from its pursuit {earlier}, and does not take it up again
    </require>

    <result id="target" from="report" about="target" table="harm(target)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <result id="unit" from="report" about="unit" table="harm(unit)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <then each="unit">
      <then set="unit.pursuing" to="yes"/>
      <then set="unit.chasing" to="if any(target, named(target)) then first(target) else unit.opponent"/>
      <then when="known(result.unit)" do="suffer(unit, result.unit, movement)"/>
    </then>
    <then each="target" when="known(result.target) and result.target is break" set="target.broken" to="yes"/>
    <then each="target" when="off_table" cite="G211" set="target.off_table" to="yes"/>
  </order>

  <checks id="one_test" of="who">
    <require id="once" cite="G208" page="p.20" that="not (who.did(risk) or who.did(risk, target))">
      the risk to {who} was tested {earlier}, and is tested once a turn
    </require>
  </checks>

  <order id="risk" verb="test the risk" phase="outcomes" page="p.20">
    The risk to a commander, who may be the unit or the target
    <role id="unit" many="yes" cite="G208"/>
    <role id="target" many="yes" optional="yes"/>
    <check that="one_test(unit)" each="unit" when="unit.commander"/>
    <check that="one_test(target)" each="target" when="target.commander"/>
    <roll id="risk" dice="d6" complete="no" inferred="yes"/>
    <result id="unit" from="report" about="unit" values="none/safe/no_effect shaken/wounded retire fall_back break/killed/captured/lost"/>
    <result id="target" from="report" about="target" values="none/safe/no_effect shaken/wounded retire fall_back break/killed/captured/lost"/>
    <then each="unit" when="unit.commander and result.unit is break" do="break_up(unit, nothing)"/>
    <then each="target" when="target.commander and result.target is break" do="break_up(target, nothing)"/>
  </order>

  <order id="morale" verb="test morale" phase="outcomes" page="p.21">
    A formation tests its morale. The unit is its general, or its bases. Spent bases play on until an enemy touches them
    <role id="unit" many="yes" cite="G029 G209"/>
    <role id="target" many="yes" optional="yes"/>
    <roll id="morale" dice="d6" complete="no" inferred="yes"/>
    <result id="unit" from="report" about="unit" values="none/steady/passed/no_effect shaken retire fall_back break/broken spent"/>
    <result id="target" from="report" about="target" values="none/steady/passed/no_effect shaken retire fall_back break/broken spent"/>
    <then each="unit" when="result.unit in (spent, break)" set="unit.side.formation_lost" to="yes"/>
    <then each="unit" when="result.unit is spent" set="unit.spent" to="yes"/>
    <then each="unit" when="known(result.unit) and not unit.commander" do="take(unit, result.unit, friends)"/>
    <then each="target" when="result.target is spent" set="target.spent" to="yes"/>
  </order>
</rules>
