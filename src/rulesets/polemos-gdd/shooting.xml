<rules format="1">
  <order id="bombard" verb="bombard" phase="bombardment" page="p.11">
    One or more batteries bombard one target
    <role id="unit" many="yes"/>
    <role id="target" many="yes"/>
    <role id="support" many="yes" optional="yes"/>
    <role id="target_support" many="yes" optional="yes"/>
    <role id="passed_through" many="yes" optional="yes">Friends that the target gave ground through, in its first 1BW</role>
    <fact id="range" values="0..999" default="open" also="bw">In BW. The limit is not public</fact>
    <fact id="straight_ahead" default="open">The target is dead ahead of the guns</fact>
    <fact id="behind" values="0..9" default="open">Bases in line behind the target, and touching</fact>

    <check that="opposed()"/>
    <check that="supporters()"/>
    <require id="guns" each="unit" that="unit.guns">{unit} is not artillery, so it cannot bombard</require>
    <require id="field_guns" cite="G034" each="unit" that="not unit.horse_guns">{unit} is horse artillery, which cannot bombard</require>
    <require id="unlimbered" inferred="yes" each="unit" that="not unit.limbered">{unit} is limbered, so it cannot bombard</require>
    <require id="once" inferred="yes" each="unit" that="not unit.did(bombard)">{unit} bombarded {earlier}, and bombards once a turn</require>
    <require id="support_or_bombard" cite="G032" each="unit" that="not unit.supported">
      {unit} gave support {earlier}, so it cannot bombard this turn
    </require>
    <require id="no_arc" cite="G035" that="straight_ahead">{target} is not dead ahead, and guns have no arc to bombard in</require>
    <require id="one_roll" cite="G037" each="target" that="not target.bombarded">
      {target} was bombarded {earlier}, and all the batteries on one target share one roll
    </require>
    <require id="melee" cite="G040" each="target" when="target.type is cavalry" that="not target.still_in_melee">
      {target} was in a melee {earlier}, and cavalry in a melee cannot be bombarded
    </require>

    <roll id="attacker" dice="d6" favours="unit" complete="no" inferred="yes">
      <modifier id="extra_batteries" add="count(unit) - 1" cite="G037" page="p.11">+1 for each battery after the first</modifier>
      <modifier id="depth" add="min(behind, 3)" cite="G041" page="p.11">+1 for each base behind the target, up to three</modifier>
      <modifier id="rough_ground" add="unset" times="1" cite="G036" page="p.11"
                when="any(unit.ground is rough) or any(target.ground is rough)">Only in rough ground</modifier>
      <modifier id="counter_battery" add="0" cite="G030" page="p.11">There is no penalty for shooting at guns</modifier>
    </roll>
    <roll id="defender" dice="d6" by="target" favours="target" complete="no" inferred="yes"/>
    <result id="target" from="report" about="target" table="harm(target)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <result id="unit" from="report" about="unit" table="harm(unit)" cite="G031"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>

    <then each="unit">
      <then when="not unit.did(limber)" set="unit.limbered" to="no"/>
      <then do="serve(unit)"/>
      <then do="suffer_bombardment(unit, result.unit)"/>
    </then>
    <then each="target" cite="G038">
      <then when="any(unit.guns and not unit.horse_guns)" set="target.bombarded" to="yes"/>
      <then do="suffer_bombardment(target, result.target)"/>
    </then>
    <then each="support" set="support.supported" to="yes"/>
    <then each="target_support" do="give_way(target_support, result.target)"/>
    <then do="overrun(result.target is break)"/>
  </order>

  <checks id="free_to_fire" of="who">
    <require id="one_shot" cite="G096 G098" page="p.15" that="not who.fired">
      {who} fired {earlier}, and has one shot in a turn, alone or in support
    </require>
    <require id="attack_or_fire" cite="G092 G093" page="p.15" that="not who.did(attack)">
      {who} attacked {earlier}, so it cannot fire this turn
    </require>
    <require id="silenced" cite="G100" page="p.15" that="not who.silenced">
      {who} was forced to fall back {earlier}, so it cannot fire this turn
    </require>
    <require id="lost_target" cite="G116" page="p.16" that="not who.out_of_reach">
      {who} lost the target of its attack {earlier}, so it cannot fire instead
    </require>
    <require id="rallied" cite="G206" page="p.20" that="not who.rallied">{who} rallied {earlier}, so it cannot fire this turn</require>
  </checks>

  <table id="volley" of="firers">
    <modifier id="first_fire" add="unset" times="1" when="any(not firers.first_fire_used)" cite="G091 G097 G107" page="p.15">
      Once in a game for each unit, and never for supporting fire
    </modifier>
    <modifier id="shaken" add="unset" when="any(firers.shaken above 0)" cite="G160" page="p.18">Only for a firer that is shaken</modifier>
    <modifier id="reduced_effect" add="0" cite="G160" page="p.18">It means only that the firer is shaken, and is no second penalty</modifier>
    <modifier id="square" add="0" cite="G161" page="p.18">A square fires with no penalty</modifier>
  </table>

  <order id="fire" verb="fire at" phase="attacks" page="p.15" also="shoot">
    Long-range fire in the firer's own half. A defender's fire is the response to an attack
    <role id="unit" many="yes" cite="G099 G121"/>
    <role id="target" many="yes" cite="G188"/>
    <role id="support" many="yes" optional="yes" cite="G094">Those who add their fire, at any angle</role>
    <role id="target_support" many="yes" optional="yes"/>
    <role id="passed_through" many="yes" optional="yes">Friends that the target gave ground through, in its first 1BW</role>
    <fact id="range" values="0..999" default="open" also="bw">In BW</fact>
    <fact id="sector" type="name">The part of the table</fact>
    <fact id="cost" values="0..999" default="0">In order points</fact>

    <check that="opposed()"/>
    <check that="supporters()"/>
    <check that="free_to_fire(unit)" each="unit"/>
    <check that="free_to_fire(support)" each="support"/>
    <check that="supporter(unit)" each="unit" when="count(unit) above 1"/>
    <require id="not_guns" cite="G087" that="not all(unit.guns)">
      {unit} is artillery, which may bombard, support or defend itself but makes no firing attack
    </require>
    <require id="troops" inferred="yes" that="not all(unit.commander)">{unit} is a commander, and cannot fire</require>
    <require id="range" cite="G021" page="p.10" that="range at most 1">{target} is {range}BW away, and fire reaches 1BW</require>
    <require id="fire_first" cite="G093" each="unit" when="known(sector) and known(unit.side.sector)"
             that="sector is not unit.side.sector">
      attacks in this sector began {earlier}, and firing comes before them
    </require>
    <require id="free" cite="G106" that="cost is 0">firing costs no order points</require>
    <require id="outscored" cite="G108" when="known(attacker.net) and known(defender.net) and defender.total above attacker.total"
             that="result.target is none">
      {target} scored {defender.total} against {attacker.total}, so the fire has no effect
    </require>

    <roll id="attacker" dice="d6" favours="unit" complete="no" inferred="yes" table="volley(unit)"/>
    <roll id="defender" dice="d6" by="target" favours="target" complete="no" inferred="yes"/>
    <result id="target" from="report" about="target" table="harm(target)"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout"/>
    <result id="unit" about="unit" table="harm(unit)" cite="G089" page="p.15" is="none"
            values="none/no_effect shaken retire/retires fall_back/falls_back/fallback break/breaks/broken/rout">
      A firer comes to no harm by losing the roll
    </result>

    <then each="unit">
      <then set="unit.fired" to="yes"/>
      <then set="unit.first_fire_used" to="yes"/>
    </then>
    <then each="support" cite="G096">
      <then set="support.fired" to="yes"/>
      <then set="support.supported" to="yes"/>
      <then set="support.fired_with" to="first(unit)"/>
      <then when="option.support_uses_first_fire" set="support.first_fire_used" to="yes"/>
      <then do="serve(support)"/>
    </then>
    <then when="known(result.target) and result.target is break">
      <then each="unit" set="unit.saw_off" to="first(target)"/>
      <then each="support" set="support.saw_off" to="first(target)"/>
    </then>
    <then each="target">
      <then do="suffer(target, result.target, fire)"/>
      <then when="result.target is fall_back" cite="G100" set="target.silenced" to="yes"/>
    </then>
    <then each="target_support" do="give_way(target_support, result.target)"/>
    <then do="overrun(result.target is break)"/>
  </order>
</rules>
