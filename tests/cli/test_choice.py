"""<choice>: in every command. tests/property/test_choices.py tests best play itself."""

import re
from fractions import Fraction
from itertools import product

import harness

SAMPLE = harness.SRCDIR / "samples" / "mechanisms.xml"
RULES = """<rules id="r"><die id="block" faces="skull push push pow"/>
  <unit><attribute id="might" values="1..3" default="2"/>
    <attribute id="tanks" values="0..2" default="1"/></unit>
  <order id="block"><fact id="spare"/>
    <roll id="throw" dice="2 block"/>
    <choice id="reroll" when="spare"/>
    <roll id="again" dice="2 block" when="reroll"/>
    <choice id="face" among="throw again"
            by="if target.might above unit.might then target else unit">
      <outcome value="skull" harms="unit" worth="1"/><outcome value="pow" harms="target" worth="1"/>
    </choice></order>
  <order id="fire">
    <roll id="shot" dice="d6"><band result="hit" from="4"/><otherwise result="miss"/></roll>
    <choice id="casualty" by="target" when="shot is hit">
      <allow value="tank" when="target.tanks above 0">A tank must be there to be lost</allow>
      <allow value="foot"/>
      <outcome value="tank" harms="target" worth="2"/>
      <outcome value="foot" harms="target" worth="1"/>
    </choice></order>
  <order id="gamble"><roll id="first" dice="d4"/><choice id="reroll"/>
    <roll id="again" dice="d4" when="reroll"/>
    <result id="harm" is="if reroll then again else first" harms="target" worth="1"/></order>
</rules>"""
NO_FOOT = ('<remove id="fire/casualty/foot" kind="allow"/>'
           '<remove id="fire/casualty/foot" kind="outcome"/>')
ARMIES = """<side id="a"><unit id="orc" might="3"/></side>
  <side id="b"><unit id="elf" tanks="0"/></side>"""
# He calls heads or tails, and wins if he is right.
COIN = '<roll id="coin" dice="d2"/>'
CALL = '<choice id="call" values="1..2"/>'
WIN = '<result id="win" is="if call is coin then 1 else 0" harms="target" worth="1"/>'


def order(kind, inside, facts="", unit="orc", target="elf"):
    return f'<order type="{kind}" unit="{unit}" target="{target}" {facts}>{inside}</order>\n'


def roll(name, dice):
    return f'<roll name="{name}" dice="{dice}"/>'


def run_on(command, orders, *arguments, **files):
    return harness.run_on(command, f'<report rules="r.xml">{ARMIES}{orders}</report>', *arguments,
                          files={"r.xml": RULES, **{f"{k}.xml": v for k, v in files.items()}})


class ChoiceCase(harness.TestCase):
    def on_order(self, command, inside, *arguments):
        rules = self.write("o.xml", f'<rules><order id="o">{inside}</order></rules>')
        return harness.run(command, rules, *arguments)

    def odds(self, inside, *arguments):
        done = self.on_order("odds", inside, "o", *arguments, "--format", "json")
        self.assertEqual(done.status, 0, done.output)
        return done.json("odds")[0]


class Odds(ChoiceCase):
    def test_second_chance(self):
        for pool in range(1, 6):
            falls = list(product(range(1, 7), repeat=pool))
            mean = sum(sum(f) - min(f) + max(min(f), Fraction(7, 2)) for f in falls) / len(falls)
            done = harness.run("odds", SAMPLE, "second_chance", f"pool={pool}", "--format", "json")
            self.assertEqual(Fraction(done.json("odds")[0]["means"]["score"]), mean)
            self.assertTrue(pool != 3 or mean == Fraction(193, 16))

    def test_the_chooser_sees_what_is_above_and_not_what_is_below(self):
        self.assertEqual(self.odds(COIN + CALL + WIN)["means"]["win"], "1")
        self.assertEqual(self.odds(WIN + CALL + COIN)["means"]["win"], "1/2")
        reads_it = CALL.replace("/>", ' when="coin above 0"/>')
        self.assertEqual(self.odds(reads_it + COIN + WIN)["means"]["win"], "1")

    def test_a_default_that_is_thrown_later_is_not_seen(self):
        inside = (CALL + COIN + '<fact id="face" values="1..2" default="3 - coin"/>'
                  '<result id="win" is="if call is face then call else 0" '
                  'harms="target" worth="1"/>')
        self.assertEqual(self.odds(inside)["results"]["call"], {"2": "1"})
        self.assertEqual(self.odds(inside, "face=1")["results"]["call"], {"1": "1"})

    def test_it_says_how_the_choice_was_played(self):
        usual = CALL.replace("/>", ' by="target" usual="coin"/>')
        for inside, played, words in (
                (COIN + CALL + WIN, {"by": "unit", "played": "best"}, "for the best worth"),
                (COIN + usual + WIN, {"by": "target", "played": "usual"}, "says is usual"),
                (COIN + CALL, {"by": "unit", "played": "first"}, "the first allowed")):
            self.assertEqual(self.odds(inside)["choices"], {"call": played})
            self.assertIn(words, self.on_order("odds", inside, "o").stdout)

    def test_tables_say_so_too(self):
        rules = self.write("r.xml", RULES)
        note = 'For "reroll" and "face", the player chooses for the best worth'
        self.assertIn(note, harness.run("odds", rules, "block", "--by", "spare").stdout)
        self.assertIn(note, harness.run("odds", rules, "block", "--format", "markdown").stdout)
        alone = harness.run("odds", rules, "gamble", "--result", "harm")
        self.assertIn('For "reroll"', alone.stdout)
        self.assertIn("is a choice", harness.run("odds", rules, "gamble", "reroll=no").stderr)

    def test_a_fight_spends_the_one_reroll_well(self):
        # He rerolls a 1 or 2, which would lose, and is then even: w = 1/3 + w/3 + 1/3 * 1/2.
        rules = self.write("f.xml", """<rules><unit strength="unit.sp">
          <attribute id="sp" values="0..1" default="1"/><attribute id="spent"/></unit>
          <order id="o"><roll id="a" dice="d6"/><choice id="c" when="not unit.spent"/>
          <roll id="b" dice="d6" when="c"/><let id="d" is="if c then b else a"/>
          <result id="won" is="if d above 4 then 1 else 0" harms="target" worth="1"/>
          <result id="lost" is="if d below 3 then 1 else 0" harms="unit" worth="1"/>
          <then><add to="target.sp" value="-won"/><add to="unit.sp" value="-lost"/></then>
          <then when="c" set="unit.spent" to="yes"/></order></rules>""")
        fight, = harness.run("fight", rules, "o", "--format", "json").json("fight")
        self.assertEqual(fight["wins"]["unit"], "3/4")
        self.assertIn('For "c", the player chooses', harness.run("fight", rules, "o").stdout)

    def test_ties_go_to_the_first_listed(self):
        for values, first in (("", "no"), ('values="yes no"', "yes"), ('values="b a"', "b")):
            self.assertEqual(self.odds(f'<choice id="c" {values}/>')["results"]["c"], {first: "1"})

    def test_a_third_role_is_on_one_side_or_the_other(self):
        inside = ('<role id="mate" {}/><choice id="c"><outcome value="yes" harms="mate" worth="1"/>'
                  '</choice>')
        self.assertEqual(self.odds(inside.format('friendly="yes"'))["results"]["c"], {"no": "1"})
        self.assertEqual(self.odds(inside.format('friendly="no"'))["results"]["c"], {"yes": "1"})
        self.assertIn('add friendly="yes"', self.on_order("rules", inside.format("")).output)

    def test_what_hangs_on_an_unknown_is_unknown(self):
        inside = CALL + '<result id="win" is="call * unknown" harms="target" worth="1"/>'
        self.assertEqual(self.odds(inside)["results"]["call"], {"unknown": "1"})

    def test_a_long_run_of_choices_is_not_walked_as_a_tree(self):
        inside = '<let id="t0" is="0"/><let id="c0" is="yes"/>' + "".join(
            f'<choice id="c{i}" when="c{i - 1} and t{i - 1} below 13"/>'
            f'<roll id="r{i}" dice="d3" when="c{i}"/>'
            f'<let id="t{i}" is="if c{i} then t{i - 1} + r{i} else t{i - 1}"/>'
            for i in range(1, 15))
        inside += '<result id="s" is="if t14 above 12 then 0 else t14" harms="target" worth="1"/>'
        best = dict.fromkeys(range(13, 16), Fraction(0))
        for total in range(12, -1, -1):
            best[total] = max(Fraction(total), sum(best[total + die] for die in (1, 2, 3)) / 3)
        self.assertEqual(Fraction(self.odds(inside, "--result", "s")["means"]["s"]), best[0])

    def test_dice_are_seen_before_they_are_paired_off(self):
        twos = losses = 0
        for ours in product(range(1, 7), repeat=3):
            def margin(count):
                falls = list(product(range(1, 7), repeat=count))
                won = sum(a > b for theirs in falls
                          for a, b in zip(sorted(ours)[::-1], sorted(theirs)[::-1]))
                return 2 * Fraction(won, len(falls)) - count
            count = min((1, 2), key=margin)
            twos += count == 2
            losses += (margin(count) + count) / 2
        for ours, theirs, lost in (('<count id="won" beats="b"/>', "", "a.won"),
                                   ("", '<count id="won" beats="a" ties="yes"/>', "n - b.won")):
            found = self.odds(
                f'<fact id="k" values="3..3"/><roll id="a" number="k" die="d6">{ours}</roll>'
                '<choice id="n" by="target" values="1..2"/>'
                f'<roll id="b" number="n" die="d6">{theirs}</roll>'
                f'<result id="lost" is="{lost}" harms="target" worth="1"/>'
                '<result id="won" is="n - lost" harms="unit" worth="1"/>')
            self.assertEqual(Fraction(found["results"]["n"]["2"]), Fraction(twos, 216))
            self.assertEqual(Fraction(found["means"]["lost"]), losses / 216)

    def test_exploding_dice_stay_exact(self):
        inside = ('<roll id="a" dice="d6"><explode/></roll><choice id="c"/>'
                  '<roll id="b" dice="d6" when="c"><explode/></roll>'
                  '<result id="h" is="min(if c then b else a, 8)" harms="target" worth="1"/>')
        chances = {**dict.fromkeys(range(1, 6), Fraction(1, 6)),
                   7: Fraction(1, 36), 8: Fraction(5, 36)}
        fresh = sum(score * chance for score, chance in chances.items())
        found = self.odds(inside)
        self.assertEqual(found["results"]["c"], {"no": "1/2", "yes": "1/2"})
        self.assertEqual(Fraction(found["means"]["h"]),
                         sum(max(score, fresh) * chance for score, chance in chances.items()))
        bounded = self.odds('<roll id="a" dice="d4"><explode/></roll>'
                            '<choice id="c" values="0..9" harms="target" worth="1"><allow to="a"/>'
                            '</choice>')
        self.assertEqual(bounded["results"]["c"]["9"], "1/16")

    def test_faces_that_share_a_number_are_told_apart(self):
        rules = self.write("s.xml", """<rules><die id="s" faces="helmet=1 sword=1 flag=0"/>
          <order id="o"><roll id="a" dice="2 s"/><choice id="f" among="a">
          <outcome value="sword" harms="target" worth="2"/>
          <outcome value="flag" harms="target" worth="1"/></choice></order></rules>""")
        found, = harness.run("odds", rules, "o", "--format", "json").json("odds")
        self.assertEqual(found["results"]["f"], {"sword": "5/9", "flag": "1/3", "helmet": "1/9"})

    def test_too_much_to_look_through_is_refused(self):
        inside = ('<roll id="a" dice="d1000"/><choice id="c" values="1..32"/>'
                  '<roll id="b" dice="d1000"/><result id="h" is="abs(a + c - b)" harms="target" '
                  'worth="1"/>')
        done = self.on_order("odds", inside, "o")
        self.assertEqual(done.status, 2)
        self.assertIn('the best choice of "c"', done.stderr)


class Loading(ChoiceCase):
    def test_mistakes_are_named(self):
        for inside, words in (
                (COIN + '<choice id="c" among="coyn"/>', 'no roll "coyn"; did you mean "coin"'),
                (COIN + '<roll id="b" dice="d6"/><choice id="c" among="coin b"/>', "one kind of"),
                ('<choice id="c" by="1 + 2"/>', '"by" is a role'),
                ('<choice id="c" by="enemy"/>', 'no role "enemy"'),
                ('<choice id="c" values="0..32"/>', "at most 32 values"),
                ("".join(f'<choice id="c{i}"/>' for i in range(51)), "at most 50 choices"),
                ('<choice id="c"><allow to="3"/></choice>', "only a choice of a number"),
                ('<choice id="c" values="a b"><allow value="z"/></choice>', 'cannot be "z"'),
                ('<roll id="b" dice="d6" when="c is 1"/><choice id="c" among="b"/>', "itself")):
            done = self.on_order("rules", inside)
            self.assertEqual(done.status, 2, inside)
            self.assertIn(words, done.output)

    def test_the_new_words_take_no_name_away(self):
        inside = ('<fact id="choice"/><let id="allow" is="2"/><roll id="among" dice="d2"/>'
                  '<result id="usual" is="if choice then allow else among"/>')
        self.assertEqual(self.odds(inside, "choice=yes")["results"]["usual"], {"2": "1"})

    def test_the_sheet(self):
        sheet = " ".join(harness.run("rules", self.write("r.xml", RULES), "--full").stdout.split())
        for words in ("Choice: casualty only if shot is hit; chosen by the target",
                      "tank A tank must be there to be lost if target.tanks above 0",
                      "any face showing in throw; or, if it was thrown, in again"):
            self.assertIn(words, sheet)

    def test_house_rules_reach_what_is_allowed(self):
        self.write("r.xml", RULES)
        house = self.write("h.xml", f'<rules extends="r.xml">{NO_FOOT}</rules>')
        found = harness.run("odds", house, "fire", "--format", "json").output
        self.assertIn('"casualty":{"none":"1/2","tank":"1/2"}', found)


class Check(harness.TestCase):
    def test_verdicts(self):
        showing = roll("throw", "push skull")
        cases = [
            ("confirmed", order("block", showing + '<result face="skull"/>')),
            ("confirmed", order("block", showing)),
            ("wrong", order("block", showing + '<result face="pow"/>')),
            ("possible", order("block", roll("throw", "push ?") + '<result face="pow"/>')),
            ("possible", order("block", '<result face="pow"/>')),
            ("possible", order("block", showing + '<result face="pow"/>', 'spare="yes"')),
            ("wrong", order("block", showing + roll("again", "pow pow") + '<result face="push"/>',
                            'spare="yes"')),
            ("confirmed", order("gamble", roll("first", "1") + '<result harm="1"/>')),
            ("possible", order("gamble", roll("first", "1") + '<result harm="2"/>')),
            ("unchecked", order("gamble", '<result reroll="no"/>')),
        ]
        done = run_on("check", "".join(text for _, text in cases), "--format", "json")
        self.assertEqual(done.verdicts, [verdict for verdict, _ in cases])

    def test_a_later_roll_implies_the_choice(self):
        done = run_on("replay", order("gamble", roll("first", "4") + roll("again", "1")))
        self.assertRegex(done.stdout, r"reroll: yes\s+harm: 1")

    def test_what_was_not_allowed_is_explained(self):
        for text, words in (
                (order("block", roll("throw", "push skull") + '<result face="pow"/>',
                       unit="elf", target="orc"),
                 ['orc cannot have chosen pow for "face"', "the choice was of skull or push"]),
                (order("fire", roll("shot", "5") + '<result casualty="tank"/>'),
                 ["the only choice was foot", "A tank must be there to be lost"]),
                (order("block", roll("again", "pow pow")),
                 ['since there was nothing to choose for "reroll"', 'right with spare="yes"']),
                (order("gamble", roll("again", "1") + '<result reroll="no"/>'),
                 ['do not call for the again roll, since orc chose no for "reroll"'])):
            found = run_on("check", text).output
            for some in words:
                self.assertIn(some, found)


class Luck(harness.TestCase):
    def luck(self, orders):
        fortunes = run_on("stats", orders, "--format", "json").json("fortune")
        return next(line["luck"] for line in fortunes if line["side"] == "a")

    def test_a_bad_choice_is_no_bad_luck(self):
        # Played best, a 4 is worth 4 and the order 3. The second die is worth 2.5 before it falls.
        self.assertAlmostEqual(self.luck(order("gamble", roll("first", "4") + roll("again", "1"))),
                               (4 - 3) + (1 - 2.5))
        lucks = {self.luck(order("block", roll("throw", "skull pow") + f'<result face="{face}"/>'))
                 for face in ("skull", "pow")}
        self.assertEqual(lucks, {1 - (7 - 1) / 16})

    def test_every_fall_once_is_no_luck_however_he_plays(self):
        for rerolls in ((), (1, 2), (3, 4), (1, 2, 3, 4)):
            orders = "".join(
                order("gamble", roll("first", first) +
                      (roll("again", again) if first in rerolls else '<result reroll="no"/>'))
                for first, again in product(range(1, 5), repeat=2))
            self.assertAlmostEqual(self.luck(orders), 0)


class Compare(harness.TestCase):
    def changes(self, orders, amendment):
        done = run_on("compare", orders, "--rules", "h.xml",
                      h=f'<rules extends="r.xml">{amendment}</rules>')
        self.assertEqual(done.status, 0, done.output)
        return done.stdout

    def test_a_choice_stands_where_it_is_allowed(self):
        orders = order("fire", roll("shot", "5") + '<result casualty="foot"/>', "", "elf", "orc")
        dearer = ('<replace in="fire/casualty"><outcome value="foot" harms="target" worth="9"/>'
                  '</replace>')
        self.assertNotIn("tank", self.changes(orders, dearer))
        self.assertRegex(self.changes(orders, NO_FOOT), "foot.*->.*tank")

    def test_a_new_choice_does_not_see_the_recorded_dice_after_it(self):
        orders = order("fire", roll("shot", "6"))
        bet = ('<replace><order id="fire"><choice id="bet"/><roll id="shot" dice="d6"/>'
               '<result id="won" is="if bet then shot - 4 else 0" harms="target" worth="1"/>'
               '</order></replace>')
        self.assertRegex(self.changes(orders, bet), "bet.*-> no")


class Record(harness.TestCase):
    def record(self, lines):
        self.write("r.xml", RULES)
        done = harness.run("record", "g.xml", "--rules", "r.xml", "--roll", "--seed", "1",
                           stdin="side a\nunit orc might=3\nside b\nunit elf\n" + lines,
                           cwd=self.folder)
        checked = harness.run("check", "g.xml", "--format", "json", cwd=self.folder)
        self.assertEqual(checked.verdicts, ["confirmed"] * lines.count("\n"), done.output)
        report = (self.folder / "g.xml").read_text()
        return done.output, re.findall(r"<order.*?</order>", report, re.DOTALL)

    def test_it_plays_as_odds_does_and_says_so(self):
        said, orders = self.record("gamble orc elf\n" * 12)
        for text in orders:
            is_low = int(re.search(r'dice="(\d)"', text)[1]) <= 2
            self.assertEqual(('reroll="yes"' in text, '"again"' in text), (is_low, is_low))
        self.assertIn("reroll is for orc to choose; yes is the best", said)
        self.assertIn("reroll is for orc to choose; no is the best", said)

    def test_a_typed_choice_is_taken(self):
        _, orders = self.record("gamble orc elf reroll=yes\ngamble orc elf reroll=no\n" * 5)
        self.assertEqual(['"again"' in text for text in orders], [True, False] * 5)

    def test_a_typed_choice_that_the_dice_do_not_allow_gives_way(self):
        said, orders = self.record("block orc elf face=skull\n" * 12)
        for text in orders:
            self.assertEqual('face="skull"' in text, bool(re.search(r'dice="[^"]*skull', text)))
        self.assertIn("the dice do not allow face=skull", said)


class Audit(ChoiceCase):
    def kinds(self, inside):
        done = self.on_order("audit", inside, "--format", "json")
        return re.findall(r'"kind":"(immune|certain|gap|overlap|dead|backwards)"', done.stdout)

    def test_what_best_play_avoids_can_still_happen(self):
        risk = ('<choice id="dare"/><roll id="r" dice="d6" when="dare"/><result id="fall" on="r">'
                '<band result="hurt" to="2"/><band result="safe" from="{}"/>'
                '<outcome value="hurt" harms="unit" worth="1"/></result>')
        self.assertEqual(self.kinds(risk.format(3)), [])
        self.assertEqual(self.kinds(risk.format(4)), ["gap"])

    def test_sound_rules_have_no_anomalies(self):
        self.assertIn("no anomalies", harness.run("audit", self.write("r.xml", RULES)).stdout)
