<rules format="1" id="club" extends="polemos-gdd">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="solo" value="yes"/>
  <add to="bombard/attacker"><modifier id="dusk" add="-1"/></add>
  <replace in="bombard/attacker"><modifier id="depth" add="+1"/></replace>
  <remove id="bombard/unlimbered" kind="require"/>
</rules>
