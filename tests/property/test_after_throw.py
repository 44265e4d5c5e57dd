"""Seeded random orders whose defaults and requirements read the dice, against brute force."""

import os
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")
D6 = range(1, 7)
# Each is written in the rule language, and then in Python.
TAKES = [("a", "a"), ("a + edge - 2", "a + edge - 2"), ("max(a, b)", "max(a, b)"),
         ("if a above b then edge else b", "edge if a > b else b"), ("b.net + 1", "edge + 1")]
KEEPS = [("take", "take"), ("take - b", "take - b"), ("edge", "edge")]
TESTS = [("take at most a", "take <= a"), ("keep below b", "keep < b"), ("yes", "True"),
         ("edge + take above 2", "edge + take > 2"), ("loss at most a + b", "loss <= a + b"),
         ("a is not b", "a != b")]
RULES = """<rules><order id="o"><fact id="edge" values="0..2"/>
  <roll id="a" dice="d6"/><roll id="b" dice="d6"><modifier id="edge" add="edge"/></roll>
  <fact id="take" values="0..6" default="{}"/><fact id="keep" values="0..3" default="{}"/>
  <require that="{}"/><require when="{}" that="{}"/>
  <result id="loss" is="take + keep"/></order></rules>"""


def brute_force(parts, stated):
    """The chance that it is legal, and that of each loss."""
    take, keep, first, when, second = (part[1] for part in parts)
    legal, losses = Fraction(0), Counter()
    for a, b in product(D6, D6):
        names = {"a": a, "b": b + stated["edge"], **stated}
        names.setdefault("take", min(max(eval(take, names), 0), 6))
        names.setdefault("keep", min(max(eval(keep, names), 0), 3))
        names["loss"] = names["take"] + names["keep"]
        legal += Fraction(eval(f"({first}) and (not ({when}) or ({second}))", names), 36)
        losses[str(names["loss"])] += Fraction(1, 36)
    return legal, losses


class AfterTheThrow(harness.TestCase):
    def test_chances_and_legality(self):
        rng = random.Random(SEED)
        legalities = set()
        for _ in range(120):
            parts = [rng.choice(TAKES), rng.choice(KEEPS), *rng.choices(TESTS, k=3)]
            rules = self.write("r.xml", RULES.format(*(part[0] for part in parts)))
            stated = {name: rng.randint(0, most) for name, most in (("take", 6), ("keep", 3))
                      if rng.random() < 0.3}
            facts = [f"{name}={value}" for name, value in stated.items()]
            expected = {edge: brute_force(parts, {**stated, "edge": edge}) for edge in range(3)}
            done = harness.run("odds", rules, "o", *facts, "--by", "edge", "--format", "json")
            with self.subTest(parts=parts, facts=facts):
                self.assertEqual(done.status, 0 if any(e[0] for e in expected.values()) else 2)
                found = {case["given"]["edge"]: case for case in done.json("odds")}
                for edge, (legal, losses) in expected.items():
                    legalities.add(legal)
                    if legal == 0 and edge not in found:
                        continue
                    self.assertEqual(Fraction(found[edge]["legal"]), legal)
                    self.assertEqual(found[edge]["results"]["loss"],
                                     {loss: str(chance) for loss, chance in losses.items()})
        self.assertGreater(len(legalities), 15)
