"""Messages that must say something true, and something that a player can act on."""

import harness

NAPOLEONIC = "portable-napoleonic"


def findings(body, rules=NAPOLEONIC):
    return harness.check(f'<report rules="{rules}">{body}</report>').findings


class Reports(harness.TestCase):
    def test_a_foregone_result_is_part_of_the_error_about_it(self):
        (error,) = findings('<order type="combat" target.stands="3">'
                            '<result defender="hit"/></order>')
        self.assertIn(f"(see: umpire audit {NAPOLEONIC})", error["notes"][-1])

    def test_an_unset_score_is_not_spelt_out(self):
        run = harness.run_on("replay", f'<report rules="{NAPOLEONIC}"><order type="combat" '
                             'unit.general="yes"><roll name="attacker general" dice="6 5"/>'
                             "</order></report>")
        self.assertIn("= 11; the score required is not known", " ".join(run.stdout.split()))

    def test_a_spare_roll_is_not_blamed_on_a_result_that_allows_it(self):
        (error,) = findings('<order type="fire"><roll name="shot" dice="6"/>'
                            '<roll name="effect" dice="1"/><roll name="general" dice="1 2"/>'
                            "</order>")
        self.assertEqual(error["message"], "the rules do not call for the general roll")
        self.assertIn('right with target.general="yes"', error["notes"][0])

    def test_rolls_that_one_option_rules_out_are_one_error(self):
        (error,) = findings('<order type="combat"><roll name="attacker approach" dice="6"/>'
                            '<roll name="defender approach" dice="2"/></order>', "three-dice")
        self.assertIn("likewise the defender approach roll", error["notes"])

    def test_no_value_is_invented_for_an_unset_option(self):
        (slip,) = findings('<order type="fire"><roll dice="8 8 2" against="8"/></order>',
                           "chile-draft")
        self.assertIn("should be 1 to 7, not 8", slip["message"])

    def test_a_fact_written_as_a_modifier(self):
        (error,) = findings('<order type="fire"><roll><modifier name="cover" value="1"/></roll>'
                            "</order>", "chile-draft")
        self.assertIn('write cover="..." on the <order>', error["notes"][0])

    def test_a_range_as_a_claim(self):
        for claim, advice in (("total", "write ?"), ("needed", "lowest score")):
            (error,) = findings(f'<order type="command"><roll {claim}="3-6"/></order>')
            self.assertIn(advice, error["notes"][0])

    def test_a_unit_that_the_roster_leaves_out(self):
        (error,) = findings('<unit id="foy"/><order type="move" unit="guards"/>')
        self.assertIn('<unit id="guards"/>', error["notes"][0])

    def test_excuses_are_sought_for_the_first_thousand_mistakes(self):
        errors = findings('<order type="fire"><roll name="shot" dice="4" result="hit"/></order>'
                          * 1001)
        excused = ["it would be right" in " ".join(error["notes"]) for error in errors]
        self.assertEqual(excused, [True] * 1000 + [False])


class HouseRules(harness.TestCase):
    def load(self, body):
        rules = f'<rules extends="{NAPOLEONIC}">{body}</rules>'
        return harness.run("rules", self.write("club.xml", rules))

    def test_what_the_designer_said_of_a_removed_part_lapses(self):
        sound = self.load('<replace><order id="combat"><roll id="melee" dice="d6"/></order>'
                          '</replace><replace in="command"><roll id="order" dice="d6"/></replace>')
        self.assertEqual((sound.status, sound.stderr), (0, ""))
        self.assertNotIn("1/6", sound.stdout)

    def test_what_follows_only_from_a_removed_roll_goes_with_it(self):
        shot = '<order type="fire" unit="guns" target="foy"><roll name="shot" dice="6"/>{}</order>'
        report = (f'<report rules="{NAPOLEONIC}" record="full"><rules>{{}}</rules>'
                  '<unit id="guns" type="artillery"/><unit id="foy" stands="2"/>'
                  f'{shot}<state unit="foy" sp="3"/></report>')
        removal = '<remove id="fire/effect"/><remove id="combat/attacker_general"/>'
        harmless = harness.check(report.format(removal, ""))
        self.assertEqual([finding["code"] for finding in harmless.findings], ["state"])
        another = ('<add to="fire"><roll id="effect" dice="d6" when="shot is hit">'
                   '<band result="loss" to="5"/><band result="retreat" from="6"/></roll></add>')
        harmful = harness.check(report.format(removal + another, '<roll name="effect" dice="5"/>'))
        self.assertEqual((harmful.status, harmful.findings), (0, []))

    def test_their_own_promise_is_still_checked(self):
        faulty = self.load('<promise id="p" order="fire" chance="volley is hit"/>')
        self.assertEqual(faulty.status, 2)

    def test_likely_mistakes_get_advice(self):
        modifier = '<modifier id="x" add="1"/>'
        for body, advice in (
            ('<add to="fire/shot"><modifier name="x" add="1"/></add>', 'did you mean "id"'),
            ('<add to="fire/shot"><modifier id="x" value="1"/></add>', 'did you mean "add"'),
            (f'<add to="fire">{modifier}</add>', "goes in one of its rolls"),
            (f'<replace id="fire/shot/x">{modifier}</replace>', 'as in="..."'),
            ('<remove id="unit/behind"/>', "does not fit the house rules"),
        ):
            with self.subTest(body):
                self.assertIn(advice, self.load(body).stderr)
