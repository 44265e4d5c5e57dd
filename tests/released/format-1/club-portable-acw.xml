<rules format="1" id="club" extends="portable-acw">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="range_infantry" value="3"/>
  <add to="fire/shot"><modifier id="dusk" add="-1" when="range above 1"/></add>
  <replace in="board"><terrain id="river" going="barred"/></replace>
  <remove id="fire/effect/green"/>
</rules>
