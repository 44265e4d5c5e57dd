"""Runs every command shown in README.md and below doc/, and compares what it prints.

A ```console block holds commands, each followed by what it prints on both streams:

    $ umpire check samples/quatre-bras.xml
    ...
    samples/quatre-bras.xml: 1 of 1 order confirmed

- A line that is just `...` stands for any number of lines, none included. Inside a line, `...`
  stands for any text. A command that is shown with no output must print none.
- A command is run by sh, with the program on the PATH, and may go on after a backslash.
  `$ echo $?` gives the status of the command before it. Without that, status 2 fails the test
  unless the page shows an error.
- Each page gets a new folder with a copy of samples/ in it, and its blocks run in order.
- A block of any other language that comes straight after `<!-- file: NAME -->` is saved there as
  NAME first. A later block with the same name replaces it.
- A block of any other language, such as ```sh, is not run.
"""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field

import harness

BLOCK = re.compile(
    r"(?:^<!-- file: (?P<name>\S+) -->\n+)?^```(?P<language>\w*)\n(?P<body>.*?)^```$",
    re.DOTALL | re.MULTILINE,
)


@dataclass
class Example:
    command: str
    shown: list = field(default_factory=list)


def examples(body):
    found = []
    for line in body.splitlines():
        if found and found[-1].command.endswith("\\"):
            found[-1].command += "\n" + line
        elif line.startswith("$ "):
            found.append(Example(line[2:]))
        elif found:
            found[-1].shown.append(line.rstrip())
        else:
            raise AssertionError(f"a console block must start with a command, not {line!r}")
    return found


def matches(shown, printed):
    def pattern(line):
        if line.strip() == "...":
            return r"(?:.*\n)*?"
        return ".*".join(map(re.escape, line.split("..."))) + r"\n"

    def trimmed(lines):
        return "\n".join(line.rstrip() for line in lines).strip("\n").splitlines()

    whole = "".join(line + "\n" for line in trimmed(printed.splitlines()))
    return re.fullmatch("".join(map(pattern, trimmed(shown))), whole) is not None


class Pages(harness.TestCase):
    def run_example(self, example, last_status):
        done = subprocess.run(
            ["sh", "-c", f"(exit {last_status})\n{example.command}"],
            cwd=self.folder,
            env={**os.environ, "PATH": f"{harness.UMPIRE.parent}{os.pathsep}{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=harness.SECONDS_BEFORE_GIVING_UP,
            check=False,
        )
        shown = "\n".join(example.shown)
        with self.subTest(example.command):
            self.assertTrue(
                matches(example.shown, done.stdout),
                f"\nthe page shows:\n{shown}\nbut it printed:\n{done.stdout}",
            )
            self.assertIn(done.returncode, (0, 1, 2) if "error:" in shown else (0, 1), done.stdout)
        return done.returncode

    def run_page(self, page):
        shutil.copytree(
            harness.SRCDIR / "samples", self.folder / "samples", copy_function=shutil.copyfile
        )
        for folder, _, _ in os.walk(self.folder):
            os.chmod(folder, 0o700)  # the source tree is read-only under make distcheck
        status = 0
        for block in BLOCK.finditer(page.read_text("utf-8")):
            if block["language"] == "console":
                for example in examples(block["body"]):
                    status = self.run_example(example, status)
            elif block["name"]:
                self.write(block["name"], block["body"])


def add_test(page):
    name = re.sub(r"\W", "_", page.stem.lower())
    setattr(Pages, f"test_{name}", lambda self: self.run_page(page))


for path in [*harness.SRCDIR.glob("README.md"), *sorted(harness.SRCDIR.glob("doc/**/*.md"))]:
    if "```console" in path.read_text("utf-8"):
        add_test(path)


class Convention(harness.TestCase):
    def test_dots_stand_for_lines_or_for_text(self):
        self.assertTrue(matches(["a", "...", "d ... f"], "a\nb\nc\nd e f\n"))
        self.assertTrue(matches(["a", "..."], "a\n"))

    def test_other_output_does_not_match(self):
        self.assertFalse(matches(["a"], "a\nb\n"))
        self.assertFalse(matches([], "a\n"))
        self.assertFalse(matches(["a ... c"], "a b\nb c\n"))
        self.assertFalse(matches(["a.c"], "abc\n"))


class Architecture(harness.TestCase):
    def test_every_file_that_it_names_exists(self):
        page = (harness.SRCDIR / "doc" / "architecture.md").read_text("utf-8")
        names = re.findall(r"`(\w+/[\w./-]+)`", page)
        self.assertIn("cli/main.c", names)
        places = harness.SRCDIR, harness.SRCDIR / "src"
        self.assertEqual([n for n in names if not any((p / n).exists() for p in places)], [])
