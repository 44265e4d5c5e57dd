"""Times the program as whole processes. Usage: bench.py UMPIRE [WORD...]

Each figure is the median processor time of several runs. With WORDs,
only the groups whose names contain one are run. The word "page" times the page beside UMPIRE.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low

import big_battles
import ratios

HERE = Path(__file__).resolve().parent


@dataclass
class Job:
    name: str
    arguments: list[str]
    runs: int
    statuses: tuple[int, ...] = (0,)


def start_jobs(_folder: Path) -> Iterator[Job]:
    yield Job("start and stop", ["--version"], 20)


def odds_jobs(_folder: Path) -> Iterator[Job]:
    dice = str(HERE / "dice.xml")
    guard = ["unit.quality=guard", "target.quality=dispirited"]
    yield Job("odds: 3d10 against 3d4", ["odds", "three-dice", "combat", *guard], 20)
    yield Job("odds: the best 10 of 20d6", ["odds", dice, "best"], 20)
    yield Job("odds: 100d6", ["odds", dice, "hundred"], 20)
    yield Job("odds: 36 dice to hit, wound and save", ["odds", dice, "bucket"], 20)
    mechanisms = str(HERE.parents[1] / "samples" / "mechanisms.xml")
    yield Job("odds: 10d10 paired against 10d8",
              ["odds", mechanisms, "pairs", "pool=10", "own_sides=10", "enemy_sides=8"], 20)
    yield Job("odds: 200 attacks, with rerolls", ["odds", mechanisms, "volley", "attacks=200"], 20)
    yield Job("odds: the same, written the long way", ["odds", dice, "volley"], 5)
    yield Job("odds: 5d10 against 5d8, the long way", ["odds", dice, "pairs"], 5)
    yield Job("odds: the best 10 of 10d10, exploding",
              ["odds", mechanisms, "roll_and_keep", "pool=10", "kept=10", "score=60"], 20)


def audit_jobs(_folder: Path) -> Iterator[Job]:
    for path in sorted((HERE.parents[1] / "src" / "rulesets").glob("*.xml")):
        yield Job(f"audit: {path.stem}", ["audit", path.stem], 5, (0, 1))
    for path in [*sorted((HERE / "games").glob("*.xml")), HERE.parents[1] / "samples/buckets.xml"]:
        statuses = (2,) if path.stem == "handfuls" else (0, 1)
        yield Job(f"audit: {path.name}", ["audit", str(path)], 3, statuses)


def cure_jobs(_folder: Path) -> Iterator[Job]:
    yield Job("cure: portable-napoleonic", ["audit", "portable-napoleonic", "--cure"], 3, (1,))
    yield Job("cure: portable-acw as written",
              ["audit", "portable-acw", "--cure", "--option", "reading=as_written",
               "--option", "long_range=effect"], 3, (1,))


def fight_jobs(folder: Path) -> Iterator[Job]:
    samples = HERE.parents[1] / "samples"
    risk = ["fight", str(samples / "risk.xml"), "attack"]
    vast = folder / "vast.xml"
    vast.write_text((samples / "risk.xml").read_text().replace("0..200", "0..5000"))

    def armies(*pieces: int) -> list[str]:
        facts = [f"{role}.{kind}={count}" for role in ("unit", "target")
                 for kind, count in zip(("infantry", "guns", "tanks"), pieces)]
        return ["fight", str(samples / "armies.xml"), "battle", *facts]

    def rally(men: int) -> list[str]:
        return ["fight", str(HERE / "rally.xml"), "clash", f"full={men}", f"unit.men={men}",
                f"target.men={men}"]

    for name, arguments, status in (
        ("Risk, 100 a side", [*risk, "unit.armies=101", "target.armies=100"], 0),
        ("Risk, a table of 30 by 30", [*risk, "unit.armies=2-31", "target.armies=1-30"], 0),
        ("20 a side, of three kinds", armies(10, 5, 5), 0),
        ("30 a side, of three kinds", armies(14, 8, 8), 0),
        ("20 a side that rally", rally(20), 0),
        ("refusing Risk at 5,000", ["fight", str(vast), "attack", "unit.armies=5000",
                                    "target.armies=5000"], 2),
        ("refusing 45 of three kinds", armies(25, 10, 10), 2),
        ("refusing 300 of three kinds", armies(100, 100, 100), 2),
        ("refusing 100 that rally", rally(100), 2),
    ):
        yield Job(f"fight: {name}", arguments, 3 if status else 11, (status,))


def refusal_jobs(folder: Path) -> Iterator[Job]:
    path = folder / "huge.xml"
    picks = "".join(f'<pick id="p{rank}" highest="{rank}"/>' for rank in range(1, 13))
    path.write_text(
        '<rules id="huge"><order id="ranks"><roll id="pool" dice="40d100">'
        f'{picks}</roll><result id="best" is="pool.p1" harms="unit"/></order>'
        '<order id="sums"><roll id="a" dice="300d6"/><roll id="b" dice="300d6"/>'
        '<roll id="c" dice="300d6"/><result id="mix" is="a.sum * b.sum + c.sum" harms="unit"/>'
        "</order></rules>"
    )
    yield Job("refusal: 12 ranks of 40d100", ["odds", str(path), "ranks"], 3, (2,))
    yield Job("refusal: three pools of 300d6", ["odds", str(path), "sums"], 3, (2,))
    yield Job("refusal: an audit of both", ["audit", str(path)], 3, (2,))


# Each group may write the files that it needs in the folder given.
GROUPS: dict[str, Callable[[Path], Iterator[Job]]] = {
    "start": start_jobs,
    "odds": odds_jobs,
    "audit": audit_jobs,
    "cure": cure_jobs,
    "fight": fight_jobs,
    "refusal": refusal_jobs,
}

RATIOS: dict[str, Callable[[str, Path], None]] = {
    "check": ratios.long_report_ratios,
    "archive": ratios.archive_ratios,
    "undo": ratios.undo_ratios,
    "debrief": big_battles.debrief_ratios,
}


def run_once(umpire: str, job: Job) -> tuple[float, float]:
    """Processor time in milliseconds, and peak memory in megabytes."""
    process = subprocess.Popen(
        [umpire, *job.arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in job.statuses:
        sys.exit(f"{job.name}: unexpected exit status {process.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    return 1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss * unit / 1e6


def main(umpire: str, words: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, group in GROUPS.items():
            if words and not any(word in name for word in words):
                continue
            for job in group(Path(folder)):
                time, memory = median_low(run_once(umpire, job) for _ in range(job.runs))
                print(f"{job.name:<44}{time:>9.1f} ms{memory:>7.0f} MB", flush=True)
        for name, measure in RATIOS.items():
            if not words or any(word in name for word in words):
                measure(umpire, Path(folder))
    if "page" in words:
        subprocess.run(["node", HERE / "page.mjs", Path(umpire).resolve().parent], check=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
