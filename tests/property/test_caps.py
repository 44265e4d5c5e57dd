"""Seeded random rolls with caps and naturals, against brute force."""

import os
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")
EDGES = range(-4, 5)


class Roll:
    def __init__(self, rng):
        self.number, self.sides = rng.choice([(1, 6), (1, 10), (2, 4), (2, 6)])
        most = self.number * self.sides
        self.against = rng.randint(self.number + 1, most)
        self.caps = [(rng.choice([None, -2, -1, 0]), rng.randint(0, 2), rng.random() < 0.5)
                     for _ in range(rng.randint(0, 2))]
        self.naturals = [(face, rng.choice(["hit", "miss"]), rng.random() < 0.5)
                         for face in rng.sample([self.number, self.number + 1, most], 2)]
        self.throws = list(product(range(1, self.sides + 1), repeat=self.number))

    def rules(self):
        when = {True: ' when="wet"', False: ""}
        caps = "".join(
            f'<cap to="{high}"{when[wet]}' + ("/>" if low is None else f' from="{low}"/>')
            for low, high, wet in self.caps)
        naturals = "".join(f'<natural face="{face}" result="{result}"{when[wet]}/>'
                           for face, result, wet in self.naturals)
        return f"""<rules><table id="limits">{caps}{naturals}</table>
          <order id="o"><fact id="edge" values="-4..4"/><fact id="wet"/>
            <roll id="r" dice="{self.number}d{self.sides}" table="limits">
              <modifier id="edge" add="edge"/>
              <band result="miss" below="{self.against}"/><otherwise result="hit"/>
            </roll><result id="rain" is="wet"/></order></rules>"""

    def net(self, net, wet):
        for low, high, only_wet in self.caps:
            if wet or not only_wet:
                net = min(net if low is None else max(net, low), high)
        return net

    def result(self, dice, net, wet):
        for face, result, only_wet in self.naturals:
            if sum(dice) == face and (wet or not only_wet):
                return result
        return "hit" if sum(dice) + self.net(net, wet) >= self.against else "miss"


class Limits(harness.TestCase):
    def test_odds(self):
        rng = random.Random(SEED)
        for roll in [Roll(rng) for _ in range(12)]:
            path = self.write("r.xml", roll.rules())
            lines = harness.run("odds", path, "o", "--by", "edge,wet", "--format", "json").json()
            self.assertEqual(len(lines), 2 * len(EDGES))
            for line in lines:
                edge, wet = line["given"]["edge"], line["given"]["wet"] in (True, "yes")
                counts = Counter(roll.result(dice, edge, wet) for dice in roll.throws)
                self.assertEqual(
                    line["results"]["r"],
                    {word: str(Fraction(n, len(roll.throws))) for word, n in counts.items()},
                    roll.rules())

    def test_verdicts_with_house_modifiers_and_either_net(self):
        rng = random.Random(SEED)
        for roll in [Roll(rng) for _ in range(8)]:
            orders, expected = [], []
            for _ in range(40):
                edge, house, wet = rng.choice(EDGES), rng.randint(-2, 2), rng.random() < 0.5
                dice, claim = rng.choice(roll.throws), rng.choice(["hit", "miss"])
                right_nets = [edge + house, roll.net(edge + house, wet)]
                net, shown = rng.choice(right_nets + [rng.choice(EDGES)]), rng.random() < 0.7
                results = {roll.result(throw, edge + house, wet)
                           for throw in ([dice] if shown else roll.throws)}
                expected.append("wrong" if claim not in results else
                                "slip" if net not in right_nets else "fine")
                faces = " ".join(map(str, dice)) if shown else "?"
                orders.append(
                    f'<order type="o" edge="{edge}" wet="{int(wet)}">'
                    f'<roll name="r" dice="{faces}" net="{net}" result="{claim}">'
                    f'<modifier name="edge" value="{edge}"/>'
                    f'<modifier name="mud" value="{house}" house="yes"/></roll></order>')
            done = harness.check(f'<report rules="r.xml">{"".join(orders)}</report>',
                                 files={"r.xml": roll.rules()})
            self.assertEqual(
                ["fine" if word in ("confirmed", "possible") else word for word in done.verdicts],
                expected, roll.rules())
