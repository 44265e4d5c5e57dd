"""The requests by which the page sets up a game."""

import shutil

import asking
import harness
from asking import entry
from playing import Game, words_of

SAMPLES = harness.SRCDIR / "samples"
RULES = "rules=portable-napoleonic"
LAKES = '<board friends="block"><terrain id="lake" going="barred"/></board>'


def armies(red=(), blue=()):
    red = red or [entry("unit", id="r", name="Foy", at="A1")]
    blue = blue or [entry("unit", id="b", name="Byng", at="B3")]
    return [*entry("side", *red, id="a", name="Red"), *entry("side", *blue, id="z", name="Blue")]


def board(*terrain, **values):
    return entry("board", *terrain, **{"columns": 4, "rows": 4, **values})


class SetUpCase(asking.TestCase):
    def set_up(self, *words, rules=RULES):
        return self.session.ask("set-up", rules, *words)

    def assert_checks_clean(self, reply):
        self.assertEqual(reply["problems"], [])
        (self.folder / "new.xml").write_text(reply["report"])
        ran = harness.run("check", self.folder / "new.xml")
        self.assertEqual(ran.status, 0, ran.output)

    def blamed(self, reply):
        return [
            (p["finding"]["severity"], p.get("part"), p.get("key"), p.get("field"))
            for p in reply["problems"]
        ]

    def write_rules(self, board_rules):
        (self.folder / "own.xml").write_text(f'<rules format="1">{board_rules}</rules>')
        return "rules=own.xml"


class Report(SetUpCase):
    def test_it_is_what_the_prompt_would_write(self):
        reply = self.set_up(
            *entry("report", title="Ford & <mill>"),
            *entry("option", name="combat", value="gradualist"),
            *board(entry("terrain", type="wood", at="B2, C2"), grid="hex"),
            *armies([entry("unit", id="r", name="Old Guard", stands=3, at="A1", facing="S")]),
        )
        notes = """report record=full
            report title="Ford & <mill>"
            option combat gradualist
            board columns=4 rows=4 grid=hex
            terrain wood "B2, C2"
            side Red
            unit "Old Guard" stands=3 at=A1 facing=S
            side Blue
            unit Byng at=B3
        """
        (self.folder / "notes.txt").write_text(notes)
        rules = ["--rules", "portable-napoleonic"]
        harness.run("record", "typed.xml", "notes.txt", *rules, cwd=self.folder)
        self.assertEqual(reply["report"], (self.folder / "typed.xml").read_text())
        self.assert_checks_clean(reply)
        self.assertEqual([unit["strength"] for unit in reply["units"]], [6, 2])
        self.assertEqual(reply["board"]["cells"][5]["ground"], "wood")

    def test_every_built_in_rule_set_takes_each_kind_of_unit_and_terrain(self):
        for rule_set in self.session.ask("rule-sets")["ruleSets"]:
            with self.subTest(rule_set["id"]):
                rules = f"rules={rule_set['id']}"
                palette = self.session.ask("palette", rules)
                kinds = [{palette["kindAttribute"]: kind["value"]} for kind in palette["kinds"]]
                red = [entry("unit", id=i, name=f"U{i}", at="A1", **k) for i, k in enumerate(kinds)]
                ground = [entry("terrain", type=t["id"], at="C2") for t in palette["terrains"]]
                words = [*(board(*ground) if ground else []), *armies(red)]
                reply = self.set_up(*words, rules=rules)
                self.assertNotIn("error", [blame[0] for blame in self.blamed(reply)])
                self.assert_checks_clean({**reply, "problems": []})

    def test_awkward_names_get_ids_of_their_own(self):
        names = ["Foy", "foy", "A, B", "?", "none", "Red", 'x"\n\x01y', "", "_"]
        red = [entry("unit", id=f"k{i}", name=name) for i, name in enumerate(names)]
        reply = self.set_up(*armies(red))
        self.assert_checks_clean(reply)
        self.assertEqual(len(reply["units"]), len(names) + 1)
        self.assertIn('<unit id="A B" name="A, B"/>', reply["report"])

    def test_the_game_can_be_played_and_a_reserve_brought_on(self):
        red = [entry("unit", id="r", name="1st Red Foot")]
        path = self.write("game.xml", self.set_up(*board(), *armies(red))["report"])
        game = Game(self.session, path)
        game.give(entry("turn", number=1, first="Red"))
        game.give(entry("order", type="move", unit="1st Red Foot", to="D1"))
        self.assertEqual(game.view["units"][0]["cell"], "D1")
        self.assertEqual(harness.run("check", path).status, 0)

    def test_a_key_in_an_attribute_becomes_the_id(self):
        red = [
            entry("unit", id="k1", name="Line", command="k2"),
            entry("unit", id="k2", name="Duval", type="general"),
        ]
        reply = self.set_up(*armies(red), rules="rules=polemos-gdd")
        self.assertIn('command="Duval"', reply["report"])
        self.assert_checks_clean(reply)

    def test_what_does_not_fit_the_board_is_left_out(self):
        ground = [entry("terrain", type="wood", at="A2,E5"), entry("terrain", type="lava", at="A1")]
        red = [
            entry("unit", id="in", name="In", at="A1", facing="E"),
            entry("unit", id="out", name="Out", at="E5", facing="N"),
        ]
        reply = self.set_up(*board(*ground, grid="hex"), *armies(red))
        self.assert_checks_clean(reply)
        for written in ['type="wood" at="A2"/>', 'at="A1" facing="SE"', 'id="Out" at="off"/>']:
            self.assertIn(written, reply["report"])
        self.assertNotIn(" at=", self.set_up(*armies(red))["report"])

    def test_it_names_the_files_of_house_rules(self):
        shutil.copy(SAMPLES / "club-rules.xml", self.folder)
        (self.folder / "ours.xml").write_text('<rules extends="club-rules.xml"/>')
        reply = self.set_up(*armies(), rules="rules=ours.xml")
        self.assertEqual(sorted(reply["ruleFiles"]), ["club-rules.xml", "ours.xml"])

    def test_a_bad_request_is_refused(self):
        self.assertIn("no rules", self.session.refusal("set-up", *armies()))
        self.assertIn("nope", self.session.refusal("set-up", "rules=nope", *armies()))
        self.assertIn("no turn", self.session.refusal("set-up", RULES, *entry("turn")))
        self.assertIn("four edges", self.session.refusal("line-up", RULES, *armies()))


class Problems(SetUpCase):
    def test_each_is_tied_to_its_unit_and_field(self):
        red = [
            entry("unit", id="thin", name="Thin", formation="line", stands=1, at="A1"),
            entry("unit", id="odd", name="Légère & Cie", quality="good", stands=9, at="A2"),
        ]
        reply = self.set_up(
            *entry("option", name="artillery_range", value=99),
            *board(entry("terrain", type="wood", at="D4")),
            *armies(red, [entry("unit", id="clash", name="Byng", at="A1")]),
        )
        self.assertEqual(
            self.blamed(reply),
            [
                ("error", "option", "artillery_range", "value"),
                ("error", "unit", "thin", None),
                ("error", "unit", "odd", "quality"),
                ("error", "unit", "odd", "stands"),
                ("error", "unit", "clash", "at"),
            ],
        )
        self.assertEqual(
            reply["problems"][1]["finding"]["message"], "Thin needs two stands to form a line."
        )

    def test_an_army_needs_units_and_should_be_on_the_board(self):
        words = [*board(), *entry("side", id="a"), *entry("side", entry("unit", id="u"), id="b")]
        self.assertEqual(
            self.blamed(self.set_up(*words)),
            [("error", "side", "a", None), ("warning", "side", "b", "at")],
        )

    def test_barred_ground_and_stacking_are_warned_of(self):
        rules = self.write_rules(LAKES)
        red = [entry("unit", id=key, name=key, at=at) for key, at in zip("pqr", ["A1", "A1", "D4"])]
        lake = entry("terrain", type="lake", at="D4")
        reply = self.set_up(*board(lake), *armies(red), rules=rules)
        self.assertEqual(
            self.blamed(reply), [("warning", "unit", "q", "at"), ("warning", "unit", "r", "at")]
        )


class Palette(SetUpCase):
    def test_a_players_own_game(self):
        shutil.copy(SAMPLES / "banners.xml", self.folder)
        palette = self.session.ask("palette", "rules=banners.xml")
        wood = palette["terrains"][0]
        self.assertEqual(wood["effect"], "Gives cover: wood; stop on entering; blocks sight.")
        self.assertNotEqual(wood["svg"], palette["open"])
        self.assertEqual((palette["edgeAttribute"], palette["edges"]), ("edge", ["south", "north"]))
        self.assertEqual([kind["label"] for kind in palette["kinds"]], ["Foot", "Horse", "Gun"])
        self.assertFalse(palette["stacking"])

    def test_generals_lead_and_open_ground_is_no_terrain(self):
        palette = self.session.ask("palette", RULES)
        leaders = [kind["value"] for kind in palette["kinds"] if kind["leads"]]
        self.assertEqual(leaders, ["commander"])
        self.assertNotIn("clear", [terrain["id"] for terrain in palette["terrains"]])

    def test_rules_that_name_no_terrain_are_offered_what_the_map_draws(self):
        palette = self.session.ask("palette", self.write_rules("<board/>"))
        self.assertIn("river", [terrain["id"] for terrain in palette["terrains"]])


class LineUp(SetUpCase):
    def places(self, edge, *words, rules=RULES):
        reply = self.session.ask("line-up", rules, "side=a", f"edge={edge}", *words)
        return [(unit.get("cell"), unit.get("facing")) for unit in reply["units"]]

    def test_a_general_stands_in_the_middle(self):
        red = [entry("unit", id="g", type="commander"), *(entry("unit", id=i) for i in "pq")]
        words = [*board(columns=5, rows=5), *armies(red)]
        self.assertEqual(self.places("south", *words), [("C5", "N"), ("B5", "N"), ("D5", "N")])
        self.assertEqual(self.places("east", *words), [("E3", "W"), ("E2", "W"), ("E4", "W")])

    def test_it_avoids_the_enemy_and_barred_ground_and_keeps_to_its_half(self):
        rules = self.write_rules(LAKES)
        words = [
            *board(entry("terrain", type="lake", at="A1"), columns=2, stagger="even-rows"),
            *armies([entry("unit", id=i) for i in range(3)], [entry("unit", id="e", at="B2")]),
        ]
        self.assertEqual(
            self.places("north", *words, rules=rules), [("B1", "SW"), ("A2", "SW"), (None, None)]
        )


class SetUpOf(SetUpCase):
    def again(self, name):
        told = self.session.ask("set-up-of", f"file={name}")
        if "rulesText" in told:
            (self.folder / told["rules"]).write_text(told["rulesText"])
        words = [word for one in told["entries"] for word in words_of(one)]
        return told, self.set_up(*words, rules=f"rules={told['rules']}")

    def test_a_sample_begins_again_without_its_turns(self):
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        for name, units in [
            ("saint-amour-hex.xml", 17),
            ("harlans-hill-square.xml.gz", 17),
            ("polemos-game.xml", 23),
            ("banners-report.xml", 5),
            ("inline-rules.xml", 2),
        ]:
            with self.subTest(name):
                _, reply = self.again(name)
                self.assert_checks_clean(reply)
                self.assertNotIn("<turn", reply["report"])
                self.assertEqual(len(reply["units"]), units)

    def test_synonyms_edges_and_figures_given_in_play(self):
        (self.folder / "old.xml").write_text("""<report rules="portable-napoleonic" title="Old">
          <board columns="6" rows="6"><terrain type="village" at="B2:B3"/></board>
          <unit id="foy" side="west" TYPE="Artillery" at="a 3" facing="east"/>
          <turn><option name="artillery_range" value="5"/><option name="uphill" value="no"/>
            <unit id="late" side="west"/><change unit="foy" at="F3"/></turn></report>""")
        told, reply = self.again("old.xml")
        self.assertEqual((told["title"], told["edges"]), ("Old", {"west": "west"}))
        for written in ['"town" at="B2, B3"', 'type="artillery" at="A3" facing="E"', 'value="5"']:
            self.assertIn(written, reply["report"])
        self.assertNotRegex(reply["report"], "late|uphill")

    def test_a_file_that_is_no_report_is_refused(self):
        (self.folder / "bad.xml").write_text("<report rules='portable-acw'><side")
        self.assertTrue(self.session.refusal("set-up-of", "file=bad.xml"))
        self.assertTrue(self.session.refusal("set-up-of", "file=missing.xml"))
