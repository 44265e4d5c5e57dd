<rules format="1" id="initiative" title="A made-up game whose sides throw a d10 to go first">
  <turn>
    <attribute id="first" type="side"/>
    <halves first="turn.first" roll="initiative" die="d10"><phase id="action"/></halves>
  </turn>
  <order id="move"><board moves="yes" phase="action"/></order>
</rules>
