"""Long, true, made-up reports for the benchmark, a piece of text at a time."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

UNITS_A_SIDE = 100
COMBATS_A_TURN = 100
LOSS_ON = {"average": 3, "elite": 2, "poor": 4}


@dataclass
class Unit:
    id: str
    type: str
    quality: str
    full_stands: int
    general: bool
    sp: int

    @property
    def stands(self) -> int:
        return (self.sp + 1) // 2


def muster(side: str, dice: random.Random) -> list[Unit]:
    units = []
    for number in range(1, UNITS_A_SIDE + 1):
        stands = dice.randint(2, 4)
        units.append(Unit(f"{side} brigade {number}", dice.choice(["infantry", "infantry", "cavalry"]),
                          dice.choice(list(LOSS_ON)), stands, dice.random() < 0.5, 2 * stands))
    return units


def modifiers(own: Unit, enemy: Unit, attacking: bool, flank: bool) -> dict[str, int]:
    every = {"support": own.stands - 1, "general": int(own.general),
             "cavalry": int(attacking and own.type == "cavalry" and enemy.type == "infantry"),
             "flank": int(attacking and flank), "flanked": -int(flank and not attacking),
             "enemy support": 1 - enemy.stands}
    return {name: value for name, value in every.items() if value}


def fight(name: str, own: Unit, listed: dict[str, int], dice: random.Random) -> tuple[str, bool]:
    """The rolls for one side of a combat, and whether it loses a strength point."""
    die = dice.randint(1, 6)
    total = die + sum(listed.values())
    result = "hit" if total < 3 else "safe"
    text = f'      <roll name="{name}" dice="{die}" total="{total}" result="{result}">\n'
    text += "".join(f'        <modifier name="{key}" value="{value:+}"/>\n' for key, value in listed.items())
    text += "      </roll>\n"
    if result == "safe":
        return text, False
    die = dice.randint(1, 6)
    loss = die <= LOSS_ON[own.quality]
    text += f'      <roll name="{name} effect" dice="{die}" result="{"loss" if loss else "retreat"}"/>\n'
    if loss and own.general:
        first, second = dice.randint(1, 6), dice.randint(1, 6)
        result = "hit" if first + second == 12 else "safe"
        text += f'      <roll name="{name} general" dice="{first} {second}" result="{result}"/>\n'
    return text, loss


def combat(unit: Unit, target: Unit, dice: random.Random, bare: bool) -> Iterator[str]:
    flank = dice.random() < 0.2
    attack, unit_loses = fight("attacker", unit, modifiers(unit, target, True, flank), dice)
    defence, target_loses = fight("defender", target, modifiers(target, unit, False, flank), dice)
    yield f'    <order type="combat" unit="{unit.id}" target="{target.id}" flank="{"yes" if flank else "no"}">\n'
    if bare:
        yield (f'      <result attacker="{"hit" if "effect" in attack else "safe"}" '
               f'defender="{"hit" if "effect" in defence else "safe"}"')
        for name, rolls, loses in (("attacker", attack, unit_loses), ("defender", defence, target_loses)):
            if "effect" in rolls:
                yield f' {name}_effect="{"loss" if loses else "retreat"}"'
        yield "/>\n"
    else:
        yield attack + defence
    yield "    </order>\n"
    for own, loses in ((unit, unit_loses), (target, target_loses)):
        own.sp -= loses
        if own.sp == 0:
            own.sp = 2 * own.full_stands
            yield f'    <change unit="{own.id}" stands="{own.stands}" sp="{own.sp}"/>\n'


def napoleonic(combats: int, seed: int = 1815, bare: bool = False,
               record: str = "full") -> Iterator[str]:
    """Every modifier is listed. With `bare`, there are results but no dice."""
    dice = random.Random(seed)
    armies = {side: muster(side, dice) for side in ("French", "Allied")}
    yield f'<report rules="portable-napoleonic" record="{record}" title="A made-up battle without end">\n'
    yield '  <option name="commander_hit" value="12"/>\n'
    for side, units in armies.items():
        yield f'  <side id="{side}">\n'
        for unit in units[:combats]:
            yield (f'    <unit id="{unit.id}" type="{unit.type}" quality="{unit.quality}" '
                   f'stands="{unit.stands}" general="{"yes" if unit.general else "no"}"/>\n')
        yield "  </side>\n"
    for first in range(0, combats, COMBATS_A_TURN):
        yield f'  <turn number="{first // COMBATS_A_TURN + 1}">\n'
        in_turn = min(COMBATS_A_TURN, combats - first)
        for number in range(in_turn):
            own, enemy = armies.values() if 2 * number < in_turn else reversed(armies.values())
            yield from combat(dice.choice(own[:combats]), dice.choice(enemy[:combats]), dice, bare)
        yield "  </turn>\n"
    yield "</report>\n"


def polemos(turns: int, seed: int = 1809) -> Iterator[str]:
    """Forty orders a turn that leave the armies as they were."""
    dice = random.Random(seed)
    sides = ("french", "spanish")
    yield '<report rules="polemos-gdd" record="full" title="A made-up stand-off">\n'
    for side in sides:
        yield f'  <side id="{side}">\n'
        for number in range(5):
            yield f'    <unit id="{side} guns {number}" type="field artillery" brigade="{side} guns"/>\n'
        for number in range(25):
            yield f'    <unit id="{side} foot {number}" type="infantry" brigade="{side} {number // 5}"/>\n'
        yield "  </side>\n"
    for turn in range(1, turns + 1):
        yield f'  <turn number="{turn}" tempo="french">\n'
        for side, enemy in (sides, sides[::-1]):
            for kind, arm, count in (("bombard", "guns", 5), ("fire", "foot", 10)):
                for number in range(count):
                    target = 5 * number + dice.randrange(5) if kind == "bombard" else dice.randrange(25)
                    yield (f'    <order type="{kind}" unit="{side} {arm} {number}" '
                           f'target="{enemy} foot {target}">'
                           '<result unit="none" target="none"/></order>\n')
            for first, count in ((10, 3), (13, 2), (15, 3), (18, 2), (20, 3)):
                group = ", ".join(f"{side} foot {first + offset}" for offset in range(count))
                yield f'    <order type="move" unit="{group}"/>\n'
        yield "  </turn>\n"
    yield "</report>\n"
