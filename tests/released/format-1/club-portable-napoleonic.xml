<rules format="1" id="club" extends="portable-napoleonic">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="combat" value="gradualist"/>
  <add to="fire/shot"><modifier id="canister" add="+1" when="range is 1"/></add>
  <replace>
    <formula id="combat_bonus" of="own enemy" is="max(-1, min(1, own.pluses - own.minuses))"/>
  </replace>
  <remove id="move/board/stop"/>
</rules>
