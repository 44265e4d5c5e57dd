"""Someone else's report cannot make umpire quote a file that is not a rule set."""

import gzip

import harness

PRIVATE = {
    "words": "hush hush\n",
    "other XML": '<hush key="hush">hush</hush>',
    "broken XML": "<hush><hush hush></hush>",
    "a report": '<report title="hush"/>',
    "a declaration": '<?xml version="1.0" encoding="hush"?><hush/>',
    "a doctype": '<!DOCTYPE hush [<!ENTITY hush "hush">]><hush/>',
    "a page": "<html><p>hush<pre>&lt;hush/></pre></html>",
    "notes on rules": "hush\n<rules/>\n",
    "gzip": gzip.compress(b"hush"),
    "gzip that is cut off": gzip.compress(b"hush hush")[:-4],
    "UTF-16": "hush".encode("utf-16") + b"\0\xd8",
}
REPORTS = {
    "rules": '<report rules="../private"/>',
    "extends": '<report><rules extends="../private"/></report>',
    "include": '<report rules="three-dice"><rules><include file="../private"/></rules></report>',
    "through a rule set": '<report rules="theirs.xml"/>',
}


class PrivateFiles(harness.TestCase):
    def setUp(self):
        self.write("download/theirs.xml", '<rules><include file="../private"/></rules>')

    def assert_silent(self, call):
        done = harness.run(*call.split(), cwd=self.folder)
        self.assertEqual(done.status, 2)
        self.assertIn("is not a rule set", done.output)
        self.assertNotIn("hush", done.output)

    def test_whatever_the_file_and_however_it_is_named(self):
        for kind, content in PRIVATE.items():
            self.write("private", content)
            for way, report in REPORTS.items():
                self.write("download/a.xml", report)
                with self.subTest(kind=kind, way=way):
                    self.assert_silent("check download/a.xml")

    def test_whatever_the_command(self):
        self.write("private", PRIVATE["words"])
        self.write("download/a.xml", REPORTS["rules"])
        for call in ("check --format json", "replay", "replay --format json", "stats", "debrief",
                     "debrief --format markdown", "compare --rules three-dice", "record"):
            with self.subTest(call):
                self.assert_silent(f"{call} download/a.xml")
        self.assert_silent("rules download/theirs.xml")
        self.assert_silent("audit download/theirs.xml")

    def test_a_broken_rule_set_is_still_quoted(self):
        for text in ("<rules id=hush/>", "<!-- mine -->\n<rules><order id='hush'></rules>",
                     "<html><pre>&lt;rules id=hush>&lt;/rules></pre></html>"):
            done = harness.run_on("check", '<report rules="mine"/>', files={"mine.xml": text})
            self.assertEqual(done.status, 2)
            self.assertRegex(done.output, r"mine.xml:\d+:\d+: error(.*\n)+.*hush")

    def test_a_document_is_told_for_what_it_is(self):
        done = harness.run("rules", self.write("mine.docx", b"PK\3\4hush"))
        self.assertIn("save the document as plain text", done.stderr)
