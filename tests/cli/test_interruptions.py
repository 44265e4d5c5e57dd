"""However a run ends, the old file is whole and nothing is left beside it."""

import gzip
import os
import resource
import shutil
import signal
import subprocess
import time
import unittest

import harness

ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE)
RECORD = ("record", "game.xml", "--rules", "three-dice")
MEGABYTE = 1 << 20
NOBODY = 65534


def heed_signals():
    """A test that runs in the background starts with some of them ignored."""
    for ending in ENDINGS:
        signal.signal(ending, signal.SIG_DFL)


class Running(harness.TestCase):
    def start(self, *arguments, until, **options):
        """Leaves the program waiting for standard input, once it has made the file `until`."""
        process = subprocess.Popen(
            [harness.UMPIRE, *arguments], cwd=self.folder, stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL, **{"preexec_fn": heed_signals, **options})
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        while not list(self.folder.glob(until)):
            self.assertIsNone(process.poll())
            time.sleep(0.005)
        return process

    def assert_files(self, *names):
        self.assertEqual(sorted(os.listdir(self.folder)), sorted(names))


class Signals(Running):
    def test_an_output_leaves_no_temporary_file(self):
        old = self.write("out.txt", "old")
        other = harness.SRCDIR / "samples" / "piccolo-examples.xml"
        for ending in ENDINGS:
            process = self.start("check", "-j2", "-", other, "-o", old, until=".umpire-*")
            process.send_signal(ending)
            self.assertEqual((process.wait(), old.read_text()), (-ending, "old"))
            self.assert_files("out.txt")

    def test_a_recorder_leaves_no_lock(self):
        for ending in ENDINGS[:3]:
            process = self.start(*RECORD, until=".*.lock")
            process.send_signal(ending)
            self.assertEqual(process.wait(), -ending)
            self.assertEqual(list(self.folder.glob(".*")), [])

    def test_a_closed_pipe_for_messages(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run([harness.UMPIRE, "stats", "missing.xml", "-o", "out.txt"],
                              cwd=self.folder, stderr=writer, check=False)
        os.close(writer)
        self.assertEqual(done.returncode, -signal.SIGPIPE)
        self.assert_files()

    def test_nohup_is_obeyed(self):
        process = self.start("check", "-", "-o", "out.txt", until=".umpire-*",
                             preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        process.send_signal(signal.SIGHUP)
        os.write(process.stdin.fileno(), b'<report rules="three-dice"/>')
        process.communicate()
        self.assertEqual(process.returncode, 0)
        self.assert_files("out.txt")


@unittest.skipUnless(os.getuid() == 0, "only root can act as two users")
class TwoUsers(Running):
    def setUp(self):
        self.folder.chmod(0o777)
        shutil.copy(harness.UMPIRE, self.folder / "umpire")
        try:
            subprocess.run([self.folder / "umpire", "--version"], user=NOBODY, group=NOBODY,
                           capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            self.skipTest("another user cannot reach this folder, or the program's libraries")
        self.first = self.start(*RECORD, until="game.xml", umask=0o077)
        (self.folder / "game.xml").chmod(0o666)

    def record_as_another(self):
        return subprocess.run(["./umpire", *RECORD], cwd=self.folder, user=NOBODY, group=NOBODY,
                              input="note Second\n", capture_output=True, text=True, check=False)

    def test_a_lock_in_use_keeps_the_other_out(self):
        for mode in (None, 0o644):
            if mode is not None:
                (self.folder / ".game.xml.lock").chmod(mode)
            self.assertIn('another "umpire record"', self.record_as_another().stderr)

    def test_one_that_a_kill_left_behind_does_not(self):
        self.first.kill()
        self.first.wait()
        for count, mode in enumerate((None, 0o644, 0o600), 1):
            if mode is not None:
                self.write(".game.xml.lock", "").chmod(mode)
            done = self.record_as_another()
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertEqual((self.folder / "game.xml").read_text().count("Second"), count)


class Memory(Running):
    def run_within(self, limit, *arguments):
        return subprocess.run(
            [harness.UMPIRE, *arguments], cwd=self.folder, input=b"", capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)), check=False)

    def least_to_start(self):
        low, high = MEGABYTE, 1024 * MEGABYTE
        if self.run_within(high, "--version").returncode != 0:
            self.skipTest("the sanitizers need more address space than any limit gives")
        while high - low > 4096:
            middle = (low + high) // 2
            if self.run_within(middle, "--version").returncode == 0:
                high = middle
            else:
                low = middle
        return high

    def squeeze(self, step, *arguments):
        """Under each limit in turn, it runs out of memory cleanly or does as it would with none."""
        files = os.listdir(self.folder)
        least = self.least_to_start() + 65536
        failures = 0
        for limit in range(least, least + 8 * step, step):
            done = self.run_within(limit, *arguments)
            if done.stderr != b"umpire: out of memory\n":
                usual = self.run_within(resource.getrlimit(resource.RLIMIT_AS)[1], *arguments)
                self.assertEqual((done.returncode, done.stdout, done.stderr),
                                 (usual.returncode, usual.stdout, usual.stderr))
                break
            self.assertEqual(done.returncode, 2)
            self.assert_files(*files)
            failures += 1
        if failures == 0 and self.run_within(MEGABYTE, "--version").returncode == 0:
            self.skipTest("this system does not limit memory")
        self.assertGreater(failures, 0)

    def test_in_exact_arithmetic(self):
        self.write("big.xml", '<rules><order id="shoot"><roll id="hit" number="300" die="d20"/>'
                              '<result id="n" is="hit.total"/></order></rules>')
        self.squeeze(150_000, "odds", "big.xml", "shoot", "-o", "out.txt")

    def test_in_reading_xml_gzip_and_names(self):
        name = "é" * 90
        self.write("a.xml.gz", gzip.compress(
            f'<report rules="three-dice"><!--{"x" * 900_000}--><side id="{name}"/></report>'
            .encode()))
        self.squeeze(300_000, "check", "a.xml.gz", "-o", "out.txt")

    def test_with_threads(self):
        sample = harness.SRCDIR / "samples" / "saint-amour-hex.xml"
        self.squeeze(200_000, "check", "-j4", *[sample] * 4, "-o", "out.txt")

    def test_in_the_recorder(self):
        self.write("game.xml", f'<report rules="three-dice"><!--{"x" * 900_000}--></report>')
        self.squeeze(300_000, "record", "game.xml")
