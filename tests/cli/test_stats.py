"""umpire stats: totals, luck, fairness, archives, CSV and charts."""

import csv
import gzip
import io
import os
import xml.etree.ElementTree as ElementTree
from xml.sax.saxutils import quoteattr

import harness

SAMPLES = harness.SRCDIR / "samples"
AWKWARD = "=1+1 \"Légère\" 'x' `touch owned` <script> ]]> 50%"
SIDES = """<side id="red" name="Red" player="Ann"><unit id="r1" type="artillery" sp="3"/></side>
           <side id="blue" name="Blue" player="Bo"><unit id="b1" sp="3"/><unit id="b2" sp="3"/></side>"""


def report(body, rules="portable-napoleonic", record="full", sides=SIDES):
    return f'<report rules="{rules}" record="{record}">{sides}{body}</report>'


def fire(shot, effect=None, target="b1", result="loss"):
    rolls = f'<roll name="shot" dice="{shot}"/>'
    if effect:
        rolls += f'<roll name="effect" dice="{effect}" result="{result}"/>'
    return f'<order type="fire" unit="r1" target="{target}">{rolls}</order>'


def turns(*bodies):
    return "".join(f'<turn number="{n}">{body}</turn>' for n, body in enumerate(bodies, 1))


def stats(text, *arguments, files=None):
    return harness.run_on("stats", text, "--format", "json", *arguments, files=files)


def only(run, kind, **keys):
    (line,) = [line for line in run.json(kind) if keys.items() <= line.items()]
    return line


GAME = report(turns(fire(6, 1), fire(2), fire(5, 6, "b2", "retreat"), fire(5, 2, "b2")))


class KnownAnswers(harness.TestCase):
    RULES = """<rules format="1" id="strikes"><order id="strike">
        <fact id="sides" values="6..10"/><fact id="best" values="1..10"/>
        <roll id="blow" number="1" die="if sides is 6 then d6 else d10">
          <band result="hit" to="best"/><band result="miss" above="best"/>
        </roll></order></rules>"""

    def luck_of(self, strikes):
        orders = "".join(f'<order type="strike" sides="{sides}" best="{best}">'
                         f'<roll name="blow" dice="{face}"/></order>' for sides, best, face in strikes)
        run = stats(report(orders, "strikes.xml", sides=""), files={"strikes.xml": self.RULES})
        return only(run, "luck", result="hit")

    def test_wesnoth_issue_4066(self):
        line = self.luck_of([(10, 7, 1), (10, 7, 1), (10, 7, 9), (10, 6, 9)])
        self.assertEqual((line["count"], line["actual"], line["expected"]), (4, 2, 2.7))
        self.assertEqual((line["p_low_exact"], line["p_low"]), ("981/2500", 0.3924))

    def test_triplea_issue_7159(self):
        line = self.luck_of([(6, 4, 1)] * 5 + [(6, 3, 6)] * 14)
        self.assertEqual(line["p_low_exact"], "15565/1327104")

    def test_labby_rolled_uneven_dice(self):
        counts = [53222, 52118, 52465, 52338, 52244, 53285]
        dice = "".join(f"{face} " * count for face, count in enumerate(counts, 1))
        line = only(stats(report(f'<roll side="red" die="d6" dice="{dice}"/>')), "dice")
        self.assertEqual((line["side"], line["player"], line["faces"]), ("red", "Ann", counts))
        self.assertAlmostEqual(line["chi_square"], 24.73, places=2)
        self.assertAlmostEqual(line["p"], 1.57e-4, places=6)

    def test_the_number_of_dice_settles_the_chances_in_risk(self):
        order = ('<order type="attack" side="red" unit.armies="9" target.armies="9">'
                 '<roll name="attacker" dice="6 6 1"/><roll name="defender" dice="2 1"/></order>')
        run = stats(report(order, SAMPLES / "risk.xml", sides='<side id="red"/><side id="blue"/>'))
        line = only(run, "luck", result="defender_loses")
        self.assertAlmostEqual(line["p_high"], 2890 / 7776)
        self.assertAlmostEqual(line["expected"], (2 * 2890 + 2611) / 7776)
        self.assertAlmostEqual(only(run, "fortune", side="red")["luck"], 2 - 2 * 615 / 7776)


class Totals(harness.TestCase):
    def test_orders_hits_and_losses(self):
        run = stats(GAME)
        red, blue = only(run, "side", side="red"), only(run, "side", side="blue")
        self.assertEqual((red["orders"], red["hits_given"], red["lost"]), (4, 3, 0))
        self.assertEqual((blue["hits_taken"], blue["starting_strength"], blue["lost"]), (3, 6, 2))
        self.assertEqual(blue["states"], ["exhausted"])
        self.assertEqual([(t["lost"], t["strength"]) for t in run.json("turn") if t["side"] == "blue"],
                         [(1, 5), (0, 5), (0, 5), (1, 4)])
        # Two of the four shots are at the same target as in the turn before.
        self.assertAlmostEqual(only(run, "unit", unit="r1")["hits_expected"], 2 / 3 + 2 / 2)
        self.assertEqual(only(run, "unit", unit="b2")["hits_taken"], 2)
        self.assertIn("exhausted in turn 4", harness.run_on("stats", GAME).stdout)

    def test_a_change_is_no_loss_but_a_state_is(self):
        run = stats(report(turns('<change unit="b1" sp="2"/><state unit="b2" sp="1"/>'),
                           record="excerpt"))
        self.assertEqual([only(run, "unit", unit=unit)["lost"] for unit in ("b1", "b2")], [0, 2])

    def test_each_unit_of_a_list_is_followed(self):
        for element, lost in (("state", 2), ("change", 0)):
            later = '<order type="move" unit="b1"/>'
            run = stats(report(turns(f'<{element} unit="b1, b2" sp="1"/>', later), record="excerpt"))
            self.assertEqual([only(run, "unit", unit=unit)["lost"] for unit in ("b1", "b2")],
                             [lost, lost])

    def test_slips_are_counted_and_set_the_status_as_in_check(self):
        wrong = '<order type="fire" unit="r1"><roll name="shot" dice="1" result="hit"/></order>'
        run = stats(report(turns(wrong, wrong)))
        self.assertEqual((run.status, only(run, "slip", code="result")["count"]), (1, 2))

    def test_an_admitted_mistake_is_a_slip_but_a_mere_note_is_not(self):
        text = report('<order type="combat" unit.stands="3" admitted="yes">'
                      '<roll name="attacker" dice="4" total="1"/></order>')
        self.assertIn("[foregone]", harness.run_on("check", text).stdout)
        self.assertEqual([slip["code"] for slip in stats(text).json("slip")], ["working"])

    def test_very_many_turns_keep_their_losses_and_their_last_strength(self):
        run = stats(report(turns(*[""] * 1200, fire(6, 1))))
        blue = [line for line in run.json("turn") if line["side"] == "blue"]
        self.assertEqual((len(blue), blue[-1]["turn"], blue[-1]["lost"]), (1000, 1201, 1))


class Luck(harness.TestCase):
    def test_a_fall_is_worth_what_it_leads_to(self):
        # A hit is worth 5/8 on average, and comes one time in three.
        run = stats(report(fire(6, 1)))
        red, blue = only(run, "fortune", side="red"), only(run, "fortune", side="blue")
        self.assertAlmostEqual(red["own_luck"], 5 / 8 - 5 / 24)
        self.assertAlmostEqual(blue["own_luck"], 5 / 8 - 1)
        self.assertAlmostEqual(red["luck"], 1 - 5 / 24)
        self.assertAlmostEqual(blue["expected_harm"], 5 / 24)

    def test_a_choice_is_not_luck(self):
        lucks = [only(stats(report(fire(6, 6, result=choice))), "fortune", side="red")["luck"]
                 for choice in ("loss", "retreat")]
        self.assertEqual(lucks[0], lucks[1])

    def test_a_misread_result_is_not_luck(self):
        run = stats(report(fire(1).replace('dice="1"', 'dice="1" result="hit"')))
        self.assertEqual(only(run, "luck", result="hit")["actual"], 0)

    def test_a_claim_stands_for_a_die_but_a_later_roll_does_not(self):
        told = '<order type="fire" unit="r1"><roll name="shot" result="miss"/></order>'
        implied = '<order type="fire" unit="r1"><roll name="effect" dice="1"/></order>'
        run = stats(report(told + implied))
        shot = only(run, "luck", roll="shot", result="hit")
        self.assertEqual((shot["count"], shot["actual"], shot["unrecorded"]), (1, 0, 1))
        effect = only(run, "luck", roll="effect", result="loss")
        self.assertEqual((effect["side"], effect["actual"], effect["expected"]), ("blue", 1, 0.5))

    def test_house_modifiers_count_in_the_chances(self):
        order = ('<order type="fire" unit="r1"><roll name="shot" dice="1">'
                 '<modifier name="mud" value="-1" house="yes"/></roll></order>')
        self.assertAlmostEqual(only(stats(report(order)), "luck", result="hit")["expected"], 1 / 6)

    def test_orders_are_left_out_and_counted(self):
        unknown = fire(1).replace('type="fire"', 'type="fire" same_target="?"')
        text = report(fire(1) + unknown + '<order type="fire" unit="r1"/>')
        line = only(stats(text), "summary")
        self.assertEqual((line["weighed"], line["unknown_chances"], line["without_dice"]), (1, 1, 1))
        self.assertIn("counted in 1 of 3 orders", harness.run_on("stats", text).stdout)

    def test_an_excerpt_carries_a_warning(self):
        self.assertIn("remarkable rolls", harness.run_on("stats", report(fire(1), record="excerpt")).stdout)
        self.assertNotIn("remarkable rolls", harness.run_on("stats", GAME).stdout)

    def test_rolls_of_nobody_are_kept_apart(self):
        order = '<order type="combat"><roll name="attacker" dice="3"/></order>'
        self.assertIsNone(only(stats(report(order)), "dice")["side"])

    def test_a_roll_whose_table_is_not_public_is_counted_by_its_sum(self):
        run = harness.run("stats", SAMPLES / "polemos-game.xml", "--format", "json")
        self.assertIn("sum", [line["result"] for line in run.json("luck")])
        self.assertEqual(only(run, "summary")["cause"], "unknown")

    def test_the_verdict_tells_the_dice_from_the_general(self):
        def cause(red, blue):
            orders = "".join(
                f'<order type="fire" side="{side}" unit.type="artillery"><roll name="shot" dice="{face}"/>'
                + ('<roll name="effect" dice="3" result="loss"/>' if face == 6 else "") + "</order>"
                for side, faces in (("red", red), ("blue", blue)) for face in faces)
            line = only(stats(report(orders)), "summary")
            return line["cause"], line["leader"]

        self.assertEqual(cause([1, 1, 6] * 6, [1, 1, 6]), ("general", "red"))
        self.assertEqual(cause([1] * 9, [6] * 9), ("dice", "blue"))
        self.assertEqual(cause([1, 1, 6] * 3, [1, 1, 6] * 2 + [1, 6, 6]), ("ordinary_dice", "blue"))
        self.assertEqual(cause([1, 1, 6] * 3, [1, 1, 6] * 3), ("even", None))
        self.assertEqual(cause([6], [1]), ("unknown", None))

    def test_the_greatest_swing_is_the_first_turning_point(self):
        points = stats(GAME).json("turning_point")
        self.assertEqual([(p["turn"], p["side"]) for p in points],
                         [(1, "red"), (4, "red"), (2, "blue"), (3, "red")])


def shot_by(side, face):
    return f'<order type="fire" side="{side}" unit.type="artillery"><roll name="shot" dice="{face}"/></order>'


def prose(text, *arguments):
    return " ".join(harness.run_on("stats", text, *arguments).stdout.split())


class SidesNamedOnlyByOrders(harness.TestCase):
    ORDERS = shot_by("red", 6) + shot_by("red", 1) + shot_by("blue", 5)

    def test_they_count_as_if_declared(self):
        declared = stats(report(self.ORDERS, sides='<side id="red"/><side id="blue"/>'))
        undeclared = stats(report(self.ORDERS, sides=""))
        for kind in ("summary", "side", "luck", "fortune", "dice"):
            self.assertEqual(undeclared.json(kind), declared.json(kind))
        self.assertEqual([line["side"] for line in undeclared.json("turning_point")],
                         [line["side"] for line in declared.json("turning_point")])

    def test_the_second_side_does_not_inherit_an_order_of_nobody(self):
        stray = shot_by("red", 6).replace(' side="red"', "")
        run = stats(report(stray + self.ORDERS, sides=""))
        self.assertEqual([only(run, "side", side=side)["orders"] for side in (None, "blue")], [1, 1])


class Wording(harness.TestCase):
    def test_losses_that_are_not_all_known(self):
        self.assertIn("Blue Bo 0 0 1 not known", prose(report(fire(6))))
        self.assertIn("Blue Bo 0 0 2 at least 1 of 6", prose(report(fire(6, 1) + fire(6, target="b2"))))

    def test_commonplace_luck_gets_no_figure(self):
        text = prose(report(fire(1)))
        self.assertIn("Fire: the target is hit 1 0 0.3 nothing unusual", text)
        self.assertIn("to Blue, which is nothing unusual.", text)
        self.assertNotIn("games in", text)
        self.assertIn("this good: about 1 game in 3", prose(report(fire(6, 1))))

    def test_even_fights_are_not_called_the_worse(self):
        red = shot_by("red", 6) * 42 + shot_by("red", 1) * 81
        blue = shot_by("blue", 6) * 44 + shot_by("blue", 1) * 76
        text = prose(report(red + blue, sides=""))
        self.assertIn("The fights were about even", text)
        self.assertIn("Neither the dice nor the general", text)

    def test_why_there_is_no_verdict(self):
        for orders, why in (("", "no orders"), (shot_by("a", 1), "only one is named"),
                            ("".join(shot_by(side, 1) for side in "abc"), "here there are 3")):
            self.assertIn(why, prose(report(orders, sides="")))

    def test_turning_points_name_sides_and_agree_in_number(self):
        self.assertIn("fire by the unit (blue) against the target (red): the target is hit",
                      prose(report(shot_by("red", 1) + shot_by("blue", 6), sides="")))
        for name, verb in (("The Lancers", "are"), ("II Corps", "is"), ("Foy's", "is"), ("Fortress", "is")):
            sides = SIDES.replace('id="b1"', f'id="b1" name="{name}"')
            self.assertIn(f": {name} {verb} weakened", prose(report(fire(6, 1), sides=sides)))

    def test_an_archive_tells_its_rule_sets_apart(self):
        run = harness.run("stats", SAMPLES / "saint-amour-hex.xml", SAMPLES / "polemos-game.xml")
        self.assertIn("Fire: the target is hit (portable-napoleonic)", run.stdout)

    def test_counts_have_whole_ticks(self):
        run = harness.run_on("stats", GAME, "--charts", "-")
        chart = run.stdout[run.stdout.index("Dice faces against"):]
        self.assertNotIn(".5", chart)


class Dice(harness.TestCase):
    def test_small_samples(self):
        def line(dice):
            return only(stats(report(f'<roll side="red" die="d6" dice="{dice}"/>')), "dice")

        self.assertEqual(line("6 6 ? 1-3")["method"], "too_few")
        self.assertEqual(line("6 6 6 6 6 6")["method"], "exact")
        self.assertAlmostEqual(line("6 6 6 6 6 6")["p"], 6 / 6**6)

    def test_a_die_with_repeated_faces(self):
        roll = f'<roll side="red" die="nerve_die" dice="{"run duck duck stand stand stand " * 5}"/>'
        line = only(stats(report(roll, SAMPLES / "buckets.xml", sides='<side id="red"/>')), "dice")
        self.assertEqual((line["faces"], line["chi_square"], line["p"]), ([5, 10, 15], 0, 1))


class Archives(harness.TestCase):
    def test_by_side_or_by_player(self):
        self.write("a.xml", GAME)
        self.write("b.xml", GAME.replace("Ann", "X").replace("Bo", "ann").replace('"X"', '"Bo"'))
        by_side = harness.run("stats", self.folder, "--format", "json")
        self.assertEqual(only(by_side, "dice", side="red")["count"], 8)
        self.assertIsNone(only(by_side, "dice", side="red")["player"])
        by_player = harness.run("stats", self.folder, "--format", "json", "--by", "player")
        self.assertEqual(only(by_player, "dice", side="Ann")["count"], 7)
        self.assertAlmostEqual(only(by_player, "fortune", side="Ann")["luck"], 0)

    def test_a_file_that_breaks_off_is_left_out(self):
        self.write("a.xml", GAME)
        self.write("b.xml.gz", gzip.compress(GAME.encode())[:-6])
        run = harness.run("stats", self.folder, "--format", "json")
        self.assertEqual((run.status, only(run, "summary")["games"]), (2, 1))
        self.assertIn("b.xml.gz", run.stderr)

    def test_a_fault_in_the_rules_given_is_told_once(self):
        run = harness.run("stats", SAMPLES, "--rules", "nope")
        self.assertEqual((run.status, run.stderr.count("there is no rule set")), (2, 1))

    def test_nothing_read_is_nothing_written(self):
        run = harness.run("stats", "none.xml", "-o", "out.txt", cwd=self.folder)
        self.assertEqual((run.status, os.listdir(self.folder)), (2, []))


class Jobs(harness.TestCase):
    def test_several_give_the_same_as_one(self):
        runs = [harness.run("stats", SAMPLES, "--format", "json", "-j", jobs) for jobs in "14"]
        self.assertGreater(only(runs[0], "summary")["games"], 5)
        self.assertEqual(runs[0], runs[1])


class Output(harness.TestCase):
    NAMED = GAME.replace('name="Red"', f"name={quoteattr(AWKWARD)}").replace(
        'id="r1"', f'id="r1" name={quoteattr(AWKWARD)}')

    def draw(self, *arguments, env=None):
        self.write("game.xml", self.NAMED)
        return harness.run("stats", "game.xml", "--charts", "c", *arguments, cwd=self.folder, env=env)

    def test_csv_keeps_names_as_text(self):
        run = harness.run_on("stats", self.NAMED, "--format", "csv")
        rows = list(csv.DictReader(io.StringIO(run.stdout)))
        self.assertEqual(len(rows), len(stats(self.NAMED).json()))
        self.assertEqual([row["name"] for row in rows if row["kind"] == "side"], ["'" + AWKWARD, "Blue"])
        self.assertLess(float([row for row in rows if row["kind"] == "fortune"][1]["luck"]), 0)
        self.assertEqual(only(stats(self.NAMED), "side", side="red")["name"], AWKWARD)

    def test_one_kind_has_only_its_own_columns(self):
        run = harness.run_on("stats", GAME, "--format", "csv", "--only", "turn")
        self.assertEqual(run.stdout.split()[:2], ["kind,side,player,turn,strength,lost", "turn,red,Ann,1,3,0"])

    def test_charts_keep_names_as_text(self):
        self.assertEqual(self.draw("--script").status, 0)
        names = ["dice-d6", "hits", "luck", "strength"]
        self.assertEqual(sorted(os.listdir(self.folder / "c")),
                         [f"{name}.{ending}" for name in names for ending in ("gp", "svg")])
        for name in names:
            words = "".join(ElementTree.parse(self.folder / f"c/{name}.svg").getroot().itertext())
            self.assertIn("<script>", words)
        self.assertIn("Blue exhausted", (self.folder / "c/strength.svg").read_text())
        self.assertFalse((self.folder / "owned").exists())

    def test_png_and_terminal_charts(self):
        self.draw("--chart-format", "png")
        self.assertEqual((self.folder / "c/luck.png").read_bytes()[1:4], b"PNG")
        self.assertIn("Dice faces against a fair die", harness.run_on("stats", GAME, "--charts", "-").stdout)

    def test_without_gnuplot_the_tables_and_scripts_remain(self):
        run = self.draw("--script", env={"PATH": str(self.folder)})
        self.assertEqual(run.status, 2)
        self.assertIn("Were the dice fair?", run.stdout)
        self.assertEqual(run.stderr.count("gnuplot-nox"), 1)
        self.assertEqual({path.suffix for path in (self.folder / "c").iterdir()}, {".gp"})

    def test_flags_that_do_not_go_together(self):
        for flags in (["--script"], ["--only", "dice"], ["--charts", "-", "--format", "csv"]):
            run = harness.run_on("stats", GAME, *flags)
            self.assertEqual((run.status, run.stdout), (2, ""))


class NegativeHarm(harness.TestCase):
    RULES = """<rules><order id="raid"><role id="target"/><roll id="die" dice="d6"/>
      <result id="loss" is="die.total - 5" harms="target" worth="1"/></order></rules>"""

    def test_it_is_a_benefit_as_in_compare_and_no_hit(self):
        sides = '<side id="red"><unit id="r"/></side><side id="blue"><unit id="b"/></side>'
        game = report('<order type="raid" unit="r" target="b"><roll dice="1"/></order>', "r.xml", sides=sides)
        files = {"r.xml": self.RULES}
        run = stats(game, files=files)
        fortune = only(run, "fortune", side="blue")
        self.assertEqual((fortune["expected_harm"], fortune["rolled_harm"], fortune["luck"]), (-1.5, -4, 2.5))
        self.assertEqual(only(run, "side", side="blue")["hits_taken"], 0)
        compared = harness.run_on("compare", game, "--rules", "r.xml", "--format", "json", files=files)
        self.assertEqual(only(compared, "total", side="blue")["before"], "-4")


class DueAndRolled(harness.TestCase):
    """In portable-acw a gun hits one time in three, and a hit on infantry is worth 5/3."""

    def harm(self, rolls, facts=""):
        game = report(turns(f'<order type="fire" unit="r1" target="b1" {facts}>{rolls}</order>'),
                      "portable-acw", sides=SIDES.replace(' sp="3"', ""))
        line = only(stats(game), "fortune", side="blue")
        return game, [round(line[key], 6) for key in ("expected_harm", "rolled_harm", "luck")]

    def test_a_miss_played_as_a_hit_is_a_miss(self):
        game, harm = self.harm('<roll name="shot" dice="1" result="hit"/>'
                               '<roll name="effect" dice="6" result="destroyed"/>')
        self.assertEqual(harm, [0.555556, 0, 0.555556])
        self.assertEqual(only(stats(game), "fortune", side="blue")["own_luck"], 0)
        self.assertEqual(only(stats(game), "dice", side="blue")["count"], 1)
        point = only(stats(game), "turning_point")
        self.assertEqual(point["side"], "blue")
        self.assertIn("is destroyed (as played, not as the rules give it)", point["message"])
        self.assertIn("Blue 0.6 0.0 +0.0 +0.6", prose(game))

    def test_an_effect_die_after_a_plain_miss_has_nothing_at_stake(self):
        _, harm = self.harm('<roll name="shot" dice="1"/><roll name="effect" dice="6"/>')
        self.assertEqual(harm, [0.555556, 0, 0.555556])

    def test_a_hit_played_as_a_miss_is_a_hit(self):
        _, harm = self.harm('<roll name="shot" dice="6" result="miss"/>')
        self.assertEqual(harm, [0.555556, 1.666667, -1.111111])

    def test_a_shot_that_is_not_weighed_is_taken_as_given(self):
        effect = '<roll name="effect" dice="1"/>'
        self.assertEqual(self.harm(effect)[1], [1.666667, 1, 0.666667])
        _, harm = self.harm(f'<roll name="shot" dice="6"/>{effect}', 'same_target="?"')
        self.assertEqual(harm, [1.666667, 1, 0.666667])

    def test_a_roll_that_follows_the_unusual_choice_is_still_weighed(self):
        rules = """<rules><order id="charge"><role id="target"/>
          <roll id="nerve" dice="d6"><band result="stands" to="3"/>
            <band result="runs or fights" from="4"/></roll>
          <roll id="blow" dice="d6" when="nerve is fights"><band result="miss" to="3"/>
            <band result="hit" from="4"/><outcome value="hit" harms="target" worth="1"/></roll>
          </order></rules>"""
        game = report('<order type="charge" side="red"><roll name="nerve" dice="5" result="fights"/>'
                      '<roll name="blow" dice="6"/></order>', "r.xml",
                      sides='<side id="red"/><side id="blue"/>')
        line = only(stats(game, files={"r.xml": rules}), "fortune", side="blue")
        self.assertEqual((line["expected_harm"], line["rolled_harm"], line["luck"]), (0.5, 1, -0.5))

    def test_due_less_rolled_is_luck_in_every_report_of_two_sides(self):
        compared = 0
        for path in [*SAMPLES.glob("*.xml"), *harness.SRCDIR.glob("tests/cases/*/*.xml")]:
            lines = harness.run("stats", path, "--format", "json").json("fortune")
            if len(lines) != 2:
                continue
            with self.subTest(path=path):
                spared = [line["expected_harm"] - line["rolled_harm"] for line in lines]
                self.assertAlmostEqual(lines[0]["luck"], spared[0] - spared[1], places=6)
                self.assertGreaterEqual(min(line["rolled_harm"] for line in lines), 0)
                compared += 1
        self.assertGreater(compared, 10)
