"""The odds of seeded random situations, against brute force over models of the games."""

import os
import random
from collections import Counter, defaultdict
from fractions import Fraction
from math import factorial, prod

import account as accounts
import harness
from model import EverySource, Fault, playings
from test_verdicts import MODELS

SEED = os.environ.get("UMPIRE_SEED", "1815")
SITUATIONS = 12
MOST_PLAYINGS = 4000
UNWEIGHTED = {"nerve"}  # Its model knows the faces of the die, but not how many sides show each.


class UsualChoices(EverySource):
    """Keeps the chance of the playing in hand."""

    chance = Fraction(1)

    def dice(self, name, sides, count):
        faces = super().dice(name, sides, count)
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        self.chance *= Fraction(orders, sides**count)
        return faces

    def choice(self, name, options):
        return options[0]

    def advance(self):
        self.chance = Fraction(1)
        return super().advance()


def word(value):
    if isinstance(value, Fault):
        return "overlap" if value.among else "gap"
    return "none" if value is None else str(value)


def brute_force(order, situation):
    """None if it would take too long."""
    chances = defaultdict(Counter)
    source = UsualChoices()
    for count, table in enumerate(playings(order, situation, source)):
        if count > MOST_PLAYINGS:
            return None
        for name in order.results.keys() - UNWEIGHTED:
            chances[name][word(table.results.get(name))] += source.chance
    return chances


class Chances(harness.TestCase):
    def test_every_modelled_order(self):
        for order in (order for model in MODELS for order in model.ORDERS):
            with self.subTest(rules=order.rules, order=order.type):
                rng = random.Random(f"{SEED} {order.type}")
                compared = 0
                for _ in range(SITUATIONS):
                    situation = accounts.random_situation(order, rng)
                    expected = brute_force(order, situation)
                    if expected is not None:
                        self.compare(order, situation, expected)
                        compared += 1
                self.assertGreater(compared, 0)

    def compare(self, order, situation, expected):
        facts = [f"{name}={value}" for name, value in {**order.fixed, **situation}.items()]
        done = harness.run("odds", order.rules, order.type, *facts, "--format", "json")
        self.assertEqual(done.status, 0, f"{facts}\n{done.stderr}")
        (case,) = done.json("odds")
        for name, chances in expected.items():
            found = {value: Fraction(chance) for value, chance in case["results"][name].items()}
            self.assertEqual(found, dict(chances), f"{name} with {' '.join(facts)}")
