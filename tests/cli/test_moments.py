"""The request behind the picture on the page's first screen."""

import html
from xml.etree import ElementTree

import asking
import harness

SAMPLES = harness.SRCDIR / "samples"


class Moments(asking.TestCase):
    def moments(self, name):
        return self.session.ask("moments", f"file={SAMPLES / name}")["moments"]

    def test_they_are_those_of_the_debrief_with_pictures_that_stand_alone(self):
        moments = self.moments("saint-amour-hex.xml")
        harness.run("debrief", SAMPLES / "saint-amour-hex.xml", "-o", self.folder / "page.html")
        page = html.unescape((self.folder / "page.html").read_text(encoding="utf-8"))
        self.assertEqual(len(moments), 3)
        for moment in moments:
            self.assertIn(f'{moment["when"]}</span> <b>{moment["headline"]}</b>', page)
            parts = list(ElementTree.fromstring(moment["svg"]).iter())
            ids = {f'#{part.get("id")}' for part in parts}
            self.assertLessEqual({part.get("href") for part in parts} - {None}, ids)

    def test_a_game_with_no_board_has_no_pictures(self):
        moments = self.moments("polemos-game.xml")
        self.assertTrue(moments)
        self.assertFalse([moment for moment in moments if "svg" in moment])

    def test_a_missing_file_is_refused(self):
        self.assertIn("no such file", self.session.refusal("moments", "file=nowhere.xml"))
