<rules format="1" id="decks">
  <deck id="command" cards="3*advance=2 4*1..3 reshuffle" per_side="yes">
    <card id="charge" copies="2" number="4"/>
  </deck>
  <deck id="bag" per_unit="1" lasts="turn"/>
  <turn><attribute id="active" type="side"/></turn>
  <order id="play">
    <roll id="card" deck="command"/>
    <then when="card is reshuffle" refill="command"/>
  </order>
  <order id="draw"><roll id="chit" deck="bag"/><then set="turn.active" to="chit"/></order>
</rules>
