"""Typed lines in players' words. The lines and the games are made up."""

import re

import harness

ROSTERS = {
    "portable-napoleonic": """board hex 9 8
side french
unit foy name="Foy's Division" stands=3
unit guns type=artillery
side allies
unit guards name="Foot Guards" stands=2
unit foot
""",
    "portable-acw": "side north\nunit iron\nside south\nunit texans\n",
    "portable-farrington": "side red\nunit a1\nside blue\nunit b1\n",
    "chile-draft": "side chile\nunit buin\nside peru\nunit lima\n",
    "three-dice": "side french\nunit old\nside spanish\nunit dons\n",
    "polemos-gdd": "side french\nunit a\nunit b\nside british\nunit c\n",
}
# What a player types, and the same in the words of a report.
SAME = {
    "portable-napoleonic": [
        ("move foy E3", "move foy to=E3"),
        ("foy moves from E2 to E3 NE", "move foy unit.at=E2 to=E3 facing=NE"),
        ("advance foy 1 area", "move foy distance=1"),
        ("fire guns foot miss", "fire guns foot shot=miss"),
        ("fire guns foot hit", "fire guns foot shot=hit"),
        ("guns fire at Foot Guards, 5 hit 2 loss", "fire guns guards shot=5:hit effect=2:loss"),
        ("fire guns foot 5 hit 6 retreats to E6",
         "fire guns foot shot=5:hit effect=6:retreat target.to=E6"),
        ("shoot guns foot range 3 rolled 4 missed", "fire guns foot range=3 shot=4:miss"),
        ("fire guns foot cover=wood", "fire guns foot target.cover=cover"),
        ("charge foy guards 3 1", "combat foy guards attacker=3 defender=1"),
        ("melee foy 3 guards 1", "combat foy guards attacker=3 defender=1"),
        ("close combat foy guards guards=1 foy=3", "combat foy guards defender=1 attacker=3"),
        ("combat foy guards 3 safe 1 hit 5 retreat",
         "combat foy guards attacker=3:safe defender=1:hit defender_effect=5:retreat"),
        ("combat foy guards flank guards hit", "combat foy guards flank=yes defender=hit"),
        ("combat foy guards no flank, attacker=2, defender=4",
         "combat foy guards flank=no attacker=2 defender=4"),
        ("combat attacker.bases=2 defender.general=yes", "combat unit.stands=2 target.general=yes"),
        ("combat foy guards attacker=2 +2 support",
         "combat foy guards attacker=2 attacker.support=+2"),
        ("unit ney type=general", "unit ney type=commander"),
        ("unit kleist cover=wood bases=2", "unit kleist cover=cover stands=2"),
        ('unit pire type="light cavalry"', "unit pire type=cavalry"),
        ('unit reille "II Corps" veteran 3 stands 5 sp in a redoubt F3 S',
         'unit reille name="II Corps" quality=elite stands=3 sp=5 cover=fortified at=F3 facing=S'),
        ("units kempt pack line", "unit kempt formation=line\nunit pack formation=line"),
        ("units 2 cavalry A1 B1",
         "unit cavalry1 at=A1 type=cavalry\nunit cavalry2 at=B1 type=cavalry"),
        ("unit line x2", "unit line1\nunit line2"),
        ("terrain river A4 B4", "terrain river A4,B4"),
        ("terrain rough ground at A1 to B2", "terrain marsh A1:B2"),
        ("turn 2 french first", "turn 2 first=french"),
        ("state Foot Guards 4 sp", "state guards sp=4"),
        ("option gradualist", "option combat=gradualist"),
        ("option artillery range 6", "option artillery_range=6"),
        ("roll luck french 4", "roll luck french d6 4"),
        ("move guns via D2 D3 to D4", "move guns via=D2,D3 to=D4"),
        ("roll morale french d6 4 3", "roll morale french d6 4,3"),
        ("modifier mud -1 melee", "modifier mud -1 order=combat roll=attacker\n"
                                  "modifier mud -1 order=combat roll=defender"),
        ("modifier -1 smoke on shot", "modifier smoke -1 roll=shot"),
        ("modifier mud=-1 combat defender", "modifier mud -1 order=combat roll=defender"),
    ],
    "portable-acw": [
        ("fire iron texans same target shot 5 effect=3 retreats",
         "fire iron texans same_target=yes shot=5 effect=3:retreat"),
        ("state texans not shaken", "state texans shaken=no"),
        ("unit ohio cover=fences", "unit ohio cover=light"),
    ],
    "portable-farrington": [
        ("charge a1 b1 5 hit 2 miss", "combat a1 b1 attacker=5:hit defender=2:miss"),
    ],
    "chile-draft": [
        ("fire buin lima 6 4 7 2 markers", "fire buin lima volley=6,4,7 disorder=2"),
        ("form buin into firing line", "form buin formation=firing_line"),
    ],
    "three-dice": [
        ("charge old dons 6,4,1 2,2,1 attacker wins",
         "combat old dons winner=attacker attacker=6,4,1 defender=2,2,1"),
    ],
    "polemos-gdd": [
        ('unit d type="light cavalry"', "unit d class=light type=cavalry"),
        ("charge a,b c flank c routs", "attack a,b c flank=yes target=break"),
    ],
}
# A refused line, the column at fault, and what is offered.
OFFERS = [
    ("combat foy guards hit", 19,
     ["combat foy guards attacker=hit", "combat foy guards defender=hit"]),
    ("combat foy guards attacker=3 defender=1 hit", 41, 2),
    ("fire guns foot 5", 16, ["fire guns foot shot=5", "fire guns foot range=5"]),
    ("unit ney general", 10, ["unit ney type=commander", "unit ney general=yes"]),
    ("unit Old Guard", 10, ['unit "Old Guard"', "units Old Guard"]),
    ("unit French Line", 13, ['unit "French Line"', "unit French line"]),
    ("move foy north", 10, ["move foy facing=north"]),
    ("move foy D2 D3", 10, ["move foy via=D2 D3", "move foy unit.at=D2 D3"]),
    ("fire guns rifles", 11, ["fire guns ?"]),
    ("combat foy fot", 12, ["combat foy foot"]),
    ("combta foy guards", 1, ["combat foy guards"]),
    ("combat foy gards flnk", 18, ["combat foy guards flank"]),
    ("combat foy guards atacker=3", 19, ["combat foy guards attacker=3"]),
    ("combat foy guards bravely flank", 19, ["combat foy guards flank  # bravely"]),
    ("combat foy guards attacker.mud=-1", 28, ["combat foy guards attacker.house.mud=-1"]),
    ("unit ney type=cavlary", 15, ["unit ney type=cavalry"]),
    ("odds foy guards", 6, ["odds combat foy guards", "odds fire foy guards"]),
    ("terrain wod A1", 9, ["terrain wood A1"]),
    ("report autor=Me", 8, ["report author=Me"]),
    ("rally foy", 1, ["rally foy house=yes", "note rally foy"]),
    ("foy sp=3", 1, ["change foy sp=3"]),
    ("The French advance", 1, ["note The French advance"]),
    ("report A Small Battle", 10, ['report "A Small Battle"']),
    # The value at fault is there twice.
    ("unit ney sp=9 stands=9", 22, ["unit ney sp=9 stands=?"]),
    ("combat foy guards unit.sp=7 target.stands=7", 43, 1),
    ("combat foy guards attacker=3,x defender=1 source=x", 30, 1),
    ("combat foy guards source=x attacker=3 defender=x", 48, 2),
    ("option artillery_range=12 artillery_move=12", 42, 1),
]


class Case(harness.TestCase):
    def record(self, notes, rules="portable-napoleonic"):
        path = self.folder / "game.xml"
        path.unlink(missing_ok=True)
        run = harness.run("record", path.name, "--rules", rules, cwd=self.folder,
                          stdin=ROSTERS.get(rules, "") + notes + "\n")
        return run, path.read_text("utf-8") if path.exists() else ""

    def saved(self, notes, rules="portable-napoleonic"):
        run, report = self.record(notes, rules)
        self.assertLess(run.status, 2, run.output)
        return report

    def house_rules(self, text):
        (self.folder / "club.xml").write_text(
            f'<rules id="club" extends="portable-napoleonic">{text}</rules>')
        return "club.xml"


class Words(Case):
    def test_players_words_are_saved_as_the_rule_sets(self):
        for rules, pairs in SAME.items():
            typed, plain = ("\n".join(lines) for lines in zip(*pairs))
            with self.subTest(rules):
                self.assertEqual(self.saved(typed, rules), self.saved(plain, rules))

    def test_a_refusal_points_at_the_word_and_offers_lines_that_work(self):
        for line, column, expected in OFFERS:
            with self.subTest(line):
                run, _ = self.record(line)
                self.assertEqual(run.status, 2)
                self.assertIn(f"<stdin>:8:{column}: error", run.stdout)
                offers = re.findall(r"note: (?:type instead|or): (.*)", run.stdout)
                self.assertEqual(len(offers) if isinstance(expected, int) else offers, expected)
                for offer in offers:
                    self.saved(offer)

    def test_a_photo(self):
        report = self.saved('photo "the ridge.jpg" Foy\'s "best" # 1\nphoto b.png')
        self.assertIn('<note image="the ridge.jpg">Foy\'s "best" # 1</note>', report)
        self.assertIn('<note image="b.png"/>', report)

    def test_like_units_are_one_entry_and_need_a_cell_each(self):
        self.assertEqual(self.saved("units 3 levy\nundo"), self.saved(""))
        self.assertIn("3 units and 2 cells", self.record("units 3 levy A1 B1")[0].stdout)
        self.assertIn("from 1 to 100 units", self.record("units 101 levy")[0].stdout)
        self.assertEqual(self.record("units kempt,foy")[1], self.saved(""))

    def test_help_lists_the_synonyms(self):
        said = " ".join(self.record("help unit\nhelp combat")[0].stdout.split())
        for words in ("bases", "general, leader, officer (commander)", "charge", "(retreat)"):
            self.assertIn(words, said)


class Promises(Case):
    def test_lines_that_needed_no_synonym_keep_their_meaning(self):
        for line, saved in [
            ("unit a,b", '<unit id="a,b"/>'),
            ("unit cavalry", '<unit id="cavalry"/>'),
            ("unit miss\nfire guns miss", 'unit="guns" target="miss"/>'),
            ("unit E3\nmove E3", '<order type="move" unit="E3"/>'),
            ("charge foy guards bases=2 house=yes",
             'type="charge" unit="foy" target="guards" bases="2"'),
            ("modifier mud -1", '<modifier name="mud" value="-1" house="yes"/>'),
            ("modifier mud -1 order=combat", 'value="-1" order="combat" house="yes"/>'),
            ("modifier stands 1\ncombat attacker.stands=2", '<modifier name="stands" value="2"/>'),
        ]:
            with self.subTest(line):
                self.assertIn(saved, self.saved(line))

    def test_a_house_rules_own_names_come_first(self):
        rules = self.house_rules("""
            <unit><attribute id="bases" values="1..9"/></unit>
            <order id="charge"/><order id="photo"/><order id="units"/>
            <add to="fire"><fact id="distance" values="1..9"/></add>""")
        report = self.saved("unit a bases=7\ncharge a\nphoto a\nunits a\nfire distance=2", rules)
        for saved in ('bases="7"', 'type="charge"', 'type="photo"', 'type="units"', 'distance="2"'):
            self.assertIn(saved, report)

    def test_a_synonym_is_no_word_of_an_expression(self):
        rules = self.house_rules("""<order id="match">
            <fact id="horse" values="infantry cavalry"/>
            <result id="alike" is="unit.type is horse"/></order>""")
        run = harness.run("odds", rules, "match", "unit.type=infantry", "horse=infantry",
                          "--format", "json", cwd=self.folder)
        self.assertEqual(run.json()[0]["results"]["alike"].get("yes"), "1")

    def test_a_synonym_for_no_value_is_refused(self):
        rules = self.house_rules(
            '<unit><attribute id="x" values="big small" also="bog/huge"/></unit>')
        run = harness.run("rules", rules, cwd=self.folder)
        self.assertEqual(run.status, 2)
        self.assertIn('did you mean "big"?', run.stderr)


class HouseModifiers(Case):
    COMBAT = "combat attacker=5:safe defender=2:hit defender_effect=4:retreat"
    CAUSE = "likely cause is the house modifier mud"

    def test_it_says_which_rolls_it_touches_and_how_to_limit_it(self):
        said = " ".join(self.record("modifier mud -1")[0].stdout.split())
        self.assertIn("combat (attacker, defender, attacker effect,", said)
        self.assertIn("type: modifier mud -1 combat,fire,command", said)
        run, _ = self.record(f"modifier mud -1 combat,fire,command\n{self.COMBAT}")
        self.assertIn("combat (attacker, defender); fire (shot); command (order)",
                      " ".join(run.stdout.split()))
        self.assertIn("1 of 1 order confirmed", run.stdout)

    def test_it_tells_of_an_earlier_one_that_still_counts(self):
        run, _ = self.record("modifier mud -1 shot\nmodifier mud 0")
        self.assertIn("to end it: modifier mud 0 roll=shot", " ".join(run.stdout.split()))

    def test_a_finding_names_it_only_where_it_explains_the_fault(self):
        for order, rolls in [
            (self.COMBAT, "the defender effect roll"),
            ("combat attacker=3:safe defender=3:safe", "the attacker and defender rolls"),
            ("combat attacker=6:hit", None),
            ("combat attacker=3:safe attacker.mud=-1", None),
        ]:
            with self.subTest(order):
                self.record(f"modifier mud -1\n{order}")
                run = harness.run("check", "game.xml", cwd=self.folder)
                self.assertEqual(run.status, 1)
                said = " ".join(run.stdout.split())
                self.assertEqual(self.CAUSE in said, rolls is not None)
                if rolls:
                    self.assertIn(f"left off {rolls}", said)
