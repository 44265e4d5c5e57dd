"""Sides and units, their totals, and <state> and <change>."""

import reports
from reports import napoleonic, skirmish

FULL = 'record="full"'
ARMIES = (
    '<side id="french" {}><unit id="foy" stands="2"/><unit id="bachelu" sp="2"/></side>'
    '<side id="allies"><unit id="guards" stands="2"/></side>\n'
)
ROSTER = ARMIES.format("")
FOY_LOSES_ONE = (
    '<order type="combat" unit="guards" target="foy"><roll name="defender" dice="1"/>'
    '<result attacker="safe" defender_effect="loss"/></order>\n'
)


def french(**attributes):
    return f"""<state side="french" {" ".join(f'{k}="{v}"' for k, v in attributes.items())}/>\n"""


class Roster(reports.TestCase):
    def test_a_unit_is_found_by_id_or_name(self):
        run = skirmish(
            '<side name="Red"><unit id="a" name="Foy\u2019s Men" at="A1" facing="N"/></side>'
            '<side id="blue"/><unit name="Rifles" side="Blue"/>'
            '<order type="shoot" unit="foy\'s men" target="rifles"/>'
            '<order type="shoot" unit="Rifles" target="A"/>'
        )
        self.assert_clean(run)

    def test_each_needs_an_id_of_its_own(self):
        self.assert_one(skirmish("<unit/>"), 2, "missing", "id or a name")
        self.assert_one(skirmish('<unit id="a"/>\n<unit name="A"/>'), 2, "duplicate", "line 2")
        self.assert_one(skirmish('<side id="a"/><side id="a"/>'), 2, "duplicate")

    def test_a_side_may_be_listed_after_an_order_has_named_it(self):
        for side in 'id="red"', 'id="r" name="Red"':
            shout = '<order type="shout" side="red" {}/>'
            body = shout.format("") + f'<side {side}><unit id="a"/></side>' + shout.format('unit="a"')
            self.assert_clean(skirmish(body))

    def test_a_shared_name_finds_neither_unit(self):
        twins = '<unit id="a" name="Line"/><unit id="b" name="Line"/>'
        self.assert_clean(skirmish(twins + '<order type="shout" unit="b"/>'))
        run = skirmish(twins + '<order type="shout" unit="Line"/>')
        self.assert_one(run, 2, "unknown", "id")

    def test_an_id_wins_over_a_name(self):
        units = '<unit id="a" name="b"/><unit id="b" bold="yes"/>'
        shot = '<order type="shoot" unit="b"><roll dice="3" result="hit"/></order>'
        self.assert_clean(skirmish(units + shot), "confirmed")

    def test_misspellings_accuse_nobody(self):
        shot = '<order type="shoot" unit="a"><roll dice="3" result="hit"/></order>'
        for attribute in 'blod="yes"', 'bold="yse"':
            run = skirmish(f'<unit id="a" {attribute}/>{shot}')
            self.assert_one(run, 2, "unknown", "bold")
            self.assertEqual(run.verdicts, ["possible"])

    def test_a_commander_may_come_later_under_either_name(self):
        run = skirmish(
            '<unit id="a" command="ney"/><unit id="b" command="The Marshal"/>'
            '<unit id="ney" name="The Marshal" bold="no"/>'
            '<order type="charge" unit="a"/><order type="charge" unit="b"/>',
            head=FULL,
        )
        self.assertEqual((run.verdicts, run.status), (["illegal", "illegal"], 1))

    def test_a_commander_who_never_comes(self):
        run = skirmish('<unit id="a" command="soutl"/>\n<unit id="soult"/>' + "\n" * 400000)
        finding = self.assert_one(run, 2, "unknown", 'did you mean "soult"')
        self.assertEqual((finding["line"], finding["column"]), (2, 23))

    def test_allies_are_friends(self):
        run = skirmish(
            '<side id="a" ally="b"><unit id="1"/></side><side id="b"><unit id="2"/></side>'
            '<side id="c" ally="b"><unit id="3"/></side><side id="d"><unit id="4"/></side>'
            + "".join(f'<order type="shoot" unit="1" target="{n}"/>' for n in "234")
        )
        self.assertEqual([v == "illegal" for v in run.verdicts], [True, True, False])
        self.assert_one(skirmish('<side id="a" ally="nobody"/>'), 2, "unknown", "nobody")

    def test_a_unit_that_cannot_exist_is_reported_once(self):
        run = napoleonic(
            '<unit id="a" stands="1" formation="line"/><change unit="a" general="yes"/>'
        )
        self.assert_one(run, 1, "state", "two stands")
        report = '<unit id="a" stands="1"/><change unit="a" formation="line"/>'
        self.assert_one(napoleonic(report, head=FULL), 1, "state", "two stands")
        self.assert_clean(napoleonic(report))

    def test_limits(self):
        units = "".join(f'<unit id="u{n}"/>' for n in range(10000))
        self.assert_clean(skirmish(units))
        self.assert_one(skirmish(units + '<unit id="x"/><unit id="y"/>'), 2, "limit", "10000")
        self.assert_one(skirmish("".join(f'<side id="s{n}"/>' for n in range(200))), 2, "limit")
        self.assert_one(skirmish(f'<unit id="{"x" * 501}"/>'), 2, "limit", "500")


class State(reports.TestCase):
    WRONG = '<state unit="foy" sp="4"/>\n'

    def test_a_mistake_is_reported_once_with_its_history(self):
        run = napoleonic(ROSTER + FOY_LOSES_ONE + self.WRONG * 2 + french(sp=6), head=FULL)
        self.assertEqual(self.assert_one(run, 1, "state", 'sp="3"', "line 3")["line"], 4)

    def test_what_may_be_so_is_not_a_finding(self):
        for sp in "3", "2-3", "?":
            run = napoleonic(f'{ROSTER}{FOY_LOSES_ONE}<state unit="foy" sp="{sp}"/>', head=FULL)
            self.assert_clean(run)

    def test_a_vague_statement_loses_nothing(self):
        vague = '<state unit="foy" sp="?"/>'
        run = napoleonic(ROSTER + FOY_LOSES_ONE + vague + self.WRONG, head=FULL)
        self.assert_one(run, 1, "state")

    def test_an_excerpt_proves_nothing(self):
        self.assert_clean(napoleonic(ROSTER + FOY_LOSES_ONE + self.WRONG + french(sp=40)))

    def test_defaults_and_what_no_order_changes_are_simply_set(self):
        run = napoleonic(
            ROSTER + '<state unit="foy, guards" sp="3" quality="elite"/>'
            '<state unit="foy" quality="poor"/>' + french(sp=5, starting_sp=6),
            head=FULL,
        )
        self.assert_clean(run)

    def test_a_change_is_trusted(self):
        change = '<change unit="foy, bachelu" sp="6"/>'
        run = napoleonic(ROSTER + FOY_LOSES_ONE + change + french(sp=12, starting_sp=6), head=FULL)
        self.assert_clean(run)

    def test_only_an_unbroken_record_is_proof(self):
        def status(first, second, head=""):
            turns = f"<turn {first}>{FOY_LOSES_ONE}</turn>{second}{self.WRONG}</turn>"
            return [f["code"] for f in napoleonic(ROSTER + turns, head=head).findings]

        one = f'number="1" {FULL}'
        self.assertEqual(status(one, "<turn>", FULL), ["state"])
        self.assertEqual(status(one, f'<turn number="2" {FULL}>'), ["state"])
        self.assertEqual(status(one, '<turn number="2">'), [])
        self.assertEqual(status(one, '<turn number="3">', FULL), [])
        self.assertEqual(status(one, '<turn record="excerpt"/><turn>', FULL), [])
        self.assertEqual(status(one, "<ordr/><turn>", FULL), ["unknown"])
        self.assertEqual(status(one, '<change unit="fooy" sp="4"/><turn>', FULL), ["unknown"])
        self.assertEqual(status(one, "Dusk fell.<turn>", FULL), ["format", "state"])

    def test_bad_input(self):
        self.assert_one(napoleonic('<state sp="1"/>'), 2, "missing", "unit=")
        self.assert_one(napoleonic(ROSTER + '<state unit="foy, gaurds"/>'), 2, "unknown", "guards")
        self.assert_one(napoleonic(ROSTER + '<change unit="foy" sp="x"/>'), 2, "unknown", "sp")


class Totals(reports.TestCase):
    def test_a_loss_in_a_gap_is_not_counted_twice(self):
        def after_a_gap(word, total):
            move = '<order type="move" unit="guards"/>'
            return napoleonic(
                f'{ROSTER}<turn record="excerpt">{french(sp=5)}</turn>'
                f'<turn>{french(sp=5)}{move}{word}{french(sp=total)}</turn>', head=FULL)

        for element, sp, total, too_many in ("state", 1, 5, 6), ("change", 0, 4, 6), ("change", 2, 6, 8):
            with self.subTest(element=element, sp=sp):
                word = f'<{element} unit="bachelu" sp="{sp}"/>'
                self.assert_clean(after_a_gap(word, total))
                self.assert_one(after_a_gap(word, too_many), 1, "state")

    def test_they_are_added_up_and_follow_losses(self):
        run = napoleonic(ROSTER + FOY_LOSES_ONE + french(sp=5, starting_sp=6), head=FULL)
        self.assert_clean(run)
        self.assert_one(napoleonic(ROSTER + french(sp=5), head=FULL), 1, "state", 'sp="6"')

    def test_a_side_keeps_its_own(self):
        roster = ARMIES.format('sp="30"') + '<unit id="more" side="french"/>'
        self.assert_clean(napoleonic(roster + french(sp=30, starting_sp=30), head=FULL))
        self.assert_one(napoleonic(roster + french(starting_sp=8), head=FULL), 1, "state", "30")

    def test_a_reinforcement_moves_both(self):
        turn = '<turn><unit id="more" side="french" stands="3"/></turn>'
        for own, total in ("", 12), ('sp="30"', 36):
            report = ARMIES.format(own) + turn + french(sp=total, starting_sp=total)
            self.assert_clean(napoleonic(report, head=FULL))

    def test_a_loss_that_is_stated_twice_counts_once(self):
        report = ARMIES.format('sp="30"') + '<change side="french" sp="30"/>' + french(sp=30)
        report += '<state unit="foy" sp="3"/>' + french(sp=30)
        self.assert_clean(napoleonic(report, head=FULL))

    def test_what_is_derived_goes_on_following_the_game(self):
        report = ROSTER + french(exhausted="no") + '<change unit="foy" sp="1"/>'
        self.assert_clean(napoleonic(report + french(exhausted="yes"), head=FULL))
        run = napoleonic(report + french(exhausted="no") * 2, head=FULL)
        self.assert_one(run, 1, "state", 'exhausted="yes"')
        self.assert_clean(napoleonic(report + french(exhausted="no")))

    def test_a_side_without_a_roster_is_not_accused(self):
        self.assert_clean(napoleonic('<side id="french"/>' + french(exhausted="yes"), head=FULL))
        advance = '<order type="move" side="french" toward_enemy="yes" distance="1"/>'
        self.assert_clean(napoleonic('<side id="french" starting_sp="30"/>' + advance, head=FULL))

    def test_a_partial_roster_does_not_exhaust_an_army(self):
        report = ROSTER + '<change unit="foy" sp="1"/>'
        report += '<order type="move" unit="foy" toward_enemy="yes" distance="1"/>'
        self.assert_clean(napoleonic(report))
        self.assertEqual(napoleonic(report, head=FULL).verdicts, ["illegal"])
