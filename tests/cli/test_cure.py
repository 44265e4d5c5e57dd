"""umpire audit --cure."""

from fractions import Fraction

import harness

HIT = '<outcome value="hit" harms="target"/>'
BANDS = f'<band result="miss" to="3"/><band result="hit" from="4"/>{HIT}'
AS_WRITTEN = ("--option", "reading=as_written", "--option", "long_range=effect")


def game(roll, dice="d6", rest=""):
    return ('<rules><order id="o"><fact id="odd"/><fact id="n" values="0..3"/>'
            f'<roll id="die" dice="{dice}" about="target" favours="unit">{roll}</roll>{rest}'
            "</order></rules>")


def kinds(done):
    return {line["kind"] for line in done.json() if line["kind"] != "unaudited"
            and not line.get("intended") and not line.get("holds")}


class Case(harness.TestCase):
    def umpire(self, *arguments):
        return harness.run(*arguments, "--format", "json", cwd=self.folder)

    def cures(self, rules, *arguments, name="game.xml"):
        self.write(name, rules)
        return self.umpire("audit", name, "--cure", *arguments).json("cure")

    def left_by(self, cure):
        self.write("cure.xml", cure["rules"])
        done = self.umpire("audit", "cure.xml")
        self.assertLess(done.status, 2, done.output)
        return kinds(done)

    def assert_cured(self, rules, words):
        best = self.cures(rules)[0]
        self.assertIn(words, best["message"])
        self.assertEqual((best["new"], self.left_by(best)), (0, set()))


class BuiltIn(Case):
    def test_the_unhittable_and_the_always_hit(self):
        done = self.umpire("audit", "portable-napoleonic", "--cure")
        best = done.json("cure")[0]
        self.assertEqual((done.status, best["cured"], best["new"]), (1, 2, 0))
        self.write("cure.xml", best["rules"])
        risks = self.umpire("odds", "cure.xml", "combat", "--by", "unit.stands,target.stands")
        self.assertEqual({Fraction(line["results"]["defender"]["hit"]) for line in risks.json()},
                         {Fraction(sixths, 6) for sixths in range(1, 6)})

    def test_shooting_as_written(self):
        cures = self.umpire("audit", "portable-acw", "--cure", *AS_WRITTEN).json("cure")
        self.assertEqual(self.left_by(cures[0]), set())
        self.assertIn('<option name="reading" value="as_written"/>', cures[0]["rules"])
        self.assertIn('"long range" is -1 instead of +1', cures[0]["message"])
        self.assertEqual([cure["cured"] for cure in cures],
                         sorted((cure["cured"] for cure in cures), reverse=True))

        # One of them mends just the bands and the sign, and then agrees with the settled reading.
        mended = [cure for cure in cures if "<add" not in cure["rules"]][0]
        self.write("cure.xml", mended["rules"])
        table = ("fire", "--by", "target.type,target.cover", "--result", "effect")
        for option in ("test=cover", "test=strength"):
            self.assertEqual(*(
                [line["results"] for line in
                 self.umpire("odds", rules, *table, "long_range=no", "--option", option).json()]
                for rules in ("cure.xml", "portable-acw")))

    def test_each_does_what_it_says(self):
        cures = self.umpire("audit", "portable-acw", "--cure").json("cure")
        self.assertTrue(cures)
        for cure in cures:
            self.write("cure.xml", cure["rules"])
            lines = self.umpire("audit", "cure.xml", "--against", "portable-acw").json()
            self.assertEqual(sorted({line["group"] for line in lines if line["kind"] == "cured"}),
                             cure["groups"])
            self.assertEqual(sum(line.get("new", False) for line in lines), cure["new"])

    def test_one_games_forces(self):
        report = harness.SRCDIR / "samples" / "quatre-bras.xml"
        cures = self.umpire("audit", "portable-napoleonic", "--cure", "--report", report)
        self.assertEqual(cures.json("cure")[0]["cured"], 1)


class Amendments(Case):
    BUMP = '<modifier id="m" add="if n is 0 then -1 else if n is 1 then 1 else 0"/>'

    def test_a_gap_of_any_width(self):
        self.assert_cured(game(f'<band result="miss" to="30"/><band result="hit" from="61"/>{HIT}',
                               "d100"), '"miss" goes up to 60')

    def test_a_total_beyond_the_table(self):
        self.assert_cured(
            game('<modifier id="odd" add="+1" when="odd"/><band result="miss" to="3"/>'
                 f'<band result="hit" from="4" to="6"/>{HIT}'), '"hit"')

    def test_an_overlap(self):
        self.assert_cured(game(f'<band result="miss" to="4"/><band result="hit" from="4"/>{HIT}'),
                          '"miss" goes up to 3')

    def test_two_gaps_in_columns_that_differ_by_a_sign(self):
        column = ('<case when="n - 1 is {}"><band result="miss" to="{}"/>'
                  '<band result="hit" from="4"/></case>')
        self.assert_cured(game("".join(column.format(*pair) for pair in
                                       [(-1, 2), (0, 3), (1, 3), (2, 2)]) + HIT),
                          "when n - 1 is -1")

    def test_a_backwards_modifier_that_is_worked_out(self):
        self.assert_cured(game(f'<modifier id="m" add="n / 2" favours="target"/>{BANDS}'),
                          "counts the other way")

    def test_a_modifier_of_another_size_is_among_the_choices(self):
        cures = self.cures(game(f'<modifier id="odd" add="-3" when="odd"/>{BANDS}'))
        self.assertTrue(any('"odd" is -2 instead of -3' in cure["message"] for cure in cures))
        self.assertEqual([self.left_by(cure) for cure in cures], [set()] * len(cures))

    def test_the_naturals_of_two_dice(self):
        cures = self.cures(game('<modifier id="m" add="5 * n - 8"/><band result="miss" to="6"/>'
                                f'<band result="hit" from="7"/>{HIT}', "2d6"))
        self.assertTrue(any('natural 12 always gives "hit" and a natural 2 always gives "miss"'
                            in cure["message"] for cure in cures), cures)

    def test_dice_that_are_counted(self):
        cures = self.cures(game('<modifier id="m" add="-n"/><count id="hits" from="4"/>', "3d6",
                                '<result id="hits" is="die.hits" harms="target" worth="1"/>'))
        natural = [cure for cure in cures if 'always="6"' in cure["rules"]][0]
        self.assertEqual(self.left_by(natural), set())

    def test_a_misprinted_column(self):
        column = ('<case when="n is {}"><band result="safe" to="{}"/>'
                  '<band result="hurt" from="{}" to="{}"/><band result="dead" from="{}"/></case>')
        columns = "".join(column.format(n, hurt - 1, hurt, dead - 1, dead) for n, hurt, dead in
                          [(0, 4, 6), (1, 3, 5), (2, 4, 6), (3, 2, 3)])
        self.assert_cured(game(columns + '<outcome value="hurt" harms="target" worth="1"/>'
                                         '<outcome value="dead" harms="target" worth="2"/>'),
                          "when n is")

    def test_no_cap_takes_the_place_of_the_modifiers(self):
        cures = self.cures(f"""<rules>
            <table id="t" of="n"><modifier id="m" add="n - 8"/></table>
            <order id="o">
              <fact id="a" values="0..12" default="8"/><fact id="b" values="0..12" default="8"/>
              <roll id="ours" dice="d6" table="t(a)"/><roll id="theirs" dice="d6" table="t(b)"/>
              <result id="r" on="ours.total - theirs.total" about="target">
                <band result="miss" to="0"/><band result="hit" from="1"/>{HIT}
              </result></order></rules>""")
        self.assertEqual((cures[0]["cured"], cures[0]["new"]), (2, 0))
        for cure in cures:
            self.assertNotRegex(cure["message"], r"more than -|less than \+")

    def test_the_worst_throw_is_not_given_the_best_result(self):
        for miss in ('<band result="miss" to="6"/>', '<otherwise result="miss"/>'):
            cures = self.cures(game(f'{self.BUMP}<band result="hit" from="7"/>{miss}{HIT}'))
            self.assertTrue(cures)
            for cure in cures:
                self.assertNotIn('natural 1 always gives "hit"', cure["message"])

    def test_a_dip_is_not_cured_by_making_everybody_safe(self):
        cures = self.cures(game('<modifier id="m" add="if n is 1 then -2 else -3"/>'
                                '<count id="hits" from="4"/>', "2d6",
                                '<roll id="wound" dice="d6" when="die.hits above 0"/>'
                                '<result id="hits" is="if wound.made then wound / 4 else 0" '
                                'harms="target" worth="1"/>'))
        self.assertTrue(cures)
        for cure in cures:
            self.write("cure.xml", cure["rules"])
            hits = self.umpire("odds", "cure.xml", "o", "n=1").json()[0]["results"]["hits"]
            self.assertTrue(Fraction(hits["0"]) < 1 or cure["new"] > 0, cure)

    def test_a_broken_promise(self):
        self.assert_cured(game(f'<modifier id="m" add="n - 2"/>{BANDS}').replace(
            "</rules>", '<promise id="p" order="o" chance="die is hit" from="1/3"/></rules>'),
            "less than -1")

    def test_what_is_intended_is_left_alone(self):
        rules = game(f'<modifier id="m" add="-n"/>{BANDS}').replace(
            "</rules>", '<intended kind="immune" order="o"/></rules>')
        self.assertEqual(self.cures(rules), [])


class Output(Case):
    HOPELESS = game(f'<modifier id="never" add="1" when="odd and not odd"/>{BANDS}')
    WALL = game(f'<modifier id="odd" add="-3" when="odd"/>{BANDS}')

    def test_it_says_when_it_finds_none(self):
        self.assertEqual(self.cures(self.HOPELESS), [])
        self.assertEqual(len(self.umpire("audit", "game.xml", "--cure").json("no_cure")), 1)
        self.assertIn("No cure found",
                      harness.run("audit", "game.xml", "--cure", cwd=self.folder).stdout)

    def test_sound_rules(self):
        done = harness.run("audit", self.write("game.xml", game(BANDS)), "--cure")
        self.assertEqual(done.status, 0)
        self.assertIn("nothing to cure", done.stdout)

    def test_what_it_extends_loads_whatever_its_name(self):
        best = self.cures(self.WALL, name='my "rules" & <yours>/a game.xml')[0]
        self.assertEqual(self.left_by(best), set())

    def test_the_text_has_each_house_rule_whole(self):
        cures = self.cures(self.WALL)
        self.assertTrue(cures)
        text = harness.run("audit", "game.xml", "--cure", cwd=self.folder).stdout
        for cure in cures:
            self.assertIn(" ".join(cure["rules"].split()), " ".join(text.split()))

    def test_it_does_not_say_to_save_over_the_rules(self):
        self.write("club.xml", self.WALL)
        text = harness.run("audit", "club.xml", "--cure", cwd=self.folder).stdout
        self.assertIn("such as cured.xml", " ".join(text.split()))

    def test_it_is_not_set_against_other_rules(self):
        done = harness.run("audit", "portable-acw", "--cure", "--against", "reading=as_written")
        self.assertEqual((done.status, done.stdout), (2, ""))

    def test_a_case_that_is_not_there(self):
        done = harness.run("rules", self.write("r.xml", """<rules extends="portable-acw">
            <remove id="fire/effect/when option.test is cover/when wet"/></rules>"""))
        self.assertIn('there is no "when wet" in "option.test is cover"', done.stderr)
