"""Plays a made-up battle by the basic Portable Wargame, as doc/games describes it."""

from __future__ import annotations

from board_table import Cell, Element, Table, Unit, cell, claim, name

SEED = 5
TERRAIN = {
    "wood": "B4 B5 H3 I6",
    "hill": "G7 H7 C2",
    "village": "E5",
    "fortification": "D7",
    "river": "A9 B9",
}
VILLAGE = cell("E5")
SIDES = {"union": "Union", "rebels": "Confederates"}
STRENGTH = {"infantry": 4, "cavalry": 3, "artillery": 2, "commander": 6}
MOVE = {"infantry": 2, "cavalry": 3, "commander": 3}
RANGE = {"infantry": 3, "cavalry": 2, "artillery": 8}
LAST_TURN = 10
# id, name, type, cell, quality
ROSTER = {
    "union": [
        ("thorne", "General Thorne", "commander", "E1", None),
        ("ohio", "The 5th Ohio", "infantry", "D1", None),
        ("maine", "The 9th Maine", "infantry", "E1", None),
        ("zouaves", "The Zouaves", "infantry", "G1", "elite"),
        ("militia", "The State Militia", "infantry", "B1", "poor"),
        ("troopers", "The 2nd Cavalry", "cavalry", "I1", None),
        ("battery", "Battery B", "artillery", "F1", None),
    ],
    "rebels": [
        ("ashby", "General Ashby", "commander", "E9", None),
        ("virginia", "The 4th Virginia", "infantry", "E9", "elite"),
        ("georgia", "The 7th Georgia", "infantry", "D7", None),
        ("texas", "The 1st Texas", "infantry", "F9", None),
        ("rangers", "The Rangers", "cavalry", "I9", None),
        ("pelham", "The Horse Battery", "artillery", "G7", None),
    ],
}


class Battle(Table):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, False, (9, 9), TERRAIN)
        self.start = {side: sum(STRENGTH[row[2]] for row in ROSTER[side]) for side in SIDES}
        self.exhausted: list[str] = []

    def strength(self, side: str) -> int:
        return sum(unit.sp for unit in self.army(side))

    def foes(self, unit: Unit) -> list[Unit]:
        return [enemy for enemy in self.enemies(unit) if enemy.type != "commander"]

    def contacts(self, unit: Unit, at: Cell) -> list[Unit]:
        return [foe for foe in self.foes(unit) if self.distance(at, foe.at) == 1]

    def nearest(self, unit: Unit, at: Cell) -> int:
        return min((self.distance(at, foe.at) for foe in self.foes(unit)), default=99)

    def general_with(self, unit: Unit) -> Unit | None:
        return next((other for other in self.army(unit.side)
                     if other.type == "commander" and other.at == unit.at), None)

    def in_cover(self, at: Cell) -> bool:
        return bool({"wood", "village", "fortification"} & self.ground(at))

    def height(self, at: Cell) -> int:
        return int("hill" in self.ground(at))

    def sight(self, a: Cell, b: Cell, over_units: bool) -> bool | None:
        """None where the line squeezes between obstacles, and these players do not shoot."""
        heights = (self.height(a), self.height(b))
        across, down = b[0] - a[0], b[1] - a[1]
        touched = set()
        for x in range(min(a[0], b[0]), max(a[0], b[0]) + 1):
            for y in range(min(a[1], b[1]), max(a[1], b[1]) + 1):
                at = (x, y)
                in_the_way = (
                    {"wood", "village"} & self.ground(at) or self.height(at) > min(heights)
                    or (not over_units and self.height(at) >= max(heights)
                        and any(unit.at == at for unit in self.units)))
                # A square's corner is half of (across + down) from a line through its centre.
                offset = 2 * (across * (y - a[1]) - down * (x - a[0]))
                if in_the_way and at not in (a, b):
                    if abs(offset) < abs(across) + abs(down):
                        return False
                    if abs(offset) == abs(across) + abs(down):
                        touched.add(offset)
        return None if len(touched) == 2 else True

    def suffer(self, order: Element, roll: str, unit: Unit, foe: Cell, role: str) -> None:
        forced = self.throw(order, roll, {}) <= {"elite": 2, "poor": 4, None: 3}[unit.quality]
        del order.children[-1].attributes["total"]
        stands_fast = self.in_cover(unit.at) and unit.sp > 1
        back = None if forced or stands_fast else self.way_back(unit, foe)
        claim(order, "retreat" if back else "loss")
        general = self.general_with(unit)
        if back:
            order.attributes[f"{role}.to"] = name(back)
            unit.at = back
        else:
            unit.sp -= 1
        if unit.sp == 0:
            self.units.remove(unit)
            self.turn.note(f"That is the end of {unit.name.replace('The ', 'the ')}.")
        if general and (back or unit.sp == 0):
            general.at = unit.at
            self.turn.add("state", unit=general.id, at=name(general.at))

    def fire(self, unit: Unit, targets: list[Unit]) -> Unit | None:
        is_gun = unit.type == "artillery"
        within = [foe for foe in targets if self.distance(unit.at, foe.at) <= RANGE[unit.type]]
        seen = {foe: self.sight(unit.at, foe.at, is_gun) for foe in within}
        targets = [foe for foe in within if seen[foe] or (is_gun and seen[foe] is not None)]
        if not targets:
            return None
        target = min(targets, key=lambda foe: (self.in_cover(foe.at), not seen[foe], foe.sp))
        order = self.turn.add("order", type="fire", unit=unit.id, target=target.id)
        modifiers = {
            "cover": -self.in_cover(target.at),
            "stationary": int(not is_gun and not unit.moved),
            "general": int(self.general_with(unit) is not None),
            "same target": int(is_gun and unit.aim == (target, self.number - 1)),
            "direct": int(is_gun and bool(seen[target]) and not self.in_cover(target.at)),
        }
        order.behind = {
            "type": unit.type, "modifiers": modifiers,
            "hidden": [foe.id for foe in within if seen[foe] is False],
            "far": [foe.id for foe in self.foes(unit) if self.sight(unit.at, foe.at, False)
                    and self.distance(unit.at, foe.at) > RANGE[unit.type]]}
        unit.aim = (target, self.number)
        if claim(order, "hit" if self.throw(order, "shot", modifiers) >= 5 else "miss") == "hit":
            self.suffer(order, "effect", target, unit.at, "target")
        return target

    def bombard(self) -> None:
        """These gunners leave alone, or keep silent, a unit that gunfire has just moved."""
        places = {unit: unit.at for unit in self.units}
        for gun in [unit for unit in self.units if unit.type == "artillery"]:
            if gun not in self.units or gun.at != places[gun]:
                continue
            forward = 1 if gun.facing == "S" else -1
            self.fire(gun, [foe for foe in self.foes(gun) if foe.at == places[foe]
                            and forward * (foe.at[1] - gun.at[1]) > abs(foe.at[0] - gun.at[0])])

    def fight(self, unit: Unit, target: Unit) -> None:
        order = self.turn.add("order", type="combat", unit=unit.id, target=target.id)
        order.behind = {"type": unit.type}
        hits = []
        for roll, own, enemy in (("attacker", unit, target), ("defender", target, unit)):
            modifiers = {"general": int(self.general_with(own) is not None),
                         "flank": int(self.turns_to(enemy, own.at) > 0),
                         "uphill": int(self.height(own.at) > self.height(enemy.at))}
            hits.append(self.throw(order, roll, modifiers) >= 5)
            claim(order, "hit" if hits[-1] else "miss")
        ours, theirs = unit.at, target.at
        if hits[1]:
            self.suffer(order, "attacker effect", unit, theirs, "unit")
        if hits[0]:
            self.suffer(order, "defender effect", target, ours, "target")
        is_vacant = all(other.at != theirs for other in self.units)
        if unit.type == "cavalry" and is_vacant and unit in self.units and unit.at == ours:
            self.go(unit, [theirs])

    def go(self, unit: Unit, path: list[Cell]) -> None:
        at = path[-1] if path else unit.at
        foe = min(self.foes(unit), key=lambda foe: self.distance(at, foe.at), default=unit)
        self.move(unit, path, self.facing_toward(at, foe.at))
        unit.moved = bool(path)

    def choices(self, unit: Unit) -> dict[Cell, list[Cell]]:
        paths = self.paths(unit, MOVE[unit.type], lambda at: bool(self.contacts(unit, at)))
        least = self.nearest(unit, unit.at) if unit.side in self.exhausted else 0
        return {at: path for at, path in paths.items() if self.nearest(unit, at) >= least}

    def worth(self, unit: Unit, at: Cell) -> float:
        """Cavalry and good troops close in, the rest keep to musket range, and all like cover."""
        wanted = 1 if unit.type == "cavalry" or unit.quality == "elite" else 2
        wanted = 4 if unit.sp == 1 or unit.side in self.exhausted else wanted
        return (1.2 * self.in_cover(at) + 0.5 * self.height(at) + 1.1 * (at == unit.at)
                - abs(self.nearest(unit, at) - wanted) - 0.2 * self.distance(at, VILLAGE))

    def act(self, unit: Unit) -> None:
        contacts = self.contacts(unit, unit.at)
        if not contacts:
            paths = self.choices(unit)
            taken = {other.at for other in self.units if other.type != "commander"} - {unit.at}
            at = max((at for at in paths if at not in taken), key=lambda at: self.worth(unit, at))
            if at != unit.at:
                self.go(unit, paths[at])
        elif all(self.turns_to(unit, foe.at) for foe in contacts):
            self.go(unit, [])
        self.fire(unit, self.foes(unit))
        ahead = [foe for foe in self.contacts(unit, unit.at) if not self.turns_to(unit, foe.at)]
        if ahead and unit.sp > 1 and unit.side not in self.exhausted:
            self.fight(unit, ahead[0])

    def lead(self, general: Unit) -> None:
        paths = self.choices(general)
        troops = [unit for unit in self.army(general.side)
                  if unit.type == "infantry" and unit.at in paths]
        best = min(troops, key=lambda unit: (self.nearest(unit, unit.at), -unit.sp), default=None)
        if best and best.at != general.at and not self.contacts(general, general.at):
            self.go(general, paths[best.at])

    def initiative(self) -> str:
        while True:
            dice = {side: self.d6() for side in SIDES}
            for side, die in dice.items():
                self.turn.add("roll", name="initiative", side=side, die="d6", dice=die)
            if dice["union"] != dice["rebels"]:
                return max(dice, key=lambda side: dice[side])

    def play_turn(self) -> None:
        self.begin_turn()
        self.bombard()
        first = self.turn.attributes["first"] = self.initiative()
        for side in sorted(SIDES, key=lambda side: side != first):
            for unit in sorted(self.army(side), key=lambda unit: unit.type == "commander"):
                if unit.type != "artillery" and self.foes(unit):
                    (self.lead if unit.type == "commander" else self.act)(unit)
        for side, title in SIDES.items():
            self.turn.add("state", side=side, sp=self.strength(side))
            if side not in self.exhausted and 3 * self.strength(side) <= 2 * self.start[side]:
                self.exhausted.append(side)
                self.turn.note(f"The {title} have lost a third of their strength.")


def play(seed: int) -> Element:
    battle = Battle(seed)
    report = battle.report
    report.attributes = {"rules": "portable-wargame", "record": "full", "title": "Cedar Mill"}
    report.note(
        "A made-up battle of the American Civil War, played by a program with seeded dice. Both "
        "sides make for the village. Moves, ranges and close combat are Tyler Farrington's. The "
        "options for direct fire are made up: the real ones are in the rule book.")
    options = {"close_combat": "strike", "distances": "farrington", "direct_fire": 1,
               "direct_into_cover": "no", "direct_over_units": "yes"}
    for option, value in options.items():
        report.add("option", name=option, value=value)
    battle.lay_board()
    for side, title in SIDES.items():
        element = report.add("side", id=side, name=title)
        facing = "S" if side == "union" else "N"
        for unit, called, kind, at, quality in ROSTER[side]:
            battle.units.append(
                Unit(unit, called, side, kind, cell(at), facing, quality, sp=STRENGTH[kind]))
            element.add("unit", id=unit, name=called, type=kind, quality=quality, at=at,
                        facing=facing)
    is_over = False
    while not is_over and battle.number < LAST_TURN:
        is_over = bool(battle.exhausted)
        battle.play_turn()
    holder = next((unit.side for unit in battle.units if unit.at == VILLAGE), None)
    report.outcome(holder, f"The village is left to the {SIDES[holder]}." if holder
                   else "Nobody holds the village.")
    return report


def blame(order: Element, code: str, what: str) -> Element:
    order.comment = f"planted [{code}]: {what}"
    order.behind = {}
    return order


def is_order(element: Element, kind: str) -> bool:
    return bool(element.behind) and element.attributes["type"] == kind


def is_small_arms_miss(order: Element) -> bool:
    return (is_order(order, "fire") and order.behind["type"] != "artillery"
            and order.children[0].attributes["result"] == "miss")


def other_target(which: str, what: str):
    def mistake(turn: Element, index: int) -> Element | None:
        order = turn.children[index]
        if not is_small_arms_miss(order) or not order.behind[which]:
            return None
        order.attributes["target"] = order.behind[which][0]
        order.children[0] = Element("roll", {"name": "shot", "dice": 1, "result": "miss"})
        return blame(order, "illegal", what)

    return mistake


def long_march(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "move") or order.behind["type"] != "infantry":
        return None
    start, path = order.behind["from"], order.behind["path"]
    if len(path) != 2 or start in order.behind["quiet"][1]:
        return None
    order.attributes["via"] = ", ".join(name(at) for at in (path[0], start, path[0]))
    return blame(order, "illegal", "infantry doubles back, and so goes four squares")


def second_shot(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_small_arms_miss(order):
        return None
    order.behind = {}
    turn.children.insert(index + 1, Element("order", order.attributes, order.children))
    return blame(turn.children[index + 1], "illegal", "a second shot in one turn")


def fired_on_the_move(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_small_arms_miss(order) or order.behind["modifiers"]["stationary"]:
        return None
    shot = order.children[0]
    if shot.attributes["total"] >= 4:
        return None
    shot.add("modifier", name="stationary", value="+1")
    shot.attributes["total"] += 1
    return blame(order, "modifier", "the unit has moved")


def forgotten_cover(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "fire") or not order.behind["modifiers"]["cover"]:
        return None
    if order.children[0].attributes["result"] != "hit":
        return None
    die = 4 - sum(order.behind["modifiers"].values())
    order.children[0] = Element("roll", {"name": "shot", "dice": die, "result": "hit"})
    return blame(order, "result", "the target's cover is forgotten")


def easy_retreat(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not order.behind or not order.children:
        return None
    effect = order.children[-1].attributes
    if effect["result"] != "retreat":
        return None
    effect["dice"] = 1
    return blame(order, "result", "a 1 forces the loss")


MISTAKES = [
    long_march,
    other_target("far", "the target is out of range"),
    fired_on_the_move,
    other_target("hidden", "there is no line of sight"),
    forgotten_cover,
    second_shot,
    easy_retreat,
]
