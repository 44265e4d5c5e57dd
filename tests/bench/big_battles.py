"""Whether a debrief's time and size grow in step with the game."""

from __future__ import annotations

import os
import statistics
from collections.abc import Iterator
from pathlib import Path

import ratios

FILES = 25  # pairs of enemies side by side
ROUNDS = 3


def battle(units: int, turns: int = 4) -> Iterator[str]:
    """Pairs of enemies on a board, of which half fight in each turn and half march to and fro.
    Every tenth pair has a general, and one in fifty makes a mistake."""
    pairs = range(units // 2)

    def cell(pair: int, row: int) -> str:
        column = 2 * (pair % FILES)
        letters = ("", "A")[column // 26] + chr(ord("A") + column % 26)
        return f"{letters}{pair // FILES * 5 + row}"

    yield '<report rules="portable-napoleonic" record="full">\n'
    yield f'<board grid="square" columns="{2 * FILES}" rows="{(len(pairs) // FILES + 1) * 5}">'
    yield '<terrain type="wood" at="B1:B4"/></board>\n'
    for side, row, facing in (("red", 1, "S"), ("blue", 3, "N")):
        yield f'<side id="{side}">\n'
        for pair in pairs:
            at = cell(pair, row + (pair % 2 if side == "red" else 1 - pair % 2))
            yield f'<unit id="{side}{pair}" sp="4" at="{at}" facing="{facing}"/>\n'
            if side == "blue" and pair % 10 == 0:
                yield f'<unit id="general{pair}" type="commander" at="{cell(pair, 4)}"/>\n'
        yield "</side>\n"
    for turn in range(1, turns + 1):
        yield f'<turn number="{turn}" first="red">\n'
        for pair in pairs:
            if pair % 2 == 0:
                yield f'<order type="move" unit="red{pair}" to="{cell(pair, 1 + turn % 2)}"/>\n'
            else:
                die = 1 if pair % 50 == 7 and turn == 1 else 6
                yield (f'<order type="combat" unit="red{pair}" target="blue{pair}">'
                       f'<roll name="attacker" dice="{die}" result="safe"/>'
                       '<roll name="defender" dice="6" result="safe"/></order>\n')
        yield "</turn>\n"
    yield "</report>\n"


def debrief_ratios(umpire: str, folder: Path) -> None:
    print(f"{'Against a game of a quarter the size.':<44}{'time':>7}{'page':>8}")
    page = folder / "battle.html"

    def measure(units: int, turns: int) -> tuple[float, int]:
        report = ratios.write(folder / "battle.xml", battle(units, turns))
        command = [umpire, "debrief", report, "-o", str(page)]
        times = []
        for _ in range(ROUNDS):
            page.unlink(missing_ok=True)
            times.append(ratios.cost_of(command, status=1).processor)
        return statistics.median(times), os.path.getsize(page)

    for name, small, large in (("2,000 units, 4 turns", (500, 4), (2000, 4)),
                               ("20 units, 400 turns", (20, 100), (20, 400))):
        (less_time, less_size), (time, size) = measure(*small), measure(*large)
        print(f"{'debrief: ' + name:<44}{time / less_time:>7.2f}{size / less_size:>8.2f}"
              f"{1000 * time:>9.0f} ms{size / 1e6:>6.1f} MB", flush=True)
