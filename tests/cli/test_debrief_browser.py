"""The debrief in a real browser."""

import harness
from browser import Browser
from debriefs import AWKWARD, GAME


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

    def test_without_scripts_and_in_print_there_are_still_maps(self):
        for how in ({"scripts": False}, {"media": "print"}):
            self.open(**how)
            self.assertEqual((self.shows("#stepper"), self.shows("#deployment svg")), (False, True))
            self.assertEqual(self.browser.evaluate("document.querySelectorAll('.still').length"), 3)

    def test_it_fits_a_phone(self):
        self.open(width=360)
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
        self.assertEqual((self.shows(".wide svg"), self.shows(".narrow svg")), (False, True))

    def test_no_table_of_a_full_game_is_cut_off_on_a_phone(self):
        page = self.folder / "game.html"
        harness.run("debrief", harness.SRCDIR / "samples" / "harlans-hill-square.xml.gz", "-o", page)
        self.browser.open(page, width=390)
        self.browser.evaluate("document.querySelectorAll('.fold').forEach(fold => { fold.open = true })")
        cut_off = """Array.from(document.querySelectorAll('table'))
            .filter(table => table.getBoundingClientRect().right > 390).map(table => table.rows[0].innerText)"""
        self.assertEqual(self.browser.evaluate(cut_off), [])
        lines = """(() => { const range = document.createRange();
            range.selectNodeContents(Array.from(document.querySelectorAll('td')).find(td => td.innerText == '4\xa0of\xa04'));
            return range.getClientRects().length })()"""
        self.assertEqual(self.browser.evaluate(lines), 1)
