"""The play sheet in a real browser: on paper, and on a phone."""

import base64
import re

import harness
from browser import Browser

MOST_PAGES = {
    "portable-napoleonic": 2,
    "portable-acw": 2,
    "portable-wargame": 2,
    "portable-farrington": 2,
    "polemos-gdd": 5,  # four, with room for a wider font
}
A4_INCHES = {"paperWidth": 8.27, "paperHeight": 11.69}
A4_PIXELS_INSIDE_MARGINS = 718
STICKING_OUT = """Array.from(document.querySelectorAll('table'))
    .filter(table => table.offsetWidth > table.parentNode.clientWidth + 1)
    .map(table => table.innerText.slice(0, 40))"""


class InChromium(harness.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()

    @classmethod
    def tearDownClass(cls):
        cls.browser.close()

    def open(self, rules, **how):
        page = self.folder / f"{rules}.html"
        self.assertEqual(harness.run("rules", rules, "-o", page).status, 0)
        self.browser.open(page, **how)
        return page

    def test_it_prints_on_few_pages_with_every_table_whole(self):
        for rules, most in MOST_PAGES.items():
            with self.subTest(rules):
                self.open(rules, media="print", width=A4_PIXELS_INSIDE_MARGINS)
                self.assertEqual(self.browser.evaluate(STICKING_OUT), [])
                pdf = base64.b64decode(self.browser.call("Page.printToPDF", **A4_INCHES)["data"])
                self.assertIn(len(re.findall(rb"/Type\s*/Page\b", pdf)), range(1, most + 1))

    def test_it_fits_a_phone_and_asks_for_nothing(self):
        for rules in ("portable-napoleonic", "portable-farrington"):
            with self.subTest(rules):
                page = self.open(rules, width=360)
                width = self.browser.evaluate("document.documentElement.scrollWidth")
                self.assertLessEqual(width, 360)
                self.assertEqual(self.browser.complaints, [])
                self.assertEqual(self.browser.requests, [page.resolve().as_uri()])
