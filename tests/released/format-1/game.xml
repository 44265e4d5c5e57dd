<rules format="1" id="game" title="Pikes and Bows" author="Nobody" source="Made up">
  <about>A made-up game that uses the whole rule language. It is not meant to be played.</about>
  <note>A <b>note</b> may stand anywhere.</note>
  <include file="game-parts.xml" cite="The second file" page="2" inferred="yes"/>

  <option id="reach" values="1..6" default="3">How far bows shoot</option>
  <option id="wind" values="0..1" default="open"/>
  <option id="pace" values="1..6" default="unset"/>
  <option id="long" values="1..12" is="2 * option.reach"/>
  <option id="corners"/>
  <die id="fate" faces="blank=0 blank=0 hit=1 crit=2"/>
  <die id="average" faces="2 3 3 4 4 5"/>

  <board corners="option.corners" wide_front="yes" wide_rear="no" leaders="type is captain">
    <terrain id="wood" also="woods, thick forest" set="cover" to="soft" going="stop"/>
    <terrain id="hill" height="1" set="cover" to="soft, hard" from_below="yes" going="free"/>
    <terrain id="lake" going="barred"/>
  </board>

  <unit strength="unit.men">
    <attribute id="type" values="pikes/spears bows captain" changes="never"/>
    <attribute id="men" values="0..12" default="6" changes="down"/>
    <attribute id="order" values="close order, open order" changes="at_will"/>
    <attribute id="cover" values="none soft hard" board="terrain" changes="freely"/>
    <attribute id="led" board="with_leader" changes="between_turns"/>
    <attribute id="trapped" board="cannot_retreat" lasts="order"/>
    <attribute id="shot" lasts="half" hidden="yes"/>
    <attribute id="tired" lasts="turn" changes="up"/>
    <attribute id="blooded" lasts="game" changes="when_told"/>
    <attribute id="weak" is="men below 3"/>
    <attribute id="captain" type="unit" default="none"/>
    <attribute id="motto" type="name"/>
    <lookup id="skill" by="type" bows="1" otherwise="0"/>
    <lookup id="size" values="small large" by="men">
      <row for="0..5" is="small"/>
      <row for="6..12" is="large"/>
    </lookup>
    <lookup id="die" is="if type is bows then d6 else average"/>
    <require id="alone" when="type is captain" that="men at most 6">a captain has at most 6 men</require>
  </unit>
  <side>
    <attribute id="men" values="0..99" total="men"/>
    <attribute id="mustered" values="0..99" starting_total="men"/>
    <attribute id="broken" is="2 * men below mustered"/>
    <attribute id="rallied" default="no" lasts="turn" changes="up" hidden="yes"/>
    <attribute id="general" type="unit" default="none"/>
    <lookup id="lost" is="mustered - men"/>
  </side>
  <turn>
    <attribute id="first" type="side"/>
    <attribute id="number" values="0..99" default="open"/>
    <attribute id="rain"/>
    <lookup id="gloom" is="if rain then 1 else 0"/>
    <halves first="turn.first" roll="initiative"><phase id="moving"/><phase id="fighting"/></halves>
    <phase id="rallying"/>
  </turn>

  <order id="move" phase="moving">
    <fact id="distance" values="0..99" default="open" board="steps"/>
    <require id="pace" that="distance at most option.pace">{unit} moved {distance}</require>
    <then forget="unit.cover"/>
    <board moves="yes" phase="moving" half="any">
      <fact id="way" values="0..99" default="open" board="steps_round_enemy"/>
      <fact id="wary_way" values="0..99" board="steps_round_contact"/>
      <fact id="enters" board="enters_enemy"/>
      <fact id="leaves" board="leaves_contact"/>
      <fact id="nears" board="nears_enemy"/>
      <fact id="faces" board="faces_contact"/>
      <let id="free" is="not enters"/>
      <require id="free" that="free">{unit} cannot enter the enemy's cell</require>
      <check that="alive(unit)"/>
    </board>
  </order>

  <order id="shoot" phase="fighting" half="any" cite="Nowhere" page="1">
    <fact id="range" values="1..12" default="open" board="distance"/>
    <fact id="far" is="range above option.reach"/>
    <fact id="ahead" default="yes" board="faces_target"/>
    <fact id="again" board="same_target_last_turn"/>
    <fact id="ranged_in" board="same_target_and_cell"/>
    <fact id="spotter" type="unit" default="none"/>
    <let id="aim"><add value="unit.skill"/><add value="-turn.gloom" when="far"/></let>
    <require id="range" that="range at most option.long">{target} is {range} away</require>
    <require id="once" that="not unit.did(shoot)" note="yes">{unit} shot {earlier}</require>
    <roll id="shot" dice="d6" by="unit" favours="unit" about="target">
      <modifier id="aim" add="aim"/>
      <modifier id="cover" add="-1" when="target.cover is not none" favours="target"/>
      <modifier id="again" add="+1" when="again or ranged_in" times="1"/>
      <case when="not far"><band result="hit" from="4"/></case>
      <band result="hit" above="4" when="far"/>
      <otherwise result="miss"/>
      <outcome value="hit" harms="target">hit</outcome>
    </roll>
    <case when="shot is hit">
      <roll id="effect" number="1" die="unit.die" about="target" values="loss retreat">
        <band result="loss" to="3"/>
        <band result="retreat or loss" from="4"/>
        <outcome value="loss" harms="target" worth="1">weakened</outcome>
        <outcome value="retreat" harms="target" worth="0.5">driven back</outcome>
      </roll>
      <case when="effect is loss"><then do="lose(target, 1)"/></case>
    </case>
    <then set="unit.shot" to="yes"/>
    <board><retreat who="target" when="effect is retreat"/></board>
  </order>

  <order id="melee" phase="if unit.type is captain then none else fighting">
    <role id="support" many="yes" optional="yes"/>
    <fact id="flank" board="on_flank"/>
    <fact id="rear" board="on_rear"/>
    <fact id="oblique" board="perhaps_on_flank"/>
    <fact id="outflanks" board="outflanks"/>
    <fact id="outflanked" board="outflanked"/>
    <fact id="higher" values="neither unit target" board="higher"/>
    <let id="slope" by="higher" unit="1" otherwise="0"/>
    <let id="mood" values="calm wild" by="slope" otherwise="calm"><row for="1" is="wild"/></let>
    <let id="help" is="count(support) + sum(support.skill) - count(support.weak)"/>
    <let id="mixed" is="any(support.weak) and not all(support.weak) or same(support.type)"/>
    <let id="known" is="known(unit.captain) and first(unit.men) in (1, 2) and unit.type not in ('bows')"/>
    <require id="friends" each="support" as="base" when="named(unit)" that="friends(base, unit)">
      {base} is no friend
    </require>
    <check each="support" as="base" when="named(unit)" that="alive(base)"/>
    <case when="named(unit) and named(target)">
      <require id="enemies" that="enemies(unit, target) and not unit.side.broken">not enemies</require>
      <check that="alive(unit), alive(target)"/>
      <result id="grudge" from="report" values="none sworn" when="not unit.did(shoot, target)"/>
    </case>
    <roll id="attack" dice="3d6" bonus="min(2, attack.pluses) - attack.minuses" against="7" complete="no">
      <keep highest="2"/>
      <count id="sixes" face="6"/>
      <count id="good" from="4" to="9" always="6" never="1"/>
      <pick id="best" highest="1"/>
      <modifier id="help" add="help"/>
      <modifier id="flank" add="unset" when="flank"/>
    </roll>
    <roll id="defence" dice="3d6" by="target" table="worst(target)"/>
    <roll id="omens" dice="2 fate" when="attack.sixes at least 3" harms="target" worth="0.25">
      <band result="0" below="2"/>
      <band result="1" from="2"/>
    </roll>
    <result id="margin" is="attack.total - defence.total"/>
    <result id="losses" is="share(abs(result.margin))" harms="target" worth="1" about="target"/>
    <result id="winner" on="margin" about="unit" values="attacker defender draw" table="ties">
      <band result="attacker" above="0"/>
      <case when="attack.made"><band result="defender" below="0"/></case>
      <otherwise result="draw" when="defence.sum above 0"/>
      <outcome value="defender" harms="unit" worth="1">beaten</outcome>
      <outcome value="draw" harms="unit" worth="-0.5">heartened</outcome>
    </result>
    <then when="winner is attacker" each="support" as="base">
      <then set="base.blooded" to="yes"/>
      <add to="base.men" value="-1" when="base.weak"/>
    </then>
    <then reset="unit.order"/>
    <board>
      <displace who="unit" when="winner is defender"/>
      <leader_falls who="target" when="winner is attacker"/>
    </board>
  </order>

  <order id="rally" phase="rallying">
    <roll id="nerve" dice="d6"/>
    <result id="heart" is="steadiness(unit) + worth(unit.type) + rank(2) + nerve.net + option.wind"/>
    <result id="stance" is="stance(unit.tired)"/>
    <then set="turn.rain" to="yes"/>
    <then set="side.rallied" to="yes"/>
  </order>

  <promise id="fair" order="shoot" when="not far" chance="shot is hit" from="1/6" to="90%"/>
  <intended kind="immune" order="shoot" result="shot" value="hit" when="far"/>
  <intended kind="dead" order="melee" result="attack" modifier="help"/>
  <intended kind="certain" order="rally"/>
  <intended kind="gap" order="rally"/>
  <intended kind="overlap" order="rally"/>
  <intended kind="backwards" order="rally"/>
</rules>
