"""Sight, several attackers, long retreats and going, under made-up rules."""

import harness
import reports
from test_board import HEXES, ground, order, report

RULES = """<rules format="1" id="r">
  <option id="graze" values="yes no"/>
  <board see_past_edges="option.graze" see_over_lower_units="yes">
    <terrain id="wood" sight="blocks"/>
    <terrain id="hill" sight="plateau" height="1"/>
  </board>
  <unit><attribute id="gun" changes="never"/></unit>
  <order id="fire">
    <fact id="seen" default="open" board="in_sight"/>
    <fact id="over" default="open" board="in_sight_over_units"/>
    <require id="sight" that="if unit.gun then over else seen">{unit} cannot see {target}</require>
  </order>
  <order id="shell">
    <fact id="direct" board="in_sight"/>
    <roll id="shot" dice="d6" about="target">
      <modifier id="direct" add="+1" when="direct"/>
      <band result="miss" to="4"/><band result="hit" from="5"/>
    </roll>
  </order>
  <order id="move"><board moves="yes"/></order>
</rules>"""
FAR_WOOD = ground(wood="H8")
FIRE = order("fire a target=b")


def play(*arguments, rules=RULES, **keywords):
    return harness.check(report(*arguments, rules="r.xml", **keywords), files={"r.xml": rules})


class Sight(reports.TestCase):
    def test_a_wood_is_named_and_marked(self):
        run = play("a at=A1 gun=no", "b at=D1; c at=B1", FIRE, terrain=ground(wood="C1"))
        finding = self.assert_one(run, 1, "illegal", "a cannot see b",
                                  "the line from A1 to D1 is blocked by the wood in C1")
        self.assertEqual(len(finding["notes"]), 1)

    def test_the_ends_block_nothing(self):
        run = play("a at=A1; c at=A1", "b at=D1", FIRE, terrain=ground(wood="A1, D1"))
        self.assert_clean(run, "confirmed")

    def test_a_unit_blocks_all_but_guns_and_those_above_it(self):
        self.assert_one(play("a at=A1 gun=no; c at=B1", "b at=D1", FIRE, terrain=FAR_WOOD),
                        1, "illegal", "blocked by c in B1")
        for unit, terrain in (("gun=yes", FAR_WOOD), ("gun=no", ground(hill="A1"))):
            run = play(f"a at=A1 {unit}; c at=B1", "b at=D1", FIRE, terrain=terrain)
            self.assert_clean(run, "confirmed")

    def test_a_line_along_an_edge(self):
        def fire(woods, head=""):
            return play("a at=A2 gun=no", "b at=C2", FIRE, grid=HEXES, terrain=ground(wood=woods),
                        head=head)

        self.assert_clean(fire("B1"), "confirmed")
        self.assert_one(fire("B1, B2"), 1, "illegal",
                        "the wood in B1 on one side and the wood in B2 on the other")
        self.assert_one(fire("B1", '<option name="graze" value="no"/>'), 1, "illegal",
                        "the wood in B1, which it touches")
        run = fire("B1", '<option name="graze" value="?"/>')
        self.assertEqual((run.status, run.orders[0]["untested"]), (0, ["sight"]))

    def test_a_unit_last_seen_in_the_way_accuses_nobody(self):
        shot = order("fire a target=b unit.at=A1 target.at=D1")
        run = play("a gun=no; c at=B1", "b", "", shot, terrain=FAR_WOOD, record="excerpt")
        self.assert_clean(run, "possible")
        self.assertIn("only if c had moved since it was at B1 in turn 1", run.stdout)

    def test_nor_does_it_cost_a_modifier_either_way(self):
        for at, result in (("B1", "hit"), ("B2", "miss")):
            shot = order("shell a target=b unit.at=A1 target.at=D1",
                         f'<roll dice="4" result="{result}"/>')
            run = play(f"a; c at={at}", "b", "", shot, terrain=FAR_WOOD, record="excerpt")
            self.assert_clean(run, "possible")

    def test_a_wood_blocks_whatever_is_doubtful_before_it(self):
        shot = order("fire a target=b unit.at=A1 target.at=D1")
        run = play("a gun=no; c at=B1", "b", "", shot, terrain=ground(wood="C1"), record="excerpt")
        self.assert_one(run, 1, "illegal", "the wood in C1")

    def test_a_unit_of_unknown_place_leaves_it_untested(self):
        run = play("a at=A1 gun=no; c at=B1", "b at=D1", order("move c") + FIRE, terrain=FAR_WOOD)
        self.assertEqual((run.status, run.orders[1]["untested"]), (0, ["sight"]))

    def test_a_bare_board_may_lack_the_hill(self):
        run = play("a at=A1 gun=no; c at=B1", "b at=D1", FIRE)
        self.assert_clean(run, "possible")
        self.assertIn("terrain that the report does not show", run.stdout)

    def test_a_stated_sight_that_the_board_denies(self):
        run = play("a at=A1", "b at=D1", order("fire a target=b seen=yes"),
                   terrain=ground(wood="C1"))
        self.assert_one(run, 1, "board", 'seen="no"', "the wood in C1")

    def test_a_modifier_that_the_board_denies(self):
        run = play("a at=A1", "b at=D1", order("shell a target=b", '<roll dice="4" result="hit"/>'),
                   terrain=ground(wood="C1"))
        self.assert_one(run, 1, "result", "the wood in C1")

    def test_the_sheet(self):
        sheet = " ".join(harness.run("rules", self.write("r.xml", RULES), "--full").stdout.split())
        for words in ("blocks sight", "with the option graze", "passes over units"):
            self.assertIn(words, sheet)

    def test_an_unknown_measure_lists_the_known(self):
        run = harness.run("rules", self.write("r.xml", RULES.replace("in_sight_over_units", "los")))
        self.assertEqual(run.status, 2)
        for word in ("distance", "in_sight", "faces_contact"):
            self.assertIn(word, run.stderr)


VOLLEY = """<rules format="1" id="r">
  <board><terrain id="wood" sight="blocks"/></board>
  <unit><attribute id="reach" values="1..6" default="2" changes="never"/></unit>
  <order id="fire">
    <role id="unit" many="yes"/>
    <fact id="range" values="1..9" default="open" board="distance"/>
    <fact id="seen" default="open" board="in_sight"/>
    <require id="range" each="unit" that="range at most unit.reach">{unit} is {range} away</require>
    <require id="sight" each="unit" that="seen">{unit} cannot see {target}</require>
    <roll id="shot" dice="d6" about="target">
      <modifier id="close" add="count(range is 1)"/>
      <band result="miss" to="4"/><band result="hit" from="5"/>
    </roll>
  </order>
</rules>"""


class SeveralAttackers(reports.TestCase):
    def fire(self, words="", reach=2, terrain=FAR_WOOD, rules=VOLLEY, roll='dice="4" result="hit"'):
        return play(f"a at=A2 reach=2; c at=D1 reach={reach}", "b at=A1",
                    order(f"fire a,c target=b {words}", f"<roll {roll}/>"), rules=rules,
                    terrain=terrain)

    def odds(self, *facts):
        return harness.run("odds", self.write("r.xml", VOLLEY), "fire", *facts)

    def test_the_one_out_of_range_is_named(self):
        self.assert_one(self.fire(), 1, "illegal", "c is 3 away")
        self.assert_clean(self.fire(reach=3), "confirmed")

    def test_the_one_that_cannot_see_is_named(self):
        self.assert_one(self.fire(reach=3, terrain=ground(wood="C1")), 1, "illegal",
                        "c cannot see b", "from D1 to A1 is blocked by the wood in C1")

    def test_stated_ranges_are_held_against_the_board(self):
        self.assert_clean(self.fire("range=1,3", 3), "confirmed")
        self.assert_one(self.fire("range=1,2", 3), 1, "board", 'c range="3", not "2"')
        self.assert_one(self.fire("range=1,3,3", 3), 2, "value", "3 values", "2 units")

    def test_one_range_may_be_that_of_any_of_them(self):
        self.assert_clean(self.fire("range=3", 3), "confirmed")
        self.assert_one(self.fire("range=1"), 1, "illegal", "c is 3 away")

    def test_a_range_read_for_all_at_once_is_open_where_they_differ(self):
        rules = VOLLEY.replace("count(range is 1)", "if range is 1 then 1 else 0")
        for result in ("hit", "miss"):
            run = self.fire(reach=3, rules=rules, roll=f'dice="4" result="{result}"')
            self.assert_clean(run, "possible")

    def test_lists_need_no_board(self):
        for reach, status in (("2, 4", 0), ("4, 2", 1)):
            run = harness.check(
                '<report rules="r.xml"><side id="s"><unit id="a"/><unit id="c"/></side>'
                f'<order type="fire" unit="a, c" range="1, 4" unit.reach="{reach}"/></report>',
                files={"r.xml": VOLLEY})
            self.assertEqual(run.status, status, run.output)

    def test_odds_take_a_value_for_each(self):
        for ranges, chance in (("2,2", "1/3"), ("2,1", "1/2"), ("1,2,1", "2/3")):
            line = self.odds(f"range={ranges}", "--format", "json").json()[0]
            self.assertEqual(line["results"]["shot"]["hit"], chance)
        self.assertEqual(self.odds("range=1,3", "unit.reach=2,3").status, 0)
        for facts in (("unit.reach=3,2",), ("unit.reach=2",), ("unit.reach=3", "seen=yes,no")):
            self.assertIn("illegal", self.odds("range=1,3", *facts).stderr)

    def test_odds_refuse_lists_that_do_not_fit(self):
        for facts, words in ((("range=1,2", "unit.reach=1,2,3"), "3 values"),
                             (("range=" + ",".join("1" * 65),), "the limit is 64"),
                             (("range=1,2", "--by", "unit.reach"), "unit.reach.1")):
            run = self.odds(*facts)
            self.assertEqual(run.status, 2)
            self.assertIn(words, run.stderr)


FLAGS = """<rules format="1" id="r">
  <board friends="block"><terrain id="river" going="barred"/></board>
  <unit strength="unit.men">
    <attribute id="men" values="0..4" default="4"/>
    <attribute id="room" values="0..3" default="3" lasts="order" board="retreat_room"/>
  </unit>
  <order id="attack">
    <roll id="dice" dice="3d6"><count id="flags" face="6"/></roll>
    <result id="flags" is="dice.flags"/>
    <result id="lost" is="max(0, flags - target.room)"/>
    <then><add to="target.men" value="-lost"/></then>
    <board><retreat who="target" cells="min(flags, target.room)"/></board>
  </order>
</rules>"""


class LongRetreats(reports.TestCase):
    def attack(self, words, inside, blue="b at=B1", then=""):
        return play("a at=A1", blue, order(f"attack a target=b {words}", inside) + then,
                    rules=FLAGS, grid='columns="8" rows="1"', terrain=ground(river="E1"))

    def test_a_cell_for_each_flag(self):
        two = '<roll dice="6 6 1"/><result lost="0"/>'
        self.assert_clean(self.attack("target.to=D1", two), "confirmed")
        self.assert_one(self.attack("target.to=C1", two), 1, "board", "could leave it in D1")

    def test_flags_that_cannot_be_taken(self):
        three = '<roll dice="6 6 6"/><result lost="{}"/>'
        self.assert_clean(self.attack("target.to=D1", three.format(1)), "confirmed")
        self.assert_clean(self.attack("", three.format(3), "b at=B1; c at=C1"), "confirmed")
        self.assert_one(self.attack("", three.format(0)), 1, "result", 'target.room="2"')

    def test_no_flag_is_no_retreat(self):
        self.assert_one(self.attack("target.to=C1", '<roll dice="1 2 3"/>'), 1, "board",
                        "does not drive it back")

    def test_without_the_dice_it_may_have_gone_any_of_those_lengths(self):
        for at, status in (("B1", 0), ("C1", 0), ("D1", 0), ("F1", 1)):
            run = self.attack("", "", then=f'<state unit="b" at="{at}"/>')
            self.assertEqual(run.status, status, run.output)

    def test_a_unit_of_unknown_place_may_be_in_the_way(self):
        run = self.attack("", '<roll dice="6 6 6"/><result lost="3"/>', "b at=B1; c")
        self.assert_clean(run, "possible")

    def test_faulty_rules(self):
        for old, new, words in (("0..3", "0..7", "from 0 to at most 6"),
                                (' cells="min(flags, target.room)"', "", '"when" or "cells"'),
                                ('friends="block"', 'home="men"', "north, south")):
            run = harness.run("rules", self.write("r.xml", FLAGS.replace(old, new)))
            self.assertEqual(run.status, 2)
            self.assertIn(words, run.stderr)


MARCH = """<rules format="1" id="r">
  <board friends="pass">
    <terrain id="wood" limit="1"/><terrain id="marsh" cost="2"/>
    <terrain id="road" road="yes" bonus="1"/>
  </board>
  <order id="move">
    <fact id="distance" values="0..99" default="open" board="steps"/>
    <board moves="yes">
      <fact id="way" values="0..99" board="steps_round_enemy"/>
      <require id="way" that="way at most 2">{unit} cannot get there</require>
    </board>
  </order>
</rules>"""


class Going(reports.TestCase):
    def move(self, words, red="a at=A1", **terrain):
        return play(red, "b at=H8", order(f"move a {words}"), rules=MARCH,
                    terrain=ground(**terrain))

    def test_what_slows_it_is_named(self):
        self.assert_one(self.move("to=C1", wood="C1"), 1, "illegal",
                        "wood in C1 limits a move to 1")
        self.assert_one(self.move("to=C1", marsh="B1"), 1, "illegal", "marsh in B1 costs 2")
        self.assert_one(self.move("to=C1", "a at=A1; c at=C1", wood="H1"), 1, "illegal",
                        "c is in the way, in C1")

    def test_a_wood_is_entered_by_one_step_and_left_at_full_speed(self):
        self.assert_clean(self.move("to=B1", wood="B1"), "confirmed")
        self.assert_clean(self.move("to=C1", wood="A1"), "confirmed")

    def test_a_road_speeds_a_move_that_keeps_to_it_even_through_woods(self):
        self.assert_clean(self.move("to=D1 distance=3", road="A1:D1", wood="B1"), "confirmed")
        self.assert_one(self.move("to=D1", road="A1:C1"), 1, "illegal")

    def test_a_bare_board_may_lack_the_road(self):
        run = self.move("to=D1")
        self.assertEqual((run.status, run.orders[0]["untested"]), (0, ["way"]))
        self.assert_one(self.move("to=E1"), 1, "illegal")


class WholeGame(harness.TestCase):
    GAME = harness.SRCDIR / "samples" / "lindenbruck.xml"

    def test_the_draws_make_no_third_side(self):
        run = harness.run("stats", self.GAME)
        self.assertIn("Valdoria", run.stdout)
        self.assertNotIn("No side named", run.stdout)
