"""Dice, working and results as a report gives them."""

import reports
from reports import napoleonic, skirmish


def order(kind, inside):
    return f'<order type="{kind}">{inside}</order>\n'


def shot(attributes, modifiers=""):
    return order("shoot", f'<roll name="shot" {attributes}>{modifiers}</roll>')


def volley(dice, score):
    return order("volley", f'<roll dice="{dice}"/><result score="{score}"/>')


class Dice(reports.TestCase):
    def test_ways_to_list_them(self):
        ways = "6 4 2", "6,4,2", "6, 4, 2", "6+4+2", " 6 + 4 + 2 ", "6\u00a04\u00a02"
        self.assert_clean(skirmish("".join(volley(d, 12) for d in ways)), *["confirmed"] * 6)

    def test_dice_that_are_partly_known(self):
        cases = ("6 4 ?", 12), ("6 4 1-3", 13), ("6 4 1\u20133", 13), ("6 4 1-3", 14)
        run = skirmish("".join(volley(*case) for case in cases))
        self.assertEqual(run.verdicts, ["possible", "possible", "possible", "wrong"])

    def test_named_faces(self):
        omen = order("omen", '<roll dice="Crit, hit"/><result luck="3"/>')
        self.assert_clean(skirmish(omen), "confirmed")
        self.assert_one(skirmish(omen.replace("Crit", "crti")), 2, "value", 'did you mean "crit"')

    def test_unreadable_faces_are_pointed_at(self):
        for word in "six", "3-1", "99999999999", "2000000", "4.5":
            text = volley(f"6 4 {word}", 12)
            run = skirmish(text)
            self.assertEqual(self.assert_one(run, 2, "value", word)["column"], text.index(word) + 1)
            self.assertEqual(run.verdicts, ["unchecked"])

    def test_the_most_dice(self):
        self.assertEqual(skirmish(volley("1 " * 1000, 3)).verdicts, ["wrong"])
        self.assert_one(skirmish(volley("1 " * 1001, 3)), 2, "limit", "1000")


class Claims(reports.TestCase):
    def test_all_the_working(self):
        right = 'dice="5" sum="5" net="+0" total="5" against="4+" needed="4+" die="d6" side="x"'
        self.assert_clean(skirmish(shot(f'{right} result="hit"')), "confirmed")
        for claim in 'net="1"', 'total="6"', 'against="5"', 'needed="3+"':
            self.assertEqual(skirmish(shot(f'dice="5" {claim} result="hit"')).verdicts, ["slip"])

    def test_a_question_mark_claims_nothing(self):
        run = skirmish(shot('dice="5" sum="?" net="?" total="?" needed="?" result="?"'))
        self.assert_clean(run, "confirmed")

    def test_working_must_be_numbers(self):
        self.assert_one(skirmish(shot('total="five"')), 2, "value", "whole number")
        self.assert_one(skirmish(shot('total="99999999999"')), 2, "value", "too large")

    def test_none_is_no_result_unless_it_is_a_word(self):
        claim = '<roll name="attacker" dice="{}"/><result attacker_effect="none"/>'
        run = napoleonic(order("combat", claim.format(6)) + order("combat", claim.format(1)))
        self.assertEqual(run.verdicts, ["confirmed", "wrong"])
        run = skirmish(order("omen", '<roll dice="0 0"/><result sky="none"/>'))
        self.assert_clean(run, "confirmed")

    def test_any_number_may_be_claimed(self):
        run = skirmish(volley("1 1 1", 500))
        self.assertEqual((run.verdicts, run.status), (["wrong"], 1))

    def test_unknown_words(self):
        for inside, meant in (
            ('<roll name="atacker" dice="1"/>', "attacker"),
            ('<result defendr="hit"/>', "defender"),
            ('<roll name="attacker" result="save"/>', "safe"),
        ):
            run = napoleonic(order("combat", inside))
            self.assert_one(run, 2, "unknown", f'did you mean "{meant}"')
            self.assertEqual(run.verdicts, ["unchecked"])

    def test_a_roll_needs_a_name_where_there_are_several(self):
        self.assert_one(napoleonic(order("combat", '<roll dice="1"/>')), 2, "missing", "attacker")

    def test_a_roll_without_a_result_of_its_own(self):
        run = skirmish(order("volley", '<roll dice="1 1 1" result="3"/>'))
        self.assert_one(run, 2, "unknown", "score")

    def test_saying_it_twice(self):
        roll = '<roll name="shot" dice="5" result="hit"/>'
        self.assert_clean(skirmish(order("shoot", roll + '<result shot="HIT"/>')), "confirmed")
        self.assert_one(skirmish(order("shoot", roll + '<result shot="miss"/>')), 2, "duplicate")
        self.assert_one(skirmish(order("shoot", roll * 2)), 2, "duplicate", "line 2")

    def test_house_rolls(self):
        house = '<roll name="{}" dice="20 20" house="yes"/>'
        for inside in house.format("luck"), house.format("shot"), house.format("shot") * 2:
            self.assert_clean(skirmish(order("shoot", inside)), "unchecked")


class Modifiers(reports.TestCase):
    MUD = '<modifier name="mud" value="\u22121" house="yes"/>'

    def column(self, modifiers):
        roll = f'<roll name="attacker" dice="1" result="safe">{modifiers}</roll>'
        return napoleonic(f'<order type="combat" unit.stands="3" unit.general="yes">{roll}</order>')

    def test_ways_to_list_them(self):
        support, general = '<modifier name="support" value="+1"/>', '<modifier name="general"/>'
        for listed in (
            support * 2 + general,
            '<modifier value="3"/>',
            '<modifier value="1"/>' * 2 + general,
            '<modifier name="support" value="?"/>' + general,
            '<modifier value="?"/>' + general,
        ):
            self.assert_clean(self.column(listed), "confirmed")
        for listed in support + general, '<modifier value="2"/>', general:
            self.assertEqual(self.column(listed).verdicts, ["slip"])

    def test_an_unknown_name(self):
        run = self.column('<modifier name="suport" value="2"/>')
        self.assert_one(run, 2, "unknown", 'did you mean "support"', 'house="yes"')

    def test_what_the_rules_cannot_supply_needs_a_value(self):
        for listed in "<modifier/>", '<modifier name="mud" house="yes"/>':
            self.assert_one(self.column(listed), 2, "missing", "value")

    def test_a_house_modifier_of_unknown_size_accuses_nobody(self):
        run = skirmish(shot('dice="1" result="hit"', self.MUD.replace("\u22121", "?")))
        self.assert_clean(run, "unchecked")

    def test_an_incomplete_roll_takes_other_names(self):
        run = skirmish(order("raid", '<roll dice="3"><modifier name="dusk" value="2"/></roll>'))
        self.assert_clean(run)
        self.assertEqual(run.orders[0]["results"], {"score": 5})

    def test_a_standing_modifier_counts_once(self):
        ways = "", self.MUD, '<modifier name="Mud" value="-1"/>', '<modifier name="mud"/>'
        shots = "".join(shot('dice="4" total="3" result="miss"', way) for way in ways)
        self.assert_clean(skirmish(self.MUD + shots), *["confirmed"] * 4)

    def test_a_standing_modifier_applies_to_rolls_that_are_not_recorded(self):
        fog = '<modifier name="fog" value="-3" house="yes" order="shoot" roll="shot"/>'
        hit = order("shoot", '<result shot="hit"/>')
        run = skirmish(hit + fog + hit + volley("1 1 1", 3) + fog.replace("-3", "0") + hit)
        self.assertEqual(run.verdicts, ["possible", "wrong", "confirmed", "possible"])

    def test_a_standing_modifier_is_checked(self):
        self.assert_one(skirmish('<modifier value="1" order="voley"/>'), 2, "unknown", '"volley"')
        self.assert_one(skirmish('<modifier value="1" roll="sings"/>'), 2, "unknown", '"signs"')
        self.assert_one(skirmish('<modifier name="mud"/>'), 2, "missing", "value")


class LooseRolls(reports.TestCase):
    def test_any_number_of_any_die(self):
        run = skirmish(
            f'<roll side="red" die="D6" dice="{"1 6 " * 2000}?"/>'
            '<roll side="blue" die="d20" dice="20"/><roll die="fate" dice="crit 0"/>'
        )
        self.assert_clean(run)

    def test_a_face_that_the_die_lacks(self):
        self.assert_one(skirmish('<roll die="d6" dice="3 7 0"/>'), 1, "dice", "7", "2 of these")

    def test_bad_input(self):
        self.assert_one(skirmish('<roll die="2d6" dice="3 4"/>'), 2, "unknown", "one die")
        self.assert_one(skirmish('<roll dice="3"/>'), 2, "missing", "die=")
        self.assert_one(skirmish('<roll die="d6"/>'), 2, "missing", "dice=")
        self.assert_one(skirmish('<roll die="d6" dice="3" total="3"/>'), 2, "unknown", "<order>")
        run = skirmish('<side id="french"/><roll side="frnch" die="d6" dice="3"/>')
        self.assert_one(run, 2, "unknown", 'did you mean "french"')
