"""umpire debrief for a blog: the writer's photos and paragraphs, and the maps."""

import base64
import os
import re
import shutil
import subprocess
import unittest
import zlib
from xml.etree import ElementTree

import harness
from browser import Browser

PNG = b"\x89PNG\r\n\x1a\n"
MEGABYTE = 1 << 20


def uploads(done):
    return re.findall(r"Upload this with it: (.*)", done.stderr)


class Notes(harness.TestCase):
    def debrief(self, body, *flags):
        self.write("game/report.xml", f'<report rules="three-dice">\n{body}</report>')
        done = harness.run("debrief", "game/report.xml", *flags, cwd=self.folder,
                           env={"PATH": str(self.folder)})
        self.assertEqual(done.status, 0, done.stderr)
        return done

    def with_photos(self, names, *flags):
        return self.debrief("".join(f'<note image="{name}"/>\n' for name in names), *flags)

    def photo(self, name, size=40):
        os.truncate(self.write(f"game/{name}", PNG), size)

    def test_a_setting_is_not_joined_to_a_statement_before_it(self):
        post = self.debrief('<unit id="x"/><modifier name="mud" value="-1"/><state unit="x"/>'
                            '<modifier name="fog" value="-1"/><modifier name="rain" value="-2"/>',
                            "--format", "markdown").stdout
        self.assertIn("\nHouse modifier: mud is -1\n", post)
        self.assertIn("\nHouse modifier: fog is -1; rain is -2\n", post)

    def test_a_photo_of_any_length_arrives_whole(self):
        for length in (12, 13, 14, 6143, 6144, 6145, 20000):
            photo = (PNG + bytes(range(251)) * 80)[:length]
            self.write("game/a.png", photo)
            (data,) = re.findall(r'base64,([^"]*)', self.with_photos(["a.png"]).stdout)
            self.assertEqual(data, base64.b64encode(photo).decode())

    def test_a_photo_is_taken_in_once_by_whatever_name(self):
        self.photo("a-1.png")
        self.photo("a_1.png")
        (self.folder / "game/link.png").symlink_to("a-1.png")
        done = self.with_photos(["a-1.png", "a_1.png", "./a-1.png", "link.png", "a-1.png"])
        self.assertEqual((done.stdout.count("base64,"), done.stderr.count("Taken into")), (2, 2))
        self.assertEqual(done.stdout.count('href="#photo-1"'), 3)
        self.assertEqual(done.stdout.count('id="photo-1"'), 1)

    def test_what_is_wrong_with_a_photo_is_said_once_with_its_line(self):
        self.photo("huge.png", 8 * MEGABYTE + 1)
        self.photo("../private.png")
        self.write("game/words.png", "no picture at all")
        names = ["lost.png", "huge.png", "../private.png", "words.png"]
        for flags in ([], ["--fragment"], ["--format", "markdown"]):
            with self.subTest(flags):
                done = self.with_photos(names * 2, *flags)
                self.assertEqual(
                    re.findall(r'xml:(\d+): warning: the photo "(.*)" is (\w+)', done.stderr),
                    list(zip("2345", names, ["missing", "larger", "outside", "not"])))
                self.assertNotIn("base64,", done.stdout)
                self.assertEqual(uploads(done), ["game/huge.png"] if flags else [])
                self.assertIn("game/huge.png", done.stdout)

    def test_past_the_total_photos_are_linked(self):
        names = [f"{number}.png" for number in range(7)]
        for name in names:
            self.photo(name, 8 * MEGABYTE)
        done = self.with_photos(names, "-o", "game/page.html")
        page = (self.folder / "game/page.html").read_bytes()
        self.assertEqual(page.count(b"base64,"), 5)
        self.assertEqual(re.findall(rb'href="(\d.png)"', page), [b"5.png", b"6.png"])
        self.assertIn("40 MB of photos, so it only links to 2 more", done.stderr)

    @unittest.skipUnless(os.uname().sysname == "Linux", "others count memory in other units")
    def test_memory_does_not_grow_with_the_photos(self):
        def kilobytes_taken(size):
            for name in "abcde":
                self.photo(name, size)
            with subprocess.Popen([harness.UMPIRE, "debrief", report], stdout=subprocess.DEVNULL,
                                  stderr=subprocess.DEVNULL) as run:
                return os.wait4(run.pid, 0)[2].ru_maxrss

        notes = "".join(f'<note image="{name}"/>' for name in "abcde")
        report = self.write("game/report.xml", f'<report rules="three-dice">{notes}</report>')
        self.assertLess(kilobytes_taken(8 * MEGABYTE), kilobytes_taken(40) + 6000)

    def test_a_post_finds_its_photos_from_where_it_lies_and_lists_them(self):
        self.photo("photos/my map.png")
        (self.folder / "gam").mkdir()
        for post, address in (("a.md", "game/photos"), ("game/a.md", "photos"),
                              ("gam/a.md", "../game/photos"), ("game/photos/a.md", "")):
            done = self.with_photos(["photos/my map.png", "https://x.invalid/a.png"] * 2,
                                    "-o", post)
            self.assertEqual(uploads(done), ["game/photos/my map.png"])
            self.assertEqual(
                re.findall(r"picture\]\((.*)\)", (self.folder / post).read_text()),
                [os.path.join(address, "my%20map.png"), "https://x.invalid/a.png"] * 2)

    def test_paragraphs_are_kept(self):
        for note in ("\n\n One\n  two.\n \t\n\n  - Three.\n\n", "<p>One <b>two</b>.</p>- Three.",
                     "One<br/>two.<br/><br/>- Three.", "One two.&#13;\n&#13;\n- Three."):
            with self.subTest(note):
                body = f"<note>{note}</note>"
                self.assertIn("\n> One two.\n>\n> \\- Three.\n",
                              self.debrief(body, "--format", "markdown").stdout)
                for flags in ([], ["--fragment"]):
                    self.assertIn("<p>One two.</p><p>- Three.</p>",
                                  self.debrief(body, *flags).stdout)
                report = self.folder / "game/report.xml"
                self.assertRegex(harness.run("replay", report).stdout, r'"One two.\n *- Three."')
                (told,) = harness.run("replay", report, "--format", "json").json("note")
                self.assertEqual(told["text"], "One two. - Three.")


def game(turns):
    return f"""<report rules="portable-napoleonic" record="full" title="The Ford">
      <note>Dawn.</note>
      <board grid="square" columns="6" rows="6"/>
      <side id="red" name="Red">
        {"".join(f'<unit id="{c}" name="Foot {c}" at="{c}1" facing="S"/>' for c in "ABCDE")}
      </side>
      <side id="blue" name="Blue"><unit id="guards" name="Guards" sp="1" at="C3" facing="N"/></side>
      {turns}</report>"""


ADVANCE = "".join(f'<order type="move" unit="{c}" to="{c}2"/>' for c in "ABCDE")
CHARGE = """<order type="combat" unit="C" target="guards"><roll name="attacker" dice="6"/>
  <roll name="defender" dice="1"/><roll name="defender_effect" dice="1"/>
  <note>Alas.</note></order>"""
BATTLE = game(f"""<turn number="1"><note>Drums.</note>{ADVANCE}</turn><note>Lunch.</note>
  <turn number="2">{CHARGE}</turn><note>Dusk.</note>""")
needs_converter = unittest.skipUnless(shutil.which("rsvg-convert"), "needs rsvg-convert")


class Turns(harness.TestCase):
    def post(self, *flags, report=BATTLE, programs=()):
        """Only these programs are to be found."""
        self.write("game.xml", report)
        (self.folder / "bin").mkdir(exist_ok=True)
        for program in set(programs) - set(os.listdir(self.folder / "bin")):
            (self.folder / "bin" / program).symlink_to(shutil.which(program))
        return harness.run("debrief", "game.xml", *flags, cwd=self.folder,
                           env={"PATH": str(self.folder / "bin")})

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def test_a_turn_has_sentences_notes_and_a_map_in_their_order(self):
        for flags in (["--format", "markdown"], ["--fragment"]):
            text = self.post("-o", "a.txt", *flags).stdout or self.read("a.txt")
            self.assertRegex(text, "(?s)" + ".*".join([
                "The Ford", "Dawn", "a-deployment", "Turn 1", "Drums", "Red makes 5 moves",
                "a-map-1", "Lunch", "Turn 2", "Guards.* destroyed", "Alas", "a-map-2", "Dusk"]))
            self.assertNotIn("A2", text)

    def test_the_whole_post_opens_with_the_story_and_the_options_in_force(self):
        report = BATTLE.replace("<board", '<option name="combat" value="gradualist"/><board')
        report = report.replace("</report>", '<outcome winner="red">Peace.</outcome></report>')
        text = self.post("--format", "markdown", report=report).stdout
        self.assertRegex(text[:text.index("## Turn 1")], "(?s)Red won.*Peace.*gradualist.*Dawn")

    def test_the_caption_of_a_last_photo_does_not_displace_the_closing_note(self):
        report = BATTLE.replace("</report>", '<note image="a.png">The table.</note></report>')
        text = self.post("--format", "markdown", report=report).stdout
        self.assertEqual(re.search("(?m)^> (.*)", text)[1], "Dusk.")

    def test_every_note_from_the_first_turn_on_is_in_the_post_of_one_turn(self):
        for turn, notes in (("1", ["Drums.", "Lunch."]), ("2", ["Alas.", "Dusk."])):
            done = self.post("--format", "markdown", "--turn", turn)
            self.assertEqual(re.findall("(?m)^> (.*)", done.stdout), notes)
            self.assertEqual(uploads(done), [f"game-map-{turn}.svg"])

    def test_a_turn_has_the_same_map_alone_as_in_the_whole_game(self):
        self.post("-o", "whole.md")
        for turn in "12":
            self.post("-o", "one.md", "--turn", turn)
            self.assertEqual(self.read(f"one-map-{turn}.svg"), self.read(f"whole-map-{turn}.svg"))
        self.assertNotEqual(self.read("whole-map-1.svg"), self.read("whole-map-2.svg"))

    def test_without_a_working_converter_it_says_so_once_and_keeps_the_svg(self):
        for script in (None, "echo half", "exit 3"):
            if script:
                self.write("bin/rsvg-convert", f"#!/bin/sh\n{script}\n").chmod(0o755)
            done = self.post("-o", "a.md")
            self.assertEqual((done.status, done.stderr.count("kept as SVG")), (0, 1))
            self.assertEqual(uploads(done), ["a-deployment.svg", "a-map-1.svg", "a-map-2.svg"])
            self.assertIn("Guards", "".join(ElementTree.parse(self.folder / "a-map-1.svg")
                                            .getroot().itertext()))

    @needs_converter
    def test_maps_are_png_files_that_only_their_own_post_replaces(self):
        def maps(name, report):
            done = self.post("--fragment", "--turn", "1", "-o", name, report=report,
                             programs=["rsvg-convert"])
            (picture,) = uploads(done)
            self.assertIn(f'src="{picture}"', self.read(name))
            return picture, (self.folder / picture).read_bytes()

        name, first = maps("a.blog", BATTLE)
        self.assertEqual((name, first[:8]), ("a-map-1.png", PNG))
        at = len(PNG)
        while at < len(first):
            end = at + 8 + int.from_bytes(first[at:at + 4], "big")
            self.assertEqual(zlib.crc32(first[at + 4:end]).to_bytes(4, "big"), first[end:end + 4])
            at = end + 4
        name, second = maps("a.blog", BATTLE.replace("Guards", "Rifles"))
        self.assertEqual((name, second == first), ("a-map-1.png", False))
        self.assertEqual(maps("a.html", BATTLE), ("a-map-1-2.png", first))
        self.assertEqual((self.folder / name).read_bytes(), second)

    @needs_converter
    def test_a_long_thin_board_makes_a_picture_of_a_sane_size(self):
        report = game("").replace('rows="6"', 'rows="200"')
        (name,) = uploads(self.post("-o", "a.md", report=report, programs=["rsvg-convert"]))
        self.assertLessEqual(int.from_bytes((self.folder / name).read_bytes()[20:24], "big"), 2800)

    def test_the_map_of_a_turn_leaves_off_empty_ground_but_no_unit(self):
        self.post("-o", "a.md", report=BATTLE.replace('columns="6"', 'columns="20"'))
        whole, turn = (ElementTree.parse(self.folder / name).getroot()
                       for name in ("a-deployment.svg", "a-map-1.svg"))
        self.assertLess(int(turn.get("width")), int(whole.get("width")) / 2)
        for name in "ABCDE":
            self.assertIn(f"Foot {name}", "".join(turn.itertext()))

    def test_turns_of_one_number_have_a_map_each(self):
        done = self.post("-o", "a.md", report=BATTLE.replace('number="2"', 'number="1"'))
        self.assertEqual(uploads(done)[1:], ["a-map-1.svg", "a-map-1-2.svg"])

    def test_a_game_without_turns_has_a_map_of_its_end(self):
        self.assertEqual(uploads(self.post("-o", "a.md", report=game(ADVANCE))),
                         ["a-deployment.svg", "a-map.svg"])

    def test_a_very_long_game_is_told_whole_and_mapped_in_part(self):
        done = self.post("-o", "a.md",
                         report=game("".join(f'<turn number="{n}"/>' for n in range(1, 104))))
        self.assertEqual(uploads(done)[-1], "a-map-100.svg")
        self.assertIn("lacks the last 3", done.stderr)
        self.assertIn("Turn 103", self.read("a.md"))


class InAColumn(harness.TestCase):
    """As WordPress leaves a fragment, in a narrow theme."""

    def test_nothing_sticks_out_or_is_cut_off_and_all_can_be_read_on_a_dark_theme(self):
        browser = Browser()
        self.addCleanup(browser.close)
        long_note = self.write("long.xml", BATTLE.replace("Dawn.", "https://x.invalid/" + "a" * 90))
        samples = harness.SRCDIR / "samples"
        for report, *flags in ([samples / "saint-amour-hex-mistakes.xml", "--turn", "2"],
                               [samples / "polemos-ten-mistakes.xml"], [long_note]):
            with self.subTest(report.name):
                done = harness.run("debrief", report, "--fragment", *flags, cwd=self.folder)
                post = re.sub(r'(overflow-x|white-space):[^;"]*', "", done.stdout)
                theme = "width:440px;background:#111;color:#eee;font:16px sans-serif"
                page = f'<!DOCTYPE html><meta charset="utf-8"><main style="{theme}">{post}'
                browser.open(self.write("blog.html", page))
                self.assertEqual(browser.evaluate(FAULTS), [])


FAULTS = """Array.from(document.querySelectorAll('main, main *')).flatMap(element => {
  const brightness = colour => colour.match(/[\\d.]+/g).slice(0, 3).reduce((a, b) => +a + +b) / 3;
  let ground = element;
  while (getComputedStyle(ground).backgroundColor === 'rgba(0, 0, 0, 0)')
    ground = ground.parentElement;
  const contrast = Math.abs(brightness(getComputedStyle(element).color) -
                            brightness(getComputedStyle(ground).backgroundColor));
  const hasText = Array.from(element.childNodes).some(n => n.nodeType === 3 && n.data.trim());
  return Object.entries({
    wide: element.scrollWidth > element.clientWidth + 1,
    faint: hasText && element.tagName !== 'A' && contrast < 110,
    mangled: hasText && element.querySelector(':scope > div') !== null,
    broken: element.naturalWidth === 0,
  }).filter(([, is]) => is).map(([fault]) => fault + ': ' + element.textContent.slice(0, 40));
})"""
