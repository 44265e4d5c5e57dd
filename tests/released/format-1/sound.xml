<rules format="1" title="A made-up game in which the audit finds nothing">
  <order id="duel">
    <roll id="duel" dice="d6">
      <band result="won" from="4"/>
      <otherwise result="lost"/>
      <outcome value="lost" harms="unit"/>
    </roll>
    <result id="score" is="duel.total"/>
  </order>
</rules>
