<rules format="1">
  <checks id="free_to_rally" of="who" page="p.20">
    <check that="in_play(who)"/>
    <require id="shaken" inferred="yes" that="who.shaken at least levels or who.pursuing">
      {who} has {who.shaken} shaken levels, so {levels} cannot be rallied
    </require>
    <require id="fired" cite="G096 G206" page="p.20" that="not who.fired">{who} fired {earlier}, so it cannot rally this turn</require>
    <require id="moved" cite="G206" page="p.20" that="not (who.moved or who.attacked)">{who} moved {earlier}, so it cannot rally this turn</require>
    <require id="reacted" cite="G096 G206" page="p.20" that="not who.reacted">
      {who} fired or moved to meet an attack {earlier}, so it cannot rally this turn
    </require>
    <require id="under_fire" cite="G206" page="p.20" that="not who.did(fire, target)">
      {who} came under fire {earlier}, so it cannot rally this turn
    </require>
    <require id="cause" cite="G201" page="p.20" when="not (who.shaken_by is fire and who.did(fire, target))"
             that="who.shaken_by is nothing or (who.shaken_by is bombardment and option.rally_after_bombardment)">
      {who} was shaken by {who.shaken_by} {earlier}, so it cannot rally this turn
    </require>
    <require id="contact" cite="G201" page="p.20" when="who.shaken_by is not nothing" that="not contact">
      {who} was shaken {earlier} and is touching the enemy, so it cannot rally this turn
    </require>
  </checks>

  <consequence id="recover" of="who">
    <add to="who.shaken" value="-levels"/>
    <then set="who.rallied" to="yes"/>
    <then when="who.pursuing" cite="G204" set="who.reined_in" to="yes"/>
  </consequence>

  <order id="rally" verb="rally" phase="if option.rally_phase is allocation then allocation else none" page="p.20">
    The unit sheds shaken levels. Or the unit is a commander, who rallies the target
    <role id="unit" many="yes"/>
    <role id="target" many="yes" optional="yes"/>
    <fact id="levels" values="1..2"/>
    <fact id="in_person" default="open">A general or the C-in-C touches the base</fact>
    <fact id="contact" default="open">The base touches an enemy</fact>
    <fact id="cost" values="0..999" default="open">In order points</fact>
    <fact id="tempo_cost" values="0..999" default="open">In tempo points</fact>
    <let id="bases" is="max(1, count(not unit.commander) + count(not target.commander))"/>
    <let id="old_way" is="option.second_level is original and not any(unit.type is cinc)"/>
    <let id="order_points_due" is="if not in_person then 2 * levels * bases else if old_way then 2 * (levels - 1) else 0"/>
    <let id="tempo_due" is="if in_person and not old_way then 2 * (levels - 1) else 0"/>
    <let id="paid" is="if known(cost) then cost else order_points_due"/>
    <let id="left" is="purse() - paid"/>

    <check that="free_to_rally(unit)" each="unit" when="not unit.commander"/>
    <check that="free_to_rally(target)" each="target" when="not target.commander"/>
    <require id="commander" each="unit" when="unit.commander" that="not unit.broken">{unit} was lost {earlier}</require>
    <require id="one_base" cite="G198" when="in_person" that="bases is 1">a commander rallies only one base in person</require>
    <require id="price" cite="G197 G198 G200" when="known(cost)" that="cost is order_points_due">
      this rally costs {order_points_due} order points, not {cost}: 2 for each level, but a commander in contact rallies one free
    </require>
    <require id="tempo_price" cite="G199 G200" when="known(tempo_cost)" that="tempo_cost is tempo_due">
      this rally costs {tempo_due} tempo points, not {tempo_cost}: a commander in contact pays for the second level only
    </require>
    <require id="affordable" cite="G197" that="paid at most purse()">this rally costs {paid} order points, and the general has {purse()} left</require>
    <require id="tempo_affordable" cite="G199" when="tempo_due above 0" that="tempo_due at most first(tempo_left(unit.side))">
      the second level costs 2 tempo points, and there are {first(tempo_left(unit.side))} left
    </require>

    <then do="pay(left)"/>
    <then do="spend_tempo(tempo_due)"/>
    <then each="unit" when="not unit.commander" do="recover(unit)"/>
    <then each="target" when="not target.commander" do="recover(target)"/>
  </order>
</rules>
