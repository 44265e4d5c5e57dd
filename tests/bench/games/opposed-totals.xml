<rules format="1" id="opposed-totals" title="A made-up ancients game of opposed totals">
  <about>Each side adds its factors to a die. The lower gives ground, and at half or less it breaks.</about>
  <unit>
    <attribute id="type" values="swords spears phalanx javelins tribesmen archers slingers lancers horse scouts chariots camels"/>
    <attribute id="led"/>
    <attribute id="rough">It stands in rough ground</attribute>
    <attribute id="ranks" values="1..3"/>
    <attribute id="gaps" values="0..2">Flanks with no friend beside them</attribute>
    <attribute id="surrounded"/>
    <lookup id="rides" is="type in (lancers, horse, scouts, chariots, camels)"/>
    <lookup id="on_foot" by="type" swords="5" spears="4" phalanx="3" javelins="3" tribesmen="4" archers="2"
            slingers="1" lancers="3" horse="3" scouts="1" chariots="4" camels="2"/>
    <lookup id="on_horse" by="type" swords="3" spears="5" phalanx="4" javelins="3" tribesmen="2" archers="3"
            slingers="1" lancers="5" horse="3" scouts="2" chariots="3" camels="4"/>
  </unit>
  <table id="factors" of="own enemy">
    <modifier id="factor" add="if enemy.rides then own.on_horse else own.on_foot"/>
    <modifier id="led" add="+1" when="own.led" favours="own"/>
    <modifier id="gaps" add="-own.gaps" favours="enemy"/>
    <modifier id="rough" add="-2" when="own.rough and own.type not in (javelins, tribesmen, slingers)" favours="enemy"/>
    <modifier id="depth" add="own.ranks - 1" when="own.type in (spears, phalanx) and not own.rough" favours="own"/>
  </table>
  <formula id="brittle" of="own enemy" by="own.type" otherwise="no">
    <row for="archers slingers" is="enemy.rides and not own.rough"/>
    <row for="lancers chariots" is="own.rough or enemy.type is camels"/>
    <row for="swords spears phalanx" is="enemy.type is tribesmen"/>
  </formula>
  <table id="fate" of="own enemy ours theirs">
    <band result="holds" when="ours at least theirs"/>
    <case when="ours below theirs and 2 * ours above theirs">
      <band result="breaks" when="brittle(own, enemy) or own.surrounded"/>
      <band result="yields" when="not (brittle(own, enemy) or own.surrounded)"/>
    </case>
    <case when="2 * ours at most theirs">
      <band result="runs" when="own.type is scouts and not enemy.rides"/>
      <band result="breaks" when="own.type is not scouts or enemy.rides"/>
    </case>
    <outcome value="yields" harms="own" worth="0.1">pushed back</outcome>
    <outcome value="runs" harms="own" worth="0.4">chased off</outcome>
    <outcome value="breaks" harms="own" worth="1">broken</outcome>
  </table>
  <order id="melee">
    <roll id="attack" dice="d6" favours="unit" table="factors(unit, target)"/>
    <roll id="defence" dice="d6" by="target" favours="target" table="factors(target, unit)"/>
    <result id="attacker" about="unit" table="fate(unit, target, attack.total, defence.total)"/>
    <result id="defender" about="target" table="fate(target, unit, defence.total, attack.total)"/>
  </order>
</rules>
