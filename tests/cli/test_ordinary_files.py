"""Reports and rule sets as people save, paste and type them give the same result as clean ones."""

import html
import io
import unicodedata
import zipfile

import harness

RULES = """<rules id="club" title="Règles d'été">
  <unit><attribute id="rank" values="line élite"/><attribute id="tired"/></unit>
  <order id="fire">
    <roll id="volley" dice="3d6">
      <modifier id="élite" add="+2" when="unit.rank is élite"/>
      <modifier id="tired" add="-1" when="unit.tired"/>
      <band result="miss" to="12"/>
      <band result="hit" from="13"/>
    </roll>
    <fact id="range" values="1..9" default="2"/>
  </order>
</rules>
"""
REPORT = """<report rules="club.xml">
  <side id="a"><unit name="Foy's Légère" rank="élite" tired="yes"/></side>
  <order type="fire" unit="Foy's Légère" range="1-3">
    <roll name="volley" dice="6 4 2" net="+1" result="hit">
      <modifier name="élite" value="+2"/>
      <modifier name="tired" value="-1"/>
    </roll>
  </order>
  <order type="fire" unit="Foy's Légère"><roll dice="6 4 1" result="hit"/></order>
</report>
"""


def root_of(text):
    return text[1:text.index(" ")]


def in_page(text, opening, closing):
    return (f"<!DOCTYPE html>\n<html><head><title>A game</title></head><body><p>Tea & cake<br>\n"
            f"{opening}{html.escape(text)}{closing}<p>The end</body></html>")


def last(text, old, new):
    """Changes only the last use, so that two spellings of one name must match."""
    return new.join(text.rsplit(old, 1))


EITHER = {
    "DOCTYPE": lambda text: f"<!DOCTYPE {root_of(text)}>\n{text}",
    "HTML entities": lambda text: text.replace("é", "&eacute;").replace("'", "&rsquo;")
    .replace('"-1', '"&minus;1').replace("  ", "&nbsp; "),
    "minus sign": lambda text: text.replace('"-1', '"−1'),
    "en dash": lambda text: text.replace("-", "–"),
    "em dash": lambda text: text.replace("-", "—"),
    "ellipsis for two dots": lambda text: text.replace("..", "…"),
    "curly apostrophe": lambda text: last(text, "'", "’"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "one decomposed accent": lambda text: last(text, "é", "e\u0301"),
    "capitals beyond ASCII": lambda text: last(last(text, "élite", "ÉLITE"), "Légère", "LÉGÈRE"),
    "page with pre": lambda text: in_page(text, "<pre>", "</pre>"),
    "page with code": lambda text: in_page(text, '<pre><code class="xml">', "</code></pre>"),
    "page with breaks": lambda text: in_page(text, "<code>", "</code>").replace("&gt;\n", "&gt;<br />"),
    "notes anywhere": lambda text: text.replace("</", "<note>By <b>hand</b></note></"),
}
REPORT_ONLY = [('"yes"', f'"{word}"') for word in ("true", "y", "1", "YES", "True")]
REPORT_ONLY += [("6 4 2", dice) for dice in ("6,4,2", "6, 4, 2", "6+4+2", "6 + 4 + 2", " 2  6 4 ")]


def outcome(report, rules):
    run = harness.check(report, files={"club.xml": rules})
    return (run.status, [(order["verdict"], order["results"]) for order in run.orders],
            [finding["code"] for finding in run.findings])


CLEAN = (1, [("confirmed", {"volley": "hit"}), ("wrong", {"volley": "miss"})], ["result"])


class SameResult(harness.TestCase):
    def test_reports(self):
        for name, change in {"clean": str, **EITHER}.items():
            with self.subTest(name):
                self.assertEqual(outcome(change(REPORT), RULES), CLEAN)

    def test_rule_sets(self):
        for name, change in EITHER.items():
            with self.subTest(name):
                self.assertEqual(outcome(REPORT, change(RULES)), CLEAN)

    def test_spellings_of_yes_and_of_dice(self):
        for old, new in REPORT_ONLY:
            with self.subTest(new):
                self.assertEqual(outcome(REPORT.replace(old, new), RULES), CLEAN)

    def test_spellings_of_yes_in_a_rule_set(self):
        for word in ("yes", "true", "y", "1"):
            with self.subTest(word):
                rules = RULES.replace('"tired"/>', f'"tired" default="{word}" inferred="{word}"/>')
                self.assertEqual(outcome(REPORT.replace(' tired="yes"', ""), rules), CLEAN)

    def test_notes_inside_the_rules_that_a_report_carries(self):
        carried = EITHER["notes anywhere"](RULES)
        self.assertEqual(outcome(REPORT.replace(' rules="club.xml">', ">" + carried), ""), CLEAN)


def titled(title, prolog=""):
    return f'{prolog}<report rules="three-dice" title="{title}">\n</report>\n'


def declaration(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n'


class Encodings(harness.TestCase):
    def assert_title(self, data, title):
        run = harness.run_on("replay", data)
        self.assertEqual((run.status, run.stdout.split("\n")[0]), (0, title.replace("\xa0", " ")))

    def test_declared_latin_1_is_believed_where_it_looks_like_utf_8(self):
        for title in ("«\xa0Il a chargé\xa0» bien", "chargé\xa0»", "CAFÉ’S", "Gruß”", "voilà\xa0»", "é is not Ã©",
                      "“IRMÃ” and “PÅ”"):
            for name in ("ISO-8859-1", "windows-1252", "latin1"):
                with self.subTest(title, name=name):
                    self.assert_title(titled(title, declaration(name)).encode("cp1252"), title)

    def test_it_is_believed_to_the_end_of_a_long_file(self):
        self.assert_title(titled("Ã©", f"{declaration('latin1')}<!-- é {'.' * 200000} -->").encode("cp1252"), "Ã©")

    def test_undeclared_windows_1252(self):
        for title in ("«\xa0Il a chargé\xa0» bien", "“Gruß” from the CAFÉ’S door"):
            with self.subTest(title):
                self.assert_title(titled(title).encode("cp1252"), title)
                path = self.folder / f"{len(title)}.xml"
                harness.run("record", path, "--rules", "three-dice", stdin=f"note {title}\n".encode("cp1252"))
                self.assertIn(title.replace("\xa0", " "), path.read_text("utf-8"))

    def test_a_declaration_is_read_however_it_is_spaced(self):
        for setting in ('encoding=\n"ISO-8859-2"', "encoding\t=\t'ISO-8859-2'", 'encoding\r\n=\r\n"iso-8859-2" '):
            with self.subTest(setting):
                self.assert_title(titled("Łódź", f'<?xml\nversion="1.0"\n{setting}?>').encode("iso-8859-2"), "Łódź")

    def test_so_is_the_charset_of_a_page(self):
        for head in ('<meta\ncharset = "iso-8859-2">', '<meta content="charsets/x"><META CHARSET=iso-8859-2>',
                     '<meta http-equiv="Content-Type"\ncontent="text/html; charset=iso-8859-2">'):
            with self.subTest(head):
                page = f"<html>{head}<pre>{html.escape(titled('Łódź'))}</pre>"
                self.assert_title(page.encode("iso-8859-2"), "Łódź")

    def test_nothing_else_is_taken_for_a_declaration(self):
        for prolog in ('<?xml-stylesheet href="encodings/s.xsl"?>', '<?xml-model href="a?encoding=koi8-r"?>',
                       '<!-- <meta charset="koi8-r"> -->', '<?xml version="1.0"?><?a encoding="koi8-r"?>'):
            with self.subTest(prolog):
                self.assert_title(titled("Łódź", prolog), "Łódź")
                path = self.write("game.xml", titled("Łódź", prolog))
                harness.run("record", path, stdin="note é\n")
                self.assertIn("<note>é</note>", path.read_text("utf-8"))

    def test_record_keeps_the_encoding_and_the_names(self):
        for name, encoding, unit in [("ISO-8859-1", "cp1252", "CAFÉ’S"), ("ISO-8859-1", "utf-8", "Légère"),
                                     ("ISO-8859-2", "iso-8859-2", "Łódź"), ("UTF-16", "utf-16", "Łódź")]:
            with self.subTest(name, encoding=encoding):
                start = f'{declaration(name)}<report rules="portable-napoleonic">\n  <unit id="{unit}"/>\n'
                path = self.write("game.xml", f"{start}</report>\n".encode(encoding))
                run = harness.run("record", path, stdin=f'combat "{unit}" defender=4\nnote Бой é\n')
                self.assertEqual(run.status, 0, run.output)
                self.assertTrue(path.read_bytes().startswith(start.encode(encoding)))
                self.assertIn(f'unit="{unit}"', html.unescape(path.read_bytes().decode(encoding)))
                self.assertIn("Бой é", harness.run("replay", path).stdout)


def with_other(text):
    return text.replace(" ", ' xmlns:old="urn:old" ', 1)


class OtherNamespaces(harness.TestCase):
    def test_their_attributes_are_passed_over(self):
        for old, new in [(" dice=", ' old:dice="9" dice='), ("<roll ", '<roll old:net="7" old:colour="red" '),
                         ("<order ", '<order old:id="x" old:when="no" '), ("<modifier ", '<modifier old:add="5" ')]:
            with self.subTest(new):
                report, rules = (with_other(text.replace(old, new)) for text in (REPORT, RULES))
                self.assertEqual(outcome(report, rules), CLEAN)

    def test_one_does_not_stand_in_for_ours(self):
        run = harness.check(with_other(REPORT.replace('dice="6 4 1"', 'old:dice="6 4 1"')), files={"club.xml": RULES})
        self.assertEqual((run.status, run.findings), (0, []))
        report = with_other(REPORT.replace(' rules=', ' old:rules="three-dice" rules=').replace(
            "<roll ", '<roll old:net="7" '))
        self.assertEqual(outcome(report, RULES), CLEAN)

    def test_a_finding_points_at_ours(self):
        line = '<order type="fire"><roll old:dice="1" dice="x"/></order>'
        run = harness.check(with_other(f'<report rules="club.xml">\n{line}</report>'), files={"club.xml": RULES})
        self.assertGreaterEqual(run.findings[0]["column"], line.index(' dice="x"') + 2)

    def test_their_elements_are_passed_over_with_what_they_hold(self):
        extra = '<old:kept>Words <modifier id="x" name="x" add="9"/></old:kept></'
        report, rules = (with_other(text.replace("</", extra)) for text in (REPORT, RULES))
        self.assertEqual(outcome(report, rules), CLEAN)
        self.assertEqual(outcome(report.replace(' rules="club.xml">', ">" + rules), ""), CLEAN)
        self.assertEqual(outcome(REPORT, with_other(RULES.replace("<band", '<old:modifier id="x" add="9"/><band'))),
                         CLEAN)

    def test_one_named_like_ours_is_pointed_out_once(self):
        report = with_other(REPORT.replace("<roll ", '<old:roll dice="9"/><roll '))
        status, orders, codes = outcome(report, RULES)
        self.assertEqual((status, orders, sorted(codes)), (*CLEAN[:2], ["format", "result"]))

    def test_a_note_keeps_their_words(self):
        report = with_other('<report rules="three-dice"><note>A <old:b>bold</old:b> move</note></report>')
        self.assertIn("A bold move", harness.run_on("replay", report).stdout)

    def test_record_adds_nothing_inside_one(self):
        path = self.write("game.xml", with_other('<report rules="portable-napoleonic"><old:turn></old:turn></report>'))
        run = harness.run("record", path, stdin="unit a\nundo\nreport title=T\ncombat defender=4\n")
        self.assertEqual((run.status, run.stdout.count("[confirmed]")), (0, 1))
        self.assertEqual(len(harness.check(path.read_bytes()).orders), 1)


def zipped(text):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr("report.xml", text)
    return archive.getvalue()


class CauseAndCure(harness.TestCase):
    def test_what_cannot_be_read_safely(self):
        for change, cause, cure in [
            (lambda text: text.replace('id="', 'id="Horse & ', 1), "&", "&amp;"),
            (lambda text: text.replace('"fire"', "“fire”"), "curly", "straight"),
            (zipped, "zip file", "unzip it"),
            (lambda text: "", "empty", ""),
        ]:
            for report, rules in [(change(REPORT), RULES), (REPORT, change(RULES))]:
                with self.subTest(cause, in_rules=rules != RULES):
                    run = harness.check(report, files={"club.xml": rules})
                    self.assertEqual(run.status, 2)
                    self.assertIn(cause, run.findings[0]["message"])
                    self.assertIn(cure, run.findings[0]["message"])
