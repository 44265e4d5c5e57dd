"""umpire record, run in a real terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import harness


class AtTerminal(harness.TestCase):
    def sit_down(self, *flags, rules="portable-napoleonic", language="C.UTF-8"):
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 200, 0, 0))
        self.process = subprocess.Popen(
            [harness.UMPIRE, "record", "game.xml", "--rules", rules, *flags],
            stdin=theirs, stdout=theirs, stderr=theirs, cwd=self.folder, start_new_session=True,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "1", "LC_ALL": language},
        )
        os.close(theirs)
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        return self.hear("\n> ")

    def hear(self, *endings):
        """What is shown up to one of the endings, once the editor has taken over the terminal."""
        heard = b""
        while not any(ending.encode() in heard for ending in endings):
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], heard)
            heard += os.read(self.terminal, 4096)
        while termios.tcgetattr(self.terminal)[3] & termios.ICANON:
            time.sleep(0.005)
        return heard.decode()

    def type(self, keys, ending="\n> "):
        os.write(self.terminal, keys.encode())
        return self.hear(ending)

    def leave(self, keys):
        os.write(self.terminal, keys.encode())
        return self.process.wait(60)

    @property
    def report(self):
        return (self.folder / "game.xml").read_text(encoding="utf-8")
