"""Seeded random decks and histories of draws, against dealing every card one at a time."""

import os
import random
import re
from collections import Counter
from fractions import Fraction

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")
NAMES = ("red", "blue", "green")
RULES = """<rules><deck id="bag" cards="{cards}"/>
  <order id="take"><fact id="n" values="1..4"/><roll id="hand" deck="bag" number="n"/></order>
  <order id="read"><fact id="n" values="1..4"/>
    <roll id="first" deck="bag"/>
    <roll id="hand" deck="bag" number="n">
      <modifier id="edge" add="+1"/><keep {end}="2"/><count id="high" from="3"/>
      <pick id="second" {end}="2"/>
    </roll>
    <result id="reds" is="hand.red"/><result id="score" is="hand.total"/>
    <result id="high" is="hand.high"/><result id="second" is="hand.second"/>
    <result id="pair" is="first is red and hand.red above 0"/>
  </order></rules>"""


class Deck:
    def __init__(self, rng):
        self.numbers = {name: rng.randint(1, 4) for name in NAMES}
        self.full = tuple(name for name in NAMES for _ in range(rng.randint(2, 3)))
        self.end = rng.choice(("highest", "lowest"))
        self.rules = RULES.format(
            cards=" ".join(f"{name}={self.numbers[name]}" for name in self.full), end=self.end)

    def hands(self, piles, number):
        """The chance of each (hand in order, what is left). A refill lacks the cards in hand."""
        ways = {((), pile): chance for pile, chance in piles.items()}
        for _ in range(number):
            after = Counter()
            for (hand, pile), chance in ways.items():
                pile = pile or tuple((Counter(self.full) - Counter(hand)).elements())
                for i, card in enumerate(pile):
                    after[hand + (card,), pile[:i] + pile[i + 1:]] += chance / len(pile)
            ways = after
        return ways

    def after(self, piles, told):
        """What may be left once a hand with these cards, in any order, has been drawn."""
        named = Counter(card for card in told if card != "?")
        left = Counter()
        for (hand, pile), chance in self.hands(piles, len(told)).items():
            if not named - Counter(hand):
                # Any of its cards may be the ones that were written down.
                for card, count in named.items():
                    for i in range(count):
                        chance *= hand.count(card) - i
                left[pile] += chance
        total = sum(left.values())
        return {pile: chance / total for pile, chance in left.items()}

    def results(self, piles, number):
        results = {name: Counter() for name in ("first", "reds", "score", "high", "second", "pair")}
        for ((first, *hand), _), chance in self.hands(piles, 1 + number).items():
            numbers = sorted((self.numbers[card] for card in hand), reverse=self.end == "highest")
            values = {"first": first, "reds": hand.count("red"), "score": sum(numbers[:2]) + 1,
                      "high": sum(n + 1 >= 3 for n in numbers),
                      "second": numbers[1] if number > 1 else "none",
                      "pair": "yes" if first == "red" and "red" in hand else "no"}
            for name, value in values.items():
                results[name][str(value)] += chance
        return {name: {value: str(chance) for value, chance in chances.items()}
                for name, chances in results.items() if set(chances) != {"none"}}


def history(rng, deck):
    """Hands that can have been drawn, some with blanks, and what may then be left."""
    piles, told = {deck.full: Fraction(1)}, []
    for _ in range(rng.randint(0, 5)):
        number = rng.randint(1, 4)
        hand = rng.choice(sorted(deck.hands(piles, number)))[0]
        # A blank in a hand that spans a refill is taken to be any card at all.
        if not 0 < len(next(iter(piles))) < number:
            hand = [card if rng.random() < 0.7 else "?" for card in hand]
        told.append(hand)
        piles = deck.after(piles, hand)
    return told, piles


def orders(hands):
    return "".join(f'<order type="take" n="{len(hand)}"><roll drawn="{", ".join(hand)}"/></order>'
                   for hand in hands)


def chances_in(page):
    """Each result's heading is followed by its values and their fractions."""
    tables = re.findall(r"^(\w+)(?::.*)?\n((?:  .*\n)+)", page, re.MULTILINE)
    return {name: dict(re.findall(r"^  +(\w+) +([1-9][\d/]*) +[<>\d.]+%", rows, re.MULTILINE))
            for name, rows in tables if name != "together"}


class Decks(harness.TestCase):
    def test_chances_after_any_history(self):
        rng = random.Random(SEED)
        for _ in range(30):
            deck = Deck(rng)
            told, piles = history(rng, deck)
            number = rng.randint(1, 4)
            self.write("r.xml", deck.rules)
            game = self.write("g.xml",
                              f'<report rules="r.xml" record="full">{orders(told)}</report>')
            done = harness.run("record", game, "-", stdin=f"odds read n={number}\n")
            with self.subTest(rules=deck.rules, told=told, number=number):
                self.assertEqual(chances_in(done.stdout), deck.results(piles, number))

    def test_a_hand_is_wrong_just_if_it_cannot_be_and_never_in_an_excerpt(self):
        rng = random.Random(SEED)
        seen = Counter()
        for _ in range(60):
            deck = Deck(rng)
            told, piles = history(rng, deck)
            hand = rng.choices(NAMES, k=rng.randint(1, 3))
            can_be = bool(deck.after(piles, hand))
            seen[can_be] += 1
            some = [each for each in told if rng.random() < 0.6]
            with self.subTest(rules=deck.rules, told=told, hand=hand):
                full = harness.check(
                    f'<report rules="r.xml" record="full">{orders([*told, hand])}</report>',
                    files={"r.xml": deck.rules}).verdicts
                self.assertNotIn("wrong", full[:-1])
                self.assertEqual(full[-1], "confirmed" if can_be else "wrong")
                if can_be:
                    excerpt = harness.check(
                        f'<report rules="r.xml">{orders([*some, hand])}</report>',
                        files={"r.xml": deck.rules})
                    self.assertEqual(excerpt.status, 0, excerpt.output)
        self.assertGreater(min(seen[True], seen[False]), 5)
