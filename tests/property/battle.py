"""Whole random games, played by the rules and then told truthfully but with holes.

A teller leaves out defaults, dice, claims and choices, lets listed modifiers speak for facts, and
in an excerpt leaves out whole orders. It only takes care to say what a reader could not assume.
"""

import random
from collections import Counter


def tag(element, attributes, body=""):
    words = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{element}{words}>{body}</{element}>" if body else f"<{element}{words}/>"


def yes_no(flag):
    return "yes" if flag else "no"


class Battle:
    """What the games share. A unit is a dictionary of its attributes, with an id and a side."""

    RULES = ""
    DEFAULTS = {}

    def __init__(self, seed, blunders=0, forgetful=False):
        self.blunders = blunders  # how many rolls the players have yet to misread
        self.forgetful = forgetful  # an excerpt that never says what earlier turns changed
        self.random = random.Random(seed)
        self.full = self.chance(0.6) and not forgetful
        self.aims = {}  # by the firer's id: the target's id, and the turn or its count of moves
        self.moves = Counter()
        self.options = self.choose_options()
        self.units = [{"id": f"{side}{n}", "side": side, **self.recruit()}
                      for side in "ab" for n in range(3)]
        self.unseen = set()  # (id, attribute): it changed in an order that was left out
        self.lines = []
        self.turn = 0

    def chance(self, odds):
        return self.random.random() < odds

    def d6(self):
        return self.random.randint(1, 6)

    def roster_entry(self, unit):
        return {name: unit[name] for name, default in self.DEFAULTS.items()
                if unit[name] != default or self.chance(0.2)}

    def roll(self, name, dice, result, modifiers=None, net=0, listed=False):
        """One roll, with a random part of what could be said of it."""
        said = {"name": name}
        if self.chance(0.7):
            said["dice"] = " ".join(self.random.choice([str(die)] * 5 + ["?", f"1-{die}"])
                                    for die in dice)
        for claim, value, odds in (("result", result, 0.6), ("net", net, 0.15),
                                   ("total", sum(dice) + net, 0.15)):
            if value is not None and self.chance(odds):
                said[claim] = value
        working = [tag("modifier", {"name": name, "value": value})
                   for name, value in (modifiers or {}).items() if value and listed]
        return tag("roll", said, "".join(working)) if working or self.chance(0.85) else ""

    def to_hit(self, name, words, is_hit, modifiers, net, listed):
        """Throws a die, and gives whether play went on with a hit, and the roll as it is told."""
        die = self.d6()
        hit = is_hit(die + net)
        if self.blunders and self.chance(0.1):
            self.blunders -= 1
            working = "".join(tag("modifier", {"name": name, "value": value})
                              for name, value in modifiers.items() if value and listed)
            said = {"name": name, "dice": die, "result": words[not hit]}
            return not hit, tag("roll", said, working)
        return hit, self.roll(name, [die], words[hit], modifiers, net, listed)

    def shoot(self, modifiers, listed):
        return self.to_hit("shot", ("miss", "hit"), lambda total: total >= 5, modifiers,
                           sum(modifiers.values()), listed)

    def tell(self, kind, unit, target, play):
        """`play` carries the order out, and gives its facts and the elements inside it."""
        before = {each["id"]: dict(each) for each in self.units}
        facts, body = play()
        if not self.full and self.chance(0.4):
            self.unseen |= {(each["id"], name) for each in self.units for name in each
                            if each[name] != before[each["id"]][name]}
            return
        said = {"type": kind, **facts}
        for role, who in (("unit", unit), ("target", target)):
            if who is None:
                continue
            said[role] = who["id"]
            for name in self.DEFAULTS:
                if (who["id"], name) in self.unseen or self.chance(0.03):
                    said[f"{role}.{name}"] = before[who["id"]][name]
                    self.unseen.discard((who["id"], name))
        self.lines.append(tag("order", said, body))

    def take_stock(self):
        unit = self.random.choice(self.units)
        names = [name for name in self.DEFAULTS if self.chance(0.4)]
        self.lines.append(tag("state", {"unit": unit["id"], **{n: unit[n] for n in names}}))

    def play_turn(self):
        for unit in self.random.sample(self.units, len(self.units)):
            enemies = [each for each in self.units
                       if each["side"] != unit["side"] and self.is_in_play(each)]
            if self.is_in_play(unit) and enemies:
                self.act(unit, self.random.choice(enemies))
            if self.chance(0.25):
                self.take_stock()

    def report(self):
        self.lines += [tag("option", {"name": name, "value": value})
                       for name, value in self.options.items()]
        for side in "ab":
            units = [tag("unit", {"id": unit["id"], **self.roster_entry(unit)})
                     for unit in self.units if unit["side"] == side]
            self.lines.append(tag("side", {"id": side}, "".join(units)))
        for number in range(1, 6):
            self.lines.append(f'<turn number="{number}">')
            self.turn = number
            if self.forgetful:
                self.unseen.clear()
            self.play_turn()
            self.lines.append("</turn>")
        heading = {"rules": self.RULES, "record": "full" if self.full else "excerpt"}
        return tag("report", heading, "\n" + "\n".join(self.lines) + "\n")


class Napoleonic(Battle):
    RULES = "portable-napoleonic"
    DEFAULTS = {"type": "infantry", "quality": "average", "formation": "column", "stands": 1,
                "sp": 2, "general": "no", "cover": "none"}

    def __init__(self, seed, blunders=0, forgetful=False):
        super().__init__(seed, blunders, forgetful)
        # Then the roster gives no strengths, and the modifiers are always listed.
        self.vague = self.full and self.chance(0.4)
        self.general_falls_on = self.random.randint(7, 12)
        self.starting = {side: self.strength(side) for side in "ab"}

    def choose_options(self):
        return {"combat": self.random.choice(["original", "gradualist", "difference"])}

    def recruit(self):
        stands = self.random.choice([1, 1, 2, 2, 3])
        return {"type": self.random.choice(["infantry", "infantry", "cavalry", "artillery"]),
                "quality": self.random.choice(["average", "elite", "poor"]),
                "formation": "line" if stands > 1 and self.chance(0.3) else "column",
                "stands": stands, "sp": 2 * stands, "general": yes_no(self.chance(0.3)),
                "cover": self.random.choice(["none", "none", "cover", "fortified"])}

    def roster_entry(self, unit):
        entry = super().roster_entry(unit)
        if self.vague or self.chance(0.7):
            entry.pop("sp", None)
        if self.vague:
            entry.pop("stands", None)
        return entry

    def is_in_play(self, unit):
        return unit["sp"] > 0

    def strength(self, side):
        return sum(unit["sp"] for unit in self.units if unit["side"] == side)

    def is_exhausted(self, side):
        return 3 * (self.starting[side] - self.strength(side)) >= self.starting[side]

    def take_stock(self):
        side = self.random.choice("ab")
        if self.chance(0.6):
            super().take_stock()
        elif self.chance(0.5):
            self.lines.append(tag("state", {"side": side, "sp": self.strength(side)}))
        else:
            self.lines.append(tag("state", {"side": side,
                                            "exhausted": yes_no(self.is_exhausted(side))}))

    def act(self, unit, enemy):
        if self.chance(0.1):
            self.reorganise(unit)
        if self.chance(0.25):
            self.tell("move", unit, None, lambda: self.move(unit))
        if unit["type"] == "artillery":
            self.tell("fire", unit, enemy, lambda: self.fire(unit, enemy))
        else:
            self.tell("combat", unit, enemy, lambda: self.combat(unit, enemy))

    def reorganise(self, unit):
        if unit["stands"] < 4 and not self.is_exhausted(unit["side"]) and self.chance(0.5):
            unit["stands"] += 1
            unit["sp"] += 2
            self.unseen.discard((unit["id"], "stands"))
            self.lines.append(tag("change", {"unit": unit["id"], "stands": unit["stands"]}))
        elif unit["stands"] > 1:
            unit["formation"] = "line" if unit["formation"] == "column" else "column"
            self.lines.append(tag("state", {"unit": unit["id"], "formation": unit["formation"]}))

    def move(self, unit):
        if unit["cover"] != "none":
            unit["cover"] = self.random.choice(["none", "cover"])
        toward = not self.is_exhausted(unit["side"])
        return {"distance": 1, "toward_enemy": yes_no(toward)}, ""

    @staticmethod
    def modifiers(own, enemy, attacks, outflanks, outflanked):
        def behind(unit):
            return unit["stands"] - 1 - (unit["formation"] == "line")
        charges = attacks and own["type"] == "cavalry" and enemy["type"] != "cavalry"
        return {"support": behind(own), "flank support": 2 * (own["formation"] == "line"),
                "general": int(own["general"] == "yes"), "cavalry": int(charges),
                "flank": int(outflanks), "flanked": -outflanked,
                "enemy cover": -(enemy["cover"] == "cover"),
                "enemy fortified": -2 * (enemy["cover"] == "fortified"),
                "enemy support": -behind(enemy),
                "enemy flank support": -2 * (enemy["formation"] == "line")}

    def net(self, own, enemy):
        pluses = [sum(max(v, 0) for v in each.values()) for each in (own, enemy)]
        minuses = [sum(max(-v, 0) for v in each.values()) for each in (own, enemy)]
        if self.options["combat"] == "original":
            return pluses[0] - minuses[0]
        worse = max(minuses[0] - minuses[1], 0)
        return (pluses[0] > pluses[1]) - (
            worse if self.options["combat"] == "difference" else min(worse, 1))

    def combat(self, unit, target):
        flank = self.chance(0.25)
        listed = self.vague or self.chance(0.4)
        both = [self.modifiers(unit, target, True, flank, False),
                self.modifiers(target, unit, False, False, flank)]
        body = ""
        for name, own, mine, theirs in (("attacker", unit, *both),
                                        ("defender", target, *reversed(both))):
            hit, roll = self.to_hit(name, ("safe", "hit"), lambda total: total < 3, mine,
                                    self.net(mine, theirs), listed)
            body += roll + (self.suffer(own, f"{name} ") if hit else "")
        return {"flank": "yes"} if flank and not listed else {}, body

    def fire(self, unit, target):
        same = self.aims.get(unit["id"]) == (target["id"], self.turn - 1)
        listed = self.chance(0.4)
        self.aims[unit["id"]] = (target["id"], self.turn)
        modifiers = {"general": int(unit["general"] == "yes"), "same target": int(same),
                     "cover": -(target["cover"] != "none")}
        hit, body = self.shoot(modifiers, listed)
        body += self.suffer(target, "") if hit else ""
        return {"same_target": "yes"} if same and self.chance(0.3) else {}, body

    def suffer(self, unit, prefix):
        die = self.d6()
        loss = die <= {"average": 3, "elite": 2, "poor": 4}[unit["quality"]] or self.chance(0.3)
        body = self.roll(prefix + "effect", [die], "loss" if loss else "retreat")
        if not loss:
            self.move(unit)
            return body
        unit["sp"] -= 1
        unit["stands"] = max(1, min(unit["stands"], (unit["sp"] + 1) // 2))
        if unit["stands"] == 1:
            unit["formation"] = "column"
        if unit["general"] == "yes":
            dice = [self.d6(), self.d6()]
            falls = sum(dice) >= self.general_falls_on
            # A general's fall is never passed over in silence.
            body += (tag("roll", {"name": prefix + "general", "result": "hit"}) if falls
                     else self.roll(prefix + "general", dice, "safe"))
            unit["general"] = yes_no(not falls)
        return body


class CivilWar(Battle):
    RULES = "portable-acw"
    DEFAULTS = {"type": "infantry", "quality": "trained", "cover": "none", "shaken": "no",
                "destroyed": "no"}
    COVERS = ["none", "light", "normal", "heavy"]

    def choose_options(self):
        return {}

    def recruit(self):
        return {"type": self.random.choice(["infantry", "infantry", "cavalry", "artillery"]),
                "quality": self.random.choice(["trained", "green", "veteran"]),
                "cover": self.random.choice(self.COVERS), "shaken": "no", "destroyed": "no"}

    def is_in_play(self, unit):
        return unit["destroyed"] == "no"

    def act(self, unit, enemy):
        moved = self.chance(0.3)
        if moved:
            self.tell("move", unit, None, lambda: self.move(unit))
        self.tell("fire", unit, enemy, lambda: self.fire(unit, enemy, moved))

    def move(self, unit):
        unit.update(cover=self.random.choice(self.COVERS), shaken="no")
        self.moves[unit["id"]] += 1
        return {}, ""

    def fire(self, unit, target, moved):
        flank, listed = self.chance(0.2), self.chance(0.4)
        aim = (target["id"], self.moves[target["id"]])
        same = unit["type"] == "artillery" and self.aims.get(unit["id"]) == aim
        self.aims[unit["id"]] = aim
        modifiers = {"flank": int(flank), "same target": int(same),
                     "stationary": int(unit["type"] != "artillery" and not moved)}
        unit["shaken"] = "no"
        hit, body = self.shoot(modifiers, listed)
        body += self.suffer(target) if hit else ""
        return {"flank": "yes"} if flank and not listed else {}, body

    def suffer(self, unit):
        modifiers = {"shaken": 2 * (unit["shaken"] == "yes"),
                     "green": int(unit["quality"] == "green"),
                     "veteran": -(unit["quality"] == "veteran"),
                     "cover": -self.COVERS.index(unit["cover"])}
        die, net = self.d6(), sum(modifiers.values())
        strength = {"infantry": 4, "cavalry": 3, "artillery": 2}[unit["type"]]
        effect = "shaken" if die + net <= 0 else "retreat" if die + net <= strength else "destroyed"
        if effect == "retreat":
            self.move(unit)
        else:
            unit[effect] = "yes"
        return self.roll("effect", [die], effect, modifiers, net, self.chance(0.4))
