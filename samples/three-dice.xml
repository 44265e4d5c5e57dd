<?xml version="1.0" encoding="UTF-8"?>
<report format="1" rules="three-dice" title="The Guard goes in"
        source="https://brummagemandbricoles.blogspot.com/2010/02/combat-mechanism.html">
  <note>
    The first combat is the example in the post "Combat Mechanism", at the address above; its
    transcription is model-labelled. The rest of the game is made up.
  </note>

  <side id="french" name="French">
    <unit id="guard" name="Imperial Guard" quality="guard"/>
    <unit id="line" name="French Line" quality="spirited"/>
    <unit id="dragoons" name="Dragoons" quality="veteran" mounted="yes"/>
  </side>
  <side id="spanish" name="Spanish">
    <unit id="regulars" name="Spanish Regulars" quality="dispirited"/>
    <unit id="grenadiers" name="Spanish Grenadiers" quality="veteran"/>
    <unit id="volunteers" name="Volunteers" quality="spirited"/>
    <unit id="guerrillas" name="Guerrillas" quality="irregular"/>
  </side>

  <option name="throw" value="staged"/>
  <turn number="1">
    <order type="combat" unit="guard" target="regulars">
      <roll name="attacker approach" dice="6"/>
      <roll name="defender approach" dice="2"/>
      <result winner="attacker" stage="approach"/>
      <note>The regulars run before a shot is fired.</note>
    </order>
  </turn>

  <option name="throw" value="together"/>
  <turn number="2">
    <order type="combat" unit="line" target="grenadiers">
      <roll name="attacker" dice="6 3 2"/>
      <roll name="defender" dice="6 5 1"/>
      <result winner="defender" stage="musketry" margin="2"/>
    </order>
    <order type="combat" unit="dragoons" target="volunteers">
      <roll name="attacker" dice="5 4 4"/>
      <roll name="defender" dice="5 5 1"/>
      <result winner="attacker" stage="melee" margin="3"/>
      <note>Horsemen do not stop to fire, so the middle pair counts for nothing.</note>
    </order>
  </turn>

  <turn number="3">
    <order type="combat" unit="guerrillas" target="line">
      <roll name="attacker" dice="4 2 1"/>
      <roll name="defender" dice="3 3 2"/>
      <result winner="attacker" stage="approach" margin="1"/>
    </order>
    <order type="combat" unit="guard" target="grenadiers">
      <roll name="attacker" dice="10 ? ?"/>
      <result winner="attacker"/>
      <note>Only the ten was written down, and it is enough.</note>
    </order>
    <order type="combat" unit="dragoons" target="guerrillas">
      <result winner="defender"/>
      <note>Nobody kept these dice at all.</note>
    </order>
  </turn>
</report>
