"""A turn number that repeats or goes back is a warning in every command."""

import csv
import re

import harness

SIDES = """<side id="red"><unit id="foot" type="infantry"/></side>
  <side id="blue"><unit id="horse" type="cavalry"/></side>"""
SHOT = """<order type="fire" unit="foot" target="horse" range="2">
  <roll name="shot" dice="1" result="miss"/></order>"""


def report(*numbers, end=""):
    turns = "".join(f'\n<turn number="{number}">{SHOT}</turn>' for number in numbers)
    return f'<report rules="portable-acw">{SIDES}{turns}{end}</report>'


def warnings(text):
    return re.findall(r"turn (\d+) comes after turn (\d+)", text, re.IGNORECASE)


GAME = report(1, 3, 3, 2)
WARNINGS = [("3", "3"), ("2", "3")]
ON_OUTPUT = [
    ["check"], ["check", "-q"], ["check", "--format=json"], ["check", "-q", "--format=json"],
    ["replay"], ["replay", "--turn=1"], ["replay", "--turn=3"], ["replay", "--unit=foot"],
    ["replay", "--turn=1", "--format=json"], ["replay", "--unit=foot", "--format=json"],
    ["record"]]
ON_ERROR = [
    ["stats"], ["stats", "--format=json"], ["stats", "--format=csv", "--only=dice"],
    ["debrief"], ["debrief", "--fragment"], ["debrief", "--format=markdown"],
    ["debrief", "--fragment", "--turn=1"], ["debrief", "--format=markdown", "--turn=3"]]


class TurnNumbers(harness.TestCase):
    def test_each_is_shown_once(self):
        for command, *flags in ON_OUTPUT + ON_ERROR:
            with self.subTest(command=command, flags=flags):
                run = harness.run_on(command, GAME, *flags)
                shown = run.stdout if [command, *flags] in ON_OUTPUT else run.stderr
                self.assertEqual((run.status, warnings(shown)), (0, WARNINGS))

    def test_compare_and_audit(self):
        path = self.write("game.xml", GAME)
        audit = ["audit", "portable-acw", "--report", path]
        for call in (["compare", path, "--rules=portable-acw"], audit,
                     [*audit, "--against=portable-acw"]):
            for form in ("--format=text", "--format=json"):
                with self.subTest(call=call, form=form):
                    run = harness.run(*call, form)
                    self.assertEqual((warnings(run.stderr), warnings(run.stdout)), (WARNINGS, []))
                    self.assertLess(run.status, 2)

    def test_strict_acts_on_it(self):
        for command, *flags in ON_OUTPUT + ON_ERROR:
            with self.subTest(command=command, flags=flags):
                self.assertEqual(harness.run_on(command, GAME, *flags, "--strict").status, 1)

    def test_numbers_that_rise_are_not_queried(self):
        for command in ("check", "replay", "record", "stats", "debrief"):
            run = harness.run_on(command, report(1, 3, 4), "--strict")
            self.assertEqual((run.status, warnings(run.output)), (0, []))

    def test_stats_for_programs_has_it_as_a_slip(self):
        slips = harness.run_on("stats", GAME, "--format=json").json("slip")
        self.assertEqual([(slip["code"], slip["count"]) for slip in slips], [("turn", 2)])
        table = harness.run_on("stats", GAME, "--format=csv", "--only=slip").stdout
        self.assertEqual([row["code"] for row in csv.DictReader(table.splitlines())], ["turn"])

    def test_the_debrief_lists_it(self):
        # The page marks each in its turn too.
        for form, times in (("--format=html", 2), ("--fragment", 1), ("--format=markdown", 1)):
            done = harness.run_on("debrief", GAME, form)
            self.assertEqual(warnings(done.stdout), WARNINGS * times)

    def test_it_explains_a_turn_that_is_missing(self):
        for command, *flags in (["replay"], ["debrief", "--fragment"]):
            run = harness.run_on(command, report(1, 1), "--turn=2", *flags)
            self.assertEqual((run.status, warnings(run.output)), (2, [("1", "1")]))

    def test_many_do_not_crowd_out_what_cannot_be_read(self):
        game = report(*[1] * 13, end='<state unit="foot" shaken="purple"/>')
        run = harness.run_on("stats", game)
        self.assertEqual(len(warnings(run.stderr)), 10)
        self.assertIn("purple", run.stderr)
        self.assertIn("umpire check lists the other 2", run.stderr)

    def test_record_shows_the_old_and_the_typed_once_each(self):
        run = harness.run("record", self.write("game.xml", GAME), stdin="turn 1\n")
        self.assertEqual(warnings(run.stdout), [("1", "2"), *WARNINGS])
        self.assertIn("3 warnings outside the orders", run.stdout)
