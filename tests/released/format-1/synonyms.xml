<rules format="1" id="synonyms" title="A made-up game, with players' words for its parts">
  <option id="weather" values="fair foul" also="sky, foul/rain"/>
  <unit>
    <attribute id="size" values="1..4" also="bases"/>
    <attribute id="kind" values="spears bows" also="bows/archers/long bows"/>
  </unit>
  <side><attribute id="bold" also="no/timid"/></side>
  <order id="shoot">
    <fact id="range" values="1..3" also="paces"/>
    <roll id="shot" dice="d6" about="target" also="to hit">
      <modifier id="range" add="1 - range"/>
      <band result="miss" to="3"/>
      <band result="hit" from="4"/>
      <outcome value="hit" harms="target" worth="1" also="strikes">hit</outcome>
    </roll>
    <result id="losses" is="if shot is hit then 1 else 0" also="dead"/>
  </order>
</rules>
