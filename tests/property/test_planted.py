"""One breach, planted in a true and full record, is caught however the record is kept."""

import itertools
import random
from dataclasses import dataclass

import harness
from battle import tag

SEEDS = range(8)
BOARDS = ("none", "bare", "wooded")
WOODS = ("A2", "B1", "C3", "A7", "B8", "C6")
ROWS = {"a": (1, 2, 3), "b": (6, 7, 8)}  # The armies never meet.
LAST_TURN = 30


@dataclass(eq=False)
class Unit:
    id: str
    type: str
    column: str
    row: int
    strength: int
    shaken: bool = False
    moves: int = 0
    aim: tuple = ()

    @property
    def side(self):
        return self.id[0]

    @property
    def at(self):
        return f"{self.column}{self.row}"


class Duel:
    """Each turn the guns fire and then the rest move, until the breach can be planted. No die
    leaves the players a choice, so that the dice alone tell the whole game."""

    def __init__(self, seed, board, claims):
        self.random = random.Random(seed)
        self.board, self.claims = board, claims
        self.units = [Unit(f"{side}{column}", kind, column, rows[1], self.random.randint(1, 3))
                      for side, rows in ROWS.items()
                      for column, kind in zip("ABCD", ("artillery", "artillery", "infantry",
                                                       "infantry"))]
        self.turn = 0
        self.lines = [tag("option", {"name": name, "value": value})
                      for name, value in self.OPTIONS.items()]
        if board != "none":
            woods = tag("terrain", {"type": "wood", "at": ", ".join(WOODS)})
            self.lines.append(tag("board", {"columns": 4, "rows": 8}, woods * (board == "wooded")))
        for side in ROWS:
            roster = [tag("unit", {"id": unit.id, "type": unit.type, **self.listing(unit),
                                   **({"at": unit.at} if board != "none" else {})})
                      for unit in self.units if unit.side == side]
            self.lines.append(tag("side", {"id": side, **self.SIDE}, "".join(roster)))

    def living(self, kind=None, side=None):
        return [unit for unit in self.units if unit.strength > 0
                and kind in (None, unit.type) and side in (None, unit.side)]

    def enemies(self, unit):
        return self.living(side="b" if unit.side == "a" else "a")

    def in_cover(self, unit):
        return self.board == "wooded" and unit.at in WOODS

    def roll(self, name, die, result):
        claim = {"result": result} if self.claims else {}
        return tag("roll", {"name": name, "dice": die, **claim})

    def order(self, kind, unit, body="", **facts):
        self.lines.append(tag("order", {"type": kind, "unit": unit.id, **facts}, body))

    def miss(self, gun, target):
        self.order("fire", gun, self.roll("shot", 1, "miss"), target=target.id)

    def fire(self, gun, target):
        die = self.random.randint(1, 6)
        effect = self.effect(target) if die + self.net(gun, target) >= 5 else ""
        if effect is None:
            die, effect = 1, ""
        self.order("fire", gun, self.roll("shot", die, "hit" if effect else "miss") + effect,
                   target=target.id)
        gun.aim, gun.shaken = self.aim_at(target), False

    def move(self, unit, too_far=False):
        rows = ROWS[unit.side]
        unit.row = self.random.choice([row for row in rows if abs(row - unit.row) == 1])
        if too_far:
            unit.column = "A"
        unit.moves, unit.shaken = unit.moves + 1, False
        self.order("move", unit, **({"distance": 1 + 2 * too_far} if self.board == "none"
                                    else {"to": unit.at}))

    def plant(self, breach):
        """Called before any gun fires, which is no place for a move. False if it cannot be yet."""
        guns = [gun for gun in self.living("artillery") if self.enemies(gun)]
        foot = self.living("infantry")
        dead = [unit for unit in self.units if unit.strength == 0]
        if breach == "dead unit acts" and dead:
            unit = self.random.choice(dead)
            if unit.type == "artillery" and self.enemies(unit):
                self.miss(unit, self.enemies(unit)[0])
            else:
                self.move(unit)
            return True
        if breach == "dead unit is shot at":
            for gun, unit in itertools.product(guns, dead):
                if gun.side != unit.side:
                    self.miss(gun, unit)
                    return True
        if breach == "second shot" and guns:
            self.miss(guns[0], self.enemies(guns[0])[0])
            self.miss(guns[0], self.enemies(guns[0])[-1])
            return True
        if breach in ("second move", "move too far") and foot:
            if breach == "second move":
                self.move(foot[0])
            self.move(foot[0], breach == "move too far")
            return True
        if breach == "forgotten bonus":
            for gun in guns:
                for target in filter(lambda enemy: self.is_same(gun, enemy), self.enemies(gun)):
                    shot = {"name": "shot", "dice": 5 - self.net(gun, target), "result": "miss"}
                    self.order("fire", gun, tag("roll", shot), target=target.id)
                    return True
        return False

    def report(self, breach):
        """None if the game ended first."""
        earliest = self.random.randint(2, 4)
        for self.turn in range(1, LAST_TURN):
            self.lines.append(f'<turn number="{self.turn}">')
            if self.turn >= earliest and self.plant(breach):
                return tag("report", {"rules": self.RULES, "record": "full"},
                           "\n".join(["", *self.lines, "</turn>\n"]))
            for gun in self.living("artillery"):
                if gun.strength > 0 and self.enemies(gun):
                    self.fire(gun, self.random.choice(self.enemies(gun)[-2:] + self.enemies(gun)))
            for unit in self.living("infantry"):
                if self.random.random() < 0.3:
                    self.move(unit)
            self.lines.append("</turn>")
        return None


class Napoleonic(Duel):
    RULES = "portable-napoleonic"
    OPTIONS = {"artillery_range": 12}
    SIDE = {"sp": 100}  # Nobody is exhausted.
    BREACHES = ("dead unit acts", "dead unit is shot at", "second shot", "second move",
                "move too far", "forgotten bonus")

    def listing(self, unit):
        return {"stands": (unit.strength + 1) // 2, "sp": unit.strength}

    def aim_at(self, target):
        return target, self.turn

    def is_same(self, gun, target):
        return gun.aim == (target, self.turn - 1)

    def net(self, gun, target):
        return self.is_same(gun, target) - self.in_cover(target)

    def effect(self, target):
        target.strength -= 1
        return self.roll("effect", self.random.randint(1, 3), "loss")


class CivilWar(Duel):
    """Its source sets no limit on a unit's moves or shots in a turn."""

    RULES = "portable-acw"
    OPTIONS = {"range_artillery": 12, "move_infantry": 1}
    SIDE = {}
    BREACHES = ("dead unit acts", "dead unit is shot at", "move too far", "forgotten bonus")

    def listing(self, _):
        return {}

    def aim_at(self, target):
        return target, target.moves

    def is_same(self, gun, target):
        """A unit that went away and came back is in the same square, which only a board shows."""
        return gun.aim == self.aim_at(target)

    def net(self, gun, target):
        return int(self.is_same(gun, target))

    def fire(self, gun, target):
        if gun.aim[:1] == (target,) and not self.is_same(gun, target):
            self.miss(gun, target)
            gun.aim, gun.shaken = self.aim_at(target), False
        else:
            super().fire(gun, target)

    def effect(self, target):
        """None where this die would drive it back."""
        die = self.random.randint(1, 6)
        total = die + 2 * target.shaken - 2 * self.in_cover(target)
        if total <= 0:
            target.shaken = True
            return self.roll("effect", die, "shaken")
        if total <= (2 if target.type == "artillery" else 4):
            return None
        target.strength = 0
        return self.roll("effect", die, "destroyed")


class Planted(harness.TestCase):
    def assert_each_is_caught(self, game):
        for breach, board, claims in itertools.product(game.BREACHES, BOARDS, (True, False)):
            texts = list(filter(None, (game(seed, board, claims).report(breach) for seed in SEEDS)))
            files = [self.write(f"{number}.xml", text).name for number, text in enumerate(texts)]
            run = harness.run("check", "--format", "json", *files, cwd=self.folder)
            expected = "wrong" if breach == "forgotten bonus" else "illegal"
            with self.subTest(breach=breach, board=board, claims=claims):
                self.assertGreater(len(texts), len(SEEDS) / 2)
                for file, text in zip(files, texts):
                    *before, last = [o["verdict"] for o in run.orders if o["file"] == file]
                    self.assertEqual((set(before), last), ({"confirmed"}, expected), text)

    def test_napoleonic(self):
        self.assert_each_is_caught(Napoleonic)

    def test_civil_war(self):
        self.assert_each_is_caught(CivilWar)
