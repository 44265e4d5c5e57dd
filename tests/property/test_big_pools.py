"""Chains of pools too big to throw row by row, against a model that adds up counts."""

import os
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")
# Each is written in the rule language, and then in Python.
NUMBERS = [("n - a.h", "n - h"), ("a.h + a.c", "h + c"), ("min(a.h, 20) + 9", "min(h, 20) + 9")]
NEEDS = [("4", "4"), ("if a.c above 4 then 3 else 5", "3 if c > 4 else 5")]
SIDES = [("6", "6"), ("if a.h above 18 then 8 else 6", "8 if h > 18 else 6")]
WHENS = [("yes", "True"), ("a.c above 2", "c > 2")]
H, C = "(if b.made then b.h else 0)", "(if b.made then b.c else 0)"
RESULTS = [(f"a.h + {H} + {C}", "h + bh + bc"), (f"2 * {C} - {H} + a.c", "2 * bc - bh + c"),
           (f"min({H} - a.c, 9) + {C}", "min(bh - c, 9) + bc"), (f"a.c * {C} + {H}", "c * bc + bh"),
           (f"if a.c above 5 then {H} else {C} + a.h", "bh if c > 5 else bc + h"),
           (f"if {C} above a.c then a.h else {H}", "h if bc > c else bh"),
           (f"{H} * {C}", "bh * bc")]
RULES = """<rules><order id="o"><fact id="n" values="1..200"/>
  <roll id="a" number="n" die="d6"><count id="h" from="3"/><count id="c" face="6"/></roll>
  <roll id="b" number="{}" sides="{}" when="{}"><count id="h" from="{}"/><count id="c" face="6"/>
  </roll><result id="x" is="{}"/></order></rules>"""


@cache
def falls(number, sides, need):
    """The ways to throw so many hits, and so many sixes among them."""
    return [(h, c, comb(number, h) * comb(h, c) * (need - 1) ** (number - h)
             * (sides - need) ** (h - c)) for h in range(number + 1) for c in range(h + 1)]


def by_counting(n, parts):
    number, sides, when, need = (eval(f"lambda n, h, c: {part[1]}") for part in parts[:4])
    result = eval(f"lambda h, c, bh, bc: {parts[4][1]}")
    chances = Counter()
    for h, c, ways in falls(n, 6, 3):
        thrown = number(n, h, c) if when(n, h, c) else 0
        tally = Counter()
        for bh, bc, more in falls(thrown, sides(n, h, c), need(n, h, c)):
            tally[result(h, c, bh, bc)] += more
        scale = ways * 24 ** (2 * n) // sides(n, h, c) ** thrown
        for value, more in tally.items():
            chances[value] += scale * more
    return {str(value): Fraction(ways, 6 ** n * 24 ** (2 * n)) for value, ways in chances.items()}


class BigPools(harness.TestCase):
    def chances(self, rules, *facts):
        done = harness.run("odds", self.write("r.xml", rules), "o", *facts, "--format", "json")
        self.assertEqual(done.status, 0, done.output)
        return {value: Fraction(chance)
                for value, chance in done.json("odds")[0]["results"]["x"].items()}

    def test_a_second_pool_that_hangs_on_the_first(self):
        rng = random.Random(SEED)
        for result in RESULTS * 2:
            parts = [*map(rng.choice, (NUMBERS, SIDES, WHENS, NEEDS)), result]
            n = rng.randint(27, 30)
            with self.subTest(parts=parts, n=n):
                self.assertEqual(self.chances(RULES.format(*(part[0] for part in parts)), f"n={n}"),
                                 by_counting(n, parts))

    def test_a_reroll_written_the_long_way_is_the_same(self):
        count = '<count id="h" from="3"/><count id="c" face="6"/>'
        order = ('<rules><order id="o"><roll id="a" dice="{}d6">{}</roll>{}'
                 '<roll id="w" number="a.h{}" die="d6"><count id="n" from="4"/></roll>'
                 '<result id="x" is="w.n + a.c{}"/></order></rules>')
        again = f'<roll id="b" number="200 - a.h" die="d6">{count}</roll>'
        self.assertEqual(self.chances(order.format(200, count, again, " + b.h", " + b.c")),
                         self.chances(order.format(200, f'{count}<reroll below="3"/>', "", "", "")))

    def test_pairs_written_the_long_way_are_the_same(self):
        picks = "".join(f'<pick id="p{i}" highest="{i}"/>' for i in range(1, 6))
        won = " + ".join(f"(if a.p{i} above b.p{i} then 1 else 0)" for i in range(1, 6))
        order = ('<rules><order id="o"><roll id="a" dice="5d10">{}</roll><roll id="b" dice="5d8">'
                 '{}</roll><result id="x" is="{}"/></order></rules>')
        self.assertEqual(self.chances(order.format(picks, picks, won)),
                         self.chances(order.format('<count id="n" beats="b"/>', "", "a.n")))
