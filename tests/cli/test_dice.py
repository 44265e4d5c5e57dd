"""Rerolls, explosions, mixed dice, pairs and dice taken in turn, as a player meets them."""

import re
from fractions import Fraction

import harness

MECHANISMS = harness.SRCDIR / "samples/mechanisms.xml"


def chances(rules, order, result, *facts):
    done = harness.run("odds", rules, order, *facts, "--format", "json")
    assert done.status == 0, done.output
    return {value: Fraction(chance)
            for value, chance in done.json("odds")[0]["results"][result].items()}


def mean(values):
    return sum(int(value) * chance for value, chance in values.items())


class WithRules(harness.TestCase):
    def rules(self, order, top=""):
        return self.write("r.xml", f'<rules id="r">{top}<order id="o">{order}</order></rules>')

    def check(self, rules, *orders):
        report = self.write("game.xml", f'<report rules="{rules}">{"".join(orders)}</report>')
        return harness.run("check", report, "--format", "json")


class KnownAnswers(WithRules):
    def test_aces(self):
        for sides, score, right in ((8, 26, "24959/10616832"), (4, 6, "31/96"), (6, 6, "11/36")):
            found = chances(MECHANISMS, "aces", "success", f"sides={sides}", f"score={score}")
            self.assertEqual(found["yes"], Fraction(right))

    def test_roll_and_keep(self):
        found = chances(MECHANISMS, "roll_and_keep", "success", "pool=6", "kept=3", "score=37")
        self.assertEqual(found["yes"], Fraction(57753378207, 500000000000))

    def test_swords(self):
        found = chances(MECHANISMS, "swords", "hits", "pool=5", "most=6")
        self.assertEqual([str(found[hits]) for hits in "0123"],
                         ["32/243", "200/729", "200/729", "1175/6561"])

    def test_pairs(self):
        found = chances(MECHANISMS, "pairs", "won", "pool=10", "own_sides=10", "enemy_sides=8")
        self.assertEqual(mean(found), Fraction(815280568767458417, 134217728000000000))

    def test_volley(self):
        found = chances(MECHANISMS, "volley", "wounds", "attacks=60")
        self.assertEqual(mean(found), 40)
        self.assertAlmostEqual(float(sum(found[n] for n in found if int(n) >= 40)), 0.534283758, 9)

    def test_damage_is_lost_when_a_figure_dies(self):
        self.assertEqual(chances(MECHANISMS, "damage", "slain", "hits=2", "toughness=3"),
                         {"0": Fraction(1, 36), "1": Fraction(19, 36), "2": Fraction(16, 36)})

    def test_two_rolls_that_each_read_the_others_best_die(self):
        rules = self.rules("".join(
            f'<roll id="{own}" dice="{dice}"><pick id="best" highest="1"/>'
            f'<count id="good" from="{other}.best"/></roll>'
            for own, dice, other in (("a", "6d6", "b"), ("b", "4d6", "a")))
            + '<result id="lead" is="max(-1, min(1, a.good - b.good))"/>')
        found = chances(rules, "o", "lead")
        self.assertEqual({lead: str(chance) for lead, chance in found.items()},
                         {"1": "10337447/20155392", "0": "13036991/60466176",
                          "-1": "4104211/15116544"})

    def test_the_largest_of_each_order_is_answered(self):
        for order, result, facts in (
                ("aces", "success", "sides=12 score=40"), ("swords", "hits", "pool=12 most=20"),
                ("roll_and_keep", "success", "pool=10 kept=10 score=60"),
                ("pairs", "won", "pool=12 own_sides=12 enemy_sides=12"),
                ("damage", "slain", "hits=30 toughness=6"), ("volley", "wounds", "attacks=200")):
            found = chances(MECHANISMS, order, result, *facts.split())
            self.assertEqual(sum(found.values()), 1)
            self.assertNotIn("unknown", found)


class Horizons(WithRules):
    EXPLODING = '<roll id="a" dice="d6"><explode/>{}</roll>'

    def test_each_way_of_reading_a_score_only_so_far_is_exact(self):
        for inside, result in (
                ("", 'is="a at least 14"'), ("", 'is="max(0, 14 - a) is 0"'),
                ("", 'is="min((a - 2) / 4, 3) is 3"'), ("", 'is="2 * a above 27"'),
                ("", 'is="(if a.made then a.sum else 0) above 13"'),
                ('<band result="yes" from="14"/><otherwise result="no"/>', 'is="a is yes"'),
                ('<natural face="1" result="no"/><band result="yes" from="14"/>'
                 '<otherwise result="no"/>', 'is="a is yes"'),
                ('<count id="n" from="14"/>', 'is="a.n is 1"'),
                ('<pick id="top" highest="1"/>', 'is="a.top above 13"')):
            rules = self.rules(self.EXPLODING.format(inside) + f'<result id="x" {result}/>')
            with self.subTest(inside=inside, result=result):
                self.assertEqual(chances(rules, "o", "x"),
                                 {"yes": Fraction(5, 216), "no": Fraction(211, 216)})

    def test_a_score_read_without_end_leaves_a_sliver_unknown(self):
        found = chances(self.rules(self.EXPLODING.format("") + '<result id="x" is="a"/>'), "o", "x")
        self.assertEqual(found["14"], Fraction(1, 216))
        self.assertLess(found["unknown"], Fraction(1, 10**10))

    def test_a_face_that_explodes_and_is_not_counted_just_delays_the_end(self):
        rules = self.rules('<roll id="a" dice="d6"><explode extra="yes"/><count id="n" face="5"/>'
                           '</roll><result id="x" is="min(a.n, 3)"/>')
        self.assertEqual(chances(rules, "o", "x"), {"0": Fraction(4, 5), "1": Fraction(1, 5)})

    def test_an_exploding_die_and_a_drawn_card_add_up_exactly(self):
        rules = self.write("cards.xml", """<rules id="x"><deck id="p" cards="1 2"/><order id="o">
            <roll id="a" dice="d6"><explode/></roll><roll id="c" deck="p"/>
            <result id="x" is="a + c.sum at least 10"/></order></rules>""")
        # A six, and then 3 or more with the 1, or 2 or more with the 2.
        self.assertEqual(chances(rules, "o", "x")["yes"], Fraction(1, 6) * Fraction(4 + 5, 12))

    def test_a_report_may_go_beyond_the_horizon(self):
        order = '<order type="aces" sides="4" score="3"><roll {}/><result success="{}"/></order>'
        done = self.check(MECHANISMS, order.format('dice="4+4+4+1 2" total="13"', "yes"),
                          order.format('dice="4+4+4+1 2" total="14"', "yes"),
                          order.format('total="47"', "yes"), order.format('total="47"', "no"),
                          order.format('dice="13 2"', "yes"), order.format('dice="12 12"', "yes"))
        self.assertEqual(done.verdicts,
                         ["confirmed", "slip", "confirmed", "slip", "confirmed", "wrong"])

    def test_a_chooser_looks_ahead_through_explosions_and_pairs(self):
        rules = self.rules(
            '<roll id="a" dice="2d6"><count id="won" beats="b"/></roll>'
            '<choice id="bold" values="no yes"/><roll id="b" number="if bold then 1 else 2" '
            'die="d6"/><roll id="c" dice="d6"><explode/></roll>'
            '<result id="x" is="if c above 7 then a.won else 0" harms="target" worth="1"/>')
        # He has seen his own dice, and so wins 5/6 of a pair. Choosing blind would win 1010/1296.
        self.assertEqual(mean(chances(rules, "o", "x")), Fraction(5, 6) * Fraction(5, 36))


class Reports(WithRules):
    VOLLEY = ('<order type="volley" attacks="4"><roll name="hit" dice="{}"/>'
              '<roll name="wound" dice="4 4 1"/><result wounds="3"/></order>')

    def test_each_way_of_telling_a_reroll(self):
        told = ("1 2 4 6 then 5 2", "1 2 4 6, rerolled 5 2", "1>5 2>2 4 6", "1 -> 5, 2→2, 4, 6")
        done = self.check(MECHANISMS, *map(self.VOLLEY.format, told))
        self.assertEqual(done.verdicts, ["confirmed"] * len(told))

    def test_throws_that_cannot_be_are_explained(self):
        for dice, why in (("3 3 4 6 then 5", "which calls for only 4 of the 5 throws recorded"),
                          ("1 4 6 then 5", "but 3 dice are recorded"),
                          ("1 4 4 6 then 7", "which cannot show 7")):
            done = self.check(MECHANISMS, self.VOLLEY.format(dice))
            self.assertEqual(done.findings[0]["message"],
                             f"the hit roll is 4d6, rerolling 1 or 2, {why}")

    def test_a_bare_list_of_throws_may_have_been_sorted(self):
        done = self.check(MECHANISMS, *map(self.VOLLEY.format, (
            "6 5 4 2 2 1", "6+5+4+2+2+1", "6 5 4 4 4 2 1", "6 5 4 4 3", "6 5 4 2 then 2 1")))
        self.assertEqual(done.verdicts, ["possible"] * 2 + ["wrong"] * 3)
        order = '<order type="aces" sides="8" score="7"><roll dice="{}"/></order>'
        done = self.check(MECHANISMS, order.format("2 3 8"), order.format("2 3 5"))
        self.assertEqual([verdict == "wrong" for verdict in done.verdicts], [False, True])

    def test_a_natural_goes_by_the_first_throw_of_a_lone_exploding_die(self):
        order = '<order type="o"><roll dice="{}" result="{}"/></order>'
        for explode in ("<explode/>", '<explode face="6"/>'):
            rules = self.rules(
                f'<roll id="a" dice="d6">{explode}<natural face="6" result="crit"/>'
                '<outcome value="crit"/><band result="hit" from="4"/><otherwise result="miss"/>'
                '</roll>')
            self.assertEqual(chances(rules, "o", "a"), {
                "crit": Fraction(1, 6), "hit": Fraction(1, 3), "miss": Fraction(1, 2)})
            done = self.check(rules, order.format("6+1", "crit"), order.format("6+6+2", "hit"))
            self.assertEqual(done.verdicts, ["confirmed", "wrong"])

    def test_mixed_dice_may_be_listed_in_any_order(self):
        rules = self.rules('<roll id="a" dice="d4+d12+d8"/><result id="x" is="a"/>')
        order = '<order type="o"><roll dice="{}"/><result x="21"/></order>'
        done = self.check(rules, *map(order.format, ("3 11 7", "11 3 7", "7 3 11", "9 9 3")))
        self.assertEqual(done.verdicts, ["confirmed"] * 3 + ["wrong"])

    def test_a_face_keeps_its_name_though_it_is_a_word_for_further_throws(self):
        rules = self.rules('<roll id="a" dice="2 odd"/><result id="x" is="a"/>',
                           '<die id="odd" faces="then=1 reroll=2 a>b=5"/>')
        done = self.check(rules, '<order type="o"><roll dice="a>b reroll"/><result x="7"/></order>')
        self.assertEqual(done.verdicts, ["confirmed"])

    def test_compare_gives_each_die_the_throws_that_the_other_rules_call_for(self):
        roll = ('<roll id="a" dice="3d6">{}<count id="n" from="4"/></roll>'
                '<result id="x" is="a.n" harms="target" worth="1"/>')
        for name, reroll in (("all", '<reroll unless="n"/>'), ("ones", '<reroll face="1"/>'),
                             ("none", "")):
            self.write(f"{name}.xml",
                       f'<rules id="{name}"><order id="o">{roll.format(reroll)}</order></rules>')
        report = self.write("game.xml", '<report rules="all.xml"><order type="o">'
                            '<roll dice="2 1 6 then 5 4"/></order></report>')
        for name, hits in (("ones", 2), ("none", 1)):
            done = harness.run("compare", report, "--rules", self.folder / f"{name}.xml")
            self.assertRegex(done.output, rf"x\b.*\b3\b.*\b{hits}\b")


class ChainedPools(WithRules):
    def after(self, reroll, score, hit, wound):
        """The chances of wounds, if the hit roll had had that reroll and needed that score."""
        for name, inside, needs in (("old", "", 4), ("new", reroll, score)):
            self.write(f"{name}.xml", f"""<rules id="{name}"><order id="o">
              <roll id="hit" dice="2d6">{inside}<count id="n" from="{needs}"/></roll>
              <roll id="wound" number="hit.n" die="d6"><count id="n" from="4"/></roll>
              <result id="wounds" is="wound.n" harms="target" worth="1"/></order></rules>""")
        report = self.write("game.xml", f"""<report rules="old.xml"><order type="o">
          <roll name="hit" dice="{hit}"/><roll name="wound" dice="{wound}"/></order></report>""")
        return harness.run("compare", report, "--rules", self.folder / "new.xml").stdout

    def test_compare_lets_a_reroll_add_dice_to_the_next_roll(self):
        self.assertIn("wounds: 1 -> 1 (3/4) or 2 (1/4)",
                      self.after('<reroll unless="n"/>', 4, "2 5", "6"))

    def test_compare_finds_no_change_where_a_later_roll_tells_of_an_earlier(self):
        for hit in ("?", "5 ?", "5 6"):
            self.assertIn("0 of 1 order would change", self.after("", 4, hit, "6 6"))

    def test_compare_throws_afresh_only_where_there_are_fewer_dice(self):
        # The 4 must be thrown again. If it misses, the one die to wound is thrown afresh.
        self.assertIn("wounds: 2 -> 0 (1/4), 1 (1/4) or 2 (1/2)",
                      self.after('<reroll face="4"/>', 4, "4 5", "6 6"))


class OnePageGames(harness.TestCase):
    GAMES = [harness.SRCDIR / "samples" / name for name in ("banners", "squads")]

    def test_their_reports_are_confirmed_and_never_accused_without_their_dice(self):
        for game in self.GAMES:
            report = game.with_name(f"{game.name}-report.xml")
            done = harness.run("check", report, "--format", "json")
            self.assertEqual((done.status, set(done.verdicts)), (0, {"confirmed"}))
            bare = self.write("bare.xml", re.sub(r' (dice|drawn)="[^"]*"', "", report.read_text()))
            done = harness.run("check", bare, "--rules", f"{game}.xml", "--format", "json")
            self.assertEqual((done.status, done.findings), (0, []))
            self.assertIn("possible", done.verdicts)

    def test_the_audit_leaves_out_units_that_have_no_strength(self):
        done = harness.run("audit", f"{self.GAMES[0]}.xml", "--format", "json")
        self.assertEqual((done.status, done.json("immune")), (0, []))


class Faults(WithRules):
    def test_what_cannot_go_together_is_refused_with_its_cause(self):
        rival = '<roll id="b" dice="2d6"/>'
        for roll, cause in (
                ('<roll id="a" dice="d6+1"/>', "A number that is added is a <modifier>"),
                ('<roll id="a" dice="d6"><reroll/></roll>', "says which dice in one way"),
                ('<roll id="a" dice="d6"><reroll unless="x"/></roll>', 'no such count as "x"'),
                ('<roll id="a" dice="d6"><reroll face="7"/></roll>', 'has no face "7"'),
                ('<roll id="a" sides="101"/>', "from 2 to 100 sides"),
                ('<roll id="a" dice="d6"><count id="n" beats="c"/></roll>', 'no other roll "c"'),
                ('<roll id="a" dice="d6"><explode/><count id="n" beats="b"/></roll>',
                 "cannot be paired off"),
                ('<roll id="a" dice="d6"><running id="n"/></roll>', "what each die does to it"),
                ('<roll id="a" dice="2d6"><running id="n" add="die"/><keep highest="1"/></roll>',
                 "cannot also sort them"),
                ('<roll id="a" dice="d6"><count id="n" from="a.n"/></roll>', "in a circle"),
                ('<roll id="a" number="a.n" die="d6"><count id="n" from="2"/></roll>',
                 "in a circle")):
            done = harness.run("odds", self.rules(roll + rival), "o")
            with self.subTest(roll=roll):
                self.assertEqual(done.status, 2)
                self.assertIn(cause, " ".join(done.output.split()))

    def test_d66_keeps_its_sides_and_says_how_to_write_tens_and_units(self):
        for dice in ('dice="d66"', 'die="d66"'):
            rules = self.rules(f'<roll id="a" {dice}/><result id="x" is="a"/>')
            self.assertEqual(len(chances(rules, "o", "x")), 66)
            for command in (("odds", rules, "o"), ("rules", rules), ("audit", rules)):
                done = harness.run(*command)
                self.assertEqual(done.status, 0)
                self.assertEqual(done.stderr.count("warning: d66 is one die with 66 sides"), 1)
        advice = re.search(r"<running.*/>", " ".join(done.stderr.split()))[0]
        rules = self.rules(f'<roll id="a" dice="2d6">{advice}</roll><result id="x" is="a.score"/>')
        self.assertEqual(chances(rules, "o", "x"),
                         {tens + units: Fraction(1, 36) for tens in "123456" for units in "123456"})

    def test_a_refusal_names_the_rolls_that_are_too_large(self):
        rules = self.rules('<roll id="a" dice="200d20"><count id="n" beats="b"/></roll>'
                           '<roll id="b" dice="200d20"/><result id="x" is="a.n"/>')
        done = harness.run("odds", rules, "o")
        self.assertEqual(done.status, 2)
        self.assertIn('the rolls "a" and "b" can fall in too many ways', done.stderr)

    def test_a_die_that_always_explodes_has_no_answer_and_ends(self):
        rules = self.rules('<roll id="a" dice="d6"><explode from="1"/></roll>'
                           '<result id="x" is="a above 9"/>')
        self.assertEqual(chances(rules, "o", "x"), {"unknown": 1})
        done = harness.run("record", self.folder / "game.xml", self.write("notes.txt", "o\n"),
                           "--rules", rules, "--roll", "--seed", "1")
        self.assertNotIn("error", done.output)
