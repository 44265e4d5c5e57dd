"""The limits of doc/limits.md. tests/bench/limits.py measures the time and memory."""

import gzip
import os

import excesses
import harness


def check(files):
    return harness.check(files["report.xml"], files=files)


class Limits(harness.TestCase):
    def test_each_is_refused_with_its_cause_and_place(self):
        for name, (make, message) in excesses.PAST.items():
            with self.subTest(name):
                run = check(make())
                self.assertEqual(run.status, 2)
                self.assertIn(message, run.findings[0]["message"])
                self.assertEqual(run.findings[0]["line"] > 0, name != "web page")

    def test_a_move_to_and_fro_across_the_largest_board_is_judged(self):
        run = harness.check(
            '<report rules="portable-farrington" record="full"><board columns="500" rows="500"/>'
            '<side id="red"><unit id="a" at="A1"/></side><side id="blue"><unit id="b" at="E6"/></side>'
            f'<order type="move" unit="a" via="{"SF500,A2," * 500}" to="C1"/></report>')
        self.assertEqual(run.verdicts, ["illegal"])

    def test_large_files_below_them_are_read(self):
        for name, (make, largest) in excesses.GROWING.items():
            with self.subTest(name):
                run = check(make(largest // 16))
                self.assertLess(run.status, 2, run.findings[:1])

    def test_the_largest_roster_and_the_longest_chain(self):
        self.assertEqual(check(excesses.report(excesses.units(10000))).status, 0)
        self.assertEqual(check(excesses.chain(15)).status, 0)

    def check_one_order(self, steps, said):
        return check({"rules.xml": f'<rules><order id="go">{steps}</order></rules>',
                      "report.xml": '<report rules="rules.xml">'
                                    f'<order type="go">{said}</order></report>'})

    def test_a_wrong_result_that_reaches_its_roll_by_very_many_paths(self):
        steps = '<roll id="a" dice="d6"/><result id="r0" is="a"/><result id="r1" is="a"/>'
        steps += "".join(f'<result id="r{i}" is="max(r{i - 1}, r{i - 2})"/>' for i in range(2, 60))
        run = self.check_one_order(steps, '<roll name="a" dice="3"/><result r59="5"/>')
        self.assertEqual(run.status, 1)
        self.assertIn("cannot have been 5", run.findings[0]["message"])
        self.assertIn("rolled 3", run.findings[0]["working"])

    def test_deep_expressions_that_make_no_chain_are_read(self):
        steps = '<fact id="x" values="0..3"/>'
        steps += "".join(f'<let id="l{i}" is="x{"+x" * 200}"/>' for i in range(300))
        self.assertEqual(self.check_one_order(steps + '<require that="l299 is 0"/>', "").status, 0)

    def test_a_chain_of_deep_expressions_is_refused(self):
        steps = '<role id="target"/><fact id="x" values="0..3"/><let id="l0" is="x"/>'
        steps += "".join(f'<let id="l{i}" is="l{i - 1}{"+x" * 200}"/>' for i in range(1, 300))
        run = self.check_one_order(steps + '<require that="l299 is 0"/>', "")
        self.assertEqual(run.status, 2)
        self.assertIn("too many long expressions", run.findings[0]["message"])

    def test_a_result_of_very_many_values_side_by_side(self):
        rules = self.write("wide.xml", """<rules id="wide"><order id="o">
            <fact id="k" values="0..1" default="0"/><roll id="a" dice="d100"/>
            <roll id="b" dice="d100"/><result id="r" is="100 * a.total + b.total + k"/>
            </order></rules>""")
        run = harness.run("odds", rules, "o", "--result", "r", "--against", "k=1")
        self.assertEqual(run.status, 2)
        self.assertIn("the limit is 12000 in all", run.stderr)

    def test_notes(self):
        for line, message in [("note " + "a" * 10**6, "limit is 50000 bytes"),
                              ("unit u" + excesses.many(" a@=1", 200), "limit is 200")]:
            run = harness.run("record", self.folder / "game.xml", "--rules", "three-dice",
                              stdin=f"{line}\nturn\n")
            self.assertEqual(run.status, 2)
            self.assertRegex(run.stdout, rf"(?s)^<stdin>:1:\d+: error: [^\n]*{message}.*Turn")

    def test_a_report_too_long_to_add_to(self):
        run = harness.run("record", self.write("game.xml.gz", gzip.compress(b" " * 10**6) * 1000))
        self.assertEqual(run.status, 2)
        self.assertIn("limit is 20000000 bytes", run.stderr)


class NothingElseIsRead(harness.TestCase):
    """Opening the pipe would wait for ever, since nobody writes to it."""

    def test_what_a_document_points_at(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        root = '<report rules="three-dice"'
        for text, status in [
            (f'<!DOCTYPE report SYSTEM "{pipe}">{root}/>', 0),
            (f'<!DOCTYPE report [<!ENTITY a SYSTEM "{pipe}">]>{root}><note>&a;</note></report>', 2),
            (f'<!DOCTYPE report [<!ENTITY % a SYSTEM "{pipe}">%a;]>{root}/>', 2),
            (f'<?xml-stylesheet href="{pipe}"?>{root}><note image="{pipe}"/></report>', 0),
            (f'{root}><note><include xmlns="http://www.w3.org/2001/XInclude" href="{pipe}"/>'
             "</note></report>", 0),
            (f'<report rules="{pipe}"/>', 2),
        ]:
            with self.subTest(text):
                self.assertEqual(harness.check(text).status, status)
