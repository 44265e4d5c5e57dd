"""No output replaces a report, a rule set or a picture; any may replace an earlier output."""

import gzip
import html
import os

import harness
from debriefs import GAME

REPORT = '<report rules="three-dice">\n  <note>Légère</note>\n</report>\n'
RULES = '<rules extends="three-dice">\n  <note>Légère</note>\n</rules>\n'
PHOTO = b"\x89PNG\r\n\x1a\n" + bytes(range(90))
ODDS = "odds portable-napoleonic combat"


def forms(text):
    """The ways in which a user may be keeping a document."""
    return {
        "plain": text,
        "declared": '\ufeff<?xml version="1.0"?>\n<!-- mine --><!DOCTYPE x>' + text,
        "capitals": text.upper(),
        "prefixed": text.replace("<r", '<u:r').replace("</r", "</u:r"),
        "gzipped": gzip.compress(text.encode()),
        "gzipped and cut": gzip.compress(text.encode())[:12],
        "gzipped twice": gzip.compress(gzip.compress(text.encode())),
        "UTF-16": text.encode("utf-16"),
        "UTF-16 unmarked": text.encode("utf-16-be"),
        "UTF-32": text.encode("utf-32"),
        "Latin-1": text.encode("latin-1"),
        "unknown encoding": '<?xml version="1.0" encoding="martian"?>' + text,
        "cut off": text[:12],
        "curly quotes": text.replace('"', "\u201d"),
        "unclosed comment": "<!-- mine\n" + text[:40],
        "after words": "Last night: " + text,
        "misspelt": text.replace("<r", "<rr", 1),
        "page": f"<html><body><p>Hello<pre>{html.escape(text)}</pre></body></html>",
        "gzipped page": gzip.compress(f"<html><code>{html.escape(text)}</code>".encode("utf-16")),
    }


class Overwriting(harness.TestCase):
    def setUp(self):
        self.write("game.xml", GAME)

    def umpire(self, call, **options):
        return harness.run(*call.split(), cwd=self.folder, **options)

    def assert_kept(self, call, name, content, **options):
        path = self.write(name, content)
        done = self.umpire(call, **options)
        self.assertEqual((done.status, path.read_bytes()), (2, harness.as_bytes(content)))
        self.assertIn("would replace", done.stderr)
        self.assertEqual(list(self.folder.rglob(".*")), [])

    def test_a_report_or_rule_set_is_kept_in_any_form(self):
        for text in (REPORT, RULES):
            for form, content in forms(text).items():
                for call in ("check missing.txt", "rules three-dice --source"):
                    with self.subTest(form=form, text=text, call=call):
                        self.assert_kept(f"{call} -o mine", "mine", content)

    def test_by_every_command(self):
        for call in ("check game.xml", "replay game.xml", "stats game.xml", "debrief game.xml",
                     "compare game.xml --rules portable-acw", ODDS, "audit three-dice", "rules"):
            with self.subTest(call):
                self.assert_kept(f"{call} -o first.xml", "first.xml", REPORT)

    def test_by_charts_and_scripts_and_through_links(self):
        for name, call in (("odds.txt", f"{ODDS} --chart odds.txt"),
                           ("luck.svg", "stats game.xml --charts ."),
                           ("luck.gp", "stats game.xml --charts . --script"),
                           ("out.txt", "check game.xml -o out.txt")):
            (self.folder / name).symlink_to("mine.xml")
            for content in (REPORT, RULES, PHOTO):
                with self.subTest(call=call, content=content):
                    self.assert_kept(call, "mine.xml", content)
            (self.folder / name).unlink()

    def test_a_picture_is_kept_whether_or_not_its_report_is_read(self):
        for name, content in (("a.png", PHOTO), ("a.svg", "<svg><circle/></svg>"),
                              ("b.png", b"\xff\xd8\xff\xe0"), ("c.png", b"GIF89a\1\0\1\0")):
            with self.subTest(name):
                self.assert_kept(f"{ODDS} --chart {name}", name, content)
                self.assert_kept(f"check game.xml -o {name}", name, content)

    def test_a_named_picture_is_kept_even_if_it_is_one_of_our_charts(self):
        self.assertEqual(self.umpire(f"{ODDS} --chart odds.png").status, 0)
        chart = (self.folder / "odds.png").read_bytes()
        self.write("club/game.xml", GAME.replace("photo.png", "../charts/luck.png"))
        for call in ("stats game.xml club --charts charts --chart-format png",
                     "debrief club/game.xml -o charts/luck.png",
                     "audit portable-napoleonic --report club/game.xml -o charts/luck.png"):
            with self.subTest(call):
                self.assert_kept(call, "charts/luck.png", chart)

    def test_a_fragments_chart_takes_another_name(self):
        report = GAME.replace("photo.png", "post-luck.png")
        self.write("game.xml", report)
        self.write("elsewhere/game.xml", report)
        for content in (PHOTO, b"a picture in no format that is known"):
            photo = self.write("post-luck.png", content)
            for call in ("game.xml --fragment", "game.xml --format markdown --turn 1",
                         "- --fragment", "elsewhere/game.xml --fragment"):
                with self.subTest(call=call, content=content):
                    done = self.umpire(f"debrief {call} -o post.txt", stdin=report)
                    self.assertEqual((done.status, photo.read_bytes()), (0, content))
                    self.assertIn("Upload this with it: post-luck-2.png", done.stderr)
                    self.assertIn("post-luck-2.png", (self.folder / "post.txt").read_text())

    def test_an_earlier_output_is_replaced(self):
        self.write("broken.xml", '<report rules="three-dice" colour="red">\n<turn>\n</report>')
        self.write("cut.xml", '<report rules="three-dice">\n<turn>')
        self.write("odd.xml", GAME.replace("The advance.", html.escape(f"\n{REPORT}\n{RULES}")))
        calls = ["check broken.xml", "check -q broken.xml", "check -q cut.xml", "replay odd.xml",
                 "check broken.xml --format json", "stats game.xml --format csv", "debrief odd.xml",
                 "debrief odd.xml --format markdown --turn 1",
                 "debrief odd.xml --fragment --turn 1", "rules three-dice --schema",
                 "rules three-dice --format html", "rules"]
        for call in calls:
            with self.subTest(call):
                self.assertNotIn("would replace", self.umpire(f"{call} -o out.xml").stderr)
                self.assertGreater((self.folder / "out.xml").stat().st_size, 0)
        self.assertEqual([name for name in os.listdir(self.folder) if "-2." in name], [])

    def test_an_earlier_chart_is_replaced(self):
        for ending in ("svg", "png", "txt"):
            drawn = set()
            for facts in ("", "target.stands=3"):
                self.assertEqual(self.umpire(f"{ODDS} {facts} --chart a.{ending}").status, 0)
                drawn.add((self.folder / f"a.{ending}").read_bytes())
            self.assertEqual(len(drawn), 2)
        for _ in range(2):
            self.assertEqual(self.umpire("stats game.xml --charts . --script").status, 0)

    def test_a_source_replaces_an_earlier_source_but_no_other_rule_set(self):
        samples = [harness.SRCDIR / "samples" / name for name in ("risk.xml", "club-rules.xml")]
        builtins = [line["id"] for line in self.umpire("rules --format json").json()]
        for name in [*builtins, *samples, "three-dice"]:
            with self.subTest(name):
                done = harness.run("rules", name, "--source", "-o", self.folder / "copy.xml")
                self.assertEqual((done.status, done.stderr), (0, ""))
        renamed = (self.folder / "copy.xml").read_text().replace('id="three-dice"', 'id="mine"')
        for content in (renamed, *(sample.read_bytes() for sample in samples)):
            self.assert_kept("rules three-dice --source -o mine.xml", "mine.xml", content)
