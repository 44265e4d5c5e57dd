"""umpire record, with notes from a pipe or a file."""

import gzip
import os
import random
import re
import resource
import subprocess
import xml.etree.ElementTree as ElementTree
from collections import Counter

import harness

RULES = ("--rules", "portable-napoleonic")
ROSTER = """side french
unit foy stands=3 general=yes
side allies
unit guards name="Foot Guards" stands=2 general=yes
turn 1
"""
COMBAT = "combat guards foy flank=yes attacker=3:safe defender=1:hit defender_effect=5:retreat\n"
WRITTEN = """<report format="1" rules="portable-napoleonic">
  <side id="french">
    <unit id="foy" stands="3" general="yes"/>
  </side>
  <side id="allies">
    <unit id="guards" name="Foot Guards" stands="2" general="yes"/>
  </side>
  <turn number="1">
    <order type="combat" unit="guards" target="foy" flank="yes">
      <roll name="attacker" dice="3" result="safe"/>
      <roll name="defender" dice="1" result="hit"/>
      <roll name="defender_effect" dice="5" result="retreat"/>
    </order>
  </turn>
</report>
"""
DICE_GAME = """<rules id="pool">
  <die id="fate" faces="blank=0 blank=0 blank=0 star=1"/>
  <order id="volley">
    <fact id="men" values="1..900" default="open"/>
    <roll id="shots" number="men" die="fate"><count id="hits" from="1"/></roll>
    <roll id="saves" number="shots.hits" die="d6"/>
    <result id="kills" is="shots.hits"/>
  </order>
</rules>"""


class Case(harness.TestCase):
    @property
    def path(self):
        return self.folder / "game.xml"

    def record(self, notes, *flags, name="game.xml"):
        return harness.run("record", name, *flags, stdin=notes, cwd=self.folder)

    def start(self, notes, *flags):
        self.path.unlink(missing_ok=True)
        return self.record(notes, *RULES, *flags)

    def found(self, path):
        return [element.attrib for element in ElementTree.parse(self.path).iterfind(path)]

    def spawn(self, *flags, **settings):
        process = subprocess.Popen(
            [harness.UMPIRE, "record", "game.xml", *flags], cwd=self.folder, bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **settings,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def say(self, process, line, reply):
        process.stdin.write(line.encode() + b"\n")
        while reply.encode() not in (heard := process.stdout.readline()):
            self.assertTrue(heard, f"it ended without saying {reply}")


class Notes(Case):
    def test_a_short_game(self):
        run = self.start(ROSTER + COMBAT + "odds combat foy guards\nnote Out of the wood.\nundo\n")
        self.assertEqual(run.status, 0)
        self.assertEqual(self.path.read_text(), WRITTEN)
        told = " ".join(run.stdout.split())
        self.assertIn("rolled 1, +2 support, +1 general, -1 flanked, -1 enemy support = 2", told)
        self.assertIn("hit 1/3 33.3% on 1 or 2", told)
        self.assertIn("Took back: note Out of the wood.", told)
        self.assertEqual(os.listdir(self.folder), ["game.xml"])

    def test_a_wrong_order_is_kept_and_blamed_as_check_blames_it(self):
        run = self.start(ROSTER + "combat guards foy defender=6:hit\n")
        checked = harness.run("check", "game.xml", "-q", cwd=self.folder)
        self.assertEqual((run.status, checked.status), (1, 1))
        self.assertIn("game.xml:10:7: error:", checked.stdout)
        self.assertIn(checked.stdout, run.stdout)

    def test_bad_lines_are_named_and_leave_no_trace(self):
        for line, column, message in [
            ("combta foy", 1, 'did you mean "combat"?'),
            ("combat foy gards defender=1:hit defender_effect=1", 12, 'did you mean "guards"?'),
            ("combat foy guards atacker=3", 19, 'did you mean "attacker"?'),
            ("combat foy guards bravely", 19, "has no meaning here"),
            ("combat foy guards flank= attacker=3", 19, 'a value must follow "flank="'),
            ("combat foy guards attacker=3 attacker=4", 30, 'gives "attacker" twice'),
            ("combat foy guards attacker=3,x", 30, 'cannot read "x"'),
            ("change foy stands=1 colour=red", 21, "colour"),
            ('unit a name="b', 13, "never closed"),
            ("unit a xmlns=b", 8, "cannot stand before"),
            ("unit a b/><c=d", 8, "cannot stand before"),
            ("unit foy", 6, "there is already a unit"),
            ("note \x1b[2J", 6, "control character"),
            ("terrain wood A1", 1, "needs a board first"),
            ("combat foy guards attacker.=3", 19, 'a name must follow "attacker."'),
            ("combat foy guards attacker.house.=3", 19, 'a name must follow "attacker.house."'),
            ("option combat", 8, "needs a value"),
            ("modifier mud", 1, "there must be more: modifier NAME VALUE"),
            ("board hex 8", 1, "there must be more: board GRID COLUMNS ROWS"),
            ("terrain wood", 1, "there must be more: terrain TYPE CELL"),
            ("report rules=other", 8, "twice"),
            ("show nobody", 6, 'there is no unit "nobody"'),
            ("odds combat foy foy", 1, "would be illegal"),
        ]:
            with self.subTest(line):
                run = self.start(f"{ROSTER}{line}\n{COMBAT}")
                self.assertEqual(run.status, 2)
                self.assertRegex(run.stdout, f"<stdin>:6:{column}: error: .*{re.escape(message)}")
                self.assertIn("-1 flanked, -1 enemy support = 2", " ".join(run.stdout.split()))
                self.assertEqual(self.path.read_text(), WRITTEN)

    def test_a_turn_that_does_not_move_on_is_saved_and_queried(self):
        run = self.start("turn 2\nturn 1\nturn 1\nturn\nturn 5\n")
        self.assertEqual(re.findall(r"warning: turn (\d) comes after turn (\d)", run.stdout),
                         [("1", "2"), ("1", "1")])
        self.assertEqual((run.status, len(self.found("turn"))), (0, 5))
        self.assertIn("turn 3 comes after turn 5", self.record("turn 3\n").stdout)

    def test_text_stays_text(self):
        self.start('unit a name="<b> & ""c"""\nnote ]]> &amp; <!-- "x" # é\n')
        self.assertEqual(self.found("unit"), [{"id": "a", "name": '<b> & "c"'}])
        self.assertEqual(ElementTree.parse(self.path).findtext("note"), ']]> &amp; <!-- "x" # é')

    def test_working_results_and_house_rules(self):
        run = self.start(
            "combat ? ? unit.stands=2 attacker=3 attacker.support=+1 attacker.house.mud=-1 "
            "attacker.total=3 defender=safe  # no die\nforced_march house=yes\n"
        )
        self.assertEqual(run.status, 0, run.output)
        self.assertEqual(self.found("order/roll"), [
            {"name": "attacker", "dice": "3", "total": "3"}, {"name": "defender", "result": "safe"}])
        self.assertEqual(self.found("order/roll/modifier"), [
            {"name": "support", "value": "+1"}, {"name": "mud", "value": "-1", "house": "yes"}])

    def test_each_kind_of_line_finds_its_place(self):
        run = self.start(
            "board square 8 8\nside a\nunit x at=A1\nunit y side=a\nterrain wood C4, C5\n"
            "report title=Mud record=full\nmodifier mud -1\nturn\nturn\nunit z side=a\n"
            "roll weather a d6 4,2\nchange a sp=3\noption uphill=no combat=gradualist\n"
            "move x to=A2\n"
        )
        self.assertEqual(run.status, 0, run.output)
        root = ElementTree.parse(self.path).getroot()
        self.assertEqual((root.get("title"), root.get("record")), ("Mud", "full"))
        self.assertEqual(
            [(child.tag, [inner.tag for inner in child]) for child in root],
            [("board", ["terrain"]), ("side", ["unit"]), ("unit", []), ("modifier", []),
             ("turn", []), ("turn", ["unit", "roll", "change", "option", "option", "order"])])
        self.assertEqual(self.found("turn"), [{"number": "1"}, {"number": "2"}])
        self.assertEqual(self.found("turn/change"), [{"side": "a", "sp": "3"}])
        self.assertEqual(self.found("board/terrain"), [{"type": "wood", "at": "C4, C5"}])

    def test_odds_and_undo_leave_the_game_as_it_was(self):
        start = "report record=full\nboard square 8 8\nside a\nunit x at=A1\nturn\n"
        for between in ["odds move x to=A2\n", "move x to=A2\nundo\n"]:
            run = self.start(f"{start}{between}move x to=B1\n")
            self.assertEqual((run.status, run.stdout.count("[illegal]")), (0, 0), run.output)
        self.assertIn("[illegal]", self.start(f"{start}move x to=A2\nmove x to=A3\n").stdout)

    def test_no_roll_follows_from_dice_that_were_not_saved(self):
        for seed in range(10, 16):
            run = self.start("combat attacker=,\n", "--roll", "--seed", str(seed))
            self.assertIn("attacker effect was not thrown", run.stdout)

    def test_odds_are_for_where_the_order_would_stand(self):
        self.write("ended.xml", """<report rules="portable-napoleonic" record="full" xmlns:x="urn:x">
          <side id="a"><unit id="g" type="artillery"/></side><side id="b"><unit id="f" sp="4"/></side>
          <turn><order type="fire" unit="g" target="f" range="1"><roll name="shot" dice="1"/></order></turn>
          <x:data/></report>""")
        self.write("notes.txt", "odds fire g f range=1\n")
        run = harness.run("record", "ended.xml", "notes.txt", cwd=self.folder)
        self.assertIn("Odds of fire", run.stdout)

    def test_a_unit_with_no_place_may_try_any_number_of_moves(self):
        start = "board square 8 8\nside a\nunit foy at=A1\nunit ney\nturn\n"
        run = self.start(start + "odds move ney to=C3\n" * 40 + "move ney to=C3\n")
        self.assertEqual((run.status, run.stdout.count("Odds of")), (0, 40))
        self.assertIn("ney: moved to C3", run.stdout)

    def test_a_move_on_a_board_that_does_not_say_where(self):
        run = self.start("board hex 9 9 stagger=even-rows\nunit y type=artillery at=A1\nmove y\n", "--roll")
        self.assertEqual((run.status, self.found("order")), (0, [{"type": "move", "unit": "y"}]))

    def test_notes_as_people_save_them(self):
        text = (ROSTER + COMBAT).replace('"Foot Guards"', "“Foot Guards”").replace("t f", "t\xa0f")
        for name, data in {
            "bom": text.encode("utf-8-sig"), "utf-16": text.replace("\n", "\r\n").encode("utf-16"),
            "1252": text.encode("cp1252"), "cr": text.replace("\n", "\r").encode(),
            "no last line end": text.rstrip().encode(), "gzip": gzip.compress(text.encode()),
        }.items():
            for piped in (True, False):
                with self.subTest(name, piped=piped):
                    run = self.start(data) if piped else self.start("", self.write("n.txt", data))
                    self.assertEqual((run.status, self.path.read_text()), (0, WRITTEN))

    def test_a_long_game_is_saved_whole(self):
        run = self.start("".join(f"turn\nnote {'.' * 200}\ncombat defender=4\n" for _ in range(700)))
        self.assertEqual((run.status, run.stdout.count("[confirmed]")), (0, 700))
        self.assertEqual(len(self.found("turn/order")), 700)


def as_words(attributes, prefix=""):
    return "".join(' "{}{}"="{}"'.format(prefix, name, value.replace('"', '""'))
                   for name, value in attributes.items())


def as_notes(element, with_dice):
    line = element.tag + as_words(element.attrib)
    if element.tag == "order":
        facts = dict(element.attrib)
        line = f'order "{facts.pop("type")}"{as_words(facts)}'
        for child in element if with_dice else ():
            working = dict(child.attrib)
            prefix = working.pop("name") + "." if child.tag == "roll" else ""
            if child.tag == "result":
                working = {name: ":" * (element.find(f"roll[@name='{name}']") is not None) + value
                           for name, value in working.items()}
            line += as_words(working, prefix)
        return line + "\n"
    inside = "".join(as_notes(child, with_dice) for child in element if child.tag != "note")
    return inside if element.tag == "report" else f"{line}\n{inside}"


class Sides(Case):
    def told(self, notes, *flags):
        done = self.start(notes, *flags)
        return done.stdout + done.stderr

    def test_a_side_may_give_an_order(self):
        self.assertEqual(self.start(ROSTER + "combat allies foy\n").status, 0)
        self.assertEqual(self.found("turn/order"), [{"type": "combat", "side": "allies", "target": "foy"}])

    def test_show_takes_a_side(self):
        told = self.told(ROSTER + "show allies\n")
        self.assertRegex(told, r"allies +sp 4.*\n +Foot Guards")
        self.assertNotIn("foy", told)

    def test_a_unit_left_without_a_side_is_pointed_out(self):
        self.assertIn("on no side", self.told(ROSTER + "unit late\n"))
        self.assertIn("on no side", self.told("side a\nside b\nunit c side=a\nunit d\n"))
        self.assertNotIn("on no side", self.told(ROSTER + "unit late side=french\n"))
        self.assertNotIn("on no side", self.told("unit alone\n"))

    def test_going_back_to_a_side_names_the_cure(self):
        self.assertIn('give the unit side="french"', self.told(ROSTER + "side french\n"))

    def test_a_change_to_several_units_is_echoed(self):
        self.assertIn("change: foy, Foot Guards (stands 1)", self.told(ROSTER + "change foy,guards stands=1\n"))

    def test_no_advice_is_in_xml(self):
        for notes in ("combat ney", "state ney sp=1", "state side=prussia sp=1", ROSTER + "combat ney",
                      ROSTER + "combat guards foy combat=gradualist", ROSTER + "combat side=prussia",
                      ROSTER + "combat guards foy attacker_effect=loss"):
            with self.subTest(notes):
                self.assertNotRegex(self.told(notes + "\n"), r"<\w+ .*/>")
        self.assertIn('with the line side "prussia"', self.told("state side=prussia sp=1\n"))
        self.assertIn("with the line option combat=...", self.told("combat combat=gradualist\n"))

    def test_advice_is_in_typed_lines(self):
        for notes in ("combat ney\n", ROSTER + "combat ney\n"):
            self.assertIn('list it first, with the line unit "ney"', self.told(notes))
        done = self.record("tempo tempo=3:5\n", "--rules", "polemos-gdd", name="other.xml")
        self.assertIn("give just its dice, and any result as NAME=VALUE", done.stdout + done.stderr)


class Samples(Case):
    """Whole games, typed in again without their notes and lists of modifiers."""

    def games(self):
        for path in sorted((harness.SRCDIR / "samples").glob("*.xml")):
            root = ElementTree.parse(path).getroot()
            rolls = root.findall(".//order/roll")
            if (root.tag == "report" and root.find("rules") is None
                    and all("name" in roll.attrib and "house" not in roll.attrib for roll in rolls)):
                for roll in rolls:
                    del roll[:]
                if (path.parent / root.get("rules")).is_file():
                    root.set("rules", str(path.parent / root.get("rules")))
                self.path.unlink(missing_ok=True)
                yield path.name, root, f"report record={root.get('record', 'excerpt')}\n"

    def test_each_verdict_is_the_one_that_check_gives(self):
        count = 0
        for name, root, heading in self.games():
            with self.subTest(name):
                run = self.record(heading + as_notes(root, True), "--rules", root.get("rules"))
                self.assertLess(run.status, 2, run.output)
                self.assertEqual(re.findall(r"  \[(\w+)(?:, admitted)?\]$", run.stdout, re.MULTILINE),
                                 harness.check(ElementTree.tostring(root)).verdicts)
                count += 1
        self.assertGreater(count, 5)

    def test_thrown_dice_are_never_wrong(self):
        thrown = 0
        for name, root, _ in self.games():
            with self.subTest(name):
                self.record(as_notes(root, False), "--rules", root.get("rules"), "--roll", "--seed", "1")
                orders = harness.check(self.path.read_bytes()).orders
                codes = {finding["code"] for order in orders for finding in order["findings"]}
                self.assertFalse(codes & {"dice", "result"})
                thrown += len(self.found(".//order/roll"))
        self.assertGreater(thrown, 100)


class Throwing(Case):
    def test_a_seed_repeats_and_only_rolls_that_are_called_for_are_thrown(self):
        notes = "combat\n" * 60
        self.assertEqual(self.start(notes, "--roll", "--seed", "7").status, 0)
        first = self.path.read_text()
        for order in ElementTree.parse(self.path).iterfind("order"):
            rolls = {roll.get("name"): roll for roll in order}
            for who in ("attacker", "defender"):
                self.assertEqual(f"{who}_effect" in rolls, int(rolls[who].get("dice")) < 3)
                if (effect := rolls.get(f"{who}_effect")) is not None:
                    chosen = "retreat" if int(effect.get("dice")) > 3 else None
                    self.assertEqual(effect.get("result"), chosen)
        self.assertIn("retreat", first)
        self.start(notes, "--roll", "--seed", "7")
        self.assertEqual(self.path.read_text(), first)
        self.start(notes, "--roll", "--seed", "8")
        self.assertNotEqual(self.path.read_text(), first)

    def test_what_was_typed_is_not_thrown(self):
        self.start("combat attacker=6 defender=safe\nroll weather a d20\n", "--roll")
        self.assertEqual(self.found("order/roll"), [
            {"name": "attacker", "dice": "6"}, {"name": "defender", "result": "safe"}])
        self.assertIn(int(self.found("roll")[0]["dice"]), range(1, 21))

    def test_pools_and_named_faces(self):
        self.write("pool.xml", DICE_GAME)
        run = self.record("volley men=100\nvolley\n", "--rules", "pool.xml", "--roll", "--seed", "1")
        shots, saves = (roll["dice"].split() for roll in self.found("order/roll"))
        faces = Counter(shots)
        self.assertEqual((len(shots), set(faces), len(saves)), (100, {"blank", "star"}, faces["star"]))
        self.assertIn(faces["star"], range(12, 39))
        self.assertIn("shots was not thrown, for want of men", run.stdout)


class Continuing(Case):
    BEFORE = ("<?xml version='1.0'?>\n<!-- </report> -->\n<report rules='portable-napoleonic' "
              "title='café > />'>\n\t<turn number='4'>\n\t\t<!-- <turn> -->\n")
    AFTER = "\t</turn>\n\n</report>\n<!-- <turn> the end -->\n"

    def test_comments_layout_line_ends_and_encoding_are_kept(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
            for end in ("\n", "\r\n", "\r"):
                with self.subTest(encoding, end=end):
                    self.write("game.xml", (self.BEFORE + self.AFTER).replace("\n", end).encode(encoding))
                    run = self.record("note é\nturn\nundo\nroll x a d6 1\n")
                    note = "&#233;" if encoding == "cp1252" else "é"
                    added = f'\t\t<note>{note}</note>\n\t\t<roll name="x" side="a" die="d6" dice="1"/>\n'
                    self.assertEqual(
                        self.path.read_bytes(),
                        (self.BEFORE + added + self.AFTER).replace("\n", end).encode(encoding))
                    self.assertRegex(run.stdout, r"Turn 5\n.*\n +7  x: a rolled 1")

    def test_any_shape_takes_lines_and_gives_them_back(self):
        for inside in ["/>", "></r:report>", "><side id='a'/></r:report>", ">\n<Turn\n/>\n</r:report >",
                       "><note><![CDATA[</r:report>]]></note><turn></turn></r:report>",
                       "><rules><note>x</note></rules></r:report>"]:
            with self.subTest(inside):
                text = f"<r:report xmlns:r='urn:x' rules='portable-napoleonic'{inside}"
                self.write("game.xml", text)
                self.record("unit u\nturn\ncombat u\nundo\nundo\nundo\n")
                self.assertEqual(self.path.read_text(), text)
                told = self.record("unit u\ncombat u defender=4\n").stdout
                (order,) = harness.check(self.path.read_text()).orders
                self.assertRegex(told, rf" {order['line']}  combat: u .*\[confirmed\]")

    def test_gzip(self):
        self.record(ROSTER, *RULES, name="game.xml.gz")
        self.record(COMBAT, name="game.xml.gz")
        self.assertEqual(gzip.decompress((self.folder / "game.xml.gz").read_bytes()).decode(), WRITTEN)

    def test_what_cannot_be_continued_is_left_alone(self):
        for text, flags, message in [
            ("<html><pre>&lt;report/&gt;</pre></html>", RULES, "saved web page"),
            (WRITTEN[:-20], (), "until it is mended"),
            (WRITTEN.replace("flank=", "flnk="), (), "until it is mended"),
            (DICE_GAME, (), "rule set, not a battle report"),
            ("side french\n", RULES, "until it is mended"),
            ("side french\n", RULES, "if these are your notes, name the report first"),
            (WRITTEN, ("--rules", "three-dice"), "already played under portable-napoleonic"),
            (WRITTEN, ("--option", "combta=x"), 'did you mean "combat"'),
        ]:
            with self.subTest(message):
                self.write("game.xml", text)
                run = self.record("note x\n", *flags)
                self.assertEqual((run.status, self.path.read_text()), (2, text))
                self.assertIn(message, run.stderr)

    def test_a_new_report_needs_rules_that_load(self):
        for flags in [(), ("--rules", "nothing")]:
            self.assertEqual((self.record("", *flags).status, os.listdir(self.folder)), (2, []))

    def test_rules_are_named_as_the_report_will_find_them(self):
        self.write("rules/pool.xml", DICE_GAME)
        (self.folder / "games").mkdir()
        for _ in range(2):
            run = self.record("volley men=1\n", "--rules", "rules/pool.xml", name="games/a.xml")
            self.assertEqual(run.status, 0, run.output)
        self.assertIn('rules="../rules/pool.xml"', (self.folder / "games/a.xml").read_text())

    def test_options_are_written_down(self):
        self.start("", "--option", "combat=gradualist")
        self.assertEqual(self.found("option"), [{"name": "combat", "value": "gradualist"}])


class Safety(Case):
    def test_a_second_recorder_is_refused_after_any_number_of_saves(self):
        (self.folder / "link.xml").symlink_to("game.xml")
        first = self.spawn(*RULES)
        for number in (1, 2):
            self.say(first, "turn", f"Turn {number}")
            for name in ("game.xml", "link.xml"):
                second = self.record("turn\n", name=name)
                self.assertEqual(second.status, 2)
                self.assertIn('another "umpire record"', second.stderr)
        first.kill()
        first.wait()
        self.assertEqual(self.record("turn\n").status, 0)
        self.assertEqual(len(self.found("turn")), 3)

    def test_an_edit_between_lines_is_kept(self):
        process = self.spawn(*RULES)
        self.say(process, "turn", "Turn 1")
        self.path.write_text(self.path.read_text().replace('number="1"', 'number="11"'))
        self.say(process, "turn", "Turn 12")
        self.assertEqual(self.found("turn"), [{"number": "11"}, {"number": "12"}])

    def test_a_kill_loses_no_line_that_was_answered(self):
        chance = random.Random(1)
        for _ in range(5):
            self.path.unlink(missing_ok=True)
            process = self.spawn(*RULES)
            answered = chance.randrange(1, 60)
            self.say(process, "turn\n" * 300, f"Turn {answered}\n")
            process.kill()
            answered += process.stdout.read().count(b"Turn")
            process.wait()
            self.assertIn(len(self.found("turn")) - answered, (0, 1))

    def test_a_full_disk_loses_only_the_line_that_did_not_fit(self):
        process = self.spawn(
            *RULES, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300)))
        told = process.communicate(b"turn\n" * 50)[0].decode()
        saved = len(self.found("turn"))
        self.assertEqual((process.returncode, told.count("Turn"), saved), (2, 11, 11))
        self.assertIn("lacks the notes from line 12 on", told)
        self.assertEqual(os.listdir(self.folder), ["game.xml"])
