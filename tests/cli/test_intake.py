"""The page's requests for files that are brought in, and for posts."""

import gzip
import html
import re

import asking
import harness

SAMPLES = harness.SRCDIR / "samples"
REPORT = """<report rules="{}" title="Crêt &lt;b&gt;">
  <note image="photos/a.jpg"/>
  <turn number="2"><note image="https://example.org/b.jpg"/></turn>
  <turn><order type="combat"><note image="c d.png">Close.</note></order></turn>
</report>
"""
PLAIN = REPORT.format("portable-napoleonic")
NOTES = """side french
unit foy stands=3 general=yes
side allies
unit guards name="Foot Guards" stands=2 general=yes
turn 1
combat foy gards
combat guards foy flank=yes attacker=3:safe defender=1:hit defender_effect=5:retreat
note The Guards come out of the wood.
"""


def in_a_page(document):
    return f"<!DOCTYPE html><html><body><p>A game</p>\n<pre>{html.escape(document)}</pre></body>"


class Identify(asking.TestCase):
    def identify(self, content, name="game.xml"):
        self.write(name, content)
        return self.session.ask("identify", f"file={name}")

    def test_a_report_tells_its_title_turns_and_photos(self):
        found = self.identify(PLAIN)
        self.assertEqual((found["is"], found["title"]), ("report", "Crêt <b>"))
        self.assertEqual(found["turns"], [2, 3])
        self.assertEqual(found["photos"], ["photos/a.jpg", "c d.png"])
        self.assertNotIn("problem", found)

    def test_each_missing_file_is_named_until_all_are_there(self):
        report = REPORT.format("rules/club")
        self.assertEqual(self.identify(report)["missing"], "rules/club.xml")
        self.write("rules/club.xml", '<rules extends="base.xml" title="Club"/>')
        self.assertEqual(self.identify(report)["missing"], "rules/base.xml")
        self.write(
            "rules/base.xml", '<rules extends="portable-napoleonic"><include file="x"/></rules>'
        )
        self.assertEqual(self.identify(report)["missing"], "rules/x")
        self.write("rules/x", "<rules/>")
        found = self.identify(report)
        self.assertEqual(found["files"], ["rules/club.xml", "rules/base.xml", "rules/x"])
        self.assertEqual(found["rules"], "Club")

    def test_a_broken_report_has_its_problem(self):
        found = self.identify(PLAIN.replace("</turn>", "</tern>"))
        self.assertEqual((found["is"], found["problem"]["line"]), ("report", 3))
        self.assertNotIn("missing", found)

    def test_other_files_are_told_apart(self):
        for kind, content in (
            ("rules", '<rules extends="portable-napoleonic"/>'),
            ("rules", "<rules><"),
            ("report", in_a_page(PLAIN)),
            ("report", gzip.compress(PLAIN.encode())),
            ("notes", NOTES),
            ("notes", NOTES.encode("utf-16")),
            ("other", in_a_page("nothing")),
            ("other", "<svg/>"),
            ("other", b"%PDF-1.4"),
            ("other", bytes(range(256))),
            ("other", ""),
        ):
            with self.subTest(content=content[:20]):
                self.assertEqual(self.identify(content)["is"], kind)

    def test_any_form_of_a_report_gives_its_plain_text(self):
        for content in (
            in_a_page(PLAIN),
            gzip.compress(PLAIN.encode()),
            PLAIN.encode("utf-16"),
            f'<?xml version="1.0" encoding="ISO-8859-15"?>\n{PLAIN}'.encode("iso-8859-15"),
        ):
            self.write("game", content)
            text = self.session.ask("plain-text", "file=game", "root=report")["text"]
            self.assertEqual(text.strip(), PLAIN.strip())
        self.write("game", gzip.compress(PLAIN.encode())[:-20])
        self.assertIn("damaged", self.session.refusal("plain-text", "file=game"))


class Notes(asking.TestCase):
    def test_they_give_the_report_that_record_writes(self):
        self.write("notes.txt", NOTES)
        made = self.session.ask("notes", "file=notes.txt", "rules=portable-napoleonic")
        harness.run(
            "record", "game.xml", "notes.txt", "--rules", "portable-napoleonic", cwd=self.folder
        )
        self.assertEqual(made["report"], (self.folder / "game.xml").read_text())
        self.assertEqual(made["taken"], 7)
        (skipped,) = made["skipped"]
        self.assertEqual((skipped["line"], skipped["text"]), (6, "combat foy gards"))
        self.assertIn('did you mean "guards"', skipped["why"])

    def test_unknown_rules_are_refused(self):
        self.write("notes.txt", NOTES)
        self.assertIn("no rule set", self.session.refusal("notes", "file=notes.txt", "rules=x"))


class Post(asking.TestCase):
    def test_it_is_the_post_that_debrief_writes(self):
        report = SAMPLES / "saint-amour-hex-mistakes.xml"
        post = self.session.ask("post", f"file={report}", "stem=post", "turn=3")
        harness.run("debrief", report, "--turn", "3", "-o", "post.md", cwd=self.folder)
        written = (self.folder / "post.md").read_text()
        self.assertEqual(post["markdown"], written.replace(".svg", ".png"))
        names = [picture["name"] for picture in post["pictures"]]
        self.assertIn("post-map-3.png", names)
        self.assertEqual(names, re.findall(r'src="([^"]*)"', post["html"]))
        for picture in post["pictures"]:
            self.assertIn("</svg>", picture["svg"])

    def test_its_photos_are_those_of_the_turn(self):
        self.write("game.xml", PLAIN)
        post = self.session.ask("post", "file=game.xml", "stem=post", "turn=3")
        self.assertEqual(post["photos"], [{"name": "c d.png", "address": "c%20d.png"}])

    def test_a_turn_that_was_not_played_is_refused(self):
        self.write("game.xml", PLAIN)
        for turn in ("1", "-1", "x"):
            words = ("post", "file=game.xml", "stem=post", f"turn={turn}")
            self.assertIn("no turn", self.session.refusal(*words))
