"""What a verdict says: what must have changed, and what is found however much is open."""

import harness

BOARD = '<board columns="8" rows="8"><terrain type="wood" at="C3"/></board>'
ARMIES = """<side id="red"><unit id="foy" name="Foy" type="infantry" stands="1" at="C3"/></side>
  <side id="blue"><unit id="picton" name="Picton" type="infantry" stands="4" at="H8"/></side>"""


def remark(body):
    text = f'<report rules="portable-napoleonic">\n{body}</report>'
    order = harness.check(text).orders[-1]
    return order["verdict"], order.get("remark")


class ListedModifiers(harness.TestCase):
    RULES = """<rules id="r"><option id="edition" values="old new" default="unset"/>
      <option id="bonus" default="unset"/><order id="o"><fact id="flank"/>
      <roll id="shot" dice="d6"><modifier id="edge" add="1" when="{}"/>
      <band result="hit" from="{}"/><otherwise result="miss"/></roll></order></rules>"""

    def verdicts(self, when, score, *dice):
        rules = self.write("r.xml", self.RULES.format(when, score))
        orders = "".join(f'<order type="o"><roll dice="{die}" result="hit">'
                         '<modifier name="edge" value="+1"/></roll></order>' for die in dice)
        report = self.write("game.xml", f'<report rules="{rules}">{orders}</report>')
        return harness.run("check", report, "--format", "json").verdicts

    def test_they_vouch_under_the_one_option_that_gives_the_result(self):
        self.assertEqual(self.verdicts("option.edition is old or flank",
                                       "if option.edition is old then 6 else 4", 5, 3, 2),
                         ["confirmed", "possible", "wrong"])

    def test_they_vouch_under_the_one_pair_of_options_that_gives_it(self):
        either = "option.edition is old or option.bonus"
        self.assertEqual(self.verdicts(f"{either} or flank", f"if {either} then 6 else 4", 3, 2),
                         ["possible", "wrong"])


class Remarks(harness.TestCase):
    def test_a_move_from_where_it_was_not(self):
        turns = ('<turn number="2"><order type="move" unit="foy" to="C4"/></turn>'
                 '<turn number="6"><order type="move" unit="foy" to="C8"/></turn>')
        self.assertEqual(remark(BOARD + ARMIES + turns),
                         ("possible", "only if Foy had moved since it was at C4 in turn 2"))

    def test_a_unit_that_acts_on_the_enemys_chit(self):
        order = harness.check("""<report rules="portable-farrington">
          <side id="red"><unit id="a"/></side><side id="blue"><unit id="b"/></side>
          <turn><order type="draw"><roll drawn="red"/></order>
          <order type="fire" unit="b" target="a"><roll name="shot" dice="1"/></order></turn>
          </report>""").orders[-1]
        self.assertEqual((order["verdict"], order["remark"]),
                         ("possible", "only if an order had been left out of this turn"))

    def test_a_report_without_turns_gives_the_line(self):
        self.assertEqual(remark(BOARD + ARMIES + '<order type="move" unit="foy" to="C8"/>'),
                         ("possible", "only if Foy had moved since it was at C3 at line 2"))

    def test_a_kind_of_unit_that_is_not_stated(self):
        body = '<option name="artillery_move" value="1"/><order type="move" distance="2"/>'
        self.assertEqual(remark(body), ("possible", "only if the unit is cavalry or commander"))

    def test_a_change_of_state(self):
        turn = """<turn number="3"><state unit="foy" stands="1" general="no" formation="column"/>
          <order type="combat" unit="foy" target="picton">
            <roll name="attacker" dice="4" result="safe"/></order></turn>"""
        self.assertEqual(remark(ARMIES + turn), (
            "possible", "only if Picton had stands 1 or 2, and not 4 as in turn 1"))

    def test_an_illegal_order_says_what_its_message_assumed(self):
        move = '<order type="move" distance="9"/>'
        finding, = harness.check(f'<report rules="portable-napoleonic">{move}</report>').findings
        self.assertIn('assumed unit.type="infantry"', finding["notes"][0])

    def test_a_finding_points_at_the_order_that_destroyed_the_unit(self):
        shots = "".join(f'\n<order type="fire" unit="a" target="b"><roll dice="{dice}"/></order>'
                        for dice in ("8 8 8", "1 1 1", "1 1 1"))
        run = harness.check(f"""<report rules="chile-draft" record="full">
          <option name="break_at" value="2"/><unit id="a"/><unit id="b" formation="open order"/>
          {shots}</report>""")
        self.assertEqual([finding["message"] for finding in run.findings],
                         ["b broke at line 4, and is out of play"] * 2)

    def test_a_stated_fact_that_is_usually_thrown_is_no_foregone_result(self):
        rules = """<rules id="take"><order id="take"><roll id="die" dice="d6" favours="unit"/>
          <fact id="taken" values="0..6" default="die"/>
          <result id="loss" is="taken" about="target" harms="target" worth="1"/></order></rules>"""
        run = harness.check("""<report rules="take.xml">
          <order type="take" taken="2"><roll dice="5"/></order></report>""",
                            files={"take.xml": rules})
        self.assertEqual((run.verdicts, run.findings), (["confirmed"], []))

    def test_nothing_to_check(self):
        verdict, text = remark('<order type="combat"/>')
        self.assertEqual((verdict, text.split(":")[0]), ("unchecked", "nothing was given to check"))


class TooOpen(harness.TestCase):
    FACTS = "".join(f'<fact id="{name}" values="0..200" default="open"/>' for name in "abcde")
    RULES = f"""<rules format="1" id="wide"><order id="go">{FACTS}
        <fact id="paces" values="1..9"/>
        <require id="pace" that="paces at most 5">too far</require>
        <roll id="die" dice="d6"><modifier id="all" add="(a * b + c * d) / (e + 1)"/>
          <band result="miss" to="3"/><band result="hit" from="4"/></roll></order></rules>"""

    def check(self, orders):
        return harness.check(f'<report rules="wide.xml">{orders}</report>',
                             files={"wide.xml": self.RULES})

    def test_a_plain_breach_is_found_and_told_by_every_command(self):
        order = '<order type="go" paces="6"><roll dice="3"/></order>'
        run = self.check(order)
        self.assertEqual((run.verdicts, [f["message"] for f in run.findings]),
                         (["illegal"], ["too far"]))
        self.write("wide.xml", self.RULES)
        self.write("game.xml", f'<report rules="wide.xml">{order}</report>')
        for command in (["replay"], ["debrief", "-o", "game.html"], ["stats"]):
            self.assertEqual(harness.run(*command, "game.xml", cwd=self.folder).status, 1, command)

    def test_like_orders_are_all_unchecked_and_a_known_one_is_still_judged(self):
        orders = "".join(f'<order type="go"><roll dice="{die}"/></order>' for die in range(1, 7))
        known = '<order type="go" a="0" b="0" c="0" d="0" e="0"><roll dice="3"/></order>'
        self.assertEqual(self.check(orders + known).verdicts, ["unchecked"] * 6 + ["confirmed"])

    def test_a_crowd_of_attackers_is_illegal(self):
        def bases(side, first, last):
            return [f"{side}{number}" for number in range(first, last)]

        sides = "".join(f'<side id="{side}"><unit id="{side}" type="general"/>' + "".join(
            f'<unit id="{base}" type="infantry" brigade="{side}" command="{side}"/>'
            for base in bases(side, 0, 18))
            + "</side>" for side in "ab")
        roles = {"unit": bases("a", 0, 9), "support": bases("a", 9, 18),
                 "target": bases("b", 0, 9), "target_support": bases("b", 9, 18)}
        words = " ".join(f'{role}="{", ".join(units)}"' for role, units in roles.items())
        run = harness.check(f'<report rules="polemos-gdd">{sides}<turn number="2">'
                            f'<order type="attack" {words}/></turn></report>')
        self.assertEqual(run.verdicts, ["illegal"])
        self.assertIn("at most three bases", run.findings[0]["message"])


class OldHouseRules(harness.TestCase):
    def test_an_attribute_keeps_a_name_that_the_rules_have_come_to_need(self):
        house = '<rules><add to="unit"><attribute id="did_fire"/></add></rules>'
        shot = '<order type="fire" unit="gun"><roll name="shot" dice="1"/></order>'
        run = harness.check(f"""<report rules="portable-napoleonic" record="full">{house}
            <unit id="gun" type="artillery" did_fire="yes"/><turn>{shot * 2}</turn></report>""")
        self.assertEqual(run.verdicts, ["confirmed", "illegal"])
