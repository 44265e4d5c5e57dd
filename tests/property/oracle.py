"""Judges an account by trying every filling of what it leaves open.

Every fact must be stated or open: nothing is assumed, so no modifier has anything to vouch for.
"""

import functools
import itertools
from collections import Counter
from dataclasses import dataclass

from account import OPEN
from model import EverySource, Fault, playings, throws


class TooOpen(Exception):
    """There are more fillings than a quick test can try."""


@dataclass
class Judgement:
    verdicts: set  # More than one where the verdict is a matter of taste.
    results: dict = None  # None where they are.
    chosen: frozenset = frozenset()  # Claimed choices, which may be reported as settled.


@functools.lru_cache(maxsize=None)
def throws_fitting(sides, count, dice, total):
    if dice is None or (dice == (OPEN,) and count > 0):  # A lone "?" stands for them all.
        found = throws(sides, count)
    elif len(dice) != count:
        return ()
    else:
        spans = [(1, sides) if die == OPEN else die for die in dice]
        faces = [range(low, min(high, sides) + 1) for low, high in spans]
        found = sorted({tuple(sorted(throw)) for throw in itertools.product(*faces)})
    return tuple(throw for throw in found if total in (None, sum(throw)))


class AsRecorded(EverySource):
    def __init__(self, account):
        super().__init__()
        self.account = account

    def dice(self, name, sides, count):
        roll = self.account.rolls.get(name)
        if roll is None:
            return super().dice(name, sides, count)
        return self.pick(throws_fitting(sides, count, roll.dice and tuple(roll.dice), roll.sum))

    def choice(self, name, options):
        claim = self.account.claims.get(name)
        return claim if claim in options else self.pick(options)


def legal_situations(account):
    order = account.order
    names = [name for name, value in account.situation.items() if value == OPEN]
    for values in itertools.product(*(order.values[name] for name in names)):
        s = {**account.situation, **dict(zip(names, values))}
        if order.exists(s) and order.legal(s):
            yield s


def modifiers_fit(listed, true):
    claimed = Counter()
    for name, value in listed:
        claimed[name] += value
    rest = [value for name, value in true.items() if name not in claimed]
    return (all(true.get(name, 0) == value for name, value in claimed.items() if name)
            and (sum(rest) == claimed[None] if None in claimed else not rest))


def working_fits(account, table):
    for name, written in account.rolls.items():
        true = table.rolls.get(name)
        if true is None:
            continue
        if written.modifiers and not modifiers_fit(written.modifiers, true.modifiers):
            return False
        if any(getattr(true, item) != value for item, value in written.working.items()):
            return False
    return True


def agrees(account, table):
    for name, claim in account.claims.items():
        value = table.results.get(name)
        if not (value.allows(claim) if isinstance(value, Fault) else value == claim):
            return False
    return True


def verdicts(account, fillings, fitting):
    if not any(agrees(account, table) for table in fillings):
        return {"wrong"}
    agreeing = [table for table in fitting if agrees(account, table)]
    if not agreeing:
        return {"slip"}
    verdict = "confirmed" if len(agreeing) == len(fitting) else "possible"
    if all(any(isinstance(table.results.get(name), Fault) for name in account.claims)
           for table in fitting):
        return {"unchecked"}
    has_evidence = account.claims or any(
        roll.sum or set(roll.dice or ()) - {OPEN} for roll in account.rolls.values())
    if not has_evidence or any(table.has_fault for table in fitting):
        return {verdict, "unchecked"}
    return {verdict}


def judge(account, budget):
    situations = list(legal_situations(account))
    if not situations:
        return Judgement({"illegal"})
    every = (table for s in situations
             for table in playings(account.order, s, AsRecorded(account)))
    fillings = list(itertools.islice(every, budget + 1))
    if len(fillings) > budget:
        raise TooOpen
    fillings = [table for table in fillings if account.rolls.keys() <= table.rolls.keys()]
    if not fillings:
        return Judgement({"wrong"})
    fitting = [table for table in fillings if working_fits(account, table)]
    judgement = Judgement(verdicts(account, fillings, fitting))
    if fitting and judgement.verdicts != {"slip"} and not any(t.has_fault for t in fitting):
        judgement.results = {name: value for name, value in fitting[0].results.items()
                             if all(table.results.get(name) == value for table in fitting)}
        judgement.chosen = frozenset(name for table in fitting for name in table.choices
                                     if name in account.claims)
    return judgement
