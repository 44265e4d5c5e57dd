"""Fights under seeded random rules, against a model that throws every die and solves the whole
chain as one set of equations."""

import os
import random
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")
GAMES = 40
MOST_MEN = 3


class Game:
    """A unit is (men, shaken, armour). A blow kills or shakes, and a unit may rally or recruit."""

    def __init__(self, rng):
        self.kill, self.shake = rng.randint(3, 6), rng.randint(2, 5)
        self.rally, self.recruit = rng.randint(1, 4), rng.randint(2, 5)
        self.strikes_back = rng.choice((0, 0, 1))
        self.must_be_steady = rng.random() < 0.2
        self.flees_on = rng.choice((0, 0, 1))
        self.alternate = rng.random() < 0.5
        self.rounds = rng.choice((None, None, None, 1, 4))
        self.until = rng.random() < 0.25
        self.start = tuple((rng.randint(1, MOST_MEN), False, rng.choice((0, 0, 1, 3)))
                           for _ in range(2))

    def rules(self):
        steady = '<require id="steady" that="not unit.shaken">shaken</require>'
        return f"""<rules id="game"><unit strength="unit.men">
          <attribute id="men" values="0..{MOST_MEN}"/><attribute id="shaken"/>
          <attribute id="armour" values="0..3"/><attribute id="alone" is="men is 1"/></unit>
          <order id="strike">{steady if self.must_be_steady else ""}
            <roll id="blow" number="if unit.alone then 1 else 2" die="d3">
              <modifier id="armour" add="-target.armour"/>
              <modifier id="shaken" add="-1" when="unit.shaken"/>
            </roll>
            <roll id="nerve" dice="d4"/>
            <then when="blow at least {self.kill}"><add to="target.men" value="-1"/></then>
            <then when="blow at least {self.shake}" set="target.shaken" to="yes"/>
            <then when="nerve at most {self.strikes_back}"><add to="unit.men" value="-1"/></then>
            <then when="nerve above {self.rally}" reset="unit.shaken"/>
            <then when="nerve above {self.recruit}"><add to="unit.men" value="1"/></then>
          </order>
          <ending id="flees" order="strike" winner="unit"
                  when="target.shaken and target.alone and nerve at most {self.flees_on}"/>
        </rules>"""

    def arguments(self):
        for role, (men, _, armour) in zip(("unit", "target"), self.start):
            yield from (f"{role}.men={men}", f"{role}.armour={armour}")
        yield from ["--alternate"] if self.alternate else []
        yield from ["--rounds", str(self.rounds)] if self.rounds else []
        yield from ["--until", "unit.shaken and target.alone"] if self.until else []

    def stops(self, state):
        units, striker, played = state
        return played == self.rounds or (self.must_be_steady and units[striker][1])

    def play(self, state, dice, nerve):
        """The next state, or (winner, men, men)."""
        units, striker, played = state
        (men, shaken, armour), (foes, foe_shaken, foe_armour) = units[striker], units[1 - striker]
        blow = sum(dice) - foe_armour - shaken
        foes -= blow >= self.kill
        foe_shaken |= blow >= self.shake
        men = min(MOST_MEN, men - (nerve <= self.strikes_back) + (nerve > self.recruit))
        units = ((men, shaken and nerve <= self.rally, armour), (foes, foe_shaken, foe_armour))
        units = units[::-1] if striker else units
        winners = {1 - side for side in (0, 1) if units[side][0] == 0}
        if foe_shaken and foes == 1 and nerve <= self.flees_on:
            winners.add(striker)
        if winners:
            winner = "neither" if len(winners) == 2 else ("unit", "target")[winners.pop()]
            return winner, units[0][0], units[1][0]
        if self.until and units[0][1] and units[1][0] == 1:
            return "undecided", units[0][0], units[1][0]
        after = (units, 1 - striker if self.alternate else 0, played + 1 if self.rounds else 0)
        return ("undecided", units[0][0], units[1][0]) if self.stops(after) else after

    def moves(self, state):
        units, striker, _ = state
        hands = list(product((1, 2, 3), repeat=1 if units[striker][0] == 1 else 2))
        ways = Counter(self.play(state, dice, nerve) for dice in hands for nerve in (1, 2, 3, 4))
        return {to: Fraction(count, 4 * len(hands)) for to, count in ways.items()}


class CardGame:
    """The striker draws cards, and the other may draw one to parry. A unit is (men, deck)."""

    def __init__(self, rng):
        self.full = ("blank",) * rng.randint(0, 2) + ("hit",) * rng.randint(1, 2) + ("joker",)
        self.draws = rng.randint(1, 2)
        self.per_side = rng.random() < 0.5
        self.parries = self.per_side or self.draws < len(self.full)
        self.reshuffles = rng.random() < 0.5
        self.alternate = rng.random() < 0.5
        self.start = tuple((rng.randint(1, 2), self.full) for _ in range(2))

    def rules(self):
        cards = " ".join(f"{count}*{card}" for card, count in Counter(self.full).items())
        word = {True: "yes", False: "no"}
        return f"""<rules id="game">
          <deck id="pack" cards="{cards}" per_side="{word[self.per_side]}"/>
          <unit strength="unit.men"><attribute id="men" values="0..2"/></unit>
          <order id="strike"><roll id="hand" deck="pack" number="{self.draws}"/>
            <roll id="parry" deck="pack" by="target" when="{word[self.parries]} and hand.hit is 1"/>
            <then when="parry is not joker"><add to="target.men" value="-hand.hit"/></then>
            <then when="{word[self.reshuffles]} and hand.joker is 1" refill="pack"/>
          </order></rules>"""

    def arguments(self):
        yield from (f"{role}.men={men}" for role, (men, _) in zip(("unit", "target"), self.start))
        yield from ["--alternate"] if self.alternate else []

    def draw(self, deck, held, count):
        """Each way to add cards to those held: its chance, the deck, and all that are held."""
        if count == 0:
            yield Fraction(1), deck, held
            return
        cards = deck or tuple((Counter(self.full) - Counter(held)).elements())
        for place, card in enumerate(cards):
            rest = cards[:place] + cards[place + 1:]
            for chance, left, hand in self.draw(rest, (*held, card), count - 1):
                yield chance / len(cards), left, hand

    def moves(self, state):
        units, striker, _ = state
        own, other = (striker, 1 - striker) if self.per_side else (0, 0)
        ways = defaultdict(Fraction)
        for chance, deck, hand in self.draw(units[own][1], (), self.draws):
            parries = self.parries and hand.count("hit") == 1
            source = (units[other][1], ()) if self.per_side else (deck, hand)
            for more, last, cards in self.draw(*source, parries):
                decks = [unit[1] for unit in units]
                decks[own], decks[other] = deck, last
                if self.reshuffles and "joker" in hand:
                    decks[own] = self.full
                men = [unit[0] for unit in units]
                if not (parries and cards[-1] == "joker"):
                    men[1 - striker] = max(0, men[1 - striker] - hand.count("hit"))
                after = (tuple(zip(men, (deck or self.full for deck in decks))),
                         1 - striker if self.alternate else 0, 0)
                won = (("unit", "target")[striker], *men)
                ways[won if 0 in men else after] += chance * more
        return ways


def is_over(state):
    return isinstance(state[0], str)


def reach(graph, start):
    found, waiting = set(), [start]
    while waiting:
        for to in graph.get(waiting.pop(), ()):
            if to not in found:
                found.add(to)
                waiting.append(to)
    return found


def solve(game):
    """The chance of each ending, the mean rounds, and whether two states lead to each other."""
    start = (game.start, 0, 0)
    graph, waiting = {}, [start]
    while waiting:
        state = waiting.pop()
        if state not in graph and not is_over(state):
            graph[state] = game.moves(state)
            waiting += graph[state]
    beyond = {state: reach(graph, state) for state in graph}
    recurs = any(state in beyond.get(other, ()) for state in graph for other in beyond[state]
                 if other != state)
    rows = {}
    for state, moves in graph.items():
        if all(state in beyond.get(other, ()) for other in beyond[state]):
            men = [{other[0][side][0] for other in beyond[state]} for side in (0, 1)]
            left = [values.pop() if len(values) == 1 else "unknown" for values in men]
            rows[state] = {("endless", *left): Fraction(1)}
        else:
            rows[state] = {**moves, ("rounds",): Fraction(1)}
    for state in reversed(list(rows)):  # Substitutes each into all the others, and the start last.
        row = rows.pop(state)
        stays = row.pop(state, 0)
        row = {to: chance / (1 - stays) for to, chance in row.items()}
        for other in rows.values():
            share = other.pop(state, None)
            for to, chance in row.items() if share else ():
                other[to] = other.get(to, 0) + share * chance
    rounds = row.pop(("rounds",), 0)
    return row, None if any(end[0] == "endless" for end in row) else rounds, recurs


class Fights(harness.TestCase):
    def test_dice(self):
        recurring, endless = self.compare(Game)
        self.assertGreater(recurring, GAMES // 8)
        self.assertGreater(endless, 0)

    def test_cards(self):
        recurring, _ = self.compare(CardGame)
        self.assertGreater(recurring, 0)

    def compare(self, kind):
        """Gives how many games had states that recur, and how many might never stop."""
        rng = random.Random(SEED)
        recurring = endless = 0
        for _ in range(GAMES):
            game = kind(rng)
            endings, rounds, recurs = solve(game)
            recurring += recurs and rounds is not None
            endless += rounds is None
            wins = dict.fromkeys(("unit", "target", "neither", "undecided"), Fraction(0))
            left = {"unit": defaultdict(Fraction), "target": defaultdict(Fraction)}
            for (winner, unit, target), chance in endings.items():
                wins[winner.replace("endless", "undecided")] += chance
                left["unit"][str(unit)] += chance
                left["target"][str(target)] += chance
            with self.subTest(vars(game)):
                done = harness.run("fight", self.write("game.xml", game.rules()), "strike",
                                   *game.arguments(), "--format", "json")
                self.assertEqual(done.status, 0, done.output)
                (line,) = done.json()
                self.assertEqual(line["wins"], {key: str(value) for key, value in wins.items()})
                self.assertEqual(line["mean_rounds"], rounds and str(rounds))
                for role, chances in left.items():
                    self.assertEqual(line["left"][role],
                                     {key: str(value) for key, value in chances.items()})
        return recurring, endless
