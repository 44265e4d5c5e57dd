"""Completion: what the program offers, and what then happens when Tab is pressed in bash."""

import os
import re
import shutil
import unittest

import harness
import shell

RULES = """<rules format="1" id="club">
  <option id="weather" values="dry, heavy rain"/>
  <unit><attribute id="size" values="1..3"/><attribute id="unread"/></unit>
  <order id="volley">
    <fact id="uphill"/>
    <fact id="range" values="0..1000"/>
    <roll id="shot" dice="d6">
      <modifier id="size" add="unit.size"/>
      <modifier id="slope" add="-1" when="uphill"/>
      <modifier id="far" add="-1" when="range above 100"/>
      <band result="hit" from="5"/><otherwise result="miss"/>
    </roll>
  </order>
  <order id="fall back"><roll id="test" dice="d6"/></order>
</rules>
"""


class Club(harness.TestCase):
    def setUp(self):
        self.write("club.xml", RULES)
        self.write("my club.xml", RULES)
        self.write("games/one.xml", '<report rules="../club.xml"><order type="volley"/></report>')


class Offers(Club):
    def offers(self, line):
        done = harness.run("--complete", f"umpire {line}", cwd=self.folder)
        self.assertEqual((done.status, done.stderr), (0, ""))
        return done.stdout.splitlines()

    def test_every_command_and_flag_of_the_help(self):
        commands = harness.commands()
        self.assertEqual(self.offers(""), ["words", *commands])
        self.assertEqual(self.offers("help "), ["words", *commands])
        for command in commands:
            flags = harness.run(command, "--help").stdout.split("Flags:")[1]
            listed = re.findall(r"^  (?:-\w, )?(--[\w-]+)", flags, re.MULTILINE)
            self.assertEqual(self.offers(f"{command} -"), ["words", *listed])

    def test_every_command_starts_with_a_file(self):
        for command in harness.commands():
            self.assertEqual(self.offers(f"{command} ")[0], "files", command)

    def test_the_built_in_rule_sets(self):
        names = re.findall(r"^\S+", harness.run("rules").stdout, re.MULTILINE)
        for line in ("odds ", "rules ", "check --rules ", "audit club.xml --against "):
            self.assertEqual(self.offers(line), ["files", *names])

    def test_each_place(self):
        for line, expected in {
            "check --format ": "words text json",
            "check --format=j": "words --format=json",
            "check --color=a": "words --color=auto --color=always",
            "check --color ": "files",
            "check -o ": "files",
            "check -j ": "words",
            "check -- -": "files",
            "stats --charts ": "folders",
            "replay games/one.xml ": "words",
            "odds club.xml ": "words volley fall_back",
            "odds -o out --color club.xml v": "words volley",
            "odds 'my club.xml' v": "words volley",
            "odds my\\ club.xml v": "words volley",
            "odds club.xml volley up": "words uphill=",
            "odds club.xml volley unit.": "words unit.size=",
            "odds club.xml VOLLEY uphill=no Unit.Size=": "words Unit.Size=1 Unit.Size=2 Unit.Size=3",
            "odds club.xml volley uphill=": "words uphill=no uphill=yes",
            "odds club.xml volley range=": "words",
            "odds club.xml volley --by uphill,un": "words uphill,unit.size",
            "odds club.xml volley --result ": "words shot",
            "odds club.xml volley --result shot=h": "words shot=hit",
            "audit club.xml --option ": "words weather=",
            "audit club.xml --option=weather=h": "words --option=weather=heavy_rain",
            "check --rules=club.xml --option weather=": "words weather=dry weather=heavy_rain",
            "check games/one.xml --option w": "words weather=",
            "check games/one.xml --rules three-dice --option weat": "words",
        }.items():
            with self.subTest(line):
                self.assertEqual(self.offers(line), expected.split())

    def test_what_cannot_be_read_offers_nothing_and_says_nothing(self):
        self.write("cut.xml", "<rules")
        os.mkfifo(self.folder / "pipe")
        for line in [
            "nonsense ",
            "odds absent.xml ",
            "odds cut.xml ",
            "odds club.xml nonsense ",
            "odds 'club.xml",
            "check --nonsense=",
            "check -=",
            "check --option ",
            "check cut.xml --option ",
            "check games --option ",
            "check pipe --option ",
        ]:
            with self.subTest(line):
                self.assertEqual(self.offers(line)[1:], [])

    def test_odds_accepts_all_that_is_offered(self):
        for rules in self.offers("odds ")[1:]:
            order = self.offers(f"odds {rules} ")[1]
            facts = [f"{name}?" for name in self.offers(f"odds {rules} {order} ")[1:]]
            done = harness.run("odds", rules, order, *facts, "nonsense=1")
            self.assertEqual(done.stderr.count("error:"), 1, done.stderr)
            self.assertIn("nonsense", done.stderr)


@unittest.skipUnless(shutil.which("bash"), "needs bash")
class Bash(Club):
    def test_tab(self):
        self.write("odd.xml", RULES.replace("dry,", "dry, mud&amp;rain;,"))
        expected = {
            "umpire che\t--form\tj\tga\t\t": "check --format json games/one.xml",
            "umpire odds my\tv\tup\ty\t": "odds my club.xml volley uphill=yes",
            "umpire odds ~/cl\tv\t": f"odds {self.folder}/club.xml volley",
            "umpire audit thr\t--color=n\t": "audit three-dice --color=never",
            "umpire stats --charts \t": "stats --charts games/",
            "umpire audit odd.xml --option \tm\t": "audit odd.xml --option weather=mud&rain;",
        }
        script = harness.SRCDIR / "src" / "cli" / "completion.bash"
        self.assertEqual(shell.type_lines(script, expected, self.folder), [*expected.values()])
