"""umpire compare: the same dice under other rules."""

import re

import harness

SAMPLES = harness.SRCDIR / "samples"
CASES = harness.SRCDIR / "tests" / "cases"
ARMIES = """<side id="red"><unit id="a" type="artillery" sp="9"/></side>
  <side id="blue"><unit id="b" sp="2"/></side>"""
AFRESH = 'same_target="no"'


def compare(rules, body, *arguments, house=None, record="excerpt"):
    """With `house`, the other rules are the report's with these amendments."""
    report = f'<report rules="{rules}" record="{record}">{body}</report>'
    files = {"club.xml": f'<rules extends="{rules}">{house}</rules>'}
    other = ("--rules", "club.xml") if house else ()
    return harness.run_on("compare", report, "--format", "json", *other, *arguments, files=files)


def changes(run):
    """For each changed order, each result before and after: a value, or else its chances."""
    def brief(side):
        return side.get("value", side.get("chances", side))

    return [{name: (brief(result["before"]), brief(result["after"]))
             for name, result in line["results"].items()} for line in run.json("change")]


def totals(run):
    return {(line["side"] or line["role"], line["harm"]): (line["before"], line["after"])
            for line in run.json("total")}


def shot(die, claims="", facts=""):
    return (f'<order type="fire" unit="a" target="b" {facts}>'
            f'<roll name="shot" dice="{die}"/>{claims}</order>')


def bonus(amount, when="yes"):
    return f'<add to="fire/shot"><modifier id="ours" add="{amount}" when="{when}"/></add>'


class QuatreBras(harness.TestCase):
    call = ("compare", SAMPLES / "quatre-bras.xml", "--option", "combat=gradualist")

    def test_foy_is_hit_under_the_amendment(self):
        run = harness.run(*self.call)
        self.assertEqual((run.status, run.stderr), (0, ""))
        self.assertIn("defender: safe -> hit; Foy's Division is hit", run.stdout)
        self.assertIn("1 of 1 order would change with combat=gradualist", run.stdout)

    def test_dice_that_nobody_rolled_are_given_as_chances(self):
        run = harness.run(*self.call, "--format", "json")
        (change,) = changes(run)
        self.assertEqual(change["defender"], ("safe", "hit"))
        self.assertEqual(change["defender_effect"], ("none", {"loss": "1/2", "retreat": "1/2"}))
        self.assertNotIn("attacker", change)
        self.assertEqual(totals(run)["french", "hit"], ("0", "1"))
        self.assertEqual(totals(run)["french", "driven back"], ("0", "1/2"))
        self.assertEqual(totals(run)["allies", "hit"], ("1", "1"))


class Situation(harness.TestCase):
    def test_what_cannot_be_read_is_a_gap_and_is_told_in_its_place(self):
        fire = shot(4, '<result shot="miss"/>', 'long_range="yes"')
        armies = '<side id="red"><unit id="a"/></side><side id="blue"><unit id="b"/></side>'
        body = f'{armies}<turn><oder type="move" unit="a"/>{fire}</turn>'
        run = compare("portable-acw", body, "--option", "long_range=shot", record="full")
        # It missed, so it had moved, and a further -1 changes nothing.
        self.assertEqual((run.status, changes(run)), (2, []), run.output)
        self.assertEqual(run.output.count("<oder>"), 1, run.output)
        run = compare("portable-acw", f"{body}<state/>", "--option", "long_range=shot")
        self.assertLess(run.output.index("<oder>"), run.output.index("<state>"))

    def test_no_report_changes_under_its_own_rules(self):
        compared = 0
        for path in sorted([*SAMPLES.glob("*.xml"), *CASES.rglob("*.xml")]):
            text = path.read_text("utf-8")
            named = re.search(r'<report[^>]* rules="([^"]+)"', text)
            if not named or "<rules" in text:
                continue
            run = harness.run("compare", path.name, "--rules", named[1], "--format", "json",
                              cwd=path.parent)
            with self.subTest(path.name):
                self.assertEqual([line for line in run.json("change")
                                  if line["results"] or "remark" not in line], [])
                self.assertEqual([key for key, (a, b) in totals(run).items() if a != b], [])
            compared += sum(line["orders"] - line["not_compared"] for line in run.json("comparison"))
        self.assertGreater(compared, 100)

    def test_state_follows_the_game_as_played(self):
        """Both losses would have been misses, but the third shot still finds 2 points gone."""
        loss = '<roll name="effect" dice="1"/>'
        army = ARMIES.replace('sp="2"', 'sp="4"')
        run = compare("portable-napoleonic", army + shot(5, loss, AFRESH) * 2 + shot(4, "", AFRESH),
                      record="full",
                      house=bonus("if target.sp is 2 then 1 else -1"))
        self.assertEqual([change["shot"] for change in changes(run)],
                         [("hit", "miss"), ("hit", "miss"), ("miss", "hit")])
        self.assertEqual(totals(run)["blue", "hit"], ("2", "1"))

    def test_unit_that_would_have_been_destroyed_fights_on(self):
        army = '<unit id="a"/><unit id="b" quality="veteran"/>'
        volley = shot(6, '<roll name="effect" dice="1"/>')
        run = compare("portable-acw", army + volley + shot(1), "--option", "test=quality",
                      record="full")
        self.assertEqual(changes(run), [{"effect": ("shaken", "destroyed")}])

    def test_fact_that_a_modifier_vouched_for_still_holds(self):
        order = """<order type="combat"><roll name="attacker" dice="2" result="safe">
          <modifier name="general" value="+1"/></roll><roll name="defender" dice="6"/></order>"""
        run = compare("portable-napoleonic", order, "--option", "combat=gradualist")
        self.assertEqual(changes(run), [])

    def test_first_order_is_put_to_the_other_rules_like_any_other(self):
        order = '<order type="fire" unit.moved="yes"><roll name="shot" dice="5"/></order>'
        run = compare("portable-acw", order * 2, "--rules", "portable-napoleonic")
        self.assertNotIn("unit.moved", run.stdout)
        self.assertEqual(run.json("comparison")[0]["not_compared"], 0)

    def test_value_that_a_modifier_vouched_for_replaces_the_range_stated(self):
        rules = """<rules id="g"><unit><attribute id="skill" values="1..%d" default="1"/></unit>
          <order id="hit"><roll id="r" dice="d6"><modifier id="skill" add="unit.skill"/>
          <band result="miss" to="5"/><band result="hit" from="6"/></roll></order></rules>"""
        report = """<report rules="wide.xml"><order type="hit" unit.skill="2-5">
          <roll dice="3"><modifier name="skill" value="2"/></roll></order></report>"""
        run = harness.run_on("compare", report, "--format", "json", "--rules", "narrow.xml",
                             files={"wide.xml": rules % 6, "narrow.xml": rules % 3})
        self.assertEqual(run.json("comparison")[0]["not_compared"], 0)

    def test_house_modifier_counts_under_both(self):
        order = """<order type="fire" unit.type="artillery"><roll name="shot" dice="5">
          <modifier name="mud" value="-1" house="yes"/></roll></order>"""
        run = compare("portable-napoleonic", order, house=bonus(1))
        self.assertEqual(changes(run)[0]["shot"], ("miss", "hit"))

    def test_open_fact_has_no_chance(self):
        order = '<order type="fire"><roll name="shot" dice="3"/></order>'
        run = compare("portable-acw", order, house=bonus(1))
        before, after = changes(run)[0]["shot"]
        self.assertEqual((before, sorted(after["values"]), after["depends_on"]),
                         ("miss", ["hit", "miss"], ["unit.moved"]))
        self.assertGreater(run.json("comparison")[0]["undecided"], 0)

    def test_open_fact_that_matters_alike_under_both_is_no_change(self):
        order = '<order type="fire"><roll name="shot" dice="4"/></order>'
        self.assertEqual(changes(compare("portable-acw", order, "--option", "long_range=shot")), [])


class Dice(harness.TestCase):
    def test_claimed_result_narrows_a_die_that_nobody_wrote_down(self):
        order = ARMIES + '<order type="fire" unit="a" target="b"><result shot="hit"/></order>'
        self.assertEqual(changes(compare("portable-napoleonic", order, house=bonus(1))), [])
        self.assertEqual(changes(compare("portable-napoleonic", order, house=bonus(-1)))[0]["shot"],
                         ("hit", {"hit": "1/2", "miss": "1/2"}))

    def test_players_choice_is_no_change(self):
        order = ARMIES + shot(6, '<roll name="effect" dice="6" result="loss"/>')
        run = compare("portable-napoleonic", order, house=bonus(1))
        self.assertEqual(changes(run), [])
        self.assertEqual(totals(run)["blue", "weakened by 1 SP"], ("1", "1"))

    def test_miscalculation_is_not_blamed_on_the_other_rules(self):
        order = ARMIES + shot(2, '<result shot="hit"/>')
        self.assertEqual(changes(compare("portable-napoleonic", order, house=bonus(1))), [])
        run = compare("portable-napoleonic", order, house=bonus(3))
        self.assertEqual(run.json("change")[0]["results"]["shot"]["played"], "hit")

    def test_extra_die_is_thrown_beside_the_recorded_ones(self):
        order = """<option name="dice_square" value="1"/><order type="fire"
          unit.formation="square" score="8"><roll name="volley" dice="6"/></order>"""
        run = compare("chile-draft", order, "--option", "dice_square=2")
        self.assertEqual(changes(run), [{"disorder": (0, {"0": "1/8", "1": "7/8"})}])
        self.assertEqual(totals(run), {("target", "disorder"): ("0", "7/8")})

    def test_later_stages_of_a_fight_are_thrown(self):
        """After 6 against 2, a d10 must beat a d4 twice more, at 3/4 each time."""
        order = """<option name="throw" value="staged"/>
          <order type="combat" unit.quality="guard" target.quality="dispirited">
          <roll name="attacker approach" dice="6"/><roll name="defender approach" dice="2"/></order>"""
        run = compare("three-dice", order, "--option", "reading=gauntlet")
        self.assertEqual(totals(run), {("target", "beaten"): ("1", "9/16"),
                                       ("unit", "beaten"): ("0", "7/16")})
        text = compare("three-dice", order, "--option", "reading=gauntlet", "--format", "text")
        self.assertRegex(text.stdout, r"margin: 4 -> 0 to 9 \(2\.8[78] on average\)")  # 23/8

    def test_other_kind_of_die_is_thrown_afresh(self):
        house = """<replace in="fire"><roll id="shot" dice="d10">
          <band result="miss" to="4"/><band result="hit" from="5"/></roll></replace>"""
        run = compare("portable-napoleonic", ARMIES + shot(1), house=house)
        self.assertEqual(changes(run)[0]["shot"], ("miss", {"miss": "2/5", "hit": "3/5"}))


class OtherWords(harness.TestCase):
    def test_order_may_become_illegal_or_legal(self):
        order = ARMIES + shot(1, facts='range="5"')
        run = compare("portable-napoleonic", order, "--option", "artillery_range=4")
        self.assertIn("artillery reaches 4", run.json("change")[0]["illegal_after"])
        run = compare("portable-napoleonic", '<option name="artillery_range" value="4"/>' + order,
                      "--option", "artillery_range=6")
        self.assertIn("artillery reaches 4", run.json("change")[0]["illegal_before"])

    def test_house_rules_against_the_book(self):
        run = harness.run("compare", SAMPLES / "inline-rules.xml", "--rules", "portable-acw",
                          "--format", "json")
        self.assertEqual(run.status, 0)
        self.assertEqual(changes(run), [{"shot": ("hit", "miss"), "effect": ("retreat", "none")}])
        self.assertIn("warning: under the other rules", run.stderr)

    def test_orders_that_cannot_be_compared_are_counted(self):
        orders = '<order type="march" house="yes"/><order type="command" distance="1"/>'
        run = compare("portable-napoleonic", orders, house='<remove id="command"/>')
        self.assertEqual((run.status, run.json("comparison")[0]["not_compared"]), (0, 2))


class Trouble(harness.TestCase):
    def test_wrong_calls_leave_the_output_file_alone(self):
        report, output = SAMPLES / "quatre-bras.xml", self.write("out.txt", "old")
        for arguments, message in [
            ([report], "something to try"),
            ([report, "--option", "combat=gradulist"], 'did you mean "gradualist"'),
            ([report, "--rules", "nowhere.xml"], "nowhere.xml"),
            (["nowhere.xml", "--option", "combat=gradualist"], "nowhere.xml"),
        ]:
            with self.subTest(arguments):
                run = harness.run("compare", *arguments, "-o", output)
                self.assertEqual((run.status, output.read_text()), (2, "old"))
                self.assertEqual(sum(message in line for line in run.stderr.splitlines()), 1)

    def test_unreadable_order_is_reported_once_and_the_rest_compared(self):
        run = compare("portable-napoleonic", ARMIES + shot(4, facts='rnage="1"') + shot(4, "", AFRESH),
                      house=bonus(1))
        self.assertEqual((run.status, run.stderr.count("error:")), (2, 1))
        self.assertEqual(changes(run)[-1]["shot"], ("miss", "hit"))

    def test_standard_input(self):
        run = harness.run("compare", "-", "--option", "combat=gradualist",
                          stdin=(SAMPLES / "quatre-bras.xml").read_bytes())
        self.assertIn("Foy's Division is hit", run.stdout)


class Json(harness.TestCase):
    def test_roles_are_as_in_replay(self):
        report = SAMPLES / "quatre-bras.xml"
        told = harness.run("replay", report, "--format", "json").orders[0]
        done = harness.run("compare", report, "--format", "json", "--option", "combat=gradualist")
        self.assertEqual(done.json("change")[0]["roles"], told["roles"])
        self.assertEqual(told["roles"]["target"], ["foy"])

    def test_numbers_are_numbers_and_options_are_named_as_in_odds(self):
        report = """<report rules="a.xml"><order type="go"><roll name="die" dice="2"/>
          <result score="5"/></order></report>"""
        rules = """<rules><option id="wind" values="1..2" default="open"/><order id="go">
          <roll id="die" dice="d6"/><result id="score" is="die.total{}"/></order></rules>"""
        files = {"a.xml": rules.format(""), "b.xml": rules.format(" + option.wind")}
        done = harness.run_on("compare", report, "--rules", "b.xml", "--format", "json", files=files)
        self.assertEqual(done.json("change")[0]["results"]["score"],
                         {"before": {"value": 2, "chances": {"2": "1"}}, "played": 5,
                          "after": {"values": [3, 4], "depends_on": ["option.wind"]}})
