"""Plays a short game between named units, and writes it as a full record."""

from dataclasses import dataclass

import account as accounts
from account import element, options_xml

SIDES = ("red", "blue")
UNITS_A_SIDE = 3


@dataclass
class Game:
    xml: str
    orders: list  # The XML of each.
    mistake: int  # The order in which the players went wrong, or None.


def situation_of(order, options, unit, target, rng):
    s = {**order.game_situation(accounts.random_situation(order, rng)), **options}
    for who, attributes in (("unit", unit), ("target", target)):
        s.update({f"{who}.{name}": value for name, value in attributes.items()
                  if f"{who}.{name}" in s})
    return s


def order_xml(order, situation, table, names, rng):
    """Leaves the units' state to the replay, apart from what it may have lost track of."""
    account = accounts.full_account(order, situation, table, rng)
    account.unwritten = {name for name in situation if name.startswith(("unit.", "target."))
                         and name.split(".")[1] not in order.restated}
    accounts.drop_working(account, rng, 1 if table.mistake else 0.5)
    return account.xml(unit=names[0], target=names[1])


def roster_xml(order, units):
    return [element("side", {"id": side, **order.side_attributes},
                    [element("unit", {"id": name, **unit}) for name, unit in units.items()
                     if name.startswith(side)]) for side in SIDES]


def states_xml(order, units, names):
    return [element("state", {"unit": name, **{key: units[name][key] for key in order.remembered}})
            for name in names if order.remembered and order.in_play(units[name])]


def play_game(order, rng, attempts, with_mistake):
    start = order.game_situation(accounts.random_situation(order, rng))
    options = {name: value for name, value in start.items() if name.startswith("option.")}
    units = {f"{side}{number}": order.recruit(accounts.random_situation(order, rng))
             for side in SIDES for number in range(1, UNITS_A_SIDE + 1)}
    parts = options_xml(accounts.Account(order, options).options) + roster_xml(order, units)
    orders, mistake = [], None
    aims = {}
    for _ in range(attempts):
        names = [f"{side}{rng.randint(1, UNITS_A_SIDE)}" for side in rng.sample(SIDES, 2)]
        unit, target = (units[name] for name in names)
        situation = situation_of(order, options, unit, target, rng)
        if "same_target" in situation:
            situation["same_target"] = "yes" if aims.get(names[0]) == names[1] else "no"
        if not (order.in_play(unit) and order.in_play(target) and order.legal(situation)):
            continue
        table = accounts.play(order, situation, rng)
        if with_mistake and mistake is None and rng.random() < 0.4:
            table = accounts.play_with_mistake(order, situation, table, rng) or table
            mistake = len(orders) if table.mistake else None
        orders.append(order_xml(order, situation, table, names, rng))
        aims[names[0]] = names[1]
        if table.results.get("effect") == "retreat":
            aims = {firer: aim for firer, aim in aims.items() if aim != names[1]}
        order.apply(unit, target, table.results)
        parts.append(element("turn", {"number": len(orders)},
                             [orders[-1], *states_xml(order, units, names)]))
    return Game(element("report", {"rules": order.rules, "record": "full"}, parts), orders, mistake)
