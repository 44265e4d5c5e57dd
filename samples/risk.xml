<rules format="1" id="risk" title="The dice of Risk" author="Albert Lamorisse">
  <about>
    The battles of the board game, and nothing else of it. A unit is a territory. The dice are paired
    off from high to low, and the loser of each pair loses an army.
  </about>

  <unit strength="unit.armies">
    <attribute id="armies" values="0..200" default="open"/>
  </unit>

  <order id="attack">
    <fact id="attacking" values="1..3" default="open">How many dice the attacker throws</fact>
    <fact id="defending" values="1..2" default="open">How many dice the defender throws</fact>
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)">
      {unit} and {target} belong to the same player
    </require>
    <require id="garrison" that="attacking below unit.armies">
      {unit} must leave one of its {unit.armies} armies behind, so cannot throw {attacking} dice
    </require>
    <require id="defenders" that="defending at most target.armies">
      {target} cannot throw more dice than it has armies
    </require>

    <roll id="attacker" number="attacking" die="d6" favours="unit">
      <count id="pairs_won" beats="defender">The defender wins a tie</count>
    </roll>
    <roll id="defender" number="defending" die="d6" by="target" favours="target"/>

    <result id="defender_loses" is="attacker.pairs_won" about="target" harms="target" worth="1"/>
    <result id="attacker_loses" is="min(attacking, defending) - attacker.pairs_won"
            about="unit" harms="unit" worth="1"/>

    <then>
      <add to="unit.armies" value="-attacker_loses"/>
      <add to="target.armies" value="-defender_loses"/>
    </then>
  </order>

  <ending id="spent" order="attack" when="unit.armies is 1" winner="target">
    {unit} is down to the army that must stay behind
  </ending>

  <intended kind="dip" order="attack" result="attacker_loses">
    A second die puts a second army at stake
  </intended>
</rules>
