<rules format="1" id="one-liners">
  <option id="reach" values="1..48" default="18" round="down"/>
  <unit><attribute id="x" values="0..72" round="nearest"/></unit>
  <side><attribute id="advance" values="0..72" round="down"/></side>
  <table id="limits">
    <cap from="-3"/>
    <natural face="2" result="miss"/>
  </table>
  <order id="fire" also="shoot, let fly">
    <fact id="range" values="1..48" round="up"/>
    <fact id="wet"/>
    <roll id="shot" dice="2d6" table="limits">
      <modifier id="range" add="range mod 3 - mod(unit.x, 2)"/>
      <cap from="-2" to="+1" when="wet"/>
      <natural face="11-12" result="hit" when="not wet"/>
      <case when="wet">
        <cap to="0"/>
        <natural face="3" result="miss"/>
      </case>
      <band result="miss" to="7"/>
      <band result="hit" from="8"/>
    </roll>
    <result id="smoke" on="shot.total">
      <natural face="2" result="thick"/>
      <band result="thin" to="9"/>
      <band result="thick" from="10"/>
    </result>
  </order>
  <replace in="fire/shot/when wet"><cap to="-1"/></replace>
</rules>
