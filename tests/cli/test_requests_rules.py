"""The page's requests about rules: odds, fights, audits, cures and the editor."""

import re
import shutil
from fractions import Fraction

import asking
import harness

NAPOLEONIC = "rules=portable-napoleonic"
COLUMN = (NAPOLEONIC, "order=combat", "--fact", "target.stands=3")
# A flag, a command, an id with an underscore, a dotted name, a setting or an element.
JARGON = re.compile(r"--[a-z]|umpire |\w_\w|\b(unit|target|option)\.\w|\w=|<[a-z]")
UNSHOWN = {"svg", "html", "text", "rules", "facts", "order", "code", "word", "file", "cite"}


def shown(reply):
    """Every string of a reply that a player reads."""
    if isinstance(reply, dict):
        for key, value in reply.items():
            if key not in UNSHOWN or (key == "text" and "html" not in reply):
                yield from shown(value)
    elif isinstance(reply, list):
        for value in reply:
            yield from shown(value)
    elif isinstance(reply, str):
        yield reply


def table_of(reply):
    table = next(block for block in reply["blocks"] if block["kind"] == "table")
    return [row["cells"] for row in table["rows"]]


class Asking(asking.TestCase):
    def lines(self, *words):
        return harness.run(*words, "--format", "json").json()

    def rule_sets(self):
        return [line["id"] for line in self.lines("rules")]

    def assert_plain(self, reply):
        for text in shown(reply):
            self.assertIsNone(JARGON.search(text), text)


class Odds(Asking):
    def test_one_situation_has_its_working(self):
        steps = {step["name"]: step for step in self.session.ask("odds", *COLUMN)["steps"]}
        self.assertEqual(steps["Attacker"]["working"], "d6 at -2 (-2 enemy support)")
        hit = steps["Attacker"]["bars"][0]
        self.assertEqual(
            (hit["percent"], hit["fraction"], hit["on"], hit["tone"]),
            ("66.7%", "2/3", "on 1 to 4", "harm"),
        )
        self.assertEqual(steps["Defender"]["bars"][0]["percent"], "0%")
        self.assertEqual(sum(Fraction(bar["fraction"]) for bar in steps["Together"]["bars"]), 1)

    def test_what_is_open_gives_a_range_and_its_cause(self):
        reply = self.session.ask("odds", NAPOLEONIC, "order=command", "--fact", "distance=1-9")
        self.assertEqual(reply["steps"][0]["bars"][0]["percent"], "33.3% to 66.7%")
        self.assertIn('"distance"', reply["steps"][0]["note"])

    def test_versions_stand_side_by_side_under_the_names_given(self):
        reply = self.session.ask(
            "odds", *COLUMN, "beside=option.combat=gradualist", "name=Book", "result=defender=hit"
        )
        self.assertEqual(
            table_of(reply), [["", "Book", "gradualist"], ["defender hit", "0%", "1/6 16.7%"]]
        )
        self.assertIn("<svg", reply["blocks"][0]["chart"]["svg"])
        self.assertIn("16.7%", reply["html"])
        self.assert_plain(reply)

    def test_two_facts_make_a_grid(self):
        reply = self.session.ask(
            "odds", NAPOLEONIC, "order=combat", "by=unit.stands", "by=target.stands", "narrow=yes"
        )
        self.assertEqual(table_of(reply)[2][:4], ["2", "50.0%", "33.3%", "16.7%"])
        self.assert_plain(reply)

    def test_every_order_is_answered_in_plain_words(self):
        for rules in self.rule_sets():
            for order in self.lines("rules", rules)[0]["orders"]:
                for request in ("odds", "fight"):
                    with self.subTest(rules=rules, order=order["id"], request=request):
                        self.assert_plain(
                            self.session.reply(request, f"rules={rules}", f"order={order['id']}")
                        )


class Fights(Asking):
    def test_the_chances_are_those_of_the_command(self):
        reply = self.session.ask("fight", *COLUMN, "--option", "combat=gradualist", "rounds=2")
        text = harness.run(
            *"fight portable-napoleonic combat target.stands=3".split(),
            *"--option combat=gradualist --rounds 2".split(),
        ).output
        self.assertIn(reply["blocks"][0]["text"], text)
        for chance, ending in table_of(reply)[1:]:
            self.assertRegex(text, rf"{re.escape(chance)} +{re.escape(ending)}")

    def test_refusals_name_no_flag(self):
        for words, expected in (
            (("order=combat", "--fact", "unit.general=yes"), "option commander hit"),
            (("order=fire", "--fact", "unit.type=cavalry"), "illegal"),
            (("order=combat", "by=flank", "beside=flank=yes"), "both varied"),
            (("order=combat", "--fact", "target.stands=99"), "Target stands cannot be"),
            (("order=combat", "rounds=0"), "from 1 to"),
            (("order=combat", *["beside=flank=yes"] * 7), "room for 6"),
        ):
            with self.subTest(words=words):
                self.assertIn(expected, self.session.refusal("fight", NAPOLEONIC, *words))
                self.assert_plain(self.session.reply("fight", NAPOLEONIC, *words))

    def test_too_large_a_fight_advises_a_limit(self):
        shutil.copy(harness.SRCDIR / "samples" / "risk.xml", self.folder)
        armies = ("--fact", "unit.armies=1-90", "--fact", "target.armies=1-90")
        reply = self.session.reply("fight", "rules=risk.xml", "order=attack", *armies)
        self.assertEqual(reply["problems"][0]["code"], "size")
        self.assert_plain(reply)


class Audits(Asking):
    def test_an_anomaly_has_its_rule_its_example_and_a_chart(self):
        reply = self.session.ask("audit", NAPOLEONIC)
        first, second = reply["anomalies"]
        self.assertIn("cannot be hit", first["sentence"])
        self.assertIn("always hit", second["sentence"])
        self.assertEqual(first["example"]["facts"], {"target.stands": "3"})
        self.assertIn("<svg", first["chart"]["svg"])
        self.assertEqual(len(reply["intended"]), 2)
        self.assertIn('"commander hit"', reply["omitted"][0]["text"])

    def test_rules_whose_tables_are_not_public_are_not_passed_as_sound(self):
        self.assertFalse(self.session.ask("audit", "rules=polemos-gdd")["searched"])
        odds = self.session.ask("odds", "rules=polemos-gdd", "order=attack")
        self.assertIn("only in the rule book", odds["warning"])

    def test_a_dip_is_drawn_along_the_number_that_rises(self):
        shutil.copy(harness.SRCDIR / "samples" / "mechanisms.xml", self.folder)
        (dip,) = self.session.ask("audit", "rules=mechanisms.xml")["anomalies"]
        self.assertIn('As "sides" rises', dip["sentence"])
        self.assertIn("aces: score 5", dip["chart"]["svg"])

    def test_every_audit_is_in_plain_words(self):
        for rules in self.rule_sets():
            with self.subTest(rules=rules):
                self.assert_plain(self.session.ask("audit", f"rules={rules}"))

    def test_a_cure_is_the_commands_and_ends_what_it_says(self):
        cures = self.session.ask("cures", NAPOLEONIC)["cures"]
        lines = self.lines("audit", "portable-napoleonic", "--cure")
        self.assertEqual(
            [cure["rules"] for cure in cures],
            [line["rules"] for line in lines if line["kind"] == "cure"],
        )
        (self.folder / "cure.xml").write_text(cures[2]["rules"])
        trial = self.session.ask("audit", "rules=cure.xml", "before=portable-napoleonic")
        self.assertEqual([one["number"] for one in trial["cured"]], cures[2]["ends"])
        self.assertEqual((len(trial["brought"]), len(trial["anomalies"])), (0, 1))


class Editing(Asking):
    def mistakes(self, text):
        (self.folder / "club.xml").write_text(text)
        return self.session.ask("mistakes", "rules=club.xml")

    def test_a_mistake_has_its_place(self):
        line = '<modifier id="dense" add="+1" when="target.formation is colum"/>'
        reply = self.mistakes(
            f'<rules extends="portable-napoleonic"><add to="fire/shot">\n{line}\n</add></rules>'
        )
        (mistake,) = reply["mistakes"]
        self.assertEqual((mistake["line"], mistake["column"]), (2, line.index("colum") + 1))
        self.assertIn('did you mean "column"', mistake["message"])
        self.assertEqual((reply["loads"], reply["extends"]), (False, "portable-napoleonic"))

    def test_a_file_that_is_empty_or_cut_short_has_a_mistake(self):
        for text in ("", "<rules", "<report/>"):
            self.assertTrue(self.mistakes(text)["mistakes"], text)

    def test_every_snippet_loads(self):
        kinds = set()
        for rules in self.rule_sets():
            reply = self.session.ask("snippets", f"rules={rules}")
            for snippet in reply["snippets"]:
                kinds.add(snippet["kind"])
                lines = snippet["before"] + snippet["figure"] + snippet["after"]
                text = reply["template"].replace("</rules>", f"{lines}</rules>")
                with self.subTest(text=text):
                    checked = self.mistakes(text)
                    self.assertTrue(checked["loads"], checked["mistakes"])
                    self.assert_plain([snippet["place"], snippet["label"]])
        self.assertEqual(kinds, {"modifier", "option", "natural", "cap"})

    def test_the_grammar_has_every_element_that_it_names(self):
        elements = self.session.ask("grammar")["elements"]
        names = {element["name"] for element in elements}
        self.assertLessEqual({"rules", "replace", "modifier", "natural", "cap"}, names)
        for element in elements:
            self.assertLessEqual(set(element.get("children", ())), names)
