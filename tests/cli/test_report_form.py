"""The elements of a report, the rules that it names, and what happens when they are wrong."""

import re

import harness
import reports
from reports import napoleonic, skirmish

SAFE = '<order type="combat"><roll name="attacker" dice="6" result="safe"/></order>\n'
SHOT = '<order type="shoot"><roll dice="3" result="hit"/></order>\n'


class Elements(reports.TestCase):
    def test_the_manuals_examples_are_right(self):
        manual = (harness.SRCDIR / "doc" / "report-format.md").read_text()
        examples = re.findall(r"```xml\n(<report.*?)```", manual, re.S)
        self.assertGreaterEqual(len(examples), 2)
        for example in examples:
            self.assert_clean(harness.check(example))

    def test_letter_case_does_not_matter(self):
        run = harness.check(
            '<REPORT Rules="Portable Napoleonic"><Order TYPE="Combat">'
            '<Roll Name="ATTACKER" Dice="6" Result="Safe"/></Order></REPORT>'
        )
        self.assert_clean(run, "confirmed")

    def test_an_unknown_element_is_left_out_with_all_that_it_holds(self):
        run = napoleonic(f"{SAFE}<ordre><roll/>text</ordre>{SAFE}")
        finding = self.assert_one(run, 2, "unknown", "<ordre>", 'did you mean "order"')
        self.assertEqual(finding["line"], 3)
        self.assertEqual(run.verdicts, ["confirmed", "confirmed"])

    def test_a_problem_inside_an_order_belongs_to_it(self):
        run = napoleonic(SAFE.replace("dice=", "dise=") + SAFE)
        self.assert_one(run, 2, "unknown", 'did you mean "dice"')
        self.assertEqual(run.verdicts, ["unchecked", "confirmed"])
        self.assertEqual(len(run.orders[0]["findings"]), 1)

    def test_a_misplaced_element_is_told_where_to_go(self):
        self.assert_one(napoleonic('<result attacker="hit"/>'), 2, "unknown", "in <order>")
        self.assert_one(napoleonic("<turn><turn/></turn>"), 2, "unknown", "in <report>")

    def test_an_attribute_twice_in_different_case(self):
        run = napoleonic(SAFE.replace('dice="6"', 'dice="6" DICE="1"'))
        self.assert_one(run, 2, "duplicate", "twice")

    def test_stray_text_is_reported_once_at_its_own_line(self):
        run = napoleonic(f"{SAFE}\n<!-- x -->\nThen Ney &amp; Foy\ncharged.{SAFE}")
        self.assertEqual(self.assert_one(run, 2, "format", "Then Ney", "<note>")["line"], 5)
        self.assertEqual(run.verdicts, ["confirmed", "confirmed"])

    def test_no_break_spaces_are_not_stray_text(self):
        self.assert_clean(napoleonic(f"\u00a0\u00a0{SAFE}"), "confirmed")

    def test_notes_stand_anywhere_and_hold_any_markup(self):
        note = '<note image="a.jpg">A <b>bold</b><br/>move <order type="x"/></note>'
        run = napoleonic(
            f'{note}<side id="a">{note}<unit id="u">{note}</unit></side><turn>{note}'
            f'<order type="combat">{note}<roll name="attacker" dice="6" result="safe">{note}'
            f'<modifier name="mud" value="-1" house="yes">{note}</modifier></roll></order></turn>'
        )
        self.assert_clean(run, "confirmed")

    def test_a_note_keeps_its_words_apart(self):
        report = '<report rules="portable-napoleonic"><note>A <b>b</b>old<br/>move\n\t on</note>'
        self.assertIn("A bold move on", harness.run_on("replay", report + "</report>").stdout)

    def test_a_board_is_accepted(self):
        board = '<board grid="square" columns="8" rows="8"><terrain type="wood" at="C4"/></board>'
        self.assert_clean(napoleonic(board + SAFE), "confirmed")

    def test_other_documents(self):
        self.assert_one(harness.check(reports.SKIRMISH), 2, "format", "rule set")
        self.assert_one(harness.check("<battle/>"), 2, "format", "<battle>")
        run = napoleonic(SAFE, head='format="2"')
        self.assert_one(run, 2, "format", "format 1")
        self.assertEqual(run.orders, [])

    def test_one_order_is_bounded(self):
        run = napoleonic(f'{SAFE}<order type="combat">{"<result/>" * 20000}</order>')
        self.assertEqual(self.assert_one(run, 2, "limit", "<order>")["line"], 3)
        self.assertEqual(run.verdicts, ["confirmed"])

    def test_a_flood_of_mistakes_is_cut_short(self):
        run = napoleonic("<x/>" * 5000 + SAFE)
        self.assertEqual((len(run.findings), run.verdicts), (51, ["confirmed"]))


class Rules(reports.TestCase):
    EASIER = '<rules><option name="target" value="3"/></rules>'

    def test_none_named(self):
        for report in "<report/>", f"<report>{SAFE}</report>":
            self.assert_one(harness.check(report), 2, "missing", "portable-napoleonic")

    def test_a_misspelt_name_is_pointed_at_even_in_an_empty_report(self):
        run = harness.check('\n<report rules="portable-napolionic"/>')
        self.assertEqual(run.status, 2)
        self.assertEqual([(f["line"], f["column"]) for f in run.findings], [(2, 16)])

    def test_the_command_line_can_supply_them(self):
        run = harness.check(f"<report>{SAFE}</report>", "--rules", "portable-napoleonic")
        self.assert_clean(run, "confirmed")

    def test_carried_rules_extend_the_named_ones_even_after_a_note(self):
        self.assertEqual(skirmish(SHOT).verdicts, ["wrong"])
        self.assert_clean(skirmish(f"<note>Ours.</note>{self.EASIER}{SHOT}"), "confirmed")

    def test_carried_rules_may_stand_alone(self):
        run = harness.check(f'<report>{reports.SKIRMISH}{SHOT.replace("3", "4")}</report>')
        self.assert_clean(run, "confirmed")

    def test_carried_rules_must_come_first_and_once(self):
        self.assert_one(skirmish(f'<side id="a"/>{self.EASIER}{SHOT}'), 2, "format", "first")
        self.assert_one(skirmish(self.EASIER * 2 + SHOT), 2, "duplicate", "only one")

    def test_the_command_line_sets_carried_rules_aside(self):
        run = skirmish(self.EASIER + SHOT, "--rules", "skirmish.xml")
        self.assertEqual(run.verdicts, ["wrong"])
        self.assertIn("set aside", run.stdout)

    def test_files_of_one_name_in_many_folders_are_not_confused(self):
        for n in range(20):
            rules = reports.SKIRMISH.replace('default="4"/>', f'default="{3 + n % 2}"/>', 1)
            self.write(f"{n:02}/club.xml", rules)
            self.write(f"{n:02}/game.xml", f'<report rules="club.xml">{SHOT}</report>')
        games = sorted(self.folder.glob("*/game.xml"))
        run = harness.run("check", "--format", "json", *games, *games)
        self.assertEqual(run.verdicts, ["confirmed", "wrong"] * 20)


class Options(reports.TestCase):
    def test_an_option_holds_from_where_it_stands(self):
        run = skirmish(f'{SHOT}<turn><option name="Target" value="3"/>{SHOT}</turn>{SHOT}')
        self.assertEqual(run.verdicts, ["wrong", "confirmed", "confirmed"])

    def test_the_command_line_wins(self):
        run = skirmish(f'{SHOT}<option name="target" value="6"/>{SHOT}', "--option", "target=3")
        self.assert_clean(run, "confirmed", "confirmed")

    def test_a_misspelt_option_accuses_nobody(self):
        for option in 'name="targte" value="3"', 'name="target" value="three"':
            run = skirmish(f"<option {option}/>{SHOT}")
            self.assert_one(run, 2, "unknown", "target")
            self.assertEqual(run.verdicts, ["possible"])

    def test_a_misspelt_value_gets_a_suggestion(self):
        run = napoleonic('<option name="combat" value="gradulist"/>')
        self.assert_one(run, 2, "unknown", 'did you mean "gradualist"')

    def test_nothing_is_judged_under_a_bad_override(self):
        run = skirmish(SHOT, "--option", "targte=3")
        self.assert_one(run, 2, "unknown", 'did you mean "target"')
        self.assertEqual(run.orders, [])

    def test_assume_on_the_report_a_turn_and_the_command_line(self):
        run = skirmish(f'<turn assume="nothing">{SHOT}</turn>{SHOT}')
        self.assertEqual(run.verdicts, ["possible", "wrong"])
        self.assert_clean(skirmish(SHOT, head='assume="nothing"'), "possible")
        run = skirmish(f'<turn assume="defaults">{SHOT}</turn>', "--assume", "nothing")
        self.assert_clean(run, "possible")

    def test_record_is_one_of_two_words(self):
        self.assert_one(skirmish("", head='record="ful"'), 2, "value", 'did you mean "full"')
