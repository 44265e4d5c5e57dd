"""What `make install` has put in place. It needs nothing else of the source or the build."""

import collections
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

import harness
import shell

DATA, DOC, MAN = (Path(os.environ[name]) for name in ("DATADIR", "DOCDIR", "MANDIR"))
SAMPLE = DATA / "umpire" / "samples" / "piccolo-examples.xml"


class Program(harness.TestCase):
    def test_it_finds_the_slip_in_the_sample(self):
        done = harness.run("check", SAMPLE, "--format=json", cwd=self.folder)
        self.assertEqual(sorted(done.verdicts), ["confirmed"] * 4 + ["slip"])

    def test_every_sample_can_be_read(self):
        done = harness.run("check", SAMPLE.parent, cwd=self.folder)
        self.assertIn(done.status, (0, 1), done.output)

    def test_it_draws(self):
        harness.run("stats", SAMPLE, "--charts", self.folder, cwd=self.folder)
        charts = [path.read_text("utf-8") for path in self.folder.glob("*.svg")]
        self.assertTrue(charts and all("</svg>" in chart for chart in charts))

    @unittest.skipUnless(shutil.which("bash"), "needs bash")
    def test_completion(self):
        script = DATA / "bash-completion" / "completions" / "umpire"
        typed = shell.type_lines(script, ["umpire od\tportable-n\tcomb\tflank=y\t"], self.folder)
        self.assertEqual(typed, ["odds portable-napoleonic combat flank=yes"])


class Files(harness.TestCase):
    def test_every_link_in_the_manual_leads_somewhere(self):
        self.assertTrue((DOC / "README.md").is_file())
        for page in DOC.glob("**/*.md"):
            for target in re.findall(r"\]\((?!\w+:)([^)#]+)", page.read_text("utf-8")):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())

    def test_the_schema_fits_the_sample(self):
        schema = DATA / "umpire" / "schemas" / "report.xsd"
        done = subprocess.run(
            ["xmllint", "--noout", "--schema", schema, SAMPLE], capture_output=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stderr)


@unittest.skipUnless(shutil.which("man"), "needs man")
class ManualPages(harness.TestCase):
    def read(self, name):
        done = subprocess.run(
            ["man", "-M", MAN, name],
            env={**os.environ, "MANWIDTH": "80", "MANPAGER": "cat", "MANROFFOPT": "-ww"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return re.sub(".\b", "", done.stdout)

    def assert_has_all(self, page, source):
        """Every word of the source, in order."""
        words = iter(re.findall(r"[a-z0-9]+", page.lower()))
        for line in source.lower().splitlines():
            for word in re.findall(r"[a-z0-9]+", line):
                self.assertIn(word, words, line)

    def test_the_program_page_has_all_the_help(self):
        page = self.read("umpire")
        for command in harness.commands():
            with self.subTest(command):
                told = harness.run(command, "--help").stdout.split("\n", 1)[1]
                self.assert_has_all(page, told.replace("Flags:", ""))
        self.assertIn("--format text|json", page)
        self.assertNotIn("@docdir@", page)

    def test_the_format_pages_have_all_of_their_sources(self):
        for name, source in ("report", "report-format.md"), ("rules", "language-reference.md"):
            with self.subTest(name):
                text = (DOC / source).read_text("utf-8")
                marks = r"\A# .*|^```.*|^\|.*\n\|-.*|\]\(.*?\)|^<!--.*"
                page = self.read(f"umpire-{name}")
                # The cells of a table stand side by side, so their words are out of order.
                shown, written = (
                    collections.Counter(re.findall(r"[a-z0-9]+", each.lower()))
                    for each in (page, re.sub(marks, "", text, flags=re.MULTILINE))
                )
                self.assertEqual(written - shown, {})
                self.assertNotRegex(page, r"`|\*\*|\]\(|\|--")
