"""The models and the oracle against figures worked out elsewhere, so that they can be trusted."""

import itertools
import math
import random
import unittest
from collections import Counter
from fractions import Fraction

import account as accounts
import model_acw
import model_chile
import model_napoleonic
import model_three_dice
import oracle
from account import OPEN, Account, WrittenRoll
from model import EverySource, Fault, playings

COMBAT = model_napoleonic.Combat()
SHOOTING = model_acw.Fire()


def situation(order, **changes):
    """`target__stands` is `target.stands`. Whatever is not given takes its first value."""
    first = {name: values[0] for name, values in order.values.items()}
    return {**first, **{name.replace("__", "."): value for name, value in changes.items()}}


def orderings(dice):
    return math.factorial(len(dice)) // math.prod(map(math.factorial, Counter(dice).values()))


def counts(order, s, *names):
    """How many throws give each combination of results, where every roll is always made."""
    found = Counter()
    for table in playings(order, s, EverySource()):
        weight = math.prod(orderings(roll.dice) for roll in table.rolls.values())
        found[tuple(table.results[name] for name in names)] += weight
    return found


def chance(found, place, value):
    return Fraction(sum(n for key, n in found.items() if key[place] == value), sum(found.values()))


class PublishedOdds(unittest.TestCase):
    """The fractions are those of Icepool 2.2.2, an exact dice calculator."""

    def three_dice(self, attacker, defender):
        order = model_three_dice.Combat()
        s = situation(order, unit__quality=attacker, target__quality=defender)
        return counts(order, s, "winner", "stage")

    def test_guard_against_dispirited(self):
        found = self.three_dice("guard", "dispirited")
        self.assertEqual([str(chance(found, 0, who)) for who in ("attacker", "draw", "defender")],
                         ["483/500", "1/250", "3/100"])
        self.assertEqual(chance(found, 1, "melee"), Fraction(29, 3200))

    def test_veteran_against_spirited(self):
        found = self.three_dice("veteran", "spirited")
        self.assertEqual([str(chance(found, 0, who)) for who in ("attacker", "draw", "defender")],
                         ["14461/18432", "83/9216", "3805/18432"])

    def test_four_d8_divided_by_six(self):
        order = model_chile.FireAtStatedScore()
        found = counts(order, situation(order, unit__formation="double_line", score=6), "disorder")
        self.assertEqual([found[(n,)] for n in range(6)], [5, 325, 1546, 1729, 476, 15])


class KnownAnomalies(unittest.TestCase):
    def test_range_of_risk_in_close_combat(self):
        rng = random.Random(1)
        expected = {"original": (0, 6), "gradualist": (1, 3), "difference": (1, 6)}
        for method, sixths in expected.items():
            risks = set()
            for _ in range(200):
                s = {**accounts.random_situation(COMBAT, rng), "option.combat": method}
                needed = accounts.play(COMBAT, s, rng).rolls["defender"].needed
                risks.add(sum(face < needed for face in range(1, 7)))
            self.assertEqual((min(risks), max(risks)), sixths, method)

    def effects_on_each_target(self, reading):
        names = ("target.type", "target.quality", "target.cover", "target.shaken")
        for values in itertools.product(*(SHOOTING.values[name] for name in names)):
            s = {**situation(SHOOTING, option__reading=reading), **dict(zip(names, values))}
            tables = playings(SHOOTING, s, EverySource())
            yield {table.results["effect"] for table in tables if "effect" in table.results}

    def test_targets_that_are_never_or_always_destroyed(self):
        targets = list(self.effects_on_each_target("settled"))
        self.assertEqual((len(targets), sum("destroyed" not in effects for effects in targets),
                          targets.count({"destroyed"})), (72, 11, 4))

    def test_targets_that_reach_the_gap_and_the_overlap(self):
        reached = Counter(itertools.chain(*self.effects_on_each_target("as_written")))
        self.assertEqual((reached[Fault()], reached[Fault(("shaken", "retreat"))]), (64, 36))


def die(face, modifiers=(), **working):
    return WrittenRoll([(face, face) if face else OPEN], None, list(modifiers), working)


class Oracle(unittest.TestCase):
    def judge(self, rolls, claims, **changes):
        return oracle.judge(Account(COMBAT, situation(COMBAT, **changes), rolls, claims), 20_000)

    def test_quatre_bras(self):
        for method, defender in (("original", "safe"), ("gradualist", "hit")):
            judgement = self.judge({"attacker": die(2), "defender": die(1)}, {},
                                   unit__stands=2, unit__general="yes", target__stands=3,
                                   target__general="yes", option__combat=method)
            self.assertEqual(judgement.verdicts, {"confirmed"})
            self.assertEqual(judgement.results, {"attacker": "hit", "defender": defender})

    def test_each_verdict(self):
        hit = {"defender": "hit"}
        cases = [
            ("illegal", {}, {}, {"unit__type": "commander"}),
            ("wrong", {"defender": die(7)}, {}, {}),
            ("wrong", {}, hit, {"target__stands": 3}),
            ("wrong", {"defender": die(6), "defender_effect": die(1)}, {}, {}),
            ("slip", {"defender": die(1, [("general", 1)])}, hit, {}),
            ("slip", {"defender": die(None, total=5)}, hit, {}),
            ("possible", {}, hit, {}),
            ("possible", {"defender": die(3)}, hit, {"flank": OPEN}),
            ("confirmed", {"defender": die(3, [("flanked", -1)])}, hit, {"flank": OPEN}),
            ("confirmed", {"defender": die(None, total=2)}, hit, {}),
            ("confirmed", {"defender_effect": die(5)}, {"defender_effect": "loss"}, {}),
        ]
        for verdict, rolls, claims, changes in cases:
            self.assertEqual(self.judge(rolls, claims, **changes).verdicts, {verdict},
                             (rolls, claims, changes))
