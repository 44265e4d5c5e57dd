<rules format="1" id="rally" title="A made-up game in which every loss can be made good">
  <unit strength="unit.men"><attribute id="men" values="0..1000"/></unit>
  <consequence id="suffer" of="own die">
    <then when="die at least 4"><add to="own.men" value="-1"/></then>
    <then when="die is 1 and own.men below full"><add to="own.men" value="1"/></then>
  </consequence>
  <order id="clash">
    <fact id="full" values="1..1000">The most men that a unit can have</fact>
    <roll id="ours" dice="d6"/>
    <roll id="theirs" dice="d6"/>
    <then do="suffer(target, ours), suffer(unit, theirs)"/>
  </order>
</rules>
