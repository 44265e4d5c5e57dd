"""Decks and bags, in every command. tests/property/test_decks.py has their chances at large."""

from collections import Counter

import harness

RULES = """<rules format="1" id="cards">
  <deck id="bag" cards="5*red 2*blue"/>
  <deck id="cup" cards="red blue" lasts="turn"/>
  <deck id="hand" cards="ace, old guard" per_side="yes"/>
  <deck id="command_deck" cards="2*advance=2 all_out=3 reshuffle"/>
  <deck id="chits" per_unit="if leader then 0 else 1" lasts="turn"/>
  <unit strength="sp"><attribute id="sp" values="0..2" default="1"/><attribute id="leader"/></unit>
  <side><attribute id="orders" values="0..3" default="open" lasts="turn"/></side>
  <turn><attribute id="active" type="side"/></turn>
  <order id="bag"><roll id="chit" deck="bag"/></order>
  <order id="cup"><roll id="chit" deck="cup"/></order>
  <order id="hand"><roll id="card" deck="hand"/></order>
  <order id="play">
    <roll id="card" deck="command_deck"/>
    <then set="side.orders" to="card.sum"/>
    <then when="card is reshuffle" refill="command_deck"/>
  </order>
  <order id="act">
    <require id="orders" that="side.orders above 0">no orders are left</require>
    <then><add to="side.orders" value="-1"/></then>
  </order>
  <order id="draw"><roll id="chit" deck="chits"/><then set="turn.active" to="chit"/></order>
  <order id="go"><require id="go" that="turn.active is unit.side">not its chit</require></order>
  <order id="kill"><then set="unit.sp" to="0"/></order>
  <order id="raid">
    <roll id="card" deck="bag"><outcome value="red" harms="target" worth="1"/></roll>
  </order>
</rules>"""
ROSTER = ('<side id="us"><unit id="a"/><unit id="b"/><unit id="chief" leader="yes"/></side>'
          '<side id="them"><unit id="x"/><unit id="y"/></side>')
OK, WRONG, POSSIBLE = "confirmed", "wrong", "possible"


def draws(order, cards, extra=""):
    return "".join(f'<order type="{order}" {extra}><roll drawn="{card}"/></order>'
                   for card in cards.split())


def report(*turns, record="full"):
    body = "".join(f"<turn>{turn}</turn>" for turn in turns)
    return f'<report rules="r.xml" record="{record}">{ROSTER}{body}</report>'


def check(*turns, record="full"):
    return harness.check(report(*turns, record=record), files={"r.xml": RULES})


class Checking(harness.TestCase):
    def test_a_sixth_chit_of_five_is_wrong_once(self):
        done = check(draws("bag", "red red red"), draws("bag", "red red red blue"))
        self.assertEqual(done.verdicts, [OK] * 5 + [WRONG, OK])
        self.assertEqual([finding["message"] for finding in done.findings],
                         ['"red" cannot have been drawn: the bag had none left'])

    def test_an_excerpt_may_have_left_out_a_refill(self):
        done = check(draws("bag", "red " * 7), record="excerpt")
        self.assertEqual((done.status, done.verdicts), (0, [OK] * 5 + [POSSIBLE, OK]))
        self.assertEqual(done.orders[5]["remark"], "only if the bag had been refilled since turn 1")

    def test_so_may_skipped_turns_and_house_orders(self):
        for gap in ('</turn><turn number="5">', '<order type="shake" house="yes"/>',
                    '<order type="bag" house="yes"/>'):
            with self.subTest(gap):
                done = check(draws("bag", "red " * 5) + gap + draws("bag", "red"))
                self.assertEqual((done.status, done.verdicts[-1]), (0, POSSIBLE))

    def test_it_is_refilled_when_empty_even_by_unrecorded_draws(self):
        five = draws("bag", "red " * 5)
        for rest, verdict in ((draws("bag", "blue blue"), OK), ('<order type="bag"/>' * 2, OK),
                              (draws("bag", "?"), WRONG)):
            with self.subTest(rest):
                self.assertEqual(check(five + rest + draws("bag", "red")).verdicts[-1], verdict)

    def test_it_may_be_refilled_each_turn(self):
        self.assertEqual(check(draws("cup", "red"), draws("cup", "red red")).verdicts,
                         [OK, OK, WRONG])

    def test_a_card_may_refill_it_even_if_nobody_wrote_it_down(self):
        for between, verdict in (("reshuffle", OK), ("?", POSSIBLE), ("advance", WRONG)):
            with self.subTest(between):
                done = check(draws("play", f"all_out {between} all_out", 'side="us"'))
                self.assertEqual(done.verdicts[-1], verdict)

    def test_a_card_limits_how_many_act(self):
        acts = '<order type="act" unit="a"/>' * 3
        self.assertEqual(check(draws("play", "advance", 'side="us"') + acts).verdicts,
                         [OK, OK, OK, "illegal"])
        self.assertEqual(check(acts).status, 0)

    def test_each_side_may_have_its_own(self):
        ours, theirs = draws("hand", "ace", 'side="us"'), draws("hand", "ace", 'unit="x"')
        self.assertEqual(check(ours + theirs + ours).verdicts, [OK, OK, WRONG])
        self.assertEqual(check(ours + draws("hand", "?") + ours).status, 0)

    def test_names_may_have_blanks_and_may_stand_as_the_result(self):
        done = check('<order type="hand" side="us"><roll drawn="Old Guard"/></order>'
                     '<order type="hand" side="us"><roll result="old guard"/></order>')
        self.assertEqual(done.verdicts, [OK, WRONG])

    def test_an_unknown_card_is_unreadable(self):
        done = check(draws("bag", "redd"))
        self.assertEqual(done.status, 2)
        self.assertIn('the bag has no "redd"; did you mean "red"?', done.findings[0]["message"])


class UnitsChits(harness.TestCase):
    def test_each_unit_in_play_has_one(self):
        self.assertEqual(check(draws("draw", "us them us us")).verdicts, [OK, OK, OK, WRONG])
        kill = '<order type="kill" unit="a"/>'
        self.assertEqual(check(kill, draws("draw", "us us")).verdicts[1:], [OK, WRONG])

    def test_a_lost_units_chit_may_stay_or_be_taken_out(self):
        start = draws("draw", "us") + '<order type="kill" unit="x"/>'
        for rest in ("them them us", "them us us"):
            with self.subTest(rest):
                self.assertEqual(check(start + draws("draw", rest)).status, 0)

    def test_the_chit_says_who_acts_unless_it_is_left_out(self):
        go = '<order type="go" unit="a"/>'
        self.assertEqual(check(draws("draw", "us") + go + draws("draw", "them") + go).verdicts,
                         [OK, OK, OK, "illegal"])
        self.assertEqual(check(go, '<order type="draw"/>' + go).status, 0)

    def test_a_report_need_not_list_its_sides(self):
        done = harness.check(f'<report rules="r.xml">{draws("draw", "us us them")}</report>',
                             files={"r.xml": RULES})
        self.assertEqual(done.verdicts, [OK] * 3)


class OtherCommands(harness.TestCase):
    def test_the_known_answer(self):
        done = harness.run("odds", harness.SRCDIR / "samples" / "mechanisms.xml", "bag", "red=8",
                           "blue=6", "draws=3", "--format", "json")
        self.assertEqual(done.json("odds")[0]["results"]["reds"],
                         {"0": "5/91", "1": "30/91", "2": "6/13", "3": "2/13"})

    def test_luck_goes_by_what_was_left_and_counts_no_dice(self):
        game = report(draws("raid", "red red", 'unit="a" target="x"') + draws("draw", "us us"))
        done = harness.run_on("stats", game, "--format", "json", files={"r.xml": RULES})
        luck = {line["result"]: line for line in done.json("luck") if line["side"] == "us"}
        self.assertEqual((luck["red"]["actual"], luck["own"]["actual"]), (2, 2))
        self.assertAlmostEqual(luck["red"]["expected"], 5 / 7 + 4 / 6, places=3)
        self.assertAlmostEqual(luck["own"]["expected"], 2 / 4 + 1 / 3, places=3)
        self.assertEqual(done.json("dice"), [])

    def test_record_draws_without_replacement(self):
        self.write("r.xml", RULES)
        notes = "side us\nunit a\nunit b\nside them\nunit x\nturn\n" + "draw\n" * 3
        done = harness.run("record", "g.xml", "-", "--rules", "r.xml", "--roll", "--seed", "7",
                           stdin=notes + "bag chit=blue\n" + "bag\n" * 13, cwd=self.folder)
        self.assertEqual(done.status, 0, done.output)
        drawn = [part.split('"')[0]
                 for part in (self.folder / "g.xml").read_text().split('drawn="')[1:]]
        self.assertEqual([Counter(drawn[:3]), Counter(drawn[3:10]), Counter(drawn[10:])],
                         [{"us": 2, "them": 1}] + [{"red": 5, "blue": 2}] * 2)

    def test_compare_knows_cards_by_their_names(self):
        other = RULES.replace("5*red 2*blue", "2*blue 5*red")
        done = harness.run_on("compare", report(draws("bag", "red blue red")), "--rules", "o.xml",
                              files={"r.xml": RULES, "o.xml": other})
        self.assertIn("0 of 3 orders would change with o.xml\n", done.stdout)

    def test_the_audit_finds_a_card_that_is_never_drawn(self):
        rules = self.write("r.xml", """<rules><deck id="pack" cards="4*1..6"/><order id="o">
          <roll id="r" deck="pack"><band result="miss" to="6"/><band result="hit" from="7"/>
          <outcome value="hit" harms="unit" worth="1"/></roll></order></rules>""")
        self.assertIn("hit", harness.run("audit", rules).stdout)

    def test_a_fight_carries_a_deck_unless_it_is_refilled_each_round(self):
        rules = """<rules><deck id="bag" cards="red 2*blue" {}/>
          <unit strength="sp"><attribute id="sp" values="0..1" default="1"/></unit>
          <order id="o"><roll id="chit" deck="bag"/>
          <then when="chit is red" set="target.sp" to="0"/></order></rules>"""
        lasting = harness.run("fight", self.write("r.xml", rules.format("")), "o",
                              "--format", "json")
        self.assertEqual(lasting.json("fight")[0]["mean_rounds"], "2")
        fresh = harness.run("fight", self.write("r.xml", rules.format('lasts="turn"')), "o",
                            "--format", "json")
        self.assertEqual(fresh.json("fight")[0]["mean_rounds"], "3")

    def test_the_sheet(self):
        sheet = " ".join(harness.run("rules", self.write("r.xml", RULES), "--full").stdout.split())
        for words in ("bag 5*red 2*blue refilled when empty", "from the cup, draw 1",
                      "if card is reshuffle: the command deck is refilled"):
            self.assertIn(words, sheet)

    def test_faulty_decks_are_refused(self):
        for deck, roll, words in (
                ('cards="1001*a"', "", "1000"), ('cards="1..201"', "", "of 200 kinds"),
                ("", "", "needs either cards"), ('cards="a*3"', "", "how many there are in front"),
                ('cards="a=1 a=2"', "", 'already has a different card "a"'),
                ('per_unit="1"', 'number="2"', "one at a time"),
                ('cards="a"', 'dice="d6"', '"dice"')):
            rules = self.write("r.xml", f'<rules><deck id="d" {deck}/><order id="o">'
                                        f'<roll id="r" deck="d" {roll}/></order></rules>')
            done = harness.run("rules", rules)
            with self.subTest(deck):
                self.assertEqual(done.status, 2)
                self.assertIn(words, done.stderr)

    def test_a_hand_that_is_read_too_finely_is_refused(self):
        cards = [f"c{i}" for i in range(60)]
        rules = self.write("r.xml", f"""<rules><deck id="d" cards="{" ".join(cards)}"/>
          <order id="o"><roll id="r" deck="d" number="20"/>
          <result id="x" is="{" + ".join(f"r.{card}" for card in cards)}"/></order></rules>""")
        done = harness.run("odds", rules, "o")
        self.assertEqual(done.status, 2)
        self.assertIn("too many ways", done.stderr)

    def test_an_old_modifier_called_drawn_can_still_be_typed(self):
        self.write("r.xml", '<rules><order id="o"><roll id="r" dice="d6" complete="no"/></order>'
                            '</rules>')
        harness.run("record", "g.xml", "-", "--rules", "r.xml", stdin="o r=3 r.drawn=+1\n",
                    cwd=self.folder)
        self.assertIn('<modifier name="drawn" value="+1"/>', (self.folder / "g.xml").read_text())
