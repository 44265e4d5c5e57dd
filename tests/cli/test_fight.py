"""umpire fight: published answers, the ways a fight can end, and the ways of asking and showing."""

import csv
import io
import shutil
import unittest
from fractions import Fraction as F

import harness

RISK = harness.SRCDIR / "samples" / "risk.xml"
ARMIES = harness.SRCDIR / "samples" / "armies.xml"
COMBAT = ("portable-napoleonic", "combat")

FIFTEEN_HITS = """<rules id="fifteen"><unit strength="15 - unit.hits">
  <attribute id="hits" values="0..15"/></unit>
  <order id="melee"><roll id="die" dice="d6"/>
    <then><add to="target.hits" value="round_up((die + 2) / 2)"/></then></order></rules>"""

HIT = '<roll id="blow" dice="d6"><band result="miss" to="3"/><band result="hit" from="4"/></roll>'
WOUND = '<then when="blow is hit"><add to="target.men" value="-1"/></then>'


def fights(*arguments):
    done = harness.run("fight", *arguments, "--format", "json")
    assert done.status == 0, done.output
    return done.json("fight")


def fight(*arguments):
    (only,) = fights(*arguments)
    return only


def wins(line):
    return tuple(F(line["wins"][key]) for key in ("unit", "target", "neither", "undecided"))


def reasons(line):
    return {(end["reason"], end["message"]): F(end["chance"]) for end in line["endings"]}


class Case(harness.TestCase):
    def game(self, order=HIT + WOUND, unit="", more=""):
        """The rules and the order of a game in which units have two men."""
        path = self.write(
            "game.xml",
            '<rules id="game"><unit strength="unit.men">'
            f'<attribute id="men" values="0..1000" default="2"/>{unit}</unit>'
            f'<order id="strike">{order}</order>{more}</rules>')
        return path, "strike"

    def refusal(self, *arguments):
        done = harness.run("fight", *arguments)
        self.assertEqual((done.status, done.stdout), (2, ""))
        return " ".join(done.stderr.split())

    def text(self, *arguments):
        done = harness.run("fight", *arguments)
        self.assertEqual((done.status, done.stderr), (0, ""))
        return " ".join(done.stdout.split())


class KnownAnswers(Case):
    """From axisandallies.org, Icepool 2.2.2, and working by separate programs."""

    def test_one_against_one_firing_at_once(self):
        line = fight(ARMIES, "battle", "unit.infantry=0", "unit.guns=1")
        self.assertEqual(wins(line), (F(2, 5), F(2, 5), F(1, 5), 0))
        self.assertEqual(line["mean_rounds"], "9/5")
        self.assertEqual(line["left"]["unit"], {"0": "3/5", "1": "2/5"})
        self.assertEqual(line["mean_losses"], {"unit": "3/5", "target": "3/5"})

    def test_risk(self):
        for armies, chance in ((10, 0.567592872), (30, 0.676113633), (100, 0.824362866)):
            line = fight(RISK, "attack", f"unit.armies={armies + 1}", f"target.armies={armies}")
            attacker, defender, *_ = wins(line)
            self.assertAlmostEqual(float(attacker), chance, 9)
            self.assertEqual(attacker + defender, 1)

    def test_fifteen_hits_in_turn(self):
        line = fight(self.write("fifteen.xml", FIFTEEN_HITS), "melee", "--alternate")
        self.assertEqual(wins(line)[0], F(3413914, 4782969))

    def test_napoleonic(self):
        self.assertEqual(wins(fight(*COMBAT)), (F(221, 500), F(221, 500), F(29, 250), 0))
        self.assertEqual(wins(fight(*COMBAT, "target.stands=3")), (0, 1, 0, 0))
        self.assertEqual(
            wins(fight(*COMBAT, "target.stands=3", "--option", "combat=gradualist")),
            (F(19893407, 134456000), F(105014507, 134456000), F(4774043, 67228000), 0))
        self.assertIn("The unit never wins", self.text(*COMBAT, "target.stands=3"))
        self.assertIn("about 1 fight in 7",
                      self.text(*COMBAT, "target.stands=3", "--option", "combat=gradualist"))


class Stopping(Case):
    def test_rounds(self):
        line = fight(*self.game(), "--rounds", "3")
        self.assertEqual(wins(line), (F(1, 2), 0, 0, F(1, 2)))
        self.assertEqual(line["mean_rounds"], "11/4")
        self.assertEqual(line["left"]["target"], {"0": "1/2", "1": "3/8", "2": "1/8"})

    def test_until_reads_results_and_what_is_worked_out_afterwards(self):
        game = self.game(unit='<attribute id="weak" is="men below 2"/>')
        for until in ("target.weak", "blow is hit", "target.men is 1"):
            line = fight(*game, "--until", until)
            self.assertEqual((wins(line), line["mean_rounds"]), ((0, 0, 0, 1), "2"))

    def test_a_win_comes_before_until(self):
        self.assertEqual(wins(fight(*self.game(), "target.men=1", "--until", "blow is hit"))[0], 1)

    def test_until_means_the_units_as_they_began(self):
        line = fight(*self.game(), "--alternate", "--until", "unit.men is 1")
        self.assertEqual(wins(line), (F(2, 9), 0, 0, F(7, 9)))

    def test_an_order_that_becomes_illegal(self):
        rule = '<require id="fit" that="unit.men above 1">{unit} has {unit.men} left</require>'
        line = fight(*self.game(rule + HIT + WOUND), "--alternate")
        self.assertEqual(reasons(line), {
            ("illegal", "the order is no longer legal: the target has 1 left"): F(2, 3),
            ("illegal", "the order is no longer legal: the unit has 1 left"): F(1, 3)})
        self.assertEqual(line["mean_rounds"], "2")

    def test_a_fight_that_never_stops(self):
        game = self.game(HIT + WOUND.replace("is hit", "is hit and target.men above 1"))
        line = fight(*game)
        self.assertEqual((wins(line), line["mean_rounds"]), ((0, 0, 0, 1), None))
        self.assertEqual(line["left"], {"unit": {"2": "1"}, "target": {"1": "1"}})
        self.assertIn("It can go on for ever", self.text(*game))

    def test_strength_that_changes_for_ever(self):
        seesaw = '<then when="blow is hit" set="target.men" to="3 - target.men"/>'
        line = fight(*self.game(HIT + seesaw))
        self.assertEqual(line["left"]["target"], {"unknown": "1"})
        self.assertEqual(line["mean_losses"], {"unit": "0", "target": None})

    def test_a_rally_is_the_gamblers_ruin(self):
        rally = '<then when="blow is miss"><add to="target.men" value="1"/></then>'
        ending = '<ending id="too_many" order="strike" when="target.men is 50" winner="target"/>'
        line = fight(*self.game(HIT + WOUND + rally, more=ending), "target.men=20")
        self.assertEqual((wins(line), line["mean_rounds"]), ((F(3, 5), F(2, 5), 0, 0), "600"))
        self.assertIn(("decided", "too many"), reasons(line))


class Carrying(Case):
    BONUS = HIT.replace("<band", '<modifier id="bonus" add="3" when="WHEN"/><band', 1) + WOUND

    def test_how_long_an_attribute_lasts(self):
        for lasts, rounds in (("game", "2"), ("order", "2"), ("turn", "3"), ("half", "3")):
            game = self.game(self.BONUS.replace("WHEN", "unit.keen"),
                             f'<attribute id="keen" lasts="{lasts}"/>')
            self.assertEqual(fight(*game, "unit.keen=yes")["mean_rounds"], rounds, lasts)

    def test_the_turn_number_counts_rounds(self):
        game = self.game(self.BONUS.replace("WHEN", "turn.number above 1"),
                         more='<turn><attribute id="number" values="1..20" default="open"/></turn>')
        self.assertEqual(fight(*game)["mean_rounds"], "5/2")

    def test_a_unit_acts_once_a_turn(self):
        once = '<require id="once" that="not unit.did(strike)">twice</require>'
        self.assertEqual(wins(fight(*self.game(once + HIT + WOUND)))[0], 1)

    def test_an_attribute_follows_its_unit_into_the_other_role(self):
        game = self.game(HIT + WOUND.replace("is hit", "is hit and not target.walled"),
                         '<attribute id="walled"/>')
        self.assertEqual(wins(fight(*game, "--alternate", "unit.walled=yes"))[0], 1)
        self.assertEqual(wins(fight(*game, "--alternate", "target.walled=yes"))[1], 1)

    def test_a_tally_that_changes_nothing_costs_nothing(self):
        game = self.game(HIT + WOUND + '<then><add to="unit.blows" value="1"/></then>',
                         '<attribute id="blows" values="0..1000000"/>')
        self.assertEqual(fight(*game)["mean_rounds"], "4")

    def test_the_number_of_dice_may_be_held_down(self):
        armies = (RISK, "attack", "unit.armies=3", "target.armies=1")
        one, two = F(15, 36), F(125, 216)
        self.assertEqual(wins(fight(*armies))[0], two + (1 - two) * one)
        self.assertEqual(wins(fight(*armies, "attacking=1"))[0], one + (1 - one) * one)
        self.assertEqual(wins(fight(*armies, "attacking=2")), (two, 0, 0, 1 - two))
        self.assertIn("as many dice are thrown as the rules allow", self.text(*armies))


class Mechanisms(Case):
    def test_a_choice_is_played_for_the_round_in_hand(self):
        reroll = ('<roll id="first" dice="d6"/><choice id="again"/>'
                  '<roll id="second" dice="d6" when="again"/>'
                  '<result id="dead" is="(if again then second else first) / 4" harms="target" '
                  'worth="1"/><then><add to="target.men" value="-dead"/></then>')
        self.assertEqual(fight(*self.game(reroll))["mean_rounds"], "8/3")

    def test_a_chooser_sees_the_other_sides_dice(self):
        """He charges only where the enemy has missed, since that is when he is safe."""
        order = ('<roll id="theirs" dice="d2"/><choice id="charge"/>'
                 '<result id="lost" is="if charge and theirs is 2 then 2 else 0" harms="unit" '
                 'worth="1"/><result id="dead" is="if charge then 1 else 0" harms="target" '
                 'worth="1"/><then><add to="target.men" value="-dead"/>'
                 '<add to="unit.men" value="-lost"/></then>')
        line = fight(*self.game(order))
        self.assertEqual((wins(line), line["mean_rounds"]), ((1, 0, 0, 0), "4"))

    def test_rerolls(self):
        again = HIT.replace("<band", '<reroll to="3"/><band', 1)
        self.assertEqual(fight(*self.game(again + WOUND))["mean_rounds"], "8/3")

    def test_an_exploding_die_is_exact_however_it_is_read(self):
        """A d6 that explodes reaches 8 with chance 5/36, and 16 with chance 1/72."""
        die = '<roll id="die" dice="d6"><explode/></roll>'
        lose = '<then><add to="target.men" value="-({})"/></then>'
        one, two = F(5, 36) - F(1, 72), F(1, 72)
        both = (1 + one / (one + two)) / (one + two)
        for order, more, rounds in (
            (WOUND.replace("blow is hit", "die at least 8"), "", F(72, 5)),
            (lose.format("die / 8"), "", both),
            ('<result id="wounds" is="die / 8"/>' + lose.format("wounds"), "", both),
            ('<result id="wounds" is="die / 8" when="die above 1"/><then when="die above 1">'
             '<add to="target.men" value="-wounds"/></then>', "", both),
            ('<then when="die at least 4 * target.men" set="target.men" to="0"/>', "", F(36, 5)),
            ('<role id="target"/>',
             '<ending id="e" order="strike" when="die at least 16" winner="unit"/>', 72),
        ):
            line = fight(*self.game(die + order, more=more))
            self.assertEqual((wins(line), F(line["mean_rounds"])), ((1, 0, 0, 0), rounds), order)

    def test_an_exploding_die_after_another_loss(self):
        path, order = self.game('<roll id="die" dice="d6"><explode/></roll><then>'
                                '<add to="target.men" value="-1"/>'
                                '<add to="target.men" value="-(die / 8)"/></then>')
        self.assertIn('"die" can explode further', self.text(path, order))
        path.write_text(path.read_text().replace("0..1000", "0..10"))
        self.assertEqual(fight(path, order)["mean_rounds"], "67/36")

    def test_a_bag_of_units_chits_cannot_be_filled(self):
        game = self.game('<roll id="chit" deck="bag"/>' + WOUND.replace("blow is hit",
                                                                        "chit is unit.side"),
                         more='<deck id="bag" per_unit="1"/>')
        self.assertIn('the chits in "bag" depend on the whole roster', self.text(*game))

    def test_the_portable_games_are_decided(self):
        for question in (("portable-wargame", "combat", "--option", "close_combat=strike"),
                         ("portable-farrington", "combat")):
            unit, target, _, undecided = wins(fight(*question))
            self.assertEqual((unit, undecided), (target, 0))
        self.assertEqual(wins(fight("portable-farrington", "combat")),
                         (F(5, 11), F(5, 11), F(1, 11), 0))
        for rules in ("napoleonic", "wargame", "farrington", "acw"):
            line = fight(f"portable-{rules}", "fire", "range=1")
            self.assertEqual(wins(line), (1, 0, 0, 0), rules)

    def test_one_way_of_making_it_legal_is_taken(self):
        self.assertEqual(fight("polemos-gdd", "melee")["given"], {})


class NothingIsGuessed(Case):
    def test_what_the_user_could_give_is_asked_for(self):
        self.assertIn("depends on unit.armies", self.refusal(RISK, "attack"))
        told = self.refusal(*COMBAT, "unit.general=yes")
        self.assertIn("the option commander_hit, which the rule set leaves unset", told)
        ranged = '<fact id="range" values="1..3" default="open"/>' + HIT.replace(
            "<band", '<modifier id="far" add="-range"/><band', 1) + WOUND
        self.assertIn("--by range", self.refusal(*self.game(ranged)))

    def test_an_open_fact_that_only_a_requirement_reads(self):
        ranged = ('<fact id="range" values="1..9" default="open"/>'
                  '<require id="reach" that="range below 4">too far</require>')
        self.assertIn('"reach" could not be tested', self.text(*self.game(ranged + HIT + WOUND)))

    def test_what_the_rules_cannot_tell(self):
        for order, words, chance in (
            (HIT.replace('to="3"', 'to="2"') + WOUND, "a gap", F(1, 4)),
            (HIT.replace('to="3"', 'to="4"') + WOUND, "an overlap", F(1, 3)),
            ('<result id="blow" from="report" values="miss hit"/>' + WOUND, "no table", 1),
            (HIT.replace("<band", '<modifier id="m" add="unset"/><band', 1) + WOUND, "a number", 1),
        ):
            game = (*self.game(order), "target.men=1")
            line = fight(*game)
            self.assertEqual(wins(line), (1 - chance, 0, 0, chance))
            self.assertEqual(F(line["left"]["target"]["unknown"]), chance)
            self.assertRegex(self.text(*game), f"cannot be followed to the end, because .*{words}")

    def test_what_the_rules_forget(self):
        told = self.text(*COMBAT, "unit.general=yes", "--option", "commander_hit=11")
        self.assertIn("the rules need unit.general", told)

    def test_what_cannot_be_fought(self):
        self.assertIn("does not count a unit's strength", self.refusal("three-dice", "combat"))
        self.assertIn("has no target", self.refusal("portable-napoleonic", "move"))
        self.assertIn("illegal: the unit is a lone", self.refusal(*COMBAT, "unit.type=commander"))
        self.assertIn("the target has no strength", self.refusal(*self.game(), "target.men=0"))
        self.assertIn('did you mean "sp"', self.refusal(*COMBAT, "--until", "unit.spp is 1"))
        self.assertIn("--until", self.refusal(*COMBAT, "--until", "unit.sp is"))
        self.assertIn("--rounds", self.refusal(*COMBAT, "--rounds", "0"))


class OwnEndings(Case):
    def house(self, amendments):
        return self.write("house.xml",
                          f'<rules id="house" extends="portable-napoleonic">{amendments}</rules>')

    def test_house_rules_change_them(self):
        rules = self.house('<remove id="attacker_driven_back"/>'
                           '<ending id="defender_driven_back" order="combat" winner="neither" '
                           'when="defender_effect is retreat">{target} slips away</ending>')
        messages = {end["message"]: end["winner"] for end in fight(rules, "combat")["endings"]}
        self.assertEqual(messages["the target slips away"], "neither")
        self.assertNotIn("driven back", str(messages))

    def test_they_lapse_with_what_they_read(self):
        rules = self.house('<remove id="combat/attacker_effect"/>')
        self.assertEqual(wins(fight(rules, "combat")), (1, 0, 0, 0))
        rules = self.house('<remove id="combat" kind="order"/>')
        self.assertEqual(harness.run("rules", rules).status, 0)

    def test_faults(self):
        for ending, words in (('order="combat" when="flnk" winner="unit"', 'did you mean "flank"'),
                              ('order="combat" when="flank" winner="me"', "neither"),
                              ('order="move" when="yes" winner="unit"', "has no target")):
            self.assertIn(words, self.refusal(self.house(f'<ending id="e" {ending}/>'), "combat"))

    def test_on_the_sheet(self):
        sheet = " ".join(harness.run("rules", "portable-napoleonic", "--full").stdout.split())
        self.assertRegex(sheet, "A fight ends .* target .* back if attacker.effect is retreat")


class Tables(Case):
    def test_each_case_is_the_fight_asked_for_alone(self):
        lines = fights(*COMBAT, "unit.stands=1-2", "--by", "combat,unit.stands")
        self.assertEqual(len(lines), 6)
        for line in lines:
            given = [f"{name}={value}" for name, value in line["given"].items()]
            self.assertEqual({**line, "given": {}}, fight(*COMBAT, *given))

    def test_a_range_is_a_table(self):
        self.assertEqual([line["given"] for line in fights(*COMBAT, "target.stands=2-3")],
                         [{"target.stands": 2}, {"target.stands": 3}])

    def test_a_dash_for_what_cannot_begin(self):
        told = self.text(*COMBAT, "--by", "unit.formation,unit.stands")
        self.assertIn("line - ", told)
        self.assertIn("A dash marks", told)

    def test_csv(self):
        done = harness.run("fight", *COMBAT, "--by", "target.stands", "--format", "csv")
        self.assertIn({"target.stands": "1", "result": "neither wins", "exact": "29/250",
                       "decimal": "0.116", "least": "", "most": ""},
                      list(csv.DictReader(io.StringIO(done.stdout))))

    @unittest.skipUnless(shutil.which("gnuplot"), "needs gnuplot")
    def test_charts(self):
        for by, words in (([], "driven back"), (["--by", "flank"], "target wins"),
                          (["--by", "unit.stands,target.stands"], "Chance that the unit wins")):
            self.text(*COMBAT, *by, "--chart", self.folder / "fight.svg")
            self.assertIn(words, (self.folder / "fight.svg").read_text("utf-8"))


class TooLarge(Case):
    def test_a_round_with_too_many_outcomes(self):
        rolls = "".join(f'<roll id="r{i}" dice="d100"/><then><add to="target.men" value="-r{i}"/>'
                        "</then>" for i in range(4))
        self.assertIn("a single round can come out in 100000000 ways",
                      self.refusal(*self.game(rolls)))

    def test_too_wide_a_table(self):
        self.assertIn("at most 20000 fights",
                      self.refusal(RISK, "attack", "--by", "unit.armies,target.armies"))
