"""Running a game through the page's requests. The games are made up."""

import gzip
import re

import asking
import harness
from asking import entry
from playing import Game, words_of

SAMPLES = harness.SRCDIR / "samples"

DUEL = """<report rules="portable-napoleonic" record="full" title="A duel">
  <option name="artillery_range" value="3"/>
  <option name="artillery_move" value="1"/>
  <board grid="square" columns="5" rows="5"><terrain type="wood" at="A1"/></board>
  <side id="red" name="Red">
    <unit id="guard" name="The Guards" type="infantry" at="C2" facing="S"/>
    <unit id="gun" name="The Battery" type="artillery" at="E1" facing="S"/>
  </side>
  <side id="blue" name="Blue">
    <unit id="foy" name="Foy" type="infantry" at="C3" facing="N"/>
    <unit id="horse" name="The Lancers" type="cavalry" at="E3" facing="N"/>
  </side>
</report>
"""
ATTACK = entry("order", type="combat", unit="guard", target="foy")


class Case(asking.TestCase):
    def open(self, text, dice="umpire", seed=1):
        return Game(self.session, self.write("game.xml", text), dice, seed)

    def open_sample(self, name, dice="umpire"):
        """As a full record, with nothing played yet."""
        for rules in SAMPLES.glob("*.xml"):
            self.write(rules.name, rules.read_bytes())
        text = re.split(r"<turn\b|<order\b", (SAMPLES / name).read_text())[0]
        if "record=" not in text:
            text = text.replace("<report", '<report record="full"', 1)
        return self.open(text + "</report>\n", dice)

    def duel(self):
        """By the players' own dice, with Red to act."""
        game = self.open(DUEL, "own")
        game.give(entry("turn", number=1))
        game.step("give", *entry("roll", name="initiative"))
        game.throw(6, 1)
        return game

    def fought(self):
        """The same, after Foy has lost a point and the Lancers have moved."""
        game = self.duel()
        game.step("give", *ATTACK)
        for face in (6, 1, 1):
            reply = game.throw(face)
        self.assertEqual(reply["state"], "done")
        game.give(entry("order", type="move", unit="horse", to="E4"))
        return game

    def checked(self, game):
        run = harness.run("check", game.path, "--format", "json")
        self.assertEqual(run.status, 0, run.output)
        return run

    def assert_reopens_alike(self, game):
        again = Game(self.new_session(), game.path).view
        for key in again.keys() - {"undo"}:
            self.assertEqual(again[key], game.view[key], key)


class WholeGames(Case):
    def play_out(self, sample):
        for dice in ("umpire", "own"):
            with self.subTest(dice):
                game = self.open_sample(sample, dice)
                game.play(100)
                self.assertGreater(game.orders, 5)
                self.assertEqual(any(q["kind"] == "dice" for q in game.questions), dice == "own")
                self.assertTrue(any(u["strength"] < u["fullStrength"] for u in game.view["units"]))
                self.assert_reopens_alike(game)
                game.give(words_of(game.view["actions"][-1]["entry"]))
                self.assertEqual((game.view["stage"], game.view["actions"]), ("ended", []))
                verdicts = self.checked(game).verdicts
                self.assertEqual(set(verdicts), {"confirmed"})
                self.assertGreaterEqual(len(verdicts), game.orders)

    def test_on_hexes_with_initiative(self):
        self.play_out("saint-amour-hex.xml")

    def test_on_squares_with_chits(self):
        self.play_out("lindenbruck.xml")

    def test_with_no_board(self):
        self.play_out("piccolo-examples.xml")

    def test_every_other_rule_set_checks_clean(self):
        samples = "cedar-mill portable-acw polemos-game three-dice chile-draft inline-rules"
        samples += " banners-report squads-report risk-report buckets-report"
        for sample in samples.split():
            for dice in ("umpire", "own"):
                with self.subTest(sample=sample, dice=dice):
                    game = self.open_sample(f"{sample}.xml", dice)
                    game.play(12)
                    self.assertGreater(len(self.checked(game).verdicts), 0)

    def test_a_report_keeps_its_encoding(self):
        text = DUEL.replace("A duel", "Duel à Ligny")
        for encode, decode in (
            (lambda text: text.encode("utf-16"), lambda data: data.decode("utf-16")),
            (lambda text: gzip.compress(text.encode()), lambda d: gzip.decompress(d).decode()),
        ):
            game = self.open(encode(text))
            game.give(entry("note", "Café"))
            game.give(entry("note", "Gone"))
            game.step("undo")
            self.assertIn("à Ligny", decode(game.path.read_bytes()))
            entries = Game(self.session, game.path).ask("entries")["entries"]
            self.assertEqual(entries[-1]["text"], "Café")


class Standing(Case):
    def test_a_leader_who_counts_for_no_strength_is_in_play(self):
        game = self.open_sample("polemos-game.xml")
        game.give(entry("turn", number=1))
        self.assertEqual(game.unit("Duval")["status"], "ready")
        self.assertNotIn("strengthText", game.unit("Duval"))

    def test_only_what_may_harm_an_enemy_is_an_attack(self):
        game = self.open_sample("polemos-game.xml")
        game.give(entry("turn", number=1))
        attacks = {offer["order"] for offer in game.ask("offers", "unit=Foot battery")["attacks"]}
        self.assertIn("bombard", attacks)
        self.assertNotIn("allocate", attacks)

    def test_the_forms_are_those_of_the_games_own_rules(self):
        own = '<rules extends="portable-napoleonic"><order id="pray"/></rules>'
        game = self.open(DUEL.replace('title="A duel">', f">{own}"))
        moves = {order["id"]: order["moves"] for order in game.ask("form")["orders"]}
        self.assertEqual((moves["move"], moves["fire"], moves["pray"]), (True, False, False))
        side = game.view["sides"][0]
        total = sum(unit["strength"] for unit in game.view["units"] if unit["side"] == side["id"])
        self.assertEqual(side["values"]["sp"], str(total))

    def test_the_view(self):
        game = self.open(DUEL, "own")
        self.assertEqual([a["kind"] for a in game.view["actions"] if a["due"]], ["turn"])
        game.give(entry("turn", number=1))
        self.assertEqual([a["kind"] for a in game.view["actions"] if a["due"]], ["initiative"])
        game = self.fought()
        view, foy = game.view, game.unit("foy")
        self.assertEqual((view["title"], view["turn"], view["go"]), ("A duel", 1, "Blue to act"))
        self.assertEqual(foy["strength"], foy["fullStrength"] - 1)
        self.assertEqual((foy["cell"], foy["status"], foy["traits"]), ("C3", "ready", ["infantry"]))
        self.assertEqual(view["latest"][0]["text"], "The Lancers move from E3 to E4.")
        board = view["board"]
        corner = {"name": "A1", "x": 50, "y": 50, "outline": "0,0 100,0 100,100 0,100"}
        self.assertEqual(board["cells"][0], {**corner, "ground": "wood"})
        self.assertIn(f'viewBox="{" ".join(map(str, board["viewBox"]))}"', board["svg"])
        self.assertIn(">wood<", board["key"])

    def test_offers_have_their_chances_and_the_rest_their_reasons(self):
        game = self.duel()
        offers = game.ask("offers", "unit=gun")
        (shot,) = (o for o in offers["attacks"] if o["target"] == "horse")
        self.assertEqual(shot["harms"][0]["text"], "The Lancers are hit")
        self.assertEqual(game.ask("preview", *words_of(shot["entry"]))["harms"], shot["harms"])
        self.assertIn("D1", [move["cell"] for move in offers["moves"]])
        (combat,) = (barred for barred in offers["barred"] if barred["order"] == "combat")
        self.assertIn("between neighbours", combat["findings"][0]["message"])
        (move,) = game.ask("why-not", "unit=gun", "cell=A5")["barred"]
        self.assertIn("artillery can move 1", move["findings"][0]["message"])
        self.assertEqual(game.ask("why-not", "unit=gun", "cell=D1")["barred"], [])
        barred = game.ask("why-not", "unit=guard", "target=foy")["barred"]
        self.assertEqual([objection["order"] for objection in barred], ["fire"])

    def test_an_amount_of_harm_stands_for_all_above_it(self):
        game = self.open_sample("risk-report.xml")
        order = entry(
            "order", type="attack", unit="Kamchatka", target="Alaska", attacking=3, defending=2
        )
        harms = game.ask("preview", *order)["harms"]
        self.assertEqual(
            [(harm["percent"], harm["own"]) for harm in harms],
            [("70.7%", False), ("37.2%", False), ("62.8%", True), ("29.3%", True)],
        )

    def test_with_no_board_a_distance_is_asked_for(self):
        game = self.open_sample("portable-acw.xml")
        game.give(entry("option", name="move_infantry", value=2))
        move = entry("order", type="move", unit="ohio")
        question = game.step("give", *move)["question"]
        self.assertEqual((question["text"], question["mayStayOpen"]), ("Distance", True))
        self.assertEqual(game.step("answer", "open=yes")["told"][0]["verdict"], "unchecked")
        game.step("undo")
        game.step("give", *move)
        self.assertEqual(game.step("answer", "value=2")["told"][0]["verdict"], "confirmed")

    def test_an_option_is_asked_for_in_a_question(self):
        game = self.open(DUEL.replace('<option name="artillery_range" value="3"/>', ""))
        game.give(entry("turn", number=1))
        reply = game.step("give", *entry("order", type="fire", unit="gun", target="horse"))
        self.assertEqual(reply["question"]["text"], "What do you play for artillery range?")

    def test_an_order_with_a_further_role(self):
        game = self.open_sample("polemos-game.xml", "own")
        roles = {"unit": "Hussars", "target": "Dragoons", "support": "Chasseurs"}
        game.give(entry("order", type="melee", **roles))
        self.assertIn("Hussars", [question.get("who") for question in game.questions])
        self.assertIn('support="Chasseurs"', game.path.read_text())
        self.checked(game)

    def test_other_entries(self):
        game = self.duel()
        game.give(entry("unit", id="new", name="<Pack>", side="blue", type="infantry", at="A5"))
        self.assertEqual(game.unit("new")["name"], "<Pack>")
        game.give(entry("change", unit="new", sp=1))
        self.assertEqual(game.unit("new")["strength"], 1)
        reply = game.give(entry("change", unit="new", sp=0))
        self.assertEqual(reply["news"][0], {"kind": "destroyed", "text": "<Pack> is destroyed."})
        (told,) = game.give(entry("note", "Tea\x07& cake", image="a b.jpg"))["told"]
        self.assertEqual((told["text"], told["image"]), ("Tea & cake", "a b.jpg"))
        game.give(entry("outcome", "Well fought.", winner="red"))
        self.assertEqual(game.view["result"]["text"], "The game is over: Red has won.")
        self.checked(game)


class Dice(Case):
    def mechanism(self, **order):
        self.write("mechanisms.xml", (SAMPLES / "mechanisms.xml").read_bytes())
        game = self.open('<report rules="mechanisms.xml"/>', "own")
        return game, game.step("give", *entry("order", **order))

    def assert_asks(self, reply, *dice):
        wanted = [(dice["count"], dice["die"]["id"]) for dice in reply["question"]["dice"]]
        self.assertEqual(wanted, list(dice))

    def assert_recorded(self, game, text):
        self.assertIn(text, game.path.read_text())
        self.assertEqual(self.checked(game).verdicts, ["confirmed"])

    def test_each_roll_is_asked_for_as_it_is_needed(self):
        game = self.duel()
        modifier = entry("modifier", name="mud", value=-1, house="yes")
        order = [*ATTACK[:-1], *entry("roll", modifier, name="attacker"), ">"]
        question = game.step("give", *order)["question"]
        self.assertEqual(question["order"], "The Guards attack Foy")
        self.assertEqual(question["who"], "The Guards")
        self.assertRegex(question["needs"], r"-1 mud.*hit on 2 or less")
        question = game.throw(6)["question"]
        self.assertEqual(question["who"], "Foy")
        self.assertEqual(question["rolls"][0]["faces"], [{"label": "6", "pips": 6}])
        self.assertEqual(game.throw(6)["state"], "done")
        self.checked(game)

    def test_only_the_dice_that_are_thrown_again_are_asked_for(self):
        game, reply = self.mechanism(type="volley", attacks=4)
        self.assert_asks(reply, (4, "d6"))
        self.assertEqual(reply["question"]["needs"], "Hits on 3 to 6; sixes on 6")
        reply = game.throw(1, 6, 2, 3)
        self.assert_asks(reply, (2, "d6"))
        self.assertEqual(reply["question"]["detail"], "Throw again for the 1 and the 2.")
        reply = game.throw(1, 5)
        self.assert_asks(reply, (3, "d6"))
        self.assertEqual(reply["question"]["needs"], "Wounds on 4 to 6")
        game.throw(4, 4, 1)
        self.assert_recorded(game, '"1 6 2 3 then 1 5"')

    def test_dice_of_two_kinds_that_explode(self):
        game, reply = self.mechanism(type="aces", sides=8, score=4)
        self.assert_asks(reply, (1, "d8"), (1, "d6"))
        self.assert_asks(game.throw(8, 6), (1, "d8"), (1, "d6"))
        self.assert_asks(game.throw(2, 6), (1, "d6"))
        game.throw(1)
        self.assert_recorded(game, '"8+2 6+6+1"')

    def test_faces_with_names(self):
        game, reply = self.mechanism(type="swords", pool=2, most=9)
        reply = game.throw("helmet", "sword")
        self.assertEqual(reply["question"]["detail"], "Throw again for the sword.")
        game.throw("blank")
        self.assert_recorded(game, '"helmet sword then blank"')

    def test_a_chit_that_is_no_longer_in_the_bag_is_asked_for_again(self):
        game, reply = self.mechanism(type="bag", red=1, blue=5, draws=3)
        self.assert_asks(reply, (3, "bag"))
        (wanted,) = game.throw("red", "red", "blue")["question"]["dice"]
        self.assertEqual(wanted["count"], 1)
        self.assertEqual([face["value"] for face in wanted["die"]["faces"]], ["blue"])
        game.throw("blue")
        self.assert_recorded(game, '"red, blue, blue"')

    def test_umpire_finishes_a_roll_and_the_next_is_the_players_again(self):
        game, _ = self.mechanism(type="volley", attacks=3)
        game.throw(6, 1, 1)
        self.assertEqual(game.step("answer", "throw=yes")["question"]["text"], "The wound roll")
        game.dice = "umpire"
        game.step("answer", "throw=yes")
        self.assert_recorded(game, '"6 1 1 then ')

    def test_the_initiative_comes_before_an_order_and_a_tie_is_thrown_again(self):
        game = self.open(DUEL, "own")
        game.give(entry("turn", number=1))
        question = game.step("give", *ATTACK)["question"]
        self.assertEqual([dice["label"] for dice in question["dice"]], ["Red", "Blue"])
        self.assertIn("tie", game.throw(3, 3)["question"]["detail"])
        self.assertEqual(game.throw(5, 2)["question"]["who"], "The Guards")
        self.assertEqual(game.step("answer", "back=yes")["state"], "taken-back")
        self.assertIn('side="red" die="d6" dice="3,5"', game.path.read_text())
        self.assertEqual(self.checked(game).verdicts, [])

    def test_the_same_seeds_give_the_same_game(self):
        def played(seed):
            game = self.open(DUEL, seed=seed)
            game.play(8)
            return game.path.read_text()

        self.assertEqual(played(1), played(1))
        self.assertNotEqual(played(1), played(2))

    def test_an_illegal_order_is_explained_before_any_dice(self):
        game = self.duel()
        before = game.path.read_text()
        order = entry("order", type="combat", unit="guard", target="horse")
        question = game.step("give", *order)["question"]
        self.assertEqual((question["kind"], question["rolls"]), ("illegal", []))
        self.assertIn("between neighbours", question["findings"][0]["message"])
        self.assertNotIn("report", game.step("answer", "back=yes"))
        self.assertEqual(game.path.read_text(), before)
        game.step("give", *order)
        reply = game.finish(game.step("answer", "value=keep"))
        self.assertEqual(reply["told"][0]["verdict"], "illegal")


class Mending(Case):
    def listed(self, game, kind):
        entries = game.ask("entries")["entries"]
        return next(e for e in entries if kind in (e["kind"], e["entry"]["values"].get("type")))

    def edit(self, game, listed):
        return game.step("edit", f"number={listed['number']}", *words_of(listed["entry"]))

    def test_undo_and_redo_go_by_whole_steps(self):
        game = self.open_sample("lindenbruck.xml")

        def now():
            return game.path.read_bytes(), game.view["board"], game.view["units"]

        moments = []
        for _ in range(12):
            moments.append(now())
            game.play_once()
        end = game.path.read_bytes()
        for moment in reversed(moments):
            game.step("undo")
            self.assertEqual(now(), moment)
        self.assertIn("nothing to undo", game.refusal("undo"))
        for _ in moments:
            game.step("redo")
        self.assertEqual(game.path.read_bytes(), end)
        game.step("undo")
        game.give(entry("note", "Another way"))
        self.assertIn("nothing to redo", game.refusal("redo"))

    def test_undo_goes_back_past_the_opening_but_not_into_the_setting_up(self):
        game = Game(self.session, self.fought().path)
        end = game.path.read_text()
        undone = []
        while "undo" in game.view:
            undone += game.step("undo")["remarks"]
        self.assertEqual(len(undone), 4, undone)
        self.assertEqual(undone[0], "Taken back: The Lancers move from E3 to E4.")
        self.assertEqual(game.path.read_text(), DUEL)
        for _ in undone:
            game.step("redo")
        self.assertEqual(game.path.read_text(), end)

    def test_a_die_is_mended_and_one_that_is_then_needless_goes(self):
        game = self.fought()
        combat = self.listed(game, "combat")
        self.assertEqual([dice["faces"] for dice in combat["dice"]], [["6"], ["1"], ["1"]])
        combat["entry"]["children"][1]["values"]["dice"] = "6"
        reply = self.edit(game, combat)
        self.assertEqual(reply["told"][0]["text"], "The Guards attack Foy, to no effect.")
        self.assertIn("no longer fits", reply["remarks"][0])
        self.assertEqual(game.unit("foy")["strength"], game.unit("foy")["fullStrength"])
        self.assertEqual(set(self.checked(game).verdicts), {"confirmed"})

    def test_a_mend_asks_for_the_dice_that_it_calls_for(self):
        game = self.fought()
        before = game.path.read_text()
        combat = self.listed(game, "combat")
        combat["entry"]["children"][0]["values"]["dice"] = "1"
        self.assertEqual(self.edit(game, combat)["question"]["who"], "The Guards")
        game.step("answer", "back=yes")
        self.edit(game, combat)
        game.throw(1)
        self.assertLess(game.unit("guard")["strength"], game.unit("guard")["fullStrength"])
        self.assertEqual(set(self.checked(game).verdicts), {"confirmed"})
        self.assert_reopens_alike(game)
        game.step("undo")
        self.assertEqual(game.path.read_text(), before)

    def test_what_is_judged_again_is_told(self):
        game = self.fought()
        guard = self.listed(game, "unit")
        guard["entry"]["values"]["at"] = "A2"
        (rejudged,) = self.edit(game, guard)["rejudged"]
        self.assertEqual((rejudged["was"], rejudged["is"]), ("confirmed", "illegal"))
        self.assertIn("The Guards attack Foy", rejudged["text"])

    def test_deleting_and_renaming(self):
        game = self.fought()
        game.step("delete", f"number={self.listed(game, 'move')['number']}")
        self.assertEqual(game.unit("horse")["cell"], "E3")
        game.step("rename", "unit=foy", "name=Ney")
        self.assertIn("attack Ney", self.listed(game, "combat")["text"])
        message = game.refusal("delete", f"number={self.listed(game, 'unit')['number']}")
        self.assertIn("Another entry could then not be read", message)
        self.checked(game)

    def test_renaming_one_of_two_units_with_the_same_name(self):
        for chosen, other in (("gun", "horse"), ("horse", "gun")):
            with self.subTest(chosen):
                game = self.open(DUEL.replace("The Lancers", "The Battery"))
                game.step("rename", f"unit={chosen}", "name=Mercer")
                names = game.unit(chosen)["name"], game.unit(other)["name"]
                self.assertEqual(names, ("Mercer", "The Battery"))


class BadRequests(Case):
    def test_they_leave_the_game_as_it_was(self):
        game = self.fought()
        before = game.ask("entries")
        for words in (
            ["give"],
            ["give", *entry("order", type="dance", unit="foy")],
            ["give", *entry("order", type="move", unit="nobody")],
            ["give", *entry("order", type="move", unit="foy", to="over there")],
            ["give", *entry("unit", id="new", side="green")],
            ["give", *entry("change", unit="foy", sp="many")],
            ["give", *entry("option", name="rain", value="yes")],
            ["give", *entry("outcome", winner="green")],
            ["give", *entry("note", "a"), *entry("note", "b")],
            *(["give", *entry(kind)] for kind in ("rules", "result", "board", "roll", "terrain")),
            ["answer", "value=yes"],
            ["offers"],
            ["offers", "unit=nobody"],
            ["why-not", "unit=foy", "cell=Z9"],
            ["why-not", "unit=foy"],
            ["preview", *entry("note")],
            ["edit", "number=999", *entry("note", "a")],
            ["edit", "number=1", *entry("note", "a")],
            ["edit", *entry("note", "a")],
            ["delete", "number=1"],
            ["rename", "unit=foy", "name=The Guards"],
            ["rename", "unit=foy", "name="],
            ["redo"],
        ):
            with self.subTest(words):
                self.assertNotIn("not open", game.refusal(*words))
                self.assertEqual(game.ask("entries"), before)
        game.step("undo")
        self.assertEqual(game.unit("horse")["cell"], "E3")
        self.checked(game)

    def test_a_question_stands_until_it_is_properly_answered(self):
        game = self.duel()
        game.step("give", *ATTACK)
        for words in (["face=7"], ["face=1", "face=2"], ["value=3"], ["open=yes"], []):
            self.assertIn("one face for each", game.refusal("answer", *words))
        for words in (["undo"], ["give", *ATTACK], ["delete", "number=2"]):
            self.assertIn("question first", game.refusal(*words))
        for face in (6, 1, 6):
            reply = game.throw(face)
        self.assertEqual(reply["question"]["kind"], "result")
        for words in (["value=flee"], ["open=yes"], ["throw=yes"]):
            self.assertIn("not one of the answers", game.refusal("answer", *words))
        game.finish(reply)
        self.assertEqual(self.checked(game).verdicts, ["confirmed"])

    def test_a_game_is_known_by_its_key(self):
        self.assertIn("not open", self.session.refusal("game-entries", "game=1"))
        self.open(DUEL)
        reply = self.session.reply("game-entries", "game=2")
        self.assertEqual(reply["problems"][0]["code"], "closed")

    def test_what_is_no_game_is_not_opened(self):
        for text in ("", "<report", "<rules/>", '<report rules="lost.xml"/>', "<report/>"):
            with self.subTest(text):
                self.write("bad.xml", text)
                self.assertTrue(self.session.refusal("game-open", "game=1", "path=bad.xml"))
        self.assertTrue(self.session.refusal("game-open", "game=1", "path=none.xml"))
