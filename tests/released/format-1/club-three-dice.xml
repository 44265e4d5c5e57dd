<rules format="1" id="club" extends="three-dice">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="reading" value="gauntlet"/>
  <add to="combat/attacker"><modifier id="guard" add="+1" when="unit.quality is guard"/></add>
  <replace in="unit"><lookup id="die" by="quality" guard="d12" otherwise="d6"/></replace>
  <remove id="combat/enemies"/>
</rules>
