<rules format="1" id="symbols" title="A made-up game with every map symbol">
  <unit><attribute id="arm" values="foot horse lancers guns tanks staff wagons"/></unit>
  <board>
    <symbol id="cavalry" units="arm is horse, arm is lancers"/>
    <symbol id="artillery" units="arm is guns"/>
    <symbol id="armour" units="arm is tanks"/>
    <symbol id="general" units="arm is staff"/>
    <symbol id="plain" units="arm is wagons"/>
    <symbol id="infantry"/>
  </board>
  <order id="move"><board moves="yes"/></order>
</rules>
