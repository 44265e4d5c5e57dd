<rules format="1">
  <!-- The roster. -->
  <unit strength="if unit.broken or unit.off_table or unit.commander then 0 else 1">
    <attribute id="type" changes="never" cite="G012"
               values="infantry/foot cavalry field_artillery/foot_artillery/artillery/field_guns/foot_guns/guns
                       horse_artillery/horse_guns general/commander/brigadier cinc/c_in_c/commander_in_chief"/>
    <attribute id="class" values="dragoon/dragoons light heavy irregular" changes="never" cite="G009"
               also="irregular/cossacks">Of cavalry</attribute>
    <attribute id="quality" values="trained raw veteran" changes="never" cite="G010 G213"
               also="raw/green, veteran/veterans"/>
    <attribute id="elite" changes="never">For the record, and for house tables</attribute>
    <attribute id="sk" values="0..2" default="open" changes="never"
               also="skirmish, 0/sk0, 1/sk1, 2/sk2">The skirmish rating of infantry</attribute>
    <attribute id="heavy_guns" changes="never">12 pounders or heavier</attribute>
    <attribute id="as_field" changes="never">A horse battery that serves as field artillery</attribute>
    <attribute id="brigade" type="name" changes="never"/>
    <attribute id="command" type="unit" changes="never">The general that it answers to</attribute>
    <attribute id="grade" type="name" default="none" changes="never" cite="G212">A general's, in any words</attribute>
    <attribute id="multiplier" values="0..999" default="unset" changes="never">A general's order points for each tempo point</attribute>
    <attribute id="formations" hidden="yes" values="0..1" changes="never" cite="G028 G029"
               is="if type is cinc then 0 else if command.type is not cinc then 0
                   else if type is general or not known(brigade) then 1 else unknown">
      1 for a general or a lone base directly under the C-in-C
    </attribute>

    <lookup id="commander" is="type in (general, cinc)"/>
    <lookup id="guns" is="type in (field_artillery, horse_artillery)"/>
    <lookup id="horse_guns" is="type is horse_artillery and not (option.horse_as_field and as_field)"/>
    <require id="ungraded" cite="G018" page="p.9" that="type is not cinc or grade is none or option.solo">
      {unit} is the C-in-C, and has no grade unless the game is played solo
    </require>
  </unit>

  <!-- How a unit stands. -->
  <unit>
    <attribute id="shaken" values="0..2" also="1/shaken"/>
    <attribute id="limbered" changes="between_turns" also="no/unlimbered"/>
    <attribute id="broken" changes="up">Of a commander: he is out of the battle</attribute>
    <attribute id="spent" changes="up" cite="G209">Of a general: all his bases are</attribute>
    <attribute id="off_table" changes="up">It has routed off the table</attribute>
    <attribute id="in_melee" lasts="game" changes="between_turns"/>
    <attribute id="order_points" values="0..999" default="open" lasts="turn" cite="G044">What a general has left to spend</attribute>
    <lookup id="formation_spent" is="spent or (known(command) and command.spent)"/>

    <attribute id="position" values="flank/beside rear/behind corner apart" default="open" lasts="order" cite="G180">
      Where a supporter touches the unit that it supports, as the attack begins
    </attribute>
    <attribute id="carried_back" default="open" lasts="order">Where the rulings disagree: a supporter falls back, and does not just retire</attribute>
    <attribute id="turned_away" default="open" lasts="order">A supporter does not face the same way as that unit</attribute>
    <attribute id="enemy_ahead" default="open" lasts="order">A supporter has an enemy within 1BW of its own front</attribute>
    <attribute id="ground" values="clear/open_ground rough cover" default="open" lasts="order" cite="G086">
      Rough is uneven, scrubby or boggy
    </attribute>
  </unit>

  <!-- What it has done and suffered. The replay keeps these, and a report need not state them. -->
  <unit>
    <attribute id="moved" lasts="turn">By its own choice</attribute>
    <attribute id="fired" lasts="turn">In its own half, alone or in support</attribute>
    <attribute id="attacked" lasts="turn">It made an attack, or went with one</attribute>
    <attribute id="reacted" lasts="turn">It fired, counter-charged or evaded when attacked</attribute>
    <attribute id="supported" hidden="yes" lasts="turn"/>
    <attribute id="rallied" lasts="turn"/>
    <attribute id="bombarded" hidden="yes" lasts="turn">It was the target of a bombardment</attribute>
    <attribute id="out_of_reach" lasts="turn">Earlier attacks took its target out of reach</attribute>
    <attribute id="retired" lasts="turn">It was forced to retire this turn</attribute>
    <attribute id="silenced" lasts="turn">It fell back from fire or an attack, and cannot fire</attribute>
    <attribute id="drove_back" hidden="yes" lasts="turn">Its opponent fell back</attribute>
    <attribute id="shaken_this_turn" hidden="yes" values="0..2" lasts="turn" changes="up"/>
    <attribute id="shaken_by" values="nothing bombardment fire attack melee friends movement" lasts="turn" changes="up"/>
    <attribute id="broken_by" hidden="yes" values="nothing bombardment fire attack melee friends movement" changes="never"/>
    <attribute id="first_fire_used" lasts="game"/>
    <attribute id="limbered_in" hidden="yes" values="0..9999" default="open" lasts="turn" changes="never">This turn, if it limbered and may yet unlimber</attribute>
    <attribute id="served_as" hidden="yes" values="nothing horse field" changes="never">A battery's role so far</attribute>

    <attribute id="opponent" hidden="yes" type="unit" lasts="turn" changes="never">Whom it last fought in this turn</attribute>
    <attribute id="helped_against" hidden="yes" type="unit" lasts="turn" changes="never">Whom it last gave support against</attribute>
    <attribute id="stood_against" hidden="yes" type="unit" changes="never">The same, in any turn since it last moved</attribute>
    <attribute id="saw_off" hidden="yes" type="unit" lasts="turn" changes="never">Whom its support or long-range fire broke</attribute>
    <attribute id="began_it" hidden="yes" lasts="turn">It was the attacker in its latest combat</attribute>
    <attribute id="fired_with" hidden="yes" type="unit" lasts="turn" changes="never">Whose fire it supported</attribute>
    <attribute id="moved_up" hidden="yes">It has moved since it last fought</attribute>
    <attribute id="melee_with" hidden="yes" type="unit" changes="never"/>
    <attribute id="melee_rounds" values="0..3">As far as the report shows</attribute>
    <attribute id="melee_turn" hidden="yes" values="0..9999" default="open" changes="never">The turn of its latest round</attribute>
    <attribute id="fought_on" hidden="yes" lasts="turn">It has fought a second or third round</attribute>
    <lookup id="melee_long_over" is="known(melee_turn) and known(turn.number) and turn.number - melee_turn at least 2"/>
    <lookup id="still_in_melee" is="in_melee and not melee_long_over"/>
    <attribute id="chasing" hidden="yes" type="unit" changes="never">Whom it has pursued since it last fought</attribute>
    <attribute id="pursuing" changes="up"/>
    <attribute id="reined_in" changes="up">It has rallied from that pursuit</attribute>

    <!-- Nothing sets these two, so they are open just where the report may have left orders out. -->
    <attribute id="left_out" hidden="yes" lasts="turn">It took part in an order of this turn that is not shown</attribute>
    <attribute id="unseen_rounds" hidden="yes" values="0..2" lasts="game">Rounds of its melee before the first that is shown</attribute>
  </unit>

  <side>
    <attribute id="listed_formations" hidden="yes" values="0..999" total="formations"/>
    <attribute id="unlisted_formations" hidden="yes" values="0..20" lasts="game" changes="up">Those that an excerpt's roster leaves out</attribute>
    <attribute id="formations" values="0..999" is="if listed_formations is 0 or formation_lost then unknown else listed_formations + unlisted_formations">
      Directly under the C-in-C. No ruling says whether a lost or spent one still earns tempo
    </attribute>
    <attribute id="formation_lost" hidden="yes" lasts="game"/>
    <attribute id="tempo_points" values="0..999" default="open" lasts="turn" cite="G044">Not yet handed out, the bid included</attribute>
    <attribute id="bid" values="0..999" default="open" lasts="turn"/>
    <attribute id="rolled_tempo" hidden="yes" lasts="turn"/>
    <attribute id="sector" hidden="yes" type="name" lasts="turn" changes="never">Where it last attacked</attribute>
  </side>

  <turn>
    <attribute id="tempo" type="side" changes="never">The side that holds the tempo</attribute>
    <attribute id="number" hidden="yes" values="0..9999" default="open"/>
    <attribute id="first_bidder" hidden="yes" type="side" changes="never"/>
    <phase id="bid"/>
    <halves first="turn.tempo">
      <phase id="bombardment" cite="G019 G024" page="p.10">It opens each half, and the tempo side's half is first</phase>
      <phase id="generals" cite="G019 G024" page="p.10">They move after their side's bombardment</phase>
      <phase id="allocation" cite="G019 G020 G024" page="p.10">Points are handed out once the side's generals have moved</phase>
      <phase id="attacks" cite="G019 G024" page="p.10">Firing, attacks and melee follow the side's allocation</phase>
      <phase id="movement" cite="G019 G024" page="p.10">It ends the side's half</phase>
    </halves>
    <phase id="outcomes" cite="G027 G196" page="p.10">Pursuit, risk and morale come after both halves</phase>
  </turn>

  <formula id="goes_first" of="who" is="known(turn.tempo) and turn.tempo is who.side"/>
  <formula id="second_half_unseen" of="who" is="who.left_out and (not known(turn.tempo) or goes_first(who))">
    The enemy's half may have begun, with an order against it that an excerpt leaves out
  </formula>

  <checks id="in_play" of="who">
    <require id="unbroken" cite="G170 G173 G203" page="p.20" that="not who.broken">
      {who} broke {earlier}, and stays on the table only to be pursued
    </require>
    <require id="on_table" cite="G211" page="p.21" that="not who.off_table">{who} left the table {earlier}, and cannot return</require>
    <require id="one_role" cite="G014" page="p.4-5" when="who.guns and who.served_as is not nothing"
             that="who.horse_guns is (who.served_as is horse)">
      {who} served as {who.served_as} artillery {earlier}, and keeps that role for the whole game
    </require>
  </checks>

  <checks id="opposed">
    <require id="enemies" each="target" when="named(target)" that="all(unit, not named(unit) or enemies(unit, target))">
      {unit} and {target} are on the same side
    </require>
    <check that="in_play(unit)" each="unit"/>
    <check that="in_play(target)" each="target"/>
  </checks>

  <consequence id="serve" of="who">
    <then when="who.guns" set="who.served_as" to="if who.horse_guns then horse else field"/>
  </consequence>
</rules>
