"""Runs a file of unittest cases with TAP output, and gives them ways to run the program.

Usage: harness.py FILE [WORD...]     With WORDs, only the tests whose names contain one.
"""

from __future__ import annotations

import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping

SRCDIR = Path(os.environ.get("SRCDIR") or Path(__file__).parents[2]).resolve()
UMPIRE = Path(os.environ.get("UMPIRE") or SRCDIR / "build" / "umpire").resolve()
SECONDS_BEFORE_GIVING_UP = 300


@dataclass
class Run:
    """What one run of the program did."""

    status: int
    stdout: str
    stderr: str

    @property
    def output(self) -> str:
        return self.stdout + self.stderr

    def json(self, kind: str | None = None) -> list[dict[str, Any]]:
        """The JSON lines of standard output: all, or those of one kind."""
        lines = [json.loads(line) for line in self.stdout.split("\n") if line]
        return [line for line in lines if kind in (None, line.get("kind"))]

    @property
    def orders(self) -> list[dict[str, Any]]:
        return self.json("order")

    @property
    def verdicts(self) -> list[str]:
        return [order["verdict"] for order in self.orders]

    @property
    def findings(self) -> list[dict[str, Any]]:
        return [finding for line in self.json() for finding in line.get("findings", [])]


def run(
    *arguments: str | Path,
    stdin: str | bytes = b"",
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Run:
    """Runs the program, with `env` added to the environment. A crash fails the test."""
    done = subprocess.run(
        [UMPIRE, *arguments],
        input=as_bytes(stdin),
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        timeout=SECONDS_BEFORE_GIVING_UP,
        check=False,
    )
    if done.returncode not in (0, 1, 2):
        raise AssertionError(f"status {done.returncode}\n{done.stderr.decode(errors='replace')}")
    return Run(done.returncode, done.stdout.decode(), done.stderr.decode())


def run_on(
    command: str,
    report: str | bytes,
    *arguments: str | Path,
    files: Mapping[str, str | bytes] | None = None,
) -> Run:
    """Runs a command on a report given as text, saved as report.xml with `files` beside it."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {"report.xml": report, **(files or {})}.items():
            write(Path(folder) / name, content)
        return run(command, "report.xml", *arguments, cwd=Path(folder))


def check(
    report: str | bytes, *arguments: str | Path, files: Mapping[str, str | bytes] | None = None
) -> Run:
    """Runs `check --format json` on a report given as text."""
    return run_on("check", report, "--format", "json", *arguments, files=files)


def commands() -> list[str]:
    """The names of the commands, as the help lists them."""
    listing = run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+)", listing, re.MULTILINE)


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(content))
    return path


class TestCase(unittest.TestCase):
    """A test with a folder of its own, `self.folder`, which is removed afterwards."""

    maxDiff = None
    folder: Path

    def run(self, result: unittest.TestResult | None = None) -> unittest.TestResult | None:
        with tempfile.TemporaryDirectory() as folder:
            self.folder = Path(folder)
            return super().run(result)

    def write(self, name: str, content: str | bytes) -> Path:
        return write(self.folder / name, content)


class TapResult(unittest.TestResult):
    """Prints one line for each test, however many of its subtests fail."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0
        self.all_passed = True

    def startTest(self, test: unittest.TestCase) -> None:
        self.report_fixtures()
        super().startTest(test)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        self.report(test.id(), test)

    def report_fixtures(self) -> None:
        """A class is set up and torn down outside any test, and may fail or skip there."""
        if self.errors or self.skipped:
            self.report("class or module fixture", None)

    def report(self, name: str, test: unittest.TestCase | None) -> None:
        faults = self.errors + self.failures
        failed = bool(faults) or test in self.unexpectedSuccesses
        directive = ""
        if self.skipped and not failed:
            directive = f" # SKIP {self.skipped[0][1]}"
        self.count += 1
        self.all_passed &= not failed
        if self.expectedFailures:
            failed, directive = True, " # TODO known to fail"
        print(f"{'not ok' if failed else 'ok'} {self.count} - {name}{directive}", flush=True)
        for case, trace in faults:
            for line in f"{case}\n{trace}".splitlines():
                print(f"# {line}")
        self.errors, self.failures, self.skipped, self.expectedFailures = [], [], [], []


def main(path: Path, words: list[str]) -> int:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.resolve().parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None
    result = TapResult()
    loader.loadTestsFromModule(importlib.import_module(path.stem)).run(result)
    result.report_fixtures()
    if result.count == 0:
        print(f"Bail out! {path} has no tests")
        return 1
    print(f"1..{result.count}")
    return 0 if result.all_passed else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
