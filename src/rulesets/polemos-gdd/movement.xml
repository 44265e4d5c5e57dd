<rules format="1">
  <!-- A general may move in his own phase and again with troops that he has joined. -->
  <checks id="free_to_move">
    <check that="in_play(unit)" each="unit"/>
    <require id="one_move" cite="G051 G063" page="p.12" each="unit" when="not unit.commander or all(unit, unit.commander)"
             that="not unit.moved">
      {unit} moved {earlier}, and no extra tempo buys a second move in a turn
    </require>
    <require id="bombarded" cite="G033" page="p.11" each="unit" when="unit.guns" that="not unit.did(bombard)">
      {unit} bombarded {earlier}, so it cannot move this turn
    </require>
    <require id="attacked" cite="G023 G113 G183" page="p.10, p.16" each="unit" when="not unit.commander" that="not unit.attacked">
      {unit} took part in an attack {earlier}, so it cannot move this turn, even if the attack failed
    </require>
    <require id="fired" page="p.10" each="unit" when="not option.fire_and_move" that="not unit.fired">
      {unit} fired {earlier}, so it cannot move this turn
    </require>
    <require id="rallied" cite="G206" page="p.20" each="unit" that="not unit.rallied">{unit} rallied {earlier}, so it cannot move this turn</require>
  </checks>

  <checks id="stood_still">
    <require id="limbered_now" cite="G078 G080" page="p.13" each="unit" when="unit.guns" that="not unit.did(limber)">
      {unit} limbered {earlier}, which was its move; only a redeployment can both limber and move
    </require>
  </checks>

  <checks id="passable">
    <require id="roads" cite="G064" page="p.13" when="any(unit.guns) and through in (woods, town)" that="road">
      guns go through woods and towns only by road
    </require>
  </checks>

  <consequence id="advance">
    <then do="pay(left)"/>
    <then each="unit">
      <then set="unit.moved" to="yes"/>
      <then set="unit.moved_up" to="yes"/>
      <then forget="unit.stood_against"/>
      <then do="serve(unit)"/>
      <then when="not unit.commander" do="leave_melee(unit)"/>
    </then>
  </consequence>

  <consequence id="limber_up" of="who">
    <then set="who.limbered" to="yes"/>
    <then set="who.limbered_in" to="turn.number"/>
  </consequence>

  <!-- Horse guns limber when charged, which an excerpt may leave out of the first half. -->
  <formula id="may_have_evaded" of="who"
           is="who.horse_guns and known(turn.tempo) and turn.tempo is not who.side and not known(who.opponent)
               and who.did(attack, target)"/>

  <!-- Horse guns may move up and then support an attack, so their move has no fixed phase. -->
  <order id="move" verb="move" phase="if all(unit.commander) then generals else if all(unit.horse_guns) then none else movement"
         page="p.13" also="advance, march">
    A group moves together, under one order. How far it may go is not public
    <role id="unit" many="yes" cite="G042 G043 G052 G066"/>
    <role id="target" many="yes" cite="G048 G153">Whom it moves toward, or joins</role>
    <fact id="direction" values="forward/advance back/backward/retire sideways/sidestep about_face/about_turn"/>
    <fact id="distance" values="0..999" default="open" also="bd">In BD</fact>
    <fact id="enemy_before" values="0..999" default="open">BD to the nearest enemy at the start</fact>
    <fact id="enemy_after" values="0..999" default="open">BD to the nearest enemy at the end</fact>
    <fact id="contact" default="open">It ends touching an enemy</fact>
    <fact id="through" values="clear/open_ground rough woods/wood town/village" default="open">The worst ground crossed</fact>
    <fact id="road" default="open"/>
    <fact id="reshaped" default="open">The bases change places within the group</fact>
    <fact id="apart" values="no forced chosen/yes" default="open">Some base of the group does not touch the rest, and why</fact>
    <fact id="force" values="kept leaves joins">Whether it leaves or joins a larger force</fact>
    <fact id="ordered" default="yes"/>
    <fact id="cost" values="0..999" default="open">In order points</fact>
    <let id="left" is="purse() - cost"/>
    <let id="troops" is="not all(unit.commander)"/>
    <let id="joins_melee" is="named(target) and any(unit.type is cavalry) and any(target.in_melee)"/>

    <check that="free_to_move()"/>
    <check that="stood_still()"/>
    <check that="group()"/>
    <check that="passable()"/>
    <check that="paid_for()" when="troops"/>
    <require id="unlimbered_now" cite="G078" each="unit" when="unit.guns" that="not unit.did(unlimber)">
      {unit} unlimbered {earlier}, and guns stand still in the turn that they unlimber
    </require>
    <require id="limbered" cite="G060 G061" each="unit" when="unit.guns"
             that="unit.limbered or (option.manhandling and not unit.heavy_guns and distance at most 1) or may_have_evaded(unit)">
      {unit} is unlimbered, so it can pivot or redeploy but cannot make this move
    </require>
    <case when="troops">
      <require id="sideways" cite="G075 G077" when="direction is sideways" that="option.sidestep and distance at most 1">
        this sideways move needs a redeployment
      </require>
      <require id="about_face" cite="G076" when="direction is about_face" that="option.about_face and count(not unit.commander) is 1">
        this about face needs a redeployment
      </require>
      <require id="shape" cite="G082" when="count(unit) above 1" that="not reshaped">a moving group keeps its shape; to change it is a redeployment</require>
      <require id="split" cite="G073 G074" when="force is not kept" that="option.free_splitting">
        {unit} must redeploy in order to leave or join a larger force
      </require>
      <require id="into_combat" cite="G047" page="p.11" that="not contact or joins_melee">
        a move cannot end in contact with the enemy: that takes an attack order
      </require>
      <require id="keep_off" cite="G084 G085 G120" that="enemy_after at least min(2, enemy_before) or joins_melee">
        {unit} closed to {enemy_after}BD from the enemy, and only an attack may close within 1BW
      </require>
    </case>

    <result id="unit" from="report" about="unit" table="harm(unit)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <then do="advance()"/>
    <then each="unit" when="unit.guns and not option.manhandling" set="unit.limbered" to="yes"/>
    <then each="unit" when="known(result.unit)" do="suffer(unit, result.unit, movement)"/>
  </order>

  <order id="redeploy" verb="redeploy" phase="if all(unit.commander) then generals else if all(unit.horse_guns) then none else movement"
         page="p.13">
    A force of any size and mix re-forms in any way. Its guns may limber, move and unlimber
    <role id="unit" many="yes" cite="G058 G067 G068 G069 G202"/>
    <role id="target" many="yes"/>
    <fact id="distance" values="0..999" default="open" also="bd">In BD</fact>
    <fact id="enemy_before" values="0..999" default="open">BD from the enemy to its nearest base at the start</fact>
    <fact id="enemy_after" values="0..999" default="open">The same at the end</fact>
    <fact id="through" values="clear/open_ground rough woods/wood town/village" default="open">The worst ground crossed</fact>
    <fact id="road" default="open"/>
    <fact id="anchored" default="open">One base stays put</fact>
    <fact id="ends_limbered" default="open">How its guns are left</fact>
    <fact id="apart" values="no forced chosen/yes" default="open">Some base of the force does not touch the rest, and why</fact>
    <fact id="ordered" default="yes"/>
    <fact id="cost" values="0..999" default="open">In order points</fact>
    <let id="left" is="purse() - cost"/>

    <check that="free_to_move()"/>
    <check that="one_force()" when="count(unit) above 1"/>
    <check that="passable()"/>
    <check that="paid_for()"/>
    <require id="no_nearer" cite="G070" that="enemy_after at least enemy_before">
      the force was {enemy_before}BD from the enemy, and a redeployment cannot bring any base nearer
    </require>
    <require id="anchor" cite="G071" when="option.redeploy_anchor" that="anchored">one base must stay put in a redeployment</require>

    <then do="advance()"/>
    <then each="unit" when="unit.guns" set="unit.limbered" to="ends_limbered"/>
    <then each="unit" when="unit.guns" set="unit.limbered_in" to="turn.number"/>
  </order>

  <order id="pivot" verb="pivot" phase="movement" page="p.13">
    Unlimbered guns turn on the spot, which is their move
    <role id="unit" many="yes" cite="G063"/>
    <role id="target" many="yes">Whom they turn toward</role>
    <fact id="ordered" default="yes"/>
    <fact id="cost" values="0..999" default="open">In order points</fact>
    <let id="left" is="purse() - cost"/>
    <check that="free_to_move()"/>
    <check that="stood_still()"/>
    <check that="paid_for()"/>
    <then do="advance()"/>
  </order>

  <checks id="limbering">
    <check that="in_play(unit)" each="unit"/>
    <require id="guns" that="any(unit.guns)">{unit} is not artillery</require>
    <require id="stationary" cite="G078" page="p.13" each="unit" when="unit.guns and not excused" that="not unit.did(move)">
      {unit} moved {earlier}, and guns must stand still to limber or unlimber, except in a redeployment
    </require>
  </checks>

  <order id="limber" verb="limber up" phase="if all(unit.horse_guns) then none else movement" page="p.13">
    It takes a move or a redeployment, and the guns may face any way
    <role id="unit" many="yes" cite="G062"/>
    <role id="target" many="yes">Whoever charges them</role>
    <fact id="charged" default="open">They are being charged</fact>
    <fact id="ordered" default="yes"/>
    <fact id="cost" values="0..999" default="open">In order points</fact>
    <let id="excused" cite="G081" is="all(unit.horse_guns) and charged"/>
    <let id="left" is="purse() - cost"/>

    <check that="limbering()"/>
    <case when="not excused">
      <check that="affordable()"/>
      <require id="takes_order" cite="G080" that="ordered">limbering is a move, and needs an order unless horse guns are charged</require>
      <require id="bombarded" cite="G033 G080" page="p.11" each="unit" that="not unit.did(bombard)">
        {unit} bombarded {earlier}, so it cannot limber this turn, which is a move
      </require>
      <require id="pivoted" cite="G051 G063" page="p.12" each="unit" that="not unit.did(pivot)">
        {unit} pivoted {earlier}, which was its move for the turn
      </require>
    </case>
    <require id="free_if_charged" cite="G081" when="excused and known(cost)" that="cost is 0">horse guns that are charged limber for nothing</require>

    <then do="pay(left)"/>
    <then each="unit" when="unit.guns">
      <then do="limber_up(unit)"/>
      <then do="serve(unit)"/>
    </then>
  </order>

  <order id="unlimber" verb="unlimber" page="p.13">
    It is free for guns that stand still, in any phase, and they may face any way
    <role id="unit" many="yes" cite="G062"/>
    <role id="target" many="yes">Whom they face</role>
    <fact id="cost" values="0..999" default="0">In order points</fact>
    <let id="excused" is="no"/>
    <check that="limbering()"/>
    <require id="free" cite="G057" that="cost is 0">guns that stand still unlimber for nothing</require>
    <then each="unit" when="unit.guns">
      <then set="unit.limbered" to="no"/>
      <then do="serve(unit)"/>
    </then>
  </order>
</rules>
