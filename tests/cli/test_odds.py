"""umpire odds: published answers, and the ways of asking and showing."""

import csv
import io
import shutil
import unittest
from fractions import Fraction as F
from math import comb

import harness

DICE = harness.SRCDIR / "tests" / "bench" / "dice.xml"
RISK = harness.SRCDIR / "samples" / "risk.xml"
NAPOLEONIC = "portable-napoleonic"


def cases(*arguments):
    done = harness.run("odds", *arguments, "--format", "json")
    assert done.status == 0, done.output
    return done.json("odds")


def chances(result, *arguments):
    (case,) = cases(*arguments)
    return {value: F(chance) for value, chance in case["results"][result].items()}


def at_most(distribution, limit):
    return sum(chance for value, chance in distribution.items() if int(value) <= limit)


class KnownAnswers(harness.TestCase):
    """From the standard Risk table, Icepool 2.2.2, and bug reports to Wesnoth and TripleA."""

    def test_risk(self):
        self.assertEqual(
            chances("defender_loses", RISK, "attack", "attacking=3", "defending=2"),
            {"2": F(2890, 7776), "1": F(2611, 7776), "0": F(2275, 7776)},
        )
        lone = chances("defender_loses", RISK, "attack", "attacking=1", "defending=2")
        self.assertEqual(lone["1"], F(55, 216))

    def test_first_unequal_pair(self):
        guard = ("three-dice", "combat", "unit.quality=guard", "target.quality=dispirited")
        self.assertEqual(
            chances("winner", *guard),
            {"attacker": F(483, 500), "draw": F(1, 250), "defender": F(3, 100)},
        )
        self.assertEqual(
            chances("winner", "three-dice", "combat", "unit.quality=veteran"),
            {"attacker": F(14461, 18432), "draw": F(83, 9216), "defender": F(3805, 18432)},
        )
        self.assertEqual(chances("stage", *guard)["melee"], F(29, 3200))
        self.assertEqual(chances("stage", "three-dice", "combat")["melee"], F(541, 7776))

    def test_divided_sum(self):
        ways = [5, 325, 1546, 1729, 476, 15]
        expected = {str(value): F(count, 4096) for value, count in enumerate(ways)}
        self.assertEqual(chances("sixes", DICE, "divided"), expected)

    def test_best_ten_of_twenty(self):
        (case,) = cases(DICE, "best")
        self.assertEqual(case["means"]["sum"], "44795209791523325/914039610015744")

    def test_hundred_dice(self):
        chance = chances("sum", DICE, "hundred")["350"]
        self.assertAlmostEqual(float(chance), 0.0233226060, places=10)
        ways = sum((-1) ** k * comb(100, k) * comb(349 - 6 * k, 99) for k in range(42))
        self.assertEqual(chance, F(ways, 6**100))

    def test_mixed_pools(self):
        self.assertEqual(at_most(chances("hits", DICE, "strikes"), 2), F(981, 2500))
        self.assertEqual(at_most(chances("hits", DICE, "fleet"), 5), F(15565, 1327104))

    def test_hit_wound_and_save_is_binomial(self):
        p = F(4, 6) * F(3, 6) * F(4, 6)
        expected = {str(k): comb(36, k) * p**k * (1 - p) ** (36 - k) for k in range(37)}
        self.assertEqual(chances("losses", DICE, "bucket"), expected)

    def test_a_custom_die_counts_its_sides(self):
        nerve = chances("nerve", harness.SRCDIR / "samples" / "buckets.xml", "shoot")
        self.assertEqual((nerve["duck"], nerve["stand"]), (2 * nerve["run"], 3 * nerve["run"]))

    def test_the_unhittable_column_and_the_doomed_stand(self):
        column = (NAPOLEONIC, "combat", "target.stands=3")
        self.assertEqual(chances("defender", *column), {"safe": 1})
        amended = chances("defender", *column, "--option", "combat=gradualist")
        self.assertEqual(amended["hit"], F(1, 6))
        self.assertEqual(chances("attacker", NAPOLEONIC, "combat", "target.stands=5"), {"hit": 1})

    def test_two_d4_never_score_on_sheltered_open_order(self):
        fire = ("chile-draft", "fire", "unit.formation=open_order", "unit.disorder=4")
        fire += ("target.formation=open_order",)
        self.assertEqual(chances("disorder", *fire), {"0": F(15, 16), "1": F(1, 16)})
        self.assertEqual(chances("disorder", *fire, "cover=yes"), {"0": 1})
        self.assertEqual(chances("disorder", *fire, "long_range=yes"), {"0": 1})


class Cases(harness.TestCase):
    def test_joint_results_and_working(self):
        (case,) = cases(NAPOLEONIC, "combat", "flank=yes")
        self.assertEqual(case["given"], {})
        both = {"results": {"attacker": "hit", "defender": "hit"}, "chance": "1/12"}
        self.assertIn(both, case["joint"])
        self.assertEqual(case["rolls"]["defender"]["modifiers"], {"flanked": -1})
        self.assertEqual(case["rolls"]["defender"]["needed"], 4)
        self.assertEqual(
            case["results"]["defender_effect"], {"none": "1/2", "loss": "1/4", "retreat": "1/4"}
        )

    def test_an_open_fact_gives_a_line_for_each_value_only_if_it_matters(self):
        self.assertEqual(len(cases("portable-acw", "fire")), 1)
        lines = cases("portable-acw", "fire", "flank=yes", "range=1-2", "unit.quality=?")
        self.assertEqual(
            [(line["given"], line["results"]["shot"]["hit"]) for line in lines],
            [({"range": 1}, "2/3"), ({"range": 2}, "1/2")],
        )

    def test_illegal_fillings_are_left_out(self):
        lines = cases(NAPOLEONIC, "combat", "flank=?", "flanked=?")
        self.assertEqual(len(lines), 3)
        self.assertNotIn({"flank": "yes", "flanked": "yes"}, [line["given"] for line in lines])

    def test_an_unset_option_is_open(self):
        lines = cases("chile-draft", "fire")
        scores = [line["given"]["option.score_firing_line"] for line in lines]
        self.assertEqual(scores, [*range(1, 8)])

    def test_faults_and_unknown_tables_are_named(self):
        effect = chances("effect", "portable-acw", "fire", "--option", "reading=as_written")
        self.assertEqual(effect["gap"], F(1, 12))
        self.assertEqual(chances("winner", "chile-draft", "melee"), {"unknown": 1})

    def test_a_default_gives_way_to_make_the_order_legal(self):
        done = harness.run("odds", NAPOLEONIC, "fire")
        self.assertEqual(done.status, 0)
        self.assertIn("unit.type=artillery", done.stdout)
        self.assertRegex(done.stdout, r"hit +1/3 +33\.3% +on 5 or 6")

    def test_text_shows_modifiers_and_means(self):
        text = harness.run("odds", NAPOLEONIC, "combat", "target.stands=3").stdout
        self.assertIn("defender: d6 at +2 (+2 support)", text)
        self.assertIn("mean 350", harness.run("odds", DICE, "hundred").stdout)


class OwnRules(harness.TestCase):
    def rules(self, children, top=""):
        return self.write("own.xml", f'<rules>{top}<order id="go">{children}</order></rules>')

    def test_two_negative_numbers_are_a_list_and_not_a_range(self):
        rules = self.rules(
            '<fact id="edge" values="-2..2"/><fact id="slope" values="-2 -1"/>'
            '<let id="cost" by="edge" otherwise="0"><row for="-2 -1" is="7"/></let>'
            '<result id="paid" is="cost"/>'
        )
        self.assertEqual(chances("paid", rules, "go", "edge=-1"), {"7": 1})
        self.assertEqual(chances("paid", rules, "go", "edge=0"), {"0": 1})
        self.assertIn("from -2 to -1", harness.run("odds", rules, "go", "slope=1").stderr)

    def test_a_number_that_did_not_arise_picks_no_row(self):
        rules = self.rules(
            '<fact id="near"/><roll id="die" dice="d6" when="near">'
            '<band result="1" to="3"/><band result="2" from="4"/></roll>'
            '<let id="wound" by="die"><row for="1" is="light"/><row for="2" is="heavy"/></let>'
            '<result id="grave" is="wound is heavy"/>'
        )
        self.assertEqual(chances("grave", rules, "go"), {"no": 1})
        self.assertEqual(chances("grave", rules, "go", "near=yes"), {"no": F(1, 2), "yes": F(1, 2)})

    def test_every_dash_that_a_number_takes_is_a_minus_in_an_expression(self):
        for dash in "-\u2212\u2013\u2015\uff0d":
            with self.subTest(dash):
                rules = self.rules(f'<result id="left" is="3{dash}1"/>')
                self.assertEqual(chances("left", rules, "go"), {"2": 1})

    def test_a_part_is_removed_from_a_table_that_a_roll_uses_twice(self):
        self.rules(
            '<roll id="die" dice="d6" table="span(1, 2), span(5, 6)"><otherwise result="miss"/></roll>',
            '<table id="span" of="a b"><band result="hit" from="a" to="b"/></table>',
        )
        club = self.write("club.xml", '<rules extends="own.xml"><remove id="go/die/hit"/></rules>')
        self.assertEqual(chances("die", club, "go"), {"miss": 1})

    def test_a_complaint_names_a_die(self):
        rules = self.rules(
            '<fact id="steady"/><let id="size" is="if steady then d6 else d8"/>'
            '<require that="steady">it would throw a {size}</require>'
        )
        self.assertIn("it would throw a d8", harness.run("odds", rules, "go", "steady=no").stderr)

    def test_a_table_cannot_go_by_who_someone_is(self):
        rules = self.rules(
            '<result id="alone" is="unit.chief is none"/>',
            '<unit><attribute id="chief" type="unit"/></unit>',
        )
        self.assertIn("names someone", harness.run("odds", rules, "go", "--by", "unit.chief").stderr)


class Refusals(harness.TestCase):
    def test_each_wrong_call_says_why(self):
        for arguments, message in [
            (["combta"], 'did you mean "combat"'),
            (["combat", "target.stand=3"], 'did you mean "target.stands"'),
            (["combat", "stands=3"], 'did you mean "unit.stands"'),
            (["combat", "unit.stands=9"], 'cannot be "9"'),
            (["combat", "flank"], "flank=yes"),
            (["combat", "--option", "combt=original"], 'did you mean "combat"'),
            (["combat", "--by", "flnk"], 'did you mean "flank"'),
            (["combat", "--result", "defender=hti"], 'did you mean "hit"'),
            (["combat", "--chart", "odds.jpg"], ".svg"),
            (["combat", "flank=yes", "flanked=yes"], "each be on the other's flank"),
            (["fire", "unit.type=cavalry"], "only artillery can fire, and the unit is cavalry"),
            (["move", "--by", "distance"], "no result"),
        ]:
            with self.subTest(arguments):
                done = harness.run("odds", NAPOLEONIC, *arguments, cwd=self.folder)
                self.assertEqual((done.status, done.stdout), (2, ""))
                self.assertIn(message, done.stderr)

    def test_a_roll_that_is_too_large_is_named(self):
        rules = self.write(
            "huge.xml",
            '<rules id="huge"><order id="go"><roll id="heap" dice="1000d1000"/>'
            '<result id="sum" is="heap.sum"/></order></rules>',
        )
        done = harness.run("odds", rules, "go")
        self.assertEqual(done.status, 2)
        self.assertIn('the roll "heap"', done.stderr)

    def test_too_many_cases_name_the_widest_fact(self):
        done = harness.run(
            "odds", NAPOLEONIC, "combat", "--by", "unit.sp,target.sp,unit.stands,target.stands"
        )
        self.assertEqual(done.status, 2)
        self.assertIn('"unit.sp"', done.stderr)


class Tables(harness.TestCase):
    STANDS = (NAPOLEONIC, "combat", "--by", "unit.stands,target.stands")

    def rows(self, *arguments):
        done = harness.run("odds", *arguments, "--format", "csv")
        return list(csv.DictReader(io.StringIO(done.stdout)))

    def test_every_cell_of_stands_against_stands(self):
        rows = self.rows(*self.STANDS)
        self.assertEqual(len(rows), 36)
        for row in rows:
            faces = 2 + int(row["unit.stands"]) - int(row["target.stands"])
            self.assertEqual(row["result"], "defender hit")
            self.assertEqual(F(row["exact"]), F(min(max(faces, 0), 6), 6))
        self.assertEqual(len(cases(*self.STANDS)), 36)

    def test_text_and_markdown(self):
        text = harness.run("odds", *self.STANDS).stdout
        self.assertRegex(text, r"\n  1 +1/3 33\.3% +1/6 16\.7% +0% +0% +0% +0%\n")
        markdown = harness.run("odds", *self.STANDS, "--format", "markdown").stdout
        self.assertIn("| 1 | 1/3 33.3% | 1/6 16.7% | 0% | 0% | 0% | 0% |", markdown)

    def test_illegal_and_open_cells(self):
        text = harness.run("odds", NAPOLEONIC, "combat", "--by", "flank,flanked").stdout
        self.assertRegex(text, r"yes +1/2 50\.0% +-\n")
        (row, *_) = self.rows("portable-acw", "fire", "flank=yes", "--by", "unit.type",
                              "--result", "shot=hit")
        self.assertEqual((row["exact"], row["least"]), ("", "0.5"))

    def test_the_default_result_is_one_that_the_fact_changes(self):
        rows = self.rows("portable-acw", "fire", "--by", "target.cover,target.shaken")
        self.assertEqual({row["result"] for row in rows}, {"effect destroyed"})

    def test_chosen_results(self):
        (both,) = self.rows(NAPOLEONIC, "combat", "--result", "attacker=hit,defender=hit")
        self.assertEqual(both["exact"], "1/9")
        (tail,) = self.rows(DICE, "divided", "--result", "sixes=4+")
        self.assertEqual(tail["exact"], "491/4096")
        rows = self.rows(NAPOLEONIC, "combat", "target.stands=3", "--by", "option.combat",
                         "--result", "defender=hit")
        self.assertEqual([row["exact"] for row in rows], ["0", "1/6", "1/6"])

    def test_a_word_is_never_a_formula_in_a_spreadsheet(self):
        rules = self.write(
            "odd.xml",
            '<rules id="odd"><order id="go"><fact id="mood" values="calm =SUM(A1)"/>'
            '<roll id="die" dice="d6"/><result id="face" is="if mood is calm then die.sum else 0"/>'
            '</order></rules>',
        )
        done = harness.run("odds", rules, "go", "--by", "mood", "--format", "csv")
        self.assertIn("\n'=SUM(A1),", done.stdout)

    @unittest.skipUnless(shutil.which("gnuplot"), "needs gnuplot")
    def test_charts(self):
        for arguments in [self.STANDS, (NAPOLEONIC, "combat", "--by", "flank"), (DICE, "divided")]:
            with self.subTest(arguments):
                chart = self.folder / "odds.svg"
                self.assertEqual(harness.run("odds", *arguments, "--chart", chart).status, 0)
                self.assertIn("Chance", chart.read_text())
                chart.unlink()


class AfterTheThrow(harness.TestCase):
    """Facts and requirements that read the dice."""

    LOSS = '<result id="loss" is="take" about="target" harms="target" worth="1"/>'
    SHOWN = '<require id="shown" that="{}">took more than the die shows</require>'

    def rules(self, fact, that=None):
        require = self.SHOWN.format(that) if that else ""
        return self.write("r.xml", f'<rules><order id="o"><roll id="r" dice="d6"/><fact id="take" {fact}/>'
                                   f'{require}{self.LOSS}</order></rules>')

    def test_a_default_may_come_from_a_roll(self):
        rules = self.rules('values="0..6" default="r"')
        self.assertEqual(chances("loss", rules, "o"), {str(n): F(1, 6) for n in range(1, 7)})
        self.assertEqual(chances("loss", rules, "o", "take=0"), {"0": 1})
        self.assertEqual([case["results"]["loss"] for case in cases(rules, "o", "--by", "take")],
                         [{str(n): "1"} for n in range(7)])

    def test_such_a_default_serves_the_other_commands(self):
        self.rules('values="0..6" default="r"')
        self.write("less.xml", '<rules extends="r.xml"><replace in="o">'
                               '<fact id="take" values="0..6" default="r - 1"/></replace></rules>')
        orders = [("", 5), ('take="2"', 5), ("", 6)]
        game = self.write("game.xml", '<report rules="r.xml"><side id="a"/><side id="b"/>' + "".join(
            f'<order type="o" side="a" {fact}><roll dice="{die}"/></order>' for fact, die in orders) + "</report>")
        fortune = harness.run("stats", game, "--format", "json").json("fortune")[1]
        self.assertEqual((fortune["expected_harm"], fortune["rolled_harm"], fortune["luck"]), (9, 13, -4))
        compared = harness.run("compare", game, "--rules", self.folder / "less.xml", "--format", "json")
        self.assertEqual([(line["before"], line["after"]) for line in compared.json("total")], [("13", "11")])

    def test_every_format_says_how_often_it_is_legal(self):
        rules = self.rules('values="1..6"', "take at most r")
        text = harness.run("odds", rules, "o", "take=6").stdout
        self.assertIn("legal on 1/6 of throws", text)
        self.assertIn("took more than the die shows", text)
        self.assertEqual([case["legal"] for case in cases(rules, "o", "take=4-6")], ["1/2", "1/3", "1/6"])
        self.assertRegex(harness.run("odds", rules, "o", "--by", "take").stdout, r"a legal throw(.|\n)* 6 +1/6 16.7%")
        self.assertIn("| 6 | 1/6 16.7% |", harness.run("odds", rules, "o", "--by", "take", "--format", "markdown").stdout)
        self.assertIn("6,a legal throw,1/6,", harness.run("odds", rules, "o", "--by", "take", "--format", "csv").stdout)
        if shutil.which("gnuplot"):
            harness.run("odds", rules, "o", "take=6", "--chart", self.folder / "odds.txt")
            self.assertIn("legal on 1/6 of throws", (self.folder / "odds.txt").read_text())

    def test_nothing_is_said_where_every_throw_is_legal(self):
        rules = self.rules('values="1..6"', "take at most r")
        self.assertNotIn("legal", harness.run("odds", rules, "o", "take=1").stdout)
        self.assertEqual(cases(rules, "o")[0]["legal"], "1")

    def test_an_order_that_no_throw_allows_is_illegal(self):
        rules = self.rules('values="1..6" default="6"', "take below r")
        for form in ("text", "json", "csv"):
            done = harness.run("odds", rules, "o", "take=6", "--format", form)
            self.assertEqual(done.status, 2)
            self.assertIn("is illegal: took more than the die shows", done.output)
        self.assertIn("taking take=1 to 5 to make it legal", harness.run("odds", rules, "o").stdout)
