"""Portable Wargame shooting for the American Civil War, from the post "Portable Shooting"."""

from model import NO_YES, Fault, Order

STRENGTH = {"infantry": 4, "cavalry": 3, "artillery": 2}
NERVE = {"trained": 0, "green": -1, "veteran": 1}
SHELTER = {"none": 0, "light": 1, "normal": 2, "heavy": 3}
RANGES = {f"option.range_{arm}": range(12, 0, -1) for arm in STRENGTH}


def long_range(s, roll):
    return int(s["long_range"] == "yes" and s["option.long_range"] == roll
               and s["unit.type"] != "cavalry")


def cover_test(s, table):
    total = table.roll("effect", 6, modifiers={
        "shaken": 2 * (s["target.shaken"] == "yes"),
        "green": int(s["target.quality"] == "green"),
        "veteran": -(s["target.quality"] == "veteran"),
        "cover": -SHELTER[s["target.cover"]],
        "long_range": long_range(s, "effect"),
    }).total
    strength = STRENGTH[s["target.type"]]
    as_written = s["option.reading"] == "as_written"
    if total <= 0:
        return Fault(("shaken", "retreat")) if as_written else "shaken"
    if total == strength and as_written:
        return Fault()
    return "retreat" if total <= strength else "destroyed"


def strength_test(s, table):
    limit = STRENGTH[s["target.type"]] + NERVE[s["target.quality"]]
    return "retreat" if table.roll("effect", 6, has_working=False).total <= limit else "destroyed"


def quality_test(s, table):
    faces = {"trained": 3, "green": 4, "veteran": 2}[s["target.quality"]]
    return "destroyed" if table.roll("effect", 6, has_working=False).total <= faces else "retreat"


TESTS = {"cover": cover_test, "strength": strength_test, "quality": quality_test}


class Fire(Order):
    rules, type = "portable-acw", "fire"
    values = {
        "unit.type": tuple(STRENGTH), "unit.moved": NO_YES, "target.type": tuple(STRENGTH),
        "target.quality": tuple(NERVE), "target.cover": tuple(SHELTER), "target.shaken": NO_YES,
        "range": range(1, 13), "flank": NO_YES, "same_target": NO_YES, "long_range": NO_YES,
        "option.test": tuple(TESTS), "option.reading": ("settled", "as_written"),
        "option.long_range": ("none", "shot", "effect"), **RANGES,
    }
    no_default = ("unit.moved", "range", *RANGES)
    results = {"shot": ("hit", "miss"), "effect": ("shaken", "retreat", "destroyed")}

    def exists(self, s):
        # The post proposes +1 on the effect only for its new test.
        return s["option.test"] == "cover" or s["option.long_range"] != "effect"

    def legal(self, s):
        return s["range"] <= s[f"option.range_{s['unit.type']}"]

    def play(self, s, table):
        guns = s["unit.type"] == "artillery"
        roll = table.roll("shot", 6, against=5, modifiers={
            "flank": int(s["flank"] == "yes" and s["range"] == 1),
            "stationary": int(not guns and s["unit.moved"] == "no"),
            "same_target": int(guns and s["same_target"] == "yes"),
            "cover": -(s["option.test"] != "cover" and SHELTER[s["target.cover"]] >= 2),
            "long_range": -long_range(s, "shot"),
        })
        if table.result("shot", "hit" if roll.total >= 5 else "miss") == "hit":
            table.result("effect", TESTS[s["option.test"]](s, table))

    remembered = ("shaken",)
    restated = ("cover",)

    def game_situation(self, s):
        return {**s, "unit.moved": "no", "option.reading": "settled"}

    def apply(self, unit, target, results):
        unit["shaken"] = "no"
        effect = results.get("effect")
        if effect == "destroyed":
            target["destroyed"] = "yes"
        elif effect:
            target["shaken"] = "yes" if effect == "shaken" else "no"

    def in_play(self, unit):
        return "destroyed" not in unit


ORDERS = [Fire()]
