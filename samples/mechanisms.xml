<rules format="1" id="mechanisms">

  <deck id="bag" lasts="order"><card id="red" copies="red"/><card id="blue" copies="blue"/></deck>
  <order id="bag">
    Chits are drawn from a bag, and not put back
    <fact id="red" values="1..20"/>
    <fact id="blue" values="1..20"/>
    <fact id="draws" values="1..20"/>
    <require id="enough" that="draws at most red + blue">the bag holds only {red + blue} chits</require>
    <roll id="chits" deck="bag" number="draws"/>
    <result id="reds" is="chits.red"/>
  </order>
</rules>
