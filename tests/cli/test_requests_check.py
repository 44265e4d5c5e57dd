"""The requests behind the page's forms, and its checks of an incident and of a report."""

import gzip

import asking
import harness
from asking import entry

SAMPLES = harness.SRCDIR / "samples"
NAPOLEONIC = "portable-napoleonic"

SWITCHED = """
<rules format="1" id="switched" title="Switched">
  <option id="weather"/>
  <option id="unused"/>
  <unit>
    <attribute id="skill" values="green old_hand" changes="never"/>
    <attribute id="tired"/>
    <attribute id="colour" values="red blue"/>
  </unit>
  <order id="shoot" page="12">
    <role id="helper" optional="yes" many="yes"/>
    <fact id="in_rain">It is raining</fact>
    <fact id="range" values="1..9" default="open"/>
    <require id="near" that="range at most 4">too far</require>
    <roll id="shot" dice="2d6">
      <modifier id="rain" add="-2" when="option.weather and in_rain"/>
      <modifier id="skill" add="+1" when="unit.skill is old_hand"/>
      <modifier id="help" add="count(helper.tired is no)"/>
      <band result="miss" to="7"/>
      <band result="hit" from="8"/>
    </roll>
    <then set="unit.tired" to="yes"/>
  </order>
</rules>
"""


def by_id(items):
    return {item["id"]: item for item in items}


class Forms(asking.TestCase):
    def shoot(self, *words):
        self.write("switched.xml", SWITCHED)
        return self.session.ask("form", "switched.xml", *words)["orders"][0]

    def test_the_built_in_rule_sets_are_those_of_the_command(self):
        listed = harness.run("rules", "--format", "json").json("rules")
        asked = self.session.ask("rule-sets")["ruleSets"]
        self.assertEqual(
            [(r["id"], r["title"]) for r in asked], [(r["id"], r["title"]) for r in listed]
        )

    def test_an_order_has_just_the_facts_that_it_reads_under_the_options(self):
        always = {"range": "legality", "unit.skill": "results", "helper.tired": "results"}
        with_rain = {**always, "in_rain": "results"}
        for words, wanted in (
            ([], always),
            (["--option", "weather=yes"], with_rain),
            (["unsaid=yes"], with_rain),
            (["unsaid=yes", "--option", "weather=no"], always),
        ):
            order = self.shoot(*words)
            self.assertEqual({fact["id"]: fact["bears"] for fact in order["facts"]}, wanted)
            self.assertEqual(order["options"], ["weather"])

    def test_facts_roles_and_rolls_are_in_a_players_words(self):
        order = self.shoot("--option", "weather=yes")
        facts = by_id(order["facts"])
        self.assertEqual(order["page"], "page 12")
        self.assertEqual(
            (facts["in_rain"]["label"], facts["in_rain"]["help"]), ("In rain", "It is raining")
        )
        self.assertEqual(
            facts["in_rain"]["brings"],
            [{"roll": "shot", "modifier": "rain", "when": "yes", "amount": "−2"}],
        )
        self.assertEqual(
            facts["unit.skill"]["choices"][1], {"value": "old_hand", "label": "Old hand"}
        )
        self.assertEqual([facts["range"][key] for key in ("from", "to", "lacks")], [1, 9, "open"])
        helper = by_id(order["roles"])["helper"]
        self.assertTrue(helper["many"] and helper["optional"])
        (roll,) = order["rolls"]
        self.assertEqual(roll["above"], "hit")
        self.assertEqual(
            (roll["count"], roll["dice"][0]["pips"], roll["result"]), (2, True, "shot")
        )

    def test_what_is_mustered_is_told_from_what_play_changes(self):
        self.write("switched.xml", SWITCHED)
        given = {a["id"]: a["given"] for a in self.session.ask("form", "switched.xml")["unit"]}
        self.assertEqual(given, {"skill": "setup", "tired": "play", "colour": "setup"})

    def test_named_faces_cards_and_dice_that_depend_on_the_situation(self):
        orders = by_id(self.session.ask("form", str(SAMPLES / "mechanisms.xml"))["orders"])
        swords, bag, aces = (orders[name]["rolls"][0] for name in ("swords", "bag", "aces"))
        self.assertEqual(
            {f["value"] for f in swords["dice"][0]["faces"]}, {"helmet", "sword", "blank"}
        )
        self.assertTrue(swords["again"] and "count" not in swords and not swords["summed"])
        self.assertEqual(
            ([f["value"] for f in bag["dice"][0]["faces"]], bag["drawn"]), (["red", "blue"], True)
        )
        self.assertEqual({len(die["faces"]) for die in aces["dice"]}, set(range(4, 13)))

    def test_what_cannot_be_described_is_refused(self):
        self.assertIn("no rules", self.session.refusal("form"))
        self.assertIn("nowhere", self.session.refusal("form", "nowhere.xml"))
        self.assertIn(
            "gradualist", self.session.refusal("form", NAPOLEONIC, "--option", "combat=gradulist")
        )


class Incidents(asking.TestCase):
    def judge(self, rules, order, *words):
        return self.session.ask("incident", f"rules={rules}", *words, *order)

    def test_piccolos_slip_is_found_and_the_saved_report_shows_it_too(self):
        listed = entry("modifier", name="enemy_support", value=-3)
        order = entry(
            "order",
            entry("roll", listed, name="attacker", dice=3),
            type="combat",
            **{"target.stands": 3, "target.formation": "column"},
        )
        reply = self.judge(NAPOLEONIC, order, "title=<A> & B", "--name", 'target_1=The "Reds"')
        self.assertEqual(reply["verdict"], "slip")
        self.assertEqual(
            reply["sentence"], "Enemy support should be -2 on the attacker roll, not -3."
        )
        saved = self.write("saved.xml", reply["report"])
        self.assertEqual(harness.run("check", saved, "--format", "json").verdicts, ["slip"])

    def test_a_blank_is_unknown_until_nothing_else_applied(self):
        shot = entry("order", entry("roll", name="shot", dice=4, result="hit"), type="fire")
        open_ = self.judge(NAPOLEONIC, shot)
        self.assertEqual(open_["verdict"], "possible")
        self.assertIn({"kind": "fact", "id": "unit.general"}, open_["blanks"])
        closed = self.judge(NAPOLEONIC, shot, "complete=yes")
        self.assertEqual(closed["verdict"], "wrong")
        self.assertEqual(closed["gives"][0]["words"], "The target is missed.")

    def test_a_blank_option_is_unknown_even_then(self):
        self.write("switched.xml", SWITCHED)
        shot = entry(
            "order",
            entry("roll", name="shot", dice="4 4", result="miss"),
            type="shoot",
            in_rain="yes",
        )
        reply = self.judge("switched.xml", shot, "complete=yes")
        self.assertEqual(
            (reply["verdict"], reply["blanks"]), ("possible", [{"kind": "option", "id": "weather"}])
        )
        self.assertEqual(reply["sentence"], "It would have taken the weather option set to yes.")
        self.assertEqual(
            self.judge("switched.xml", shot, "complete=yes", "--option", "weather=no")["verdict"],
            "wrong",
        )

    def test_a_list_of_modifiers_is_whole_only_if_nothing_else_applied(self):
        roll = entry("roll", entry("modifier", name="general"), name="shot", dice=6, result="hit")
        order = entry("order", roll, type="fire", same_target="yes")
        self.assertEqual(self.judge(NAPOLEONIC, order)["verdict"], "confirmed")
        self.assertEqual(self.judge(NAPOLEONIC, order, "complete=yes")["verdict"], "slip")

    def test_nothing_is_decided_until_it_is_said_who_took_part(self):
        self.write("switched.xml", SWITCHED)
        for result, alone in (("hit", "wrong"), ("miss", "confirmed")):
            order = entry(
                "order", entry("roll", name="shot", dice="3 3", result=result), type="shoot"
            )
            reply = self.judge("switched.xml", order)
            self.assertEqual((reply["verdict"], reply["supposing"]), ("possible", "roles"))
            self.assertIn({"kind": "role", "id": "helper"}, reply["blanks"])
            self.assertEqual(
                self.judge("switched.xml", order, "--units", "helper=0")["verdict"], alone
            )
            self.assertEqual(
                self.judge("switched.xml", order, "--units", "helper=2")["verdict"], "possible"
            )

    def test_a_pool_may_have_had_more_dice_until_it_is_said_not(self):
        rules = SAMPLES / "mechanisms.xml"
        order = entry("order", entry("roll", name="hit", dice="6 6"), type="volley", attacks=5)
        reply = self.judge(rules, order)
        self.assertEqual((reply["verdict"], reply["supposing"]), ("possible", "dice"))
        self.assertEqual(self.judge(rules, order, "all-dice=yes")["verdict"], "wrong")

    def test_dice_alone_are_not_said_to_confirm_a_result(self):
        reply = self.judge(
            NAPOLEONIC, entry("order", entry("roll", name="shot", dice=1), type="fire")
        )
        self.assertEqual(reply["verdict"], "possible")
        self.assertIn("no result is claimed", reply["sentence"])

    def test_two_units_may_share_a_name(self):
        order = entry("order", entry("roll", name="shot", dice=1, result="miss"), type="fire")
        for names in (("Guards", "Guards"), ("target_1", " "), ("target 1", "a, b")):
            words = ["--name", f"unit_1={names[0]}", "--name", f"target_1={names[1]}"]
            self.assertEqual(self.judge(NAPOLEONIC, order, *words)["verdict"], "confirmed", names)

    def test_what_is_no_incident_is_refused(self):
        for words in (
            entry("order", type="dance"),
            entry("order"),
            entry("note", "text"),
            entry("order", type="fire", range="far"),
            ["--units", "unit=2", *entry("order", type="fire")],
        ):
            self.session.refusal("incident", f"rules={NAPOLEONIC}", *words)


class Reports(asking.TestCase):
    def check(self, path, *words):
        return self.session.ask("check", f"file={path}", *words)

    def test_the_verdicts_are_those_of_the_command(self):
        for name in ("saint-amour-hex-mistakes.xml", "polemos-ten-mistakes.xml", "club-report.xml"):
            (report,) = harness.run("check", SAMPLES / name, "--format", "json").json("report")
            reply = self.check(SAMPLES / name)
            verdicts = report["verdicts"]
            self.assertEqual(reply["verdicts"], verdicts)
            outside = report["errors_outside_orders"] + report["warnings_outside_orders"]
            faults = verdicts["illegal"] + verdicts["wrong"] + verdicts["slip"]
            self.assertEqual(reply["mistakes"]["count"], faults + outside)
            self.assertEqual(reply["doubts"]["count"], verdicts["possible"] + verdicts["unchecked"])

    def test_a_finding_has_its_place_in_the_game_on_the_map_and_in_the_file(self):
        path = SAMPLES / "saint-amour-hex-mistakes.xml"
        lines = path.read_text().splitlines()
        packed = self.write("packed.xml.gz", gzip.compress(path.read_bytes()))
        mistakes = self.check(packed)["mistakes"]["items"]
        first = mistakes[0]
        self.assertEqual((first["turn"], first["what"]), (1, "The Cuirassiers move from I3 to I4."))
        self.assertEqual(first["findings"][0]["earlier"], "The Cuirassiers move from I2 to I3.")
        self.assertTrue(first["map"].startswith("<svg"))
        for finding in (finding for listed in mistakes for finding in listed["findings"]):
            marked = [line["number"] for line in finding["source"] if "marked" in line]
            self.assertEqual(marked, [finding["line"]])
            for line in finding["source"]:
                self.assertEqual(line["text"] + line.get("marked", ""), lines[line["number"] - 1])

    def test_prose_is_given_the_benefit_of_the_doubt_and_so_is_its_copy(self):
        order = '<order type="fire"><roll name="shot" dice="4" result="hit"/></order>'
        path = self.write(
            "blog.xml", f'<report rules="{NAPOLEONIC}" assume="defaults">{order}</report>'
        )
        self.assertEqual(self.check(path)["verdicts"]["wrong"], 1)
        (doubt,) = self.check(path, "prose=yes")["doubts"]["items"]
        self.assertRegex(doubt["doubt"], r'^It (depends on|would have taken) [^_=]*"general" for')
        copy = self.write("copy.xml", self.session.ask("as-prose", f"file={path}")["report"])
        self.assertEqual(self.check(copy)["verdicts"]["possible"], 1)
        self.assertEqual(copy.read_text(), path.read_text().replace("defaults", "nothing"))
        self.assertEqual(self.session.ask("as-prose", f"file={copy}")["report"], copy.read_text())

    def test_a_long_list_comes_in_parts(self):
        order = '<order type="fire"><roll name="shot" dice="1" result="hit"/></order>\n'
        path = self.write("long.xml", f'<report rules="{NAPOLEONIC}">\n{order * 250}</report>')
        seen = []
        while len(seen) < 250:
            part = self.check(path, f"from={len(seen)}")["mistakes"]
            self.assertEqual((part["count"], 0 < len(part["items"]) < 250), (250, True))
            seen += [listed["order"] for listed in part["items"]]
        self.assertEqual(seen, list(range(1, 251)))
        self.session.refusal("check", f"file={path}", "from=-1")

    def test_what_cannot_be_read_has_its_place_and_is_never_called_clean(self):
        good = '<order type="fire"><roll name="shot" dice="1" result="miss"/></order>'
        for text, line in (
            (f'<report rules="{NAPOLEONIC}">\n{good}\n<order type="fire">\n</report>', 3),
            (f'<report rules="{NAPOLEONIC}">\n<order type="fier"/></report>', 2),
            ('<report rules="absent.xml"/>', 1),
        ):
            reply = self.check(self.write("bad.xml", text))
            self.assertEqual((reply["whole"], reply["tone"] == "good"), (False, False))
            self.assertRegex(reply["headline"] + reply["rest"], "could not be (read|checked)")
            self.assertIn(reply["unread"]["items"][0]["findings"][0]["line"], (line, line + 1))
        self.assertEqual(self.check("absent.xml")["headline"], "This could not be checked")

    def test_a_damaged_file_is_said_to_be_so_before_any_word_of_its_tags(self):
        reply = self.check(self.write("cut.xml", f'<report rules="{NAPOLEONIC}">\n<turn>'))
        (finding,) = reply["unread"]["items"][0]["findings"]
        self.assertRegex(finding["message"], "^The file is damaged[^<]*$")
        self.assertIn("</turn> is missing", finding["notes"][0])
