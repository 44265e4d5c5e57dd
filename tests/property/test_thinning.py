"""True games with orders, turns, dice and claims left out. No earlier turn may accuse them.

To search further: UMPIRE_GAMES=200 make check TESTS=tests/property/test_thinning.py
"""

import os
import random
import re
import xml.etree.ElementTree as ElementTree

import board_acw
import board_napoleonic
import board_samples
import harness

GAMES = int(os.environ.get("UMPIRE_GAMES", "4"))
THINNINGS = 6
WORKING = ("dice", "total", "result")


def thin_order(order, rng, shares):
    for roll in order.findall("roll"):
        for name in WORKING:
            if rng.random() < shares[name]:
                roll.attrib.pop(name, None)
        if rng.random() < shares["modifiers"]:
            for modifier in roll.findall("modifier"):
                roll.remove(modifier)
    for result in order.findall("result"):
        if rng.random() < shares["result"]:
            order.remove(result)


def thin(text, rng):
    """Gives the report, and the numbers of the turns that have lost only some of their orders."""
    report = ElementTree.fromstring(text)
    stays_full = rng.random() < 0.3  # Then only whole turns go, which their numbers show.
    report.set("record", "full" if stays_full else "excerpt")
    shares = {name: rng.choice((0, 0.5, 1)) for name in (*WORKING, "modifiers")}
    holed = set()
    for turn in report.findall("turn"):
        fate = rng.choice(("whole", "gone") if stays_full else ("whole", "gone", "holed"))
        if fate == "gone" and turn.find("unit") is None:
            report.remove(turn)
            continue
        if fate != "whole" and not stays_full:
            holed.add(int(turn.get("number")))
            for order in turn.findall("order"):
                if rng.random() < 0.5:
                    turn.remove(order)
        for order in turn.findall("order"):
            thin_order(order, rng, shares)
    return ElementTree.tostring(report, encoding="unicode"), holed


def turn_at(text, line):
    before = "\n".join(text.split("\n")[:line])
    return int(re.findall(r'<turn number="(\d+)"', before)[-1])


class Thinning(harness.TestCase):
    def assert_never_accused(self, games, *flags):
        """What an order left out of this very turn has changed may still be held against it."""
        reports = {f"{number}-{seed}.xml": thin(text, random.Random(f"{number} {seed}"))
                   for number, text in enumerate(games) for seed in range(THINNINGS)}
        for name, (text, _) in reports.items():
            self.write(name, text)
        run = harness.run("check", "--format", "json", *flags, *reports, cwd=self.folder)
        self.assertEqual([line["read_to_end"] for line in run.json("report")],
                         [True] * len(reports))
        self.assertLess(run.status, 2)
        for line in run.json():
            text, holed = reports[line["file"]]
            for finding in line["findings"]:
                if finding["severity"] != "note" and turn_at(text, finding["line"]) not in holed:
                    self.fail(f"{line['file']}: {finding}\n{text}")
        return run

    def assert_board_games_hold(self, game):
        run = self.assert_never_accused(
            board_samples.text_of(game.play(seed)) for seed in range(GAMES))
        self.assertGreater(run.verdicts.count("confirmed"), len(run.verdicts) / 4)
        remarks = [order.get("remark", "") for order in run.orders]
        self.assertTrue(any(remark.startswith("only if") for remark in remarks))

    def test_napoleonic_games_on_hexes(self):
        self.assert_board_games_hold(board_napoleonic)

    def test_civil_war_games_on_squares(self):
        self.assert_board_games_hold(board_acw)

    def test_polemos(self):
        samples = harness.SRCDIR / "samples"
        games = [(samples / "polemos-game.xml").read_text("utf-8")] * GAMES
        self.assert_never_accused(games)
        self.assert_never_accused(games, "--rules", samples / "polemos-made-up-table.rules.xml")
