"""Measures the refusal at each limit, and how time grows below the limits.

Usage: limits.py UMPIRE [WORD]     With WORD, only the cases whose names contain it.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
import excesses  # noqa: E402

RUNS = 3
SCALE = 4


def measure(umpire: str, files: excesses.Files, *arguments: str) -> tuple[float, float]:
    """The least processor time of a few runs, in seconds, and the most memory, in megabytes."""
    results = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(
                    content.encode() if isinstance(content, str) else content)
            # A child of ours would be charged with this script's own memory.
            command = ["time", "--quiet", "--format=%M", umpire, *arguments]
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL,
                                  stderr=subprocess.PIPE) as process:
                assert process.stderr is not None
                kilobytes = int(process.stderr.read().split()[-1])
                usage = os.wait4(process.pid, 0)[2]
            results.append((usage.ru_utime + usage.ru_stime, kilobytes / 1000))
    return min(time for time, _ in results), max(memory for _, memory in results)


def show_growth(name: str, size: int, small: float, large: float) -> None:
    print(f"{name:45} {size:6}  {large:6.3f} s, {large / small:4.1f} times that of a quarter")


def main(umpire: str, word: str = "") -> None:
    umpire = os.path.abspath(umpire)
    for name, (make_excess, _) in excesses.PAST.items():
        if word in name:
            seconds, megabytes = measure(umpire, make_excess(), "check", "report.xml")
            print(f"{name:45} refused in {seconds:.3f} s and {megabytes:.0f} MB")
    for name, (make, size) in excesses.GROWING.items():
        if word in name:
            show_growth(name, size, *(measure(umpire, make(n), "check", "report.xml")[0]
                                      for n in (size // SCALE, size)))
    for name, flags in {"notes": [], "notes with --roll": ["--roll"]}.items():
        if word in name:
            arguments = ["record", "game.xml", "notes", "--rules", "portable-napoleonic", *flags]
            show_growth(name, 40000, *(
                measure(umpire, {"notes": "turn\ncombat defender=4\n" * (n // 2)}, *arguments)[0]
                for n in (40000 // SCALE, 40000)))


if __name__ == "__main__":
    main(*sys.argv[1:])
