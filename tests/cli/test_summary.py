"""Every summary counts the findings outside orders, and what could not be tested."""

import csv
import html
import re

import harness

KEYS = ("errors_outside_orders", "warnings_outside_orders", "untested_requirements", "unreadable")
SIDES = """
  <side id="red" name="Red"><unit id="foot" type="infantry"/></side>
  <side id="blue" name="Blue"><unit id="horse" type="cavalry"/></side>"""
# Without a range, "range" cannot be tested.
SHOT = """<order type="fire" unit="foot" target="horse">
  <roll name="shot" dice="1" result="miss"/></order>"""
WRONG_STATE = '<state unit="horse" shaken="yes"/>'


def report(*turns):
    played = "".join(f'\n<turn number="{number}">{body}</turn>' for number, body in turns)
    return f'<report rules="portable-acw" record="full">{SIDES}{played}\n</report>'


GAME = report((1, SHOT), (2, SHOT + WRONG_STATE), (2, SHOT))
COUNTS = [1, 1, 3, 0]
WORDS = "3 of 3 orders confirmed; 1 error outside the orders; 1 warning outside the orders"
UNTESTED = '3 requirements could not be tested: "range" in 3 fire orders'


def counts(line):
    return [line[key] for key in KEYS]


def plain(text):
    """Without the folding of text, and the escapes of HTML and Markdown."""
    return " ".join(html.unescape(re.sub(r"\\(\W)", r"\1", text)).split())


class Summaries(harness.TestCase):
    def assert_says(self, run, *phrases):
        for phrase in phrases:
            self.assertIn(phrase, plain(run.stdout))

    def test_the_report_line(self):
        for command, *flags in (["check"], ["check", "-q"], ["replay"], ["replay", "--turn", "1"],
                                ["replay", "--unit", "foot"]):
            with self.subTest(command=command, flags=flags):
                run = harness.run_on(command, GAME, "--format", "json", *flags)
                self.assertEqual([counts(line) for line in run.json("report")], [COUNTS])

    def test_in_words(self):
        for command, *flags in (["check"], ["replay"], ["replay", "--turn", "1"], ["record"],
                                ["stats"], ["debrief"], ["debrief", "--fragment"],
                                ["debrief", "--format", "markdown"]):
            with self.subTest(command=command, flags=flags):
                self.assert_says(harness.run_on(command, GAME, *flags), WORDS, UNTESTED)

    def test_compare(self):
        arguments = ("compare", GAME, "--rules", "portable-acw")
        self.assert_says(harness.run_on(*arguments), f"As played: {WORDS}",
                         "3 requirements could not be tested")
        (line,) = harness.run_on(*arguments, "--format", "json").json("comparison")
        self.assertEqual(counts(line), COUNTS)

    def test_several_reports_are_added_up(self):
        self.write("a.xml", GAME)
        self.write("b.xml", report((1, SHOT + WRONG_STATE)))
        for command in ("check", "stats"):
            self.assert_says(
                harness.run(command, self.folder),
                "4 of 4 orders confirmed; 2 errors outside the orders; 1 warning outside",
                '4 requirements could not be tested: "range" in 4 fire orders')
        (line,) = harness.run("stats", self.folder, "--format", "json").json("summary")
        self.assertEqual(counts(line), [2, 1, 4, 0])
        table = harness.run("stats", self.folder, "--format", "csv").stdout
        self.assertEqual(counts(next(csv.DictReader(table.splitlines()))), ["2", "1", "4", "0"])

    def test_a_debrief_of_one_turn_counts_the_game_so_far(self):
        game = report((1, SHOT), (2, SHOT + WRONG_STATE), (3, SHOT))
        for form in ("--fragment", "--format=markdown"):
            self.assert_says(harness.run_on("debrief", game, form, "--turn", "1"),
                             "1 of 1 order confirmed.", "1 requirement could not be tested")
            self.assert_says(harness.run_on("debrief", game, form, "--turn", "3"),
                             "3 of 3 orders confirmed; 1 error outside the orders.", UNTESTED)

    def test_a_debrief_does_not_clear_what_was_not_tested(self):
        run = harness.run_on("debrief", report((1, SHOT)))
        self.assert_says(run, "1 requirement could not be tested")
        self.assertNotIn("Nothing was found", run.stdout)

    def test_a_wrong_initiative(self):
        game = """<report rules="portable-napoleonic"><side id="red"/><side id="blue"/>
          <turn first="red"><roll name="initiative" side="red" die="d6" dice="1"/>
          <roll name="initiative" side="blue" die="d6" dice="6"/></turn></report>"""
        for command in ("stats", "debrief"):
            self.assert_says(harness.run_on(command, game),
                             "No orders to check; 1 error outside the orders.")

    def test_what_cannot_be_read_is_counted_apart(self):
        game = report((1, SHOT + '<state unit="horse" shaken="purple"/>'))
        self.assertEqual(counts(harness.check(game).json("report")[0]), [0, 0, 1, 1])
        run = harness.run_on("stats", game, "--format", "json")
        self.assertEqual(counts(run.json("summary")[0]), [0, 0, 1, 1])
        for command in ("stats", "debrief"):
            self.assert_says(harness.run_on(command, game), "some of it could not be understood")

    def test_a_report_that_breaks_off_before_any_order(self):
        game = report((1, '<roll die="d6" dice="7"/>')).replace("</report>", "<")
        self.assert_says(harness.run_on("check", game),
                         "could not be checked; 1 error outside the orders")
