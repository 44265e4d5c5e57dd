"""The play sheet's words. tests/property/test_sheets.py has its numbers."""

import re

import harness

SAMPLES = harness.SRCDIR / "samples"
RELEASED = harness.SRCDIR / "tests" / "released" / "format-1"

OWN = """<rules id="own">
  <deck id="orders" cards="2*left=2 all_out=4 joker" per_side="yes"/>
  <board cost="2" friends="block">
    <terrain id="bog" cost="3" going="stop"/><terrain id="cliff" going="barred" sight="blocks"/>
  </board>
  <unit strength="unit.men">
    <attribute id="men" values="0..9"/><attribute id="type" values="foot guns"/>
    <attribute id="limbered"/><attribute id="moved" lasts="turn">It has moved this turn</attribute>
  </unit>
  <order id="fire">
    <fact id="range" values="1..9"/><fact id="column" values="1..2"/>
    <require that="range at most 6">out of range</require>
    <require when="unit.type is guns" that="not unit.limbered">{unit} is limbered</require>
    <roll id="shot" dice="d6">
      <modifier id="still" add="+1" when="not unit.moved">As the author intends</modifier>
      <modifier id="close" add="+1" when="range at most 2">At close range</modifier>
      <modifier id="guns" add="+1" when="unit.type is guns and not unit.limbered">Guns</modifier>
      <cap from="-2" to="+1"/><cap to="0" when="range above 3"/><natural face="1" result="miss"/>
      <case when="column is 1"><band result="miss" to="4"/><band result="hit" from="5"/></case>
      <case when="column is 2"><band result="miss" to="2"/><band result="hit" from="3"/></case>
    </roll>
    <choice id="casualty" by="target" when="shot is hit">
      <allow value="man" when="target.men above 0"/><allow value="ground"/>
    </choice>
    <roll id="card" deck="orders"/>
    <then when="casualty is man"><add to="target.men" value="-1"/></then>
    <then when="card is joker" refill="orders"/>
    <board><retreat who="target" when="casualty is ground" cells="2"/></board>
  </order>
  <ending id="fled" order="fire" when="casualty is ground" winner="unit">{target} runs</ending>
</rules>"""

HOSTILE = """<rules id="x" title="&lt;script>alert(1)&lt;/script>" source="javascript:alert(1)">
  <order id="fire">&lt;img src=x> | *starred* &#x202e;
    <roll id="shot" dice="d6"><modifier id="m" add="1">&lt;img src=y> | 100%s</modifier></roll>
  </order></rules>"""


def sheet(rules, *flags):
    """With each run of blanks as one space."""
    done = harness.run("rules", rules, *flags)
    assert done.status == 0, done.output
    return " ".join(done.stdout.split())


def page_words(rules, *flags):
    """A page does not fold its cells, so each row reads straight across."""
    body = sheet(rules, "--format", "html", *flags).split("<main>")[1]
    return " ".join(re.sub("<[^>]*>", " ", body).split())


class Case(harness.TestCase):
    def assert_says(self, text, *phrases):
        self.assertEqual([phrase for phrase in phrases if phrase not in text], [], text)


class BuiltIn(Case):
    def test_the_checkers_slack_is_not_given_as_a_longer_range(self):
        text = page_words("portable-wargame")
        self.assertNotIn("gun range +", text)
        self.assertIn("measured as both stood before any gun fired", text)

    def test_no_sheet_has_code(self):
        names = [line["id"] for line in harness.run("rules", "--format", "json").json("rules")]
        files = [*SAMPLES.glob("*.xml"), *RELEASED.glob("*.xml")]
        files = [file for file in files if re.search(rb"^<rules", file.read_bytes(), re.M)]
        for rules in names + [file for file in files if harness.run("rules", file).status == 0]:
            with self.subTest(rules):
                text = page_words(rules).split("About these rules")[0]
                self.assertNotRegex(text, r"[a-z]_[a-z]|[a-z]\.[a-z]|[a-z]\(|[{}]|\(null\)")

    def test_scores_are_worked_out_by_quality(self):
        self.assert_says(page_words("portable-napoleonic"), "quality average elite poor Loss†",
                         "1–3 1–2 1–4", "(player's choice) 4–6 3–6 5–6")

    def test_the_two_sides_share_a_table(self):
        text = page_words("portable-napoleonic")
        self.assert_says(text, "Attacker and defender d6 each", "+1 Cavalry, attacker only")
        self.assertEqual(text.count("Enemy fortified"), 1)

    def test_an_option_fills_its_blanks(self):
        self.assert_says(page_words("portable-napoleonic"), "is at most ____", "____ or more Hit")
        flags = ["--option", "artillery_range=4", "--option", "commander_hit=11"]
        self.assert_says(page_words("portable-napoleonic", *flags),
                         "the range in areas is at most 4", "11–12 Hit", "2–10 Safe")

    def test_an_option_takes_out_what_it_switches_off(self):
        self.assertIn("stands higher", sheet("portable-napoleonic"))
        self.assertNotRegex(sheet("portable-napoleonic", "--option", "uphill=no"),
                            "stands higher|or uphill")
        self.assertIn("+2 Shaken", sheet("portable-acw"))
        self.assertNotIn("+2 Shaken", sheet("portable-acw", "--option", "test=quality"))

    def test_an_open_choice_of_rules_is_shown_each_way(self):
        self.assert_says(sheet("portable-wargame"), "“close combat” is book", "” is strike")
        self.assertNotIn("is book", sheet("portable-wargame", "--option", "close_combat=strike"))

    def test_a_figure_is_given_only_for_troops_that_use_it(self):
        self.assert_says(page_words("portable-farrington"), "artillery 2 6 commander 3 –")

    def test_house_rules_are_marked(self):
        self.assert_says(sheet(SAMPLES / "club-rules.xml"), "+1 Canister [house rule]",
                         "−2 Cover [house rule]: the target's cover is fortified",
                         "Taken out [house rule]: - general (fire, shot)")
        self.assertNotIn("[house rule]", sheet("portable-napoleonic"))

    def test_a_house_rule_inside_a_lookup_marks_the_tables_that_use_it(self):
        house = self.write("house.xml", """<rules extends="portable-farrington"><replace in="unit">
            <lookup id="nerve" by="quality" elite="2" average="4" poor="6"/></replace></rules>""")
        self.assert_says(page_words(house), "Saved house rule 4–6 2–6 6")

    def test_a_house_rules_cap_and_extra_die_are_marked(self):
        house = self.write("house.xml", """<rules extends="portable-acw">
            <add to="fire/shot"><cap to="+1"/></add><add to="fire/effect"><with dice="d4"/></add>
            </rules>""")
        self.assert_says(sheet(house), "Cap [house rule]:", "Effect [house rule]: d6 + d4")


class OwnRules(Case):
    def test_mechanisms_of_dice(self):
        self.assert_says(
            sheet(SAMPLES / "mechanisms.xml"),
            "With them: d6", "highest face is thrown again and added", "Keep the highest",
            "shows sword earns one more die", "pair them off from the highest down",
            "Reroll: each die that is not among the “hits”, once only", "Worst: the lowest die",
            "take the dice in turn", "the die adds 1", "blank (worth 0) on 4 faces",
            "Success: if the trait total is at least the score", "The full bag holds",
        )

    def test_mechanisms_of_rolls_cards_and_the_board(self):
        self.assert_says(
            page_words(self.write("own.xml", OWN)),
            "Column 1 2", "Hit 5 or more 3 or more", "(whatever the modifiers) natural 1",
            "never count for less than −2", "for more than 0, if the range is above 3",
            "Chosen by the target man, if the target's men", "2 × left (worth 2)",
            "Each side has its own", "the orders is refilled", "take 1 from the target's men",
            "falls back 2 squares or hexes", "the unit wins if the target runs",
            "Bog stop on entering; costs 3 to enter", "Cliff no entry blocks",
            "Out of play: if the unit's men", "open ground costs 2", "cannot enter a friend's",
        )

    def test_what_a_message_or_a_remark_leaves_out_is_said(self):
        self.assert_says(page_words(self.write("own.xml", OWN)), "Only if: the range is at most 6",
                         "the unit is limbered (if it is guns)",
                         "the range is at most 2 (At close range)", "is not limbered (Guns)",
                         "the unit has not moved this turn (As the author intends)")

    def test_a_huge_expression_is_left_to_the_listing(self):
        formulas = "".join(f'<formula id="f{n + 1}" is="f{n} * f{n}"/>' for n in range(12))
        rules = self.write("huge.xml", f"""<rules id="huge"><formula id="f0" is="shot"/>{formulas}
            <order id="fire"><roll id="shot" dice="d6"/><result id="harm" is="f12"/></order>
            </rules>""")
        self.assertIn("see the full listing", sheet(rules))

    def test_what_very_many_orders_require_is_said_once(self):
        checks = "".join(f'<require that="unit.n is not {n}">{{unit}} is number {n}</require>'
                         for n in range(20))
        orders = "".join(f'<order id="o{n}"><check that="c"/></order>' for n in range(900))
        text = sheet(self.write("many.xml", f"""<rules id="many"><checks id="c">{checks}</checks>
            <unit><attribute id="n" values="0..99"/></unit>{orders}</rules>"""))
        self.assertEqual((text.count("Any order"), text.count("is number 19")), (1, 1))

    def test_authors_text_stays_text(self):
        rules = self.write("hostile.xml", HOSTILE)
        for form in ("html", "markdown"):
            self.assertNotRegex(sheet(rules, "--format", form), "<script|<img|href=|\u202e")
        markdown = sheet(rules, "--format", "markdown")
        self.assertIn(r"| +1 | M: &lt;img src=y&gt; \| 100%s |", markdown)

    def test_the_files_name_chooses_the_form(self):
        for name, start in (("a.md", "# Three-dice"), ("a.html", "<!DOCTYPE"), ("a.txt", "Three-")):
            harness.run("rules", "three-dice", "-o", self.folder / name)
            self.assertTrue((self.folder / name).read_text("utf-8").startswith(start), name)
