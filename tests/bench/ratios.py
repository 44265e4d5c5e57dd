"""How long `check` takes on long reports and large archives, against a yardstick of the same run."""

from __future__ import annotations

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import long_reports

COMBATS = 100_000
ARCHIVE = 10_000
ROUNDS = 15
OPEN_COMBAT = (
    '<order type="combat" unit.stands="?" target.stands="?" unit.general="?" target.general="?" '
    'flank="?" target.cover="?"><result attacker="hit" defender="safe"/></order>\n'
)


@dataclass
class Cost:
    clock: float
    processor: float


def cost_of(command: list[str], status: int = 0) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    clock = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(ending)
    if process.returncode != status:
        sys.exit(f"{' '.join(command)}: unexpected exit status {process.returncode}")
    return Cost(clock, usage.ru_utime + usage.ru_stime)


def peak_megabytes(command: list[str]) -> str:
    """By GNU time, since a child of this script would be charged with Python's own memory."""
    if shutil.which("time") is None or sys.platform == "darwin":
        return "?"
    run = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL,
                         stderr=subprocess.PIPE, text=True, check=True)
    return f"{int(run.stderr.split()[-1]) * 1024 / 1e6:.0f}"


def compare(name: str, command: list[str], yardstick: list[str], rounds: int = ROUNDS) -> None:
    """The two take turns, so that a busy spell slows both."""
    pairs = [(cost_of(command), cost_of(yardstick)) for _ in range(rounds)]
    taken = statistics.median(ours.clock for ours, _ in pairs)
    clock = statistics.median(ours.clock / theirs.clock for ours, theirs in pairs)
    processor = statistics.median(ours.processor / theirs.processor for ours, theirs in pairs)
    print(f"{name:<44}{clock:>8.2f}{processor:>11.2f}{1000 * taken:>7.0f} ms"
          f"{peak_megabytes(command):>5} MB", flush=True)


def heading(text: str) -> None:
    print(f"{text} Medians.\n{'':<44}{'clock':>8}{'processor':>11}")


def write(path: Path, pieces: Iterable[str]) -> str:
    with gzip.open(path, "wt", 6) if path.suffix == ".gz" else path.open("w") as file:
        file.writelines(pieces)
    return str(path)


def long_report_ratios(umpire: str, folder: Path) -> None:
    def against_parse(name: str, path: str, *flags: str, rounds: int = ROUNDS) -> None:
        compare(name, [umpire, "check", *flags, path], ["xmllint", "--sax", "--noout", path], rounds)

    full = write(folder / "full.xml", long_reports.napoleonic(COMBATS))
    heading(f"Against xmllint --sax --noout. The main report has {os.path.getsize(full) / 1e6:.0f} MB.")
    against_parse("check: 100,000 combats", full, rounds=3 * ROUNDS)
    against_parse("check: the same as an excerpt",
                  write(folder / "excerpt.xml", long_reports.napoleonic(COMBATS, record="excerpt")),
                  rounds=3 * ROUNDS)
    against_parse("check: the same with -j1", full, "-j1")
    against_parse("check: the same as JSON", full, "--format=json")
    against_parse("check: the same gzipped", write(folder / "full.xml.gz", long_reports.napoleonic(COMBATS)))
    against_parse("check: a tenth of it", write(folder / "tenth.xml", long_reports.napoleonic(COMBATS // 10)))
    against_parse("check: 100,000 combats with no dice",
                  write(folder / "bare.xml", long_reports.napoleonic(COMBATS, bare=True)), rounds=3)
    against_parse("check: 100,000 Polemos orders",
                  write(folder / "polemos.xml", long_reports.polemos(2500)), rounds=3)
    opened = ['<report rules="portable-napoleonic">\n', OPEN_COMBAT * 1000, "</report>\n"]
    against_parse("check: 1,000 with no dice, six open facts", write(folder / "open.xml", opened), rounds=3)


def archive_ratios(umpire: str, folder: Path) -> None:
    archive = folder / "archive"
    archive.mkdir()
    for number in range(ARCHIVE):
        write(archive / f"{number:05}.xml", long_reports.napoleonic(8, seed=number))
    heading("One job against two, on 10,000 reports of 8 combats.")
    for command in ("check", "stats"):
        one, two = ([umpire, command, jobs, str(archive)] for jobs in ("-j1", "-j2"))
        compare(f"archive: {command} with -j1", one, two, 5)


def undo_ratios(umpire: str, folder: Path) -> None:
    def game(turns: int, undoes: bool) -> list[str]:
        turn = "turn\n" + "combat a b attacker=6 defender=6\n" * 4
        notes = "side x\nunit a\nside y\nunit b\n" + (turn + "undo\n" * undoes) * turns
        script = 'rm -f "$1"; exec "$0" record "$@" --rules portable-napoleonic'
        return ["sh", "-c", script, umpire, str(folder / "game.xml"),
                write(folder / f"notes-{turns}-{undoes}.txt", [notes])]

    heading("record, with four combats and one undo in each turn.")
    compare("undo: 300 turns against 100", game(300, True), game(100, True), 5)
    compare("undo: 1,500 turns against 500", game(1500, True), game(500, True), 3)
    compare("undo: 300 turns against none undone", game(300, True), game(300, False), 5)
