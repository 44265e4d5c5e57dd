"""umpire debrief for a blog: the writer's photos and paragraphs, and the maps."""

import base64
import os
import re

import harness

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
