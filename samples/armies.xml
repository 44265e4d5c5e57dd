<rules format="1" id="armies" title="Two armies, firing at once">
  <about>
    A made-up game, in the manner of Axis &amp; Allies. A unit is a whole army of three kinds of
    troops. Every piece throws a die, both sides fire at once, and the cheapest pieces are lost first.
  </about>

  <unit strength="unit.infantry + unit.guns + unit.tanks">
    <attribute id="infantry" values="0..100" default="1"/>
    <attribute id="guns" values="0..100" default="0"/>
    <attribute id="tanks" values="0..100" default="0"/>
  </unit>

  <table id="hitting" of="score">
    <count id="hits" to="score"/>
  </table>

  <consequence id="casualties" of="army hits">
    The dearest go last, so they are counted first, while the others are still there to shield them
    <add to="army.tanks" value="-max(0, hits - army.infantry - army.guns)"/>
    <add to="army.guns" value="-max(0, hits - army.infantry)"/>
    <add to="army.infantry" value="-hits"/>
  </consequence>

  <order id="battle">
    <roll id="attacking_infantry" number="unit.infantry" die="d6" table="hitting(1)"/>
    <roll id="attacking_guns" number="unit.guns" die="d6" table="hitting(2)"/>
    <roll id="attacking_tanks" number="unit.tanks" die="d6" table="hitting(3)"/>
    <roll id="defending_infantry" number="target.infantry" die="d6" by="target" table="hitting(2)"/>
    <roll id="defending_guns" number="target.guns" die="d6" by="target" table="hitting(2)"/>
    <roll id="defending_tanks" number="target.tanks" die="d6" by="target" table="hitting(3)"/>

    <result id="hits_given" about="target" harms="target" worth="1"
            is="attacking_infantry.hits + attacking_guns.hits + attacking_tanks.hits"/>
    <result id="hits_taken" about="unit" harms="unit" worth="1"
            is="defending_infantry.hits + defending_guns.hits + defending_tanks.hits"/>

    <then do="casualties(target, hits_given)"/>
    <then do="casualties(unit, hits_taken)"/>
  </order>
</rules>
