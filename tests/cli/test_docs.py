"""Runs every command shown in README.md and below doc/, and compares what it prints.
Also follows their links.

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

PAGES = [*harness.SRCDIR.glob("README.md"), *sorted(harness.SRCDIR.glob("doc/**/*.md"))]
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


for path in PAGES:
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


def anchors(page):
    """Those that GitHub gives to the headings. A repeated one gets -1, then -2."""
    found = []
    for heading in re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE):
        found.append(re.sub(r"\]\(.*?\)|[^\w -]", "", heading.lower()).replace(" ", "-"))
    return {
        f"{name}-{found[:at].count(name)}" if name in found[:at] else name
        for at, name in enumerate(found)
    }


def broken_links(page):
    prose = re.sub(r"`[^`]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


class Links(harness.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading(self):
        self.assertIn(harness.SRCDIR / "doc" / "tutorial.md", PAGES)
        for page in PAGES:
            with self.subTest(page.name):
                self.assertEqual(broken_links(page), [])

    def test_a_missing_file_or_heading_is_found(self):
        self.write("b.md", "# Known, `assumed` and open\n## Dice\n## Dice\n```sh\n# Notes\n```\n")
        good = ["b.md", "b.md#known-assumed-and-open", "b.md#dice-1", "#top", "https://a.example/"]
        bad = ["c.md", "b.md#dice-2", "b.md#notes", "#dice"]
        links = " ".join(f"[a\nlink]({link})" for link in good + bad)
        self.write("a.md", f"# Top\n{links} `[code](d.md)`\n")
        self.assertEqual(broken_links(self.folder / "a.md"), bad)


class Architecture(harness.TestCase):
    def test_every_file_that_it_names_exists(self):
        page = (harness.SRCDIR / "doc" / "architecture.md").read_text("utf-8")
        names = re.findall(r"`(\w+/[\w./-]+)`", page)
        self.assertIn("cli/main.c", names)
        places = harness.SRCDIR, harness.SRCDIR / "src"
        self.assertEqual([n for n in names if not any((p / n).exists() for p in places)], [])
