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
        sheet = " ".join(harness.run("rules", self.write("r.xml", RULES)).stdout.split())
        for words in ("blocks sight", "with the option graze", "passes over units"):
            self.assertIn(words, sheet)

    def test_an_unknown_measure_lists_the_known(self):
        run = harness.run("rules", self.write("r.xml", RULES.replace("in_sight_over_units", "los")))
        self.assertEqual(run.status, 2)
        for word in ("distance", "in_sight", "faces_contact"):
            self.assertIn(word, run.stderr)
