"""Plays a made-up American Civil War battle on squares, by the rules as doc/games describes them."""

from __future__ import annotations

from board_table import Cell, Element, Table, Unit, cell, claim, name

TERRAIN = {
    "woods": "A5 B5 B6 A6 K4 L4 K5 H2",
    "hill": "E3 F3 G3 I8 J8",
    "fence": "D4 E4 G4 H4 D7 E7",
    "settlement": "I4 C9",
    "fortification": "F3",
    "road": "F1 F2 F4 F5 F6 F7 F8 F9 F10",
    "field": "G6 H6 G7 H7",
}
HILL = cell("F3")
SIDES = {"union": "Union", "confederate": "Confederates"}
REACH = {"infantry": 3, "cavalry": 2, "artillery": 6}
ALLOWANCE = {"infantry": 1, "cavalry": 3, "artillery": 1}
STRENGTH = {"infantry": 4, "cavalry": 3, "artillery": 2}
SHELTER = {"fence": 1, "woods": 2, "settlement": 2, "fortification": 3}
LAST_TURN = 16
ROSTER = {
    "union": [
        ("maine", "31st Maine", "infantry", "E4", "veteran"),
        ("ohio", "140th Ohio", "infantry", "G4", None),
        ("vermont", "19th Vermont", "infantry", "I4", None),
        ("zouaves", "The Fire Zouaves", "infantry", "D3", "green"),
        ("indiana", "160th Indiana", "infantry", "G2", "green"),
        ("michigan", "14th Michigan Cavalry", "cavalry", "K2", None),
        ("parrotts", "Hale's Parrotts", "artillery", "F3", None),
        ("napoleons", "Webb's Napoleons", "artillery", "G3", None),
    ],
    "confederate": [
        ("texas", "The Texas Rifles", "infantry", "E9", "veteran"),
        ("georgia", "70th Georgia", "infantry", "F9", None),
        ("alabama", "66th Alabama", "infantry", "G9", None),
        ("virginia", "65th Virginia", "infantry", "H9", "veteran"),
        ("carolina", "The Carolina Legion", "infantry", "C8", None),
        ("florida", "14th Florida", "infantry", "K8", "green"),
        ("rangers", "Ashe's Rangers", "cavalry", "A9", "veteran"),
        ("hussars", "The Delta Hussars", "cavalry", "L9", None),
        ("howitzers", "The Richland Howitzers", "artillery", "I8", None),
    ],
}
RELIEF = ("wisconsin", "55th Wisconsin", "infantry", "F1", "veteran")
RELIEF_TURN = 5
Row = tuple[str, str, str, str, "str | None"]


def effect_of(total: int, strength: int) -> str:
    return "shaken" if total <= 0 else "retreat" if total <= strength else "destroyed"


class Battle(Table):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, False, (12, 10), TERRAIN)
        self.fallen: list[Unit] = []

    def enlist(self, parent: Element, side: str, row: Row) -> None:
        unit_id, title, kind, at, quality = row
        facing = "S" if side == "union" else "N"
        self.units.append(Unit(unit_id, title, side, kind, cell(at), facing, quality))
        late = side if parent.tag == "turn" else None
        parent.add("unit", id=unit_id, name=title, side=late, type=kind, quality=quality, at=at, facing=facing)

    def shelter(self, at: Cell, firer: Cell) -> int:
        uphill = "hill" in self.ground(at) and "hill" not in self.ground(firer)
        return max([int(uphill)] + [SHELTER.get(kind, 0) for kind in self.ground(at)])

    def is_on_flank(self, at: Cell, target: Unit) -> bool:
        return self.distance(at, target.at) == 1 and self.turns_to(target, at) > 0

    def promise(self, unit: Unit, at: Cell, target: Unit) -> float:
        """How good a shot it would be."""
        same = unit.type == "artillery" and unit.aim == (target, target.at)
        weak = 4 - STRENGTH[target.type] + 2 * target.shaken - self.shelter(target.at, at)
        return self.is_on_flank(at, target) + same + 0.3 * weak - 0.05 * self.distance(at, target.at)

    def targets(self, unit: Unit, at: Cell) -> list[Unit]:
        return [e for e in self.enemies(unit) if self.distance(at, e.at) <= REACH[unit.type]]

    def worth(self, unit: Unit, at: Cell) -> float:
        """What a cell is worth to a unit: the Confederates make for the hill, which the Union holds."""
        foe = min(self.enemies(unit), key=lambda enemy: self.distance(at, enemy.at))
        shots = [2 + self.promise(unit, at, target) for target in self.targets(unit, at)]
        steady = 0.6 * (at == unit.at and bool(shots))
        danger = sum(self.distance(at, enemy.at) <= 3 for enemy in self.enemies(unit))
        if unit.type == "cavalry":
            steady -= 0.9 * danger
        attacks = unit.side == "confederate" and unit.type != "artillery"
        pull = (0.75 if attacks else 0.25) * self.distance(at, HILL if attacks else foe.at)
        return max(shots, default=0) + steady + (0.35 if attacks else 0.9) * self.shelter(at, foe.at) - pull

    def fire(self, unit: Unit, target: Unit) -> None:
        order = self.turn.add("order", type="fire", unit=unit.id, target=target.id)
        far = [e.id for e in self.enemies(unit) if self.distance(unit.at, e.at) == REACH[unit.type] + 1]
        modifiers = {
            "flank": int(self.is_on_flank(unit.at, target)),
            "stationary": int(unit.type != "artillery" and not unit.moved),
            "same target": int(unit.type == "artillery" and unit.aim == (target, target.at)),
        }
        order.behind = {
            "type": unit.type,
            "range": self.distance(unit.at, target.at),
            "modifiers": modifiers,
            "far": far,
            "fired": bool(unit.aim),
            "strength": STRENGTH[target.type],
        }
        unit.aim = (target, target.at)
        if claim(order, "hit" if self.throw(order, "shot", modifiers) >= 5 else "miss") == "hit":
            self.suffer(order, unit, target)

    def suffer(self, order: Element, unit: Unit, target: Unit) -> None:
        modifiers = {
            "shaken": 2 * target.shaken,
            "green": int(target.quality == "green"),
            "veteran": -(target.quality == "veteran"),
            "cover": -self.shelter(target.at, unit.at),
        }
        effect = claim(order, effect_of(self.throw(order, "effect", modifiers), STRENGTH[target.type]))
        back = self.way_back(target, unit.at)
        if effect == "shaken":
            target.shaken = True
        elif effect == "destroyed":
            self.units.remove(target)
            self.fallen.append(target)
            order.note(f"{target.name}: broken in {name(target.at)}.")
        elif back:
            order.attributes["target.to"] = name(back)
            target.at, target.shaken = back, False
        else:
            order.attributes["target.blocked"] = "yes"

    def activate(self, unit: Unit) -> None:
        paths = self.paths(unit, ALLOWANCE[unit.type], lambda at: False)
        taken = {other.at for other in self.units if other is not unit}
        at = max((at for at in paths if at not in taken), key=lambda at: self.worth(unit, at))
        if at != unit.at:
            foe = min(self.enemies(unit), key=lambda enemy: self.distance(at, enemy.at))
            self.move(unit, paths[at], self.facing_toward(at, foe.at))
        targets = [] if unit.moved and unit.type == "artillery" else self.targets(unit, at)
        if targets:
            self.fire(unit, max(targets, key=lambda target: self.promise(unit, at, target)))
        elif unit.shaken and not unit.moved:
            self.turn.add("order", type="activate", unit=unit.id)
        unit.shaken = False

    def beaten(self) -> list[str]:
        losses = {side: sum(unit.side == side for unit in self.fallen) for side in SIDES}
        return [side for side in SIDES if losses[side] >= len(self.army(side))]

    def play_turn(self) -> None:
        self.begin_turn()
        if self.number == RELIEF_TURN and all(unit.at != cell(RELIEF[3]) for unit in self.units):
            self.turn.note("The last Union regiment comes down the pike at the double.")
            self.enlist(self.turn, "union", RELIEF)
        for unit in sorted(self.units, key=lambda unit: self.random.random()):
            if unit in self.units and not self.beaten():
                self.activate(unit)

    def outcome(self) -> str:
        if self.beaten():
            return f"The {self.beaten()[0].capitalize()} force has lost half its units, and quits the field."
        return "Night falls with both forces still on the field."


def play(seed: int) -> Element:
    battle = Battle(seed)
    report = battle.report
    report.attributes = {"rules": "portable-acw", "record": "full", "title": "Harlan's Hill"}
    report.note(
        "A made-up battle, played by a program with seeded dice. The Confederates attack a battery "
        "dug in on a hill. Units act in the order of a shuffled deck, and a side that has lost half "
        "of them is beaten. The ranges and moves are made up too: the post gives none."
    )
    for kind in REACH:
        report.add("option", name=f"range_{kind}", value=REACH[kind])
        report.add("option", name=f"move_{kind}", value=ALLOWANCE[kind])
    battle.lay_board()
    for side, title in SIDES.items():
        element = report.add("side", id=side, name=title)
        for row in ROSTER[side]:
            battle.enlist(element, side, row)
    while battle.number < LAST_TURN and not battle.beaten():
        battle.play_turn()
    standing = [side for side in SIDES if side not in battle.beaten()]
    report.outcome(standing[0] if len(standing) == 1 else None, battle.outcome())
    return report
