<report format="1" rules="polemos-gdd" record="full" title="The Ridge at Valdeolmo">
  <note>
    A made-up game: the place, the generals, the dice and the results are all invented. So are the
    order costs and the order points, whose real figures are in the rule book.
  </note>
  <side id="french" name="French">
    <unit id="Marchal" type="cinc"/>
    <unit id="Duval" type="general" command="Marchal"/>
    <unit id="Lenoir" type="general" command="Marchal"/>
    <unit id="1/27e" type="infantry" quality="veteran" brigade="first" command="Duval"/>
    <unit id="2/27e" type="infantry" brigade="first" command="Duval"/>
    <unit id="1/63e" type="infantry" brigade="second" command="Duval"/>
    <unit id="2/63e" type="infantry" brigade="second" command="Duval"/>
    <unit id="3/63e" type="infantry" brigade="second" command="Duval"/>
    <unit id="4/63e" type="infantry" quality="raw" brigade="second" command="Duval"/>
    <unit id="Foot battery" type="field artillery" limbered="no" command="Duval"/>
    <unit id="Hussars" type="cavalry" class="light" brigade="horse" command="Lenoir"/>
    <unit id="Chasseurs" type="cavalry" class="light" brigade="horse" command="Lenoir"/>
    <unit id="Horse battery" type="horse artillery" limbered="yes" brigade="horse" command="Lenoir"/>
  </side>
  <side id="spanish" name="Spanish">
    <unit id="Olmedo" type="cinc"/>
    <unit id="Ibarra" type="general" command="Olmedo"/>
    <unit id="Quiroga" type="general" command="Olmedo"/>
    <unit id="Zamora" type="infantry" brigade="line" command="Ibarra"/>
    <unit id="Irlanda" type="infantry" quality="veteran" brigade="line" command="Ibarra"/>
    <unit id="Burgos" type="infantry" brigade="line" command="Ibarra"/>
    <unit id="Militia" type="infantry" quality="raw" brigade="reserve" command="Ibarra"/>
    <unit id="Ridge battery" type="field artillery" limbered="no" command="Ibarra"/>
    <unit id="Dragoons" type="cavalry" class="dragoon" brigade="horse" command="Quiroga"/>
    <unit id="Lancers" type="cavalry" class="irregular" brigade="horse" command="Quiroga"/>
  </side>

  <turn number="1" tempo="french">
    <note>The French deploy under the fire of the ridge.</note>
    <order type="tempo" side="french" bid="3"><roll name="tempo" dice="5"/><result points="7"/></order>
    <order type="tempo" side="spanish" bid="1"><roll name="tempo" dice="3"/><result points="5"/></order>
    <order type="bombard" unit="Foot battery" target="Zamora" straight_ahead="yes">
      <result target="shaken" unit="none"/>
    </order>
    <order type="move" unit="Duval"/>
    <order type="allocate" unit="Marchal" target="Duval" points="3" order_points="6"/>
    <order type="allocate" unit="Marchal" target="Lenoir" points="1" order_points="2"/>
    <order type="move" unit="1/27e, 2/27e" cost="2" enemy_before="10" enemy_after="6"/>
    <order type="move" unit="1/63e, 2/63e, 3/63e" cost="2"/>
    <order type="move" unit="4/63e" cost="2"/>
    <order type="move" unit="Hussars, Chasseurs, Horse battery" cost="2"/>
    <order type="bombard" unit="Ridge battery" target="1/63e" behind="2">
      <roll name="attacker" dice="4"><modifier name="depth" value="+2"/></roll>
      <roll name="defender" dice="2"/>
      <result target="fall back" unit="none"/>
    </order>
    <order type="allocate" unit="Olmedo" target="Ibarra" points="2" order_points="4"/>
    <order type="rally" unit="Zamora" in_person="no" cost="2"/>
    <order type="move" unit="Militia" cost="2"/>
    <state unit="Zamora" shaken="0"/>
    <state unit="1/63e" shaken="1"/>
  </turn>

  <turn number="2" tempo="french">
    <note>The cavalry meet on the flank, while the infantry close to musket range.</note>
    <order type="tempo" side="french" bid="2"><roll name="tempo" dice="4"/><result points="6"/></order>
    <order type="tempo" side="spanish" bid="1"><roll name="tempo" dice="2"/><result points="4"/></order>
    <order type="allocate" unit="Marchal" target="Duval" points="2" order_points="4"/>
    <order type="allocate" unit="Marchal" target="Lenoir" points="2" order_points="4"/>
    <order type="rally" unit="Duval" target="1/63e" in_person="yes" cost="0"/>
    <order type="unlimber" unit="Horse battery"/>
    <order type="attack" unit="Chasseurs" target="Lancers" response="evade" cost="2">
      <result target="retire" unit="none"/>
    </order>
    <order type="attack" unit="Hussars" target="Dragoons" response="counter charge" test="passed" cost="2">
      <result target="none" unit="none"/>
    </order>
    <order type="melee" unit="Hussars" target="Dragoons"><result target="shaken" unit="none"/></order>
    <order type="move" unit="1/27e, 2/27e" cost="2" enemy_before="6" enemy_after="2"/>
    <order type="move" unit="2/63e, 3/63e, 4/63e" cost="2"/>
    <order type="bombard" unit="Ridge battery" target="4/63e"><result target="shaken" unit="none"/></order>
    <order type="allocate" unit="Olmedo" target="Ibarra" points="1" order_points="2"/>
    <order type="fire" unit="Zamora" target="2/27e" range="1">
      <roll name="attacker" dice="2"><modifier name="first fire" value="+1"/></roll>
      <roll name="defender" dice="4"/>
      <result target="none"/>
    </order>
    <order type="melee" unit="Dragoons" target="Hussars"><result target="shaken" unit="none"/></order>
    <order type="move" unit="Burgos" cost="2"/>
  </turn>

  <turn number="3" tempo="french">
    <note>The Dragoons break, and the 27e goes up the slope.</note>
    <order type="tempo" side="french" bid="4"><roll name="tempo" dice="6"/><result points="8"/></order>
    <order type="tempo" side="spanish" bid="3"><roll name="tempo" dice="4"/><result points="6"/></order>
    <order type="bombard" unit="Foot battery" target="Militia"><result target="fall back" unit="none"/></order>
    <order type="allocate" unit="Marchal" target="Duval" points="3" order_points="6"/>
    <order type="rally" unit="4/63e" in_person="no" cost="2"/>
    <order type="melee" unit="Hussars" target="Dragoons" support="Chasseurs">
      <result target="break" unit="none"/>
    </order>
    <order type="fire" unit="2/27e" target="Zamora" range="1">
      <roll name="attacker" dice="5"><modifier name="first fire" value="+1"/></roll>
      <roll name="defender" dice="3"/>
      <result target="fall back"/>
    </order>
    <order type="attack" unit="1/27e" target="Irlanda" target_support="Burgos" response="fire" fire_range="close" cost="2">
      <roll name="defensive fire" dice="6"><modifier name="first fire" value="+1"/></roll>
      <result target="none" unit="fall back"/>
    </order>
    <order type="move" unit="1/63e, 2/63e, 3/63e" cost="2"/>
    <order type="allocate" unit="Olmedo" target="Ibarra" points="2" order_points="4"/>
    <order type="rally" unit="Militia" in_person="no" cost="2"/>
    <order type="fire" unit="Irlanda" target="2/27e" support="Ridge battery" range="1">
      <roll name="attacker" dice="3"/>
      <roll name="defender" dice="3"/>
      <result target="shaken"/>
    </order>
    <order type="pursue" unit="Hussars" target="Dragoons" off_table="yes"/>
    <order type="morale" unit="Quiroga"><result unit="spent"/></order>
  </turn>

  <turn number="4" tempo="spanish">
    <note>The Spanish seize the tempo to save their guns, but the 63e carries the ridge.</note>
    <order type="tempo" side="french" bid="1"><roll name="tempo" dice="3"/><result points="5"/></order>
    <order type="tempo" side="spanish" bid="4"><roll name="tempo" dice="5"/><result points="7"/></order>
    <order type="allocate" unit="Olmedo" target="Ibarra" points="3" order_points="6"/>
    <order type="fire" unit="Irlanda" target="2/27e" range="1">
      <roll name="attacker" dice="1"/>
      <roll name="defender" dice="5"/>
      <result target="none"/>
    </order>
    <order type="limber" unit="Ridge battery" cost="2"/>
    <order type="redeploy" unit="Burgos, Militia" cost="2" enemy_before="4" enemy_after="6"/>
    <order type="bombard" unit="Foot battery" target="Zamora"><result target="shaken" unit="none"/></order>
    <order type="allocate" unit="Marchal" target="Duval" points="3" order_points="6"/>
    <order type="rally" unit="Lenoir" target="Hussars" in_person="yes" cost="0"/>
    <order type="attack" unit="1/63e" target="Zamora" support="2/63e, 3/63e" response="stand" test="passed" cost="2">
      <roll name="attacker" dice="3"><modifier name="infantry support" value="+1"/></roll>
      <roll name="defender" dice="2"/>
      <result target="fall back" unit="none"/>
    </order>
    <order type="move" unit="4/63e" cost="2"/>
    <state unit="Zamora" broken="yes"/>
    <order type="risk" unit="Ibarra"><result unit="safe"/></order>
    <order type="morale" unit="Ibarra"><result unit="spent"/></order>
  </turn>
  <outcome winner="french">The French hold the ridge, and Ibarra's command is spent.</outcome>
</report>
