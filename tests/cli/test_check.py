"""umpire check: what it prints, its JSON, its exit status, and how it finds its reports."""

import gzip
import os

import harness

CONFIRMED = '<order type="combat"><roll name="attacker" dice="6" result="safe"/></order>'
WRONG = '<order type="combat"><roll name="attacker" dice="6" result="hit"/></order>'
SLIP = '<order type="combat"><roll name="attacker" dice="6" total="5" result="safe"/></order>'
POSSIBLE = '<order type="combat"><roll name="attacker" dice="?" result="hit"/></order>'
UNKNOWN = '<order type="combta"/>'
SHOT = (
    '<order type="fire" unit.type="artillery" range="2">'
    '<roll name="shot" dice="1" result="miss"/></order>'
)
CLUB_RULES = """<rules format="1" id="club">
  <order id="race">
    <roll id="pace" dice="d6"><band result="slow" to="3"/><band result="fast" from="4"/></roll>
    <result id="yards" is="pace.total * 10"/>
    <result id="won" is="pace is fast"/>
  </order>
</rules>
"""
RACE = '<order type="race"><roll name="pace" dice="5" result="fast"/></order>'


def report(*lines, rules="portable-napoleonic"):
    return "\n".join([f'<report rules="{rules}">', *lines, "</report>\n"])


def text(*lines, flags=()):
    return harness.run_on("check", report(*lines), *flags)


class Text(harness.TestCase):
    def test_the_published_miscount_is_found(self):
        done = harness.run("check", "samples/piccolo-examples.xml", cwd=harness.SRCDIR)
        self.assertEqual((done.status, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"piccolo-examples.xml:\d+:\d+: warning: .* \[modifier\]")
        self.assertIn('<modifier name="enemy support" value="-3"/>', done.stdout)
        self.assertIn("4 of 5 orders confirmed; 1 slip\n", done.stdout)

    def test_a_finding_has_its_place_source_line_and_working(self):
        head, source, caret, working = text(WRONG).stdout.splitlines()[:4]
        self.assertRegex(head, r"^report.xml:2:22: error: .* \[result\]$")
        self.assertEqual(source, f"    2 | {WRONG}")
        self.assertEqual(caret, "      | " + " " * 21 + "^")
        self.assertTrue(working.startswith("  rolled 6"), working)

    def test_the_caret_allows_for_tabs_and_wide_characters(self):
        source, caret = text(f"\t<!--关原e\u0301-->{WRONG}").stdout.splitlines()[1:3]
        self.assertNotIn("\t", source)
        self.assertEqual(caret.index("^"), source.index("<roll") + 2 - 1)

    def test_the_summary_counts_every_verdict(self):
        done = text(CONFIRMED, CONFIRMED, WRONG, SLIP, SLIP, POSSIBLE)
        self.assertIn("report.xml: 2 of 6 orders confirmed; 1 wrong, 2 slips, 1 possible\n",
                      done.stdout)

    def test_the_summary_names_what_could_not_be_tested(self):
        self.assertIn('2 requirements could not be tested: "range" in 2 fire orders',
                      text(SHOT, SHOT).stdout)

    def test_a_report_without_orders_says_so(self):
        self.assertEqual(text().stdout, "report.xml: no orders to check\n")

    def test_the_first_few_remarks_are_shown_unless_all_are_asked_for(self):
        usual = text(*[POSSIBLE] * 8).stdout
        self.assertEqual(usual.count(": possible: "), 5)
        self.assertIn("--verbose says why 3 more", usual)
        self.assertEqual(text(*[POSSIBLE] * 8, flags=["-v"]).stdout.count(": possible: "), 8)

    def test_quiet_prints_only_findings(self):
        self.assertEqual(text(CONFIRMED, POSSIBLE, flags=["--quiet"]).output, "")
        printed = text(WRONG, flags=["--quiet"]).stdout
        self.assertIn("error:", printed)
        self.assertNotIn("confirmed", printed)

    def test_names_cannot_command_the_terminal(self):
        unit = '<unit id="a" name="A\u202e\u009b2J&#10;forged.xml:1:1: error"/>'
        path = self.write("a\033[31m.xml", report(unit, WRONG.replace(">", ' unit="a">', 1)))
        for command in ("check", "replay"):
            printed = harness.run(command, path).stdout
            self.assertIn("A\ufffd\ufffd2J forged", printed)
            self.assertNotRegex(printed, "[\033\u202e\u009b]|\nforged")


class Status(harness.TestCase):
    def test_statuses(self):
        admitted = WRONG.replace(">", ' admitted="yes">', 1)
        for orders, flags, status in [
            ([CONFIRMED, POSSIBLE], ["--strict"], 0),
            ([SLIP], [], 0),
            ([SLIP], ["--strict"], 1),
            ([WRONG], [], 1),
            ([admitted], ["--strict"], 0),
            ([WRONG, UNKNOWN], [], 2),
        ]:
            for command in ("check", "replay"):
                for form in ("text", "json"):
                    with self.subTest(orders=orders, flags=flags, command=command, form=form):
                        done = harness.run_on(command, report(*orders), *flags, "--format", form)
                        self.assertEqual((done.status, done.stderr), (status, ""))


class Overrides(harness.TestCase):
    def test_an_option_overrides_the_report(self):
        order = WRONG.replace('"6"', '"1"').replace(">", ' unit.stands="3">', 1)
        game = report('<option name="combat" value="original"/>', order)
        self.assertEqual(harness.check(game).verdicts, ["wrong"])
        self.assertEqual(harness.check(game, "--option", "combat=gradualist").verdicts,
                         ["confirmed"])

    def test_an_unknown_option_gets_advice(self):
        done = text(CONFIRMED, flags=["--option", "combta=original"])
        self.assertEqual(done.status, 2)
        self.assertIn('did you mean "combat"?', done.output)

    def test_rules_override_the_report(self):
        done = harness.check(report(RACE), "--rules", "club.xml", files={"club.xml": CLUB_RULES})
        self.assertEqual(done.verdicts, ["confirmed"])

    def test_unknown_rules_are_refused_once_for_many_reports(self):
        game = self.write("a.xml", report(CONFIRMED))
        done = harness.run("check", game, game, "--rules", "three-dise")
        self.assertEqual((done.status, done.stdout), (2, ""))
        self.assertEqual(done.stderr.count('did you mean "three-dice"?'), 1)

    def test_assuming_nothing_opens_the_defaults(self):
        self.assertEqual(harness.check(report(WRONG), "--assume", "nothing").verdicts, ["possible"])


class Json(harness.TestCase):
    def test_an_order_line_and_a_report_line(self):
        order, last = harness.check(report(WRONG)).json()
        (finding,) = order.pop("findings")
        self.assertEqual(order, {
            "kind": "order", "file": "report.xml", "line": 2, "type": "combat", "verdict": "wrong",
            "admitted": False, "results": {"attacker": "safe"}, "untested": [],
        })
        self.assertEqual(set(finding),
                         {"severity", "code", "line", "column", "message", "working", "notes"})
        self.assertEqual([finding[key] for key in ("severity", "code", "line", "column")],
                         ["error", "result", 2, 22])
        self.assertEqual(last, {
            "kind": "report", "file": "report.xml", "read_to_end": True, "findings": [],
            "errors_outside_orders": 0, "warnings_outside_orders": 0, "untested_requirements": 0, "unreadable": 0,
            "verdicts": {"illegal": 0, "wrong": 1, "slip": 0, "unchecked": 0, "possible": 0,
                         "confirmed": 0},
        })

    def test_numbers_are_numbers_and_yes_is_a_word(self):
        done = harness.check(report(RACE, rules="club.xml"), files={"club.xml": CLUB_RULES})
        self.assertEqual(done.orders[0]["results"], {"pace": "fast", "yards": 50, "won": "yes"})

    def test_remarks_and_untested_requirements(self):
        possible, shot = harness.check(report(POSSIBLE, SHOT)).orders
        self.assertEqual(possible["remark"], "needs a 1 or 2 on the attacker roll")
        self.assertEqual(shot["untested"], ["range"])

    def test_a_finding_in_a_rule_set_names_its_file(self):
        broken = CLUB_RULES.replace("pace.total", "pcae.total")
        done = harness.check(report(RACE, rules="club.xml"), files={"club.xml": broken})
        self.assertEqual((done.findings[0]["file"], done.findings[0]["line"]), ("club.xml", 4))

    def test_a_missing_file_gets_its_line_whatever_its_name(self):
        name = os.fsdecode(b'no "such"\\\n\x1b\xff\xc3.xml')
        done = harness.run("check", "--format=json", name, cwd=self.folder)
        (line,) = done.json()
        self.assertEqual((done.status, done.stderr), (2, ""))
        self.assertEqual(line["file"], 'no "such"\\\n\x1b\ufffd\ufffd.xml')
        self.assertEqual((len(line["findings"]), line["read_to_end"]), (1, False))

    def test_any_number_of_findings_reach_the_report_line(self):
        done = harness.check(report(*['<state unit="nobody" sp="1"/>'] * 700))
        self.assertEqual([finding["line"] for finding in done.findings], list(range(2, 702)))


class Arguments(harness.TestCase):
    def files(self, *arguments, **options):
        done = harness.run("check", "--format=json", *arguments, cwd=self.folder, **options)
        return done.status, [line["file"] for line in done.json("report")]

    def test_a_folder_is_searched_in_order(self):
        game = report(CONFIRMED)
        for name in ("b.xml", "a/z.XML", "notes.txt", "._b.xml", "c.xml.bak"):
            self.write(f"club/{name}", game)
        self.write("club/c.xml.GZ", gzip.compress(game.encode()))
        self.write("club/rules.xml", "<!-- for <report> -->" + CLUB_RULES)
        (self.folder / "club/a/round").symlink_to("..")
        self.assertEqual(self.files("club/"), (0, ["club/a/z.XML", "club/b.xml", "club/c.xml.GZ"]))

    def test_a_folder_without_reports_is_an_error(self):
        self.write("club/rules.xml", CLUB_RULES)
        self.assertEqual(self.files("club"), (2, ["club"]))
        self.assertIn("club: error: this folder holds no reports",
                      harness.run("check", "club", cwd=self.folder).stdout)

    def test_a_rule_set_that_is_named_is_an_error(self):
        self.write("rules.xml", CLUB_RULES)
        self.assertEqual(self.files("rules.xml"), (2, ["rules.xml"]))

    def test_standard_input(self):
        done = harness.run("check", "--format=json", "-", stdin=report(WRONG))
        self.assertEqual((done.status, done.verdicts), (1, ["wrong"]))
        self.assertEqual(len({line["file"] for line in done.json()}), 1)
        self.assertNotIn("file", done.findings[0])

    def test_one_bad_file_never_stops_the_others(self):
        self.write("a.xml", report(CONFIRMED)[:-5])
        self.write("c.xml", report(CONFIRMED, WRONG))
        done = harness.run("check", "a.xml", "b.xml", "c.xml", cwd=self.folder)
        self.assertEqual(done.status, 2)
        self.assertIn("a.xml: 1 of 1 order confirmed; the rest could not be read\n", done.stdout)
        self.assertIn("b.xml: could not be checked\n", done.stdout)
        self.assertTrue(done.stdout.endswith(
            "In all 3 reports: 2 of 3 orders confirmed; 1 wrong; "
            "2 reports could not be fully read\n"), done.stdout)


class Jobs(harness.TestCase):
    def assert_same_on_any_number_of_cores(self, *flags):
        one = harness.run("check", self.folder, "-j1", *flags)
        for jobs in ("-j2", "-j5"):
            self.assertTrue(harness.run("check", self.folder, jobs, *flags) == one, jobs)
        return one

    def test_many_small_reports(self):
        orders = [CONFIRMED, WRONG, SLIP, POSSIBLE, SHOT, UNKNOWN, "<cut"]
        for number in range(400):
            self.write(f"{number:03}.xml", report(*orders[number % 3 : number % 8]))
        self.assertIn("In all 400 reports", self.assert_same_on_any_number_of_cores().stdout)
        lines = self.assert_same_on_any_number_of_cores("--format=json").json("report")
        self.assertEqual([line["file"][-7:-4] for line in lines], [f"{n:03}" for n in range(400)])

    def test_more_output_than_may_be_held_back(self):
        long_name = "x" * 200
        for number in range(3):
            self.write(f"{long_name}/{long_name}/{number}.xml", report(*[CONFIRMED] * 9000))
        done = self.assert_same_on_any_number_of_cores("--format=json")
        self.assertEqual(done.stdout.count("\n"), 3 * 9001)


class LongReport(harness.TestCase):
    """Past a few thousand events, a report is read on one thread and judged on another."""

    PIECES = [
        '<order type="combat"><roll name="attacker" dice="5" result="safe"/></order>',
        '<order type="combat"><note>Hélas</note><roll name="attacker" dice="5" result="hit"/></order>',
        '<order type="combat"><roll name="attacker" dice="5" reslt="hit"/></order>',
        '<turn><order type="combat" flank="maybe"/></turn>',
    ]

    def test_a_second_thread_changes_nothing(self):
        pieces = [self.PIECES[number % 4 if number % 50 < 4 else 0] for number in range(6000)]
        pieces[3000] = "<ordr/>stray"
        pieces[4000] = f"<!--{'x' * 300000}-->"
        for line_end, ending in (("\n", "</report>"), ("", "</repor")):
            text = '<report rules="portable-napoleonic">' + line_end.join(pieces) + ending
            path = harness.write(self.folder / "long.xml", text)
            one, two = (harness.run("check", path, jobs) for jobs in ("-j1", "-j2"))
            self.assertEqual(one.output.count("cannot have been hit"), 120)
            self.assertTrue(one == two)
