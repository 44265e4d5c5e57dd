<rules format="1" id="club" extends="chile-draft">
  <about>Made-up house rules. None of these numbers is the game's own.</about>
  <option name="score_square" value="6"/>
  <add to="fire/volley"><modifier id="dusk" add="-1"/></add>
  <replace in="fire"><require id="disorder" that="yes">anyone may fire</require></replace>
  <remove id="melee/board/adjacent"/>
</rules>
