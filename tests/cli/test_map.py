"""What the debrief's map draws, read from its SVG."""

import re
from xml.etree import ElementTree

import harness
from debriefs import AWKWARD, GAME

RULES = harness.SRCDIR / "tests" / "released" / "format-1"


def of_class(element, name):
    return [part for part in element.iter() if name in part.get("class", "").split()]


class MapCase(harness.TestCase):
    def page(self, report):
        page = self.folder / "game.html"
        harness.run("debrief", self.write("game.xml", report), "-o", page)
        return page.read_text()

    def counters(self, report, link):
        """By name, those that the stepper shows at that step, or with no link at the last."""
        page = self.page(report)
        links = re.findall(r'data-link="(.*?)"', page)
        step = links.index(link) if link else len(links) - 1
        svg = ElementTree.fromstring(re.search(r'id="stepper".*?(<svg.*?</svg>)', page, re.S)[1])
        return {
            counter[0].text: counter
            for look in svg
            if int(look.get("data-from", 0)) <= step < int(look.get("data-until", 0))
            for counter in of_class(look, "counter")
        }


def report(
    body, rules="portable-napoleonic", board='grid="square" columns="5" rows="5"', terrain=""
):
    return f'<report rules="{rules}" record="full"><board {board}>{terrain}</board>{body}</report>'


class Counters(MapCase):
    def symbols(self, text):
        names = ("cross", "slash", "dot", "oval", "star", "plain")
        return {
            name: [symbol for symbol in names if of_class(counter, symbol)]
            for name, counter in self.counters(text, "step-0").items()
        }

    def test_the_rule_set_chooses_the_symbols(self):
        self.write("symbols.xml", (RULES / "symbols.xml").read_text())
        wanted = {
            "foot": "cross",
            "horse": "slash",
            "lancers": "slash",
            "guns": "dot",
            "tanks": "oval",
            "staff": "star",
            "wagons": "plain",
        }
        units = "".join(
            f'<unit id="{arm}" arm="{arm}" at="{"AB"[i % 2]}{i // 2 + 1}"/>'
            for i, arm in enumerate(wanted)
        )
        self.assertEqual(
            self.symbols(report(units, "symbols.xml")),
            {arm: [symbol] for arm, symbol in wanted.items()},
        )

    def test_every_built_in_game_with_a_board_has_them(self):
        for rules in (
            "portable-napoleonic",
            "portable-wargame",
            "portable-farrington",
            "portable-acw",
        ):
            units = '<unit id="a" type="cavalry" at="A1"/><unit id="b" type="artillery" at="B1"/>'
            self.assertEqual(
                self.symbols(report(units, rules)), {"a": ["slash"], "b": ["dot"]}
            )
        self.assertEqual(
            self.symbols(report('<unit id="a" at="A1"/>', "chile-draft")), {"a": ["cross"]}
        )

    def test_a_symbol_at_fault_is_explained(self):
        for symbol, words in (
            ('id="navy" shape="anchor"', "oval"),
            ('id="cavalry" shape="slash" units="arm is x"', "ATTRIBUTE is VALUE"),
        ):
            rules = self.write(
                "bad.xml", f'<rules id="bad"><board><symbol {symbol}/></board></rules>'
            )
            result = harness.run("rules", rules)
            self.assertEqual(result.status, 2)
            self.assertIn(words, result.stderr)

    def test_house_rules_may_drop_a_kind_of_unit_that_has_a_symbol(self):
        self.write("symbols.xml", (RULES / "symbols.xml").read_text())
        self.write(
            "club.xml",
            '<rules id="club" extends="symbols.xml"><replace in="unit">'
            '<attribute id="arm" values="foot guns"/></replace></rules>',
        )
        self.assertEqual(
            self.symbols(report('<unit id="a" arm="guns" at="A1"/>', "club.xml")),
            {"a": ["dot"]},
        )

    def test_losses_are_marked_and_the_fallen_leave_after_their_step(self):
        self.assertEqual(of_class(self.counters(GAME, "step-1")["Guards"], "losses"), [])
        hurt = self.counters(GAME, "step-2")["Guards"]
        self.assertEqual(
            (of_class(hurt, "strength")[0].text, len(of_class(hurt, "losses"))), ("1", 1)
        )
        self.assertIn("fallen", self.counters(GAME, "step-3")["Guards"].get("class"))
        self.assertEqual(list(self.counters(GAME, "note-3")), [AWKWARD])

    def test_a_unit_whose_retreat_is_not_given_stays_where_it_was_last_seen(self):
        game = GAME.replace('dice="1" result="loss"', 'dice="6" result="retreat"')
        guards = self.counters(game, "step-2")["Guards, last seen here"]
        self.assertEqual(
            (guards.get("class"), guards.get("transform")), ("counter astray", "translate(250 250)")
        )

    def test_it_ends_as_the_replay_does(self):
        """The map looks only at those who took part in each order, and must miss nobody."""
        for name in ("cedar-mill", "lindenbruck", "lindenbruck-mistakes", "cedar-mill-mistakes"):
            sample = harness.SRCDIR / "samples" / f"{name}.xml"
            units = harness.run("replay", sample, "--format", "json").json("unit")
            replayed = {
                unit["name"]: (unit["at"], str(unit["strength"]))
                for unit in units
                if unit.get("at", "off") != "off"
            }
            drawn = {}
            for unit, counter in self.counters(sample.read_text(), None).items():
                x, y = map(int, re.findall(r"\d+", counter.get("transform")))
                if counter.get("class") == "counter":
                    cell = f"{chr(ord('A') + x // 100)}{y // 100 + 1}"
                    drawn[unit] = (cell, of_class(counter, "strength")[0].text)
            self.assertGreater(len(drawn), 3)
            self.assertEqual(drawn, replayed, name)

    def test_a_crowd_is_counted(self):
        units = "".join(f'<unit id="u{i}" at="B2"/>' for i in range(9))
        self.assertEqual(len(self.counters(report(units), "step-0")), 3)
        self.assertIn(">+6</text>", self.page(report(units)))

    def test_every_order_note_and_turn_has_a_link(self):
        self.assertEqual(
            re.findall(r'data-link="(.*?)"', self.page(GAME)),
            "step-0 note-1 turn-1 note-2 step-1 step-2 turn-2 step-3 note-3".split(),
        )

    def test_the_page_grows_in_step_with_the_game(self):
        def size(n):
            units = "".join(
                f'<unit id="u{i}" at="{"ABCDEFGHIJ"[i % 10]}{i // 10 + 1}"/>' for i in range(n)
            )
            turns = "".join(
                f'<turn number="{i + 1}"><order type="move" unit="u{i}"/></turn>' for i in range(n)
            )
            return len(
                self.page(report(units + turns, board='grid="square" columns="10" rows="30"'))
            )

        self.assertLess(size(240), 4 * size(60))


class Ways(MapCase):
    def stretches(self, kind, **terrain):
        """The ends of each stretch, one for each cell that it goes through."""
        board = terrain.pop("board", 'grid="square" columns="5" rows="5"')
        page = self.page(
            report(
                '<unit id="a" at="A1"/>',
                board=board,
                terrain="".join(
                    f'<terrain type="{name}" at="{cells}"/>' for name, cells in terrain.items()
                ),
            )
        )
        self.ground = re.search('id="ground"(.*?)</defs>', page, re.S)[1]
        path = re.search(f"class='{kind}'.*? d=\"(.*?)\"", self.ground)[1]
        pieces = [
            [round(int(number) / 50) * 50 for number in re.findall(r"-?\d+", piece)]
            for piece in path.split("M")[1:]
            if "h" not in piece
        ]
        return [{tuple(piece[:2]), tuple(piece[-2:])} for piece in pieces]

    def joins(self, stretches, start, end):
        reached = {start}
        for _ in stretches:
            reached = reached.union(*(ends for ends in stretches if ends & reached))
        return end in reached

    def test_a_river_and_a_road_meet_at_their_crossing_and_leave_the_board(self):
        for crossing in ("bridge", "ford", "road"):
            terrain = {"river": "A3, B3, D3, E3", "road": "C1, C2, C4, C5"}
            terrain[crossing] = "C1:C5" if crossing == "road" else "C3"
            self.assertTrue(
                self.joins(self.stretches("river", **terrain), (0, 250), (500, 250)), crossing
            )
            self.assertTrue(
                self.joins(self.stretches("road", **terrain), (250, 0), (250, 500)), crossing
            )
            self.assertEqual(
                re.findall('class="(bridge|ford)"', self.ground),
                [crossing.replace("road", "bridge")],
            )

    def test_a_road_runs_through_a_town_but_not_over_a_gap(self):
        self.assertTrue(
            self.joins(
                self.stretches("road", road="C1, C2, C4, C5", town="C3"), (250, 0), (250, 500)
            )
        )
        self.assertFalse(
            self.joins(self.stretches("road", road="C1, C2, C4, C5"), (250, 0), (250, 500))
        )

    def test_squares_join_at_a_corner(self):
        self.assertTrue(
            self.joins(self.stretches("river", river="B1, C2, D3, E3"), (150, 0), (500, 250))
        )

    def test_a_fork_in_hexes_makes_no_loop(self):
        road = self.stretches(
            "road", road="C2, C3, C4, C5, D3", board='grid="hex" columns="6" rows="7"'
        )
        self.assertEqual(len(road), 1 + 1 + 3 + 1 + 1)


class Dice(MapCase):
    RULES = """<rules id="dice"><board/><deck id="pack" cards="2*charge hold"/>
      <die id="fate" faces="sword flag flag flag flag flag"/>
      <order id="try">
        <roll id="plain" dice="2d6"><reroll face="1"/><explode/></roll><roll id="big" dice="d20"/>
        <roll id="named" dice="fate"/><roll id="card" deck="pack"/>
      </order></rules>"""

    def test_pips_numbers_names_further_throws_and_cards(self):
        self.write("dice.xml", self.RULES)
        page = self.page(
            report(
                """<unit id="a" at="A1"/><order type="try" unit="a">
            <roll name="plain" dice="1>4 6+3"/><roll name="big" dice="17"/>
            <roll name="named" dice="sword"/><roll name="card" drawn="charge"/></order>""",
                "dice.xml",
            )
        )
        step = ElementTree.fromstring(re.search('<div data-link="step-1".*', page)[0])
        self.assertEqual(
            [
                [
                    (face.get("class"), face.text or face[0][0].get("d").count("M"))
                    for face in roll[0]
                ]
                for roll in step
            ],
            [
                [
                    ("die replaced", 1),
                    (None, "\u2192"),
                    ("die", 4),
                    ("die", 6),
                    (None, "+"),
                    ("die", 3),
                ],
                [("die many-sided", "17")],
                [("die", "sword")],
                [("drawn-card", "charge")],
            ],
        )
