<rules format="1" id="mechanisms" title="Dice mechanisms">
  <about>No game, but one order for each of several ways in which games use dice.</about>

  <order id="aces">
    A die and a d6, each thrown again and added on its highest face. The better one counts
    <fact id="sides" values="4..12"/>
    <fact id="score" values="1..40"/>
    <roll id="trait" sides="sides"><with dice="d6"/><explode/><keep highest="1"/></roll>
    <result id="success" is="trait at least score">
      <outcome value="yes" harms="unit" worth="-1">successful</outcome>
    </result>
  </order>

  <order id="roll_and_keep">
    Ten-sided dice, each thrown again and added on a 10. The best few are added up
    <fact id="pool" values="1..10"/>
    <fact id="kept" values="1..10"/>
    <fact id="score" values="1..60"/>
    <roll id="test" number="pool" die="d10"><explode/><keep highest="kept"/></roll>
    <result id="success" is="test at least score"/>
  </order>

  <die id="battle" faces="helmet=1 sword=1 blank=0 blank=0 blank=0 blank=0"/>
  <order id="swords">
    A helmet hits. A sword hits and is thrown again
    <fact id="pool" values="1..12"/>
    <fact id="most" values="1..20"/>
    <roll id="blows" number="pool" die="battle">
      <explode face="sword" extra="yes"/>
      <count id="struck" face="helmet sword"/>
    </roll>
    <result id="hits" is="min(blows.struck, most)"/>
  </order>

  <order id="pairs">
    Both sides' dice are sorted and paired off. The higher die wins its pair
    <fact id="pool" values="1..12"/>
    <fact id="own_sides" values="4..12"/>
    <fact id="enemy_sides" values="4..12"/>
    <roll id="ours" number="pool" sides="own_sides"><count id="higher" beats="theirs"/></roll>
    <roll id="theirs" number="pool" sides="enemy_sides" by="target"/>
    <result id="won" is="ours.higher"/>
  </order>

  <order id="volley">
    Hit on 3+, rerolling misses, and wound on 4+. Each 6 to hit is one more wound
    <fact id="attacks" values="1..200"/>
    <roll id="hit" number="attacks" die="d6">
      <reroll unless="hits"/>
      <count id="hits" from="3"/>
      <count id="sixes" face="6"/>
    </roll>
    <roll id="wound" number="hit.hits" die="d6"><count id="wounds" from="4"/></roll>
    <result id="wounds" is="wound.wounds + hit.sixes"/>
  </order>

  <order id="damage">
    Each hit does d6 to one figure. What is left over when it dies is lost
    <fact id="hits" values="1..30"/>
    <fact id="toughness" values="1..6"/>
    <roll id="harm" number="hits" die="d6">
      <running id="taken" is="if taken + die at least toughness then 0 else taken + die"/>
      <running id="dead" add="1" when="taken + die at least toughness"/>
    </roll>
    <result id="slain" is="harm.dead"/>
  </order>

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

  <intended kind="certain" order="aces" when="score is 1">No die shows less than 1</intended>
</rules>
