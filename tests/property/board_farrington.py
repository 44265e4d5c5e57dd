"""Plays a made-up battle by portable-farrington, as doc/games describes it."""

from __future__ import annotations

from board_geometry import is_clear
from board_table import Cell, Element, Table, Unit, cell, claim, name

TERRAIN = {
    "wood": "B4 B5 A4 F3 G6",
    "hill": "C2 D2 F7 G7",
    "town": "E4",
    "river": "H4 G4 G5 F5 E5 D5",
    "road": "E1 E2 E3 E4 E5 E6 E7 E8",
}
TOWN = cell("E4")
SIDES = {"blue": "Valdoria", "red": "Ostmark"}
SPEED = {"infantry": 2, "cavalry": 3, "artillery": 2, "commander": 3}
REACH = {"infantry": 3, "cavalry": 2, "artillery": 6, "commander": 0}
NERVE = {"elite": 3, None: 4, "poor": 5}
LAST_TURN = 10
ROSTER = {
    "blue": [
        ("guard", "The Ducal Guard", "infantry", "E1", "elite"),
        ("line", "The 2nd Line", "infantry", "D1", None),
        ("militia", "The Town Militia", "infantry", "G1", "poor"),
        ("lancers", "The Blue Lancers", "cavalry", "B1", None),
        ("battery", "Ferrand's Battery", "artillery", "C1", None),
        ("duke", "Duke Aldo", "commander", "F1", None),
    ],
    "red": [
        ("grenadiers", "The Grenadiers", "infantry", "E8", "elite"),
        ("jaegers", "The Jaegers", "infantry", "C8", None),
        ("landwehr", "The Landwehr", "infantry", "H8", "poor"),
        ("uhlans", "The Red Uhlans", "cavalry", "B8", None),
        ("krupps", "Stahl's Krupps", "artillery", "F8", None),
        ("marshal", "Marshal Brandt", "commander", "D8", "elite"),
    ],
}


def sees(a: Cell, b: Cell, obstacles: list[Cell]) -> bool:
    between = [at for at in obstacles
               if all(min(a[i], b[i]) <= at[i] <= max(a[i], b[i]) for i in (0, 1))]
    return is_clear("square", a, b, between, True)


class Battle(Table):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, False, (8, 8), TERRAIN)
        self.exhausted: set[Unit] = set()
        self.limbered: set[Unit] = set()
        self.fallen: list[Unit] = []

    def troops(self, side: str) -> list[Unit]:
        return [unit for unit in self.army(side) if unit.type != "commander"]

    def foes(self, unit: Unit) -> list[Unit]:
        return [other for other in self.enemies(unit) if other.type != "commander"]

    def contacts(self, unit: Unit, at: Cell) -> list[Unit]:
        return [foe for foe in self.foes(unit) if self.distance(at, foe.at) == 1]

    def company(self, unit: Unit) -> Unit | None:
        """Its attached commander, or a commander's unit."""
        return next((o for o in self.army(unit.side) if o.at == unit.at and o is not unit), None)

    def is_higher(self, at: Cell, other: Cell) -> bool:
        return "hill" in self.ground(at) and "hill" not in self.ground(other)

    def obstacle(self, unit: Unit, at: Cell, target: Cell) -> str | None:
        terrain = [cell(c) for kind in ("wood", "hill", "town") for c in TERRAIN[kind].split()]
        units = [other.at for other in self.units if other is not unit
                 and not self.is_higher(at, other.at) and not self.is_higher(target, other.at)]
        if not sees(at, target, terrain):
            return "terrain"
        return None if sees(at, target, terrain + units) else "unit"

    def in_range(self, unit: Unit, at: Cell) -> list[Unit]:
        close = {"wood"} if unit.type == "artillery" else {"wood", "town"}
        return [foe for foe in self.foes(unit) if self.distance(at, foe.at)
                <= (1 if close & self.ground(foe.at) else REACH[unit.type])]

    def targets(self, unit: Unit, at: Cell) -> list[Unit]:
        if unit in self.exhausted or unit.type == "commander":
            return []
        return [foe for foe in self.in_range(unit, at) if not self.obstacle(unit, at, foe.at)]

    def pace(self, way: list[Cell]) -> int | None:
        """What a way counts as, or None if a wood or the river forbids it."""
        by_road = ["road" in self.ground(a) & self.ground(b) for a, b in zip(way, way[1:])]
        slow = any({"wood", "river"} & self.ground(at) and not road
                   for at, road in zip(way[1:], by_road))
        if len(way) <= 2:
            return len(way) - 1
        return None if slow else len(way) - 1 - all(by_road)

    def ways(self, unit: Unit) -> list[list[Cell]]:
        """Every legal move, from its own square and with the shortest first."""
        held = {enemy.at for enemy in self.enemies(unit)}
        faced = any(self.turns_to(foe, unit.at) == 0 for foe in self.contacts(unit, unit.at))
        shy = faced or unit in self.exhausted
        found = [[unit.at]]
        for way in found:
            if len(way) > SPEED[unit.type] + 1 or (len(way) > 1 and self.contacts(unit, way[-1])):
                continue
            found += [way + [at] for at in self.around(way[-1]) if at not in way and at not in held
                      and not (shy and self.contacts(unit, at))]
        taken = {other.at for other in self.troops(unit.side) if other is not unit}
        return [way for way in found if self.pace(way) in range(SPEED[unit.type] + 1)
                and (unit.type == "commander" or way[-1] not in taken)]

    def worth(self, unit: Unit, way: list[Cell]) -> float:
        """Both armies make for the town. The exhausted fall back, and their commander follows."""
        at = way[-1]
        nearest = min(self.distance(at, foe.at) for foe in self.foes(unit))
        if unit.type == "commander":
            return max((3 * (other in self.exhausted) + (other.type == "infantry")
                        - self.distance(at, other.at) for other in self.troops(unit.side)))
        if unit in self.exhausted:
            return min(nearest, 3) + 2 * (len(way) == 1 and bool(self.company(unit)))
        ground = 0.5 * len({"wood", "town", "hill"} & self.ground(at))
        if unit.type == "artillery":
            return 2 * len(self.targets(unit, at)) + 2 * ground - abs(nearest - 4)
        shot = self.pace(way) != SPEED[unit.type] and bool(self.targets(unit, at))
        charge = max((1.5 + (self.turns_to(foe, at) > 0) + (foe in self.exhausted)
                      for foe in self.contacts(unit, at)), default=0)
        pull = 0.5 * nearest + 0.3 * self.distance(at, TOWN)
        return shot * (1.5 + 0.6 * (len(way) == 1)) + charge + ground - pull

    def place(self, leader: Unit | None, at: Cell) -> None:
        if leader is not None:
            leader.at = at
            self.turn.add("state", unit=leader.id, at=name(at))

    def march(self, unit: Unit, way: list[Cell], others: list[list[Cell]]) -> None:
        at = way[-1]
        foe = min(self.foes(unit),
                  key=lambda foe: (self.distance(at, foe.at), foe not in self.exhausted))
        facing = self.facing_toward(at, foe.at)
        if len(way) == 1 and (facing == unit.facing or not self.contacts(unit, at)):
            return
        leader = self.company(unit) if unit.type != "commander" and len(way) > 1 else None
        busy = {other.at for other in self.units} | {
            near for enemy in self.foes(unit) for near in self.around(enemy.at)}
        rough = [via for via in self.around(way[0]) if len(way) == 3 and via not in busy
                 and at in self.around(via) and self.pace([way[0], via, at]) is None]
        self.move(unit, way[1:], facing)
        order = self.turn.children[-1]
        unit.moved = len(way) > 1
        self.place(leader, at)
        least = min(self.pace(other) or 0 for other in others if other[-1] == at)
        hurried = least == SPEED[unit.type] and unit.type != "artillery" and leader is None
        order.behind |= {"rough": rough, "too_late": self.targets(unit, at) * hurried}

    def strike(self, order: Element, roll: str, unit: Unit, foe: Unit, **more: int) -> bool:
        modifiers = {"general": int(bool(self.company(unit))),
                     "uphill": int(self.is_higher(unit.at, foe.at)), **more}
        return claim(order, "hit" if self.throw(order, roll, modifiers) >= 5 else "miss") == "hit"

    def save(self, order: Element, roll: str, role: str, unit: Unit, foe: Unit) -> Cell | str:
        """Gives its fate, which for a retreat is a cell."""
        die = self.d6()
        order.add("roll", name=roll, dice=die).behind = {"nerve": NERVE[unit.quality]}
        if die >= NERVE[unit.quality]:
            return claim(order, "saved")
        if unit in self.exhausted:
            return claim(order, "destroyed")
        back = self.way_back(unit, foe.at)
        if back is None or self.distance(unit.at, TOWN) <= 1:
            return claim(order, "exhausted")
        claim(order, "retreat")
        order.attributes[f"{role}.to"] = name(back)
        return back

    def suffer(self, order: Element, unit: Unit, fate: Cell | str) -> None:
        leader = self.company(unit)
        if fate == "exhausted":
            self.exhausted.add(unit)
        elif fate == "destroyed":
            self.units.remove(unit)
            self.fallen.append(unit)
            order.note(f"{unit.name}: broken in {name(unit.at)}.")
            self.place(leader, unit.at)
        elif isinstance(fate, tuple):
            unit.at = fate
            self.place(leader, fate)

    def fire(self, unit: Unit, target: Unit) -> None:
        order = self.turn.add("order", type="fire", unit=unit.id, target=target.id)
        modifiers = {"stationary": int(not unit.moved),
                     "cover": -bool({"wood", "town"} & self.ground(target.at))}
        hidden = {self.obstacle(unit, unit.at, foe.at): foe.id
                  for foe in self.in_range(unit, unit.at)}
        order.behind = {"type": unit.type, "modifiers": modifiers, "hidden": hidden}
        if self.strike(order, "shot", unit, target, **modifiers):
            self.suffer(order, target, self.save(order, "save", "target", target, unit))

    def fight(self, unit: Unit, target: Unit) -> None:
        order = self.turn.add("order", type="combat", unit=unit.id, target=target.id)
        hits = self.strike(order, "attacker", unit, target,
                           flank=int(self.turns_to(target, unit.at) > 0))
        is_hit = self.strike(order, "defender", target, unit)
        theirs = self.save(order, "defender_save", "target", target, unit) if hits else "saved"
        ours = self.save(order, "attacker_save", "unit", unit, target) if is_hit else "saved"
        square = target.at
        self.suffer(order, target, theirs)
        self.suffer(order, unit, ours)
        if ours == "saved" and all(other.at != square for other in self.units):
            leader = self.company(unit)
            self.turn.add("order", type="follow_up", unit=unit.id, to=name(square),
                          facing=unit.facing)
            unit.at = square
            self.place(leader, square)

    def rally(self, leader: Unit, unit: Unit) -> None:
        order = self.turn.add("order", type="rally", unit=leader.id, target=unit.id)
        die = self.d6()
        order.add("roll", name="rally", dice=die)
        if claim(order, "rallied" if die >= NERVE[leader.quality] else "failed") == "rallied":
            self.exhausted.remove(unit)

    def serve_gun(self, unit: Unit) -> bool:
        """Limbers if it has no target, and unlimbers if it has. False if it does neither."""
        if unit in self.exhausted or (unit in self.limbered) != bool(self.targets(unit, unit.at)):
            return False
        self.turn.add("order", type="unlimber" if unit in self.limbered else "limber", unit=unit.id)
        self.limbered ^= {unit}
        return True

    def activate(self, unit: Unit) -> None:
        friend = self.company(unit)
        if unit.type == "commander" and friend is not None and friend in self.exhausted:
            self.rally(unit, friend)
            return
        if unit.type == "artillery" and self.serve_gun(unit):
            return
        is_fixed = unit.type == "artillery" and unit not in self.limbered
        ways = [[unit.at]] if is_fixed else self.ways(unit)
        way = max(ways, key=lambda way: self.worth(unit, way))
        self.march(unit, way, ways)
        if unit.type == "commander" or unit in self.limbered or unit in self.exhausted:
            return
        if self.pace(way) != SPEED[unit.type] and (targets := self.targets(unit, unit.at)):
            self.fire(unit, max(targets, key=lambda target: target in self.exhausted))
        ahead = [foe for foe in self.contacts(unit, unit.at) if self.turns_to(unit, foe.at) == 0]
        if ahead and unit.type != "artillery":
            self.fight(unit, ahead[0])

    def beaten(self) -> list[str]:
        return [side for side in SIDES if len(self.troops(side)) <= 2]

    def play_turn(self) -> None:
        """The chit of a unit that is lost before it has acted is taken out of the bag."""
        self.begin_turn()
        waiting, losses = list(self.units), len(self.fallen)
        while waiting and not self.beaten():
            side = waiting[int(self.random.random() * len(waiting))].side
            draw = self.turn.add("order", type="draw")
            draw.add("roll", name="chit", drawn=side)
            spent = [each for each in SIDES if all(unit.side != each for unit in waiting)]
            draw.behind = {"spent": spent * (len(self.fallen) == losses)}
            unit = min((unit for unit in waiting if unit.side == side),
                       key=lambda unit: (unit.type == "commander", self.distance(unit.at, TOWN)))
            self.activate(unit)
            waiting = [other for other in waiting if other is not unit and other in self.units]

    def outcome(self) -> str:
        if self.beaten():
            return f"{SIDES[self.beaten()[0]]} has lost three units, and gives up the town."
        return "Night falls with the town still in dispute."


def play(seed: int) -> Element:
    battle = Battle(seed)
    report = battle.report
    report.attributes = {"rules": "portable-farrington", "record": "full", "title": "Lindenbruck"}
    report.note(
        "A made-up battle, played by a program with seeded dice and chits. Two small armies race "
        "for a town and its bridge. The rules have no ending, so these players agreed that a side "
        "is beaten when it has lost three units."
    )
    battle.lay_board()
    for side, title in SIDES.items():
        element = report.add("side", id=side, name=title)
        for unit_id, called, kind, at, quality in ROSTER[side]:
            facing = "S" if side == "blue" else "N"
            unit = Unit(unit_id, called, side, kind, cell(at), facing, quality)
            battle.units.append(unit)
            if kind == "artillery":
                battle.limbered.add(unit)
            element.add("unit", id=unit_id, name=called, type=kind, quality=quality or "average",
                        limbered="yes" if kind == "artillery" else None, at=at, facing=facing)
    while battle.number < LAST_TURN and not battle.beaten():
        battle.play_turn()
    standing = [side for side in SIDES if side not in battle.beaten()]
    report.outcome(standing[0] if len(standing) == 1 else None, battle.outcome())
    return report
