"""<natural>, <cap>, mod, measured distances, other names of orders, and odds --result."""

import harness

LIMITS = """<rules extends="portable-napoleonic"><add to="fire/shot">
  <modifier id="edge" add="edge"/><cap from="-3" to="+4"/>
  <natural face="1" result="miss"/><natural face="6" result="hit"/>
</add><add to="fire"><fact id="edge" values="-9..9" default="0"/></add></rules>"""


def shot(edge, roll, inside=""):
    return (f'<order type="fire" unit.type="artillery" edge="{edge}">'
            f'<roll name="shot" {roll}>{inside}</roll></order>')


def report(*orders):
    return f'<report rules="r.xml">{"".join(orders)}</report>'


class Case(harness.TestCase):
    def run_with(self, rules, command, *arguments, **more):
        self.write("r.xml", rules)
        return harness.run(command, "r.xml", *arguments, cwd=self.folder, **more)

    def assert_refused(self, rules, words):
        done = self.run_with(rules, "rules")
        self.assertEqual(done.status, 2)
        self.assertIn(words, " ".join(done.stderr.split()))


class NaturalsAndCaps(Case):
    def verdicts(self, *orders):
        return harness.check(report(*orders), files={"r.xml": LIMITS}).verdicts

    def test_a_lump_sum_may_be_capped_or_not(self):
        self.assertEqual(
            self.verdicts(*(shot(6, 'dice="2" result="hit"', f'<modifier value="{value}"/>')
                            for value in (6, 4, 5))),
            ["confirmed", "confirmed", "slip"])

    def test_the_score_needed_may_allow_for_a_natural_or_not(self):
        claims = [(-3, 8), (-3, 6), (-3, 7), (4, 1), (4, 2), (4, 3), (0, 5), (0, 6), (0, 2)]
        self.assertEqual(
            self.verdicts(*(shot(edge, f'dice="6" needed="{score}"') for edge, score in claims)),
            ["confirmed", "confirmed", "slip"] * 2 + ["confirmed", "slip", "slip"])

    def test_odds_gives_the_score_that_is_really_needed(self):
        lines = self.run_with(LIMITS, "odds", "fire", "edge=-9", "--format", "json").json()
        self.assertEqual(lines[0]["rolls"]["shot"]["needed"], 6)
        self.assertIn("d6 at -3 (-9 edge, capped)",
                      self.run_with(LIMITS, "odds", "fire", "edge=-9").stdout)

    def test_a_finding_explains_both(self):
        done = harness.run_on("check", report(shot(6, 'dice="1" result="hit"')),
                              files={"r.xml": LIMITS})
        words = " ".join(done.stdout.split())
        self.assertIn("rolled 1, +6 edge (capped at +4) = 5", words)
        self.assertIn("always miss on a natural 1", words)

    def test_the_sheet_has_both(self):
        words = " ".join(self.run_with(LIMITS, "rules", "--full").stdout.split())
        self.assertIn("the net is never below -3; never above +4", words)
        self.assertIn("natural 1 miss whatever the modifiers", words)

    def test_house_rules_can_replace_and_remove_them(self):
        self.write("base.xml", LIMITS)
        done = self.run_with(
            '<rules extends="base.xml"><remove id="fire/shot/1"/>'
            '<replace in="fire/shot"><cap to="+5"/></replace></rules>',
            "odds", "fire", "edge=9", "--format", "json")
        self.assertEqual(done.json()[0]["rolls"]["shot"]["net"], 5)
        self.assertEqual(done.json()[0]["results"]["shot"], {"hit": "1"})

    def test_a_named_face_and_a_result_of_its_own(self):
        done = self.run_with(
            '<rules><die id="x" faces="a b c skull"/><order id="o"><roll id="r" dice="x"/>'
            '<result id="s" on="r"><band result="safe"/><natural face="skull" result="dead"/>'
            '<outcome value="dead"/></result></order></rules>', "odds", "o", "--format", "json")
        self.assertEqual(done.json()[0]["results"]["s"], {"safe": "3/4", "dead": "1/4"})

    def test_mixed_and_exploding_dice(self):
        for dice, more, face, chance in [("d8+d6", "", 14, "1/48"),
                                         ("d6", "<explode/>", 27, "1/7776")]:
            done = self.run_with(
                f'<rules><order id="o"><roll id="r" dice="{dice}">{more}<band result="miss"/>'
                f'<natural face="{face}" result="hit"/><outcome value="hit"/></roll>'
                "</order></rules>",
                "odds", "o", "--format", "json")
            self.assertEqual(done.json()[0]["results"]["r"]["hit"], chance)

    def test_the_scores_of_an_exploding_die_have_no_end(self):
        done = self.run_with(
            '<rules><order id="o"><roll id="r" dice="d6"><explode/><band result="miss" to="7"/>'
            '<band result="hit" from="8"/></roll></order></rules>', "odds", "o")
        self.assertIn("on 8 or more", done.stdout)

    def test_the_audit_names_a_natural_that_changes_nothing(self):
        done = self.run_with('<rules extends="portable-napoleonic"><add to="fire/shot">'
                             '<natural face="1" result="miss"/></add></rules>',
                             "audit", "--format", "json")
        self.assertIn('A natural 1 would give "miss" anyway', done.json("dead")[0]["message"])

    def test_mistakes(self):
        for part, words in [('<natural face="7" result="hit"/>', "never to 7"),
                            ('<natural face="six" result="hit"/>', 'no face "six"'),
                            ('<natural face="6" result="hti"/>', 'did you mean "hit"'),
                            ('<cap from="2" to="-1"/>', "+2 is above -1"),
                            ("<cap/>", '<cap> needs "from" or "to"')]:
            with self.subTest(part):
                self.assert_refused(
                    f'<rules extends="portable-acw"><add to="fire/shot">{part}</add></rules>',
                    words)
        self.assert_refused('<rules><order id="o"><roll id="r" dice="3d6">'
                            '<natural face="3" result="x"/></roll></order></rules>', "<count>")


class Mod(Case):
    def value(self, expression, parts=""):
        done = self.run_with(
            f'<rules>{parts}<order id="o"><fact id="n" values="0..9" default="7"/>'
            f'<fact id="mod" values="0..9" default="4"/><result id="r" is="{expression}"/>'
            "</order></rules>", "odds", "o", "--format", "json")
        return list(done.json()[0]["results"]["r"])

    def test_remainders(self):
        for expression, value in [("n mod 3", "1"), ("mod(n, 4)", "3"), ("-n mod 3", "2"),
                                  ("1 + n mod 4 * 2", "7"), ("n mod 0", "unknown")]:
            self.assertEqual(self.value(expression), [value], expression)

    def test_the_rule_sets_own_name_wins(self):
        self.assertEqual(self.value("n mod mod + mod"), ["7"])
        self.assertEqual(self.value("mod(n, 2)", '<formula id="mod" of="a b" is="a + b"/>'), ["9"])


def measured(rounding):
    return f"""<rules><unit><attribute id="x" values="0..72" {rounding}/></unit>
      <order id="fire" also="shoot, let fly"><fact id="range" values="-9..48" {rounding}/>
      <require that="range at most 18">too far</require>
      <result id="r" is="range + unit.x"/></order></rules>"""


class Measurements(Case):
    def test_each_way_of_rounding(self):
        for text, values in {"17.5": (18, 17, 18), "17.49": (18, 17, 17), "18.00": (18, 18, 18),
                             ".5": (1, 0, 1), "-0.5": (0, -1, 0), "-1.51": (-1, -2, -2)}.items():
            for way, value in zip(("up", "down", "nearest"), values):
                done = self.run_with(measured(f'round="{way}"'), "odds", "fire", f"range={text}",
                                     "--format", "json")
                self.assertEqual(done.json()[0]["results"]["r"], {str(value): "1"}, (text, way))

    def test_in_a_report(self):
        done = harness.check(
            report(*(f'<order type="fire" unit.x="0.5" range="{text}"><result r="19"/></order>'
                     for text in ("17.5", "18.1", "17.5-18.5"))),
            files={"r.xml": measured('round="up"')})
        self.assertEqual(done.verdicts[:2], ["confirmed", "illegal"])
        self.assertIn(done.verdicts[2], ("confirmed", "possible"))

    def test_a_typed_line_keeps_what_was_measured(self):
        self.write("r.xml", measured('round="up"'))
        harness.run("record", "g.xml", "-", "--rules", "r.xml", stdin="shoot range=17.5\n",
                    cwd=self.folder)
        self.assertIn('type="fire" range="17.5"', (self.folder / "g.xml").read_text())

    def test_a_fraction_needs_the_rules_to_say_how_it_rounds(self):
        done = self.run_with(measured(""), "odds", "fire", "range=17.5")
        self.assertIn("17 or 18", done.stderr)
        self.assert_refused('<rules><option id="a" round="up"/></rules>', "only a number")


class OtherNames(Case):
    def test_in_a_report_and_on_the_command_line(self):
        done = harness.check(report('<order type="Let-Fly" range="19"/>'),
                             files={"r.xml": measured("")})
        self.assertEqual([(order["type"], order["verdict"]) for order in done.orders],
                         [("fire", "illegal")])
        done = self.run_with(measured(""), "odds", "shoot", "--format", "json")
        self.assertEqual(done.json()[0]["order"], "fire")

    def test_a_house_order_keeps_its_name(self):
        done = harness.check(report('<order type="shoot" house="yes"/>'),
                             files={"r.xml": measured("")})
        self.assertEqual(done.orders[0]["type"], "shoot")

    def test_an_order_of_that_name_wins(self):
        done = self.run_with('<rules extends="portable-acw"><order id="shoot"/></rules>',
                             "odds", "shoot", "--format", "json")
        self.assertEqual(done.json()[0]["order"], "shoot")

    def test_two_orders_cannot_share_one(self):
        self.assert_refused('<rules><order id="a" also="c"/><order id="b" also="c"/></rules>',
                            '"c" is already another name')


class OnlyWhatWasAsked(Case):
    def odds(self, *arguments):
        return harness.run("odds", "portable-napoleonic", "combat", "--result", *arguments)

    def test_text(self):
        headings = [line.split(":")[0] for line in self.odds("defender").stdout.split("\n")[1:]
                    if line[:1].isalpha()]
        self.assertEqual(headings, ["defender"])

    def test_a_result_that_never_arises_is_still_answered(self):
        self.assertIn("not rolled", self.odds("defender_effect", "target.stands=3").stdout)

    def test_json_keeps_every_result_for_scripts(self):
        self.assertIn("attacker", self.odds("defender", "--format", "json").json()[0]["results"])
