<rules format="1" id="club" extends="portable-farrington">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="see_past_corners" value="no"/>
  <add to="fire/shot"><modifier id="dusk" add="-1" when="range above 1"/></add>
  <replace in="board"><terrain id="river" going="barred"/></replace>
  <remove id="move/break_off"/>
</rules>
