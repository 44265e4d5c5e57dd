<rules format="1" id="club" extends="portable-wargame">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="range_infantry" value="4"/>
  <option name="close_combat" value="strike"/>
  <add to="fire/shot"><modifier id="dusk" add="-1" when="range above 1"/></add>
  <remove id="fire/shot/stationary"/>
</rules>
