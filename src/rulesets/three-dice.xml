<rules format="1" id="three-dice" title="Three-dice Napoleonic combat"
       author="The blog Brummagem and Bricoles"
       source="https://brummagemandbricoles.blogspot.com/2010/02/combat-mechanism.html">
  <about>
    Better troops throw bigger dice. Each side throws three, which are paired off from high to low as
    in Risk. The pairs are the stages of the fight: the approach at 100 mm, musketry at 50 mm, and
    melee in contact. The post leaves the loser's fate open, so a combat changes no unit.
  </about>

  <option id="reading" values="first_decisive gauntlet">
    Whether the first unequal pair decides, or the attacker must win every pair
  </option>
  <option id="throw" values="together staged">Three dice at once, or one at each stage, unsorted</option>

  <unit>
    <attribute id="quality" values="spirited guard veteran dispirited irregular" changes="never"
               also="grade, guard/guards/d10, veteran/veterans/vets/d8, spirited/d6, irregular/irregulars"/>
    <attribute id="mounted" changes="never" also="yes/cavalry/horse, no/infantry/foot"/>
    <lookup id="die" by="quality" guard="d10" veteran="d8" spirited="d6" dispirited="d4" irregular="d4"/>
  </unit>

  <table id="ranked">
    <pick id="first" highest="1"/>
    <pick id="second" highest="2"/>
    <pick id="third" highest="3"/>
  </table>

  <formula id="decides" of="lead" by="option.reading" first_decisive="lead is not 0" gauntlet="lead at most 0">
    Whether a pair ends the fight
  </formula>

  <order id="combat" verb="attack" also="melee, charge">
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)" inferred="yes">
      {unit} and {target} are on the same side
    </require>

    <case when="option.throw is together">
      <roll id="attacker" number="3" die="unit.die" favours="unit" table="ranked()"/>
      <roll id="defender" number="3" die="target.die" by="target" favours="target" table="ranked()"/>
    </case>
    <case when="option.throw is staged">
      <roll id="attacker_approach" number="1" die="unit.die" favours="unit"/>
      <roll id="defender_approach" number="1" die="target.die" by="target" favours="target"/>
      <roll id="attacker_musketry" number="1" die="unit.die" favours="unit" when="comes_to_musketry"/>
      <roll id="defender_musketry" number="1" die="target.die" by="target" favours="target" when="comes_to_musketry"/>
      <roll id="attacker_melee" number="1" die="unit.die" favours="unit" when="comes_to_melee"/>
      <roll id="defender_melee" number="1" die="target.die" by="target" favours="target" when="comes_to_melee"/>
    </case>

    <let id="edge" is="attacker.net - defender.net">A house modifier counts on each of the three dice</let>
    <let id="approach_lead" by="option.throw" together="attacker.first - defender.first + edge"
         staged="attacker_approach.total - defender_approach.total"/>
    <let id="musketry_lead" by="option.throw" together="attacker.second - defender.second + edge"
         staged="attacker_musketry.total - defender_musketry.total"/>
    <let id="melee_lead" by="option.throw" together="attacker.third - defender.third + edge"
         staged="attacker_melee.total - defender_melee.total"/>

    <let id="comes_to_musketry" is="not decides(approach_lead) and not (unit.mounted or target.mounted)" inferred="yes">
      With mounted troops on either side, the second pair is ignored
    </let>
    <let id="ends_in_musketry" is="comes_to_musketry and decides(musketry_lead)"/>
    <let id="comes_to_melee" is="not decides(approach_lead) and not ends_in_musketry"/>
    <let id="lead" is="if comes_to_melee then melee_lead else if ends_in_musketry then musketry_lead else approach_lead">
      How far the attacker is ahead in the deciding pair
    </let>

    <result id="winner" on="lead" about="unit" also="wins, won">
      <band result="attacker" above="0"/>
      <band result="defender" below="0"/>
      <band result="draw" from="0" to="0" when="option.reading is first_decisive"/>
      <band result="defender" from="0" to="0" when="option.reading is gauntlet" inferred="yes">Ties as in Risk</band>
      <outcome value="attacker" harms="target" worth="1">victorious</outcome>
      <outcome value="defender" harms="unit" worth="1">beaten</outcome>
      <outcome value="draw">held to a draw</outcome>
    </result>
    <result id="stage">
      <band result="approach" when="decides(approach_lead)"/>
      <band result="musketry" when="ends_in_musketry"/>
      <band result="melee" when="comes_to_melee"/>
    </result>
    <result id="margin" is="abs(lead)">The difference in the deciding pair</result>
  </order>
</rules>
