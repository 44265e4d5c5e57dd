"""The story of a debrief in a real browser: its first screen, its links and its folds."""

import base64
import re

import harness
from browser import Browser

SCREENS = ((1366, 768), (375, 667))


class InChromium(harness.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()

    @classmethod
    def tearDownClass(cls):
        cls.browser.close()

    def page(self, sample):
        page = self.folder / f"{sample}.html"
        harness.run("debrief", harness.SRCDIR / "samples" / f"{sample}.xml", "-o", page,
                    env={"PATH": str(self.folder)})
        return page

    def of(self, selector, expression):
        return self.browser.evaluate(f"(it => {expression})(document.querySelector('{selector}'))")

    def is_in_sight(self, selector):
        return self.of(selector, """it.checkVisibility() && it.getBoundingClientRect().top > -1
                                    && it.getBoundingClientRect().bottom <= innerHeight + 1""")

    def follow(self, selector):
        self.browser.call("Runtime.evaluate", awaitPromise=True, expression=f"""
            new Promise(done => {{
              addEventListener('hashchange', () => setTimeout(done), {{once: true}});
              document.querySelector('{selector}').click();
            }})""")

    def test_the_first_screen_holds_the_story(self):
        for sample in ("saint-amour-hex-mistakes", "polemos-game"):
            page = self.page(sample)
            for width, height in SCREENS:
                with self.subTest(f"{sample} at {width}"):
                    self.browser.open(page, width=width, height=height)
                    for part in ("#result", "#cause", "#mistakes", "#moments li:nth-child(3)"):
                        self.assertTrue(self.is_in_sight(part), part)
                    self.assertLessEqual(self.of("html", "it.scrollWidth"), width)
                    self.assertEqual(self.browser.complaints, [])

    def test_a_moment_leads_to_its_step_of_the_map(self):
        self.browser.open(self.page("saint-amour-hex"), width=1366, height=768)
        self.follow("#moments li:nth-child(2) a")
        self.assertIn("Foot Guards, who are destroyed", self.of("#caption", "it.innerText"))
        self.assertTrue(self.is_in_sight("#stepper .pane"))

    def test_without_a_board_it_leads_into_the_fold_that_has_the_order(self):
        self.browser.open(self.page("polemos-game"), width=375, height=667)
        self.follow("#moments li:last-child a")
        self.assertIn("Zamora, which is broken", self.of(":target", "it.innerText"))
        self.assertTrue(self.is_in_sight(":target"))

    def test_a_mistake_leads_to_its_finding_and_that_to_the_earlier_order(self):
        self.browser.open(self.page("saint-amour-hex-mistakes"), width=1366, height=768)
        self.follow(".turn .fault a")
        self.assertIn("a unit moves once a turn", self.of(":target", "it.innerText"))
        self.assertTrue(self.is_in_sight(":target .close-up svg"))
        self.follow(":target a")
        self.assertIn("The Cuirassiers move from I2 to I3", self.of("#caption", "it.innerText"))

    def test_the_figures_are_folded_away_but_for_print(self):
        self.browser.open(self.page("saint-amour-hex"), width=1366, height=768)
        self.assertLess(self.of("html", "it.scrollHeight"), 7 * 768)
        self.assertFalse(self.of("#units table", "it.checkVisibility()"))
        self.browser.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.assertTrue(self.of("#units table", "it.checkVisibility()"))
        self.browser.evaluate("dispatchEvent(new Event('afterprint'))")
        self.assertFalse(self.of("#units table", "it.checkVisibility()"))

    def test_on_paper_a_turn_is_beside_its_map(self):
        self.browser.open(self.page("saint-amour-hex-mistakes"), width=718, media="print")
        self.assertTrue(self.browser.evaluate(
            "[...document.querySelectorAll('.turn .still')].every(map => {"
            " const [its, turn, words] = [map, map.closest('.turn'), map.parentNode]"
            "  .map(each => each.getBoundingClientRect());"
            " return its.height > 300 && its.bottom <= turn.bottom && its.left >= words.right; })"))
        pdf = self.browser.call("Page.printToPDF", paperWidth=8.27, paperHeight=11.69)["data"]
        self.assertLessEqual(len(re.findall(rb"/Type /Page\b", base64.b64decode(pdf))), 12)

    def test_a_dark_screen_gets_a_dark_page(self):
        self.browser.open(self.page("polemos-ten-mistakes"))
        self.browser.call("Emulation.setEmulatedMedia",
                          features=[{"name": "prefers-color-scheme", "value": "dark"}])
        for part in ("body", ".finding", ".head"):
            ink, paper = (self.of(part, f"Number(getComputedStyle(it).{key}.match(/\\d+/))")
                          for key in ("color", "backgroundColor"))
            self.assertGreater(ink - paper, 150, part)
