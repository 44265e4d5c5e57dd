"""Markdown, fragments and pages from the commands that also write text."""

import re
import shutil
import unittest
from html.parser import HTMLParser

import harness

NAPOLEONIC = "portable-napoleonic"
CALLS = {
    "audit": (f"audit {NAPOLEONIC}", 1, "cannot be hit"),
    "odds": (f"odds {NAPOLEONIC} combat --by target.stands --against combat=gradualist", 0,
             "16.7%"),
    "fight": (f"fight {NAPOLEONIC} combat target.stands=3", 0, "The unit never wins"),
    "compare": ("compare game.xml --option combat=gradualist", 0, "Foy's Division is hit"),
}
AWKWARD = "<script>*x*|`y`</script>"
needs_gnuplot = unittest.skipUnless(shutil.which("gnuplot"), "needs gnuplot")


class Fragment(HTMLParser):
    """Its text and tags, and any element that has both bare text and a <div> in it."""

    def __init__(self, markup):
        super().__init__()
        self.text, self.tags, self.mixed, self.open = "", [], [], [set()]
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.open[-1].add(tag)
        if tag not in ("img", "br", "meta"):
            self.open.append(set())

    def handle_endtag(self, tag):
        if {"div", "text"} <= self.open.pop():
            self.mixed.append(tag)

    def handle_data(self, data):
        self.text += data
        if data.strip():
            self.open[-1].add("text")


class Posts(harness.TestCase):
    def setUp(self):
        shutil.copy(harness.SRCDIR / "samples" / "quatre-bras.xml", self.folder / "game.xml")

    def umpire(self, words, **how):
        return harness.run(*words.split(), cwd=self.folder, **how)

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def pictures(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("*.png")}

    def uploads(self, done):
        return re.findall(r"Upload this with it: (.*)", done.stderr)

    @needs_gnuplot
    def test_markdown_shows_the_pictures_that_are_to_be_uploaded(self):
        for name, (call, status, words) in CALLS.items():
            with self.subTest(name):
                done = self.umpire(f"{call} -o {name}.md")
                self.assertEqual((done.status, done.stdout), (status, ""))
                post = self.read(f"{name}.md")
                self.assertRegex(post, rf"(?s)^# .*{words}")
                self.assertTrue(self.uploads(done))
                self.assertEqual(re.findall(r"!\[.*\]\((.*)\)", post), self.uploads(done))
                for picture in self.uploads(done):
                    self.assertEqual(self.pictures()[picture][1:4], b"PNG")

    @needs_gnuplot
    def test_a_fragment_suits_any_blog(self):
        calls = {**CALLS, "debrief": ("debrief game.xml", 0, "Foy's Division")}
        for name, (call, status, words) in calls.items():
            with self.subTest(name):
                done = self.umpire(f"{call} --fragment")
                post = Fragment(done.stdout)
                self.assertEqual((done.status, post.mixed), (status, []))
                self.assertIn(words, post.text)
                self.assertEqual([given["src"] for tag, given in post.tags if tag == "img"],
                                 self.uploads(done))
                for tag, given in post.tags:
                    self.assertNotIn(tag, ("html", "style", "script", "svg", "h1"))
                    self.assertFalse({"class", "id"} & set(given))
                    style = given.get("style", "")
                    self.assertNotRegex(style, "overflow-x|nowrap")
                    if re.search(r"(^|;)color:", style) and "Georgia" not in style:
                        self.assertIn("background:", style)

    @needs_gnuplot
    def test_a_page_needs_no_other_file(self):
        for name, (call, status, words) in CALLS.items():
            with self.subTest(name):
                done = self.umpire(f"{call} -o page.html")
                self.assertEqual((done.status, done.output, self.pictures()), (status, "", {}))
                self.assertRegex(self.read("page.html"), r"(?s)^<!DOCTYPE html>.*<svg")
                self.assertIn(words, Fragment(self.read("page.html")).text)

    def test_a_flag_outranks_the_name_of_the_file(self):
        call = CALLS["odds"][0]
        for form in ("text", "json", "csv"):
            self.umpire(f"{call} --format {form} -o out.md")
            self.assertEqual(self.read("out.md"), self.umpire(f"{call} --format {form}").stdout)
        done = self.umpire(f"{call} --format json --fragment")
        self.assertEqual(len(done.json("odds")), 12)
        self.assertIn('"--fragment" is not', done.stderr)

    def test_the_name_of_the_file_changes_no_exit_status(self):
        for call in (f"{NAPOLEONIC} move", "chile-draft melee", "chile-draft fire",
                     f"{NAPOLEONIC} combat flank=yes flanked=yes"):
            with self.subTest(call):
                self.assertEqual(self.umpire(f"odds {call} -o out.md").status,
                                 self.umpire(f"odds {call} -o out.txt").status)

    def test_a_table_of_odds_on_standard_output_leaves_no_file(self):
        done = self.umpire(f"odds {NAPOLEONIC} combat --format markdown")
        self.assertIn("| defender hit | 1/3 33.3% |", done.stdout)
        self.assertEqual((done.stderr, self.pictures()), ("", {}))

    def test_without_gnuplot_a_post_has_its_words(self):
        for name, (call, status, words) in CALLS.items():
            with self.subTest(name):
                done = self.umpire(f"{call} -o post.md", env={"PATH": str(self.folder)})
                self.assertEqual(done.status, status)
                self.assertIn("lacks charts", done.stderr)
                self.assertIn(words, self.read("post.md"))
                self.assertNotIn("![", self.read("post.md"))

    @needs_gnuplot
    def test_no_post_replaces_the_picture_of_another(self):
        def post(stands, flags):
            (picture,) = self.uploads(
                self.umpire(f"odds {NAPOLEONIC} combat target.stands={stands} {flags}"))
            return picture

        self.assertEqual(post(1, "-o my.md"), "my-odds.png")
        self.assertEqual(post(2, "-o my.md"), "my-odds.png")
        kept = self.pictures()
        self.assertEqual(post(3, "--fragment -o my.html"), "my-odds-2.png")
        (self.folder / "my.md").rename(self.folder / "last-week.md")
        self.assertEqual(post(4, "-o my.md"), "my-odds-3.png")
        self.assertEqual(self.pictures()["my-odds.png"], kept["my-odds.png"])
        piped = [post(stands, "--fragment") for stands in (1, 2, 1)]
        self.assertEqual(piped, [f"{NAPOLEONIC}-odds{n}.png" for n in ("", "-2", "")])

    @needs_gnuplot
    def test_no_input_is_replaced_by_a_post_or_its_picture(self):
        rules = f'<rules extends="{NAPOLEONIC}"/>'
        for name in ("house.md", "post-odds.png"):
            self.write(name, rules)
        self.assertEqual(self.umpire("odds house.md combat -o house.md").status, 2)
        done = self.umpire("odds post-odds.png combat -o post.md")
        self.assertEqual(self.uploads(done), ["post-odds-2.png"])
        self.assertEqual((self.read("house.md"), self.read("post-odds.png")), (rules, rules))

    def test_a_post_of_cures_is_no_rule_set_and_can_be_written_again(self):
        self.write("sure.xml", '<rules><order id="go"><fact id="far"/><roll id="r" dice="d6">'
                   '<modifier id="m" add="-3" when="far"/><band result="hit" from="4"/>'
                   '<otherwise result="miss"/><outcome value="hit" harms="target"/>'
                   "</roll></order></rules>")
        for flags in ("-o cures.md", "-o cures.html", "--fragment -o blog.html"):
            with self.subTest(flags):
                for _ in range(2):
                    done = self.umpire(f"audit sure.xml --cure {flags}",
                                       env={"PATH": str(self.folder)})
                    self.assertEqual(done.status, 1)
                self.assertRegex(self.read(flags.split()[-1]), "(<|&lt;)rules extends=")

    def test_a_users_words_stay_words(self):
        title = AWKWARD.replace("<", "&lt;")
        self.write("odd.xml", f'<rules title="{title}" extends="{NAPOLEONIC}"/>')
        self.write("game.xml", re.sub(r'title="[^"]*"', f'title="{title}"', self.read("game.xml")))
        for call in ("odds odd.xml combat", "audit odd.xml", "compare game.xml --rules odd.xml"):
            with self.subTest(call):
                quick = {"env": {"PATH": str(self.folder)}}
                fragment = self.umpire(f"{call} --fragment", **quick).stdout
                self.assertIn(AWKWARD, Fragment(fragment).text)
                self.assertIn(r"&lt;script&gt;\*x\*\|\`y\`",
                              self.umpire(f"{call} --format markdown", **quick).stdout)

    @needs_gnuplot
    def test_an_audit_draws_what_it_found_beside_its_cure(self):
        self.umpire(f"audit {NAPOLEONIC} --option combat=gradualist --against combat=original "
                    "-o page.html")
        chart = Fragment(re.search(r"(?s)<svg.*?</svg>", self.read("page.html"))[0]).text
        self.assertRegex(chart, r"(?s)Chance of defender hit.*original.*gradualist.*target stands")
