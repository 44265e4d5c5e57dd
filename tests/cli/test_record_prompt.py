"""umpire record at a terminal."""

import os
import signal

import terminal

UP = "\x1b[A"
LEFT = "\x1b[D"
END_OF_INPUT = "\x04"


class Prompt(terminal.AtTerminal):
    def test_ctrl_c_leaves_the_report_and_no_lock(self):
        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        self.sit_down()
        self.type("note Kept\n")
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(60), -signal.SIGINT)
        self.assertEqual(os.listdir(self.folder), ["game.xml"])
        self.assertIn("Kept", (self.folder / "game.xml").read_text())

    def test_each_line_is_judged_and_saved_at_once(self):
        self.sit_down()
        self.assertIn("[confirmed]", self.type("combat defender=4:safe\r"))
        self.assertIn('<roll name="defender" dice="4" result="safe"/>', self.report)
        self.assertIn('did you mean "combat"?', self.type("combta\r"))
        self.assertIn("flank=", self.type("help combat\r"))
        self.assertIn("1/3", self.type("odds combat\r"))
        self.assertIn("Took back: combat", self.type("undo\r"))
        self.assertNotIn("<order", self.report)
        self.assertEqual(self.leave(END_OF_INPUT), 0)
        self.assertEqual(os.listdir(self.folder), ["game.xml"])

    def test_history_and_editing(self):
        self.sit_down()
        self.type("roll a b d6 4\r")
        self.type(f"{UP}{LEFT}5,\r")
        self.assertIn('dice="5,4"', self.report)
        self.assertEqual(self.leave("quit\r"), 0)

    def test_completion_from_the_rules_and_the_roster(self):
        self.sit_down()
        self.type("uni\tfoy qu\te\t\r")
        self.type("unit guards\r")
        self.type("comb\tG\tf\tup\tt\ttarget.co\tf\tdefender=1:h\t\r")
        self.assertIn('<unit id="foy" quality="elite"/>', self.report)
        self.assertIn('unit="guards" target="foy" uphill="target" target.cover="fortified"', self.report)
        self.assertIn('dice="1" result="hit"', self.report)
        self.assertIn("combat command", self.type("com\t", "command"))

    def test_completion_of_players_words(self):
        self.sit_down()
        self.type("unit pire huss\tbases=2 cover=wo\t\r")
        self.type("modifier mud -1 sho\t\r")
        self.assertIn('<unit id="pire" type="cavalry" stands="2" cover="cover"/>', self.report)
        self.assertIn('roll="shot"', self.report)

    def test_completion_of_a_side_to_show(self):
        self.sit_down()
        self.type("side french\r")
        self.type("unit guards\r")
        self.assertIn("guards", self.type("show fr\t\r").partition("How things stand")[2])

    def test_completion_inside_quotes(self):
        self.sit_down()
        self.assertIn("never closed", self.type('unit a name="b c\t\r'))

    def test_accents_in_any_locale(self):
        self.sit_down(language="C")
        self.type("unit Légère\r")
        self.assertIn("strength 2", self.type("show lé\t\r"))
        self.assertIn('id="Légère"', self.report)

    def test_the_players_are_asked_for_their_choice(self):
        self.sit_down("--roll", "--seed", "1")
        for answer, result in [("loss", "loss"), ("", "retreat")]:
            asked = self.type("combat attacker=6 defender=1 defender_effect=5\r", "\n? ")
            self.assertRegex(" ".join(asked.split()), "rolled 5.*: loss or retreat")
            self.assertIn('"advance" is not one of the choices', self.type("advance\r", "\n? "))
            self.type(f"{answer}\r")
            self.assertIn(f'dice="5" result="{result}"', self.report)
