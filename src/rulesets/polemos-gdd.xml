<rules format="1" id="polemos-gdd" title="Polemos General de Division"
       author="Chris Grice; his rulings were collected on the blog Heretical Gaming"
       source="http://hereticalgaming.blogspot.com/2019/10/polemos-general-de-division_18.html">
  <about>
    These are the author's rulings on his rule book, as a player collected them. The book's combat
    tables, move distances and order costs are not public. So an order is checked for legality, a
    combat's result is taken from the report, and what follows from it is applied. An owner of the
    book can add the tables in a house-rule file.
  </about>
  <about cite="G007">
    A unit is one base. There is no board: distances are declared, in base widths (BW) or base
    depths (BD). One width is two depths.
  </about>
  <about cite="G002 G214">Armies need not be equal, nor follow any list.</about>
  <about cite="G001">Any rule may be amended, by a house-rule file or by house="yes" on an order.</about>

  <include file="polemos-gdd/options.xml"/>
  <include file="polemos-gdd/army.xml"/>
  <include file="polemos-gdd/command.xml"/>
  <include file="polemos-gdd/effects.xml"/>
  <include file="polemos-gdd/support.xml"/>
  <include file="polemos-gdd/shooting.xml"/>
  <include file="polemos-gdd/attack.xml"/>
  <include file="polemos-gdd/melee.xml"/>
  <include file="polemos-gdd/movement.xml"/>
  <include file="polemos-gdd/rally.xml"/>
  <include file="polemos-gdd/outcomes.xml"/>
</rules>
