"""Stepping through the debrief's map in a real browser: its links, keys and layout."""

import harness
from browser import Browser
from debriefs import AWKWARD, GAME

COUNTERS = """Array.from(document.querySelectorAll('#stepper .now .counter'), counter =>
    [counter.getAttribute('transform').slice(10, -1),
     counter.querySelector('.strength').textContent]).sort()"""

# Steps through the whole game, and lists the steps at which something is amiss.
AMISS = """(() => {
    const all = selector => Array.from(document.querySelectorAll(selector));
    const box = element => element.getBoundingClientRect();
    const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1
        && a.bottom <= b.bottom + 1;
    const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
    const pane = all('#stepper .pane')[0];
    const amiss = [];
    let dice = 0;
    for (const step of all('#steps > div')) {
        const seen = [pane, ...all('.controls, #caption .throw')]
            .every(one => within(box(one), screen));
        const action = all('.now .picked, .now .attack').map(box);
        const followed = action.length == 0 || action.some(one => one.right > box(pane).left
            && one.left < box(pane).right && one.bottom > box(pane).top
            && one.top < box(pane).bottom);
        const legible = all('#stepper .now .name').every(name =>
            parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().d >= 11);
        if (!seen || !followed || !legible)
            amiss.push([step.dataset.link, seen, followed, legible]);
        dice += all('#caption .die').length;
        document.getElementById('step-on').click();
    }
    return {amiss, dice};
})()"""


class Stepping(harness.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()

    @classmethod
    def tearDownClass(cls):
        cls.browser.close()

    def open(self, link, report=None, **how):
        page = self.folder / "game.html"
        if not page.exists():
            harness.run("debrief", report or self.write("game.xml", GAME), "-o", page)
        self.browser.open(page, link=link, **how)

    def click(self, button):
        self.browser.evaluate(f"document.getElementById('{button}').click()")

    def box(self, selector):
        return self.browser.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        )

    def at(self):
        return self.browser.evaluate(
            "[location.hash, document.querySelector('#caption .when').textContent]"
        )

    def caption(self):
        return self.browser.evaluate("document.getElementById('caption').innerText")

    def test_buttons_and_keys(self):
        self.open("step-0")
        start = [["250 250", "2"], ["250 50", "3"]]
        self.assertEqual(self.browser.evaluate(COUNTERS), start)
        self.click("step-on")
        self.assertIn("Before the game. " + AWKWARD, self.caption())
        self.click("turn-on")
        self.assertEqual(self.at(), ["#turn-1", "Turn 1 begins"])
        self.browser.press("ArrowRight")
        self.assertIn("The advance.", self.caption())
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.evaluate(COUNTERS), [["250 150", "3"], ["250 250", "2"]])
        self.assertGreater(self.box(".now .move")["height"], 0)
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.evaluate(COUNTERS), [["250 150", "3"], ["250 250", "1"]])
        dice = "Array.from(document.querySelectorAll('#caption .die'), die => die.ariaLabel)"
        self.assertEqual(self.browser.evaluate(dice), ["5", "1", "1"])
        self.browser.press("ArrowLeft", shift=True)
        self.click("turn-back")
        self.assertEqual((self.at()[0], self.browser.evaluate(COUNTERS)), ("#step-0", start))
        self.assertEqual(self.browser.complaints, [])

    def test_a_link_shows_its_step_and_survives_a_reload_and_back(self):
        self.open("step-2")
        self.assertEqual(self.at(), ["#step-2", "Turn 1 \u00b7 Order 2 of 3"])
        self.click("step-back")
        self.browser.reload()
        self.assertEqual(self.at(), ["#step-1", "Turn 1 \u00b7 Order 1 of 3"])
        self.assertAlmostEqual(self.box("#stepper")["top"], 0, delta=10)
        until_changed = "new Promise(done => {{ onhashchange = () => done(); {} }})"
        self.browser.evaluate(until_changed.format("scrollTo(0, 0); location.hash = 'note-3'"))
        self.assertIn("The end of the Guards.", self.caption())
        self.assertAlmostEqual(self.box("#stepper")["top"], 0, delta=10)
        self.browser.evaluate(until_changed.format("history.back()"))
        self.assertEqual(self.at(), ["#step-1", "Turn 1 \u00b7 Order 1 of 3"])

    def test_map_and_dice_fit_one_screen_and_names_can_be_read(self):
        for width, height in ((1366, 650), (360, 640), (640, 360)):
            self.open(
                "step-0",
                harness.SRCDIR / "samples" / "saint-amour-hex.xml",
                width=width,
                height=height,
            )
            pane, caption = self.box("#stepper .pane"), self.box("#caption")
            self.assertEqual(caption["left"] > pane["right"], width > height)
            self.assertLessEqual(
                self.browser.evaluate("document.documentElement.scrollWidth"), width
            )
            found = self.browser.evaluate(AMISS)
            self.assertEqual(found["amiss"], [], width)
            self.assertGreater(found["dice"], 100)

    def test_every_order_and_note_has_words_beside_the_map(self):
        sample = harness.SRCDIR / "samples" / "saint-amour-hex-mistakes.xml"
        self.open("step-0", sample)
        told = self.browser.evaluate(
            """Array.from(document.querySelectorAll('#steps > div'), step => {
                const words = document.getElementById('caption').lastChild.textContent.trim();
                document.getElementById('step-on').click();
                return words && step.dataset.link;
            })"""
        )
        report = sample.read_text()
        for link, element in (("step", "<order "), ("note", "<note")):
            for number in range(1, report.count(element) + 1):
                self.assertIn(f"{link}-{number}", told)

    def test_a_phone_can_show_the_whole_board(self):
        self.open("step-1", harness.SRCDIR / "samples" / "cedar-mill.xml", width=360, height=640)
        self.assertGreater(self.box("#stepper .map")["width"], 500)
        self.click("zoom")
        self.assertLessEqual(self.box("#stepper .map")["width"], 360)
        self.assertLessEqual(
            self.box("#stepper .map")["height"], self.box("#stepper .pane")["height"] + 1
        )
