"""The two games in samples/ that are not built in: the dice of Risk, and Buckets of Dice."""

import harness
from model import NO_YES, Order

SAMPLES = harness.SRCDIR / "samples"


class Attack(Order):
    rules, type = SAMPLES / "risk.xml", "attack"
    values = {"attacking": (3, 2, 1), "defending": (2, 1),
              "unit.armies": (4, 3, 2, 1), "target.armies": (2, 1, 3)}
    no_default = tuple(values)
    results = {"attacker_loses": range(3), "defender_loses": range(3)}

    def legal(self, s):
        return s["attacking"] < s["unit.armies"] and s["defending"] <= s["target.armies"]

    def play(self, s, table):
        attack, defence = (
            sorted(table.roll(name, 6, count=s[count]).dice, reverse=True)
            for name, count in (("attacker", "attacking"), ("defender", "defending")))
        table.result("defender_loses", sum(a > d for a, d in zip(attack, defence)))
        table.result("attacker_loses", sum(a <= d for a, d in zip(attack, defence)))


class Shoot(Order):
    rules, type = SAMPLES / "buckets.xml", "shoot"
    values = {"unit.figures": (2, 1, 3), "unit.skill": (4, 2, 3, 5, 6), "target.figures": (5, 1, 2),
              "target.toughness": (4, 2, 3, 5, 6), "target.armour": (5, 2, 3, 4, 6, 7),
              "aimed": NO_YES, "cover": NO_YES}
    always_known = ("unit.figures", "target.figures")  # Of 0 to 30, too many for brute force.
    results = {"losses": range(4), "nerve": ("run", "duck", "stand")}

    def defaults(self, s):
        return {**super().defaults(s), "unit.figures": 5}

    def play(self, s, table):
        cover = -(s["cover"] == "yes")

        def throw(name, count, **modifiers):
            return table.roll(name, 6, count, modifiers).dice if count else ()

        def hits(dice):
            needed = s["unit.skill"] - cover
            return [face for face in dice if face == 6 or (face > 1 and face >= needed)]

        scored = hits(throw("hit", s["unit.figures"], cover=cover))
        if s["aimed"] == "yes":
            scored += hits(throw("reroll", s["unit.figures"] - len(scored), cover=cover))
        sixes = scored.count(6)
        wounds = sixes + sum(face >= s["target.toughness"]
                             for face in throw("wound", len(scored) - sixes))
        failed = sum(face < s["target.armour"] for face in throw("save", wounds))
        losses = table.result("losses", min(failed, s["target.figures"]))
        if 0 < losses < s["target.figures"]:
            face = table.roll("nerve", 3, has_working=False).total  # Three kinds of face.
            table.result("nerve", self.results["nerve"][face - 1])


ORDERS = [Attack(), Shoot()]
