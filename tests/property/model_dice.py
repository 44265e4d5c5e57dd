"""Random orders of two rolls that use every way of throwing dice, and what they come to.

The model knows nothing of the engine. It lists every way that each die can be thrown."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

# Each side of a die is a name and a score.
DICE = {"d2": [("1", 1), ("2", 2)], "d3": [("1", 1), ("2", 2), ("3", 3)],
        "d4": [("1", 1), ("2", 2), ("3", 3), ("4", 4)],
        "fate": [("minus", -1), ("blank", 0), ("star", 2), ("star", 2)],
        "sign": [("flag", 0), ("blank", 0), ("sword", 1), ("star", 1), ("skull", 3)]}
DECLARED = "".join(
    f'<die id="{die}" faces="{" ".join(f"{name}={score}" for name, score in DICE[die])}"/>'
    for die in ("fate", "sign"))
MOST = 5  # No result is read beyond this, so a die that has exploded often enough can stop.


@dataclass
class Roll:
    name: str
    dice: list
    net: int
    need: int
    reroll: str | None = None
    explode: str | None = None
    keep: str | None = None
    runs: bool = False

    def is_hit(self, face, score):
        return face[0] == "star" or score + self.net >= self.need

    def rerolls(self, face):
        return {None: False, "face": face[1] == 1, "below": face[1] + self.net < 2,
                "unless": not self.is_hit(face, face[1])}[self.reroll]

    def explodes(self, die, face):
        return self.explode is not None and face[1] == max(score for _, score in DICE[die])

    def ways(self, die, so_far=()):
        """Each list of throws that one die can make, with its chance."""
        for face in DICE[die]:
            throws = (*so_far, face)
            is_far = len(throws) > MOST + 6
            again = (not so_far and self.rerolls(face)) or self.explodes(die, face) and not is_far
            for whole, chance in self.ways(die, throws) if again else [(throws, Fraction(1))]:
                yield whole, chance / len(DICE[die])

    def throw(self, rng, die):
        throws = [rng.choice(DICE[die])]
        if self.rerolls(throws[0]):
            throws.append(rng.choice(DICE[die]))
        while self.explodes(die, throws[-1]):
            throws.append(rng.choice(DICE[die]))
        return tuple(throws)

    def read_die(self, throws):
        """Its score, and how many hits it makes."""
        stood = throws[1:] if self.rerolls(throws[0]) else throws
        score = sum(face[1] for face in stood)
        if self.explode == "extra":
            return score, sum(self.is_hit(face, face[1]) for face in stood)
        return score, int(self.is_hit(stood[0], score))

    def total(self, scores):
        kept = {None: scores, "highest": sorted(scores)[-1:], "lowest": sorted(scores)[:2]}
        return sum(kept[self.keep]) + self.net

    def xml(self, readings):
        rerolls = {None: "", "face": '<reroll face="1"/>', "below": '<reroll below="2"/>',
                   "unless": '<reroll unless="hits"/>'}
        explosions = {None: "", "on": "<explode/>", "extra": '<explode extra="yes"/>'}
        keeps = {None: "", "highest": '<keep highest="1"/>', "lowest": '<keep lowest="2"/>'}
        first, *rest = self.dice
        which = f'sides="size + {int(first[1:]) - 1}"' if first[0] == "d" else f'die="{first}"'
        number = self.dice.count(first)
        more = "".join(f'<with dice="{die}"/>' for die in rest if die != first)
        always = ' always="star"' if {"fate", "sign"} & set(self.dice) else ""
        return (f'<roll id="{self.name}" number="{number}" {which}>{more}'
                f'<modifier id="edge" add="{self.net}"/>{rerolls[self.reroll]}'
                f'{explosions[self.explode]}{keeps[self.keep]}'
                f'<count id="hits" from="{self.need}"{always}/>{readings}</roll>')


class Order:
    """Its `style` says what the result `x` reads. `total` and `hits` are of the roll `a`."""

    def __init__(self, rng, style):
        self.style = style
        self.rolls = [self.choose_roll(rng, name) for name in "ab"]

    def choose_roll(self, rng, name):
        kinds = rng.sample(sorted(DICE), 2)
        dice = [kinds[0]] * rng.randint(1, 2) + [kinds[1]] * (rng.random() < 0.5)
        roll = Roll(name, dice, rng.randint(-1, 1), rng.randint(1, 3))
        roll.reroll = rng.choice([None, "below", "unless", "face" if dice[0] != "fate" else None])
        if name == "a" and self.style in ("opposed", "circle"):
            roll.explode = rng.choice(["on", "on", "extra" if self.style == "opposed" else None])
            roll.need = min(roll.need, 1 + roll.net) if roll.explode == "extra" else roll.need
        if self.style != "running" and roll.explode != "extra":
            roll.keep = rng.choice([None, "highest", "lowest"])
        return roll

    def xml(self):
        a, b = self.rolls
        readings, x = {
            "opposed": (("", ""), f"min(a.total - b.hits, {MOST})"),
            "pairs": (('<count id="won" beats="b"/><count id="held" beats="b" ties="yes"/>',
                       '<count id="won" beats="a"/><pick id="low" lowest="1"/>'),
                      "1000 * b.low + 100 * a.won + 10 * a.held + b.won"),
            "circle": (('<pick id="best" highest="1"/><count id="good" from="b.best"/>',
                        '<pick id="best" highest="1"/><count id="good" below="top"/>'),
                       "10 * a.good + b.good"),
            "running": (('<running id="held" start="b.hits" is="if held + die above 2 then 0 '
                         'else held + die"/><running id="full" add="1" when="held + die above 2"/>',
                         ""), "10 * a.held + a.full")}[self.style]
        top = f'<let id="top" is="min(a.best, {MOST - 2})"/>' if self.style == "circle" else ""
        return (f'<rules id="made-up">{DECLARED}<order id="o"><fact id="size" values="1..3"/>{top}'
                f'{a.xml(readings[0])}{b.xml(readings[1])}<result id="x" is="{x}"/>'
                f'<result id="total" is="min(a.total, {MOST})" about="target" harms="target" '
                f'worth="1"/><result id="hits" is="min(a.hits, {MOST})"/></order></rules>')

    def results(self, ours, theirs):
        """From each roll's dice, as read_die() gives them."""
        a, b = self.rolls
        own, other = ([score for score, _ in dice] for dice in (ours, theirs))
        hits, their_hits = (sum(hit for _, hit in dice) for dice in (ours, theirs))
        if self.style == "opposed":
            x = min(a.total(own) - their_hits, MOST)
        elif self.style == "pairs":
            leads = [one + a.net - two - b.net
                     for one, two in zip(sorted(own)[::-1], sorted(other)[::-1])]
            x = 1000 * min(other) + sum(100 * (n > 0) + 10 * (n >= 0) + (n < 0) for n in leads)
        elif self.style == "circle":
            x = (10 * sum(score + a.net >= max(other) for score in own)
                 + sum(score + b.net < min(max(own), MOST - 2) for score in other))
        else:
            held, full = their_hits, 0
            for score in own:
                held += score + a.net
                held, full = (0, full + 1) if held > 2 else (held, full)
            x = 10 * held + full
        return {"x": x, "total": min(a.total(own), MOST), "hits": min(hits, MOST)}

    def falls(self, roll):
        dice = []
        for die in roll.dice:
            dice.append(Counter())
            for throws, chance in roll.ways(die):
                score, hits = roll.read_die(throws)
                dice[-1][min(score, MOST + 6), min(hits, MOST)] += chance
        falls = Counter()
        for fall in product(*(die.items() for die in dice)):
            chance = Fraction(1)
            for _, part in fall:
                chance *= part
            read = [one for one, _ in fall]
            falls[tuple(read if roll.name == "a" and self.style == "running" else sorted(read))] \
                += chance
        return falls

    def chances(self):
        chances = {name: Counter() for name in ("x", "total", "hits")}
        ours, theirs = (self.falls(roll) for roll in self.rolls)
        for (one, first), (two, second) in product(ours.items(), theirs.items()):
            for name, value in self.results(one, two).items():
                chances[name][str(value)] += first * second
        return chances
