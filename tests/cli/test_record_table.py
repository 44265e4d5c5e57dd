"""umpire record runs the game at a terminal. The games are made up."""

import os
import random
import re

import harness
import terminal

NAPOLEONIC = """board hex 7 6
terrain wood C3,E4
side french
unit foy stands=2 at=C2 facing=S
unit reille stands=2 at=E2 facing=S
unit lancers type=cavalry at=F1 facing=S
unit battery type=artillery at=D1 facing=S
unit ney type=commander at=C2
side allies
unit guards stands=2 quality=elite at=C5 facing=N
unit kempt stands=2 formation=line at=E5 facing=N
unit hussars type=cavalry at=B6 facing=N
unit guns type=artillery at=D6 facing=N
unit picton type=commander at=E5"""

FARRINGTON = """board square 6 6
terrain wood B3
terrain hill E4
side red
unit rifles at=C2 facing=S
unit lancers type=cavalry quality=poor at=E1 facing=S
unit battery type=artillery at=D1 facing=S
unit colonel type=commander at=C2
side blue
unit guards quality=elite at=C5 facing=N
unit militia quality=poor at=D5 facing=N
unit hussars type=cavalry at=F6 facing=N"""

TWO_UNITS = """board square 8 8
side french
unit foy stands=2 at=D2 facing=S
side allies
unit kempt stands=2 at=D6 facing=N
turn first=french"""


class AtTable(terminal.AtTerminal):
    def say(self, line):
        """The reply on one line. It ends with "?" if it is a question."""
        os.write(self.terminal, f"{line}\r".encode())
        self.shown = self.hear("\n> ", "\n? ").replace("\r", "")
        return " ".join(self.shown.split()[len(line.split()):])

    def lay_out(self, lines, *flags, rules="portable-napoleonic"):
        self.sit_down(*flags, rules=rules)
        return [self.say(line) for line in lines.splitlines()][-1]

    def check(self):
        return harness.check(self.report)


class WholeGames(AtTable):
    """A player who reads only what the prompt shows, and attacks whenever he can."""

    def answer(self, question):
        self.assertNotIn("take back", question)
        if "Keep such answers" in question:
            return "n"
        if re.search("facing.*Enter alone means [NESW]", question):
            return ""
        listed = re.findall(r": ([^:]*?)\? ", question)[-1]
        self.questions.add(question.split(":")[0].split(" of ")[0])
        numbers = re.fullmatch(r"(\d+) to (\d+)", listed)
        if numbers:
            return str((int(numbers[1]) + int(numbers[2])) // 2)
        if "(1)" in listed:
            return self.random.choice(re.findall(r"[A-Z]\d+ \((\d)\)", listed))
        word = self.random.choice(re.split(", | or ", listed))
        return word if "facing" in question else word[0]

    def give(self, line):
        reply = self.say(line)
        while reply.endswith("?"):
            reply = self.say(self.answer(reply))
        self.assertNotRegex(reply, r"error|not thrown|not given|now \d+ or|perhaps")
        for unit, cell in re.findall(r"(\w+): (?:moved|retreated) from \w+ to (\w+)", reply):
            self.cells[unit] = cell
        for unit in re.findall(r"(\w+) (?:is|are) destroyed\.", reply):
            del self.cells[unit.lower()]
        return reply

    def distance(self, unit, cell):
        return min(abs(ord(cell[0]) - ord(other[0])) + abs(int(cell[1:]) - int(other[1:]))
                   for enemy, other in self.cells.items() if self.sides[enemy] != self.sides[unit])

    def order_for(self, unit):
        offers = self.say(f"next {unit}")
        attacks = re.findall(rf"(?:fire|combat|rally) {unit} \w+", offers)
        if attacks:
            return self.random.choice(attacks)
        cells = re.findall(r"\b[A-Z]\d\b", offers.partition(f"move {unit} to")[2].split(",")[0])
        self.random.shuffle(cells)
        return f"move {unit} to={min(cells, key=lambda cell: self.distance(unit, cell))}"

    def play(self, rules, roster, seed, ending):
        self.random = random.Random(seed)
        self.questions = set()
        self.cells, self.sides = {}, {}
        for side, army in enumerate(roster.split("side ")):
            for unit, cell in re.findall(r"unit (\w+) .*at=(\w+)", army):
                self.cells[unit], self.sides[unit] = cell, side
        self.lay_out(roster, "--roll", "--seed", str(seed), rules=rules)
        reply = self.give("turn")
        for _ in range(600):
            if re.search(ending, reply):
                break
            attacks = re.findall(r"(?:fire|combat) \w+ \w+", reply.partition("Still open:")[2])
            ready = re.search(r" to act(?: \(.*?\))?: (\w+)", reply)
            reply = self.give(attacks[0] if attacks else self.order_for(ready[1]) if ready
                              else re.search(r"type: (\w+)", reply)[1])
        self.assertRegex(reply, ending)
        self.assertIn("The game is over: it is a draw", self.say("outcome draw Night falls."))
        self.assertEqual(self.leave("quit\r"), 0)
        checked = self.check()
        self.assertEqual(set(checked.verdicts), {"confirmed"})
        self.assertGreater(len(checked.verdicts), 20)
        self.assertLessEqual({finding["code"] for finding in checked.findings}, {"foregone"})
        self.assertIn('record="full"', self.report)

    def test_napoleonic(self):
        self.play("portable-napoleonic", NAPOLEONIC, 0, "are exhausted. The game is over")
        self.assertIn('name="initiative"', self.report)
        self.assertIn("The retreat", " ".join(self.questions))

    def test_farrington(self):
        self.play("portable-farrington", FARRINGTON, 0, "no unit left")
        self.assertIn('<roll name="chit" drawn=', self.report)
        self.assertIn("The retreat", " ".join(self.questions))


class Running(AtTable):
    def test_a_game_is_a_full_record_unless_the_player_says_otherwise(self):
        self.assertIn("full record", self.sit_down())
        self.assertIn('record="full"', self.report)
        self.say("report record=excerpt title=Raid")
        self.assertRegex(self.report, r'<report [^>]*napoleonic" record="excerpt" title="Raid">')
        self.leave("quit\r")
        self.assertNotIn("full record", self.sit_down())

    def test_notes_stay_an_excerpt_and_hear_the_news(self):
        notes = ("side french\nunit foy sp=1\nside allies\nunit guns type=artillery\nturn\n"
                 "fire guns foy shot=6 effect=1\n")
        result = harness.run("record", "game.xml", "--rules", "portable-napoleonic", "--roll",
                             stdin=notes, cwd=self.folder)
        self.assertIn("Foy is destroyed.\nFrench are exhausted.\nThe game is over: the Allies",
                      result.output)
        self.assertNotRegex(self.report, "record=|initiative")

    def test_the_map_and_whose_go_follow_each_change(self):
        self.assertIn("French to act (action phase): foy Yet to act after that: kempt",
                      self.lay_out(TWO_UNITS))
        self.assertIn("Allies to act (action phase): kempt", self.say("move foy to=D3"))
        self.assertRegex(self.shown, r"\n +3 \|.*FOY")
        self.assertIn("type: turn", self.say("move kempt to=D5"))
        self.assertIn("Allies to act", self.say("undo"))
        self.assertRegex(self.shown, r"\n +6 \|.*kem")
        self.assertIn("move kempt to D6 D5 C6 E6 D7", self.say("next kempt"))
        self.leave("quit\r")
        self.assertRegex(self.sit_down(), "(?s)FOY.*Allies to act")

    def test_a_go_that_is_passed_over_is_pointed_out(self):
        self.lay_out(TWO_UNITS)
        self.assertIn("side's go, with no order for foy", self.say("move kempt to=D5"))

    def test_an_illegal_order_is_explained_before_any_die_is_thrown(self):
        self.lay_out(TWO_UNITS, "--roll", "--seed", "5")
        before = self.report
        asked = self.say("combat foy kempt")
        self.assertRegex(asked, "4 areas from foy.*take back or keep")
        self.assertNotIn("rolled", asked)
        self.assertIn("Took back: combat foy kempt", self.say("t"))
        self.assertEqual(self.report, before)
        self.assertRegex(self.say("move foy to=D5"), "infantry can move 1.*take back or keep")
        self.assertRegex(self.say("k"), r"\[(illegal|possible)\]")

    def test_an_answer_throws_no_die_again(self):
        dice = set()
        for answers in (["l"], ["r", "1"], ["advance", "retreat", "E5"]):
            (self.folder / "game.xml").unlink(missing_ok=True)
            self.lay_out(TWO_UNITS.replace("D2", "D4").replace("D6", "D5"), "--roll", "--seed", "2")
            reply = self.say("combat foy kempt attacker=6 defender=1")
            for answer in answers:
                self.assertTrue(reply.endswith("?"), reply)
                reply = self.say(answer)
            self.assertIn("[confirmed]", reply)
            dice.add(re.search(r'defender_effect" dice="(\d)', self.report)[1])
            self.leave("quit\r")
        self.assertEqual(len(dice), 1)
        self.assertIn('target.to="E5"', self.report)

    def test_a_facing_is_asked_for_when_it_matters(self):
        self.lay_out(TWO_UNITS.replace("D2", "C4").replace("D6", "D6"), "--roll", "--seed", "1")
        self.assertIn("[confirmed]", self.say("move kempt to=C6"))
        self.say("turn first=french")
        self.say("move foy to=C5")
        asked = self.say("combat foy kempt attacker=6 defender=3")
        self.assertIn("The facing of kempt, in C6", asked)
        self.assertNotIn("flank", self.say("north"))
        self.assertIn('target.facing="N"', self.report)

    def test_an_open_fact_is_asked_for(self):
        self.sit_down("--roll")
        self.assertIn("flank: no or yes", self.say("combat flank=? attacker=6 defender=3"))
        self.assertIn("unharmed (rolled 3; hit", self.say("n"))

    def test_a_result_that_the_rules_cannot_tell_is_asked_for(self):
        self.sit_down("--roll", "--seed", "1", "--option", "close_combat=book",
                      rules="portable-wargame")
        self.assertIn("rule book", self.say("combat"))
        self.assertIn("needs an answer", self.say(""))
        self.assertIn("Took back: combat", self.say("undo"))
        self.assertNotIn("<order", self.report)

    def test_an_option_is_asked_for_once_and_kept(self):
        self.lay_out(TWO_UNITS.replace("stands=2", "type=artillery"))
        self.assertIn("artillery range is not set: 1 to 12", self.say("fire foy kempt shot=1"))
        self.assertIn("my-portable-napoleonic.xml", self.say("5"))
        self.assertIn("[confirmed]", self.say("y"))
        self.assertIn("[confirmed]", self.say("fire kempt foy shot=1"))
        self.assertIn("artillery move", self.say("move foy to=D3"))
        self.assertIn("[confirmed]", self.say("1"))
        self.leave("quit\r")
        (self.folder / "game.xml").unlink()
        self.lay_out(TWO_UNITS.replace("stands=2", "type=artillery").replace("D6", "D8"),
                     rules="my-portable-napoleonic.xml")
        self.assertIn("artillery reaches 5", self.say("fire foy kempt"))
        self.say("")
        self.assertIn("artillery can move 1", self.say("move foy to=D4"))

    def test_an_option_that_is_not_known_is_not_asked_for_again(self):
        self.lay_out(TWO_UNITS.replace("stands=2", "type=artillery"))
        self.say("fire foy kempt shot=1")
        self.assertIn("[confirmed]", self.say(""))
        self.assertIn("[confirmed]", self.say("fire kempt foy shot=1"))

    def test_another_file_of_that_name_is_left_alone(self):
        other = self.write("my-portable-napoleonic.xml", "<diary>mine</diary>")
        self.lay_out(TWO_UNITS.replace("stands=2", "type=artillery"))
        self.say("fire foy kempt shot=1")
        self.say("5")
        self.assertRegex(self.say("y"), r"left as it is.*\[confirmed\]")
        self.assertEqual(other.read_text(), "<diary>mine</diary>")

    def test_the_public_figures_are_offered(self):
        self.lay_out(TWO_UNITS.replace("stands=2", "type=infantry"), rules="portable-wargame")
        self.assertRegex(self.say("move foy to=D4"), "moves 2 and fires 3.*1 to 12 or farrington")
        self.say("f")
        self.assertIn("[confirmed]", self.say("n"))
        self.assertIn('<option name="distances" value="farrington"/>', self.report)

    def test_odds_and_fight_answer_for_an_attack_out_of_reach(self):
        self.lay_out(TWO_UNITS.replace("foy stands=2", "foy stands=3"))
        before = self.report
        odds = self.say("odds combat foy kempt")
        self.assertIn("on contact, with foy in D5", odds)
        self.assertIn("(+2 support, -1 enemy support) hit 1/6", odds)
        fight = self.say("fight combat foy kempt")
        expected = harness.run("fight", "portable-napoleonic", "combat", "unit.stands=3",
                               "target.stands=2").output
        self.assertEqual(re.findall(r"[\d.]+%", fight), re.findall(r"[\d.]+%", expected))
        self.assertIn("%", fight)
        self.assertIn("same side", self.say("odds combat foy foy"))
        self.assertEqual(self.report, before)

    def test_fight_asks_for_an_unset_option(self):
        self.lay_out(TWO_UNITS.replace("stands=2 ", ""), rules="portable-wargame")
        self.assertIn("close combat is not set: book or strike", self.say("fight combat foy kempt"))
        self.assertIn("depends on the option close_combat", self.say("undo"))
        self.assertNotIn("<option", self.report)
        self.say("fight combat foy kempt")
        self.assertIn("Keep such answers", self.say("s"))
        self.assertRegex(self.say("n"), "close combat is strike.*To the finish.*%")
        self.assertIn('<option name="close_combat" value="strike"/>', self.report)
        self.assertIn("Took back: option close_combat=strike", self.say("undo"))

    def test_north_is_not_short_for_north_west(self):
        self.lay_out("board hex 9 8\nside french\nunit foy at=F3 facing=S\nside allies\n"
                     "unit guards at=E5 facing=N\nunit kempt at=F5 facing=N\nturn first=french")
        self.assertIn("SE, S, SW or NW?", self.say("move foy F4"))
        for answer in ("n", "north"):
            self.assertIn("not one of the choices", self.say(answer))
        self.assertIn("facing north-west", self.say("nw"))

    def throw_initiative(self, die):
        (self.folder / "own.xml").write_text(
            '<rules format="1" id="own"><turn><attribute id="first" type="side"/>'
            f'<halves first="turn.first" roll="initiative" {die}><phase id="action"/></halves>'
            '</turn><order id="move"><board moves="yes" phase="action"/></order></rules>')
        return self.lay_out("board square 4 4\nside a\nunit x A1\nside b\nunit y D4\nturn",
                            "--roll", "--seed", "1", rules="own.xml")

    def test_the_rule_set_names_the_die_of_the_initiative(self):
        self.assertEqual(self.throw_initiative('die="d100"').count("on d100"), 2)
        self.assertGreater(max(map(int, re.findall(r'dice="(\d+)', self.report))), 6)
        rules = self.folder / "own.xml"
        rules.write_text(rules.read_text().replace("d100", "2d6"))
        self.assertIn('die cannot be "2d6"', harness.run("rules", rules).output)

    def test_no_die_is_made_up_for_the_initiative(self):
        self.assertIn("roll initiative SIDE dN", self.throw_initiative(""))
        self.assertNotIn("<roll", self.report)

    def test_an_order_called_fight_keeps_its_name(self):
        self.lay_out("side a\nunit x\nside b\nunit y", rules="portable-farrington")
        self.assertIn("To the finish", self.say("fight combat x y"))
        self.assertIn("[confirmed]", self.say("fight x y attacker=1 defender=1"))

    def test_a_house_order_keeps_its_name(self):
        self.sit_down()
        for name in ("fight", "map", "next"):
            self.assertIn("[unchecked]", self.say(f"{name} house=yes"))
