"""A table with a grid, units on it and a report being written: what both board players share.

The geometry is worked out here afresh, so that the program's own is put to a test.
"""

from __future__ import annotations

import random
import textwrap
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator
from xml.sax.saxutils import escape, quoteattr

Cell = tuple[int, int]  # column and row, from 0
HEX_FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
SQUARE_FACINGS = ("N", "E", "S", "W")


def cell(text: str) -> Cell:
    return ord(text[0]) - ord("A"), int(text[1:]) - 1


def name(at: Cell) -> str:
    return f"{chr(ord('A') + at[0])}{at[1] + 1}"


@dataclass
class Element:
    tag: str
    attributes: dict[str, Any] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    text: str = ""
    comment: str = ""
    # How things stood, which is not written down but lets a mistake be planted here.
    behind: dict[str, Any] = field(default_factory=dict)

    def add(self, tag: str, **attributes: Any) -> Element:
        given = {key: value for key, value in attributes.items() if value is not None}
        self.children.append(Element(tag, given))
        return self.children[-1]

    def note(self, text: str) -> None:
        self.add("note").text = text

    def outcome(self, winner: str | None, text: str) -> None:
        self.add("outcome", winner=winner).text = text

    def lines(self, indent: str = "") -> Iterator[str]:
        if self.comment:
            yield f"{indent}<!-- {self.comment} -->"
        pairs = "".join(f" {key}={quoteattr(str(value))}" for key, value in self.attributes.items())
        if self.text:
            text = f"<{self.tag}{pairs}>{escape(self.text)}</{self.tag}>"
            yield from textwrap.wrap(text, 100, initial_indent=indent, subsequent_indent=indent + "  ")
        elif self.children:
            yield f"{indent}<{self.tag}{pairs}>"
            for child in self.children:
                yield from child.lines(indent + "  ")
            yield f"{indent}</{self.tag}>"
        else:
            yield f"{indent}<{self.tag}{pairs}/>"


@dataclass(eq=False)
class Unit:
    id: str
    name: str
    side: str
    type: str
    at: Cell
    facing: str
    quality: str | None = None
    stands: int = 1
    sp: int = 0
    line: bool = False
    shaken: bool = False
    moved: bool = False
    aim: tuple[Any, ...] = ()


class Table:
    """Hexes have their even columns shifted south."""

    def __init__(self, seed: int, hexes: bool, size: Cell, terrain: dict[str, str]) -> None:
        self.random = random.Random(seed)
        self.hexes = hexes
        self.size = size
        self.terrain = terrain
        self.facings = HEX_FACINGS if hexes else SQUARE_FACINGS
        self.units: list[Unit] = []
        self.report = Element("report")
        self.turn = self.report
        self.number = 0

    def d6(self) -> int:
        # random() is the one method whose numbers Python promises not to change.
        return int(self.random.random() * 6) + 1

    def lay_board(self) -> None:
        board = self.report.add(
            "board",
            grid="hex" if self.hexes else "square",
            stagger="even-columns" if self.hexes else None,
            columns=self.size[0],
            rows=self.size[1],
        )
        for kind, cells in self.terrain.items():
            board.add("terrain", type=kind, at=cells.replace(" ", ", "))

    def ground(self, at: Cell) -> set[str]:
        return {kind for kind, cells in self.terrain.items() if name(at) in cells.split()}

    def around(self, at: Cell) -> dict[Cell, str]:
        """Each neighbour on the board, with the facing that points at it."""
        x, y = at
        if self.hexes:
            up = y - 1 + x % 2
            cells = [(x, y - 1), (x + 1, up), (x + 1, up + 1), (x, y + 1), (x - 1, up + 1), (x - 1, up)]
        else:
            cells = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        return {
            other: facing
            for other, facing in zip(cells, self.facings)
            if 0 <= other[0] < self.size[0] and 0 <= other[1] < self.size[1]
        }

    def distance(self, a: Cell, b: Cell) -> int:
        across = b[0] - a[0]
        if not self.hexes:
            return abs(across) + abs(b[1] - a[1])
        down = (b[1] - b[0] // 2) - (a[1] - a[0] // 2)
        return max(abs(across), abs(down), abs(across + down))

    def turns_to(self, unit: Unit, neighbour: Cell) -> int:
        """How many sides of its cell lie between its facing and that neighbour."""
        gap = self.facings.index(self.around(unit.at)[neighbour]) - self.facings.index(unit.facing)
        return min(gap % len(self.facings), -gap % len(self.facings))

    def facing_toward(self, at: Cell, goal: Cell) -> str:
        around = self.around(at)
        return around[min(around, key=lambda c: (self.distance(c, goal), abs(c[0] - goal[0])))]

    def army(self, side: str) -> list[Unit]:
        return [unit for unit in self.units if unit.side == side]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.side != unit.side]

    def paths(self, unit: Unit, steps: int, stops: Callable[[Cell], bool]) -> dict[Cell, list[Cell]]:
        """A shortest way to each cell within reach, without the cell that it starts from."""
        held = {enemy.at for enemy in self.enemies(unit)}
        found: dict[Cell, list[Cell]] = {unit.at: []}
        edge = [unit.at]
        for _ in range(steps):
            reached = []
            for at in edge:
                for other in self.around(at):
                    if other not in found and other not in held and self.is_passable(other):
                        found[other] = found[at] + [other]
                        reached.append(other)
            edge = [at for at in reached if not stops(at)]
        return found

    def is_passable(self, at: Cell) -> bool:
        """The rules allow it, but these players keep out of deep water."""
        return "river" not in self.ground(at) or bool({"bridge", "ford"} & self.ground(at))

    def way_back(self, unit: Unit, foe: Cell) -> Cell | None:
        """An empty neighbour that is further from the foe, and as far from the rest as can be."""
        taken = {other.at for other in self.units}
        cells = [
            at
            for at in self.around(unit.at)
            if at not in taken
            and self.is_passable(at)
            and self.distance(at, foe) > self.distance(unit.at, foe)
        ]
        enemies = self.enemies(unit)
        return max(cells, key=lambda at: sum(self.distance(at, e.at) for e in enemies), default=None)

    def move(self, unit: Unit, path: list[Cell], facing: str | None) -> None:
        order = self.turn.add(
            "order",
            type="move",
            unit=unit.id,
            via=", ".join(name(at) for at in path[:-1]) or None,
            to=name(path[-1]) if path else None,
            facing=facing,
        )
        taken = {other.at for other in self.units}
        threatened = {at for enemy in self.enemies(unit) for at in self.around(enemy.at)}
        order.behind = {"type": unit.type, "from": unit.at, "path": path, "quiet": (taken, threatened)}
        unit.at = path[-1] if path else unit.at
        unit.facing = facing or unit.facing
        unit.moved = True

    def throw(self, order: Element, roll: str, modifiers: dict[str, int], net: int | None = None) -> int:
        """Throws a d6, writes it down with its working and gives the total."""
        die = self.d6()
        listed = {key: value for key, value in modifiers.items() if value}
        total = die + (sum(listed.values()) if net is None else net)
        element = order.add("roll", name=roll, dice=die, total=total)
        for key, value in listed.items():
            element.add("modifier", name=key, value=f"{value:+}")
        return total

    def begin_turn(self, **attributes: Any) -> None:
        self.number += 1
        self.turn = self.report.add("turn", number=self.number, **attributes)
        for unit in self.units:
            unit.moved = False


def claim(order: Element, result: str) -> str:
    """Writes the result of the order's last roll."""
    order.children[-1].attributes["result"] = result
    return result
