"""Checks every report below this folder against the expectations in its own comments.

Before each order:       <!-- expect: slip attacker=hit !defender warning:modifier -->
    The verdict; results; results that must be left unsettled (!); findings as severity:code.
    `a|b` accepts either verdict or code. No other error is allowed once a finding is listed, and
    no other warning unless the order is illegal, wrong or a slip.
Before anything else:    <!-- finding: error:state -->
    A finding on the next line that belongs to no order. No others are allowed.
Anywhere:                <!-- flags: strict assume=nothing -->      <!-- exit: 2 -->
    Flags for `check`, and its exit status, which is otherwise 1 if there is an error, else 0.

A file whose name ends in .rules.xml is a rule set for the reports beside it.
"""

import re

import harness

CASES = harness.SRCDIR / "tests" / "cases"
SAMPLES = harness.SRCDIR / "samples"
SEVERITY_OF = {"illegal": "error", "wrong": "error", "slip": "warning"}


def comments(text, kind):
    """The words of each comment of one kind, and the number of the line after it."""
    return [(found[1].split(), text.count("\n", 0, found.end()) + 2)
            for found in re.finditer(rf"<!-- {kind}: (.*?) -->", text)]


def words(text, kind):
    return [word for found, _ in comments(text, kind) for word in found]


def matches(finding, word):
    severity, codes = word.split(":")
    return finding["severity"] == severity and finding["code"] in codes.split("|")


def result_faults(expected, results):
    for word in expected:
        name, _, value = word.lstrip("!").partition("=")
        if word.startswith("!") and name in results:
            yield f"{name} should be unsettled"
        elif value and results.get(name) != (int(value) if value.isdigit() else value):
            yield f"{name} should be {value}"


def finding_faults(expected, verdict, findings):
    listed = [word for word in expected if ":" in word]
    others = list(findings)
    for word in listed:
        found = next((finding for finding in others if matches(finding, word)), None)
        if found:
            others.remove(found)
        else:
            yield f"{word} is missing"
    severity = SEVERITY_OF.get(verdict)
    if severity and not listed and not any(f["severity"] == severity for f in findings):
        yield f"there is no {severity}"
    allowed = {"note"}
    if severity and not any(word.startswith("note:") for word in listed):
        allowed |= {"warning"} if listed else {"warning", severity}
    yield from (f"{finding['severity']}:{finding['code']} is not expected"
                for finding in others if finding["severity"] not in allowed)


def order_faults(expectation, order):
    verdicts, *expected = expectation
    if order["verdict"] not in verdicts.split("|"):
        yield f"expected {verdicts}"
        return
    yield from result_faults(expected, order["results"])
    yield from finding_faults(expected, order["verdict"], order["findings"])


def describe(order):
    findings = "".join(f"\n    {f['severity']}:{f['code']} {f['message']}"
                       for f in order["findings"])
    return f"{order['verdict']} {order['results']}{findings}"


def report_faults(text, findings):
    others = [finding for finding in findings if finding["severity"] != "note"]
    for (word,), line in comments(text, "finding"):
        found = [f for f in others if f["line"] == line and matches(f, word)]
        if not found:
            yield line, f"{word} is missing"
        others = [finding for finding in others if finding not in found]
    for finding in others:
        yield finding.get("line"), f"not expected: {finding['severity']} {finding['message']}"


class Case(harness.TestCase):
    def __init__(self, path):
        super().__init__("check")
        self.path = path

    def id(self):
        return str(self.path.relative_to(harness.SRCDIR))

    __str__ = id

    def check(self):
        text = self.path.read_text("utf-8")
        flags = [part for flag in words(text, "flags") for part in f"--{flag}".split("=", 1)]
        run = harness.run("check", "--format", "json", *flags, self.path)
        expectations = comments(text, "expect")
        self.assertEqual(len(run.orders), len(expectations), f"orders judged\n{run.output}")
        faults = [(line, f"{'; '.join(found)}: got {describe(order)}")
                  for (expectation, line), order in zip(expectations, run.orders)
                  if (found := list(order_faults(expectation, order)))]
        faults += report_faults(text, run.json("report")[0]["findings"])
        if faults:
            self.fail("".join(f"\n{self.id()}:{line}: {fault}" for line, fault in faults))
        has_error = any(finding["severity"] == "error" for finding in run.findings)
        self.assertEqual([str(run.status)], words(text, "exit") or [str(int(has_error))])


class Samples(harness.TestCase):
    VERDICTS = {
        "quatre-bras": ["confirmed"],
        "risk-report": ["confirmed"] * 2,
        "buckets-report": ["confirmed"] * 2,
        "club-report": ["confirmed"] * 2,
        "inline-rules": ["confirmed"],
        "piccolo-examples": ["confirmed", "confirmed", "confirmed", "slip", "confirmed"],
        "portable-acw": ["confirmed"] * 7 + ["wrong"],
        "three-dice": ["confirmed"] * 5 + ["possible"],
        "chile-draft": ["confirmed"] * 5 + ["possible"],
    }

    def test_verdicts(self):
        for name, verdicts in self.VERDICTS.items():
            with self.subTest(name):
                run = harness.run("check", "--format", "json", SAMPLES / f"{name}.xml")
                self.assertEqual(run.verdicts, verdicts, run.output)
                self.assertEqual(run.json("report")[0]["findings"], [])

    def test_foy_is_hit_only_under_the_amendment(self):
        for method, result in (("original", "safe"), ("gradualist", "hit")):
            run = harness.run("check", "--format", "json", "--option", f"combat={method}",
                              SAMPLES / "quatre-bras.xml")
            self.assertEqual(run.orders[0]["results"]["defender"], result)


def load_tests(loader, _tests, _pattern):
    paths = [path for path in sorted(CASES.rglob("*.xml")) if not path.name.endswith(".rules.xml")]
    wanted = [pattern.strip("*") for pattern in loader.testNamePatterns or [""]]
    cases = [case for case in map(Case, paths) if any(word in case.id() for word in wanted)]
    return loader.suiteClass([*cases, loader.loadTestsFromTestCase(Samples)])
