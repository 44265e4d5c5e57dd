<rules format="1">
  <option id="horse_as_field" cite="G013" page="p.4-5">A horse battery may serve as field artillery for a whole game</option>
  <option id="detached_bases" values="stay stay_if_forced leave" cite="G016 G017" page="p.8">
    Whether a base that is a little apart is still in its group
  </option>
  <option id="solo" inferred="yes">The game is played solo, so a C-in-C may have a grade</option>
  <option id="loser_pays_bid" default="unset">The side that is outbid spends its bid too</option>

  <option id="manhandling" cite="G061" page="p.13">Unlimbered guns lighter than 12 pounders may move 1BD</option>
  <option id="redeploy_anchor" cite="G071" page="p.13">One base stays put in a redeployment</option>
  <option id="free_splitting" default="unset" cite="G073 G074" page="p.13">
    Forces may split and join without redeploying. The author has ruled both ways
  </option>
  <option id="sidestep" cite="G075" page="p.13">A normal move may be 1BD sideways</option>
  <option id="about_face" cite="G076" page="p.13">A lone base may face about as a normal move</option>
  <option id="fire_and_move" default="yes" inferred="yes">A unit that fired may move in the same turn</option>

  <option id="return_fire" values="attacker_fell_back any_setback" cite="G102" page="p.15">
    What must befall the attacker for a defender that fell back to fire later in the turn
  </option>
  <option id="attack_uses_first_fire" default="yes" cite="G132" page="p.16-17">Infantry that attacks has used its first fire</option>
  <option id="support_uses_first_fire" default="unset">Supporting fire uses up first fire. No ruling says</option>
  <option id="charge_through_friends" default="yes" cite="G115" page="p.16">An attack may pass through friends in its last 2BW</option>
  <option id="late_fire_choice" cite="G124" page="p.16-17">The defender may choose the range of its fire after the test</option>
  <option id="skirmishers_caught" default="yes" cite="G166" page="p.18">Cavalry gains against SK2 infantry in the open</option>
  <option id="supporters" values="either by_position retire fall_back" cite="G130" page="p.19">
    What the supporters of a unit that gives ground do where the rulings disagree. By position, only those behind
    one that falls back or breaks fall back
  </option>
  <option id="spent_in_melee" values="afterwards at_once" cite="G156" page="p.17">When cavalry in a melee becomes spent</option>
  <option id="guns_support_melee" default="yes" cite="G159" page="p.17">Guns may come up to support a cavalry melee</option>

  <option id="second_level" values="changed original" cite="G200" page="p.20">
    How a general pays to rally a second level in person: in tempo points, or originally in order points
  </option>
  <option id="rally_after_bombardment" default="yes" cite="G039 G205" page="p.20">A unit may rally in the turn that bombardment shook it</option>
  <option id="rally_phase" values="any allocation" cite="G207" page="p.20">When in its side's half a unit may rally</option>
</rules>
