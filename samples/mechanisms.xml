<rules format="1" id="mechanisms">

  <order id="second_chance">
    The player may throw his lowest die again, and plays for the best mean
    <fact id="pool" values="1..5"/>
    <roll id="first" number="pool" die="d6"><pick id="worst" lowest="1"/></roll>
    <choice id="reroll"/>
    <roll id="again" dice="d6" when="reroll"/>
    <result id="score" is="if reroll then first - first.worst + again else first" harms="unit" worth="-1"/>
  </order>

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
