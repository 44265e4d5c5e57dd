"""The forms of file that the first release opened, though XML tools refuse many of them.

Each must go on giving the same result as a clean file. If one fails, mend the program.
"""

import gzip
import html

import harness

RULES = """<rules id="club" title="Règles d’été">
  <unit><attribute id="rank" values="line élite"/></unit>
  <order id="fire">
    <roll id="volley" dice="2d6">
      <modifier id="élite" add="+2" when="unit.rank is élite"/>
      <band result="miss" to="8"/>
      <band result="touché" from="9"/>
    </roll>
  </order>
</rules>
"""
REPORT = """<report rules="club.xml" title="Un été à 5 €">
  <side id="a"><unit name="Foy’s Légère" rank="élite"/></side>
  <order type="fire" unit="Foy’s Légère"><roll dice="3 4" result="touché"/></order>
  <order type="fire" unit="Foy’s Légère"><roll dice="3 3" result="touché"/></order>
</report>
"""
CLEAN = (1, [("confirmed", {"volley": "touché"}), ("wrong", {"volley": "miss"})], ["result"])


def declared(encoding, text):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{text}'


def saved(encoding, declaration=None, mark=""):
    return lambda text: (mark + (declared(declaration, text) if declaration else text)).encode(
        encoding, "xmlcharrefreplace")


def in_page(text, head=""):
    return f"<!DOCTYPE html>\n<html><head>{head}</head><pre>{html.escape(text)}</pre></html>"


def mixed_by_line(text):
    return b"\n".join(line.encode("cp1252" if number % 2 else "utf-8")
                      for number, line in enumerate(text.split("\n")))


def after_much_ascii(text):
    return f"<!-- {'.' * 200000} -->{text}"


def prefixed(text, elements, attributes, binding=' xmlns:u="urn:u"'):
    for name in ("rules", "id", "title", "type", "dice", "result", "when") if attributes else ():
        text = text.replace(f" {name}=", f" u:{name}=")
    if elements:
        text = text.replace("<", "<u:").replace("<u:/", "</u:")
    return text.replace(" ", binding + " ", 1)


WESTERN = ("ISO-8859-1", "iso8859-1", "latin1", "Latin-1", "windows-1252", "cp1252", "ANSI")
UNTRUE = ("UTF-8", "utf8", "UTF-16", "UCS-2", "Unicode", "US-ASCII", "ascii")
WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
FORMS = {
    **{f"{encoding} declared as {name}": saved(encoding, name)
       for encoding in ("utf-8", "cp1252") for name in (None, *WESTERN, *UNTRUE)},
    **{f"marked {encoding} declared as {name}": saved(encoding, name, "\ufeff")
       for encoding in ("utf-8", *WIDE) for name in (None, "UTF-8", "ISO-8859-1")},
    **{f"unmarked {encoding}": saved(encoding) for encoding in WIDE[:2]},
    **{name: saved(name, name) for name in ("ISO-8859-2", "ISO-8859-15", "KOI8-R", "GB18030")},
    "mixed by line": mixed_by_line,
    "mixed, declared as UTF-8": lambda text: mixed_by_line(declared("UTF-8", text)),
    "mixed in a word": lambda text: text.encode().replace("é".encode(), b"\xe9"),
    "late Windows-1252": lambda text: saved("cp1252")(after_much_ascii(text)),
    "late UTF-8 declared as Latin-1": lambda text: declared("latin1", after_much_ascii(text)),
    "undefined bytes": lambda text: text.encode("cp1252") + b"<!--\x81\x8d\x8f\x90\x9d-->",
    "undefined bytes, declared": lambda text: saved("cp1252", "cp1252")(text) + b"<!--\x81-->",
    "no-break spaces": lambda text: declared("UTF-8", text).replace(" ", "\xa0"),
    "no-break spaces of Latin-1":
        lambda text: declared("latin1", text).replace(" ", "\xa0").encode("cp1252"),
    "blank lines first": lambda text: "\n \n" + declared("UTF-8", text),
    "a second byte-order mark": lambda text: "\ufeff" + text.replace("\n", "\n\ufeff"),
    "closing Ctrl-Z": lambda text: text + "\x1a",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "HTML entities": lambda text: text.replace("é", "&eacute;").replace("  ", "&nbsp; "),
    "gzip": lambda text: gzip.compress(text.encode("cp1252")),
    "page": in_page,
    "page in Windows-1252": lambda text: in_page(text).encode("cp1252"),
    # The euro is a reference, since iconv libraries disagree on its byte in this encoding.
    "page with a charset":
        lambda text: in_page(text, '<meta charset="macintosh">').replace("€", "&#8364;").encode(
            "mac-roman"),
    "default namespace": lambda text: text.replace(" ", ' xmlns="urn:u" ', 1),
    "prefixed elements": lambda text: prefixed(text, True, False),
    "prefixed elements and attributes": lambda text: prefixed(text, True, True),
    "prefixed attributes": lambda text: prefixed(text, False, True),
    "prefix that is never declared": lambda text: prefixed(text, True, True, ""),
    "prefix for the default namespace":
        lambda text: text.replace(" ", ' xmlns="urn:u" xmlns:u="urn:u" ', 1)
        .replace("<roll ", "<u:roll u:").replace("</roll", "</u:roll"),
}


def outcome(report, rules):
    run = harness.check(report, files={"club.xml": rules})
    return (run.status, [(order["verdict"], order["results"]) for order in run.orders],
            [finding["code"] for finding in run.findings])


class Forms(harness.TestCase):
    def test_reports(self):
        for name, change in FORMS.items():
            with self.subTest(name):
                self.assertEqual(outcome(change(REPORT), RULES), CLEAN)
                told = harness.run_on("replay", change(REPORT), files={"club.xml": RULES})
                self.assertEqual(told.stdout.split("\n")[0], "Un été à 5 €")

    def test_rule_sets(self):
        for name, change in FORMS.items():
            with self.subTest(name):
                self.assertEqual(outcome(REPORT, change(RULES)), CLEAN)

    def test_other_scripts_in_utf_8_declared_as_latin_1(self):
        for title in ("Gdańsk", "Бородино", "長篠", "Việt", "1812 🎲"):
            with self.subTest(title):
                report = declared("ISO-8859-1", f'<report rules="three-dice" title="{title}"/>')
                self.assertEqual(harness.run_on("replay", report).stdout.split("\n")[0], title)

    def test_notes(self):
        notes = "note Foy’s Légère\nnote à 5 €\n"
        for number, data in enumerate((notes.encode("cp1252"), mixed_by_line(notes),
                                       notes.encode("utf-16"), notes.encode("utf-8-sig"))):
            for source in ("-", self.write("notes.txt", data)):
                with self.subTest(data=data, source=source):
                    path = self.folder / f"{number}{source == '-'}.xml"
                    harness.run("record", path, source, "--rules", "three-dice", stdin=data)
                    self.assertIn("<note>Foy’s Légère</note>\n  <note>à 5 €</note>",
                                  path.read_text("utf-8"))
