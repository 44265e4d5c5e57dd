"""umpire debrief: the page, the fragment and Markdown, as files."""

import base64
import os
import re
from html.parser import HTMLParser

import harness
from debriefs import AWKWARD, GAME

PHOTO = b"\x89PNG\r\n\x1a\n" + bytes(range(30))


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def named(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    def values(self, key):
        return [attributes[key] for _, attributes in self.tags if key in attributes]


class Debrief(harness.TestCase):
    def debrief(self, *flags, report=GAME, name="out.html", env=None):
        self.write("game/report.xml", report)
        self.last = harness.run("debrief", "game/report.xml", "-o", name, *flags, cwd=self.folder, env=env)
        path = self.folder / name
        return path.read_text() if path.exists() else None

    def files(self):
        return sorted(set(os.listdir(self.folder)) - {"game"})

    def test_the_page_has_every_part_and_stands_alone(self):
        page = Page(self.debrief())
        for part in ("Blue was exhausted", "Running luck", "Strength by turn", "Hits by unit",
                     "Dice faces against a fair die", "The umpire's findings", "The armies",
                     "Turn 2", "Before the game.", "The end of the Guards.", "rolled 5"):
            self.assertIn(part, page.text)
        self.assertEqual((self.last.status, self.last.stdout, self.files()), (0, "", ["out.html"]))
        self.assertEqual(page.values("src"), [])

    def test_ids_are_unique_and_links_arrive(self):
        page = Page(self.debrief())
        ids = page.values("id")
        self.assertEqual(len(ids), len(set(ids)))
        elsewhere = {link for link in page.values("href") if link[1:] not in ids}
        self.assertEqual(elsewhere, {"https://example.invalid/a.png"})

    def test_a_finding_names_and_links_the_earlier_order(self):
        report = """<report rules="portable-napoleonic" record="full">
          <side id="f"><unit id="foy" sp="1"/></side><side id="b"><unit id="guns" type="artillery"/></side>
          <turn number="1"><order type="fire" unit="guns" target="foy" range="1">
            <roll name="shot" dice="6"/><result effect="loss"/></order></turn>
          <turn number="2"><order type="combat" unit="foy" target="guns"/></turn></report>"""
        source = self.debrief(report=report)
        self.assertIn("lost its last strength point in turn 1", source)
        self.assertIn('Earlier, in turn 1: <a href="#step-1">Guns fire at foy, which is destroyed.', source)
        self.assertIn("lost its last strength point in turn 1", self.debrief("--turn", "2", report=report))

    def test_names_stay_text(self):
        for flags, scripts in (([], 1), (["--fragment"], 0)):
            page = Page(self.debrief(*flags))
            self.assertIn(AWKWARD, page.text)
            self.assertEqual(len(page.named("script")), scripts)
            self.assertNotIn("owned", self.files())

    def test_a_picture_beside_the_report_is_taken_in(self):
        self.write("game/photo.png", PHOTO)
        self.assertEqual(Page(self.debrief()).values("src"),
                         ["data:image/png;base64," + base64.b64encode(PHOTO).decode()])
        self.assertEqual(self.last.stderr,
                         f"Taken into the page: {self.folder.resolve()}/game/photo.png\n")

    def test_other_files_are_not_taken_in(self):
        private = self.write("private.png", PHOTO)
        self.write("game/words.png", "not a picture at all")
        (self.folder / "game/link.png").symlink_to(private)
        for name in ("../private.png", str(private), "link.png", "words.png"):
            page = Page(self.debrief(report=GAME.replace("photo.png", name)))
            self.assertEqual(page.values("src"), [])
            self.assertIn(f"Picture: {name}", page.text)
            self.assertRegex(self.last.stderr, "warning: the photo .* is (outside|not a PNG)")

    def test_a_fragment_has_inline_styles_and_png_files(self):
        page = Page(self.debrief("--fragment", name="my post.html"))
        self.assertEqual([tag for tag, _ in page.tags if tag in ("html", "style", "svg")], [])
        self.assertEqual(page.values("class") + page.values("id"), [])
        self.assertIn("my%20post-luck.png", page.values("src"))
        self.assertIn("https://example.invalid/a.png", page.values("src"))
        self.assertEqual((self.folder / "my post-luck.png").read_bytes()[:4], PHOTO[:4])
        self.assertIn("my post-luck.png", self.last.stderr)

    def test_one_turn_gives_nothing_later_away(self):
        page = Page(self.debrief("--fragment", "--turn", "1"))
        self.assertIn("The advance.", page.text)
        self.assertIn("1\xa0of\xa02", page.text)
        for later in ("The end of the Guards.", "2\xa0of\xa02", "2 of 2", "findings"):
            self.assertNotIn(later, page.text.replace("2 of 2 orders confirmed", ""))
        self.assertEqual(self.files(), ["out-luck.png", "out-map-1.png", "out-strength.png", "out.html"])

    def test_turn_nought(self):
        report = GAME.replace('number="1"', 'number="0"').replace('number="2"', 'number="1"')
        text = self.debrief("--format", "markdown", "--turn", "0", report=report)
        self.assertIn("The advance.", text)
        for other in ("Before the game.", "The end of the Guards."):
            self.assertNotIn(other, text)

    def test_a_change_to_several_units_is_told_and_mapped(self):
        change = '<change unit="{}" facing="E"/></turn></report>'
        pages = [self.debrief(report=GAME.replace("</turn>\n</report>", change.format(units)))
                 for units in ("foot", "foot, guards")]
        self.assertIn("and Guards: facing east.", Page(pages[1]).text)
        self.assertEqual(pages[1].count("event-1"), pages[0].count("event-1"))
        self.assertGreater(pages[1].count("event-1"), 1)

    def test_a_turn_that_is_not_there(self):
        self.assertIsNone(self.debrief("--fragment", "--turn", "9"))
        self.assertEqual((self.last.status, self.files()), (2, []))
        self.assertIn("has no turn 9", self.last.stderr)

    def test_markdown(self):
        text = self.debrief("--format", "markdown", name="out.md")
        self.assertIn("![Running luck](out-luck.png)", text)
        self.assertIn("## The game in figures\n\n| Side | ", text)
        self.assertIn("\n| Strength lost | 0 of 3 | 2 of 2 |\n", text)
        self.assertNotIn("<", text)
        self.assertIsNone(re.search(r"(?<!\\)(`|\*z|\[a\])", text))
        self.assertNotIn("](javascript", text)

    def test_markdown_has_the_map_of_a_finding(self):
        text = self.debrief("--format", "markdown", name="out.md", report=GAME.replace('to="C2"', 'to="E1"'))
        self.assertRegex(text, r"between neighbours.*\n(    - .*\n)+\n!\[Where it happened\]\(out-mistake-1\.")
        self.assertNotIn("```", text)

    def test_markdown_starts_no_list_by_accident(self):
        notes = "".join(f"<note>{note}</note>" for note in ("- a", "1815. b", "-1 c", "2.5 d", "7"))
        text = self.debrief("--format", "markdown", name="out.md", report=f'<report rules="three-dice">{notes}</report>')
        self.assertEqual(re.findall(r"(?m)^> (.*)", text), [r"\- a", r"1815\. b", "-1 c", "2.5 d", "7"])

    def markdown_of_note(self, note):
        text = self.debrief("--format", "markdown", name="out.md", report=f'<report rules="three-dice">{note}</report>')
        return re.search(r"(?m)^> (.*)", text)[1]

    def test_markdown_keeps_web_addresses_as_links_and_the_rest_as_text(self):
        for note, written in [
            ("See https://x.invalid/a_1.html?m=1&amp;x=~2#top.", "See <https://x.invalid/a_1.html?m=1&x=~2#top>."),
            ("(HTTP://x.invalid/Légère_(1813–14)), a_b", r"(<HTTP://x.invalid/Légère_(1813–14)>), a\_b"),
            ("“https://x.invalid/a_b”", "“<https://x.invalid/a_b>”"),
            ("https://x.invalid/a|b&lrm;", "<https://x.invalid/a%7Cb>\u200e"),
            ("www.x.invalid/a_b!", r"[www.x.invalid/a\_b](<http://www.x.invalid/a_b>)!"),
            ("https://x.invalid/&gt;&lt;b&gt;*c*", r"<https://x.invalid/>&gt;&lt;b&gt;\*c\*"),
            ("![a](https://x.invalid/a.png)", r"!\[a\](<https://x.invalid/a.png>)"),
            ("https:// and &lt;javascript:a&gt;", "https:// and &lt;javascript:a&gt;"),
        ]:
            with self.subTest(note):
                self.assertEqual(self.markdown_of_note(f"<note>{note}</note>"), written)

    def test_markdown_shows_a_picture_whatever_its_name(self):
        self.markdown_of_note('<note image="photos/my map (2).jpg">x</note>')
        self.assertIn("> x\n\n![The writer's picture](photos/my%20map%20%282%29.jpg)\n",
                      (self.folder / "out.md").read_text())

    def test_marks_of_direction_are_kept_unless_they_reach_beyond_their_text(self):
        kept = "a\u200e b\u200f c\u061c d\u200de\xadf \u202ag\u202c \u2067h\u202bi\u202c\u2069"
        for note, shown in [(kept, kept), ("a\u202bb", "a\u200bb"), ("a\u2069b\u2067", "a\u200bb\u200b"),
                            ("a\u202b\u2066b\u202c\u2069", "a\u200b\u200bb\u200b\u200b"),
                            ("a\u202eb\u202c", "a\ufffdb\u200b")]:
            report = f'<report rules="three-dice"><note>{note}.</note></report>'
            with self.subTest(ascii(note)):
                self.assertIn(f"{shown}.", harness.run_on("replay", report).stdout)
                self.assertIn(f"{shown}.", self.debrief("--format", "markdown", report=report))
                self.assertIn(f"{shown}.", self.debrief(report=report))
                self.assertIn(f"{note}.", [line.get("text") for line in
                                           harness.run_on("replay", report, "--format", "json").json()])

    def test_without_a_working_gnuplot_the_tables_remain(self):
        self.write("game/dying/gnuplot", "#!/bin/sh\necho '<svg>half'; exit 1\n").chmod(0o755)
        for path in ("game", "game/dying"):
            for flags in ([], ["--fragment"]):
                page = Page(self.debrief(*flags, env={"PATH": str(self.folder / path)}))
                self.assertIn("Hits given", page.text)
                self.assertNotIn("Running luck", page.text)
                self.assertRegex(self.last.stderr, "warning: .*gnuplot")
                self.assertEqual((self.last.status, list(self.folder.glob("*.png"))), (0, []))

    def test_a_report_that_breaks_off_leaves_the_old_page(self):
        self.write("out.html", "old")
        self.assertEqual(self.debrief(report=GAME[:-40]), "old")
        self.assertEqual(self.last.status, 2)

    def test_the_roster_is_in_plain_words(self):
        for sample, plain, raw in (("polemos-game.xml", "field artillery", "field_artillery"),
                                   ("saint-amour-hex.xml", "elite cavalry, 2 stands", "type cavalry")):
            page = self.folder / "game.html"
            harness.run("debrief", harness.SRCDIR / "samples" / sample, "-o", page)
            text = page.read_text(encoding="utf-8")
            self.assertEqual((plain in text, raw in text), (True, False))

    def test_orders_are_told_in_a_players_words(self):
        def told(sample):
            return Page(harness.run("debrief", harness.SRCDIR / "samples" / sample,
                                    env={"PATH": str(self.folder)}).stdout).text
        text = told("saint-amour-hex.xml")
        self.assertIn("The Grand Battery fires at the Highlanders, who are driven back to I7.", text)
        self.assertNotRegex(text, r"(target|unit)(\.|: )to")
        self.assertNotRegex(told("polemos-game.xml"), r"\(was (no|yes|0 to 999)\)|(target|unit)\.\w")

    def test_what_an_order_says_of_its_units_is_grouped_by_role(self):
        order = '<order type="combat" target.stands="2" unit.general="yes" flank="yes" target.general="no"/>'
        page = self.debrief(report=f'<report rules="portable-napoleonic">{order}</report>')
        self.assertIn("Flank; the unit: general; the target: 2 stands, no general.", page)

    def test_a_word_that_happens_to_be_yes_is_told_as_a_word(self):
        page = self.debrief(report="""<report record="full"><rules id="r">
            <unit><attribute id="answer" values="not_yet yes never" default="not_yet"/></unit>
            <order id="ask"><role id="unit"/><then set="unit.answer" to="'yes'"/></order></rules>
            <unit id="Foy"/><order type="ask" unit="Foy"/></report>""")
        self.assertIn("Foy: answer now yes (was not yet)", page)

    def test_the_largest_army_is_mapped_in_good_time(self):
        columns = [first + second for first in "ABCD" for second in "ABCDEFGHIJKLMNOPQRST"]
        units = "".join(f'<unit id="u{i}" at="{columns[i % 80]}{i // 160 + 1}"/>' for i in range(10000))
        page = self.debrief(report='<report rules="portable-napoleonic">'
                                   f'<board grid="square" columns="124" rows="63"/>{units}</report>')
        self.assertEqual(page.count('<g class="counter"'), 2 * 10000)

    def test_the_smallest_report_and_every_sample_have_a_page(self):
        self.assertIn("</html>", self.debrief(report='<report rules="three-dice"/>'))
        for sample in sorted((harness.SRCDIR / "samples").glob("*.xml*")):
            if sample.suffix == ".gz" or "<report" in sample.read_text():
                run = harness.run("debrief", sample, env={"PATH": str(self.folder)})
                self.assertLess(run.status, 2, sample)
                self.assertTrue(run.stdout.endswith("</html>\n"), sample)
