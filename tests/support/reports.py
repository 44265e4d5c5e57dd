"""Short reports and their findings, for the tests of the report format."""

from __future__ import annotations

from typing import Any

import harness

# A made-up game that has one of everything that a report can refer to.
SKIRMISH = """<rules format="1" id="skirmish" title="A made-up skirmish">
  <option id="target" values="2..6" default="4"/>
  <die id="fate" faces="blank=0 blank=0 blank=0 hit=1 hit=1 crit=2"/>
  <unit strength="unit.men">
    <attribute id="men" values="0..20" default="4"/>
    <attribute id="command" type="unit" default="none"/>
    <attribute id="bold"/>
    <attribute id="dug" lasts="half"/>
  </unit>
  <turn>
    <attribute id="first" type="side"/>
    <phase id="bid"/>
    <halves first="turn.first"><phase id="shooting"/><phase id="movement"/></halves>
    <phase id="rally"/>
  </turn>
  <order id="bid" phase="bid"/>
  <order id="move" phase="movement"/>
  <order id="rally" phase="rally"/>
  <order id="shout"/>
  <order id="react" phase="shooting" half="any"/>
  <order id="dig" phase="movement" half="any">
    <require id="once" that="not unit.dug">{unit} has dug already</require>
    <then set="unit.dug" to="yes"/>
  </order>
  <order id="shoot" phase="shooting">
    <require id="enemies" when="named(unit) and named(target)" that="enemies(unit, target)">
      {target} is a friend
    </require>
    <roll id="shot" dice="d6">
      <modifier id="bold" add="+1" when="unit.bold"/>
      <band result="miss" below="option.target"/>
      <band result="hit" from="option.target"/>
    </roll>
    <then when="shot is hit"><add to="target.men" value="-1"/></then>
  </order>
  <order id="charge">
    <require id="led" that="unit.command.bold">{unit} has a timid commander</require>
  </order>
  <order id="volley">
    <roll id="dice" dice="3d6"/>
    <result id="score" is="dice.total"/>
  </order>
  <order id="raid">
    <roll id="dice" dice="d6" complete="no"/>
    <result id="score" is="dice.total"/>
  </order>
  <order id="omen">
    <roll id="signs" number="2" die="fate"/>
    <result id="luck" is="signs.total"/>
    <result id="sky" values="none storm" is="if signs.total above 2 then storm else none"/>
  </order>
</rules>"""


def napoleonic(body: str, *arguments: str, head: str = "") -> harness.Run:
    """Checks a report whose body starts on line 2."""
    return harness.check(f'<report rules="portable-napoleonic" {head}>\n{body}</report>', *arguments)


def skirmish(body: str, *arguments: str, head: str = "") -> harness.Run:
    report = f'<report rules="skirmish.xml" {head}>\n{body}</report>'
    return harness.check(report, *arguments, files={"skirmish.xml": SKIRMISH})


class TestCase(harness.TestCase):
    def assert_clean(self, run: harness.Run, *verdicts: str) -> None:
        faults = [finding for finding in run.findings if finding["code"] != "foregone"]
        self.assertEqual((faults, run.status), ([], 0), run.output)
        if verdicts:
            self.assertEqual(run.verdicts, list(verdicts))

    def assert_one(self, run: harness.Run, status: int, code: str, *words: str) -> dict[str, Any]:
        """There is just one finding, and it or its notes have all the words."""
        codes = [finding["code"] for finding in run.findings]
        self.assertEqual((codes, run.status), ([code], status), run.output)
        finding = run.findings[0]
        text = "\n".join([finding["message"], *finding.get("notes", [])])
        for word in words:
            self.assertIn(word, text)
        return finding
