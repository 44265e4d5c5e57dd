"""What a writer says of one order: as data that can be worn away or spoiled, and as XML."""

import copy
from dataclasses import dataclass, field

from model import Fault, RandomSource, Table

OPEN = "?"
WORKING = ("net", "total", "against", "needed")


@dataclass
class WrittenRoll:
    dice: list = None  # A (lowest, highest) pair or OPEN for each die.
    sum: int = None
    modifiers: list = field(default_factory=list)  # (name, value); the name may be None.
    working: dict = field(default_factory=dict)
    carries_result: bool = False

    @property
    def is_blank(self):
        return not (self.dice or self.sum or self.modifiers or self.working)


@dataclass
class Account:
    order: object
    situation: dict  # OPEN where the writer does not know.
    rolls: dict = field(default_factory=dict)
    claims: dict = field(default_factory=dict)
    unwritten: set = field(default_factory=set)  # Facts that are left to their defaults.

    def copy(self):
        return Account(self.order, dict(self.situation), copy.deepcopy(self.rolls),
                       dict(self.claims), set(self.unwritten))

    @property
    def options(self):
        return {name[7:]: value for name, value in self.situation.items()
                if name.startswith("option.") and value != OPEN}

    def xml(self, **names):
        facts = {name: value for name, value in {**self.order.fixed, **self.situation}.items()
                 if not name.startswith("option.") and name not in self.unwritten}
        claims = dict(self.claims)
        children = [roll_xml(name, roll, claims.pop(name, None) if roll.carries_result else None)
                    for name, roll in self.rolls.items()]
        if claims:
            children.append(element("result", claims))
        return element("order", {"type": self.order.type, **names, **facts}, children)


def element(tag, attributes, children=()):
    start = "".join(f' {name}="{value}"' for name, value in attributes.items() if value is not None)
    if not children:
        return f"<{tag}{start}/>"
    inside = "\n".join(children).replace("\n", "\n  ")
    return f"<{tag}{start}>\n  {inside}\n</{tag}>"


def options_xml(options):
    return [element("option", {"name": name, "value": value}) for name, value in options.items()]


def die_text(die):
    return die if die == OPEN else str(die[0]) if die[0] == die[1] else f"{die[0]}-{die[1]}"


def roll_xml(name, roll, result):
    dice = " ".join(map(die_text, roll.dice)) if roll.dice else None
    modifiers = [element("modifier", {"name": label, "value": f"{value:+d}"})
                 for label, value in roll.modifiers]
    return element("roll", {"name": name, "dice": dice, "sum": roll.sum, **roll.working,
                            "result": result}, modifiers)


def random_situation(order, rng, legal=True):
    """Leans to the first values, so that small units and short ranges are common."""
    while True:
        s = {name: values[0] if rng.random() < 0.3 else rng.choice(values)
             for name, values in order.values.items()}
        if order.exists(s) and (not legal or order.legal(s)):
            return s


def play(order, situation, rng):
    table = Table(RandomSource(rng))
    order.play(situation, table)
    return table


def play_with_mistake(order, situation, table, rng):
    """The same dice, but the players misread one result and play on. None if they cannot."""
    names = [name for name in table.results if name not in table.choices]
    if not names or table.has_fault:
        return None
    name = rng.choice(names)
    wrong = rng.choice([value for value in order.results[name] if value != table.results[name]])
    mistaken = Table(table.source, mistake={name: wrong})
    order.play(situation, mistaken)
    return None if mistaken.has_fault else mistaken


def listed_modifiers(roll, rng):
    """The true modifiers, some split in two and some lumped together without a name."""
    listed, lump = [], 0
    for name, value in roll.modifiers.items():
        way = rng.random()
        if way < 0.15:
            lump += value
        elif way < 0.4 and abs(value) > 1:
            step = value // abs(value)
            listed += [(name, step), (name, value - step)]
        else:
            listed.append((name, value))
    if len({name for name, _ in listed}) < len(roll.modifiers):
        if lump == 0:
            return list(roll.modifiers.items())
        listed.append((None, lump))
    rng.shuffle(listed)
    return listed


def written_roll(roll, rng):
    written = WrittenRoll(dice=[(face, face) for face in roll.dice],
                          carries_result=rng.random() < 0.5)
    if roll.has_working:
        written.modifiers = listed_modifiers(roll, rng)
        written.working = {name: getattr(roll, name) for name in WORKING
                           if getattr(roll, name) is not None}
        if written.working.get("needed", 2) < 2:
            del written.working["needed"]  # Players write "any roll" in more ways than one.
    return written


def full_account(order, situation, table, rng):
    """Every fact, die, result and piece of working."""
    # Where the rules give no single answer, players improvise.
    claims = {name: rng.choice(order.results[name]) if isinstance(value, Fault) else value
              for name, value in table.results.items()}
    rolls = {name: written_roll(roll, rng) for name, roll in table.rolls.items()}
    return Account(order, dict(situation), rolls, claims)


def drop_working(account, rng, chance):
    for roll in account.rolls.values():
        roll.working = {name: value for name, value in roll.working.items()
                        if rng.random() >= chance}
        if rng.random() < chance:
            roll.modifiers = []


def drop_claims(account, rng, chance):
    account.claims = {name: value for name, value in account.claims.items()
                      if rng.random() >= chance}


def leave_defaults_unwritten(account, rng):
    for name, value in account.order.defaults(account.situation).items():
        if account.situation[name] == value and rng.random() < 0.7:
            account.unwritten.add(name)


def forget_die(account, rng):
    """Blurs or erases one die, keeps only a roll's sum, or leaves a roll out."""
    names = [name for name, roll in account.rolls.items() if roll.dice]
    if not names:
        return
    name = rng.choice(names)
    roll, way = account.rolls[name], rng.random()
    place = rng.randrange(len(roll.dice))
    if way < 0.2 and roll.dice[place] != OPEN:
        low, high = roll.dice[place]
        roll.dice[place] = (rng.randint(1, low), max(high, rng.randint(1, 4)))
    elif way < 0.6:
        roll.dice[place] = OPEN
    elif way < 0.75 and all(die != OPEN and die[0] == die[1] for die in roll.dice):
        roll.dice, roll.sum = None, sum(low for low, _ in roll.dice)
    else:
        roll.dice = None
        if roll.is_blank or way > 0.9:
            del account.rolls[name]


def forget_fact(account, rng):
    """Writes `?` for a fact, or leaves an option unset."""
    order = account.order
    name = rng.choice([name for name in order.values if name not in order.always_known
                       and (name in order.no_default or not name.startswith("option."))])
    account.situation[name] = OPEN
    account.unwritten.discard(name)


def spoil_working(account, table, rng):
    """Plants one mistake in the working of one roll. False if no roll has any."""
    names = [name for name, roll in table.rolls.items() if roll.has_working]
    if not names:
        return False
    name = rng.choice(names)
    written, true = account.rolls[name], table.rolls[name]
    error, way = rng.choice((-2, -1, 1, 2)), rng.random()
    if way < 0.5:
        item = rng.choice([item for item in WORKING if getattr(true, item) is not None
                           and (item != "needed" or true.needed > 3)])
        written.working[item] = getattr(true, item) + error
        return True
    written.modifiers = list(true.modifiers.items())
    if way < 0.65 and len(written.modifiers) > 1:
        written.modifiers.pop(rng.randrange(len(written.modifiers)))
    elif way < 0.9 and written.modifiers:
        label, value = written.modifiers.pop(rng.randrange(len(written.modifiers)))
        written.modifiers.append((label, value + error or error))
    else:
        written.modifiers.append((None, error))
    return True
