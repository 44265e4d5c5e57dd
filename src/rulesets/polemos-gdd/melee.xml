<rules format="1">
  <checks id="joins_melee" of="helper">
    <check that="well_placed(helper)"/>
    <case when="cavalry_melee and not known(helper.helped_against) and not (round above 1 and known(helper.stood_against))
                and not start_unseen">
      <require id="infantry" cite="G158" page="p.17" that="helper.type is not infantry">
        {helper} is infantry, which cannot come up to support a cavalry melee
      </require>
      <require id="guns" cite="G159" page="p.17" when="helper.guns" that="option.guns_support_melee">
        {helper} is artillery, which cannot come up to support a cavalry melee
      </require>
    </case>
  </checks>

  <formula id="just_met" of="who" is="known(who.opponent) and any(target, target is who.opponent) and not known(who.melee_turn)">
    The attack that began the melee is shown in this turn, and no round of it yet
  </formula>

  <table id="fresh_start">
    <modifier id="test" add="0" cite="G151" page="p.17">The modifiers of the test to attack are not carried into the melee</modifier>
  </table>

  <consequence id="fight_on" of="who enemy">
    <then set="who.melee_rounds" to="round"/>
    <then set="who.melee_with" to="enemy"/>
    <then set="who.melee_turn" to="turn.number"/>
    <then set="who.in_melee" to="if round at least 3 or (from_last_turn and who.fought_on) then no
                                 else if reported then yes else unknown"/>
    <then when="round above 1" set="who.fought_on" to="yes"/>
    <then when="decided or (known(result.unit) and result.unit is shaken and unit_gives_out)
                or (known(result.target) and result.target is shaken and target_gives_out)" do="leave_melee(who)"/>
  </consequence>

  <order id="melee" verb="fight" phase="attacks" half="any" page="p.17">
    One round. The melee goes on until one side retires, falls back or breaks, or the third round is over
    <role id="unit" many="yes"/>
    <role id="target" many="yes"/>
    <role id="support" many="yes" optional="yes" cite="G154"/>
    <role id="target_support" many="yes" optional="yes"/>
    <role id="passed_through" many="yes" optional="yes">Friends that the loser gave ground through, in its first 1BW</role>
    <fact id="round" values="1..9"
          is="1 + first(unit, if just_met(unit) then 0
                              else if known(unit.melee_with) and any(target, target is unit.melee_with) and not unit.melee_long_over
                              then unit.melee_rounds else unit.unseen_rounds)">Which round of the melee this is</fact>
    <!-- Then an excerpt may have left out a round, and this may be the last. -->
    <let id="from_last_turn" is="round above 1 and any(unit, known(unit.melee_turn) and unit.melee_turn below turn.number)"/>
    <!-- Then a supporter may have been there since an attack that is not shown. -->
    <let id="start_unseen" is="first(unit, unit.left_out or (not just_met(unit) and unit.unseen_rounds above 0))"/>
    <let id="cavalry_melee" is="any(unit.type is cavalry) and any(target.type is cavalry)"/>
    <let id="reported" is="known(result.unit) and known(result.target)"/>
    <let id="decided" is="(known(result.unit) and result.unit not in (none, shaken))
                          or (known(result.target) and result.target not in (none, shaken))"/>

    <check that="opposed()"/>
    <check that="supporters()"/>
    <check that="joins_melee(support)" each="support"/>
    <check that="joins_melee(target_support)" each="target_support"/>
    <require id="not_infantry" cite="G144" that="not (all(unit.type is infantry) and all(target.type is infantry))">
      {unit} and {target} are infantry, and there is never a melee between infantry
    </require>
    <require id="three_rounds" cite="G152" that="round at most 3">this is round {round} of the melee, which lasts three at most</require>
    <require id="one_step" cite="G167" page="p.18" each="unit" when="unit.type is infantry and all(target.type is cavalry)"
             that="not unit.began_it or second_half_unseen(unit)">
      {unit} attacked {earlier}, and an infantry attack on cavalry is settled in one step, with no melee
    </require>
    <require id="one_step_as_target" cite="G167" page="p.18" each="target"
             when="target.type is infantry and all(unit.type is cavalry) and any(unit, unit is target.opponent)"
             that="not target.began_it or second_half_unseen(target)">
      {target} attacked {earlier}, and an infantry attack on cavalry is settled in one step, with no melee
    </require>
    <require id="moved_in" cite="G047" page="p.11" when="all(unit.moved_up)" that="any(target.in_melee)">
      {unit} only moved {earlier}, and a melee begins with an attack order
    </require>
    <require id="spent" cite="G155 G156" when="option.spent_in_melee is at_once"
             that="(not any(unit.formation_spent) or result.unit is break) and (not any(target.formation_spent) or result.target is break)">
      spent cavalry breaks at once in a melee
    </require>

    <roll id="attacker" dice="d6" favours="unit" complete="no" inferred="yes" table="support_bonus(support), fresh_start()"/>
    <roll id="defender" dice="d6" by="target" favours="target" complete="no" inferred="yes"
          table="support_bonus(target_support), fresh_start()"/>
    <result id="target" from="report" about="target" table="harm(target)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <result id="entangled" from="report" about="target" values="no yes">The target broke only by falling back into friends</result>
    <let id="unit_gives_out" is="third_level(unit, result.unit)"/>
    <let id="target_gives_out" is="third_level(target, result.target)"/>
    <result id="unit" from="report" about="unit" table="harm(unit)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>

    <then each="unit" do="suffer(unit, result.unit, melee)"/>
    <then each="target">
      <then do="suffer(target, result.target, melee)"/>
      <then when="shown(entangled)" do="break_up(target, friends)"/>
    </then>
    <then each="unit">
      <then when="result.unit is fall_back" cite="G100" set="unit.silenced" to="yes"/>
      <then do="face(unit, first(target), result.target, target_gives_out)"/>
      <then do="fight_on(unit, first(target))"/>
    </then>
    <then each="target">
      <then when="result.target is fall_back" cite="G100" set="target.silenced" to="yes"/>
      <then do="face(target, first(unit), result.unit, unit_gives_out)"/>
      <then do="fight_on(target, first(unit))"/>
    </then>
    <then each="support" do="help(support, first(target), result.unit, result.target)"/>
    <then each="target_support" do="help(target_support, first(unit), result.target, result.unit)"/>
    <then do="overrun(result.target is break or (known(result.unit) and result.unit is break))"/>
  </order>
</rules>
