"""Seeded random rule sets: what the audit finds, and the conditions that it gives, against a brute
force over every situation."""

import os
import random
import shlex
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")
YES_NO = ("no", "yes")


def every(domains):
    return [dict(zip(domains, values)) for values in product(*domains.values())]


def declared(name, values):
    if values == YES_NO:
        return f'<fact id="{name}"/>'
    listed = f"{values[0]}..{values[-1]}" if isinstance(values, range) else " ".join(values)
    return f'<fact id="{name}" values="{listed}"/>'


def meets(clause, known):
    return all(
        known[c["name"]] in c["values"] if "values" in c
        else c.get("from", -999) <= known[c["name"]] <= c.get("to", 999)
        for c in clause)


def both_ways(chances):
    moves = [b - a for a, b in zip(chances, chances[1:])]
    return any(move > 0 for move in moves) and any(move < 0 for move in moves)


class Table:
    """A die with modifiers, read in one column of a table. It may have any fault."""

    HARMS = {"hurt": 1, "dead": 3}

    def __init__(self, rng):
        self.domains = {"wet": YES_NO, "led": YES_NO, "arm": ("foot", "horse", "guns"),
                        "men": range(1, 5), "wall": range(0, 3)}
        self.adds = {name: rng.choice([-3, -2, -1, 1, 2]) for name in ("wet", "led")}
        self.arms = {arm: rng.randint(-2, 2) for arm in self.domains["arm"]}
        self.barred = (rng.choice(self.domains["arm"]), rng.randint(2, 4))
        self.columns = []
        for column in range(4):
            hurt = 6 - column + rng.choice([0, 0, 0, 0, -2, 1])
            dead = hurt + rng.choice([1, 2])
            self.columns.append((hurt + rng.choice([0] * 12 + [1, -1]), hurt, dead))

    def rules(self):
        cases = "".join(
            f'<case when="column is {n}"><band result="safe" below="{safe}"/>'
            f'<band result="hurt" from="{hurt}" below="{dead}"/>'
            f'<band result="dead" from="{dead}"/></case>'
            for n, (safe, hurt, dead) in enumerate(self.columns))
        arms = " ".join(f'{arm}="{add}"' for arm, add in self.arms.items())
        return f"""<rules><formula id="edge" by="arm" {arms}/><order id="o">
          {"".join(declared(*item) for item in self.domains.items())}
          <require that="arm is not {self.barred[0]} or men below {self.barred[1]}">no</require>
          <let id="column" is="max(0, min(3, men - wall))"/>
          <roll id="r" dice="d6" about="target">
            <modifier id="wet" add="{self.adds["wet"]}" when="wet"/>
            <modifier id="led" add="{self.adds["led"]}" when="led" favours="unit"/>
            <modifier id="arm" add="edge"/>{cases}
            <outcome value="hurt" harms="target" worth="1"/>
            <outcome value="dead" harms="target" worth="3"/>
          </roll></order></rules>"""

    def situations(self):
        for s in every(self.domains):
            if s["arm"] != self.barred[0] or s["men"] < self.barred[1]:
                net = self.arms[s["arm"]] + sum(
                    add for name, add in self.adds.items() if s[name] == "yes")
                yield {**s, "r.net": net, "column": max(0, min(3, s["men"] - s["wall"]))}

    def chances(self, s, less=0):
        safe, hurt, dead = self.columns[s["column"]]
        found = Counter()
        for total in range(1 + s["r.net"] - less, 7 + s["r.net"] - less):
            fits = {"safe": total < safe, "hurt": hurt <= total < dead, "dead": total >= dead}
            bands = [band for band, does in fits.items() if does] or ["gap"]
            found[bands[0] if len(bands) == 1 else "overlap"] += Fraction(1, 6)
        return found

    def is_sound(self, chances):
        return not {"gap", "overlap"} & set(chances)

    def reach(self, chances, harm):
        return sum(c for v, c in chances.items() if self.HARMS.get(v, 0) >= self.HARMS[harm])

    def is_backwards(self, s):
        both = [self.chances(s), self.chances(s, self.adds["led"] * (s["led"] == "yes"))]
        means = [sum(self.HARMS.get(v, 0) * c for v, c in one.items()) for one in both]
        return all(map(self.is_sound, both)) and means[0] < means[1]

    def tests(self):
        """What each anomaly means."""
        found = {(kind, None): lambda s, k=kind: k in self.chances(s)
                 for kind in ("gap", "overlap")}
        for harm in self.HARMS:
            found["immune", harm] = lambda s, h=harm: (
                self.reach(self.chances(s), h) == 0
                and bool(set(self.chances(s)) - {"gap", "overlap"}))
            found["certain", harm] = lambda s, h=harm: set(self.chances(s)) == {h}
        found["backwards", None] = self.is_backwards
        return found

    # Each number, and what stays as it rises.
    LINES = {"column": ("wet", "led", "arm"), "r.net": ("men", "wall"),
             "men": ("wet", "led", "arm", "wall"), "wall": ("wet", "led", "arm", "men")}
    FEEDS = {"men": "column", "wall": "column"}

    def harms(self):
        return self.HARMS


class Pool(Table):
    """Dice to hit, with the misses perhaps thrown again, then saves. A 6 cannot be saved."""

    def __init__(self, rng):
        self.domains = {"dice": range(1, 4), "skill": range(2, 7), "aimed": YES_NO, "led": YES_NO,
                        "armour": range(rng.choice([1, 2]), rng.choice([4, 8])), "men": range(1, 3)}
        self.add = rng.choice([-1, 1, 2])
        self.pierces = rng.random() < 0.6

    def rules(self):
        sixes = "first.sixes + again.sixes" if self.pierces else "0"
        return f"""<rules><table id="aim">
            <modifier id="led" add="{self.add}" when="led" favours="unit"/>
            <count id="hits" from="skill" always="6"/><count id="sixes" face="6"/></table>
          <order id="o">{"".join(declared(*item) for item in self.domains.items())}
          <roll id="first" number="dice" die="d6" table="aim"/>
          <roll id="again" number="if aimed then dice - first.hits else 0" die="d6" table="aim"/>
          <let id="sure" is="{sixes}"/>
          <roll id="save" number="first.hits + again.hits - sure" die="d6">
            <count id="failed" below="armour"/></roll>
          <result id="lost" is="min(men, sure + save.failed)" about="target" harms="target"/>
          </order></rules>"""

    def situations(self):
        for s in every(self.domains):
            net = self.add * (s["led"] == "yes")
            yield {**s, "first.net": net, "again.net": net, "first.net - again.net": 0}

    def chances(self, s):
        hit = Fraction(sum(f == 6 or f + s["first.net"] >= s["skill"] for f in range(1, 7)), 6)
        sure = Fraction(self.pierces, 6)
        once = sure + (hit - sure) * Fraction(min(6, s["armour"] - 1), 6)
        each = once * (2 - hit if s["aimed"] == "yes" else 1)
        found = Counter()
        for n in range(s["dice"] + 1):
            found[min(n, s["men"])] += comb(s["dice"], n) * each**n * (1 - each)**(s["dice"] - n)
        return +found

    def reach(self, chances, harm):
        return sum(c for v, c in chances.items() if v >= int(harm))

    def harms(self):
        return ("1", "2")

    def tests(self):
        return {("immune", None): lambda s: set(self.chances(s)) == {0},
                ("certain", None): lambda s: len(self.chances(s)) == 1 and 0 not in self.chances(s)}

    LINES = {number: tuple({"dice", "skill", "aimed", "led", "armour", "men"} - {number})
             for number in ("dice", "skill", "armour", "men")}
    FEEDS = {}


class Findings(harness.TestCase):
    def check_conditions(self, line, situations, shows):
        """No situation that meets a clause is without it, and with `only_then` none is missed."""
        met = [any(meets(clause, s) for clause in line["when"]) for s in situations]
        shown = [shows(s) for s in situations]
        self.assertTrue(any(met), line)
        self.assertEqual([s for s, m, it in zip(situations, met, shown) if m and not it], [], line)
        self.assertEqual(line["only_then"], met == shown, line)
        self.assertNotIn("some situations", line["message"])

    def check_example(self, game, line, situations, shows):
        usual = {name: values[0] for name, values in game.domains.items()}
        example = {**usual, **line["example"]}
        (it,) = [s for s in situations if example.items() <= s.items()]
        self.assertTrue(shows(it), line)
        fewest = min(sum(s[k] != v for k, v in usual.items()) for s in situations if shows(s))
        self.assertEqual(len(line["example"]), fewest, line)
        self.assertEqual(len(shlex.split(line["command"])), 4 + fewest)

    def check_kinds(self, game, situations, lines):
        for (kind, value), shows in game.tests().items():
            found = [a for a in lines if (a["kind"], a.get("value")) == (kind, value)]
            count = sum(map(shows, situations))
            self.assertEqual([(a["situations"], a["of"]) for a in found],
                             [(count, len(situations))] * (count > 0), (kind, value))
            for line in found:
                self.seen[kind] += 1
                self.check_conditions(line, situations, shows)
                self.check_example(game, line, situations, shows)

    def dipping(self, game, situations, number, harm):
        """The lines on which that harm dips, each by what stays on it."""
        lines = {}
        for s in situations:
            chances = game.chances(s)
            if game.is_sound(chances):
                key = tuple(s[name] for name in game.LINES[number])
                lines.setdefault(key, {})[s[number]] = game.reach(chances, harm)
        return {key for key, line in lines.items() if both_ways([line[n] for n in sorted(line)])}

    def check_dips(self, game, situations, lines):
        dips = {(number, harm): self.dipping(game, situations, number, harm)
                for number in game.LINES for harm in game.harms()}
        numbers = {number for (number, _), keys in dips.items() if keys}
        found = [a for a in lines if a["kind"] == "dip"]
        self.assertEqual(sorted(a["number"] for a in found),
                         sorted(n for n in numbers if game.FEEDS.get(n) not in numbers))
        for line in found:
            self.seen["dip"] += 1
            held, keys = game.LINES[line["number"]], dips[line["number"], line["value"]]
            self.check_conditions(line, situations, lambda s: tuple(s[n] for n in held) in keys)

    def check_games(self, kind, count):
        rng = random.Random(SEED)
        self.seen = Counter()
        for _ in range(count):
            game = kind(rng)
            done = harness.run("audit", self.write("r.xml", game.rules()), "--format", "json")
            with self.subTest(rules=game.rules()):
                self.assertLess(done.status, 2, done.output)
                situations = list(game.situations())
                self.check_kinds(game, situations, done.json())
                self.check_dips(game, situations, done.json())
        return set(self.seen)

    def test_tables(self):
        self.assertEqual(self.check_games(Table, 25),
                         {"gap", "overlap", "immune", "certain", "backwards", "dip"})

    def test_pools(self):
        self.assertIn("dip", self.check_games(Pool, 5))


class Mechanisms(harness.TestCase):
    """The audit runs steps one by one, and `odds` runs an order whole. They must agree."""

    ROLLS = {
        "exploding": ('<roll id="r" sides="a + 3"><with dice="d6"/><explode/><keep highest="1"/>'
                      "</roll>", "if r at least 2 * b + 2 then 1 else 0"),
        "extra dice": ('<roll id="r" number="a" die="d4"><explode extra="yes"/>'
                       '<count id="n" from="b"/></roll>', "min(r.n, 3)"),
        "rerolls": ('<roll id="r" number="a" die="d4"><reroll unless="n"/><count id="n" from="b"/>'
                    '<modifier id="m" add="-1" when="a is 3"/></roll>', "r.n / 2"),
        "pairs": ('<roll id="r" number="a" die="d4"><count id="n" beats="s"/></roll>'
                  '<roll id="s" number="2" sides="b + 1"><modifier id="m" add="a - 2"/></roll>',
                  "r.n"),
        "circle": ('<roll id="r" number="a" die="d4"><pick id="top" highest="1"/>'
                   '<count id="n" from="s.top"/></roll><roll id="s" number="b" die="d3">'
                   '<pick id="top" highest="1"/><count id="n" from="r.top"/></roll>',
                   "max(0, r.n - s.n)"),
        "in turn": ('<roll id="r" number="a" die="d3"><running id="n" add="1" when="t + die above '
                    'b"/><running id="t" is="if t + die above b then 0 else t + die"/></roll>',
                    "r.n"),
        "bag": ('<roll id="r" deck="bag" number="b"/>', "r.red"),
    }

    def test_each_mechanism(self):
        for name, (rolls, loss) in self.ROLLS.items():
            rules = self.write("r.xml", f"""<rules>
              <deck id="bag" lasts="order"><card id="red" copies="a"/><card id="blue" copies="2"/>
              </deck><order id="o"><fact id="a" values="1..4"/><fact id="b" values="1..5"/>{rolls}
              <result id="loss" is="{loss}" harms="unit"/></order>
              <promise id="p" order="o" chance="loss is 1"/></rules>""")
            with self.subTest(name):
                self.compare(rules)

    def compare(self, rules):
        chances = {}
        for case in harness.run("odds", rules, "o", "--by", "a,b", "--format", "json").json("odds"):
            losses = case["results"]["loss"]
            chances[case["given"]["a"], case["given"]["b"]] = {
                int(value): Fraction(chance) for value, chance in losses.items()}
        self.assertEqual(len(chances), 20)
        done = harness.run("audit", rules, "--format", "json")
        self.assertEqual(done.json("unaudited"), [])
        fixed = Counter("certain" if 0 not in c else "immune" for c in chances.values()
                        if len(c) == 1)
        self.assertEqual({a["kind"]: a["situations"] for a in done.json()
                          if a["kind"] in ("immune", "certain")}, fixed)
        ones = [c.get(1, 0) for c in chances.values()]
        (promise,) = done.json("promise")
        self.assertEqual((promise["least"], promise["most"]), (str(min(ones)), str(max(ones))))
        lines = {"a": [[(a, b) for a in range(1, 5)] for b in range(1, 6)],
                 "b": [[(a, b) for b in range(1, 6)] for a in range(1, 5)]}
        dips = {number for number, bar in product(lines, range(1, 5)) for line in lines[number]
                if both_ways([sum(c for v, c in chances[s].items() if v >= bar) for s in line])}
        self.assertEqual({a["number"] for a in done.json("dip")}, dips)
