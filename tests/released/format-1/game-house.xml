<rules format="1" id="game-house" extends="game.xml">
  <about>Made-up house rules for the made-up game.</about>
  <option name="reach" value="1"/>
  <add to="shoot/shot"><modifier id="wind" add="option.wind"/></add>
  <add to="shoot"><require id="dry" that="not turn.rain">bows are wet</require></add>
  <replace in="shoot/effect">
    <band result="loss" to="5"/>
    <band result="retreat or loss" from="6"/>
  </replace>
  <replace><formula id="share" of="lead" is="lead"/></replace>
  <remove id="shoot/once" kind="require"/>
  <replace in="shoot"><require id="range" that="range is not 5">not at 5</require></replace>
  <order id="shout"/>
</rules>
