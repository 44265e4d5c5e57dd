<report rules="portable-napoleonic" title="Fire, command and movement">
  <!-- expect: confirmed shot=miss !effect -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="4" against="5"/></order>
  <!-- expect: confirmed shot=hit effect=loss -->
  <order type="fire" unit.type="artillery"><roll name="shot" dice="5"/><roll name="effect" dice="3"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" unit.general="yes" same_target="yes">
    <roll name="shot" dice="3" needed="3"><modifier name="general" value="+1"/><modifier name="same_target" value="+1"/></roll>
  </order>
  <!-- The target's general is no help to the guns. -->
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="artillery" target.general="yes"><roll name="shot" dice="4"/></order>
  <!-- expect: confirmed shot=miss -->
  <order type="fire" unit.type="artillery" target.cover="cover"><roll name="shot" dice="5"/></order>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" target.cover="fortified"><roll name="shot" dice="6" net="-1"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="fire" unit.type="infantry"><roll name="shot" dice="5"/></order>
  <!-- The range of guns is not public, so no range is too long. -->
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" range="12"><roll name="shot" dice="6"/></order>
  <option name="artillery_range" value="4"/>
  <!-- expect: confirmed shot=hit -->
  <order type="fire" unit.type="artillery" range="4"><roll name="shot" dice="6"/></order>
  <!-- expect: illegal error:illegal -->
  <order type="fire" unit.type="artillery" range="5"><roll name="shot" dice="6"/></order>

  <!-- expect: confirmed order=lost -->
  <order type="command" distance="1"><roll name="order" dice="2" net="-1" against="2"/></order>
  <!-- expect: confirmed order=obeyed -->
  <order type="command" distance="3"><roll name="order" dice="3"/></order>
  <!-- expect: confirmed order=lost -->
  <order type="command" distance="4"><roll name="order" dice="3"/></order>
  <!-- expect: confirmed order=obeyed -->
  <order type="command" distance="6"><roll name="order" dice="4"><modifier name="distance" value="-2"/></roll></order>
  <!-- expect: wrong order=lost error:result -->
  <order type="command" distance="13"><result order="obeyed"/></order>
  <!-- expect: possible !order -->
  <order type="command"><roll name="order" dice="4" result="obeyed"/></order>
  <!-- expect: confirmed order=lost -->
  <order type="command"><roll name="order" dice="2" result="lost"/></order>

  <!-- expect: confirmed -->
  <order type="move" unit.type="infantry" distance="1"/>
  <!-- expect: confirmed -->
  <order type="move" unit.type="cavalry" distance="2"/>
  <!-- expect: illegal error:illegal -->
  <order type="move" unit.type="cavalry" distance="3"/>
  <!-- expect: confirmed -->
  <order type="move" unit.type="commander" distance="3"/>
  <!-- expect: illegal error:illegal -->
  <order type="move" unit.type="commander" distance="4"/>
  <!-- Only the default type would forbid this. -->
  <!-- expect: possible -->
  <order type="move" distance="3"/>
  <!-- expect: unchecked -->
  <order type="move"/>
  <!-- expect: confirmed|unchecked -->
  <order type="move" unit.type="artillery" distance="4"/>
  <!-- No value of the unset option allows five. -->
  <!-- expect: illegal error:illegal -->
  <order type="move" unit.type="artillery" distance="5"/>
  <option name="artillery_move" value="1"/>
  <!-- expect: illegal error:illegal -->
  <order type="move" unit.type="artillery" distance="2"/>
</report>
