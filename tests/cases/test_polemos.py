"""Ties the table of Polemos rulings to the rule set, and both to the reports in polemos-gdd/.

test_cases.py checks those reports' verdicts. These comments say what the next line is a case of:

    <!-- breaks: G033 -->       It breaks these rulings.
    <!-- keeps: G033 -->        It comes close to them, or shows them at work, and is not at fault.
    <!-- excerpt: excused -->   Orders left out of an excerpt could explain the breach.
"""

import random
import re
from collections import Counter

import harness

CASES = sorted((harness.SRCDIR / "tests" / "cases" / "polemos-gdd").glob("*.xml"))
RULESETS = harness.SRCDIR / "src" / "rulesets"
SAMPLES = harness.SRCDIR / "samples"
GAME = SAMPLES / "polemos-game.xml"
HOUSE_RULES = SAMPLES / "polemos-made-up-table.rules.xml"
PAGE = (harness.SRCDIR / "doc" / "games" / "polemos-rulings.md").read_text("utf-8")
ROWS = re.findall(r"^\| (G\d+) \| [^|]+ \| ([a-z ]+) \|(.*)\|$", PAGE, re.MULTILINE)
ORDER = re.compile(r"<order [^>]*/>|<order .*?</order>", re.DOTALL)
RULING = r"G\d{3}"


def of_class(*classes):
    return {ruling for ruling, kind, _ in ROWS if kind in classes}


def cited():
    files = [RULESETS / "polemos-gdd.xml", *(RULESETS / "polemos-gdd").glob("*.xml")]
    cites = re.findall(r'cite="(.*?)"', "".join(path.read_text("utf-8") for path in files))
    return set(" ".join(cites).split())


def marked(text, kind):
    """The words of each comment of one kind, by the number of the line after it."""
    return {text.count("\n", 0, found.start()) + 2: set(found[1].split())
            for found in re.finditer(rf"<!-- {kind}: (.*?) -->", text)}


def with_a_case(kind):
    return {ruling for path in CASES for rulings in marked(path.read_text("utf-8"), kind).values()
            for ruling in rulings}


def faults(text):
    """Errors and warnings, by the line of the order or other element that they belong to."""
    found = {}
    for line in harness.check(text).json():
        for finding in line["findings"]:
            if finding["severity"] != "note":
                found.setdefault(line.get("line") or finding["line"], []).append(finding)
    return found


def as_excerpt(text):
    return text.replace('record="full"', 'record="excerpt"')


class Table(harness.TestCase):
    def test_accounts_for_every_ruling_once(self):
        self.assertEqual([row[0] for row in ROWS], [f"G{n:03}" for n in range(1, 221)])
        totals = re.findall(r"^\| ([a-z ]+) \| (\d+) \|", PAGE, re.MULTILINE)
        self.assertEqual({kind: int(count) for kind, count in totals},
                         Counter(row[1] for row in ROWS))
        self.assertLessEqual(len(of_class("not checkable")), 40)

    def test_the_rule_set_cites_just_what_the_table_says(self):
        self.assertEqual(cited(), of_class("enforced", "applied", "allowed", "option"))

    def test_a_repeat_names_a_cited_ruling_and_the_rest_give_reasons(self):
        for ruling, kind, remark in ROWS:
            if kind == "repeat":
                self.assertIn(remark.strip(), cited(), ruling)
            elif kind == "not checkable":
                self.assertTrue(remark.strip(), ruling)

    def test_every_cited_ruling_has_a_case_that_keeps_it(self):
        self.assertEqual(with_a_case("keeps"), cited())

    def test_every_enforced_ruling_has_a_case_that_breaks_it(self):
        self.assertEqual(of_class("enforced") - with_a_case("breaks"), set())
        self.assertEqual(with_a_case("breaks") & of_class("allowed"), set())


class Cases(harness.TestCase):
    def test_a_breach_is_found_under_its_own_ruling(self):
        for path in CASES:
            text = path.read_text("utf-8")
            found = faults(text)
            for line, rulings in marked(text, "breaks").items():
                with self.subTest(f"{path.name}:{line}"):
                    self.assertIn(line, found)
                    named = set(re.findall(RULING, str(found[line])))
                    self.assertEqual((rulings & of_class("enforced")) - named, set())
            self.assertEqual(set(marked(text, "keeps")) & set(found), set(), path.name)

    def test_a_note_is_given_only_where_the_rulings_disagree(self):
        report = """<report rules="polemos-gdd"><order type="attack" target_support.position="%s">
                      <result target="fall back"/></order></report>"""
        for position, notes in (("rear", 1), ("flank", 0), ("?", 0)):
            text = report.replace("<order ", '<order target_support="?" ') % position
            self.assertEqual(len(harness.check(text).findings), notes, position)

    def test_an_excerpt_is_accused_of_what_it_shows_and_no_more(self):
        for path in CASES:
            text = path.read_text("utf-8")
            with self.subTest(path.name):
                self.assertEqual(set(faults(as_excerpt(text))),
                                 set(faults(text)) - set(marked(text, "excerpt")))


class Samples(harness.TestCase):
    def test_the_game_is_clean(self):
        text = GAME.read_text("utf-8")
        self.assertGreaterEqual(text.count("<turn "), 4)
        self.assertEqual(harness.check(text).findings, [])

    def test_leaving_out_any_order_of_an_excerpt_accuses_nobody(self):
        text = as_excerpt(GAME.read_text("utf-8"))
        orders = list(ORDER.finditer(text))
        self.assertEqual(len(orders), text.count("<order "))
        for order in orders:
            with self.subTest(order[0]):
                self.assertEqual(faults(text[:order.start()] + text[order.end():]), {})

    def test_leaving_out_orders_at_random_accuses_nobody(self):
        text = as_excerpt(GAME.read_text("utf-8"))
        for seed in range(60):
            chance = random.Random(seed)
            share = chance.uniform(0.1, 0.9)
            excerpt = ORDER.sub(lambda order: order[0] if chance.random() < share else "", text)
            with self.subTest(seed=seed):
                self.assertEqual(faults(excerpt), {})

    def test_saying_less_accuses_nobody(self):
        text = GAME.read_text("utf-8")
        facts = "bid|points|order_points|cost|in_person|range|test|response|command|brigade|tempo"
        for left_out in (rf' ({facts})="[^"]*"', r"<result [^>]*/>", r' unit="(none|fall back)"',
                         r"<order type=\"(tempo|allocate)\".*", r"</?turn\b[^>]*>"):
            for record in (as_excerpt(text), text)[:1 if "turn" in left_out else 2]:
                with self.subTest(left_out):
                    self.assertEqual(faults(re.sub(left_out, "", record)), {})

    def test_a_replay_shows_state_but_not_bookkeeping(self):
        told = " ".join(harness.run("replay", GAME).stdout.split())
        self.assertIn("in melee", told)
        self.assertNotIn("melee with", told)

    def test_ten_planted_mistakes_give_ten_findings(self):
        text = (SAMPLES / "polemos-ten-mistakes.xml").read_text("utf-8")
        planted = marked(text, "mistake")
        self.assertEqual(len(planted), 10)
        self.assertEqual(len(harness.check(text).findings), 10)
        self.assertEqual(set(faults(text)), set(planted))

    def test_a_house_table_recomputes_results(self):
        report = """<report><order type="fire" unit.first_fire_used="yes" unit.shaken="0">
                      <roll name="attacker" dice="6"/><roll name="defender" dice="2"/>
                      <result target="%s"/></order></report>"""
        for claim, verdict in (("fall back", "confirmed"), ("break", "wrong")):
            self.assertEqual(harness.check(report % claim, "--rules", HOUSE_RULES).verdicts,
                             [verdict])

    def test_a_house_table_recomputes_attacks(self):
        report = """<report><order type="attack" flank="no">
                      <roll name="attacker" dice="2"/><roll name="defender" dice="5"/>
                      <result target="none" unit="%s"/></order></report>"""
        for claim, verdict in (("fall back", "confirmed"), ("retire", "wrong")):
            self.assertEqual(harness.check(report % claim, "--rules", HOUSE_RULES).verdicts,
                             [verdict])

    def test_a_house_table_gives_odds(self):
        run = harness.run("odds", "--format", "json", HOUSE_RULES, "fire",
                          "unit.first_fire_used=yes")
        # One d6 beats another by 1 or 2 in 9 ways of 36, by 3 or 4 in 5, and by 5 in 1.
        self.assertEqual(run.json("odds")[0]["results"]["target"],
                         {"none": "7/12", "shaken": "1/4", "fall_back": "5/36", "break": "1/36"})

    def test_a_house_table_is_audited(self):
        run = harness.run("audit", "--format", "json", HOUSE_RULES)
        immune = [(line["order"], line["result"], line["value"]) for line in run.json("immune")]
        self.assertIn(("fire", "target", "break"), immune, run.output)
        self.assertIn(("attack", "unit", "break"), immune, run.output)
