"""Who won, and how a debrief tells it."""

import html
import re
from xml.etree import ElementTree

import harness

SAMPLES = harness.SRCDIR / "samples"
SIDES = """
<side id="french" name="French">
  <unit id="foy" name="Foy's Division" sp="3"/><unit id="guns" name="The Guns" type="artillery"/>
</side>
<side id="dutch" name="Dutch">
  <unit id="guards" name="The Guards" sp="2"/><unit id="militia" name="The Militia" sp="4"/>
</side>
"""


def report(body, rules="portable-napoleonic", sides=SIDES):
    return f'<report rules="{rules}" record="full">{sides}{body}</report>'


def loss(unit, target):
    """A combat that costs the target one point."""
    return (f'<order type="combat" unit="{unit}" target="{target}">'
            '<roll name="attacker" dice="6"/><roll name="defender" dice="1"/>'
            '<roll name="defender effect" dice="1" result="loss"/></order>\n')


def turns(*orders):
    return "".join(f'<turn number="{n}">\n{turn}</turn>' for n, turn in enumerate(orders, 1))


SKIRMISH = turns(loss("foy", "militia"))
ROUT = turns(loss("foy", "guards"), loss("foy", "guards"))


def words(markup):
    markup = re.sub(r"(?s)<(style|script|svg)\b.*?</\1>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class Story(harness.TestCase):
    def page(self, game):
        """Without gnuplot, which is slow and has no part in the story."""
        path = self.write("game.xml", game) if isinstance(game, str) else game
        return harness.run("debrief", path, env={"PATH": str(self.folder)}).stdout

    def top(self, game):
        return words(re.search(r"(?s)<header.*</header>", self.page(game))[0])

    def moments(self, game):
        found = re.findall(r'(?s)<li><a href="#step-(\d+)">(.*?)</li>', self.page(game))
        return [(int(step), words(text)) for step, text in found]

    def winner(self, game):
        return harness.run_on("stats", game, "--format", "json").json()[0]["winner"]


class Result(Story):
    def test_the_rules_ending_decides(self):
        self.assertEqual(self.winner(report(ROUT)), "french")
        self.assertIn("The French won The Dutch were exhausted in turn 2.", self.top(report(ROUT)))

    def test_an_ending_that_is_only_inferred_says_so(self):
        hedge = "That is taken as defeat, since the report names no winner."
        self.assertIn(f"in turn 2. {hedge}", self.top(report(ROUT)))
        self.assertNotIn(hedge, self.top(report(ROUT + '<outcome winner="french"/>')))
        stated = harness.SRCDIR / "tests" / "released" / "format-1" / "story.xml"
        self.assertIn("Defeat: a side that is routed", harness.run("rules", stated).stdout)
        for rules in ("portable-napoleonic", "portable-wargame"):
            self.assertIn("Defeat†: a side that is exhausted", harness.run("rules", rules).stdout)

    def test_the_outcome_overrules_it(self):
        game = report(ROUT + '<outcome winner="Dutch">They held the <b>bridge</b>.</outcome>')
        self.assertEqual((harness.run_on("check", game).status, self.winner(game)), (0, "dutch"))
        self.assertRegex(self.top(game), "The Dutch won .* They held the bridge.")
        self.assertIn("outcome: Dutch won", harness.run_on("replay", game).stdout)

    def test_a_draw(self):
        both = ROUT.replace("</turn>", loss("militia", "foy") + "</turn>")
        for body in (ROUT + "<outcome>Night.</outcome>", ROUT + '<outcome winner="draw"/>', both):
            self.assertIsNone(self.winner(report(body)))
            self.assertIn("Neither side won", self.top(report(body)))

    def test_without_either_no_victory_is_claimed(self):
        self.assertIsNone(self.winner(report(SKIRMISH)))
        self.assertIn("The French came off better", self.top(report(SKIRMISH)))
        self.assertNotRegex(words(self.page(report(SKIRMISH))), r"\bwon\b|[Vv]ictor|was decided")
        self.assertIn("Neither side came off better",
                      self.top(report(turns('<order type="move" unit="foy"/>'))))

    def test_a_side_of_unknown_strength_has_not_won(self):
        sides = '<side id="french"/>' + SIDES[SIDES.index('<side id="dutch"'):]
        self.assertIsNone(self.winner(report('<state unit="militia" sp="1"/>', sides=sides)))

    def test_allies_must_all_have_lost(self):
        ally = '<side id="prussian" ally="dutch"><unit id="jaeger" sp="1"/></side>'
        self.assertIsNone(self.winner(report(ROUT, sides=SIDES + ally)))
        both = ROUT + loss("foy", "jaeger")
        self.assertEqual(self.winner(report(both, sides=SIDES + ally)), "french")

    def test_reinforcements_may_undo_a_defeat(self):
        relief = '<turn number="3"><unit id="relief" side="dutch" sp="9"/></turn>'
        self.assertIsNone(self.winner(report(ROUT + relief)))

    def test_an_archive_has_no_winner(self):
        games = [self.write(name, report(ROUT)) for name in ("a.xml", "b.xml")]
        self.assertIsNone(harness.run("stats", *games, "--format", "json").json()[0]["winner"])

    def test_faulty_outcomes(self):
        for body, status, message in (
            ('<outcome winner="frnch"/>', 2, 'no side "frnch"; did you mean "french"'),
            ('<outcome winner="french"/><outcome winner="dutch"/>', 2, "already has an outcome"),
            ('<turn><outcome winner="french"/></turn>', 2, "belongs directly in <report>"),
            ('<outcome winner="french"/>' + SKIRMISH, 0, "warning: play goes on here"),
        ):
            run = harness.run_on("check", report(body))
            self.assertEqual(run.status, status, run.output)
            self.assertEqual(run.output.count(message), 1, run.output)

    def test_only_a_yes_or_no_can_lose(self):
        rules = '<rules id="r"><side><attribute id="men" values="0..9" loses="yes"/></side></rules>'
        run = harness.run("rules", self.write("rules.xml", rules))
        self.assertEqual(run.status, 2)
        self.assertIn("only a yes or no can lose the game", run.output)

    def record(self, notes, rules="portable-napoleonic"):
        path = self.folder / "typed.xml"
        run = harness.run("record", path, self.write("notes.txt", notes), "--rules", rules)
        return run, path.read_text(encoding="utf-8")

    def test_the_typed_line(self):
        run, text = self.record("side french\nside dutch\nturn\noutcome french It's #1 & over\n")
        self.assertEqual(run.status, 0, run.output)
        self.assertRegex(text, r'\n  <outcome winner="french">It.s #1 &amp; over</outcome>\n</rep')
        self.assertIn("say who won", self.record("outcome\n")[0].output)

    def test_an_order_of_that_name_comes_first(self):
        rules = self.write("rules.xml", '<rules id="r"><order id="outcome"/></rules>')
        self.assertIn('<order type="outcome"', self.record("unit foy\noutcome foy\n", rules)[1])


class Top(Story):
    def test_no_moment_comes_after_the_game_was_decided(self):
        game = turns(loss("foy", "militia"), loss("foy", "guards"), loss("foy", "guards"))
        self.assertEqual(self.moments(report(game)), [
            (1, "Turn 1 The Militia is weakened by 1 SP. Foy's Division attacks the Militia."),
            (2, "Turn 2 The Guards are weakened by 1 SP, and the Dutch are exhausted. "
                "Foy's Division attacks the Guards.")])

    def test_three_moments_in_their_order(self):
        moments = self.moments(SAMPLES / "saint-amour-hex.xml")
        self.assertEqual((len(moments), moments), (3, sorted(moments)))
        self.assertIn("The Foot Guards are destroyed.", moments[1][1])
        self.assertRegex(moments[2][1], "Turn 8 .* the Anglo-Dutch are exhausted")

    def test_the_closing_note_is_one_that_follows_the_last_order(self):
        self.assertNotIn("Dawn", self.top(report("<note>Dawn.</note>" + SKIRMISH)))
        noon = turns("<note>Noon.</note>" + loss("foy", "guards"))
        self.assertNotIn("Noon", self.top(report(noon)))
        self.assertIn("Dusk.", self.top(report(SKIRMISH + '<note>Dusk.</note><outcome/>')))
        both = self.top(report(SKIRMISH + "<outcome>Night.</outcome><note>Thanks.</note>"))
        self.assertEqual(("Night." in both, "Thanks." in both), (True, False))

    def test_what_was_not_checked_is_not_passed_as_sound(self):
        self.assertIn("No mistakes found in 1 order. 1 order could not be fully checked.",
                      self.top(report('<order type="combat" unit="foy" target="guards"/>')))


class Findings(Story):
    def test_a_mistake_outside_the_orders_is_counted_and_marked(self):
        page = self.page(SAMPLES / "saint-amour-hex-mistakes.xml")
        self.assertIn("7 mistakes : 4 illegal, 1 wrong, 1 slip and 1 outside the orders.",
                      words(page))
        self.assertEqual(page.count('<article class="finding'), 7)
        self.assertRegex(page, r'<div class="entry" id="event-\d+".*>Mistake</a> The French won')

    def test_only_what_is_wrong_is_marked(self):
        page = self.page(SAMPLES / "saint-amour-hex.xml")
        self.assertNotIn('class="fault', page)
        self.assertEqual(words(page).count("confirmed"), 1)

    def test_a_gap_in_the_rules_blames_nobody(self):
        page = self.page('''<report><rules id="r"><order id="shoot"><roll id="shot" dice="d6">
            <band result="miss" to="2"/><band result="hit" from="4"/></roll></order></rules>
            <order type="shoot"><roll name="shot" dice="3"/></order></report>''')
        self.assertIn("This is a gap in the rules, not the players' fault.", words(page))
        self.assertIn("No mistakes found", page)
        self.assertNotIn('class="fault', page)

    def test_none_of_the_programs_own_words(self):
        for sample in sorted(SAMPLES.glob("*mistakes.xml")) + [SAMPLES / "quatre-bras.xml"]:
            with self.subTest(sample.name):
                self.assertNotRegex(
                    words(self.page(sample)),
                    r'line \d|\w="|\bG\d{3}\b|<\w+>|arm due|shot: hit|\bsp \d|counted as|\\__')

    def test_the_line_of_a_suggested_fix_is_a_link(self):
        game = ('<report rules="portable-napoleonic"><board grid="square" columns="9" rows="9"/>\n'
                '<unit id="a"/><unit id="b"/><turn number="1">\n<change unit="a" at="B2"/>\n'
                '<order type="combat" unit="a" target="b" target.at="A2" target.facing="N" '
                'flanked="no"><roll name="defender" dice="3" total="3"/></order></turn></report>')
        self.assertIn('flank="yes" (as at line 3)', harness.run_on("check", game).stdout)
        self.assertIn('Assumed "flank" (as earlier)', words(self.page(game)))
        self.assertIn('Earlier: <a href="#event-1">', self.page(game))

    def test_the_line_of_an_only_if_is_put_in_words(self):
        game = ('<report rules="portable-napoleonic"><board grid="square" columns="9" rows="9"/>\n'
                '<unit id="a" name="Foy" at="A1"/><unit id="b" at="E5"/>\n'
                '<order type="combat" unit="a" target="b"><roll name="attacker" dice="6"/></order>'
                '</report>')
        self.assertIn("since it was at A1 at line 2", harness.run_on("check", game).stdout)
        self.assertIn("Foy had moved since it was at A1 at the start", words(self.page(game)))

    def test_a_net_modifier_is_not_read_as_the_last_modifier(self):
        self.assertIn("rolled 2, -1 in all (what the gradualist combat rule makes of +1 cavalry, "
                      "-1 enemy support) = 1",
                      harness.run("check", SAMPLES / "saint-amour-hex-mistakes.xml").stdout)


class Sentences(Story):
    def test_a_failed_rally_says_that_it_failed(self):
        game = ('<report rules="portable-farrington"><side id="red">'
                '<unit id="duke" name="The Duke" type="commander"/>'
                '<unit id="foot" name="The Foot" exhausted="yes"/></side>'
                '<side id="blue"/><order type="rally" unit="duke" target="foot">'
                '<roll name="rally" dice="1"/></order></report>')
        self.assertIn("The Duke tries to rally the Foot, which is still exhausted.",
                      words(self.page(game)))
        lines = harness.run_on("stats", game, "--format", "json").json()
        points = [line["message"] for line in lines if line["kind"] == "turning_point"]
        self.assertRegex("".join(points), "The Foot is still exhausted")

    def test_a_result_that_is_not_given_is_not_called_harmless(self):
        text = words(self.page(report('<order type="combat" unit="guards" target="foy"/>')))
        self.assertIn("The Guards attack Foy's Division; the result is not known.", text)

    def test_a_fate_that_both_share(self):
        game = loss("foy", "guards").replace(
            'dice="6"/>', 'dice="1"/><roll name="attacker effect" dice="1"/>')
        self.assertIn("Foy's Division attacks the Guards, and both are weakened by 1 SP.",
                      words(self.page(report(game))))

    def test_a_unit_is_destroyed_only_once(self):
        text = words(self.page(SAMPLES / "polemos-game.xml"))
        self.assertIn("Hussars fight Dragoons, who are broken.", text)
        self.assertNotIn("who are off table", text)


class SampleFindings(Story):
    def test_no_ruling_quotes_xml(self):
        for rules in (harness.SRCDIR / "src" / "rulesets").rglob("*.xml"):
            for ruling in ElementTree.parse(rules).iter("require"):
                self.assertNotIn('="', ruling.text or "", rules)

    def test_attacks_that_are_only_counted_do_not_pass_for_harmless(self):
        game = report(turns(loss("foy", "guards") * 2 + loss("foy", "militia") * 2
                            + loss("militia", "foy")))
        post = harness.run_on("debrief", game, "--format", "markdown", "-o", self.folder / "a.md")
        self.assertIn("There is 1 more attack, which does harm.",
                      (self.folder / "a.md").read_text("utf-8"), post.output)

    def test_a_plural_name_takes_a_plural_verb(self):
        text = words(self.page(SAMPLES / "polemos-ten-mistakes.xml"))
        self.assertIn("Lancers were forced to retire earlier, so they cannot attack", text)
        self.assertIn("Zamora was forced to fall back earlier, so it cannot fire", text)

    def test_a_move_that_is_too_long_gives_its_way(self):
        text = words(self.page(SAMPLES / "saint-amour-hex-mistakes.xml"))
        self.assertRegex(text, r"The Highlanders move from I7 to I6 by way of [A-L]\d\.")
        self.assertIn("The French won the initiative by 4 to 3, but the turn has the Anglo", text)

    def test_a_setting_whose_numbers_are_unset_is_not_said_to_put_it_right(self):
        text = words(self.page(SAMPLES / "cedar-mill-mistakes.xml"))
        self.assertIn("it might be right with the distances option set to own", text)
        self.assertNotIn("would be right with distances", text)
