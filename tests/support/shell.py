"""Types into a real bash, to see what its completion makes of the keys."""

from __future__ import annotations

import os
import pty
import shlex
import subprocess
import threading
from pathlib import Path
from typing import Iterable

import harness


def drain(terminal: int) -> None:
    try:
        while os.read(terminal, 4096):
            pass
    except OSError:  # how Linux says that the other end has closed
        pass


def type_lines(script: Path, lines: Iterable[str], folder: Path) -> list[str]:
    """The arguments that each line came to. They are only noted, and the program is not run."""
    noted = folder / ".noted"
    start = harness.write(
        folder / ".start",
        f". {shlex.quote(str(script))}\n"
        'umpire() { if [ "$1" = --complete ]; then "$UMPIRE" "$@"; else echo "$*" >>.noted; fi; }\n',
    )
    terminal, keyboard = pty.openpty()
    with subprocess.Popen(
        ["bash", "--noprofile", "--rcfile", start, "-i"],
        cwd=folder,
        env={
            **os.environ,
            "HISTFILE": os.devnull,
            "HOME": str(folder),
            "INPUTRC": os.devnull,
            "TERM": "dumb",
            "UMPIRE": str(harness.UMPIRE),
        },
        stdin=keyboard,
        stdout=keyboard,
        stderr=keyboard,
        start_new_session=True,
    ) as bash:
        os.close(keyboard)
        reader = threading.Thread(target=drain, args=(terminal,), daemon=True)
        reader.start()
        os.write(terminal, "".join(f"{line}\n" for line in [*lines, "exit"]).encode())
        try:
            bash.wait(harness.SECONDS_BEFORE_GIVING_UP)
        finally:
            bash.kill()
    reader.join()
    os.close(terminal)
    return noted.read_text("utf-8").splitlines()
