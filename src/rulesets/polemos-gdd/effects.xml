<rules format="1">
  <!-- What a combat's result does to those in it. -->

  <table id="harm" of="who">
    <outcome value="none">unharmed</outcome>
    <outcome value="retire" harms="who" worth="0.1">forced to retire</outcome>
    <outcome value="shaken" harms="who" worth="0.25">shaken</outcome>
    <outcome value="fall_back" harms="who" worth="0.5">forced to fall back</outcome>
    <outcome value="break" harms="who" worth="1" also="routs, routed">broken</outcome>
  </table>

  <consequence id="break_up" of="who cause" cite="G170" page="p.19">
    <then set="who.broken" to="yes"/>
    <then set="who.broken_by" to="cause"/>
    <then when="known(who.command) and who.command.type is cinc" set="who.side.formation_lost" to="yes"/>
  </consequence>

  <consequence id="shake" of="who cause" cite="G169" page="p.19">
    A unit takes at most two shaken levels in a turn, and breaks at the third level
    <then when="who.shaken_this_turn below 2">
      <then when="who.shaken is 2" cite="G173" do="break_up(who, cause)"/>
      <add to="who.shaken" value="1"/>
      <add to="who.shaken_this_turn" value="1"/>
    </then>
  </consequence>

  <consequence id="take" of="who effect cause" cite="G026 G118">
    Shaken or fall back: one shaken level, at most two in a turn, and the third level breaks the unit.
    Retire costs no level, and break breaks it
    <then when="effect in (shaken, fall_back)" cite="G171" do="shake(who, cause)"/>
    <then when="effect is retire" set="who.retired" to="yes"/>
    <then when="effect is break" do="break_up(who, cause)"/>
  </consequence>

  <consequence id="suffer" of="who effect cause">
    Shaken or fall back: one shaken level, at most two in a turn, and the third level breaks the unit.
    Retire costs no level, and break breaks it. What shook it bears on its rally
    <then do="take(who, effect, cause)"/>
    <then when="effect in (shaken, fall_back)" set="who.shaken_by" to="cause"/>
  </consequence>

  <consequence id="suffer_bombardment" of="who effect">
    The same as in a combat, but it does not hide an earlier cause that forbids a rally
    <then do="take(who, effect, bombardment)"/>
    <then when="effect in (shaken, fall_back) and who.shaken_by is nothing" set="who.shaken_by" to="bombardment"/>
  </consequence>

  <formula id="carried_back" of="helper effect" cite="G129 G182 G190" page="p.19"
           is="if option.supporters is by_position then effect in (fall_back, break) and helper.position is rear
               else if option.supporters is fall_back then effect in (fall_back, break) or disputed(helper, effect)
               else option.supporters is either and disputed(helper, effect) and helper.carried_back"/>
  <formula id="disputed" of="helper effect" is="effect is break or (effect in (retire, fall_back) and helper.position is rear)"/>

  <consequence id="give_way" of="helper effect" cite="G186 G189" page="p.19">
    A supporter does not share the result, but retires when the unit that it supports gives ground.
    One that is carried back, as the option for supporters says, also takes a shaken level
    <then when="effect in (retire, fall_back, break)" set="helper.retired" to="yes"/>
    <then when="carried_back(helper, effect)" do="shake(helper, friends)"/>
  </consequence>

  <consequence id="overrun" of="routed" cite="G172 G177" page="p.19">
    Friends in the first 1BW of a rout fall back, and take a shaken level.
    A unit that only retires through them does no harm
    <then when="routed" each="passed_through" do="shake(passed_through, friends)"/>
  </consequence>

  <formula id="third_level" of="who effect" is="known(effect) and effect in (shaken, fall_back) and any(who.shaken is 2)"/>
  <formula id="shown" of="finding" is="known(finding) and finding"/>

  <consequence id="face" of="who enemy enemy_effect enemy_gives_out">
    What a pursuit later needs to know
    <then set="who.opponent" to="enemy"/>
    <then when="known(enemy_effect)" set="who.drove_back" to="enemy_effect is fall_back and not enemy_gives_out"/>
    <then set="who.moved_up" to="no"/>
    <then set="who.pursuing" to="no"/>
    <then set="who.reined_in" to="no"/>
  </consequence>

  <consequence id="leave_melee" of="who">
    <then set="who.in_melee" to="no"/>
    <then set="who.melee_rounds" to="0"/>
    <then forget="who.melee_turn"/>
  </consequence>
</rules>
