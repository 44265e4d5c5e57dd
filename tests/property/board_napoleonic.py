"""Plays a made-up Napoleonic battle on hexes, by the rules as doc/games describes them."""

from __future__ import annotations

from board_table import Cell, Element, Table, Unit, cell, claim, name

TERRAIN = {
    "wood": "A4 B4 B5 K5 K6 L5 J2",
    "hill": "D6 E7 H6 I7 I6",
    "village": "F6 G7 C2",
    "road": "F1 F2 F3 F4 F5 F7 F8 F9",
    "fortification": "D6",
}
VILLAGE = cell("F6")
SIDES = {"french": "French", "allies": "Anglo-Dutch"}
ALLOWANCE = {"infantry": 1, "cavalry": 2, "artillery": 1, "commander": 3}
GUN_RANGE = 4
COMMANDER_HIT = 12
LAST_TURN = 15
# id, name, type, cell, stands, quality, in line
ROSTER = {
    "french": [
        ("marchand", "General Marchand", "commander", "F2", 1, None, False),
        ("aubry", "Aubry's Division", "infantry", "E3", 3, None, False),
        ("brissac", "Brissac's Division", "infantry", "F2", 3, None, False),
        ("corbin", "Corbin's Division", "infantry", "H2", 2, None, False),
        ("grenadiers", "The Grenadiers", "infantry", "G2", 2, "elite", False),
        ("legere", "9th Legere", "infantry", "C3", 1, None, False),
        ("cuirassiers", "The Cuirassiers", "cavalry", "I2", 2, "elite", False),
        ("lancers", "The Lancers", "cavalry", "B2", 1, None, False),
        ("battery", "The Grand Battery", "artillery", "G3", 1, None, False),
    ],
    "allies": [
        ("hartley", "Lord Hartley", "commander", "G8", 1, None, False),
        ("guards", "The Foot Guards", "infantry", "F6", 2, "elite", True),
        ("highlanders", "The Highlanders", "infantry", "H6", 2, None, True),
        ("nassau", "The Nassauers", "infantry", "D6", 2, None, False),
        ("militia", "The Dutch Militia", "infantry", "G8", 2, "poor", False),
        ("rifles", "The Rifles", "infantry", "B5", 1, "elite", False),
        ("dragoons", "The Light Dragoons", "cavalry", "J7", 1, None, False),
        ("ross", "Ross's Battery", "artillery", "E7", 1, None, False),
    ],
}
RELIEF = [
    ("brunswick", "The Brunswickers", "infantry", "F9", 2, None, False),
    ("uhlans", "The Brunswick Uhlans", "cavalry", "E9", 1, None, False),
]
RELIEF_TURN = 4
Row = tuple[str, str, str, str, int, "str | None", bool]


class Battle(Table):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, True, (12, 9), TERRAIN)
        self.start = dict.fromkeys(SIDES, 0)
        self.lost = dict.fromkeys(SIDES, 0)
        self.spent_since: dict[str, int] = {}

    def enlist(self, parent: Element, side: str, row: Row) -> None:
        unit_id, title, kind, at, stands, quality, line = row
        facing = "S" if side == "french" else "N"
        sp = 3 if kind == "commander" else 2 * stands
        self.units.append(Unit(unit_id, title, side, kind, cell(at), facing, quality, stands, sp, line))
        self.start[side] += sp
        parent.add(
            "unit",
            id=unit_id,
            name=title,
            side=side if parent.tag == "turn" else None,
            type=kind,
            quality=quality,
            stands=None if kind == "commander" else stands,
            sp=sp if kind == "commander" else None,
            formation="line" if line else None,
            at=at,
            facing=facing,
        )

    def is_exhausted(self, side: str) -> bool:
        return 3 * self.lost[side] >= self.start[side]

    def foes(self, unit: Unit) -> list[Unit]:
        return [enemy for enemy in self.enemies(unit) if enemy.type != "commander"]

    def contacts(self, unit: Unit, at: Cell) -> list[Unit]:
        return [foe for foe in self.foes(unit) if self.distance(at, foe.at) == 1]

    def nearest(self, unit: Unit, at: Cell) -> int:
        return min((self.distance(at, foe.at) for foe in self.foes(unit)), default=99)

    def general_with(self, unit: Unit) -> Unit | None:
        generals = [u for u in self.army(unit.side) if u.type == "commander" and u.at == unit.at]
        return generals[0] if generals else None

    def cover(self, at: Cell) -> int:
        ground = self.ground(at)
        return 2 if "fortification" in ground else int(bool({"wood", "village"} & ground))

    def is_on_flank(self, at: Cell, other: Unit) -> bool:
        return self.turns_to(other, at) > 1

    def suffer(self, order: Element, roll: str, unit: Unit, foe: Cell, role: str) -> bool:
        """Rolls for the effect of a hit. True if it was a loss."""
        forced = self.throw(order, roll, {}) <= {"elite": 2, "poor": 4, None: 3}[unit.quality]
        del order.children[-1].attributes["total"]
        stands_fast = self.cover(unit.at) > 0 and unit.sp > 1
        back = None if forced or stands_fast else self.way_back(unit, foe)
        claim(order, "retreat" if back else "loss")
        general = self.general_with(unit)
        if back:
            order.attributes[f"{role}.to"] = name(back)
            unit.at = back
            if general:
                general.at = back
                self.turn.add("state", unit=general.id, at=name(back))
            return False
        unit.sp -= 1
        self.lost[unit.side] += 1
        if unit.stands > 1 and unit.sp <= 2 * (unit.stands - 1):
            unit.stands -= 1
            unit.line = unit.line and unit.stands > 1
        if unit.sp == 0:
            self.units.remove(unit)
            self.turn.note(f"That is the end of {unit.name.replace('The ', 'the ')}.")
        return True

    def fire(self, gun: Unit) -> None:
        targets = [foe for foe in self.foes(gun) if self.distance(gun.at, foe.at) <= GUN_RANGE]
        if not targets:
            return
        last = gun.aim[0] if gun.aim and gun.aim[1] == self.number - 1 else None
        target = min(targets, key=lambda t: (min(self.cover(t.at), 1) - (t is last), self.distance(gun.at, t.at)))
        order = self.turn.add("order", type="fire", unit=gun.id, target=target.id)
        order.behind = {"range": self.distance(gun.at, target.at)}
        modifiers = {
            "general": int(self.general_with(gun) is not None),
            "same target": int(target is last),
            "cover": -min(self.cover(target.at), 1),
        }
        gun.aim = (target, self.number)
        if claim(order, "hit" if self.throw(order, "shot", modifiers) >= 5 else "miss") == "hit":
            self.suffer(order, "effect", target, gun.at, "target")

    def modifiers(self, own: Unit, enemy: Unit, attacks: bool) -> dict[str, int]:
        def behind(unit: Unit) -> int:
            return unit.stands - 1 - unit.line

        below = "hill" in self.ground(enemy.at) and "hill" not in self.ground(own.at)
        return {
            "support": behind(own),
            "flank support": 2 * own.line,
            "general": int(self.general_with(own) is not None),
            "cavalry": int(attacks and own.type == "cavalry" and enemy.type != "cavalry"),
            "flank": int(self.is_on_flank(own.at, enemy)),
            "flanked": -self.is_on_flank(enemy.at, own),
            "enemy cover": -(self.cover(enemy.at) == 1 or below),
            "enemy fortified": -2 * (self.cover(enemy.at) == 2),
            "enemy support": -behind(enemy),
            "enemy flank support": -2 * enemy.line,
        }

    def fight(self, unit: Unit, target: Unit) -> None:
        order = self.turn.add("order", type="combat", unit=unit.id, target=target.id)
        parties = {"attacker": (unit, "unit", target.at), "defender": (target, "target", unit.at)}
        lists = [self.modifiers(unit, target, True), self.modifiers(target, unit, False)]
        order.behind = {"flank": lists[0]["flank"]}
        pluses = [sum(v for v in each.values() if v > 0) for each in lists]
        minuses = [-sum(v for v in each.values() if v < 0) for each in lists]
        hit = []
        for i, roll in enumerate(parties):
            net = (pluses[i] > pluses[1 - i]) - (minuses[i] > minuses[1 - i])
            if claim(order, "hit" if self.throw(order, roll, lists[i], net) < 3 else "safe") == "hit":
                hit.append(roll)
        for roll in hit:
            own, role, foe = parties[roll]
            general = self.general_with(own)
            if self.suffer(order, f"{roll} effect", own, foe, role) and general:
                self.risk(order, f"{roll} general", general)

    def risk(self, order: Element, roll: str, general: Unit) -> None:
        dice = (self.d6(), self.d6())
        order.add("roll", name=roll, dice=f"{dice[0]} {dice[1]}")
        if claim(order, "hit" if sum(dice) >= COMMANDER_HIT else "safe") == "hit":
            self.units.remove(general)
            self.turn.add("change", unit=general.id, at="off").note(f"{general.name} is carried from the field.")

    def worth(self, unit: Unit, at: Cell) -> float:
        """What a cell is worth to a unit: the French press on, and the allies hold good ground."""
        near = self.nearest(unit, at)
        ground = self.cover(at) + 0.7 * ("hill" in self.ground(at))
        if self.is_exhausted(unit.side) or unit.sp == 1:
            return min(near, 3) + ground
        if unit.type == "artillery":
            return -abs(near - 3) + 1.5 * (at == unit.at and near <= GUN_RANGE)
        flanks = sum(self.is_on_flank(at, foe) for foe in self.contacts(unit, at))
        strong = sum(foe.stands > unit.stands for foe in self.contacts(unit, at))
        if unit.type == "cavalry" and self.number < 3:
            return -abs(near - 3)
        prize = 2 * flanks - 0.8 * strong + 3 * (at == VILLAGE) - 0.3 * self.distance(at, VILLAGE)
        if unit.side == "french" or self.is_exhausted("french"):
            return prize - near + 0.3 * ground
        return prize - 0.6 * near + 1.5 * ground

    def choices(self, unit: Unit) -> dict[Cell, list[Cell]]:
        paths = self.paths(unit, ALLOWANCE[unit.type], lambda at: bool(self.contacts(unit, at)))
        least = self.nearest(unit, unit.at) if self.is_exhausted(unit.side) else 0
        return {at: path for at, path in paths.items() if self.nearest(unit, at) >= least}

    def manoeuvre(self, unit: Unit) -> None:
        contacts = self.contacts(unit, unit.at)
        if contacts:
            if all(self.is_on_flank(foe.at, unit) for foe in contacts):
                self.move(unit, [], self.around(unit.at)[contacts[0].at])
            return
        paths = self.choices(unit)
        if self.join(unit, paths):
            return
        taken = {u.at for u in self.units if u is not unit and u.type != "commander"}
        at = max((at for at in paths if at not in taken), key=lambda at: self.worth(unit, at))
        if at != unit.at:
            foe = min(self.foes(unit), key=lambda foe: (self.distance(at, foe.at), foe.sp))
            self.move(unit, paths[at], self.facing_toward(at, foe.at))

    def join(self, unit: Unit, paths: dict[Cell, list[Cell]]) -> bool:
        """What is left of a battered unit joins a neighbour that is out of the fight."""
        for host in self.army(unit.side) if unit.sp == 1 and unit.type == "infantry" else []:
            if host is unit or host.type != unit.type or host.quality != unit.quality:
                continue
            if paths.get(host.at) and not self.contacts(host, host.at) and host.sp % 2 == 0:
                self.move(unit, paths[host.at], None)
                host.stands, host.sp = host.stands + 1, host.sp + 1
                self.turn.add("change", unit=unit.id, sp=0).note(f"Its last stand joins {host.name}.")
                self.turn.add("change", unit=host.id, stands=host.stands, sp=host.sp)
                self.units.remove(unit)
                return True
        return False

    def lead(self, general: Unit) -> None:
        troops = [u for u in self.army(general.side) if u.type != "commander"]
        if self.contacts(general, general.at) and all(u.at != general.at for u in troops):
            return
        paths = self.choices(general)
        within = [u for u in troops if u.at in paths]
        best = min(within, key=lambda u: (self.nearest(u, u.at), -u.sp), default=None)
        if best and best.at != general.at:
            self.move(general, paths[best.at], None)

    def act(self, side: str) -> None:
        for unit in sorted(self.army(side), key=lambda u: (u.type == "commander", self.nearest(u, u.at))):
            if self.foes(unit):
                (self.lead if unit.type == "commander" else self.manoeuvre)(unit)
        for unit in self.army(side):
            ahead = [foe for foe in self.contacts(unit, unit.at) if not self.is_on_flank(foe.at, unit)]
            if ahead and unit.type in ("infantry", "cavalry") and unit.sp > 1 and not self.is_exhausted(side):
                self.fight(unit, min(ahead, key=lambda foe: (not self.is_on_flank(unit.at, foe), foe.sp)))

    def initiative(self) -> str:
        while True:
            dice = {side: self.d6() for side in SIDES}
            for side, die in dice.items():
                self.turn.add("roll", name="initiative", side=side, die="d6", dice=die)
            if dice["french"] != dice["allies"]:
                return max(dice, key=lambda side: dice[side])

    def play_turn(self) -> None:
        self.begin_turn()
        if self.number == RELIEF_TURN:
            self.turn.note("The Brunswick corps comes up the road from the south.")
            for row in RELIEF:
                if all(unit.at != cell(row[3]) for unit in self.units):
                    self.enlist(self.turn, "allies", row)
        for gun in [unit for unit in self.units if unit.type == "artillery"]:
            if gun in self.units:
                self.fire(gun)
        first = self.turn.attributes["first"] = self.initiative()
        for side in sorted(SIDES, key=lambda side: side != first):
            self.act(side)
        for side, title in SIDES.items():
            self.turn.add("state", side=side, sp=self.start[side] - self.lost[side])
            if self.is_exhausted(side) and self.spent_since.setdefault(side, self.number) == self.number:
                self.turn.note(f"The {title} have lost a third of their strength, and are exhausted.")

    def is_over(self) -> bool:
        spent = self.spent_since.values()
        return self.number == LAST_TURN or len(spent) == 2 or any(self.number > turn for turn in spent)

    def outcome(self) -> str:
        if len(self.spent_since) == 1:
            return f"The {SIDES[next(iter(self.spent_since))]} break off the action, and quit the field."
        holder = next((SIDES[unit.side] for unit in self.units if unit.at == VILLAGE), None)
        village = f"the {holder} hold the village" if holder else "the village is still disputed"
        return f"Neither army can do more, and {village}."


def play(seed: int) -> Element:
    battle = Battle(seed)
    report = battle.report
    report.attributes = {"rules": "portable-napoleonic", "record": "full", "title": "The Ridge at Saint-Amour"}
    report.note(
        "A made-up battle, played by a program with seeded dice. The French must take the village "
        "on the ridge before the Brunswickers can secure it. The guns' range and move and the "
        "score that hits a general are made up too: the real ones are in the rule book."
    )
    options = {"combat": "gradualist", "artillery_range": GUN_RANGE, "artillery_move": 1, "commander_hit": COMMANDER_HIT}
    for option, value in options.items():
        report.add("option", name=option, value=value)
    battle.lay_board()
    for side, title in SIDES.items():
        element = report.add("side", id=side, name=title)
        for row in ROSTER[side]:
            battle.enlist(element, side, row)
    while not battle.is_over():
        battle.play_turn()
    standing = [side for side in SIDES if side not in battle.spent_since]
    report.outcome(standing[0] if len(standing) == 1 else None, battle.outcome())
    return report
