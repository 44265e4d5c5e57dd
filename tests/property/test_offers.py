"""The orders that `next UNIT` offers, against a model that shares nothing with the program: the
Portable Napoleonic game on squares, without generals, and with dice that harm nobody."""

import random
import re
from dataclasses import dataclass, field

import harness

COLUMNS, ROWS, REACH = 7, 6, 4
PACE = {"infantry": 1, "cavalry": 2, "artillery": 3}
GUNS, FIRST_HALF, SECOND_HALF = range(3)
HARMLESS = {"fire": " shot=1", "combat": " attacker=6 defender=6"}


@dataclass
class Unit:
    name: str
    side: str
    type: str
    cell: tuple
    done: set = field(default_factory=set)


def name_of(cell):
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def apart(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


CELLS = {name_of((column, row)): (column, row) for column in range(COLUMNS) for row in range(ROWS)}


def destinations(unit, enemies):
    """A unit stops on coming next to an enemy, and never enters his square."""
    reached, edge = {unit.cell}, {unit.cell}
    for _ in range(PACE[unit.type]):
        edge = {cell for cell in CELLS.values() if any(apart(cell, old) == 1 for old in edge)
                and cell not in enemies} - reached
        reached |= edge
        edge = {cell for cell in edge if all(apart(cell, enemy) > 1 for enemy in enemies)}
    return reached


def legal_orders(unit, units, half, stage):
    enemies = [other for other in units if other.side != unit.side]
    orders = {("command", other.name) for other in units
              if other.side == unit.side and other is not unit}
    if stage == GUNS and unit.type == "artillery" and "fire" not in unit.done:
        orders |= {("fire", enemy.name) for enemy in enemies
                   if apart(unit.cell, enemy.cell) <= REACH}
    if stage <= half:
        orders |= {("combat", enemy.name) for enemy in enemies if apart(unit.cell, enemy.cell) == 1}
    if stage <= half and "move" not in unit.done:
        orders |= {("move", name_of(cell))
                   for cell in destinations(unit, {enemy.cell for enemy in enemies})}
    return orders


def offered(reply):
    words = " ".join(reply.split())
    moves = re.search(r"move u\d to ((?:[A-Z]\d ?)+)", words)
    return (set(re.findall(r"(command|fire|combat) u\d (u\d)", words))
            | {("move", cell) for cell in (moves[1].split() if moves else [])})


def make_game(rng):
    """The notes, and what each `next` in them should offer."""
    notes = ["report record=full", f"board square {COLUMNS} {ROWS}",
             f"option artillery_range={REACH} artillery_move=3 leave_contact=yes"]
    units = [Unit(f"u{i}", "ab"[i // 4], rng.choice(list(PACE)), cell)
             for i, cell in enumerate(rng.sample(list(CELLS.values()), 8))]
    for unit in units:
        notes += [f"side {unit.side}"] * (unit in units[::4])
        notes.append(f"unit {unit.name} type={unit.type} at={name_of(unit.cell)}")
    expected = []
    for _ in range(3):
        first, stage = rng.choice("ab"), GUNS
        notes.append(f"turn first={first}")
        for unit in units:
            unit.done.clear()
        actors = rng.choices(units, k=12)
        for unit in sorted(actors[:8], key=lambda unit: unit.side != first) + actors[8:]:
            half = FIRST_HALF if unit.side == first else SECOND_HALF
            orders = legal_orders(unit, units, half, stage)
            notes.append(f"next {unit.name}")
            expected.append(orders)
            kinds = sorted({kind for kind, _ in orders} - {"command"})
            if not kinds:
                continue
            kind = rng.choice(kinds)
            goal = rng.choice(sorted(goal for its_kind, goal in orders if its_kind == kind))
            unit.done.add(kind)
            stage = GUNS if kind == "fire" else half
            if kind == "move":
                unit.cell = CELLS[goal]
                notes.append(f"move {unit.name} to={goal}")
            else:
                notes.append(f"{kind} {unit.name} {goal}{HARMLESS[kind]}")
    return "\n".join(notes) + "\n", expected


class Offers(harness.TestCase):
    def test_every_legal_order_is_offered_and_no_other(self):
        kinds = set()
        for seed in range(6):
            notes, expected = make_game(random.Random(seed))
            result = harness.run("record", f"{seed}.xml", "--rules", "portable-napoleonic",
                                 stdin=notes, cwd=self.folder)
            self.assertEqual(result.status, 0, result.output)
            replies = re.split(r"^(?:Orders that|There is no order)", result.output, flags=re.M)
            self.assertEqual([offered(reply) for reply in replies[1:]], expected, f"seed {seed}")
            kinds |= {kind for orders in expected for kind, _ in orders}
        self.assertEqual(kinds, {"command", "fire", "combat", "move"})
