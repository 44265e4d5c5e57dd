"""Rerolls, explosions, mixed dice, pairs and dice taken in turn, against brute force."""

import os
import random
import re
from fractions import Fraction

import harness
from model_dice import Order

SEED = os.environ.get("UMPIRE_SEED", "1815")
STYLES = ("opposed", "pairs", "circle", "running")


def orders(rng, count):
    return [Order(rng, STYLES[i % len(STYLES)]) for i in range(count)]


def die_by_die(roll, dice):
    return " ".join(
        throws[0][0] + "".join((">" if i == 0 and roll.rerolls(throws[0]) else "+") + face[0]
                               for i, face in enumerate(throws[1:])) for throws in dice)


def round_by_round(roll, dice):
    return " then ".join(" ".join(throws[i][0] for throws in dice if i < len(throws))
                         for i in range(max(map(len, dice))))


def unmarked(roll, dice):
    return round_by_round(roll, dice).replace(" then", "")


def first_throws(roll, dice):
    return " ".join(throws[0][0] for throws in dice)


def thinned(rng):
    def tell(roll, dice):
        words = re.split(r"([ +>])", rng.choice([die_by_die, round_by_round, unmarked])(roll, dice))
        return "".join("?" if word not in " +>" and word != "then" and rng.random() < 0.3 else word
                       for word in words)
    return tell


def told(order, thrown, tell, **changes):
    results = order.results(*([roll.read_die(throws) for throws in dice]
                              for roll, dice in zip(order.rolls, thrown)))
    rolls = "".join(f'<roll name="{roll.name}" dice="{tell(roll, dice)}"/>'
                    for roll, dice in zip(order.rolls, thrown) if tell is not None)
    claims = " ".join(f'{name}="{value + changes.get(name, 0)}"' for name, value in results.items())
    return f'<order type="o" side="red">{rolls}<result {claims}/></order>\n'


def throw(rng, order):
    return [[roll.throw(rng, die) for die in roll.dice] for roll in order.rolls]


class Dice(harness.TestCase):
    def report(self, order, text):
        self.write("r.xml", order.xml())
        return self.write("game.xml", f'<report rules="r.xml"><side id="red"/>\n{text}</report>')

    def test_chances(self):
        for order in orders(random.Random(SEED), 40):
            done = harness.run("odds", self.write("r.xml", order.xml()), "o", "--format", "json")
            with self.subTest(rules=order.xml()):
                self.assertEqual(done.status, 0, done.output)
                found = {name: {value: Fraction(chance) for value, chance in values.items()}
                         for name, values in done.json("odds")[0]["results"].items()}
                self.assertEqual(found, {name: dict(values)
                                         for name, values in order.chances().items()})

    def test_verdicts(self):
        rng = random.Random(SEED)
        for order in orders(rng, 40):
            lines, allowed = [], []
            for _ in range(4):
                thrown = throw(rng, order)
                for tell in (die_by_die, round_by_round):
                    lines += [told(order, thrown, tell),
                              told(order, thrown, tell, **{rng.choice(["x", "total", "hits"]): -1})]
                    allowed += [{"confirmed"}, {"wrong"}]
                for tell in (unmarked, first_throws, thinned(rng), None):
                    lines.append(told(order, thrown, tell))
                    allowed.append({"confirmed", "possible"})
            verdicts = harness.run("check", self.report(order, "".join(lines)), "--format",
                                   "json").verdicts
            self.assertEqual(len(verdicts), len(lines))
            for line, verdict, right in zip(lines, verdicts, allowed):
                self.assertIn(verdict, right, f"{line}{order.xml()}")

    def test_luck_and_the_count_of_throws(self):
        rng = random.Random(SEED)
        for order in orders(rng, 12):
            games = [throw(rng, order) for _ in range(5)]
            report = self.report(order, "".join(told(order, one, die_by_die) for one in games))
            done = harness.run("stats", report, "--format", "json")
            mean = sum(int(value) * chance for value, chance in order.chances()["total"].items())
            totals = [order.results(*([roll.read_die(throws) for throws in dice]
                                      for roll, dice in zip(order.rolls, one)))["total"]
                      for one in games]
            red = next(side for side in done.json("fortune") if side["side"] == "red")
            with self.subTest(rules=order.xml()):
                self.assertAlmostEqual(red["luck"], float(sum(totals) - len(games) * mean), 3)
                self.assertEqual(sum(die["count"] for die in done.json("dice")),
                                 sum(len(throws) for one in games for dice in one
                                     for throws in dice))

    def test_dice_that_umpire_throws_settle_every_result(self):
        for number, order in enumerate(orders(random.Random(SEED), 12)):
            rules = self.write("r.xml", order.xml())
            game = self.folder / f"game{number}.xml"
            harness.run("record", game, self.write("notes.txt", "o\n" * 6), "--rules", rules,
                        "--roll", "--seed", str(number))
            done = harness.run("check", game, "--format", "json")
            with self.subTest(rules=order.xml(), game=game.read_text()):
                self.assertEqual(done.verdicts, ["confirmed"] * 6)
                for judged in done.orders:
                    self.assertEqual([type(value) for value in judged["results"].values()],
                                     [int] * 3)
