"""umpire rules: the list, the full listing, the vocabulary, the source and the schema."""

import math
import re
import shutil
import subprocess
import unittest
from fractions import Fraction
from html.parser import HTMLParser

import harness

SAMPLES = harness.SRCDIR / "samples"
BUILT_IN = sorted(path.stem for path in (harness.SRCDIR / "src" / "rulesets").glob("*.xml"))
EVERY_SET = BUILT_IN + [SAMPLES / name for name in ("risk.xml", "buckets.xml", "club-rules.xml")]

ONE_ROLL_AMENDED = """<rules id="stubborn" extends="portable-napoleonic">
  <replace in="combat/defender"><modifier id="general" add="+3" when="own.general"/></replace>
  <remove id="combat/defender/flanked"/>
</rules>"""

HOSTILE = """<rules id="x" title="&lt;script>alert(1)&lt;/script>" source="javascript:alert(1)"
    author="&quot;&amp;&#x202E;&#x9B;31m"><about>&lt;img src=x></about>
  <order id="go" cite="&lt;b>"><fact id="far">&lt;/td>&lt;script></fact></order>
</rules>"""

NAMED_PARTS = """<rules id="parts">
  <unit><attribute id="men" values="0..9" default="9"/></unit>
  <formula id="twice" of="x" is="x + x"/>
  <table id="aim" of="n one own same">
    <modifier id="doubled" add="2 * n"/>
    <modifier id="alone" add="one"/>
    <modifier id="signed" add="+n"/>
    <modifier id="capped" add="min(n, 3)"/>
    <modifier id="bracketed" add="(n) - 1"/>
    <modifier id="quoted" add="+1" when="weather is 'n'"/>
    <modifier id="always" add="+1" when="same and near"/>
    <modifier id="never_mind" add="twice(n)"/>
    <modifier id="impossible" add="+1" when="near and own is target"/>
  </table>
  <consequence id="lose" of="n"><add to="unit.men" value="-n"/></consequence>
  <order id="shoot">
    <fact id="range" values="1..4"/><fact id="near"/><fact id="weather" values="n s"/>
    <case when="near or range is 2">
      <roll id="shot" dice="d6" when="weather is n or range is 3"
            table="aim(range + 1, +1, unit, unit is unit)">
        <band result="miss" to="3"/><band result="fall back or loss" from="4"/>
      </roll>
    </case>
    <then do="lose(range + 1)"/>
  </order>
</rules>"""


def listing(rules):
    """With each run of blanks as one space."""
    return " ".join(harness.run("rules", rules, "--full").stdout.split())


def between(text, start, end):
    return text.split(start, 1)[1].split(end, 1)[0]


def vocabulary(rules):
    return harness.run("rules", rules, "--format", "json").json("rules")[0]


def by_id(items):
    return {item["id"]: item for item in items}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.open, self.tags, self.text, self.mismatched = [], set(), "", []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        if tag not in ("meta", "br"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        if self.open.pop() != tag:
            self.mismatched.append(tag)

    def handle_data(self, data):
        self.text += data


class List(harness.TestCase):
    def test_every_built_in_rule_set_is_listed_with_its_title(self):
        lines = harness.run("rules", "--format", "json").json("rules")
        self.assertEqual([line["id"] for line in lines], BUILT_IN)
        text = " ".join(harness.run("rules").stdout.split())
        for line in lines:
            self.assertIn(f"{line['id']} {line['title']}", text)

    def test_wrong_calls(self):
        for arguments, message in [
            (["three-dyce"], 'did you mean "three-dice"'),
            (["--source"], "say which rule set"),
            (["--format", "html"], "say which rule set"),
            (["three-dice", "--source", "--schema"], "choose only one"),
            (["three-dice", "--format", "pdf"], "html"),
            (["--full"], "say which rule set"),
            (["three-dice", "--full", "--format", "markdown"], "only as text or html"),
            (["three-dice", "--source", "--option", "throw=staged"], "for the play sheet"),
            (["three-dice", "--option", "throw=stagde"], 'did you mean "staged"'),
        ]:
            with self.subTest(arguments):
                run = harness.run("rules", *arguments)
                self.assertEqual((run.status, run.stdout), (2, ""))
                self.assertIn(message, run.stderr)


class Listing(harness.TestCase):
    def test_listing_has_every_word_of_the_vocabulary(self):
        for rules in EVERY_SET:
            words = vocabulary(rules)
            items = words["options"] + words["unit"] + words["side"] + words["turn"]
            for order in words["orders"]:
                items += [order, *order["facts"], *order["rolls"], *order["results"]]
                items += [modifier for roll in order["rolls"] for modifier in roll["modifiers"]]
            page = Page(harness.run("rules", rules, "--full", "--format", "html").stdout)
            with self.subTest(rules):
                self.assertEqual((page.open, page.mismatched), ([], []))
                for text in (listing(rules), page.text):
                    names = [item["id"].replace("_", " ") for item in items]
                    self.assertEqual([name for name in names if name not in text], [])
                    self.assertNotIn("(null)", text)

    def test_arguments_are_put_into_tables_and_formulas(self):
        text = listing("portable-napoleonic")
        attacker = between(text, "Roll: attacker, d6", "Roll: defender, d6")
        defender = between(text, "Roll: defender, d6", "Roll: attacker effect")
        self.assertIn("general +1 A general is with the unit if unit.general", attacker)
        self.assertIn("general +1 A general is with the unit if target.general", defender)
        self.assertIn("2 or less hit 3 or more safe", attacker)
        self.assertIn("by target.quality (average: 3; elite: 2; poor: 4)", text)
        self.assertNotIn("own.", text)

    def test_modifier_that_cannot_apply_to_a_roll_is_left_off_it(self):
        text = listing("portable-napoleonic")
        self.assertIn("cavalry +1", between(text, "Roll: attacker, d6", "Roll: defender, d6"))
        self.assertNotIn("cavalry", between(text, "Roll: defender, d6", "Roll: attacker effect"))

    def test_arguments_get_brackets_where_they_need_them(self):
        text = listing(self.write("rules.xml", NAMED_PARTS))
        for line in (
            "doubled 2 * (range + 1)",
            "alone +1 ",
            "signed +(range + 1)",
            "capped min(range + 1, 3)",
            "bracketed (range + 1) - 1",
            "quoted +1 if weather is 'n'",
            "twice(range + 1) (range + 1) + (range + 1)",
            "take (range + 1) from unit.men",
        ):
            self.assertIn(line, text)

    def test_conditions_are_joined_and_left_out_by_their_meaning(self):
        text = listing(self.write("rules.xml", NAMED_PARTS))
        self.assertIn("always +1 if near never mind", text)
        self.assertNotIn("impossible", text)
        self.assertIn("only if (near or range is 2) and (weather is n or range is 3)", text)

    def test_choice_between_results_of_several_words(self):
        text = listing(self.write("rules.xml", NAMED_PARTS))
        self.assertIn("4 or more fall back or loss The player chooses", text)
        self.assertEqual(text.count("The player chooses"), 1)

    def test_steps_on_a_board_are_shown(self):
        text = between(listing("portable-napoleonic"), "Also in the order fire", "Also in")
        self.assertIn("retreat; who: target; when: effect is retreat", text)

    def test_what_is_inferred_or_not_public_is_marked(self):
        text = listing("chile-draft")
        self.assertIn("[not public]", between(text, "score square", "dice march column"))
        self.assertIn("[inferred]", between(text, "shift 0 to 8 (1*)", "retire at"))
        self.assertNotIn("[house rule", text)

    def test_house_rules_are_marked(self):
        text = listing(SAMPLES / "club-rules.xml")
        self.assertIn("if range is 1 [house rule: club]", text)
        self.assertIn("[house rule: without general]", text)
        self.assertIn("original, gradualist*, difference", text)
        self.assertNotIn("[not public]", between(text, "artillery range", "artillery move"))

    def test_change_to_one_roll_shows_on_that_roll_alone(self):
        text = listing(self.write("rules.xml", ONE_ROLL_AMENDED))
        attacker = between(text, "Roll: attacker, d6", "Roll: defender, d6")
        defender = between(text, "Roll: defender, d6", "Roll: attacker effect")
        self.assertNotIn("house rule", attacker)
        self.assertIn("general +3 if target.general [house rule: stubborn]", defender)
        self.assertIn("[house rule: without flanked]", defender)

    def test_case_removed_by_its_condition_has_no_name_to_list(self):
        self.write("base.xml", """<rules><order id="go"><fact id="wet"/><fact id="dark"/>
            <case when="wet"><roll id="slip" dice="d6"/></case></order></rules>""")
        house = '<rules extends="base.xml"><remove id="go/dark"/><remove id="go/when wet"/></rules>'
        self.assertIn("[house rule: without dark]", listing(self.write("rules.xml", house)))

    def test_removed_order_takes_its_promises_with_it(self):
        house = '<rules extends="portable-napoleonic"><remove id="combat" kind="order"/></rules>'
        text = listing(self.write("rules.xml", house))
        self.assertIn("[house rule: without combat]", text)
        self.assertNotIn("risk of a hit", text)

    def test_authors_text_stays_text(self):
        rules = self.write("rules.xml", HOSTILE)
        page = Page(harness.run("rules", rules, "--full", "--format", "html").stdout)
        self.assertEqual(page.tags & {"script", "img", "b", "a"}, set())
        self.assertIn("<script>alert(1)</script>", page.text)
        self.assertNotRegex(page.text + listing(rules), "[\u202e\x9b]")

    def test_file_called_html_gets_a_page(self):
        harness.run("rules", "three-dice", "-o", self.folder / "sheet.html")
        self.assertTrue((self.folder / "sheet.html").read_text("utf-8").startswith("<!DOCTYPE"))

    def test_vocabulary(self):
        words = vocabulary("portable-acw")
        options, fire = by_id(words["options"]), by_id(words["orders"])["fire"]
        self.assertEqual(options["test"]["values"], ["cover", "strength", "quality"])
        self.assertEqual(options["test"]["default"], "cover")
        reach = options["range_infantry"]
        self.assertEqual((reach["from"], reach["to"], reach["not_public"]), (1, 12, True))
        self.assertNotIn("default", by_id(fire["facts"])["range"])
        self.assertEqual(list(by_id(fire["rolls"])), ["shot", "effect"])
        self.assertEqual(by_id(fire["results"])["shot"]["values"], ["miss", "hit"])


class Source(harness.TestCase):
    def test_built_in_file_is_printed_as_it_is(self):
        original = (harness.SRCDIR / "src" / "rulesets" / "three-dice.xml").read_text("utf-8")
        self.assertEqual(harness.run("rules", "three-dice", "--source").stdout, original)

    def test_source_stands_alone_and_gives_the_same_rules(self):
        def unmarked(rules):
            return re.sub(r" \[house rule[^]]*\]", "", listing(rules))

        extras = [self.write("one.xml", ONE_ROLL_AMENDED), self.write("two.xml", HOSTILE)]
        for rules in EVERY_SET + extras:
            with self.subTest(rules):
                source = harness.run("rules", rules, "--source").stdout
                self.assertNotRegex(source, "extends=|<include|<replace|<remove")
                self.assertEqual(unmarked(self.write("alone/copy.xml", source)), unmarked(rules))


@unittest.skipUnless(shutil.which("xmllint"), "xmllint is not installed")
class Schema(harness.TestCase):
    def validate(self, rules, *reports):
        schema = self.write("words.xsd", harness.run("rules", rules, "--schema").stdout)
        return subprocess.run(["xmllint", "--noout", "--nonet", "--schema", schema, *reports],
                              capture_output=True, text=True, check=False)

    def is_valid(self, body):
        report = self.write("report.xml", f'<report rules="portable-acw">{body}</report>')
        status = self.validate("portable-acw", report).returncode
        self.assertIn(status, (0, 3))
        return status == 0

    def test_a_note_may_stand_anywhere_in_a_rule_set(self):
        rules = self.write("noted.xml", """<rules id="noted"><note>Some <b>words</b>.</note>
          <order id="shoot"><roll id="shot" dice="d6"><note image="a.png"/></roll>
            <fact id="near"><note>More.</note></fact></order></rules>""")
        done = subprocess.run(
            ["xmllint", "--noout", "--nonet", "--schema", SAMPLES.parent / "schemas/rules.xsd", rules],
            capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(harness.run("rules", rules).status, 0)

    def test_every_sample_report_is_valid(self):
        checked = 0
        for path in sorted(SAMPLES.glob("*.xml")):
            text = path.read_text("utf-8")
            named = re.search(r'<report[^>]* rules="([^"]+)"', text)
            if named and "<rules" not in text:
                rules = named[1] if named[1] in BUILT_IN else SAMPLES / named[1]
                done = self.validate(rules, path)
                self.assertEqual(done.returncode, 0, done.stderr)
                checked += 1
        self.assertGreater(checked, len(BUILT_IN))

    def test_other_spellings_holes_and_house_rules_are_valid(self):
        self.assertTrue(self.is_valid("""<option name="Blocked Retreat" value="Stays"/>
          <order type="fire" unit.type="Cavalry" range="2-4" flank="?" target.shaken="true">
            <roll name="shot" dice="5"><modifier name="mud" value="-1" house="yes"/></roll>
            <result effect="none"/><note>Some <b>words</b>.</note>
          </order><order type="forced march" house="yes"/>"""))

    def test_the_format_s_own_words_are_those_that_check_reads(self):
        board = '<report rules="portable-acw"><board columns="2" rows="2" {}="{}"/></report>'
        heading = '<report rules="portable-acw" {}="{}"/>'
        for form, name, words in ((heading, "record", "excerpt full"), (heading, "assume", "defaults nothing"),
                                  (board, "grid", "square hex"),
                                  (board, "stagger", "even-columns odd-columns even-rows odd-rows")):
            for word in [*words.split(), "other"]:
                report = self.write("report.xml", form.format(name, word))
                self.assertEqual((self.validate("portable-acw", report).returncode == 0,
                                  harness.run("check", report).status == 0), (word != "other",) * 2, word)

    def test_words_of_other_games_are_not(self):
        for body in ('<unit id="a" quality="elite"/>', '<unit id="a" stands="2"/>',
                     '<order type="fire" range="13"/>', '<option name="combat" value="none"/>',
                     '<order type="fire"><result effect="loss"/></order>'):
            with self.subTest(body):
                self.assertFalse(self.is_valid(body))


class GeneralCode(unittest.TestCase):
    def odds(self, rules, *situation):
        return harness.run("odds", SAMPLES / rules, *situation, "--format", "json").json("odds")[0]

    def test_sample_gives_the_standard_risk_table(self):
        three = self.odds("risk.xml", "attack", "attacking=3", "defending=2")["results"]
        self.assertEqual([Fraction(three["defender_loses"][n]) * 7776 for n in "210"],
                         [2890, 2611, 2275])
        one = self.odds("risk.xml", "attack", "attacking=1", "defending=2")["results"]
        self.assertEqual(one["defender_loses"]["1"], "55/216")

    def test_bucket_of_dice_is_binomial(self):
        """A figure hits on 4 or 5 and wounds on 4 up, or rolls a 6; the save fails on 1 to 4."""
        kills = (Fraction(2, 6) * Fraction(1, 2) + Fraction(1, 6)) * Fraction(4, 6)
        losses = self.odds("buckets.xml", "shoot")["results"]["losses"]
        self.assertEqual([Fraction(losses[str(n)]) for n in range(6)],
                         [math.comb(5, n) * kills**n * (1 - kills)**(5 - n) for n in range(6)])

    def test_the_c_names_no_game(self):
        names = {"polemos", "napoleon", "acw", "chile", "gradualist", "buckets of dice",
                 "infantry", "cavalry", "artillery", "musketry", "enfilade", "shaken"}
        pattern = re.compile("|".join(sorted(names | set(BUILT_IN))), re.IGNORECASE)
        sources = [path for path in (harness.SRCDIR / "src").rglob("*.[ch]")
                   if path.name != "builtin.c"]  # made from the rule sets, in an in-tree build
        self.assertTrue(sources)
        found = [f"{path.name}: {line.strip()}" for path in sources
                 for line in path.read_text("utf-8").splitlines() if pattern.search(line)]
        self.assertEqual(found, [])
