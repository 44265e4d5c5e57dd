<rules format="1">
  <order id="attack" verb="attack" phase="attacks" page="p.16-17" also="charge, assault">
    The test to attack, the defender's response and the outcome. Any overlap and any angle will do
    <role id="unit" many="yes" cite="G110 G111 G122 G135"/>
    <role id="target" many="yes" cite="G168"/>
    <role id="support" many="yes" optional="yes" cite="G066"/>
    <role id="target_support" many="yes" optional="yes" cite="G136"/>
    <role id="passed_through" many="yes" optional="yes">Friends that the loser gave ground through, in its first 1BW</role>

    <fact id="response" default="open" cite="G004 G137 G138 G139 G145 G163"
          values="stand/hold fire/shoot counter_charge/countercharge square/form_square evade">
      The defender's choice. It costs nothing, and a square lasts for this attack only
    </fact>
    <fact id="test" values="passed failed routed skipped" default="open">The test to attack. Routed: it broke the defender</fact>
    <fact id="called_off">The attacker chose not to go on after the test</fact>
    <fact id="flank" default="open" also="rear">It comes on the defender's flank or rear</fact>
    <fact id="range" values="0..999" default="open" also="bw">In BW, at the start</fact>
    <fact id="straight" default="open">Its last 2BW are in a straight line</fact>
    <fact id="through_friends" default="open">It passes through friends in those 2BW</fact>
    <fact id="contact" default="open">The bases touched</fact>
    <fact id="fire_range" values="long close/short point_blank" default="open" cite="G105">Of the defender's fire</fact>
    <fact id="chosen_late">The defender chose that range after the test</fact>
    <fact id="supporting_fire">The defender's supporters fired too</fact>
    <fact id="evades_straight" default="open">The evade is directly away from the attacker</fact>
    <fact id="measured_from" values="start long close/short point_blank/contact" default="open">Where the attacker's outcome move began</fact>
    <fact id="ends_at" values="contact beyond elsewhere" default="open">Where a winning attacker stops. Beyond is 1BW past the target's place</fact>
    <fact id="follow_up" default="open">The attacker at once follows a defender that falls back</fact>
    <fact id="sector" type="name">The part of the table</fact>
    <fact id="apart" values="no forced chosen/yes" default="open">Some base of the group does not touch the rest, and why</fact>
    <fact id="ordered" default="yes"/>
    <fact id="cost" values="0..999" default="open">In order points. For a group's further combats, 0</fact>

    <let id="left" is="purse() - cost"/>
    <let id="foot" is="any(unit.type is infantry) and not any(unit.type is cavalry)"/>
    <let id="horse" is="any(unit.type is cavalry) and not any(unit.type is infantry)"/>
    <let id="on_foot" is="all(target.type is infantry)"/>
    <let id="on_horse" is="all(target.type is cavalry)"/>
    <let id="on_guns" is="all(target.guns)"/>
    <let id="defender_fires" cite="G090 G103 G142"
         is="test is not routed and response not in (counter_charge, evade) and (response is not stand or on_guns)"/>
    <let id="reprieved" cite="G101 G102"
         is="known(result.unit) and (result.unit is fall_back or (option.return_fire is any_setback and result.unit is not none))"/>

    <!-- Who may attack. -->
    <check that="opposed()"/>
    <check that="group()"/>
    <check that="paid_for()"/>
    <check that="supporter(unit)" each="unit" when="count(unit) above 1"/>
    <require id="not_guns" cite="G087" page="p.15" that="not all(unit.guns or unit.commander)">
      {unit} cannot attack without infantry or cavalry: guns only bombard, support or defend themselves
    </require>
    <require id="fire_or_attack" cite="G092 G096 G134" page="p.15" each="unit" when="not unit.guns" that="not unit.fired">
      {unit} fired {earlier}, so it cannot attack this turn
    </require>
    <require id="retired" cite="G119" page="p.16" each="unit" that="not unit.retired">
      {unit} was forced to retire {earlier}, so it cannot attack this turn
    </require>
    <require id="lost_target" cite="G116" page="p.16" each="unit" that="not unit.out_of_reach">
      {unit} lost its target {earlier}, so it cannot attack this turn
    </require>
    <require id="rallied" cite="G206" page="p.20" each="unit" when="not unit.commander" that="not unit.rallied">
      {unit} rallied {earlier}, so it cannot attack this turn
    </require>
    <require id="one_target" cite="G109" page="p.16" when="named(unit) and count(unit) is 1"
             that="count(not target.commander) at most 1 or on_guns">
      {unit} must pick one target; only batteries are attacked two at a time
    </require>
    <!-- There is another round in the second half, and an excerpt may leave that out. -->
    <require id="into_melee" cite="G157" page="p.17" each="target"
             that="not target.still_in_melee or (known(target.melee_turn) and second_half_unseen(target))">
      {target} was in a melee {earlier}, and no unit can charge into one
    </require>
    <require id="straight" cite="G114" page="p.16" that="straight">the last 2BW of an attack must be straight, or it waits a turn</require>
    <require id="through_friends" cite="G115" page="p.16" when="not option.charge_through_friends" that="not through_friends">
      an attack cannot pass through friends in its last 2BW
    </require>

    <!-- Support. -->
    <check that="supporters()"/>
    <check that="well_placed(support)" each="support"/>
    <require id="horse_guns" cite="G065" page="p.13" each="support" when="support.horse_guns"
             that="not support.did(limber)">
      {support} limbered {earlier}, so it cannot also move with an attack and support it this turn
    </require>
    <require id="limbered" cite="G179" page="p.19" each="target_support" when="target_support.guns"
             that="not target_support.limbered or (known(target_support.limbered_in) and target_support.left_out)">
      {target_support} is limbered, so it cannot support a defender
    </require>
    <require id="guns_used" cite="G088" page="p.15" each="target_support" when="target_support.guns and known(target_support.fired_with)"
             that="not any(target, target is target_support.fired_with)">
      {target_support} supported this unit's fire {earlier}, so it cannot also support it against a charge this turn
    </require>
    <require id="point_blank" cite="G095" page="p.15" when="supporting_fire" that="fire_range is not point_blank">
      there is no supporting fire at point-blank range
    </require>

    <!-- The test and the response. -->
    <require id="tested" cite="G022 G128" that="test is not skipped">every attack, and every new contact, begins with a test</require>
    <require id="committed" cite="G127" when="called_off" that="test is not passed">{unit} passed its test, so it must attack</require>
    <require id="counter_charged" cite="G148" page="p.17" when="called_off and horse" that="response is not counter_charge">
      {unit} is already committed when it is counter-charged, and has no further choice
    </require>
    <require id="evade" cite="G141" each="target" when="response is evade"
             that="target.horse_guns or target.commander or (target.type is cavalry and target.class is irregular)">
      {target} cannot evade: only irregular cavalry and horse artillery can
    </require>
    <require id="evade_straight" cite="G140" when="response is evade" that="evades_straight">an evade goes directly away from the attacker</require>
    <require id="square" inferred="yes" when="response is square" that="any(target.type is infantry)">only infantry forms square</require>
    <require id="guns_charge" cite="G087" page="p.15" when="response is counter_charge" that="not on_guns">guns cannot counter-charge</require>
    <require id="choice" cite="G124" when="chosen_late" that="option.late_fire_choice">the defender chooses its fire before the test is rolled</require>
    <require id="close_charge" note="yes" cite="G164" page="p.18" when="horse and on_foot" that="range above 1">
      the modifier for charging from 1BW or less is accepted here, but the ruling that strikes it from the chart for infantry
      attacking cavalry may have meant this chart
    </require>

    <roll id="attacker" dice="d6" favours="unit" complete="no" inferred="yes" table="support_bonus(support)">
      The attacker's test
      <modifier id="flank" add="unset" times="1" when="flank and not (horse and on_foot)" cite="G162" page="p.18">
        On a flank or rear, but never for cavalry against infantry
      </modifier>
      <modifier id="skirmishers" add="unset" times="1" cite="G165" page="p.18"
                when="option.skirmishers_caught and horse and any(target.type is infantry and target.sk is 2 and target.ground is clear)">
        Cavalry against SK2 infantry in the open
      </modifier>
      <modifier id="close_charge" add="unset" times="1" when="not (foot and on_horse)" cite="G164" page="p.18">
        Cavalry charging from 1BW or less. It is struck from the chart for infantry attacking cavalry
      </modifier>
    </roll>
    <roll id="defender" dice="d6" by="target" favours="target" complete="no" inferred="yes" table="support_bonus(target_support)">
      The defender's test
      <modifier id="charging" add="unset" times="1" when="response is counter_charge" cite="G147" page="p.17">Only in a counter-charge</modifier>
      <modifier id="close_charge" add="unset" times="1" when="not (foot and on_horse)" cite="G164" page="p.18">
        Cavalry charging from 1BW or less. It is struck from the chart for infantry attacking cavalry
      </modifier>
      <modifier id="long_range" add="0" cite="G123" page="p.16-17">Choosing to fire at long range has no modifier</modifier>
    </roll>
    <roll id="defensive_fire" dice="d6" by="target" favours="target" complete="no" inferred="yes" when="defender_fires"
          cite="G090 G103 G142" page="p.15" table="volley(target)">
      Not by a unit that counter-charges, evades or broke in the test
      <modifier id="range" add="unset" times="1" when="not on_guns" cite="G112" page="p.16">Guns that are attacked fire with no range modifier</modifier>
    </roll>
    <roll id="under_fire" dice="d6" favours="unit" complete="no" inferred="yes" when="defender_fires">The attacker's roll against that fire</roll>

    <!-- The outcome. -->
    <result id="target" from="report" about="target" table="harm(target)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <result id="entangled" from="report" about="target" values="no yes">The defender broke only by falling back into friends</result>
    <let id="unit_gives_out" is="third_level(unit, result.unit)"/>
    <let id="target_gives_out" is="third_level(target, result.target)"/>
    <result id="unit" from="report" about="unit" table="harm(unit)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <result id="fire_effect" from="report" about="unit" table="harm(unit)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <require id="broken_by_fire" cite="G104" page="p.15" when="known(fire_effect) and fire_effect is break" that="result.unit is break">
      the defender's fire broke {unit}, and that overrides the outcome table
    </require>
    <require id="spent" cite="G210" page="p.21" each="target" when="target.formation_spent and contact" that="result.target is break">
      {target} is spent, so it breaks as soon as an enemy touches it
    </require>
    <require id="from_start" cite="G126 G149" when="test is failed" that="measured_from is start">
      {unit} refused to attack, so its outcome is measured from where it began
    </require>
    <require id="from_fire" cite="G126 G133" when="test is passed and response is fire"
             that="if fire_range is long then measured_from is long else if fire_range is close then measured_from is close
                   else measured_from is point_blank">
      the outcome is measured from where {unit} was fired on, which was at {fire_range} range
    </require>
    <require id="halts" cite="G143" page="p.17" when="foot and on_foot and result.target is fall_back" that="ends_at is contact">
      {unit} halts where the bases would have touched
    </require>
    <require id="carries_on" cite="G192" page="p.19" when="test is routed" that="ends_at is beyond">
      {unit} broke {target} before contact, so it goes on to 1BW beyond where that stood
    </require>
    <require id="infantry_stays" cite="G174" page="p.19" when="foot and result.target is fall_back" that="not follow_up">
      infantry does not follow up an enemy that falls back
    </require>
    <require id="cavalry_follows" cite="G175" page="p.19" when="horse and result.target is fall_back and not shown(entangled)" that="follow_up">
      cavalry follows up an enemy that falls back
    </require>

    <then do="pay(left)"/>
    <then each="unit">
      <then set="unit.attacked" to="yes"/>
      <then set="unit.began_it" to="yes"/>
      <then when="unit.type is infantry and option.attack_uses_first_fire" cite="G131" set="unit.first_fire_used" to="yes"/>
      <then when="known(sector)" set="unit.side.sector" to="sector"/>
      <then do="leave_melee(unit)"/>
      <then do="suffer(unit, result.unit, attack)"/>
      <then when="known(fire_effect) and fire_effect is break" do="break_up(unit, fire)"/>
      <then when="known(fire_effect) and fire_effect is shaken" do="suffer(unit, fire_effect, fire)"/>
      <then do="face(unit, first(target), result.target, target_gives_out)"/>
    </then>
    <then each="target">
      <then set="target.began_it" to="no"/>
      <then when="response is not stand" set="target.reacted" to="yes"/>
      <then when="response is fire" set="target.first_fire_used" to="yes"/>
      <then when="response is evade and target.guns" cite="G081" do="limber_up(target)"/>
      <then do="suffer(target, result.target, attack)"/>
      <then when="result.target is fall_back and not reprieved" cite="G100" set="target.silenced" to="yes"/>
      <then when="target.formation_spent and contact" do="break_up(target, attack)"/>
      <then when="shown(entangled)" do="break_up(target, friends)"/>
      <then do="face(target, first(unit), result.unit, unit_gives_out)"/>
    </then>
    <then each="support" cite="G183">
      <then when="not support.horse_guns" set="support.attacked" to="yes"/>
      <then do="help(support, first(target), result.unit, result.target)"/>
    </then>
    <then each="target_support">
      <then when="supporting_fire" cite="G096" set="target_support.reacted" to="yes"/>
      <then do="help(target_support, first(unit), result.target, result.unit)"/>
    </then>
    <then do="overrun(result.target is break or (known(result.unit) and result.unit is break))"/>
  </order>

  <order id="cancel" verb="call off the attack" phase="attacks" page="p.16">
    An attack that was ordered, but whose target earlier attacks took out of reach. Its order points are lost
    <role id="unit" many="yes" cite="G116 G117"/>
    <role id="target" many="yes"/>
    <fact id="cost" values="0..999" default="open">In order points</fact>
    <let id="left" is="purse() - cost"/>
    <check that="affordable()"/>
    <then do="pay(left)"/>
    <then each="unit" set="unit.out_of_reach" to="yes"/>
  </order>
</rules>
