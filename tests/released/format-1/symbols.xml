<rules format="1" id="symbols" title="A made-up game with every map symbol">
  <unit><attribute id="arm" values="foot horse lancers guns tanks staff wagons"/></unit>
  <board>
    <symbol id="cavalry" shape="slash" units="arm is horse, arm is lancers"/>
    <symbol id="artillery" shape="dot" units="arm is guns"/>
    <symbol id="armour" shape="oval" units="arm is tanks"/>
    <symbol id="general" shape="star" units="arm is staff"/>
    <symbol id="baggage" shape="plain" units="arm is wagons"/>
    <symbol id="infantry" shape="cross"/>
  </board>
  <order id="move"><board moves="yes"/></order>
</rules>
