"""umpire audit, and the notes that check makes of foregone results."""

import shlex
from itertools import product

import harness

NAPOLEONIC = "portable-napoleonic"
QUATRE_BRAS = harness.SRCDIR / "samples" / "quatre-bras.xml"
GAMES = harness.SRCDIR / "tests" / "bench" / "games"

HIT = '<outcome value="hit" harms="target"/>'
BANDS = f'<band result="miss" to="3"/><band result="hit" from="4"/>{HIT}'


def order(name, roll, rest=""):
    return (
        f'<order id="{name}"><fact id="odd"/>{rest}'
        f'<roll id="die" dice="d6" about="target" favours="unit">{roll}</roll></order>'
    )


def modifier(add, more=""):
    return f'<modifier id="odd" add="{add}" when="odd" {more}/>'


PLANTED = [
    order("sound", modifier(-1, 'favours="target"') + BANDS),
    order("wall", modifier(-3) + BANDS),
    order("doom", modifier(3) + BANDS),
    order("hole", f'<band result="miss" to="2"/><band result="hit" from="4"/>{HIT}'),
    order("twice", f'<band result="miss" to="4"/><band result="hit" from="4"/>{HIT}'),
    order("idle", '<modifier id="never" add="1" when="odd and not odd"/>' + BANDS),
    order("wrong", modifier(1, 'favours="target"') + BANDS),
    '<promise id="even" order="sound" chance="die is hit" from="1/2" to="1/2"/>',
]


def audit(*arguments):
    return harness.run("audit", *arguments, "--format", "json")


def alarms(done):
    return [
        line
        for line in done.json()
        if line["kind"] not in ("unaudited", "cured")
        and not line["intended"]
        and not line.get("holds")
    ]


def counts(done):
    return {(a["kind"], a.get("result")): (a["situations"], a["of"]) for a in alarms(done)}


def napoleonic_nets():
    """The defender's net modifier in every legal combat, by the original rule. No type alters it."""
    shapes = [(n - 1, 0) for n in range(1, 7)] + [(n - 2, 2) for n in range(2, 7)]
    depths = list(map(sum, shapes))
    for foe, cover, own, general, flank, height in product(
        depths, (0, 1, 2), depths, (0, 1), (-1, 0, 1), ("none", "unit", "target")
    ):
        sheltered = cover == 1 or height == "unit"
        yield own - foe + general + flank - sheltered - 2 * (cover == 2)


class KnownAnswers(harness.TestCase):
    def test_original_combat_runs_from_immune_to_certain(self):
        done = audit(NAPOLEONIC)
        nets = list(napoleonic_nets())
        immune = (sum(net >= 2 for net in nets), len(nets))
        certain = (sum(net <= -4 for net in nets), len(nets))
        found = counts(done)
        self.assertEqual(done.status, 1)
        self.assertEqual(set(found), set(product(("immune", "certain"), ("attacker", "defender"))))
        self.assertEqual(found["immune", "defender"], immune)
        self.assertEqual(found["certain", "defender"], certain)
        examples = {(a["kind"], a["result"]): a["example"] for a in alarms(done)}
        self.assertEqual(examples["immune", "defender"], {"target.stands": 3})
        self.assertEqual(examples["certain", "attacker"], {"target.stands": 5})
        self.assertEqual(len({a["group"] for a in alarms(done)}), 2)
        self.assertEqual(done.json("promise"), [])
        self.assertIn("in 85,002 situations", harness.run("audit", NAPOLEONIC).stdout)

    def test_the_promise(self):
        for combat, expected in [
            ("gradualist", (0, True, "1/6", "1/2")),
            ("difference", (1, False, "1/6", "1")),
        ]:
            done = audit(NAPOLEONIC, "--option", f"combat={combat}")
            (line,) = done.json("promise")
            self.assertEqual((done.status, line["holds"], line["least"], line["most"]), expected)

    def test_acw_targets(self):
        done = audit("portable-acw")
        expected = {("immune", "effect"): (11, 72), ("certain", "effect"): (4, 72)}
        self.assertEqual(counts(done), expected)
        self.assertEqual({a["value"] for a in alarms(done)}, {"destroyed"})

    def test_acw_as_written(self):
        found = counts(audit("portable-acw", "--option", "reading=as_written"))
        self.assertEqual((found["gap", "effect"], found["overlap", "effect"]), ((64, 72), (36, 72)))

    def test_acw_long_range(self):
        for options, expected in [
            (["long_range=effect"], ["long_range"]),
            (["long_range=effect", "reading=as_written"], ["long_range"]),
            (["long_range=shot"], []),
        ]:
            done = audit("portable-acw", *(f"--option={option}" for option in options))
            self.assertEqual([line["modifier"] for line in done.json("backwards")], expected)

    def test_chile_open_order(self):
        (line,) = alarms(audit("chile-draft"))
        self.assertEqual((line["kind"], line["result"]), ("immune", "disorder"))
        self.assertEqual(line["example"]["target.formation"], "open_order")
        self.assertTrue({"cover", "long_range"} & set(line["example"]))

    def test_three_dice_is_clean(self):
        done = harness.run("audit", "three-dice")
        self.assertEqual(done.status, 0)
        self.assertIn("no anomalies", done.stdout)

    def test_polemos_has_little_that_can_be_audited(self):
        done = audit("polemos-gdd")
        self.assertEqual((done.status, alarms(done)), (0, []))
        self.assertEqual({line["why"] for line in done.json("unaudited")}, {"reported"})

    def test_each_example_shows_its_anomaly(self):
        for arguments in [[NAPOLEONIC], ["portable-acw", "--option=reading=as_written"]]:
            for line in alarms(audit(*arguments)):
                shown = harness.run(*shlex.split(line["command"])[1:], "--format", "json")
                values = set(shown.json("odds")[0]["results"][line["result"]]) - {"none"}
                if line["kind"] == "immune":
                    self.assertNotIn(line["value"], values)
                elif line["kind"] == "certain":
                    self.assertEqual(values, {line["value"]})
                else:
                    self.assertIn(line["kind"], values)


class OwnRules(harness.TestCase):
    def rules(self, *parts, name="rules.xml"):
        return self.write(name, '<rules format="1" id="own">\n' + "\n".join(parts) + "</rules>")

    def kinds(self, *parts):
        return [(a["kind"], a["order"]) for a in alarms(audit(self.rules(*parts)))]

    def test_one_planted_anomaly_of_each_kind_and_no_others(self):
        done = audit(self.rules(*PLANTED))
        self.assertEqual(done.status, 1)
        self.assertEqual(
            [(line["kind"], line["order"], line["line"]) for line in done.json()],
            [
                ("gap", "hole", 5),
                ("overlap", "twice", 6),
                ("promise", "sound", 9),
                ("backwards", "wrong", 8),
                ("immune", "wall", 3),
                ("certain", "doom", 4),
                ("dead", "idle", 7),
            ],
        )

    def test_a_dead_band_and_a_modifier_without_effect(self):
        bands = '<band result="miss" to="3"/><band result="hit" from="4" to="6"/>'
        done = audit(self.rules(order("go", bands + '<band result="rout" from="7"/>')))
        self.assertEqual([(a["kind"], a["value"]) for a in alarms(done)], [("dead", "rout")])
        bonus = 'dice="d6" bonus="min(die.pluses, 0)"'
        capped = order("go", modifier(1) + BANDS).replace('dice="d6"', bonus)
        (line,) = alarms(audit(self.rules(capped)))
        self.assertEqual((line["kind"], line["example"]), ("dead", {"odd": "yes"}))

    def test_what_matters_only_far_from_the_defaults_is_not_dead(self):
        roll = modifier(1) + '<modifier id="slope" add="-1" when="steep"/>' + BANDS
        capped = order("go", roll, '<fact id="steep"/>')
        bonus = 'dice="d6" bonus="min(die.pluses - die.minuses, 0)"'
        self.assertEqual(self.kinds(capped.replace('dice="d6"', bonus)), [])

    def test_what_an_option_turns_off_is_not_dead(self):
        roll = '<modifier id="mud" add="-1" when="option.mud"/>' + BANDS
        self.assertEqual(self.kinds('<option id="mud"/>', order("go", roll)), [])

    def test_a_result_without_dice_is_not_called_certain(self):
        fate = f'<result id="fate" is="if odd then hit else miss" values="miss hit">{HIT}</result>'
        self.assertEqual(self.kinds(order("go", BANDS, fate)), [])

    def test_impossible_situations_raise_no_alarm(self):
        wall = '<modifier id="wall" add="if odd then -3 else -1"/>' + BANDS
        self.assertEqual(self.kinds(order("go", wall)), [("immune", "go")])
        self.assertEqual(self.kinds(order("go", wall, '<require that="not odd">no</require>')), [])
        apart = '<fact id="size" values="1..3"/>'
        apart += '<require that="size above 3 or not odd">no</require>'
        self.assertEqual(self.kinds(order("go", wall, apart)), [])

    def test_facts_that_only_requirements_read_do_not_multiply_the_count(self):
        rest = '<fact id="size" values="1..9"/><require that="size above 4 or not odd">no</require>'
        (line,) = alarms(audit(self.rules(order("go", modifier(-3) + BANDS, rest))))
        self.assertEqual((line["situations"], line["of"]), (1, 2))
        self.assertEqual(line["example"], {"odd": "yes", "size": 5})

    def test_a_roll_is_not_judged_where_the_facts_rule_it_out(self):
        sequel = (
            '<roll id="more" dice="d6" about="target" when="die is hit and not odd">'
            f'<modifier id="wall" add="if odd then -3 else -1"/>{BANDS}</roll>'
        )
        self.assertEqual(self.kinds(order("go", BANDS, sequel)), [])

    def test_an_intended_anomaly_is_no_alarm_but_only_where_it_is_meant(self):
        depth = '<fact id="depth" values="0..5"/>'
        wall = order("go", '<modifier id="wall" add="-depth"/>' + BANDS, depth)
        done = audit(self.rules(wall, '<intended kind="immune" order="go"/>'))
        self.assertEqual((done.status, [line["intended"] for line in done.json()]), (0, [True]))
        done = audit(self.rules(wall, '<intended kind="immune" order="go" when="depth below 5"/>'))
        self.assertEqual(
            [(line["intended"], line["situations"], line["example"]) for line in done.json()],
            [(False, 1, {"depth": 5}), (True, 2, {"depth": 3})],
        )

    def test_an_intended_value_may_be_a_synonym(self):
        doom = (
            '<order id="go"><roll id="die" dice="d6" values="miss hit/struck">'
            f'<band result="hit"/>{HIT}</roll></order>'
        )
        meant = '<intended kind="certain" order="go" result="die" value="struck"/>'
        self.assertEqual(self.kinds(doom), [("certain", "go")])
        self.assertEqual(self.kinds(doom, meant), [])

    def test_what_cannot_be_audited_is_never_called_clean(self):
        unset = '<band result="miss" below="option.score"/><band result="hit" from="option.score"/>'
        rules = self.rules(
            '<option id="score" values="1..7" default="unset"/>',
            order("go", unset + HIT, '<result id="fate" from="report" values="a b"/>'),
        )
        self.assertEqual(
            sorted((line["kind"], line["result"], line["why"]) for line in audit(rules).json()),
            [("unaudited", "die", "unknown"), ("unaudited", "fate", "reported")],
        )
        self.assertNotIn("no anomalies", harness.run("audit", rules).stdout)
        self.assertEqual(list(counts(audit(rules, "--option", "score=7"))), [("immune", "die")])

    def test_a_search_that_is_too_large_says_so_and_goes_on(self):
        huge = order("huge", BANDS).replace('dice="d6"', 'dice="1000d1000"')
        done = harness.run("audit", self.rules(huge, PLANTED[0]))
        self.assertEqual(done.status, 2)
        self.assertIn('the roll "die"', done.stdout)
        self.assertNotIn("no anomalies", done.stdout)
        self.assertEqual(self.kinds(huge, PLANTED[1]), [("immune", "wall")])

    def test_what_is_too_large_is_still_searched_near_its_defaults(self):
        facts = "".join(f'<fact id="{name}" values="0..400000"/>' for name in ("yards", "feet"))
        roll = '<modifier id="far" add="-min(3, (yards + feet + 1) / 3)"/>' + BANDS
        promise = '<promise id="any" order="go" chance="die is hit" to="1"/>'
        done = audit(self.rules(order("go", roll, facts), promise))
        self.assertEqual(done.status, 2)
        self.assertEqual([line["kind"] for line in done.json()], ["immune", "unaudited"])
        self.assertEqual(done.json("immune")[0]["example"], {"feet": 8})
        self.assertIn("with all else near its default", done.json("immune")[0]["message"])
        self.assertRegex(done.json("unaudited")[0]["message"],
                         r'its facts combine .* within 1 change .* "yards" only from 0 to \d+')

    def test_a_fact_with_very_many_values_is_searched(self):
        yards = '<fact id="yards" values="1..2000" default="open"/>'
        roll = '<modifier id="far" add="-(yards / 500)" favours="target"/>' + BANDS
        far = order("go", roll, yards)
        done = audit(self.rules(far))
        (line,) = done.json()
        self.assertEqual((line["kind"], line["situations"], line["of"]), ("immune", 501, 2000))
        self.assertEqual((done.status, line["example"]), (1, {"yards": 1500}))
        odds = harness.run("odds", self.rules(far), "go", "--format", "json").json("odds")
        hits = {case["given"]["yards"]: case["results"]["die"].get("hit") for case in odds}
        self.assertEqual([hits[n] for n in (1, 500, 1499, 1500)], ["1/2", "1/3", "1/6", None])

    def test_a_fact_with_far_too_many_values_is_named(self):
        facts = '<fact id="yards" values="0..999999"/><fact id="feet" values="0..999"/>'
        roll = '<modifier id="far" add="yards / (1 + feet)"/>' + BANDS
        rules = self.rules(order("go", roll, facts))
        done = harness.run("audit", rules)
        self.assertEqual(done.status, 2)
        self.assertIn('"yards"', done.stdout)
        self.assertIn('"yards"', harness.run("odds", rules, "go", "yards=?").stderr)

    def test_rules_that_name_no_harm_are_not_called_clean(self):
        bands = BANDS.replace(HIT, "")
        rules = self.rules(order("go", modifier(-3) + bands))
        self.assertEqual([line["why"] for line in audit(rules).json()], ["no_harm"])
        self.assertNotIn("no anomalies", harness.run("audit", rules).stdout)
        harmless = self.rules(order("go", bands + '<outcome value="hit">heard</outcome>'))
        self.assertIn("no anomalies", harness.run("audit", harmless).stdout)

    def test_harm_that_an_earlier_roll_can_never_lead_to(self):
        def chain(first, when="die is hit"):
            sequel = f'<roll id="more" dice="d6" about="target" when="{when}">{BANDS}</roll>'
            return counts(audit(self.rules(order("go", modifier(-3) + first, sequel))))

        plain = BANDS.replace(HIT, "")
        self.assertEqual(chain(plain), {("immune", "more"): (1, 2)})
        self.assertEqual(chain(BANDS), {("immune", "die"): (1, 2)})
        self.assertEqual(chain(plain, "die is hit and not odd"), {})

    def test_losses_that_the_dice_cannot_change_are_certain(self):
        pool = (
            '<order id="go"><fact id="score" values="1..3" default="3"/>'
            '<roll id="pool" dice="3d6"><count id="hits" from="score"/></roll>'
            '<result id="losses" is="pool.hits" about="target" harms="target"/></order>'
        )
        (line,) = alarms(audit(self.rules(pool)))
        self.assertEqual((line["kind"], line["situations"], line["of"]), ("certain", 1, 3))
        self.assertEqual(line["example"], {"score": 1})

    def test_an_outcome_that_only_describes_a_number_leaves_its_harm_alone(self):
        losses = (
            '<order id="go"><fact id="safe"/><roll id="die" dice="d6"/>'
            '<result id="losses" is="if safe then 0 else die / 3" values="0..2" harms="target">'
            '<outcome value="1">grazed</outcome></result></order>'
        )
        (line,) = alarms(audit(self.rules(losses)))
        self.assertEqual((line["kind"], line["situations"], line["of"]), ("immune", 1, 2))

    def test_a_negative_worth_is_a_benefit(self):
        rally = (
            '<band result="still" to="3"/><band result="rallied" from="4"/>'
            '<outcome value="rallied" harms="unit" worth="-1"/>'
        )
        helps, hurts = (order("go", modifier(n, 'favours="unit"') + rally) for n in (1, -1))
        self.assertEqual(self.kinds(helps), [])
        self.assertEqual(self.kinds(hurts), [("backwards", "go")])

    def test_it_says_how_many_units_were_tried(self):
        rules = self.rules(
            order("go", BANDS, '<role id="unit" many="yes"/>'),
            '<promise id="even" order="go" chance="die is hit" from="1/2"/>',
        )
        (line,) = audit(rules).json("unaudited")
        self.assertEqual((line["why"], line["message"]),
                         ("parties", 'searched with up to 5 units in the role "unit"'))
        self.assertIn("holds for as many units as were tried", harness.run("audit", rules).stdout)
        self.assertIn("one unit in each role", harness.run("odds", rules, "go").stdout)

    def test_a_fault_that_takes_several_units(self):
        rules = self.rules(
            '<unit><attribute id="guns" values="0..1"/></unit>',
            order("go", '<modifier id="guns" add="sum(unit.guns)"/>' + BANDS,
                  '<role id="unit" many="yes"/>'),
            '<promise id="fair" order="go" chance="die is hit" to="2/3"/>',
        )
        broken, certain = alarms(audit(rules))
        self.assertEqual((broken["holds"], broken["most"], broken["parties"][0]),
                         (False, "5/6", {"role": "unit", "units": 2}))
        self.assertEqual((certain["kind"], certain["situations"], certain["of"]), ("certain", 1, 8))
        self.assertIn('With 3 units in the role "unit", the result', certain["message"])
        self.assertEqual(certain["example"], {f"unit.guns.{n}": 1 for n in (1, 2, 3)})
        shown = harness.run(*shlex.split(certain["command"])[1:], "--format", "json")
        self.assertEqual(shown.json("odds")[0]["results"]["die"], {"hit": "1"})

    def test_an_optional_role_is_searched_with_and_without_its_unit(self):
        roll = '<modifier id="screen" add="-3 * count(screen)"/>' + BANDS
        done = audit(self.rules(order("go", roll, '<role id="screen" optional="yes"/>')))
        (line,) = done.json()
        self.assertEqual(line["kind"], "immune")
        self.assertIn({"role": "screen", "units": 1}, line["parties"])
        self.assertNotIn("command", line)

    def test_against_shows_what_is_cured_and_what_is_new(self):
        before = self.rules(order("go", modifier(-3) + BANDS), PLANTED[3], name="before.xml")
        after = self.rules(order("go", modifier(3) + BANDS), PLANTED[3])
        done = audit(after, "--against", before)
        changes = [(a["kind"], a["new"]) for a in alarms(done)]
        self.assertEqual(changes, [("gap", False), ("certain", True)])
        self.assertEqual([line["anomaly"] for line in done.json("cured")], ["immune"])
        self.assertIn("1 cured, 1 new", harness.run("audit", after, "--against", before).stdout)

    def test_against_another_option(self):
        done = audit("portable-acw", "--against", "reading=as_written")
        self.assertEqual([line["anomaly"] for line in done.json("cured")], ["gap", "overlap"])

    def test_a_path_is_quoted_in_the_example(self):
        (line,) = alarms(audit(self.rules(PLANTED[1], name="bob's rules.xml")))
        self.assertEqual(harness.run(*shlex.split(line["command"])[1:]).status, 0)


class Games(harness.TestCase):
    """Ordinary games, from the benchmark."""

    def found(self, name):
        done = audit(GAMES / f"{name}.xml")
        self.assertLess(done.status, 2, done.output)
        self.assertEqual({line["why"] for line in done.json("unaudited")} - {"parties"}, set())
        return alarms(done)

    def test_a_misprinted_column_comes_before_the_ends_of_its_table(self):
        found = self.found("odds-table")
        self.assertEqual([(a["kind"], a["group"], a.get("table_end")) for a in found],
                         [("dip", 1, None), ("immune", 2, True), ("immune", 2, True), ("certain", 3, True)])
        self.assertEqual(found[0]["message"], 'As "odds" rises, the chance that the target is eliminated '
                         "goes both up and down: it is 1/2 at 3, 1/3 at 4 and 5/6 at 5.")
        text = (GAMES / "odds-table.xml").read_text()
        self.assertIn('"odds is 4"', text.splitlines()[found[0]["line"] - 1])
        self.assertIn('cannot be driven back or eliminated by the table roll when "odds" is 0.',
                      found[1]["message"])

    def test_a_middle_column_with_no_harm_is_no_end_of_a_table(self):
        text = (GAMES / "odds-table.xml").read_text().replace('"odds is 0"', '"odds is 9"')
        text = text.replace('"odds is 2"', '"odds is 0"').replace('"odds is 9"', '"odds is 2"')
        done = audit(self.write("r.xml", text))
        self.assertEqual([a.get("table_end") for a in done.json("immune")], [None, None])

    def test_one_cause_is_one_entry(self):
        found = self.found("opposed-totals")
        self.assertEqual(sorted({(a["group"], a["kind"]) for a in found}),
                         [(1, "overlap"), (2, "backwards"), (2, "dip"), (3, "immune"), (4, "certain"), (5, "certain")])
        self.assertIn("For the same reason, the modifiers", harness.run("audit", GAMES / "opposed-totals.xml").stdout)
        self.assertEqual(sum(a["kind"] == "immune" for a in found), 6)
        self.assertEqual(found[0]["when"],
                         [[{"name": "attack.net", "to": -1}, {"name": "defence.net", "to": -1}]])

    def test_damage_and_nerve_that_come_to_the_same(self):
        text = (GAMES / "regiments.xml").read_text().replace('"1..40"', '"1..12"').replace('"0..25"', '"0..7"')
        found = {a["value"]: a for a in alarms(audit(self.write("r.xml", text)))}
        charges = list(product(range(1, 13), (1, 2, 3), range(8), range(9, 25)))
        safe = sum(attacks * times + damage + 12 < nerve for attacks, times, damage, nerve in charges)
        self.assertEqual(found["rout"]["situations"] * len(charges), safe * found["rout"]["of"])

    def test_modifiers_that_favour_someone_do_not_sink_it(self):
        self.assertEqual(self.found("volley-and-nerve"), [])


class When(harness.TestCase):
    UNIT = ('<unit><attribute id="type" values="infantry cavalry"/><attribute id="shaken"/>'
            '<attribute id="cover" values="none light normal heavy"/><attribute id="guns" values="0..4"/></unit>')

    def message(self, when):
        roll = (f'<case when="{when}"><band result="miss"/></case>'
                f'<case when="not ({when})"><band result="miss" to="3"/><band result="hit" from="4"/></case>'
                '<outcome value="hit" harms="target">hit</outcome>')
        (line,) = audit(self.write("r.xml", f'<rules>{self.UNIT}{order("go", roll)}</rules>')).json("immune")
        return line["message"].replace("The target cannot be hit by the die roll", "")

    def test_the_fewest_plain_conditions(self):
        for when, words in [
            ("target.type is infantry and not target.shaken and target.cover in (normal, heavy)",
             " when the target's type is infantry, it is not shaken and its cover is normal or heavy."),
            ("target.cover is not light and (odd or not odd)", " when the target's cover is not light."),
            ("unit.guns above 2 or (odd and target.guns is 1)",
             ' when the unit has 3 or more guns; or when "odd" applies and the target has 1 gun.'),
            ("not odd", ' when "odd" does not apply.'),
        ]:
            self.assertEqual(self.message(when), words)

    def test_a_net_is_followed_by_a_plain_instance(self):
        (line,) = [a for a in alarms(audit("portable-acw")) if a["kind"] == "immune"]
        self.assertTrue(line["only_then"])
        self.assertRegex(line["message"], "type is infantry and the modifiers come to -2 or less.*"
                         "For instance, .*cover is normal or heavy, it is not shaken")


class Dips(harness.TestCase):
    def rules(self, add, *more):
        roll = f'<modifier id="range" add="{add}"/>' + BANDS
        body = order("go", roll, '<fact id="range" values="1..30"/>')
        return self.write("r.xml", f'<rules>{body}{"".join(more)}</rules>')

    SWEET_SPOT = "if range below 7 then 0 else if range below 13 then 1 else -1"

    def test_a_fact_that_helps_and_then_hinders(self):
        (line,) = alarms(audit(self.rules(self.SWEET_SPOT)))
        self.assertEqual((line["kind"], line["number"], line["example"]), ("dip", "range", {"range": 7}))
        self.assertIn("it is 1/2 at 6, 2/3 at 7 and 1/3 at 13.", line["message"])
        self.assertEqual(alarms(audit(self.rules("1 - range / 10"))), [])

    def test_it_can_be_intended(self):
        for when, status in [("", 0), ('when="range is 7"', 0), ('when="range above 20"', 1)]:
            done = audit(self.rules(self.SWEET_SPOT, f'<intended kind="dip" order="go" {when}/>'))
            self.assertEqual((done.status, [a["intended"] for a in done.json("dip")]), (status, [status == 0]))

    def test_a_smaller_die_that_does_better(self):
        (line,) = alarms(audit(harness.SRCDIR / "samples" / "mechanisms.xml"))
        self.assertEqual((line["kind"], line["order"], line["number"]), ("dip", "aces", "sides"))
        self.assertTrue(any(c["from"] <= 6 <= c["to"] for (c,) in line["when"]))

    def test_the_built_in_rule_sets_have_none(self):
        for path in (harness.SRCDIR / "src" / "rulesets").glob("*.xml"):
            self.assertEqual(audit(path.stem).json("dip"), [])


def game(french, allies, rest=""):
    return (
        f'<report rules="{NAPOLEONIC}">{rest}<side id="french">{french}</side>'
        f'<side id="allies">{allies}</side></report>'
    )


class Forces(harness.TestCase):
    def kinds(self, report):
        done = audit(NAPOLEONIC, "--report", self.write("game.xml", report))
        self.assertLess(done.status, 2, done.output)
        return {a["kind"] for a in alarms(done)}

    def test_only_that_games_units_are_searched(self):
        lone, column = '<unit id="lone"/>', '<unit id="column" stands="3"/>'
        self.assertEqual(self.kinds(game('<unit id="a"/>', lone)), set())
        self.assertEqual(self.kinds(game(column, lone)), {"immune", "certain"})
        amended = '<option name="combat" value="gradualist"/>'
        self.assertEqual(self.kinds(game(column, lone, amended)), set())

    def test_the_example_is_the_units_as_they_were(self):
        found = alarms(audit(NAPOLEONIC, "--report", QUATRE_BRAS))
        (line,) = [a for a in found if a["result"] == "defender"]
        self.assertEqual(
            line["example"],
            {"unit.stands": 2, "target.stands": 3, "target.general": "yes"},
        )

    def test_friends_are_not_matched_against_each_other(self):
        french = '<unit id="a" stands="2"/><unit id="b" stands="4"/>'
        self.assertNotIn("certain", self.kinds(game(french, '<unit id="c" stands="3"/>')))

    def test_the_report_is_never_written_over(self):
        report = self.write("game.xml", QUATRE_BRAS.read_text())
        self.assertEqual(audit(NAPOLEONIC, "--report", report, "-o", report).status, 2)
        self.assertEqual(report.read_text(), QUATRE_BRAS.read_text())

    def test_a_report_that_cannot_be_read_or_has_no_units(self):
        for text in ["<report", f'<report rules="{NAPOLEONIC}"/>']:
            done = audit(NAPOLEONIC, "--report", self.write("game.xml", text))
            self.assertEqual((done.status, done.stdout), (2, ""))


class Foregone(harness.TestCase):
    def notes(self, facts, inside="", rules=NAPOLEONIC, kind="combat"):
        report = f'<report rules="{rules}"><order type="{kind}" {facts}>{inside}</order></report>'
        done = harness.check(report, "--strict")
        self.assertEqual(done.status, 0, done.output)
        return [f["severity"] for f in done.findings if f["code"] == "foregone"]

    def test_foy(self):
        done = harness.run("check", QUATRE_BRAS, "--format", "json")
        (note,) = [f for f in done.findings if f["code"] == "foregone"]
        self.assertIn("Foy", note["message"])

    def test_only_a_settled_situation_is_noted(self):
        self.assertEqual(self.notes('target.stands="3"'), ["note"])
        self.assertEqual(self.notes('target.stands="3-4"'), ["note"])
        self.assertEqual(self.notes('target.stands="2-4"'), [])
        self.assertEqual(self.notes('target.stands="3" flank="?"'), [])

    def test_recorded_dice_settle_nothing_beforehand(self):
        dice = '<roll name="attacker" dice="6"/><roll name="defender" dice="1"/>'
        self.assertEqual(self.notes("", dice + '<roll name="defender_effect" dice="1"/>'), [])

    def test_a_house_modifier_counts(self):
        mud = '<roll name="defender" dice="4"><modifier name="mud" value="-1" house="yes"/></roll>'
        self.assertEqual(self.notes('target.stands="3"', mud), [])

    def test_a_later_roll_is_noted_only_if_it_was_made(self):
        doomed = 'target.type="artillery" target.shaken="yes"'
        for die, expected in [(6, ["note"]), (1, [])]:
            shot = f'<roll name="shot" dice="{die}"/>'
            self.assertEqual(self.notes(doomed, shot, "portable-acw", "fire"), expected)


class WhatCannotHappen(harness.TestCase):
    """Nothing is found in a roll that is never made, or in a throw that is illegal."""

    SHOT = ('<fact id="cover" values="0..6"/><roll id="shot" dice="d6"><modifier id="cover" add="-cover"/>'
            '<band result="miss" to="3"/><band result="hit" from="4"/><outcome value="hit" harms="target"/></roll>')

    def found(self, body):
        self.done = audit(self.write("r.xml", f'<rules><order id="o"><role id="target"/>{body}</order></rules>'))
        self.assertLess(self.done.status, 2, self.done.output)
        return counts(self.done)

    def morale(self, when, add):
        return (f'<roll id="test" dice="2d6" favours="target" when="{when}">'
                f'<modifier id="excess" add="{add}" favours="unit"/>'
                '<band result="breaks" to="4"/><band result="holds" from="5"/></roll>')

    def test_a_modifier_is_backwards_only_where_its_roll_is_made(self):
        hits = '<fact id="hits" values="0..6"/>'
        self.assertEqual(self.found(hits + self.morale("hits above 3", "3 - hits")), {})
        self.assertEqual(self.found(hits + self.morale("hits above 3", "5 - hits")), {("backwards", "test"): (1, 3)})
        self.assertEqual(alarms(self.done)[0]["example"], {"hits": 4})

    def test_a_modifier_is_left_out_of_a_throw_and_its_reroll_together(self):
        """More misses mean more rerolls, and so more sixes. That outweighs cover only at 2+."""
        rules = self.write("sixes.xml", """<rules>
            <table id="to_hit">
              <modifier id="cover" add="-1" when="cover" favours="target"/>
              <count id="hits" from="skill"/><count id="sixes" face="6"/>
            </table>
            <order id="o"><fact id="cover"/><fact id="skill" values="2..5" default="4"/>
              <roll id="hit" number="1" die="d6" favours="unit" table="to_hit"/>
              <roll id="again" number="1" die="d6" favours="unit" table="to_hit"
                    when="hit.hits is 0"/>
              <roll id="wound" dice="d6"/>
              <let id="hits" is="if again.made then again.hits else hit.hits"/>
              <let id="sixes" is="if again.made then again.sixes else hit.sixes"/>
              <result id="losses" is="if wound is 6 then hits else sixes" harms="target" worth="1"/>
            </order></rules>""")
        found = audit(rules).json("backwards")
        self.assertTrue(found)
        for line in found:
            self.assertEqual(line["example"], {"cover": "yes", "skill": 2})
            self.assertIn("on the hit and again rolls it hurts", line["message"])

    def test_or_only_on_the_throws_that_call_for_it(self):
        hits = '<roll id="hits" dice="d6"/>'
        self.assertEqual(self.found(hits + self.morale("hits above 4", "4 - hits")), {})
        self.assertEqual(self.found(hits + self.morale("hits above 4", "hits - 4")), {("backwards", "test"): (1, 1)})

    def test_a_later_roll_is_judged_only_where_the_dice_can_lead_to_it(self):
        """With cover of 3 or more, no shot hits."""
        lost = '<outcome value="lost" harms="target" worth="1"/>'
        flaws = {
            "gap": '<band result="fine" to="3"/><band result="lost" from="if cover above {0} then 5 else 4"/>',
            "overlap": '<band result="fine" to="3"/><band result="lost" from="if cover above {0} then 3 else 4"/>',
            "immune": '<modifier id="m" add="-3" when="cover above {0}"/>',
            "certain": '<modifier id="m" add="3" when="cover above {0}"/>',
            "backwards": '<modifier id="m" add="if cover above {0} then 1 else -1" favours="target"/>',
        }
        for kind, flaw in flaws.items():
            bands = "" if "band" in flaw else '<band result="fine" to="3"/><band result="lost" from="4"/>'
            body = f'{self.SHOT}<roll id="effect" dice="d6" when="shot is hit">{flaw}{bands}{lost}</roll>'
            with self.subTest(kind):
                self.assertNotIn((kind, "effect"), self.found(body.format(2)))
                self.assertEqual(self.found(body.format(1))[kind, "effect"], (1, 3))
                (alarm,) = [a for a in alarms(self.done) if (a["kind"], a["result"]) == (kind, "effect")]
                self.assertEqual(alarm["example"], {"cover": 2})

    def test_a_roll_that_waits_for_a_result_without_dice(self):
        body = ('<fact id="hits" values="0..6"/><result id="worried" is="hits above 3"/>'
                '<roll id="test" dice="d6" when="worried"><band result="holds" to="3"/>'
                '<band result="breaks" from="if hits is 0 then 5 else 4"/><outcome value="breaks" harms="target"/></roll>')
        self.assertEqual(self.found(body), {})

    def test_a_roll_that_is_never_called_for_does_not_make_the_order_illegal(self):
        self.found(f'<roll id="first" dice="d6"/><roll id="die" dice="d6" when="first above 6">{BANDS}</roll>')
        self.assertNotIn("never legal", self.done.stdout)

    def test_a_gap_counts_only_on_a_legal_throw(self):
        body = ('<fact id="take" values="1..6"/><roll id="r" dice="d6"/><require that="take at most r + {}"/>'
                '<result id="left" on="r - take"><band result="none_left" from="0" to="0"/><band result="some" from="1"/></result>')
        self.assertEqual(self.found(body.format(0)), {})
        self.assertEqual(self.found(body.format(1)), {("gap", "left"): (5, 6)})

    def test_a_situation_that_no_throw_allows_is_not_searched(self):
        self.assertEqual(self.found(self.SHOT), {("immune", "shot"): (4, 7)})
        self.assertEqual(self.found(self.SHOT + '<require that="cover + 2 below shot.sum"/>'), {("immune", "shot"): (1, 4)})

    def test_a_harm_that_only_a_requirement_ties_to_the_dice_is_searched(self):
        self.found('<fact id="take" values="1..8"/><roll id="r" dice="d6"/><require that="take at most r"/>'
                   '<result id="loss" is="take" harms="target"/>')
        self.assertIn("no anomalies in 6 situations", harness.run("audit", self.folder / "r.xml").stdout)

    def test_a_default_from_a_roll_is_left_to_the_dice(self):
        take = '<roll id="r" dice="d6"/><fact id="take" values="0..6" default="{}"/>'
        loss = '<result id="loss" is="take" harms="target" worth="1"/>'
        self.assertEqual(self.found(take.format("r") + loss), {})
        self.assertIn("no anomalies in 1 situation", harness.run("audit", self.folder / "r.xml").stdout)
        self.assertEqual(self.found(take.format("r - 6") + loss), {("immune", "loss"): (1, 1)})

    def test_but_the_bands_must_serve_any_value_that_a_report_gives_it(self):
        body = ('<roll id="r" dice="d6"/><fact id="take" values="0..6" default="r"/><result id="die" on="take">{}'
                f'<band result="miss" from="1" to="3"/><band result="hit" from="4"/>{HIT}</result>')
        self.assertEqual(self.found(body.format("")), {("gap", "die"): (1, 7)})
        self.assertEqual(alarms(self.done)[0]["example"], {"take": 0})
        self.assertEqual(self.found(body.format('<band result="spared" to="0"/>')), {})

    def test_great_worths_do_not_overflow(self):
        body = ('<fact id="close"/><roll id="r" dice="d6"><modifier id="near" favours="{}" add="1" when="close"/></roll>'
                '<result id="dead" is="(r - 1) * 400" harms="target" worth="10000"/>')
        self.assertEqual(self.found(body.format("unit")), {})
        self.assertEqual(self.found(body.format("target")), {("backwards", "r"): (1, 2)})
