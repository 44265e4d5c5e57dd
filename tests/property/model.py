"""What a model of a game is, and the brute force that plays one every possible way.

A model is written from the game's published rules and shares nothing with the engine. To add a
game, write model_NAME.py with a list ORDERS of Order objects, and name it in test_verdicts.py.

A situation is a dict in the report's own notation ("flank", "unit.stands"), with "option.NAME" for
an option. A model's play() is straight-line code against a Table, which is run again for each
combination of dice and choices.
"""

import functools
import itertools
from dataclasses import dataclass, field

NO_YES = ("no", "yes")


def both(**attributes):
    return {f"{who}.{name}": values for who in ("unit", "target")
            for name, values in attributes.items()}


class Order:
    """One order type of one rule set."""

    rules = type = None
    values = {}  # Every value of each fact and option, the default first.
    no_default = ()  # Facts and options that are open unless the report gives them.
    always_known = ()  # Facts that are never written as `?`.
    fixed = {}  # Facts that are always written, and never vary.
    results = {}  # The values that a player might claim for each result.

    def defaults(self, s):
        return {name: values[0] for name, values in self.values.items()
                if name not in self.no_default}

    def exists(self, s):
        """False for a situation that cannot be set up, or on which the sources are silent."""
        return True

    def legal(self, s):
        return True

    def play(self, s, table):
        """Makes the order's rolls and declares its results."""

    # For whole games. A unit is a dict of attributes.
    remembered = None  # Attributes that <state> can test. None: the order is not used in games.
    restated = ()  # Attributes that an order may leave open, so each order gives them again.
    side_attributes = {}

    def recruit(self, s):
        return {name[7:]: value for name, value in s.items() if name.startswith("target.")}

    def game_situation(self, s):
        """Narrows a random situation to one that a full record would not contradict."""
        return s

    def apply(self, unit, target, results):
        """Changes the two units as the results say."""

    def in_play(self, unit):
        return True


@dataclass(frozen=True)
class Fault:
    """The rules give no result (a gap, with nothing `among`) or several (an overlap)."""

    among: tuple = ()

    def allows(self, value):
        return not self.among or value in self.among


@dataclass
class Roll:
    dice: tuple
    modifiers: dict
    net: int
    against: int
    has_working: bool

    @property
    def total(self):
        return sum(self.dice) + self.net

    @property
    def needed(self):
        return None if self.against is None else self.against - self.net


@dataclass
class Table:
    """One playing of one order. `source` supplies the dice and the players' choices."""

    source: object
    mistake: dict = field(default_factory=dict)  # Results that the players get wrong, and play on.
    rolls: dict = field(default_factory=dict)
    results: dict = field(default_factory=dict)
    choices: dict = field(default_factory=dict)

    def roll(self, name, sides, count=1, modifiers=None, net=None, against=None, has_working=True):
        """`has_working` is False where the rules do not say what is added to the dice."""
        modifiers = {key: value for key, value in (modifiers or {}).items() if value}
        net = sum(modifiers.values()) if net is None else net
        dice = self.source.dice(name, sides, count)
        self.rolls[name] = Roll(dice, modifiers, net, against, has_working)
        return self.rolls[name]

    def result(self, name, value):
        self.results[name] = self.mistake.get(name, value)
        return self.results[name]

    def choose(self, name, options):
        self.choices[name] = options
        return self.result(name, self.source.choice(name, options))

    @property
    def has_fault(self):
        return any(isinstance(value, Fault) for value in self.results.values())


class RandomSource:
    """Rolls each roll once, so that an order played again meets the same dice."""

    def __init__(self, rng):
        self.rng = rng
        self.seen = {}

    def dice(self, name, sides, count):
        return self.seen.setdefault(name, tuple(self.rng.randint(1, sides) for _ in range(count)))

    def choice(self, name, options):
        return self.seen.setdefault((name, "choice"), self.rng.choice(options))


class DeadEnd(Exception):
    """The recorded dice cannot come from this roll."""


class EverySource:
    """An odometer over the decisions that a playing asks for. Subclasses narrow them."""

    def __init__(self):
        self.path = []
        self.depth = 0

    def pick(self, options):
        if not options:
            raise DeadEnd
        if self.depth == len(self.path):
            self.path.append([0, len(options)])
        self.depth += 1
        return options[self.path[self.depth - 1][0]]

    def dice(self, name, sides, count):
        return self.pick(throws(sides, count))

    def choice(self, name, options):
        return self.pick(options)

    def advance(self):
        self.depth = 0
        while self.path and self.path[-1][0] + 1 == self.path[-1][1]:
            self.path.pop()
        if self.path:
            self.path[-1][0] += 1
        return bool(self.path)


@functools.lru_cache(maxsize=None)
def throws(sides, count):
    """Every throw of the dice, ignoring their order."""
    return tuple(itertools.combinations_with_replacement(range(1, sides + 1), count))


def playings(order, situation, source):
    while True:
        table = Table(source)
        try:
            order.play(situation, table)
            yield table
        except DeadEnd:
            pass
        if not source.advance():
            return
