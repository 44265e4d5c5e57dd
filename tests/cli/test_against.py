"""--against: several versions of the rules side by side."""

import csv
import io
import re
import shutil
import unittest
from fractions import Fraction as F

import harness

NAPOLEONIC = "portable-napoleonic"
GAME = """<rules id="game"><option id="edge" values="0..3" default="0"/>
  <order id="shoot"><fact id="range" values="1..3" default="1"/>
    <roll id="shot" dice="d6"><modifier id="far" add="1 - range"/>
      <modifier id="keen" add="option.edge"/>
      <band result="hit" from="4"/><otherwise result="miss"/>
      <outcome value="hit" harms="target"/></roll></order></rules>"""
HOUSE = """<rules extends="game.xml"><add to="shoot"><fact id="smoke"/>
    <require that="range below 3">it is too far</require></add>
  <add to="shoot/shot"><modifier id="blind" add="-1" when="smoke"/></add></rules>"""
OTHER = """<rules id="other"><order id="shoot"><fact id="range" values="2..4" default="2"/>
    <roll id="shot" dice="d6"><modifier id="far" add="2 - range"/><otherwise result="miss"/>
      <band result="graze" from="4" to="5"/><band result="hit" from="6"/></roll>
    <result id="noise" is="shot.sum"/></order></rules>"""


class SideBySide(harness.TestCase):
    def setUp(self):
        for name, rules in (("game", GAME), ("house", HOUSE), ("other", OTHER)):
            self.write(f"{name}.xml", rules)

    def umpire(self, words):
        return harness.run(*words.split(), cwd=self.folder)

    def cells(self, words, *keys):
        done = self.umpire(f"{words} --format csv")
        self.assertEqual((done.status, done.stderr), (0, ""))
        return {tuple(row[key] for key in keys): F(row["exact"])
                for row in csv.DictReader(io.StringIO(done.stdout))}

    def columns(self, words):
        head = re.search(r"^\|.*", self.umpire(f"{words} --format markdown").stdout, re.M)[0]
        return [name.strip() for name in head.split("|")[2:-1]]

    def test_each_column_is_what_its_own_call_gives(self):
        calls = {"original": NAPOLEONIC, "gradualist": f"{NAPOLEONIC} --option combat=gradualist"}
        for question in ("--by unit.stands,target.stands", "--by flank --result defender_effect",
                         "--result attacker=hit,defender=hit"):
            with self.subTest(question):
                keys = [*re.findall(r"\w+\.stands|flank", question), "result"]
                both = self.cells(f"odds {NAPOLEONIC} combat {question} "
                                  "--against combat=gradualist", "version", *keys)
                alone = {(name, *key): chance for name, call in calls.items() for key, chance in
                         self.cells(f"odds {call} combat {question}", *keys).items()}
                self.assertEqual(both, alone)

    def test_without_facts_it_has_every_result(self):
        text = self.umpire(f"odds {NAPOLEONIC} combat target.stands=3 "
                           "--against combat=gradualist").stdout
        self.assertRegex(text, r"original +gradualist\n  attacker hit +2/3 66.7% +1/2 50.0%\n"
                               r"  defender hit +0% +1/6 16.7%\n")

    def test_by_a_fact_it_finds_the_result_that_differs(self):
        cells = self.cells("odds portable-acw fire --by target.cover --against reading=as_written",
                           "version", "target.cover", "result")
        self.assertEqual({result for _, _, result in cells}, {"effect destroyed"})

    def test_json_names_the_version_only_when_there_are_several(self):
        call = "odds game.xml shoot range=2 --format json"
        (alone,) = self.umpire(call).json()
        first, second = self.umpire(f"{call} --against edge=2").json()
        self.assertEqual(first, {**alone, "version": "edge 0"})
        self.assertNotIn("version", alone)
        self.assertEqual((second["version"], second["results"]["shot"]["hit"]), ("edge 2", "2/3"))

    def test_columns_have_a_players_names(self):
        self.write("club/house.xml", HOUSE.replace("game.xml", "../game.xml"))
        self.write("a,b=c", GAME)
        for against, names in [
            ("house.xml", ["game", "house"]),
            ("edge=1 house.xml", ["edge 0", "edge 1", "house"]),
            ("edge=1 range=2", ["as it stands", "edge 1", "range 2"]),
            ("house.xml,edge=1,smoke=yes", ["game", "house, edge 1, smoke"]),
            ("house.xml club/house.xml", ["game", "house.xml", "club/house.xml"]),
            ("house.xml house.xml", ["game", "house (2)", "house (3)"]),
            ("./a,b=c", ["game", "a,b=c"]),
        ]:
            with self.subTest(against):
                flags = " ".join(f"--against {word}" for word in against.split())
                self.assertEqual(self.columns(f"odds game.xml shoot {flags}"), names)

    def test_options_amend_the_call_and_other_rules_stand_as_they_are(self):
        cells = self.cells("odds game.xml shoot --option edge=1 --result shot=hit "
                           "--against range=2 --against house.xml --against edge=2", "version")
        self.assertEqual(list(cells.values()), [F(4, 6), F(3, 6), F(3, 6), F(5, 6)])
        stated = self.cells("odds game.xml shoot edge=1 --result shot=hit --against edge=2",
                            "version")
        self.assertEqual(stated, {("edge 1",): F(4, 6), ("edge 2",): F(5, 6)})

    def test_a_fact_that_differs_is_told_of_each_column_and_not_of_all(self):
        text = self.umpire("odds game.xml shoot range=2 --against range=3 --against edge=1").stdout
        self.assertRegex(text, r"(?s)^game, shoot\n.*as it stands: game.xml with range=2\n"
                               r".*with range=3\n.*with edge=1, range=2\n")

    def test_a_fact_that_only_house_rules_have(self):
        call = "odds game.xml shoot --against house.xml"
        self.assertEqual(self.cells(f"{call} --by smoke", "version", "smoke"),
                         {("game", "no"): F(1, 2), ("game", "yes"): F(1, 2),
                          ("house", "no"): F(1, 2), ("house", "yes"): F(1, 3)})
        self.assertIn("game.xml, which pays no heed to smoke",
                      self.umpire(f"{call} smoke=yes").stdout)

    def test_what_one_version_forbids_is_a_dash(self):
        call = "odds game.xml shoot --against house.xml"
        self.assertRegex(self.umpire(f"{call} --by range").stdout, r"\n  3 +1/6 16.7% +-\n")
        done = self.umpire(f"{call} range=3")
        self.assertEqual(done.status, 0)
        self.assertRegex(done.stdout, r"shot hit +1/6 16.7% +-\n(.|\n)*illegal: it is too far")
        lines = self.umpire(f"{call} range=3 --format json").json()
        self.assertEqual([line["version"] for line in lines], ["game"])

    def test_rule_sets_with_other_values_and_results(self):
        call = "odds game.xml shoot --against other.xml"
        text = self.umpire(f"{call} range=2").stdout
        self.assertRegex(text, r"shot graze +0% +1/3 33.3%\n")
        self.assertRegex(text, r"mean noise +n/a +3.50\n")
        self.assertEqual(self.cells(f"{call} --by range --result shot=hit", "version", "range"),
                         {("game", "1"): F(1, 2), ("game", "2"): F(1, 3), ("game", "3"): F(1, 6),
                          ("other", "2"): F(1, 6), ("other", "3"): 0, ("other", "4"): 0})
        self.assertRegex(self.umpire(f"{call} range=2 --result noise=6").stdout, r"n/a +1/6 16.7%")

    def test_negative_numbers_keep_apart_from_positive_ones(self):
        self.write("tilt.xml", '<rules><option id="k" values="0..1" default="0"/><order id="go">'
                   '<fact id="slope" values="-1..1"/><result id="lean" is="slope + option.k"/>'
                   "</order></rules>")
        cells = self.cells("odds tilt.xml go --by slope --against k=1", "version", "slope")
        self.assertEqual(list(cells.values()), [-1, 0, 1, 0, 1, 2])

    def test_a_gap_has_a_line(self):
        cells = self.cells("odds portable-acw fire --against reading=as_written",
                           "version", "result")
        self.assertEqual(cells["as written", "effect in a gap or overlap"], F(1, 12))

    def test_illegal_throws_are_told_for_every_column(self):
        self.write("jam.xml", '<rules extends="game.xml"><add to="shoot">'
                   '<require that="shot.sum above 1">it jams</require></add></rules>')
        cells = self.cells("odds game.xml shoot --against jam.xml", "version", "result")
        self.assertEqual([cells[name, "a legal throw"] for name in ("game", "jam")], [1, F(5, 6)])

    def test_each_wrong_call_says_why(self):
        for words, message in [
            ("--against missing.xml", "missing.xml"),
            ("--against egde=1", 'did you mean "edge"'),
            ("--against edge=9", 'edge cannot be "9"'),
            ("--against edge=", 'edge cannot be ""'),
            ("--against house.xml smok=yes", 'no fact "smok"'),
            ("--against other.xml range=1", 'in the column "other"'),
            ("--against edge=1 --by option.edge", "both --by and --against"),
            ("--against three-dice", 'no order "shoot"'),
            ("--against edge=1 " * 7, "6 times"),
            ("--rules house.xml", "any others with --against"),
            ("--against house.xml -o house.xml", "would replace"),
            ("--against house.xml,edge=1 -o house.xml", "would replace"),
        ]:
            with self.subTest(words):
                done = self.umpire(f"odds game.xml shoot {words}")
                self.assertEqual((done.status, done.stdout), (2, ""))
                self.assertIn(message, done.stderr)
        self.assertEqual((self.folder / "house.xml").read_text(), HOUSE)

    def test_whatever_is_overruled_is_named(self):
        for call, dropped, used in [
            ("odds game.xml shoot", "range=1", "range=2"),
            ("odds game.xml shoot", "--result shot=hit", "--result shot=miss"),
            ("audit game.xml", "--against other.xml", "--against house.xml"),
            ("audit game.xml", "--against edge=1", "--against edge=2"),
        ]:
            with self.subTest(used):
                once, twice = self.umpire(f"{call} {used}"), self.umpire(f"{call} {dropped} {used}")
                self.assertEqual((twice.status, twice.stdout), (once.status, once.stdout))
                self.assertIn(f'"{used}" is used, and "{dropped}" is not', twice.stderr)

    def test_the_audit_reads_the_same_words(self):
        self.assertEqual(self.umpire("audit game.xml --against house.xml,edge=3"),
                         self.umpire("audit game.xml --against house.xml --against edge=3"))

    @unittest.skipUnless(shutil.which("gnuplot"), "needs gnuplot")
    def test_one_chart_has_every_version(self):
        for by in ("", "--by target.stands", "--by unit.stands,target.stands",
                   "--by unit.sp unit.sp=1-30", "--by flank --result defender_effect"):
            with self.subTest(by):
                done = self.umpire(f"odds {NAPOLEONIC} combat {by} --against combat=gradualist "
                                   "--chart odds.svg")
                self.assertEqual((done.status, done.stderr), (0, ""))
                self.assertRegex((self.folder / "odds.svg").read_text(),
                                 r"(?s)original.*gradualist")


class Fights(harness.TestCase):
    COMBAT = ("fight", NAPOLEONIC, "combat")
    AMENDED = ("--against", "combat=gradualist")

    def test_each_version_is_the_fight_asked_for_alone(self):
        call = (*self.COMBAT, "target.stands=2-3", "--format", "json")
        alone = [{**line, "version": name} for name in ("original", "gradualist")
                 for line in harness.run(*call, "--option", f"combat={name}").json()]
        self.assertEqual(harness.run(*call, *self.AMENDED).json(), alone)
        table = harness.run(*call[:-1], "csv", *self.AMENDED).stdout
        self.assertEqual([(row["version"], int(row["target.stands"]), row["exact"])
                          for row in csv.DictReader(io.StringIO(table))
                          if row["result"] == "the unit wins"],
                         [(line["version"], line["given"]["target.stands"], line["wins"]["unit"])
                          for line in alone])

    def test_one_table_with_and_without_facts(self):
        for words, line in [("target.stands=3", r"\n  unit wins +0% +14.8%\n"),
                            ("--by target.stands", r"\n  3 +unit wins +0% +14.8%\n +target wins"),
                            ("--by unit.stands,target.stands", r"\n  1 +3 +0% +14.8%\n")]:
            with self.subTest(words):
                text = harness.run(*self.COMBAT, *words.split(), *self.AMENDED).stdout
                self.assertRegex(text, line)
                self.assertEqual(len(re.findall(r"original +gradualist", text)), 1)

    def test_a_fight_that_cannot_begin_in_one_column(self):
        done = harness.run(*self.COMBAT, "flanked=yes", "--against", "flank=yes")
        self.assertEqual(done.status, 0)
        self.assertRegex(done.stdout, r"unit wins +[\d.]+% +-\n")
        self.assertIn("each be on the other's flank", " ".join(done.stdout.split()))

    def test_a_warning_names_its_column(self):
        done = harness.run("fight", "portable-acw", "fire", "--against", "reading=as_written")
        self.assertIn("as written: Some fights cannot be followed", done.stdout)

    @unittest.skipUnless(shutil.which("gnuplot"), "needs gnuplot")
    def test_one_chart_has_every_version(self):
        for by in ("", "--by target.stands", "--by unit.stands,target.stands"):
            with self.subTest(by):
                chart = self.folder / "fight.svg"
                done = harness.run(*self.COMBAT, *by.split(), *self.AMENDED, "--chart", chart)
                self.assertEqual(done.status, 0)
                self.assertRegex(chart.read_text(), r"(?s)original.*gradualist")
