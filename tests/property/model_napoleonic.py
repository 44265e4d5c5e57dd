"""The Portable Napoleonic Wargame, with Archduke Piccolo's close-combat amendments."""

from model import NO_YES, Order, both

TYPES = ("infantry", "cavalry", "artillery", "commander")
QUALITIES = ("average", "elite", "poor")
COVERS = ("none", "cover", "fortified")
WORST_FORCED_LOSS = {"elite": 2, "average": 3, "poor": 4}
EFFECTS = ("retreat", "loss")


def effect_of_hit(s, table, name, who):
    roll = table.roll(name, 6)
    if roll.total <= WORST_FORCED_LOSS[s[f"{who}.quality"]] or s[f"{who}.blocked"] == "yes":
        return table.result(name, "loss")
    return table.choose(name, EFFECTS)


def stands_beside(s, who):
    return int(s[f"{who}.formation"] == "line" and s[f"{who}.stands"] >= 2)


def stands_behind(s, who):
    return s[f"{who}.stands"] - 1 - stands_beside(s, who)


def combat_modifiers(s, own, enemy):
    flank, flanked = ("flank", "flanked") if own == "unit" else ("flanked", "flank")
    charges = (own == "unit" and s["unit.type"] == "cavalry"
               and s["target.type"] in ("infantry", "artillery"))
    uphill = s["option.uphill"] == "yes" and s["uphill"] == enemy
    return {
        "support": stands_behind(s, own),
        "flank_support": 2 * stands_beside(s, own),
        "general": int(s[f"{own}.general"] == "yes"),
        "cavalry": int(charges),
        "flank": int(s[flank] == "yes"),
        "flanked": -(s[flanked] == "yes"),
        "enemy_cover": -(s[f"{enemy}.cover"] == "cover" or uphill),
        "enemy_fortified": -2 * (s[f"{enemy}.cover"] == "fortified"),
        "enemy_support": -stands_behind(s, enemy),
        "enemy_flank_support": -2 * stands_beside(s, enemy),
    }


def tally(modifiers):
    return (sum(value for value in modifiers.values() if value > 0),
            -sum(value for value in modifiers.values() if value < 0))


def combat_net(method, own, enemy):
    (pluses, minuses), (enemy_pluses, enemy_minuses) = tally(own), tally(enemy)
    if method == "original":
        return pluses - minuses
    excess = max(0, minuses - enemy_minuses)
    return (pluses > enemy_pluses) - (excess if method == "difference" else min(1, excess))


class Combat(Order):
    rules, type = "portable-napoleonic", "combat"
    values = {
        **both(type=TYPES, quality=QUALITIES, stands=range(1, 7), formation=("column", "line"),
               general=NO_YES, cover=COVERS, blocked=NO_YES),
        "flank": NO_YES, "flanked": NO_YES, "uphill": ("none", "unit", "target"),
        "option.combat": ("original", "gradualist", "difference"),
        "option.uphill": ("yes", "no"),
        "option.commander_hit": range(2, 13),
    }
    no_default = ("option.commander_hit",)
    results = {f"{roll}{part}": values for roll in ("attacker", "defender") for part, values in
               (("", ("hit", "safe")), ("_effect", EFFECTS), ("_general", ("hit", "safe")))}

    def defaults(self, s):
        return {**super().defaults(s),
                **{f"{who}.stands": 2 for who in ("unit", "target")
                   if s[f"{who}.formation"] == "line"}}

    def exists(self, s):
        return (not s["flank"] == s["flanked"] == "yes"
                and all(s[f"{who}.formation"] == "column" or s[f"{who}.stands"] >= 2
                        for who in ("unit", "target")))

    def legal(self, s):
        return s["unit.type"] != "commander"

    def play(self, s, table):
        attack = combat_modifiers(s, "unit", "target")
        defence = combat_modifiers(s, "target", "unit")
        self.risk(s, table, "attacker", "unit", attack, defence)
        self.risk(s, table, "defender", "target", defence, attack)

    def risk(self, s, table, name, who, own, enemy):
        net = combat_net(s["option.combat"], own, enemy)
        roll = table.roll(name, 6, modifiers=own, net=net, against=3)
        if table.result(name, "hit" if roll.total < 3 else "safe") == "safe":
            return
        if effect_of_hit(s, table, f"{name}_effect", who) == "loss" and own["general"]:
            score = s["option.commander_hit"]
            roll = table.roll(f"{name}_general", 6, count=2, against=score)
            table.result(f"{name}_general", "hit" if roll.total >= score else "safe")

    remembered = ("sp", "stands", "general")
    restated = ("cover", "blocked")
    side_attributes = {"sp": 60}  # Too strong to be exhausted in a short game.

    def recruit(self, s):
        unit = super().recruit(s)
        return {**unit, "type": unit["type"].replace("commander", "infantry"),
                "sp": 2 * unit["stands"]}

    def apply(self, unit, target, results):
        for loser, roll in ((unit, "attacker_effect"), (target, "defender_effect")):
            if results.get(roll) == "loss":
                loser["sp"] -= 1
                loser["stands"] = (loser["sp"] + 1) // 2

    def in_play(self, unit):
        return unit["sp"] > 0


class Fire(Order):
    rules, type = "portable-napoleonic", "fire"
    values = {
        "unit.type": TYPES, "unit.general": NO_YES, "target.quality": QUALITIES,
        "target.cover": COVERS, "target.blocked": NO_YES, "same_target": NO_YES,
        "range": range(1, 13), "option.artillery_range": range(12, 0, -1),
    }
    no_default = ("range", "option.artillery_range")
    fixed = {"target.general": "no"}
    results = {"shot": ("hit", "miss"), "effect": EFFECTS}

    def legal(self, s):
        return s["unit.type"] == "artillery" and s["range"] <= s["option.artillery_range"]

    def play(self, s, table):
        roll = table.roll("shot", 6, against=5, modifiers={
            "general": int(s["unit.general"] == "yes"),
            "same_target": int(s["same_target"] == "yes"),
            "cover": -(s["target.cover"] != "none"),
        })
        if table.result("shot", "hit" if roll.total >= 5 else "miss") == "hit":
            effect_of_hit(s, table, "effect", "target")


class Command(Order):
    rules, type = "portable-napoleonic", "command"
    values = {"distance": range(1, 31)}
    no_default = ("distance",)
    fixed = {"unit.type": "commander"}
    results = {"order": ("obeyed", "lost")}

    def play(self, s, table):
        roll = table.roll("order", 6, against=2,
                          modifiers={"distance": -((s["distance"] + 2) // 3)})
        table.result("order", "obeyed" if roll.total >= 2 else "lost")


class Move(Order):
    rules, type = "portable-napoleonic", "move"
    values = {"unit.type": TYPES, "distance": range(5), "option.artillery_move": range(5)}
    no_default = ("distance", "option.artillery_move")

    def legal(self, s):
        allowance = {"infantry": 1, "cavalry": 2, "commander": 3,
                     "artillery": s["option.artillery_move"]}
        return s["distance"] <= allowance[s["unit.type"]]


ORDERS = [Combat(), Fire(), Command(), Move()]
