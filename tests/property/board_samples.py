"""Makes the whole games in samples/, and copies of them with planted mistakes.

Usage: board_samples.py FOLDER

No mistake changes the course of its game, so the rest of a spoiled copy must still be right.
"""

from __future__ import annotations

import gzip
import sys
from pathlib import Path
from typing import Callable

import board_acw
import board_farrington
import board_napoleonic
import board_wargame
from board_table import Element, Table, name

NAPOLEONIC_SEED = 15
ACW_SEED = 9
FARRINGTON_SEED = 4
HEXES = Table(0, True, (12, 9), {})
# Spoils the element at this place in the turn, if it can, and gives the one to blame.
Mistake = Callable[[Element, int], "Element | None"]


def is_order(element: Element, kind: str) -> bool:
    return element.tag == "order" and element.attributes["type"] == kind and bool(element.behind)


def missed(order: Element) -> bool:
    return is_order(order, "fire") and order.children[0].attributes["result"] == "miss"


def blame(element: Element, code: str, what: str) -> Element:
    element.comment = f"planted [{code}]: {what}"
    element.behind = {}
    return element


def long_march(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "move") or order.behind["type"] != "infantry" or not order.behind["path"]:
        return None
    taken, threatened = order.behind["quiet"]
    start, end = order.behind["from"], order.behind["path"][-1]
    for at in HEXES.around(start):
        if at in HEXES.around(end) and at not in taken | threatened:
            order.attributes["via"] = name(at)
            return blame(order, "illegal", "infantry goes two areas")
    return None


def long_ride(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "move") or len(order.behind["path"]) != 3:
        return None
    first, second, _ = order.behind["path"]
    order.attributes["via"] = ", ".join(name(at) for at in (first, second, first, second))
    return blame(order, "illegal", "cavalry doubles back, and so goes five squares")


def second_move(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "move") or len(order.behind["path"]) != 2 or order.behind["type"] != "cavalry":
        return None
    first = {"type": "move", "unit": order.attributes["unit"], "to": order.attributes.pop("via")}
    turn.children.insert(index, Element("order", first))
    return blame(order, "illegal", "a second move in one turn")


def wrong_side_first(turn: Element, index: int) -> Element | None:
    rolls = [child for child in turn.children if child.tag == "roll"]
    if turn.children[index] is not rolls[-1]:
        return None
    one, other = (roll.attributes for roll in rolls[-2:])
    one["dice"], other["dice"] = other["dice"], one["dice"]
    return blame(rolls[-1], "illegal", "the lower die goes first")


def late_gun(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    later = [child for child in turn.children[index + 1 :] if child.tag == "order"]
    if not missed(order) or not later or not is_order(later[0], "move"):
        return None
    if later[0].attributes["unit"] in order.attributes.values() or later[0].behind["type"] == "commander":
        return None
    turn.children.pop(index)
    place = next(i for i, child in enumerate(turn.children) if child is later[0])
    turn.children.insert(place + 1, order)
    return blame(order, "illegal", "a gun fires after the moves have begun")


def short_range(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "fire") or order.behind["range"] < 3:
        return None
    order.attributes["range"] = order.behind["range"] - 1
    return blame(order, "board", "the range is miscounted")


def false_flank(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "combat") or order.behind["flank"]:
        return None
    order.children[0].add("modifier", name="flank", value="+1")
    return blame(order, "modifier", "a flank bonus for an attack from the front")


def distant_combat(turn: Element, index: int) -> Element | None:
    """The unit fights before it has moved up, and neither side is hit."""
    order = turn.children[index]
    if not is_order(order, "move") or not order.behind["path"] or order.behind["type"] == "commander":
        return None
    orders = [child for child in turn.children[index:] if child.tag == "order"]
    fight = next((each for each in orders if is_order(each, "combat")), None)
    if fight is None or fight.attributes["unit"] != order.attributes["unit"]:
        return None
    early = Element("order", {key: fight.attributes[key] for key in ("type", "unit", "target")})
    early.add("roll", name="attacker", dice=5, result="safe")
    early.add("roll", name="defender", dice=4, result="safe")
    turn.children.insert(index, early)
    return blame(early, "illegal", "close combat with an enemy that is not next to it")


def out_of_range(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not missed(order) or order.behind["type"] == "artillery" or not order.behind["far"]:
        return None
    order.attributes["target"] = order.behind["far"][0]
    order.children[0] = Element("roll", {"name": "shot", "dice": 2, "result": "miss"})
    return blame(order, "illegal", "the target is one square out of range")


def forgotten_cover(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "fire") or missed(order):
        return None
    effect = order.children[1]
    if [each.attributes["name"] for each in effect.children] != ["cover"]:
        return None
    if effect.attributes["result"] != "retreat":
        return None
    effect.children = []
    effect.attributes = {"name": "effect", "dice": 1, "result": "retreat"}
    return blame(order, "result", "the target's cover is forgotten")


def unearned(modifier: str, kind: str, what: str) -> Mistake:
    def mistake(turn: Element, index: int) -> Element | None:
        order = turn.children[index]
        if not missed(order) or order.behind["type"] != kind or order.behind["modifiers"][modifier]:
            return None
        shot = order.children[0]
        if shot.attributes["total"] >= 4:
            return None
        shot.add("modifier", name=modifier, value="+1")
        shot.attributes["total"] += 1
        return blame(order, "modifier", what)

    return mistake


def unseen_target(obstacle: str, what: str) -> Mistake:
    def mistake(turn: Element, index: int) -> Element | None:
        order = turn.children[index]
        if not missed(order) or obstacle not in order.behind["hidden"]:
            return None
        order.attributes["target"] = order.behind["hidden"][obstacle]
        order.children[0] = Element("roll", {"name": "shot", "dice": 1, "result": "miss"})
        return blame(order, "illegal", what)

    return mistake


def spare_chit(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "draw") or not order.behind["spent"]:
        return None
    extra = Element("order", {"type": "draw"})
    extra.add("roll", name="chit", drawn=order.behind["spent"][0])
    turn.children.insert(index, extra)
    for child in turn.children:
        child.behind.get("spent", []).clear()
    return blame(extra, "dice", "a side draws more chits than it has units")


def rough_way(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "move") or not order.behind["rough"]:
        return None
    order.attributes["via"] = name(order.behind["rough"][0])
    return blame(order, "illegal", "a move of two squares through a wood or the river")


def shot_on_the_run(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "move") or not order.behind["too_late"]:
        return None
    target = order.behind["too_late"][0].id
    shot = Element("order", {"type": "fire", "unit": order.attributes["unit"], "target": target})
    shot.add("roll", name="shot", dice=1, result="miss")
    turn.children.insert(index + 1, shot)
    return blame(shot, "illegal", "fire after a full move")


def easy_save(turn: Element, index: int) -> Element | None:
    order = turn.children[index]
    if not is_order(order, "fire") or missed(order) or order.children[1].attributes["result"] != "saved":
        return None
    order.children[1].attributes["dice"] = order.children[1].behind["nerve"] - 1
    return blame(order, "result", "a save on one less than its quality needs")


FARRINGTON_MISTAKES = [
    spare_chit,
    rough_way,
    shot_on_the_run,
    unseen_target("terrain", "a shot through a wood, a hill or the town"),
    unseen_target("unit", "a shot through another unit"),
    easy_save,
    unearned("stationary", "infantry", "the unit has moved"),
]
NAPOLEONIC_MISTAKES = [second_move, long_march, late_gun, distant_combat, false_flank, wrong_side_first, short_range]
ACW_MISTAKES = [
    long_ride,
    unearned("same target", "artillery", "the gun has a new target, or one in a new square"),
    unearned("stationary", "infantry", "the unit has moved"),
    out_of_range,
    forgotten_cover,
    unearned("flank", "infantry", "it is not a flank shot at range 1"),
    short_range,
]


def spoil(report: Element, mistakes: list[Mistake]) -> Element:
    """Plants each mistake once, where there is a chance to, spread over the turns."""
    turns = [child for child in report.children if child.tag == "turn"]
    for number, mistake in enumerate(mistakes):
        start = number * len(turns) // len(mistakes)
        places = [(turn, i) for turn in turns[start:] + turns[:start] for i in range(len(turn.children))]
        any(mistake(turn, index) for turn, index in places)
    report.attributes["title"] += ", with mistakes"
    report.children[0].text += " In this copy, a comment marks each mistake that has been planted."
    return report


def text_of(report: Element) -> str:
    return "\n".join(report.lines()) + "\n"


def samples() -> dict[str, str]:
    return {
        "saint-amour-hex.xml": text_of(board_napoleonic.play(NAPOLEONIC_SEED)),
        "saint-amour-hex-mistakes.xml": text_of(spoil(board_napoleonic.play(NAPOLEONIC_SEED), NAPOLEONIC_MISTAKES)),
        "cedar-mill.xml": text_of(board_wargame.play(board_wargame.SEED)),
        "cedar-mill-mistakes.xml": text_of(spoil(board_wargame.play(board_wargame.SEED), board_wargame.MISTAKES)),
        "harlans-hill-square.xml.gz": text_of(board_acw.play(ACW_SEED)),
        "harlans-hill-square-mistakes.xml": text_of(spoil(board_acw.play(ACW_SEED), ACW_MISTAKES)),
        "lindenbruck.xml": text_of(board_farrington.play(FARRINGTON_SEED)),
        "lindenbruck-mistakes.xml": text_of(spoil(board_farrington.play(FARRINGTON_SEED), FARRINGTON_MISTAKES)),
    }


def main(folder: Path) -> None:
    for file, text in samples().items():
        content = text.encode()
        (folder / file).write_bytes(gzip.compress(content, mtime=0) if file.endswith(".gz") else content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
