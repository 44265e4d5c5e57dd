<report rules="portable-acw" title="Whether a unit has moved, in an excerpt and in a full turn">
  <option name="move_infantry" value="2"/>
  <side id="union"><unit id="a"/><unit id="b"/></side>
  <side id="confederate"><unit id="c" quality="veteran"/></side>
  <turn number="1">
    <!-- expect: confirmed -->
    <order type="move" unit="a" distance="1"/>
    <!-- expect: wrong shot=miss error:result -->
    <order type="fire" unit="a" target="c"><roll name="shot" dice="4" result="hit"/><roll name="effect" dice="3"/></order>
    <!-- Its move may have been left out. -->
    <!-- expect: possible !shot -->
    <order type="fire" unit="b" target="c"><roll name="shot" dice="4" result="miss"/></order>
  </turn>
  <turn number="2">
    <!-- expect: possible !shot -->
    <order type="fire" unit="a" target="c"><roll name="shot" dice="4" result="miss"/></order>
  </turn>
  <turn number="3" record="full">
    <!-- expect: wrong shot=hit error:result -->
    <order type="fire" unit="a" target="c"><roll name="shot" dice="4" result="miss"/></order>
    <!-- expect: confirmed -->
    <order type="move" unit="b" distance="2"/>
    <!-- expect: slip shot=miss warning:modifier -->
    <order type="fire" unit="b" target="c"><roll name="shot" dice="2"><modifier name="stationary" value="+1"/></roll></order>
  </turn>
  <turn number="4">
    <!-- expect: possible !shot -->
    <order type="fire" unit="b" target="c"><roll name="shot" dice="4" result="miss"/></order>
  </turn>
</report>
