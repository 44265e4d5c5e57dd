"""The frame: help, flags, wrong calls, colour, and where the output goes."""

import os
import pty
import re
import signal
import subprocess
import unittest

import harness

FINE = """<report rules="portable-napoleonic">
  <order type="combat"><roll name="attacker" dice="6" result="safe"/></order>
</report>
"""
WRONG = FINE.replace("safe", "hit")


class Help(harness.TestCase):
    def test_version(self):
        self.assertRegex(harness.run("--version").stdout, r"\Aumpire \d+\.\d+\.\d+\n\Z")

    def test_no_command_is_a_wrong_call_that_shows_the_help(self):
        done = harness.run()
        self.assertEqual((done.status, done.stdout), (2, ""))
        self.assertEqual(done.stderr, harness.run("--help").stdout)

    def test_every_command_has_help_that_fits_the_screen(self):
        self.assertIn("check", harness.commands())
        for command in harness.commands():
            with self.subTest(command):
                done = harness.run(command, "--help")
                self.assertEqual((done.status, done.stderr), (0, ""))
                self.assertTrue(done.stdout.startswith(f"Usage: umpire {command} "))
                self.assertEqual(done.stdout, harness.run("help", command).stdout)
                prose = done.stdout.split("Examples:")[0].splitlines()[1:]
                self.assertLessEqual(max(map(len, prose)), 80)

    def test_help_wins_over_mistakes(self):
        self.assertEqual(harness.run("check", "--nonsense", "-h").status, 0)

    def test_the_manual_has_every_command_and_flag(self):
        manual = (harness.SRCDIR / "doc" / "commands.md").read_text("utf-8")
        for command in harness.commands():
            with self.subTest(command):
                self.assertRegex(manual, rf"(?m)^## .*\b{command}\b")
                flags = harness.run(command, "--help").stdout.split("Flags:")[1]
                for flag in re.findall(r"^  (?:-\w, )?(--[\w-]+)", flags, re.MULTILINE):
                    self.assertTrue(flag in manual, f"{flag} is not in doc/commands.md")


class WrongCalls(harness.TestCase):
    def test_each_gets_status_2_and_advice_on_standard_error(self):
        self.write("game.xml", FINE)
        for words, advice in [
            ("chekc game.xml", 'did you mean "check"?'),
            ("game.xml", "umpire check game.xml"),
            ("--strict check game.xml", "a command must come before --strict"),
            ("check", "check needs a report"),
            ("check game.xml --fromat json", "did you mean --format?"),
            ("check game.xml --format jsno", 'did you mean "json"?'),
            ("check game.xml --format", "--format needs a value"),
            ("check game.xml --rules --strict", "--rules needs a value"),
            ("check game.xml --rules=", "--rules needs a value"),
            ("check game.xml --strict=yes", "--strict takes no value"),
            ("check game.xml --option combat", "NAME=VALUE"),
            ("check game.xml --option =x", "NAME=VALUE"),
            ("check game.xml -option combat=original", "two dashes"),
            ("check game.xml -x", "no flag -x"),
            ("check game.xml -j 0", "from 1 to"),
            ("check game.xml -j many", "from 1 to"),
            ("check game.xml -q -v", "either"),
            ("replay game.xml other.xml", '"other.xml" is one too many'),
        ]:
            with self.subTest(words):
                done = harness.run(*words.split(), cwd=self.folder)
                self.assertEqual((done.status, done.stdout), (2, ""))
                self.assertIn(advice, done.stderr)


class Flags(harness.TestCase):
    def test_a_flag_may_stand_anywhere_in_either_form(self):
        self.write("a.xml", FINE)
        calls = ["--format json -j 1 a.xml", "a.xml --format=json -j1", "--format=JSON -- a.xml"]
        for words in calls:
            with self.subTest(words):
                done = harness.run("check", *words.split(), cwd=self.folder)
                self.assertEqual(done.verdicts, ["confirmed"])

    def test_a_flag_that_a_later_one_overrules_is_named(self):
        self.write("a.xml", FINE)
        for command, dropped, used in [
            ("check a.xml", "--rules missing.xml", "--rules portable-napoleonic"),
            ("compare a.xml", "--rules missing.xml", "--rules portable-napoleonic"),
            ("check a.xml", "--format text", "--format json"),
            ("check a.xml", "--color=always", "--color=never"),
            ("stats a.xml", "--by player", "--by side"),
            ("odds portable-napoleonic combat", "--option combat=original",
             "--option combat=gradualist"),
        ]:
            with self.subTest(command=command, used=used):
                once = harness.run(*f"{command} {used}".split(), cwd=self.folder)
                twice = harness.run(*f"{command} {dropped} {used}".split(), cwd=self.folder)
                self.assertEqual((twice.status, twice.stdout), (once.status, once.stdout))
                self.assertIn(f'warning: "{used}" is used, and "{dropped}" is not', twice.stderr)
                same = harness.run(*f"{command} {used} {used}".split(), cwd=self.folder)
                self.assertEqual(same, once)

    def test_after_two_dashes_all_are_files(self):
        self.write("--help", FINE)
        done = harness.run("check", "--", "--help", cwd=self.folder)
        self.assertIn("--help: 1 of 1 order confirmed", done.stdout)


class Colour(harness.TestCase):
    def on_terminal(self, *arguments, **environment):
        ours, theirs = pty.openpty()
        with subprocess.Popen(
            [harness.UMPIRE, "check", self.write("a.xml", WRONG), *arguments],
            stdout=theirs,
            stderr=theirs,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment},
        ):
            os.close(theirs)
            shown = b""
            try:
                while more := os.read(ours, 4096):
                    shown += more
            except OSError:  # how Linux says that the other end has closed
                pass
        os.close(ours)
        return shown.decode()

    def test_a_terminal_gets_colour_unless_it_is_refused(self):
        self.assertIn("\033[1;31merror:", self.on_terminal())
        self.assertNotIn("\033", self.on_terminal(NO_COLOR="1"))
        self.assertNotIn("\033", self.on_terminal(TERM="dumb"))
        self.assertNotIn("\033", self.on_terminal("--color=never"))
        self.assertNotIn("\033", self.on_terminal("--format=json"))

    def test_a_pipe_gets_colour_only_on_request(self):
        plain = harness.run_on("check", WRONG).stdout
        coloured = harness.run_on("check", WRONG, "--color").stdout
        self.assertNotEqual(plain, coloured)
        self.assertEqual(plain, re.sub("\033\\[[0-9;]*m", "", coloured))

    def test_progress_shows_only_on_a_terminal(self):
        other = self.write("b.xml", FINE)
        self.assertIn("1 of 2 files", self.on_terminal(other))
        self.assertEqual(harness.run("check", other, other).stderr, "")


class Output(harness.TestCase):
    def test_a_file_gets_what_standard_output_would(self):
        report = self.write("a.xml", WRONG)
        done = harness.run("check", report, "-o", self.folder / "out.txt")
        self.assertEqual((done.status, done.output), (1, ""))
        self.assertEqual((self.folder / "out.txt").read_text(), harness.run("check", report).stdout)

    def test_a_wrong_call_leaves_the_old_file(self):
        old = self.write("out.txt", "old")
        done = harness.run("replay", self.write("a.xml", FINE), "--turn", "9", "-o", old)
        self.assertEqual((done.status, old.read_text()), (2, "old"))
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.xml", "out.txt"])

    def test_a_report_is_never_written_over(self):
        report = self.write("club/a.xml", FINE)
        for argument in (report, report.parent):
            done = harness.run("check", argument, "-o", report)
            self.assertEqual((done.status, report.read_text()), (2, FINE))
            self.assertIn("would replace", done.stderr)

    def test_a_rule_set_is_never_written_over(self):
        files = {"club.xml": '<rules extends="base"/>', "part.xml": '<rules><order id="go"/></rules>',
                 "base.xml": '<rules><include file="part.xml"/></rules>'}
        for name, text in {**files, "a.xml": '<report rules="club.xml"/>'}.items():
            self.write(name, text)
        for call in ("check a.xml", "replay a.xml", "stats .", "debrief a.xml", "odds club go",
                     "compare a.xml --rules three-dice", "audit club", "rules club", "rules club --source"):
            for name, text in files.items():
                with self.subTest(call=call, output=name):
                    done = harness.run(*call.split(), "-o", name, cwd=self.folder)
                    self.assertEqual((done.status, (self.folder / name).read_text()), (2, text))
                    self.assertIn("would replace", done.stderr)
        self.assertEqual(len(os.listdir(self.folder)), 4)

    def test_but_a_source_may_be_written_out_again(self):
        copy = self.write("copy.xml", "<rules/>")
        self.assertEqual(harness.run("rules", "three-dice", "--source", "-o", copy).status, 0)
        self.assertIn("Three-dice", copy.read_text())

    def test_a_report_is_spared_that_comes_on_standard_input(self):
        report = self.write("a.xml", FINE)
        with report.open() as stdin:
            done = subprocess.run([harness.UMPIRE, "check", "-", "-o", report], stdin=stdin,
                                  capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, report.read_text()), (2, FINE))
        self.assertIn("would replace", done.stderr)

    def test_a_missing_folder_is_named(self):
        done = harness.run("check", self.write("a.xml", FINE), "-o", self.folder / "no" / "out")
        self.assertEqual(done.status, 2)
        self.assertIn("its folder does not exist", done.stderr)

    def check_into(self, descriptor, jobs, **options):
        reports = [self.write("a.xml", WRONG)] * 200
        return subprocess.run(
            [harness.UMPIRE, "check", "-j", jobs, *reports],
            stdout=descriptor,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
            **options,
        )

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write_is_status_2(self):
        for jobs in "13":
            with open("/dev/full", "wb") as full:
                done = self.check_into(full, jobs)
            self.assertEqual(done.returncode, 2)
            self.assertIn("cannot write to standard output: the disk is full", done.stderr)

    def test_a_closed_pipe_is_quiet(self):
        reader, writer = os.pipe()
        os.close(reader)
        for jobs in "13":
            done = self.check_into(writer, jobs)
            self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, ""))
            done = self.check_into(writer, jobs, restore_signals=False)  # Python ignores SIGPIPE
            self.assertEqual((done.returncode, done.stderr), (2, ""))
        os.close(writer)
