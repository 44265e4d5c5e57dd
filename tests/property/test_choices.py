"""Seeded orders with choices, against an expectimax that walks every die of the whole game tree."""

import os
import random
import re
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")


def expectimax(events, gain, known):
    """The unit's mean gain, and each ending with its chance. An event gives its name, who picks
    ("dice", "unit" or "target"), and the values to pick from."""
    if not events:
        return Fraction(gain(known)), [(known, Fraction(1))]
    name, who, values = events[0](known)
    branches = [expectimax(events[1:], gain, {**known, name: value}) for value in values]
    if who != "dice":  # max and min keep the first of equals
        return (max if who == "unit" else min)(branches, key=lambda branch: branch[0])
    return (sum(mean for mean, _ in branches) / len(values),
            [(end, chance / len(values)) for _, ends in branches for end, chance in ends])


def chances_of(ends, result):
    chances = Counter()
    for end, chance in ends:
        value = result(end) if callable(result) else end[result]
        chances[str(value).lower()] += chance
    return dict(chances)


@dataclass
class Part:
    """A roll or choice. Its expressions are in the rule language, which `value` makes Python of."""
    name: str
    when: str
    sides: int = 0
    add: str = "0"
    by: str = "unit"
    allows: list = field(default_factory=list)
    usual: str = ""

    def reads(self):
        texts = [self.when, self.add, self.by, self.usual, *(when for _, when in self.allows)]
        return set(re.findall(r"\bn(\w\d)", " ".join(texts)))

    def xml(self):
        if self.sides:
            own = (f'<roll id="{self.name}" dice="d{self.sides}" when="{self.when}">'
                   f'<modifier id="m" add="{self.add}"/></roll>')
        else:
            usual = f' usual="{self.usual}"' if self.usual else ""
            own = (f'<choice id="{self.name}" when="{self.when}" by="{self.by}"{usual}>' +
                   "".join(f'<allow value="{v}" when="{when}"/>' for v, when in self.allows) +
                   "</choice>")
        return f'{own}<let id="n{self.name}" is="if {self.name} is none then 0 else {self.name}"/>'

    def __call__(self, known):
        if not value(self.when, known):
            return self.name, "dice", [None]
        if self.sides:
            return self.name, "dice", [n + 1 + value(self.add, known) for n in range(self.sides)]
        allowed = [v for v, when in self.allows if value(when, known)] or [None]
        if self.usual and value(self.usual, known) in allowed:
            allowed = [value(self.usual, known)]
        return self.name, value(self.by, known), allowed[:1] if self.usual else allowed


def value(text, known):
    text = re.sub(r"^if (.*) then (.*) else", r"\2 if \1 else", text)
    text = text.replace(" above ", " > ").replace(" is ", " == ")
    names = {"n" + name: number or 0 for name, number in known.items()}
    return eval(text, {"yes": True, "unit": "unit", "target": "target", **known, **names})


def random_order(rng):
    names, parts = ["edge"], []

    def test():
        return f"{rng.choice(names)} {rng.choice(['above', 'is'])} {rng.choice([1, *names])}"

    def maybe_test():
        chosen = [name for name in names if name.startswith("nc")]
        if chosen and rng.random() < 0.3:
            return f"{chosen[-1]} is {rng.randint(1, 3)}"
        return test() if rng.random() < 0.35 else "yes"

    for i in range(rng.randint(3, 7)):
        if i % 2 == rng.choice([0, 0, 0, 1]):
            part = Part(f"r{i}", maybe_test(), rng.choice([2, 3]), rng.choice(["0", "0", *names]))
        else:
            part = Part(f"c{i}", maybe_test(),
                        by=rng.choice(["unit", "target", f"if {test()} then unit else target"]),
                        allows=[(v, maybe_test()) for v in rng.sample([1, 2, 3], 3)],
                        usual=rng.choice(names) if rng.random() < 0.15 else "")
        parts.append(part)
        names.append("n" + part.name)
    harms = [(rng.choice(["abs({} - {})", "if {} is {} then 3 else 0", "min({}, {})"])
              .format(*rng.sample(names[1:], 2)), rng.choice(["unit", "target"]),
              rng.choice(["1", "0.25", "2", "-0.5"])) for _ in range(3)]
    if rng.random() < 0.5:
        rng.shuffle(parts)
    return parts, harms


def in_sequence(parts):
    """As written, except that one that another reads comes before that one."""
    def needs(part):
        return part.reads().union(*(needs(p) for p in parts if p.name in part.reads()))

    def place(part):
        for other in parts:
            if other.name in needs(part):
                place(other)
        if part not in sequence:
            sequence.append(part)

    sequence = []
    for part in parts:
        place(part)
    return sequence


def order_xml(name, parts, harms):
    results = [f'<result id="h{i}" is="{amount}" harms="{role}" worth="{worth}"/>'
               for i, (amount, role, worth) in enumerate(harms)]
    return (f'<order id="{name}"><role id="target"/><fact id="edge" values="0..2"/>' +
            "".join(results[:1] + [part.xml() for part in parts] + results[1:]) +
            '<result id="given" is="edge"/></order>')


def solve(parts, harms, edge):
    def gain(end):
        return sum(value(amount, end) * Fraction(worth) * (1 if role == "target" else -1)
                   for amount, role, worth in harms)
    return expectimax(in_sequence(parts), gain, {"edge": edge})[1]


FACES = ["skull", "both", "push", "push", "stumble", "pow"]
BLOCK = """<rules><die id="block" faces="skull both push push stumble pow"/>
  <order id="o"><fact id="dice" values="1..3"/><fact id="weaker"/><fact id="spare"/>
    <roll id="throw" number="dice" die="block"/>
    <choice id="reroll" when="spare"><outcome value="yes" harms="unit" worth="{cost}"/></choice>
    <roll id="again" number="dice" die="block" when="reroll"/>
    <choice id="face" among="throw again" by="if weaker then target else unit">
      <outcome value="skull" harms="unit" worth="{skull}"/>
      <outcome value="both" harms="unit" worth="{both}"/>
      <outcome value="push" harms="target" worth="{push}"/></choice>
    <roll id="armour" dice="d3" when="face in (both, stumble, pow)">
      <modifier id="hard" add="1" when="face is pow"/>
      <band result="broken" from="3"/><otherwise result="holds"/>
      <outcome value="broken" harms="target" worth="{broken}"/></roll></order></rules>"""

CASUALTY = """<rules><unit><attribute id="foot" values="0..3"/><attribute id="tanks" values="0..3"/>
  </unit><order id="o"><roll id="fire" dice="3d2"><count id="hits" face="2"/></roll>
    <let id="hits" is="min(fire.hits, target.foot + target.tanks)"/>
    <choice id="foot" by="target" values="0..3" harms="target" worth="{foot}">
      <allow from="hits - target.tanks" to="min(hits, target.foot)"/></choice>
    <result id="tanks" is="hits - foot" harms="target" worth="{tank}"/>
    <roll id="reply" number="target.tanks - tanks" die="d2"><count id="hits" face="2"/></roll>
    <result id="loss" is="min(reply.hits, 1)" harms="unit" worth="{loss}"/></order></rules>"""


def random_worths(rng, *names):
    return {name: rng.choice(["0", "0.25", "0.5", "1", "2", "3"]) for name in names}


class BestPlay(harness.TestCase):
    def odds(self, *arguments):
        done = harness.run("odds", *arguments, "--format", "json")
        self.assertEqual(done.status, 0, done.output)
        return [{name: {value: Fraction(chance) for value, chance in chances.items()}
                 for name, chances in case["results"].items()} for case in done.json("odds")]

    def test_choices_of_both_players_in_any_sequence(self):
        rng = random.Random(SEED)
        for _ in range(60):
            parts, harms = random_order(rng)
            text = f"<rules>{order_xml('o', parts, harms)}</rules>"
            cases = self.odds(self.write("r.xml", text), "o", "--by", "edge")
            self.assertEqual(len(cases), 3)
            for edge, found in enumerate(cases):
                ends = solve(parts, harms, edge)
                expected = {p.name: chances_of(ends, p.name) for p in parts if not p.sides}
                expected["given"] = {str(edge): 1}
                for i, harm in enumerate(harms):
                    expected[f"h{i}"] = chances_of(ends, lambda end: value(harm[0], end))
                self.assertEqual(found, expected, f"edge={edge} {text}")

    def test_just_what_is_allowed_is_legal(self):
        rng = random.Random(SEED)
        orders, report, expected = [], [], []
        for number in range(60):
            parts, harms = random_order(rng)
            orders.append(order_xml(f"o{number}", parts, harms))
            for cheats in (False, True):
                known, told, is_wrong = {"edge": rng.randint(0, 2)}, "", False
                for part in in_sequence(parts):
                    part.usual, usual = "", part.usual
                    values = part(known)[2]
                    part.usual = usual
                    known[part.name] = rng.choice(values)
                    if part.sides and known[part.name] is not None:
                        die = values.index(known[part.name]) + 1
                        told += f'<roll name="{part.name}" dice="{die}"/>'
                    elif not part.sides and cheats:
                        known[part.name] = rng.choice([1, 2, 3])
                        is_wrong |= known[part.name] not in values
                        told += f'<result {part.name}="{known[part.name]}"/>'
                    elif not part.sides and rng.random() < 0.5:
                        told += f'<result {part.name}="{str(known[part.name]).lower()}"/>'
                told += f'<result h0="{value(harms[0][0], known)}"/>'
                report.append(f'<order type="o{number}" edge="{known["edge"]}">{told}</order>')
                expected.append("wrong" if is_wrong else "confirmed")
        done = harness.check('<report rules="r.xml">' + "\n".join(report) + "</report>",
                             files={"r.xml": "<rules>" + "\n".join(orders) + "</rules>"})
        self.assertEqual(list(zip(done.verdicts, report)), list(zip(expected, report)))
        self.assertIn("wrong", expected)

    def test_block_dice_with_a_reroll(self):
        rng = random.Random(SEED)
        for dice, weaker, spare in [*product([1, 2, 3], ["no", "yes"], ["no", "yes"])] * 2:
            worths = random_worths(rng, "cost", "skull", "both", "push", "broken")
            worth = {name: Fraction(text) for name, text in worths.items()}
            falls = list(product(FACES, repeat=dice))

            def gain(end):
                face = {"skull": -worth["skull"], "both": -worth["both"], "push": worth["push"]}
                return (face.get(end["face"], 0) - worth["cost"] * (end.get("reroll") == "yes") +
                        worth["broken"] * (end["armour"] == "broken"))

            def armour(known):
                if known["face"] in ("skull", "push"):
                    return "armour", "dice", [None]
                return "armour", "dice", ["holds", "broken" if known["face"] == "pow" else "holds",
                                          "broken"]

            def face(known):
                return ("face", "target" if weaker == "yes" else "unit",
                        [f for f in dict.fromkeys(FACES) if f in known["dice"]])

            # A fresh throw owes nothing to the last, so its tree is walked only once.
            fresh, after = expectimax([lambda _: ("dice", "dice", falls), face, armour], gain,
                                      {"reroll": "yes"})
            ends, rerolls = [], Fraction(0)
            for fall in falls:
                mean, kept = expectimax([face, armour], gain,
                                        {"dice": fall, "reroll": "no" if spare == "yes" else None})
                if spare == "yes" and fresh > mean:
                    rerolls += Fraction(1, len(falls))
                else:
                    ends += [(end, chance / len(falls)) for end, chance in kept]
            ends += [(end, chance * rerolls) for end, chance in after if rerolls]
            found, = self.odds(self.write("r.xml", BLOCK.format(**worths)), "o", f"dice={dice}",
                               f"weaker={weaker}", f"spare={spare}")
            self.assertEqual(found, {name: chances_of(ends, name) for name in found}, worths)

    def test_casualties_before_the_reply(self):
        rng = random.Random(SEED)
        for foot, tanks in product(range(4), repeat=2):
            worths = random_worths(rng, "foot", "tank", "loss")
            events = [
                lambda _: ("hits", "dice", [min(sum(dice), foot + tanks)
                                            for dice in product([0, 1], repeat=3)]),
                lambda k: ("foot", "target", [n for n in range(min(foot, k["hits"]) + 1)
                                              if k["hits"] - n <= tanks]),
                lambda k: ("tanks", "dice", [k["hits"] - k["foot"]]),
                lambda k: ("loss", "dice", [int(any(dice)) for dice in
                                            product([0, 1], repeat=tanks - k["tanks"])]),
            ]
            _, ends = expectimax(events, lambda end: (
                end["foot"] * Fraction(worths["foot"]) + end["tanks"] * Fraction(worths["tank"]) -
                end["loss"] * Fraction(worths["loss"])), {})
            found, = self.odds(self.write("r.xml", CASUALTY.format(**worths)), "o",
                               f"target.foot={foot}", f"target.tanks={tanks}")
            self.assertEqual(found, {name: chances_of(ends, name) for name in found}, worths)
