"""umpire record: list, edit, delete, rename, undo and redo."""

import gzip
import os
import random
import re
import resource
import subprocess
import xml.etree.ElementTree as ElementTree

import harness
import terminal

RULES = ("--rules", "portable-napoleonic")
GAME = """report record=full
side french
unit foy stands=1
side allies
unit guards name="Foot Guards" stands=2 general=yes
turn 1
combat guards foy attacker=6 defender=1 defender_effect=1
state foy sp=1
turn 2
combat guards foy attacker=6:safe defender=6:safe
"""
POOL = """<rules id="pool">
  <unit><attribute id="leader" type="unit"/></unit>
  <order id="volley">
    <fact id="men" values="1..9" default="2"/>
    <roll id="shots" number="men" die="d6"><count id="hits" from="4"/></roll>
    <result id="kills" is="shots.hits"/>
  </order>
</rules>"""


class Case(harness.TestCase):
    @property
    def path(self):
        return self.folder / "game.xml"

    def record(self, notes, *flags, name="game.xml"):
        return harness.run("record", name, *flags, stdin=notes, cwd=self.folder)

    def listed(self, name="game.xml"):
        told = self.record("list\n", name=name).stdout
        return dict(re.findall(r"^ *([\d.]+)  (.*)$", told, re.MULTILINE))

    def found(self, path):
        return [element.attrib for element in ElementTree.parse(self.path).iterfind(path)]

    def refused(self, line, reason):
        before = self.path.read_bytes()
        run = self.record(line + "\n")
        self.assertEqual((run.status, self.path.read_bytes()), (2, before), run.output)
        self.assertIn(reason, run.stdout)


class Mending(Case):
    def setUp(self):
        super().setUp()
        self.told = self.record(GAME, *RULES).stdout

    def test_the_list_is_what_was_typed_under_the_numbers_of_the_replies(self):
        listed = self.listed()
        self.assertEqual(list(listed.values()), GAME.splitlines())
        self.assertEqual(re.findall(r"(\d+)  combat", self.told),
                         [number for number, line in listed.items() if "combat" in line])
        self.assertRegex(self.record("list 16\n").stdout, r"\A +16  turn 2\n +17  combat")

    def test_an_edit_keeps_the_dice_and_tells_what_changed(self):
        later = self.found("turn[2]/order/roll")
        run = self.record("edit 9 combat guards foy defender=6\n", "--roll")
        self.assertEqual(self.found("turn[1]/order/roll"),
                         [{"name": "attacker", "dice": "6"}, {"name": "defender", "dice": "6"}])
        self.assertEqual(self.found("turn[2]/order/roll"), later)
        for words in ("kept attacker=6", "defender_effect=1 does not fit",
                      "13  state foy sp=1  [was in order, is at fault]", "what was 14 is 13"):
            self.assertIn(words, run.stdout)
        self.assertEqual(run.status, 1)

    def test_a_claim_that_the_kept_dice_contradict_is_wrong(self):
        told = self.record("edit 17 combat guards foy defender=hit\n").stdout
        self.assertIn("defender=6:hit  [was confirmed, is wrong]", told)
        self.assertIn("# wrong", self.listed()["17"])

    def test_only_a_roll_that_was_not_made_before_is_thrown(self):
        self.record("edit 17 combat guards foy defender=1\n", "--roll", "--seed", "1")
        rolls = {roll["name"]: roll["dice"] for roll in self.found("turn[2]/order/roll")}
        self.assertIn(rolls.pop("defender_effect"), list("123456"))
        self.assertEqual(rolls, {"attacker": "6", "defender": "1"})

    def test_a_choice_is_kept_with_its_dice(self):
        self.record("option combat=gradualist\ncombat attacker=6 defender=1 "
                    "defender_effect=6:loss\n")
        number = list(self.listed())[-1]
        self.record(f"edit {number} combat flank=yes\n", "--roll")
        self.assertIn("defender_effect=6:loss", self.listed()[number])

    def test_undo_and_redo_restore_the_very_bytes(self):
        mends = "edit 3 unit foy stands=2\ndelete 14\nrename foy f\ncombat f guards\n"
        first = self.path.read_bytes()
        self.record(mends + "undo\n" * 4, "--roll", "--seed", "4")
        self.assertEqual(self.path.read_bytes(), first)
        self.record(mends, "--roll", "--seed", "4")
        last = self.path.read_bytes()
        self.path.write_bytes(first)
        run = self.record(mends + "undo\n" * 4 + "combat nobody\n" + "redo\n" * 4,
                          "--roll", "--seed", "4")
        self.assertEqual(self.path.read_bytes(), last)
        self.assertIn("Took back: edit 3 unit foy stands=2\nThis changes", run.stdout)
        self.assertIn("nothing to redo", self.record("turn\nundo\nnote x\nredo\n").stdout)

    def test_a_deleted_turn_joins_the_one_before(self):
        self.record("delete 16\n")
        self.assertEqual(len(self.found("turn[1]/order")), 2)
        self.record("delete 8\n")
        self.assertEqual((self.found("turn"), len(self.found("order"))), ([], 2))

    def test_a_turn_keeps_its_number_and_the_heading_its_rules(self):
        self.record("edit 8 turn first=allies\nedit 1 report title=Ligny\n")
        self.assertEqual(self.found("turn")[0], {"number": "1", "first": "allies"})
        self.assertEqual(self.found("."), [{"format": "1", "rules": RULES[1], "title": "Ligny"}])

    def test_what_is_refused_changes_nothing(self):
        for line, reason in {
            "delete 3": 'entry 9 could then not be read: there is no unit "foy"',
            "edit 3 unit ney": 'rename "foy" "ney"',
            "edit 3 unit foy stands=many": "stands cannot be",
            "edit 9 combat guards nobody": ':1:22: error: there is no unit "nobody"',
            "edit 9 turn": "no turn line can stand where 9 does",
            "edit 8 note x": "only to another turn line",
            "edit 9 undo": "as in: edit 9 combat guards foy attacker=6",
            "edit 9": "the whole new entry must follow",
            "edit 1 report rules=nowhere.xml": "nowhere.xml",
            "delete 10": "the nearest before it is 9",
            "delete 1": "heading cannot be deleted",
            "delete 9 17": "must be: delete N",
            "delete": "must be: delete N",
            "rename foy guards": "already a unit",
            "rename foy french": "already a side",
            'rename foy "a, b"': "cannot be called",
            "rename fay f": 'did you mean "foy"',
            "redo": "nothing to redo",
            "undo": "nothing to undo",
        }.items():
            with self.subTest(line):
                self.refused(line, reason)


class OwnRules(Case):
    def start(self, notes, rules=POOL):
        self.write("pool.xml", rules)
        return self.record(notes, "--rules", "pool.xml")

    def test_too_few_dice_do_not_fit(self):
        self.start("volley shots=6,1\n")
        self.assertIn("shots=6,1 does not fit", self.record("edit 2 volley men=3\n").stdout)
        self.assertEqual(self.listed(), {"2": "volley men=3"})

    def test_every_mention_follows_a_new_name(self):
        self.start('unit b leader=a\nunit a name="Old Guard"\nvolley a unit.leader=A\n'
                   'change b,a leader=a\nvolley "old guard"\nnote a\nrename a x\n'
                   'rename "Old Guard" Grognards\n')
        self.assertEqual(list(self.listed().values()), [
            "unit b leader=x", "unit x name=Grognards", "volley x unit.leader=x",
            "change b,x leader=x", "volley Grognards", "note a"])
        self.start("unit c\nunit d leader=c\n")
        self.refused("delete 8", 'the report has no unit "c"')

    def test_an_order_keeps_the_name_of_a_keyword(self):
        for word in ("list", "edit", "delete", "redo", "rename"):
            with self.subTest(word):
                self.path.unlink(missing_ok=True)
                run = self.start(f"unit 7\n{word}\n{word} 7 shots=1,2\n",
                                 POOL.replace("volley", word))
                self.assertEqual((run.status, len(self.found(f"order[@type='{word}']"))), (0, 2))
                self.assertIn(f"order {word} 7 shots=1,2", self.record("list 2\n").stdout)
                self.path.unlink()
                self.assertEqual(self.start(f"unit u\n{word} u house=yes\n").status, 0)
                self.assertEqual(self.found("order"), [{"type": word, "unit": "u", "house": "yes"}])


class Files(Case):
    TEXT = """<?xml version='1.0'?>
<!-- <order> -->
<report rules='portable-napoleonic' xmlns:my='urn:my' title='café'>
\t<side id='a'><unit id='u' my:paint='blue'/><unit  id = 'v' /></side>
\t<my:order type='x'/>
\t<Turn number='4'>
\t\t<order type='combat'
\t\t       unit='u' target='v'> <!-- why -->
\t\t\t<roll name='defender'   dice='4'/>
\t\t\t<note>One.<p>Two.</p></note>
\t\t</order>
\t</Turn>
\t<turn number='5'><!-- dusk --></turn>
</report>
"""

    def test_comments_layout_line_ends_and_encoding_are_kept(self):
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            for end in ("\n", "\r\n", "\r"):
                with self.subTest(encoding, end=end):
                    self.write("game.xml", self.TEXT.replace("\n", end).encode(encoding))
                    self.record("edit 7 combat u v flank=yes defender=5\nedit 4.3 unit v name=é\n"
                                "edit 10 note One. Two.\nrename u w\n")
                    name = "&#233;" if encoding == "cp1252" else "é"
                    wanted = (self.TEXT.replace("target='v'", "target='v' flank=\"yes\"")
                              .replace("dice='4'", 'dice="5"').replace("='u'", '="w"')
                              .replace("= 'v'", f"= 'v' name=\"{name}\""))
                    self.assertEqual(self.path.read_bytes(),
                                     wanted.replace("\n", end).encode(encoding))

    def test_comments_and_notes_outlive_what_held_them(self):
        self.write("game.xml", self.TEXT)
        self.record("delete 13\ndelete 7\n")
        self.assertIn("'4'>\n\t\t<!-- why -->\n\t\t<note>One.<p>Two.</p></note>\n"
                      "\t<!-- dusk --></Turn>", self.path.read_text())

    def test_gzip(self):
        path = self.write("game.xml.gz", gzip.compress(self.TEXT.encode()))
        self.record("rename u w\n", name="game.xml.gz")
        self.assertEqual(gzip.decompress((self.folder / path).read_bytes()).decode(),
                         self.TEXT.replace("='u'", '="w"'))

    def spawn(self, **settings):
        process = subprocess.Popen(
            [harness.UMPIRE, "record", "game.xml"], cwd=self.folder, bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **settings)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_a_kill_loses_no_edit_that_was_answered(self):
        chance = random.Random(1)
        for _ in range(4):
            self.path.unlink(missing_ok=True)
            self.record("note 0\n" + GAME, *RULES)
            process = self.spawn()
            process.stdin.write("".join(f"edit 2 note {n}\n" for n in range(1, 300)).encode())
            answered = chance.randrange(1, 20)
            while not (heard := process.stdout.readline()).endswith(b"  note %d\n" % answered):
                self.assertTrue(heard)
            process.kill()
            answered += process.stdout.read().count(b"Changed")
            process.wait()
            self.assertIn(int(ElementTree.parse(self.path).findtext("note")) - answered, (0, 1))
            self.assertEqual(len(self.found(".//order")), 2)

    def test_a_full_disk_loses_only_the_edit_that_did_not_fit(self):
        self.record("note 0\n" + GAME, *RULES)
        before = self.path.read_text()
        most = len(before) + 10
        process = self.spawn(
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)))
        told = process.communicate(b"edit 2 note 1\nedit 2 note " + b"long" * 9 + b"\n")[0].decode()
        self.assertEqual((process.returncode, told.count("Changed")), (2, 1))
        self.assertEqual(self.path.read_text(), before.replace(">0<", ">1<"))
        self.assertEqual(os.listdir(self.folder), ["game.xml"])


class Prompt(terminal.AtTerminal):
    def test_a_refused_line_has_no_number(self):
        self.sit_down()
        self.assertRegex(self.type("combta\r"), r"\n +\| combta")

    def test_an_edit_is_completed_like_any_line(self):
        self.sit_down()
        self.type("unit foy\r")
        self.type("edi\t2 uni\tfoy qu\te\t\r")
        self.type("ren\tf\tney\r")
        self.assertIn('<unit id="ney" quality="elite"/>', self.report)

    def test_an_illegal_edit_may_be_taken_back(self):
        self.sit_down()
        for line in ("board square 8 8", "side a", "unit foy at=A1 facing=S", "turn",
                     "move foy to=A2"):
            self.type(line + "\r")
        before = self.report
        self.type("edit 7 move foy to=A7\r", "illegal")
        self.assertIn("stays as it was", self.type("\r"))
        self.assertEqual(self.report, before)

    def test_an_answer_that_an_edit_needs_goes_before_it(self):
        self.write("pool.xml", POOL.replace("shots.hits", "shots.hits + option.bonus").replace(
            "<unit>", '<option id="bonus" values="2..6" default="unset"/><unit>'))
        self.sit_down("--roll", rules="pool.xml")
        for line in ("unit a", "note x", "note y"):
            self.type(line + "\r")
        self.type("edit 3 volley a shots=6,1\r", "2 to 6")
        self.type("5\r", "Keep such")
        self.assertIn("what was 4 is 7", self.type("n\r"))
        self.assertRegex(self.report, r'(?s)value="5"/>\n  <order.*"6,1".*<note>y')
        self.type("undo\r")
        self.assertNotIn("<option", self.report)
