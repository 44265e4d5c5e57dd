"""Risk-style Napoleonic combat with three dice a side."""

from model import NO_YES, Order, both

DIE = {"spirited": 6, "guard": 10, "veteran": 8, "dispirited": 4, "irregular": 4}
STAGES = ("approach", "musketry", "melee")


def pairs(s, table):
    """Yields each stage and the attacker's lead in it. Staged dice are rolled only when reached."""
    sides = {"attacker": DIE[s["unit.quality"]], "defender": DIE[s["target.quality"]]}
    together = s["option.throw"] == "together"
    if together:
        pools = [sorted(table.roll(name, die, count=3, has_working=False).dice, reverse=True)
                 for name, die in sides.items()]
    for place, stage in enumerate(STAGES):
        if stage == "musketry" and "yes" in (s["unit.mounted"], s["target.mounted"]):
            continue
        if together:
            attack, defence = (pool[place] for pool in pools)
        else:
            attack, defence = (table.roll(f"{name}_{stage}", die).total
                               for name, die in sides.items())
        yield stage, attack - defence


def first_decisive(leads):
    for stage, lead in leads:
        if lead:
            return "attacker" if lead > 0 else "defender", stage, abs(lead)
    return "draw", "melee", 0


def gauntlet(leads):
    for stage, lead in leads:
        if lead <= 0:
            return "defender", stage, -lead
    return "attacker", "melee", lead


READINGS = {"first_decisive": first_decisive, "gauntlet": gauntlet}


class Combat(Order):
    rules, type = "three-dice", "combat"
    values = {**both(quality=tuple(DIE), mounted=NO_YES),
              "option.reading": tuple(READINGS), "option.throw": ("together", "staged")}
    results = {"winner": ("attacker", "defender", "draw"), "stage": STAGES, "margin": range(6)}
    remembered = ()

    def play(self, s, table):
        for name, value in zip(self.results, READINGS[s["option.reading"]](pairs(s, table))):
            table.result(name, value)


ORDERS = [Combat()]
