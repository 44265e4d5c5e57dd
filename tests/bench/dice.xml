<rules format="1" id="dice" title="Questions about dice, with known answers">
  <order id="best">
    <roll id="pool" dice="20d6"><keep highest="10"/></roll>
    <result id="sum" is="pool.sum"/>
  </order>

  <order id="hundred">
    <roll id="pool" dice="100d6"/>
    <result id="sum" is="pool.sum"/>
  </order>

  <order id="bucket">
    <roll id="hit" dice="36d6"><count id="good" from="3"/></roll>
    <roll id="wound" number="hit.good" die="d6"><count id="good" from="4"/></roll>
    <roll id="save" number="wound.good" die="d6"><count id="failed" below="5"/></roll>
    <result id="hits" is="hit.good"/>
    <result id="wounds" is="wound.good"/>
    <result id="losses" is="save.failed"/>
  </order>

  <table id="to_hit"><count id="hits" from="3"/><count id="sixes" face="6"/></table>
  <order id="volley">
    <roll id="first" dice="200d6" table="to_hit"/>
    <roll id="second" number="200 - first.hits" die="d6" table="to_hit"/>
    <roll id="wound" number="first.hits + second.hits" die="d6"><count id="good" from="4"/></roll>
    <result id="wounds" is="wound.good + first.sixes + second.sixes"/>
  </order>

  <table id="ranks">
    <pick id="a" highest="1"/><pick id="b" highest="2"/><pick id="c" highest="3"/>
    <pick id="d" highest="4"/><pick id="e" highest="5"/>
  </table>
  <order id="pairs">
    <roll id="ours" dice="5d10" table="ranks"/>
    <roll id="theirs" dice="5d8" table="ranks"/>
    <let id="higher">
      <add value="1" when="ours.a above theirs.a"/><add value="1" when="ours.b above theirs.b"/>
      <add value="1" when="ours.c above theirs.c"/><add value="1" when="ours.d above theirs.d"/>
      <add value="1" when="ours.e above theirs.e"/>
    </let>
    <result id="won" is="higher"/>
  </order>

  <order id="divided">
    <roll id="pool" dice="4d8"/>
    <result id="sixes" is="pool.sum / 6"/>
  </order>

  <order id="strikes">
    <roll id="first" dice="3d10"><count id="hits" to="7"/></roll>
    <roll id="second" dice="d10"><count id="hits" to="6"/></roll>
    <result id="hits" is="first.hits + second.hits"/>
  </order>

  <order id="fleet">
    <roll id="first" dice="5d6"><count id="hits" to="4"/></roll>
    <roll id="second" dice="14d6"><count id="hits" to="3"/></roll>
    <result id="hits" is="first.hits + second.hits"/>
  </order>
</rules>
