<rules format="1">
  <!-- Tempo, order points and groups. A ledger that the report does not keep stays open. -->

  <order id="tempo" verb="bid for the tempo" phase="bid" page="p.10" also="bid">
    A side rolls for tempo points and bids some of them
    <fact id="bid" values="0..999" default="open"/>
    <roll id="tempo" dice="d6" favours="unit" inferred="yes">
      <modifier id="formations" add="unit.side.formations" cite="G028">One for each directly under the C-in-C</modifier>
    </roll>
    <result id="points" is="tempo.total" cite="G028">A d6, and one for each general or lone base directly under the C-in-C</result>
    <let id="second" is="known(turn.first_bidder) and turn.first_bidder is not unit.side"/>
    <let id="lead" is="if second then bid - turn.first_bidder.bid else unknown"/>

    <require id="once" inferred="yes" that="not unit.side.rolled_tempo">{unit.side} rolled for tempo {earlier}, and rolls once a turn</require>
    <require id="affordable" cite="G044" page="p.11" when="known(bid)" that="bid at most points">
      {unit.side} bid {bid} with {points} tempo points, and none are saved from earlier turns
    </require>
    <require id="highest_bid" inferred="yes" when="known(lead) and lead is not 0 and known(turn.tempo)"
             that="turn.tempo is (if lead above 0 then unit.side else turn.first_bidder)">
      the turn gives the tempo to {turn.tempo}, who bid less
    </require>

    <then set="unit.side.rolled_tempo" to="yes"/>
    <then set="unit.side.tempo_points" to="points"/>
    <then set="unit.side.bid" to="bid"/>
    <then when="known(lead) and lead is not 0 and not known(turn.tempo)" set="turn.tempo"
          to="if lead above 0 then unit.side else turn.first_bidder"/>
    <then when="not second" set="turn.first_bidder" to="unit.side"/>
  </order>

  <formula id="tempo_left" of="army" inferred="yes"
           is="army.tempo_points - (if not known(army.bid) then 0
               else if (known(turn.tempo) and turn.tempo is army) or option.loser_pays_bid then army.bid else 0)">
    Tempo points that a side can still spend
  </formula>

  <order id="allocate" verb="give order points to" phase="allocation" page="p.11">
    The C-in-C hands tempo points to a general, who turns them into order points. A general may pass order points down
    <role id="unit" many="yes"/>
    <role id="target" many="yes"/>
    <fact id="points" values="0..999" default="open">Handed to each target</fact>
    <fact id="order_points" values="0..999" default="open">What they became</fact>
    <let id="passed_down" is="named(target) and any(named(unit) and unit.type is general)"/>
    <let id="in_division" is="passed_down or any(known(target.command) and target.command.type is general)"/>
    <let id="due" is="if in_division then points else points * first(target.multiplier)"/>
    <let id="received" is="if known(order_points) then order_points else due"/>
    <let id="handed_out" is="points * count(target)"/>

    <check that="in_play(unit)" each="unit"/>
    <check that="in_play(target)" each="target"/>
    <require id="pool" cite="G044" when="not passed_down" that="handed_out at most first(tempo_left(unit.side))">
      this hands out {handed_out} tempo points with {first(tempo_left(unit.side))} left, and none are saved from earlier turns
    </require>
    <require id="purse" cite="G044" when="passed_down" that="handed_out at most first(unit.order_points)">
      {unit} passes on {handed_out} order points and has {first(unit.order_points)}
    </require>
    <require id="multiplied_once" cite="G045" when="in_division and known(order_points)" that="order_points at most points">
      {target} commands a brigade within a division, so his points are not multiplied again
    </require>
    <require id="multiplier" cite="G045" when="not in_division and known(order_points)" that="order_points at most due">
      {points} tempo points give {target} {due} order points, not {order_points}
    </require>

    <then when="passed_down" each="unit"><add to="unit.order_points" value="-handed_out"/></then>
    <then do="spend_tempo(if passed_down then 0 else handed_out)"/>
    <then each="target" set="target.order_points"
          to="received + (if target.did(allocate, target) then target.order_points else 0)"/>
  </order>

  <!-- The orders that use these declare the facts cost, ordered and apart. -->
  <formula id="purse" is="first(if unit.commander then unit.order_points else unit.command.order_points)">
    The order points of the general who gives the order
  </formula>

  <checks id="paid_for">
    <require id="ordered" cite="G046" page="p.11" that="ordered">{unit} had no order, and needs a fresh one every turn</require>
    <check that="affordable()"/>
  </checks>
  <checks id="affordable">
    <require id="affordable" cite="G046 G197" page="p.11" when="known(cost)" that="cost at most purse()">
      this order costs {cost} order points, and the general has {purse()} left
    </require>
  </checks>

  <consequence id="pay" of="left">
    The cost comes off the order points of the general who gives the order
    <then each="unit" when="not unit.commander" set="unit.command.order_points" to="left"/>
    <then each="unit" when="unit.commander and count(unit) is 1" set="unit.order_points" to="left"/>
  </consequence>

  <consequence id="spend_tempo" of="amount">
    The tempo points that the order hands out or costs come off the side's
    <then each="unit" when="unit is first(unit, unit)"><add to="unit.side.tempo_points" value="-amount"/></then>
  </consequence>

  <checks id="group" cite="G011 G049">
    <require id="three_bases" cite="G054 G056" page="p.12" that="count(not unit.commander) at most 3">
      a group is at most three bases, and this is {count(not unit.commander)}
    </require>
    <case when="count(not unit.commander) above 1">
      <require id="one_brigade" cite="G053" page="p.12" when="same(unit.side) and not shown(not same(division(unit)))"
               that="same(if unit.commander then unknown else unit.brigade)">
        {unit} are from different brigades, and a group comes from one
      </require>
      <check that="one_force()"/>
    </case>
  </checks>

  <formula id="division" of="who"
           is="if who.commander then unknown
               else if known(who.command.command) and who.command.command.type is general then who.command.command
               else who.command"/>

  <checks id="one_force">
    <require id="one_side" that="same(unit.side)">{unit} are not all on the same side</require>
    <require id="one_command" cite="G053 G069" page="p.12-13" when="same(unit.side)" that="same(division(unit))">
      {unit} answer to different generals, and cannot share an order
    </require>
    <require id="touching" cite="G015 G055" page="p.8" when="option.detached_bases is not stay"
             that="apart is no or (apart is forced and option.detached_bases is stay_if_forced)">
      {unit} do not all touch, so they cannot share an order
    </require>
  </checks>
</rules>
