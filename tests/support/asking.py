"""Puts the page's requests to the native program tests/support/requests.

If UMPIRE_TRANSCRIPT names a file, each session's first exchanges are added to it, so that
tests/page/same-replies.test.mjs can put the same requests to the page's engine.
"""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import harness

PROGRAM = harness.UMPIRE.parent / "tests" / "support" / "requests"
MOST_TRANSCRIBED = 60  # whole games would make hundreds of megabytes


def entry(kind: str, /, *inside: list[str] | str, **values: object) -> list[str]:
    """The words of an entry. What is inside it is other entries, or its text."""
    words = [f"<{kind}", *(f"{name}={value}" for name, value in values.items())]
    for part in inside:
        words += [f":{part}"] if isinstance(part, str) else part
    return [*words, ">"]


class Session:
    """One run of the program, whose files are those of `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.transcribed = 0
        self.process = subprocess.Popen(
            [PROGRAM], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder
        )

    def reply(self, *words: str) -> dict[str, Any]:
        """The reply, whether or not it is a refusal."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write("".join(f"{word}\0" for word in (len(words), *words)).encode())
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        assert line, f"status {self.process.wait()} after {words}"
        if transcript := os.environ.get("UMPIRE_TRANSCRIPT"):
            self.transcribe(transcript, words, line)
        reply: dict[str, Any] = json.loads(line)
        return reply

    def transcribe(self, transcript: str, words: tuple[str, ...], reply: bytes) -> None:
        if self.transcribed == MOST_TRANSCRIBED:
            return
        self.transcribed += 1
        files = {
            str(path.relative_to(self.folder)): path.read_bytes().hex()
            for path in self.folder.rglob("*")
            if path.is_file()
        }
        exchange = {"session": self.process.pid, "folder": str(self.folder), "files": files,
                    "words": [str(word) for word in words], "reply": reply.decode()}
        with open(transcript, "a", encoding="utf-8") as file:
            print(json.dumps(exchange), file=file)

    def ask(self, *words: str) -> dict[str, Any]:
        reply = self.reply(*words)
        assert reply["kind"] != "refused", f"{words}: {reply['problems']}"
        return reply

    def refusal(self, *words: str) -> str:
        """The messages of a request that must be refused."""
        reply = self.reply(*words)
        assert reply["kind"] == "refused", f"{words}: {reply}"
        return " ".join(problem["message"] for problem in reply["problems"])

    def close(self) -> None:
        self.process.communicate(timeout=harness.SECONDS_BEFORE_GIVING_UP)
        assert self.process.returncode == 0, f"status {self.process.returncode}"


class TestCase(harness.TestCase):
    """A test with `self.session`, which works in `self.folder`."""

    def setUp(self) -> None:
        self.session = self.new_session()

    def new_session(self) -> Session:
        session = Session(self.folder)
        self.addCleanup(session.close)
        return session
