"""The debrief in a real browser."""

import harness
from browser import Browser
from debriefs import AWKWARD, GAME

COUNTERS = """Array.from(document.querySelectorAll('#stepper .counter:not(.gone)'), counter =>
    [counter.style.transform.match(/\\d+/g).slice(0, 2).join(' '),
     counter.querySelector('.strength').textContent])"""


class InChromium(harness.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()

    @classmethod
    def tearDownClass(cls):
        cls.browser.close()

    def open(self, **how):
        page = self.folder / "game.html"
        harness.run("debrief", self.write("game.xml", GAME), "-o", page)
        self.browser.open(page, **how)
        return page

    def click(self, button):
        self.browser.evaluate(f"document.getElementById('{button}').click()")

    def shows(self, selector):
        return self.browser.evaluate(f"document.querySelector('{selector}').getClientRects().length > 0")

    def test_no_errors_and_no_requests(self):
        page = self.open()
        self.click("step-on")
        self.assertEqual(self.browser.evaluate("document.title"), AWKWARD)
        self.assertEqual(self.browser.complaints, [])
        self.assertEqual(self.browser.requests, [page.resolve().as_uri()])

    def test_buttons_and_keys_step_through_the_game(self):
        self.open()
        start = [["250 50", "3"], ["250 250", "2"]]
        self.assertEqual(self.browser.evaluate(COUNTERS), start)
        self.click("step-on")
        self.assertEqual(self.browser.evaluate(COUNTERS), [["250 150", "3"], ["250 250", "2"]])
        self.assertTrue(self.shows(".now .move"))
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.evaluate(COUNTERS), [["250 150", "3"], ["250 250", "1"]])
        self.assertTrue(self.shows(".now .attack"))
        self.assertIn("rolled 5", self.browser.evaluate("document.getElementById('caption').innerText"))
        self.click("turn-on")
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.evaluate(COUNTERS), [["250 150", "3"]])
        self.browser.press("ArrowLeft", shift=True)
        self.click("turn-back")
        self.assertEqual(self.browser.evaluate(COUNTERS), start)
        self.assertEqual(self.browser.complaints, [])

    def test_without_scripts_and_in_print_there_are_still_maps(self):
        for how in ({"scripts": False}, {"media": "print"}):
            self.open(**how)
            self.assertEqual((self.shows("#stepper"), self.shows("#deployment svg")), (False, True))
            self.assertEqual(self.browser.evaluate("document.querySelectorAll('.still').length"), 3)

    def test_it_fits_a_phone(self):
        self.open(width=360)
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
        self.assertEqual((self.shows(".wide svg"), self.shows(".narrow svg")), (False, True))

    def test_a_map_can_be_read_on_a_phone_and_follows_the_action(self):
        page = self.folder / "game.html"
        harness.run("debrief", harness.SRCDIR / "samples" / "saint-amour-hex.xml", "-o", page)
        self.browser.open(page, width=360)
        letters = """(name => parseFloat(getComputedStyle(name).fontSize) * name.ownerSVGElement.getScreenCTM().a)
            (document.querySelector('#stepper .name'))"""
        self.assertGreaterEqual(self.browser.evaluate(letters), 10)
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
        out_of_sight = """Array.from(document.querySelectorAll('.step')).filter(() => {
            document.getElementById('step-on').click();
            const view = document.querySelector('#stepper .pane').getBoundingClientRect();
            const box = document.querySelector('.now').getBoundingClientRect();
            return box.width && (box.right < view.left || box.left > view.right) }).length"""
        self.assertEqual(self.browser.evaluate(out_of_sight), 0)
        self.browser.evaluate("document.querySelector('#stepper .pane').click()")
        self.assertLess(self.browser.evaluate("document.querySelector('#stepper .map').clientWidth"), 360)
        self.assertEqual(self.browser.complaints, [])

    def test_no_table_of_a_full_game_is_cut_off_on_a_phone(self):
        page = self.folder / "game.html"
        harness.run("debrief", harness.SRCDIR / "samples" / "harlans-hill-square.xml.gz", "-o", page)
        self.browser.open(page, width=390)
        cut_off = """Array.from(document.querySelectorAll('table'))
            .filter(table => table.getBoundingClientRect().right > 390).map(table => table.rows[0].innerText)"""
        self.assertEqual(self.browser.evaluate(cut_off), [])
        lines = """(() => { const range = document.createRange();
            range.selectNodeContents(Array.from(document.querySelectorAll('td')).find(td => td.innerText == '4\xa0of\xa04'));
            return range.getClientRects().length })()"""
        self.assertEqual(self.browser.evaluate(lines), 1)
