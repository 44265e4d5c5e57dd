<rules format="1" id="club" title="The Portable Napoleonic Wargame, with a club's house rules"
       extends="portable-napoleonic">
  <about>These house rules are made up, to show each kind of change.</about>

  <option name="combat" value="gradualist"/>
  <option name="artillery_range" value="4"/>

  <add to="fire/shot">
    <modifier id="canister" add="+1" when="range is 1">At the next area</modifier>
  </add>

  <replace in="fire/shot">
    <modifier id="cover" add="if target.cover is fortified then -2 else -1" when="target.cover is not none">
      Fortifications count double
    </modifier>
  </replace>

  <remove id="fire/shot/general"/>
</rules>
