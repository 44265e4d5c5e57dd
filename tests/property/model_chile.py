"""Firing in the first draft of "It's Getting a Bit Chile"."""

from model import NO_YES, Order

FORMATIONS = ("firing_line", "double_line", "open_order", "attack_column", "march_column", "square")
DICE = {"firing_line": 3, "double_line": 4, "open_order": 2, "attack_column": 2}
SUPPORTS = {"firing_line": 1, "open_order": 2}
UNSET = {
    **{f"option.score_{name}": range(1, 8) for name in FORMATIONS if name != "open_order"},
    **{f"option.dice_{name}": range(1, 5) for name in FORMATIONS if name not in DICE},
}


def unabsorbed(s):
    return max(0, s["unit.disorder"] - SUPPORTS.get(s["unit.formation"], 0))


class Fire(Order):
    rules, type = "chile-draft", "fire"
    values = {
        "unit.formation": FORMATIONS, "target.formation": FORMATIONS, "unit.elite": NO_YES,
        "unit.disorder": range(6),  # Of 0 to 40; no unit fires with more than four.
        "cover": NO_YES, "long_range": NO_YES, "enfilade": NO_YES, "option.shift": (1, 2), **UNSET,
    }
    no_default = tuple(UNSET)
    results = {"disorder": range(7)}

    def legal(self, s):
        return unabsorbed(s) < 3

    def score(self, s):
        base = s.get(f"option.score_{s['target.formation']}", 8)
        harder = [s["cover"], s["long_range"]].count("yes")
        easier = [s["enfilade"], s["unit.elite"]].count("yes")
        return max(1, base + (harder - easier) * s["option.shift"])

    def play(self, s, table):
        count = DICE.get(s["unit.formation"]) or s[f"option.dice_{s['unit.formation']}"]
        roll = table.roll("volley", (8, 6, 4)[unabsorbed(s)], count=count)
        table.result("disorder", roll.total // self.score(s))

    remembered = ("disorder",)

    def recruit(self, s):
        return {"formation": s["target.formation"], "elite": s["unit.elite"], "disorder": 0}

    def apply(self, unit, target, results):
        target["disorder"] += results["disorder"]

    def in_play(self, unit):
        return unit["disorder"] <= 8  # One more volley could pass the 40 that can be counted.


class FireAtStatedScore(Fire):
    values = {**Fire.values, "score": range(1, 9)}
    no_default = (*Fire.no_default, "score")
    remembered = None
    always_known = ("score",)

    def score(self, s):
        return s["score"]


ORDERS = [Fire(), FireAtStatedScore()]
