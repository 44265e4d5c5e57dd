<rules format="1">
  <!-- Who may support, and what it is worth. -->

  <checks id="supporter" of="helper">
    <check that="in_play(helper)"/>
    <require id="bombard_or_support" cite="G032" page="p.11" when="helper.guns" that="not helper.did(bombard)">
      {helper} bombarded {earlier}, so it cannot give support this turn
    </require>
  </checks>

  <checks id="two_readings" of="helper effect">
    <require id="two_readings" note="yes" cite="G129 G182 G189" page="p.19" when="option.supporters is either and known(effect)"
             that="helper.position not in (flank, rear) or not disputed(helper, effect)">
      the rulings disagree on whether {helper} only retires or falls back shaken, so either is accepted;
      the likelier reading goes by its position, which the supporters option can enforce
    </require>
  </checks>

  <checks id="supporters">
    <check that="supporter(support)" each="support"/>
    <check that="supporter(target_support)" each="target_support"/>
    <check that="two_readings(support, result.unit)" each="support"/>
    <check that="two_readings(target_support, result.target)" each="target_support"/>
    <require id="friendly_support" each="support" that="all(unit, not named(unit) or friends(unit, support))">
      {support} cannot support the enemy
    </require>
    <require id="friendly_target_support" each="target_support"
             that="all(target, not named(target) or friends(target, target_support))">
      {target_support} cannot support the enemy
    </require>
  </checks>

  <!-- Supporting fire is free of these, so for a defender they only decide the modifier. -->
  <checks id="well_placed" of="helper">
    <require id="in_touch" cite="G180 G191" page="p.19" that="helper.position is not apart">
      {helper} does not touch the unit that it supports, even at a corner
    </require>
    <require id="same_facing" cite="G178 G184" page="p.19" that="not helper.turned_away">
      {helper} does not face the same way as the unit that it supports
    </require>
    <require id="no_own_target" cite="G181" page="p.19" that="not helper.enemy_ahead">
      {helper} has an enemy within 1BW of its own front, so it cannot give support
    </require>
  </checks>

  <formula id="gives_bonus" of="helper" cite="G191"
           is="helper.position is not apart and not helper.turned_away and not helper.enemy_ahead"/>

  <table id="support_bonus" of="helpers" cite="G185 G187" page="p.19">
    <modifier id="infantry_support" add="unset" times="1" cite="G181 G185 G187" page="p.19"
              when="if named(helpers) then any(helpers.type is infantry and gives_bonus(helpers)) else unknown">
      Once, however many bases give it, from those that touch, face the same way and have no enemy ahead
    </modifier>
    <modifier id="cavalry_support" add="unset" times="1" cite="G185" page="p.19"
              when="if named(helpers) then any(helpers.type is cavalry and gives_bonus(helpers)) else unknown">
      Once, however many bases give it, from those that touch, face the same way and have no enemy ahead
    </modifier>
    <modifier id="artillery_support" add="unset" times="1" cite="G185" page="p.19"
              when="if named(helpers) then any(helpers.guns and gives_bonus(helpers)) else unknown">
      Once, however many batteries give it, from guns that touch, face the same way and have no enemy ahead
    </modifier>
    <modifier id="support" add="unset" cite="G185" page="p.19"
              times="if named(helpers) then min(1, count(helpers.type is infantry)) + min(1, count(helpers.type is cavalry))
                     + min(1, count(helpers.guns)) else 3">
      Once for each arm
    </modifier>
  </table>

  <consequence id="help" of="helper enemy effect enemy_effect">
    <then set="helper.supported" to="yes"/>
    <then set="helper.helped_against" to="enemy"/>
    <then set="helper.stood_against" to="enemy"/>
    <then when="known(enemy_effect) and enemy_effect is break" set="helper.saw_off" to="enemy"/>
    <then set="helper.moved_up" to="no"/>
    <then do="serve(helper)"/>
    <then do="give_way(helper, effect)"/>
  </consequence>
</rules>
