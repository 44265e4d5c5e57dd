"""umpire replay: the story, its filters and its JSON."""

import harness

GAME = """<report rules="portable-napoleonic" record="full" title="The Crossroads" author="A. Player">
  <side id="french" name="French">
    <unit id="foy" name="Foy's Division" stands="3"/>
    <unit id="guns" name="Grand Battery" type="artillery"/>
  </side>
  <side id="allies" name="Allies">
    <unit id="guards" name="Foot Guards" stands="2"/>
  </side>
  <turn number="1">
    <roll name="initiative" side="french" die="d6" dice="2 ?"/>
    <order type="combat" unit="guards" target="foy">
      <roll name="attacker" dice="3" result="hit"/>
      <roll name="defender" dice="4" result="safe"/>
      <result attacker_effect="loss"/>
      <note>Out of the wood.</note>
    </order>
  </turn>
  <turn number="2">
    <note image="dusk.jpg">Dusk falls.</note>
    <change unit="foy" stands="2"/>
    <unit id="rifles" name="The Rifles" side="allies"/>
    <order type="fire" unit="guns" target="guards" range="2">
      <roll name="shot" dice="1" result="hit"/>
      <result effect="loss"/>
    </order>
    <order type="forced march" unit="rifles" house="yes"/>
  </turn>
</report>
"""


def replay(*flags, game=GAME):
    return harness.run_on("replay", game, *flags)


class Story(harness.TestCase):
    def test_everything_is_told_in_order(self):
        rest = replay().stdout
        for part in [
            "The Crossroads\nA. Player\n",
            "Turn 1\n",
            "   10  initiative: French rolled 2 ? on d6\n",
            "   11  combat: Foot Guards -> Foy's Division  [confirmed]\n",
            '"Out of the wood."',
            "attacker: Foot Guards are hit (rolled 3, +1 support, -2 enemy support",
            "Foot Guards: sp now 3 (was 4)\n",
            "Turn 2\n",
            '"Dusk falls."',
            "(picture: dusk.jpg)",
            "change: Foy's Division (stands 2)\n",
            "reinforcement: The Rifles\n",
            "fire: Grand Battery -> Foot Guards (range 2)  [wrong]\n",
            "as played",
            "report.xml:23:7: error:",
            "forced march: The Rifles (house yes)  [unchecked]\n",
            "How things stand\n",
            "Foot Guards     strength 2",
            "report.xml: 1 of 3 orders confirmed; 1 wrong, 1 unchecked\n",
        ]:
            self.assertIn(part, rest)
            rest = rest.split(part, 1)[1]

    def test_one_turn_ends_with_the_state_after_it(self):
        done = replay("--turn", "1")
        self.assertEqual(done.status, 1)
        self.assertRegex(done.stdout, r"Foot Guards +strength 3")
        self.assertNotRegex(done.stdout, "Turn 2|Dusk|Rifles|error:")
        self.assertIn("In the whole report: 1 of 3", done.stdout)

    def test_a_result_is_named_once_and_a_roll_that_may_not_arise_is_left_out(self):
        self.assertIn("margin: 4\n",
                      harness.run("replay", harness.SRCDIR / "samples/three-dice.xml").stdout)
        printed = harness.run("replay", harness.SRCDIR / "samples/quatre-bras.xml").stdout
        self.assertIn("attacker effect: loss or retreat", printed)
        self.assertNotIn("attacker general", printed)

    def test_changes_are_grouped_by_unit_and_vague_ones_left_to_the_json(self):
        rules = """<rules format="1" id="club">
          <unit>
            <attribute id="tired"/><attribute id="seen"/><attribute id="mood" values="calm cross sad"/>
          </unit>
          <order id="race">
            <roll id="pace" dice="d6"><band result="slow" to="3"/><band result="fast" from="4"/></roll>
            <then set="unit.tired" to="yes"/><then set="target.tired" to="yes"/>
            <then set="unit.seen" to="yes"/><then when="pace is slow" set="unit.mood" to="cross"/>
          </order>
        </rules>"""
        game = """<report rules="club.xml" record="full"><unit id="Hare"/><unit id="Tortoise"/>
          <order type="race" unit="Hare" target="Tortoise"/></report>"""
        printed = harness.run_on("replay", game, files={"club.xml": rules}).stdout
        self.assertIn("Hare: now tired, now seen\n", printed)
        self.assertNotIn("mood", printed)
        told = harness.run_on("replay", game, "--format=json", files={"club.xml": rules})
        self.assertEqual(told.json("unit")[0]["state"]["mood"], "calm or cross")

    def test_one_unit(self):
        printed = replay("--unit", "GUNS").stdout
        self.assertIn("Turn 2\n   22  fire:", printed)
        self.assertNotRegex(printed, "Turn 1|Foy|initiative|Rifles")
        self.assertIn("forced march", replay("--unit", "rifles").stdout)

    def test_a_unit_is_not_shown_the_faults_of_one_with_a_longer_name(self):
        game = """<report rules="portable-napoleonic" record="full"><side id="f">
          <unit id="a" name="Guard" stands="2"/><unit id="b" name="Old Guard" stands="2"/></side>
          <turn><state unit="b" sp="4"/><state unit="b" sp="1"/></turn></report>"""
        self.assertNotIn("Old Guard", replay("--unit", "a", game=game).stdout)
        self.assertIn("Old Guard should have", replay("--unit", "b", game=game).stdout)

    def test_a_list_concerns_each_of_its_units(self):
        game = GAME.replace('<turn number="1">', '<turn number="1"><change unit="foy, guns" sp="1"/>')
        self.assertIn("Turn 1", replay("--unit", "guns", game=game).stdout)

    def test_a_turn_or_unit_that_is_not_there(self):
        for flags, advice in [
            (["--turn", "3"], "report.xml has no turn 3"),
            (["--unit", "gaurds"], 'did you mean "guards"?'),
        ]:
            done = replay(*flags)
            self.assertEqual(done.status, 2)
            self.assertIn(advice, done.stderr)

    def test_what_cannot_be_read_is_shown_whatever_was_chosen(self):
        done = replay("--turn", "1", game=GAME.replace('type="fire"', 'type="fier"'))
        self.assertEqual(done.status, 2)
        self.assertIn('did you mean "fire"?', done.stdout)

    def test_a_report_whose_rules_are_missing(self):
        done = replay("--unit", "foy", game=GAME.replace("portable-napoleonic", "lost.xml"))
        self.assertEqual((done.status, done.stderr), (2, ""))
        self.assertIn("lost.xml", done.stdout)

    def test_every_sample_gets_the_verdicts_of_check(self):
        for sample in sorted(harness.SRCDIR.glob("samples/*.xml")):
            with self.subTest(sample.name):
                checked = harness.run("check", sample, "--format=json")
                told = harness.run("replay", sample, "--format=json")
                self.assertEqual(told.json("report"), checked.json("report"))
                for theirs, ours in zip(checked.orders, told.orders):
                    self.assertEqual({key: ours[key] for key in theirs}, theirs)
                self.assertEqual(told.verdicts, checked.verdicts)
                self.assertEqual(harness.run("replay", sample).status, checked.status)


class Json(harness.TestCase):
    def test_the_kinds_come_in_the_order_of_the_game(self):
        kinds = [line["kind"] for line in replay("--format=json").json()]
        self.assertEqual(" ".join(kinds), "game turn roll order note turn note event event order "
                                          "order side side unit unit unit unit report")

    def test_an_order_has_its_cast_working_and_changes(self):
        order = replay("--format=json").orders[0]
        self.assertEqual((order["turn"], order["side"]), (1, "allies"))
        self.assertEqual(order["roles"], {"unit": ["guards"], "target": ["foy"]})
        self.assertEqual(order["steps"][0]["outcome"], "Foot Guards are hit")
        self.assertIn({"owner": "unit", "unit": "guards", "attribute": "sp", "before": 4, "after": 3},
                      order["changes"])

    def test_a_change_to_the_turn_names_no_owner(self):
        game = """<report><rules><turn><attribute id="rain"/></turn>
          <order id="dance"><then set="turn.rain" to="yes"/></order></rules>
          <turn number="4" rain="no"><order type="dance"/></turn></report>"""
        done = replay("--format=json", game=game)
        self.assertEqual(done.json("turn"), [{"kind": "turn", "turn": 4}])
        self.assertEqual(done.orders[0]["changes"],
                         [{"owner": "turn", "attribute": "rain", "before": "no", "after": "yes"}])

    def test_a_statement_about_several_names_them_all(self):
        game = GAME.replace('<change unit="foy" stands="2"/>', """<change unit="foy, guards" stands="2"/>
          <state unit="guns, foy" quality="poor"/><change side="french, allies" exhausted="no"/>""")
        self.assertEqual([event["text"] for event in replay("--format=json", game=game).json("event")][:3],
                         ["change: Foy's Division, Foot Guards (stands 2)",
                          "state: Grand Battery, Foy's Division (quality poor)",
                          "change: French, Allies (exhausted no)"])
        self.assertIn("Foot Guards (stands 2)", replay("--unit", "guards", game=game).stdout)

    def test_rolls_and_the_closing_state(self):
        done = replay("--format=json")
        self.assertEqual(done.json("roll")[0]["dice"], [2, "?"])
        units = {unit["unit"]: unit for unit in done.json("unit")}
        self.assertEqual((units["guards"]["strength"], units["guards"]["side"]), (2, "allies"))
        self.assertEqual([side["side"] for side in done.json("side")], ["french", "allies"])
        self.assertEqual(units["foy"]["state"]["stands"], 2)
