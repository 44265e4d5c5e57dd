"""Reports and rule sets as people save, paste and type them give the same result as clean ones."""

import gzip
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
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def root_of(text):
    return text[1:text.index(" ")]


def in_page(text, opening, closing):
    return (f"<!DOCTYPE html>\n<html><head><title>A game</title></head><body><p>Tea & cake<br>\n"
            f"{opening}{html.escape(text)}{closing}<p>The end</body></html>")


def last(text, old, new):
    """Changes only the last use, so that two spellings of one name must match."""
    return new.join(text.rsplit(old, 1))


EITHER = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-16 declared as UTF-8": lambda text: (DECLARATION + text).encode("utf-16"),
    "Windows-1252": lambda text: text.replace("'", "’").encode("cp1252"),
    "Windows-1252 declared as UTF-8": lambda text: (DECLARATION + text).encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines first": lambda text: "\n \n" + DECLARATION + text,
    "DOCTYPE": lambda text: f"<!DOCTYPE {root_of(text)}>\n{text}",
    "namespace": lambda text: text.replace(" ", ' xmlns="urn:example" ', 1),
    "HTML entities": lambda text: text.replace("é", "&eacute;").replace("'", "&rsquo;")
    .replace('"-1', '"&minus;1').replace("  ", "&nbsp; "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "minus sign": lambda text: text.replace('"-1', '"−1'),
    "en dash": lambda text: text.replace("-", "–"),
    "em dash": lambda text: text.replace("-", "—"),
    "ellipsis for two dots": lambda text: text.replace("..", "…"),
    "curly apostrophe": lambda text: last(text, "'", "’"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "one decomposed accent": lambda text: last(text, "é", "e\u0301"),
    "capitals beyond ASCII": lambda text: last(last(text, "élite", "ÉLITE"), "Légère", "LÉGÈRE"),
    "gzip": lambda text: gzip.compress(text.encode()),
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
