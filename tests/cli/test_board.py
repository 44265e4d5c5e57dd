"""Reports with a board, one rule at a time."""

import harness
import reports

SQUARES = 'grid="square" columns="8" rows="8"'
HEXES = 'grid="hex" stagger="even-columns" columns="8" rows="8"'
GUNS = '<option name="artillery_range" value="3"/>'
SAFE = '<roll name="attacker" dice="6" result="safe"/><roll name="defender" dice="6" result="safe"/>'
DRIVEN = (
    '<roll name="attacker" dice="6"/><roll name="defender" dice="1" result="hit"/>'
    '<roll name="defender_effect" dice="6" result="retreat"/>'
)


def units(text, rules="portable-napoleonic"):
    """Each of "a at=B2 facing=N; b at=C3" is a unit. A mere default would be no ground to accuse."""
    usual = {"portable-napoleonic": ["type=infantry", "stands=1"], "portable-acw": ["type=infantry"]}
    listed = [each.split() for each in text.split(";")]
    return "".join(f'<unit id="{name}" {pairs(usual.get(rules, []) + rest)}/>' for name, *rest in listed)


def pairs(words):
    return " ".join(f'{key}="{value}"' for key, value in dict(word.split("=") for word in words).items())


def order(words, inside=""):
    kind, unit, *rest = words.split()
    return f'<order type="{kind}" unit="{unit}" {pairs(rest)}>{inside}</order>\n'


def ground(**kinds):
    return "".join(f'<terrain type="{kind}" at="{cells}"/>' for kind, cells in kinds.items())


def report(red, blue, *turns, grid=SQUARES, terrain="", rules="portable-napoleonic", record="full", head=""):
    played = "".join(turn if turn.startswith("<turn") else f"<turn>\n{turn}</turn>\n" for turn in turns)
    return (
        f'<report rules="{rules}" record="{record}">{head}\n<board {grid}>{terrain}</board>\n'
        f'<side id="red">{units(red, rules)}</side>\n'
        f'<side id="blue">{units(blue, rules)}</side>\n{played}</report>'
    )


def play(*arguments, **keywords):
    return harness.check(report(*arguments, **keywords))


def acw(*arguments, **keywords):
    return play(*arguments, rules="portable-acw", **keywords)


def rolled(name, die, total):
    return f'<roll name="{name}" dice="{die}" total="{total}"/>'


class Form(reports.TestCase):
    def test_the_largest_board_is_taken(self):
        run = play("a at=A1 type=cavalry", "b at=SF500", order("move a to=B2"), grid='columns="500" rows="500"')
        self.assert_clean(run, "confirmed")

    def test_many_large_blocks_of_terrain_on_the_largest_board(self):
        terrain = ground(wood="B2:SF500," * 100000 + "A1")
        text = report("a at=B2", "b at=C2", grid='columns="500" rows="500"', terrain=terrain)
        out = harness.run_on("replay", text).stdout
        self.assertIn("(A1 to D3)", out)
        self.assertEqual(out.count("|wood"), 7, out)

    def test_a_move_with_no_limit_is_offered_only_nearby_on_the_largest_board(self):
        rules = '<rules id="free"><order id="move"><board moves="yes"/></order></rules>'
        game = self.write("game.xml", f'<report>{rules}<board columns="500" rows="500"/><unit id="a" at="A1"/></report>')
        cells = harness.run("record", game, self.write("notes.txt", "next a\n")).stdout.split()
        self.assertIn("Z26", cells)
        self.assertNotIn("SF500", cells)

    def test_a_board_past_the_limit(self):
        self.assert_one(play("a", "b", grid='columns="501" rows="8"'), 2, "limit", "501 columns", "500")

    def test_what_a_board_must_say(self):
        self.assert_one(play("a", "b", grid='columns="8"'), 2, "missing", "rows")
        self.assert_one(play("a", "b", grid='grid="hexx" columns="8" rows="8"'), 2, "unknown", 'mean "hex"')
        self.assert_one(play("a", "b", head=f"<board {SQUARES}/>"), 2, "duplicate", "already has a board")

    def test_squares_have_no_stagger(self):
        self.assert_one(play("a", "b", grid=SQUARES + ' stagger="odd-rows"'), 2, "value", 'grid="hex"')

    def test_ordinary_ways_of_writing_terrain(self):
        for rules in ("portable-napoleonic", "portable-acw", "chile-draft"):
            with self.subTest(rules):
                terrain = ground(hamlet="a1-b2", Trenches="C1:C2", stone_wall="D1")
                out = harness.run_on("replay", report("a", "b at=H8", terrain=terrain, rules=rules)).stdout
                self.assertEqual([out.count(f"|{word}") for word in ("town", "fort", "fence")], [4, 2, 1], out)

    def test_a_dash_may_be_inside_a_cell_or_between_two(self):
        terrain = ground(wood="A-1, C-1:C-2, E1 \u2013 E2, G-1-G-2")
        self.assertEqual(harness.run_on("replay", report("a", "b at=H8", terrain=terrain)).stdout.count("|wood"), 7)
        self.assert_one(play("a", "b", terrain=ground(wood="A1 A2")), 2, "value", "not a cell")

    def test_cells_off_the_board(self):
        self.assert_one(play("a at=J1", "b"), 2, "value", "J1 is off the board", "A1 to H8")
        self.assert_one(play("a", "b", terrain=ground(wood="A1, A9")), 2, "value", "A9 is off the board")
        self.assert_one(play("a at=ridge", "b"), 2, "value", '"ridge" is not a cell')

    def test_a_facing_that_the_grid_lacks(self):
        self.assert_one(play("a at=A1 facing=E", "b", grid=HEXES), 2, "value", "N, NE, SE, S, SW or NW")

    def test_unknown_terrain_gets_a_suggestion_and_accuses_nobody(self):
        shot = '<roll name="shot" dice="3"><modifier name="cover" value="-1"/></roll>'
        run = play("a at=A1 type=artillery", "b at=A3", order("fire a target=b", shot), terrain=ground(vilage="A3"))
        self.assert_one(run, 2, "unknown", 'did you mean "village"')

    def test_the_board_may_follow_the_sides(self):
        sides = f'<side id="red">{units("a at=A1")}</side><board {SQUARES}/>'
        run = reports.napoleonic(sides + order("move a to=A3"), head='record="full"')
        self.assert_one(run, 1, "illegal", "moved 2 areas")

    def test_a_change_may_come_before_the_board(self):
        sides = f'<side id="red">{units("a at=A1")}</side><change unit="a" at="C3"/><board {SQUARES}/>'
        self.assert_clean(reports.napoleonic(sides + order("move a to=C4"), head='record="full"'), "confirmed")

    def test_places_are_ignored_without_a_board(self):
        body = '<unit id="a" at="the ridge"/>' + order("move a to=Z99 via=X1 facing=up unit.at=B2 distance=1")
        self.assert_clean(reports.napoleonic(body), "confirmed")
        self.assertEqual(reports.napoleonic(body).orders[0]["untested"], ["once"])

    def test_rules_without_a_board_take_any_terrain_and_any_move(self):
        body = f'<board {SQUARES}>{ground(lava="A1")}</board><unit id="a" at="A1"/>'
        body += order("move a to=H8") + '<state unit="a" at="C3"/>'
        self.assert_clean(reports.skirmish(body, head='record="full"'))


class Moves(reports.TestCase):
    def test_squares_are_counted_through_edges(self):
        self.assert_one(play("a at=B2", "b at=H8", order("move a to=C3")), 1, "illegal", "moved 2 areas")

    def test_each_stagger_has_its_own_neighbours(self):
        for stagger in ("even-columns", "odd-columns", "even-rows", "odd-rows"):
            start = "B1" if "columns" in stagger else "A2"
            goal = "C2" if "columns" in stagger else "B3"
            grid = f'grid="hex" stagger="{stagger}" columns="8" rows="8"'
            with self.subTest(stagger):
                run = play(f"a at={start}", "b at=H8", order(f"move a to={goal}"), grid=grid)
                self.assertEqual(run.verdicts, ["confirmed" if "even" in stagger else "illegal"])

    def test_off_the_board(self):
        self.assert_one(play("a at=H1", "b at=A8", order("move a to=I1")), 1, "illegal", "I1 is off the board")
        self.assert_clean(play("a at=H1", "b at=A8", order("move a to=off")))

    def test_an_enemy_held_cell(self):
        run = acw("a at=A1", "b at=A2", order("move a to=A2"))
        self.assertIn("*", self.assert_one(run, 1, "illegal", "the enemy holds")["picture"])
        self.assert_one(play("a at=A1", "b at=A1"), 1, "board", "which a holds")

    def test_any_legal_way_will_do_unless_one_is_given(self):
        horse, foe = "a at=B2 type=cavalry", "b at=D2"
        self.assert_clean(play(horse, foe, order("move a to=C3")), "confirmed")
        self.assert_one(play(horse, foe, order("move a to=C3 via=C2")), 1, "illegal", "stops on coming next")

    def test_no_way_past_an_enemy(self):
        self.assert_one(play("a at=A1 type=cavalry", "b at=B2", order("move a to=A3")), 1, "illegal", "no clear way")

    def test_the_way_round_counts(self):
        for allowance, verdict in ((3, "illegal"), (4, "confirmed")):
            head = f'<option name="move_cavalry" value="{allowance}"/>'
            run = acw("a at=A1 type=cavalry", "b at=A2", order("move a to=A3"), head=head)
            self.assertEqual(run.verdicts, [verdict])

    def test_facing_the_enemy(self):
        self.assert_one(play("a at=A1", "b at=A3", order("move a to=A2 facing=E")), 1, "illegal", "must face")
        text = report("a at=A1 facing=N", "b at=A3", order("move a to=A2"))
        self.assertEqual(harness.run_on("replay", text, "--format", "json").json("unit")[0]["facing"], "S")

    def test_leaving_contact_is_an_option(self):
        game = ("a at=A2", "b at=A3", order("move a to=A1"))
        self.assert_one(play(*game), 1, "illegal", "cannot move away", 'leave_contact="yes"')
        self.assert_clean(play(*game, head='<option name="leave_contact" value="yes"/>'), "confirmed")
        self.assert_clean(play("a at=A2", "b at=A3", order("move a facing=S")), "confirmed")

    def test_an_exhausted_side_keeps_its_distance(self):
        spent = '<change side="red" sp="1"/>'
        self.assert_one(play("a at=A2", "b at=A8", spent + order("move a to=A3")), 1, "illegal", "exhausted")
        self.assert_clean(play("a at=A2", "b at=A8", spent + order("move a to=A1")), "confirmed")

    def test_the_game_goes_on_from_an_illegal_move(self):
        run = play("a at=A1", "b at=H8", order("move a to=A4"), order("move a to=A5"))
        self.assertEqual(run.verdicts, ["illegal", "confirmed"])

    def test_a_house_order_moves_on_trust(self):
        run = play("a at=A1", "b at=H8", order("dash a to=A5 house=yes"), order("move a to=A7"))
        self.assertEqual(run.verdicts, ["unchecked", "illegal"])

    def test_an_unknown_place_leaves_tests_untested(self):
        run = play("a", "b at=H8", order("combat a target=b", SAFE) + order("move a to=A4"))
        self.assert_clean(run)
        self.assertIn("adjacent", run.orders[0]["untested"])
        self.assertIn("allowance", run.orders[1]["untested"])

    def test_house_rules_may_bar_terrain(self):
        head = '<rules><replace in="board"><terrain id="river" going="barred"/></replace></rules>'
        game = ("a at=A1", "b at=H8", order("move a to=A2"))
        self.assert_clean(play(*game, terrain=ground(river="A2:H2")), "confirmed")
        self.assert_one(play(*game, terrain=ground(river="A2:H2"), head=head), 1, "illegal", "no clear way")

    def test_terrain_may_give_a_value_that_only_the_board_reads(self):
        head = (
            '<rules><board><terrain id="mire" set="sunk" to="yes"/></board><add to="combat/board">'
            '<fact id="sunk" board="terrain"/><require id="sunk" that="not sunk">out of reach</require>'
            "</add></rules>"
        )
        game = ("a at=B1 facing=S", "b at=B2 facing=N", order("combat a target=b", SAFE))
        self.assert_clean(play(*game, head=head), "confirmed")
        self.assert_one(play(*game, terrain=ground(mire="B2"), head=head), 1, "illegal", "out of reach")


class Fighting(reports.TestCase):
    def net(self, red, blue, **keywords):
        """The one net that the attacker's roll can have."""
        fights = [order("combat a target=b", rolled("attacker", 6, 6 + net)) for net in range(-3, 3)]
        verdicts = [play(red, blue, fight, **keywords).verdicts[0] for fight in fights]
        self.assertEqual(sorted(verdicts), ["confirmed"] + ["slip"] * 5)
        return verdicts.index("confirmed") - 3

    def test_flank_and_rear(self):
        self.assertEqual([self.net("a at=B1 facing=S", f"b at=B2 facing={f}") for f in "NES"], [0, 1, 1])
        self.assertEqual(self.net("a at=B1 facing=E", "b at=B2 facing=N"), -1)

    def test_the_front_of_a_hex_is_an_option(self):
        game = ("a at=B1 facing=S", "b at=B2 facing=NE")
        self.assertEqual(self.net(*game, grid=HEXES), 0)
        self.assertEqual(self.net(*game, grid=HEXES, head='<option name="wide_front" value="no"/>'), 1)

    def test_units_back_to_back_may_fight(self):
        self.assert_clean(play("a at=B1 facing=N", "b at=B2 facing=S", order("combat a target=b", SAFE)))

    def test_cover_and_height(self):
        for kind, net in (("woods", -1), ("hill", -1), ("fortification", -2), ("road", 0)):
            with self.subTest(kind):
                self.assertEqual(self.net("a at=B1", "b at=B2", terrain=ground(**{kind: "B2"})), net)
        self.assertEqual(self.net("a at=B1", "b at=B2", terrain=ground(hill="B1, B2")), 0)

    def test_a_general_is_a_commander_in_the_cell(self):
        self.assertEqual(self.net("a at=B1; g at=B1 type=commander", "b at=B2"), 1)
        self.assertEqual(self.net("a at=B1 general=yes; g at=H1 type=commander", "b at=B2"), 1)
        run = play("a at=B1; g at=H1 type=commander", "b at=B2", order("combat a target=b unit.general=yes", SAFE))
        self.assert_one(run, 1, "board", 'general="no"')

    def test_a_general_who_rides_off_is_gone(self):
        turn = order("move g to=C1") + order("combat a target=b", rolled("attacker", 6, 6))
        self.assert_clean(play("a at=B1 general=yes; g at=B1 type=commander", "b at=B2", turn))

    def test_stated_facts_that_the_board_contradicts(self):
        for words in ("flank=yes", "uphill=unit", "target.cover=none", "target.at=C1"):
            with self.subTest(words):
                fight = order(f"combat a target=b {words}", SAFE)
                run = play("a at=B1 facing=S", "b at=B2 facing=N", fight, terrain=ground(wood="B2"))
                self.assertIn("wood", self.assert_one(run, 1, "board")["picture"])
                self.assertEqual(run.verdicts, ["wrong"])

    def test_state_is_compared_and_change_is_trusted(self):
        game = {"terrain": ground(wood="B2")}
        self.assert_one(play("a at=B1", "b at=B2", '<state unit="a" at="A1"/>', **game), 1, "board", "should be in B1")
        self.assert_one(play("a at=B1", "b at=B2", '<state unit="a" cover="cover"/>', **game), 1, "board")
        turn = order("combat a target=b", SAFE) + '<state unit="b" cover="cover" at="B2"/>'
        turn += '<change unit="a" at="C2" cover="fortified"/>' + order("combat b target=a", rolled("attacker", 6, 4))
        self.assert_clean(play("a at=B1", "b at=B2", turn, **game), "confirmed", "confirmed")

    def test_range(self):
        run = play("a at=A1 type=artillery", "b at=H8", order("fire a target=b"), head=GUNS)
        self.assert_one(run, 1, "illegal", "14 areas away")

    def test_the_same_target_in_the_same_square(self):
        def shot(total):
            return order("fire a target=b", rolled("shot", 1, total))

        run = acw("a at=A1 type=artillery", "b at=A4", shot(1), shot(2), order("move b to=A5") + shot(1), shot(2))
        self.assert_clean(run, *["confirmed"] * 5)

    def test_a_hill_is_cover_only_from_below(self):
        for hills, total in (("A3", 2), ("A1, A3", 3)):
            fire = order("fire a target=b", '<roll name="shot" dice="6"/>' + rolled("effect", 3, total))
            self.assert_clean(acw("a at=A1", "b at=A3", fire, terrain=ground(hill=hills)), "confirmed")

    def test_chile(self):
        def volley(markers):
            inside = f'<roll name="volley" dice="3 3 2"/><result disorder="{markers}"/>'
            blue = "b at=A3 formation=open_order"
            return play("a at=A1", blue, order("fire a target=b", inside), rules="chile-draft", terrain=ground(town="A3"))

        self.assert_clean(volley(0), "confirmed")
        self.assert_one(volley(1), 1, "result", 'the board gives cover="yes"')
        melees = [play("a at=A1", f"b at={at}", order("melee a target=b"), rules="chile-draft") for at in ("B2", "A3")]
        self.assertEqual([run.status for run in melees], [0, 1])

    def test_turning_on_the_spot_does_not_settle_a_place_in_doubt(self):
        turn, on = order("move a facing=E"), order("move a to=A3")
        nameless = '<order type="move" side="red" to="A2"/>'
        self.assert_clean(play("a at=A1", "b at=H8", nameless, turn, on))
        self.assert_clean(play("a at=A1", "b at=H8", '<turn record="excerpt"/>', turn, on))
        self.assert_one(play("a at=A1", "b at=H8", turn, on), 1, "illegal", "2 areas")

    def test_a_nameless_gun_may_have_fired_at_the_same_target(self):
        first = f'<order type="fire" side="red" target="b">{rolled("shot", 1, 1)}</order>'
        self.assert_clean(play("a at=A1 type=artillery", "b at=A4", first, order("fire a target=b", rolled("shot", 1, 2))))

    def test_fire_from_the_flank_may_be_enfilade(self):
        fire = order("fire a target=b", '<roll name="volley" dice="3 2 2"/><result disorder="1"/>')
        runs = [play("a at=A1", f"b at=A3 formation=open_order facing={f}", fire, rules="chile-draft") for f in "EN"]
        self.assertEqual([run.verdicts for run in runs], [["possible"], ["wrong"]])


class Excerpts(reports.TestCase):
    def excerpt(self, *arguments, **keywords):
        return play(*arguments, record="excerpt", **keywords)

    def test_only_a_full_record_is_held_to_the_roster(self):
        breaches = (
            ("b at=H8", order("move a to=A5"), "moved 4 areas"),
            ("b at=A3", order("move a to=A2 facing=E"), "must face"),
            ("b at=A3", order("combat a target=b", SAFE), "2 areas"),
            ("b at=A2 facing=N", order("combat a target=b flank=yes", SAFE), 'flank="no"'),
        )
        for blue, breach, words in breaches:
            with self.subTest(breach):
                run = play("a at=A1", blue, breach)
                self.assertEqual((run.status, len(run.findings)), (1, 1), run.output)
                self.assertIn(words, run.findings[0]["message"])
                self.assert_clean(self.excerpt("a at=A1", blue, breach))

    def test_a_move_may_have_been_left_out(self):
        far = order("move a to=A5")
        for turn in (order("move b to=H7") + far, f'<turn number="2">{far}</turn>', order("move a unit.at=A4 to=A5")):
            with self.subTest(turn):
                self.assert_clean(self.excerpt("a at=A1", "b at=H8", turn))
        self.assert_clean(self.excerpt("a at=A1", "b at=H8", '<state unit="a" at="D4"/>'))

    def test_an_order_is_held_to_the_places_that_it_gives(self):
        again = order("move a unit.at=A1 to=A3")
        self.assert_one(self.excerpt("a", "b at=H8", order("move b to=H7"), again), 1, "illegal", "2 areas")
        fight = order("combat a target=b unit.at=A1 target.at=A3", SAFE)
        self.assert_one(self.excerpt("a", "b", fight), 1, "illegal", "2 areas")

    def test_places_that_cannot_be_right_do_not_guide_the_sums(self):
        fight = order("combat a target=b", '<roll name="attacker" dice="3" result="safe"/>')
        run = self.excerpt("a at=A1", "b at=A8", f'<turn number="5">{fight}</turn>', terrain=ground(wood="A8"))
        self.assert_clean(run, "possible")

    def test_a_finding_names_what_was_taken_from_an_old_place(self):
        shot = '<roll name="shot" dice="3"><modifier name="general" value="+3"/></roll>'
        run = self.excerpt("a at=A1 type=artillery", "b at=A3", order("fire a target=b", shot), terrain=ground(wood="A3"))
        self.assertIn('assumed target.cover=\\"cover\\"', run.output)

    def test_a_finding_names_other_last_seen_state_too(self):
        fight = order("combat a target=b", rolled("attacker", 3, 20))
        run = self.excerpt("a at=A1", "b at=A2 stands=2 formation=line", fight)
        self.assertRegex(run.output, r'assumed .*target.formation=\\"line')

    def test_a_finding_gives_the_line_of_the_old_place(self):
        fight = order("combat a target=b target.at=A2 target.facing=N flanked=no", rolled("defender", 3, 3))
        run = self.excerpt("a at=B2", "b", fight)
        self.assertIn('assumed flank=\\"yes\\" (as at line 3)', run.output)

    def test_a_retreat_that_an_old_place_denies_names_it(self):
        shot = order("fire a target=b target.to=A4", '<roll name="shot" dice="5"/>')
        run = self.excerpt("a at=A1 type=artillery", "b at=A3", shot, terrain=ground(wood="A3"))
        self.assert_one(run, 1, "board", "does not drive it back")
        self.assertRegex(run.output, r'assumed .*target.cover=\\"cover')

    def test_a_second_shot_may_be_at_the_same_target(self):
        shots = [order("fire a target=b", rolled("shot", 1, total)) for total in (1, 2)]
        for rules in ("portable-napoleonic", "portable-acw"):
            with self.subTest(rules):
                self.assert_clean(self.excerpt("a at=A1 type=artillery", "b at=A4", *shots, rules=rules))

    def test_a_side_stays_exhausted(self):
        for side, status in (('exhausted="yes"', 1), ('sp="4" starting_sp="9"', 1), ('sp="7" starting_sp="9"', 0)):
            with self.subTest(side):
                text = report("a at=A2", "b at=A8", order("move a to=A3 toward_enemy=yes"), record="excerpt")
                self.assertEqual(harness.check(text.replace('id="red"', f'id="red" {side}')).status, status)

    def test_two_enemies_cannot_be_set_up_in_one_cell(self):
        self.assert_one(self.excerpt("a at=A1", "b at=A1"), 1, "board", "which a holds")


class Retreats(reports.TestCase):
    def test_a_general_may_fall_back_with_a_unit_of_unknown_place(self):
        fight = order("combat a target=b", DRIVEN) + '<state unit="g" at="C5"/>'
        blue = "b at=D4; g at=C4 type=commander"
        self.assert_clean(play("a at=C3", blue, order("move b"), fight))

    def test_the_cell_may_be_given_in_the_order_or_afterwards(self):
        for at, status in (("B3", 0), ("A2", 0), ("B4", 1), ("B2", 1)):
            for turn in (
                order(f"combat a target=b target.to={at}", DRIVEN),
                order("combat a target=b", DRIVEN) + f'<state unit="b" at="{at}"/>',
            ):
                with self.subTest(turn):
                    run = play("a at=B1", "b at=B2", turn)
                    self.assertEqual((run.status, len(run.findings)), (status, status), run.output)

    def test_otherwise_its_place_is_unknown(self):
        run = play("a at=B1", "b at=B2", order("combat a target=b", DRIVEN), order("combat a target=b", SAFE))
        self.assert_clean(run)
        self.assertIn("adjacent", run.orders[1]["untested"])

    def test_unless_only_one_cell_is_possible(self):
        run = play("a at=B1", "b at=A1", order("combat a target=b", DRIVEN), order("combat a target=b", SAFE))
        self.assert_one(run, 1, "illegal", "2 areas")

    def test_a_blocked_unit_takes_the_loss(self):
        self.assert_one(play("a at=B1; c at=A2", "b at=A1", order("combat a target=b", DRIVEN)), 1, "result")

    def test_a_blocked_retreat_may_destroy(self):
        hit = order("fire a target=b", '<roll name="shot" dice="6"/><roll name="effect" dice="2" result="retreat"/>')
        game = ("a at=B1; c at=A2", "b at=A1", hit, order("move c to=A1"))
        self.assert_one(acw(*game), 1, "illegal", "the enemy holds")
        self.assert_clean(acw(*game, head='<option name="blocked_retreat" value="destroyed"/>'))

    def test_a_general_may_go_with_the_last_of_his_unit(self):
        lost = order("combat a target=b", DRIVEN.replace('dice="6" result="retreat"', 'dice="1" result="loss"'))
        self.assert_clean(play("a at=B1", "b at=B2 sp=1; g at=B2 type=commander", lost, order("move a to=B2")))

    def test_a_cell_for_a_unit_that_was_not_driven_back(self):
        self.assert_one(play("a at=B1", "b at=B2", order("combat a target=b target.to=B3", SAFE)), 1, "board")

    def test_stands_join_and_leave(self):
        join = order("move c to=A1") + '<change unit="c" sp="0"/><change unit="a" stands="2" sp="4"/>'
        leave = '<change unit="a" stands="1" sp="2"/><change unit="c" sp="2" at="A1"/>' + order("move c to=A3")
        run = play("a at=A1; c at=B1", "b at=H8", join, leave + '<state side="red" sp="4" exhausted="no"/>')
        self.assert_one(run, 1, "illegal", "moved 2 areas")

    def test_a_detachment_is_no_loss(self):
        less, new = '<change unit="a" stands="1" sp="2"/>', '<unit id="c" side="red" stands="2" at="A1"/>'
        for split in (less + new, new + less):
            with self.subTest(split):
                self.assert_clean(play("a at=A1 stands=3", "b at=A8", split + order("move c to=A2")))
        run = play("a at=A1 stands=3", "b at=A8", less + order("move a to=B1"), new + order("move c to=A2"))
        self.assert_one(run, 1, "illegal", "exhausted")


class Sequence(reports.TestCase):
    ARMIES = ("a at=A1; g at=C1 type=artillery", "b at=C4")

    @staticmethod
    def dice(red, blue):
        return "".join(
            f'<roll name="initiative" side="{side}" die="d6" dice="{die}"/>' for side, die in (("red", red), ("blue", blue))
        )

    def test_guns_fire_first(self):
        late = order("move a to=A2") + order("fire g target=b")
        self.assert_one(play(*self.ARMIES, late), 1, "illegal", "artillery phase")
        self.assert_one(play(*self.ARMIES, late, record="excerpt"), 1, "illegal", "artillery phase")

    def test_ties_are_rolled_again(self):
        for dice in (self.dice(3, 3) + self.dice(2, 5), self.dice("3 2", "3 5")):
            self.assert_clean(play(*self.ARMIES, f'<turn first="blue">{dice}</turn>'))
            self.assert_one(play(*self.ARMIES, f'<turn first="red">{dice}</turn>'), 1, "illegal", "5 to 2")

    def test_an_impossible_die_decides_nothing(self):
        turn = f'<turn first="red">{self.dice("7 1", 3)}</turn>'
        self.assert_one(play(*self.ARMIES, turn), 1, "dice", "cannot show 7")

    def test_initiative_needs_no_board(self):
        body = f'<side id="red"/><side id="blue"/><turn first="red">{self.dice(2, 5)}</turn>'
        self.assert_one(reports.napoleonic(body), 1, "illegal", "5 to 2")

    def test_the_dice_say_who_is_first(self):
        moves = order("move a to=A2") + order("move b to=C5")
        self.assert_clean(play(*self.ARMIES, self.dice(4, 1) + moves))
        self.assert_one(play(*self.ARMIES, self.dice(1, 4) + moves), 1, "illegal", "had already reached")


class Drawing(reports.TestCase):
    GAME = report(
        "foy at=A1 facing=S; ney at=A1 type=commander",
        "guards at=C2 facing=N",
        order("move guards to=C1 facing=SW"),
        order("move foy to=B1"),
        grid='grid="hex" columns="3" rows="2"',
        terrain=ground(wood="B2"),
    )

    def test_the_board_after_a_turn(self):
        out = harness.run_on("replay", self.GAME, "--turn", "1").stdout
        picture = r"""The board after turn 1
       A     B     C
     _____       _____
  1 /FOY↓+\_____/gua↙ \
    \_____/     \_____/
  2 /     \_____/     \
    \_____/     \_____/
          \wood_/
  red: FOY foy (A1+), NEY ney (A1+)
"""
        self.assertIn(picture, out)
        self.assertEqual(out.count("The board"), 1)

    def test_row_numbers_stand_beside_the_first_column(self):
        for at in ("C3", "D3"):
            with self.subTest(at):
                run = play(f"a at={at}", "b at=H8", order("move a to=H3"), grid=HEXES)
                self.assertRegex(run.findings[0]["picture"], r"(?m)^  3 /     \\")

    def test_one_unit_has_only_its_own_turns_drawn(self):
        out = harness.run_on("replay", self.GAME, "--unit", "foy").stdout
        self.assertEqual([line for line in out.splitlines() if "The board" in line], ["The board after turn 2"])
        self.assertIn("foy: moved from A1 to B1, facing north-east", out)

    def test_json_tells_of_journeys(self):
        run = harness.run_on("replay", self.GAME, "--format", "json")
        self.assertEqual(run.orders[0]["journeys"], [{"kind": "move", "unit": "guards", "from": "C2", "to": "C1"}])


class Comparing(reports.TestCase):
    def test_the_other_reading_of_the_hex_changes_a_fight(self):
        fight = order("combat a target=b", '<roll name="attacker" dice="2"/><roll name="defender" dice="6"/>')
        text = report("a at=B1 facing=S", "b at=B2 facing=NE", fight, grid=HEXES)
        run = harness.run_on("compare", text, "--option", "wide_front=no", "--format", "json")
        change = run.json("change")[0]["results"]["attacker"]
        self.assertEqual((change["before"]["value"], change["after"]["value"]), ("hit", "safe"))


class RuleFaults(reports.TestCase):
    def test_each_is_explained(self):
        faults = {
            '<order id="x"><fact id="f" board="distanse"/></order>': 'mean "distance"',
            '<order id="x"><fact id="f" board="distance"/></order>': "a range of numbers",
            '<unit><attribute id="f" board="on_flank"/></unit>': "only a unit's attribute",
            '<board corners="option.nope"/>': "yes, no, or option.NAME",
            '<board leaders="rank"/>': "ATTRIBUTE is VALUE",
            '<board><terrain id="bog" set="mire" to="yes"/></board>': 'no fact or unit attribute "mire"',
            '<board><terrain id="bog" also="wood"/></board>': '"wood" is already taken',
            '<board><terrain id="bog" set="cover" to="wet"/></board>': 'cover cannot be "wet"',
            '<board><terrain id="bog" set="cover" to=""/></board>': '"to" cannot be empty',
            '<board><terrain id="bog" set="cover" to=" , "/></board>': '"to" cannot be empty',
            '<add to="move/board"><retreat who="foe" when="yes"/></add>': "foe",
        }
        for rules, words in faults.items():
            with self.subTest(rules):
                self.assert_one(reports.napoleonic(f"<rules>{rules}</rules>"), 2, "rules", words)
