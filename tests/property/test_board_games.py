"""Whole games on a board, played by programs that share nothing with the replay."""

import gzip
import re
from collections import Counter

import board_acw
import board_farrington
import board_napoleonic
import board_samples
import board_wargame
import harness

GAMES = [
    (board_napoleonic, board_samples.NAPOLEONIC_MISTAKES),
    (board_acw, board_samples.ACW_MISTAKES),
    (board_wargame, board_wargame.MISTAKES),
    (board_farrington, board_samples.FARRINGTON_MISTAKES),
]
SEEDS = range(100, 108)


def planted(text):
    """The first and last line of each element with a planted mistake, and the finding's code."""
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        if found := re.search(r"planted \[(\w+)\]", line):
            ends = (n for n in range(number + 1, len(lines)) if re.match(r"    (</|<.*/>)", lines[n - 1]))
            yield number + 1, next(ends), found[1]


def faults(run):
    """A note may point out a quirk of the rules, which is no fault of the game's."""
    return [finding for finding in run.findings if finding["severity"] != "note"]


class WholeGames(harness.TestCase):
    def assert_all_confirmed(self, text):
        run = harness.check(text)
        self.assertEqual((faults(run), run.status), ([], 0))
        self.assertEqual(set(run.verdicts), {"confirmed"})
        self.assertEqual([order["line"] for order in run.orders if order["untested"]], [])

    def assert_just_the_planted(self, text):
        findings = sorted(faults(harness.check(text)), key=lambda finding: finding["line"])
        mistakes = list(planted(text))
        self.assertEqual([f["code"] for f in findings], [code for _, _, code in mistakes], findings)
        for finding, (first, last, _) in zip(findings, mistakes):
            self.assertTrue(first <= finding["line"] <= last, finding)
        return len(mistakes)

    def test_the_samples_are_what_the_players_make(self):
        for file, text in board_samples.samples().items():
            with self.subTest(file):
                content = (harness.SRCDIR / "samples" / file).read_bytes()
                self.assertEqual((gzip.decompress(content) if file.endswith(".gz") else content).decode(), text)
                self.assertEqual(len(harness.check(content).findings), 7 * ("mistakes" in file))
                if "mistakes" in file:
                    self.assertEqual(self.assert_just_the_planted(text), 7)
                else:
                    self.assert_all_confirmed(content)

    def test_other_games_are_confirmed_order_by_order(self):
        for game, _ in GAMES:
            for seed in SEEDS:
                with self.subTest(game=game.__name__, seed=seed):
                    self.assert_all_confirmed(board_samples.text_of(game.play(seed)))

    def test_other_spoiled_games_have_just_their_mistakes(self):
        for game, mistakes in GAMES:
            for seed in SEEDS:
                with self.subTest(game=game.__name__, seed=seed):
                    text = board_samples.text_of(board_samples.spoil(game.play(seed), mistakes))
                    self.assertGreater(self.assert_just_the_planted(text), 3)

    def test_leaving_things_out_accuses_nobody(self):
        """The cells of retreats, the facings after moves and the working are all optional."""
        omissions = {
            "retreats": r' \w+\.to="\w+"',
            "facings": r'(?<=\d") facing="\w+"(?=/>\n    <(order|state))',
            "ways": r' via="[^"]*"',
            "dice": r' dice="\d"(?= total| result)| total="-?\d+"|<modifier .*/>',
            "promise": r' record="full"',
        }
        chits = {"draws": r'<order type="draw">\s*<roll .*/>\s*</order>', "commanders": "<state .*/>"}
        for game, _ in GAMES:
            for seed in SEEDS[:4]:
                text = board_samples.text_of(game.play(seed))
                for what, pattern in (omissions | chits if game is board_farrington else omissions).items():
                    with self.subTest(game=game.__name__, seed=seed, without=what):
                        thinner = re.sub(pattern, "", text)
                        self.assertNotEqual(thinner, text)
                        run = harness.check(thinner)
                        self.assertEqual((faults(run), run.status), ([], 0))
                        self.assertGreater(Counter(run.verdicts)["confirmed"], 0)

    def test_unset_options_accuse_nobody(self):
        for seed in SEEDS[:2]:
            text = re.sub(r"<option .*/>", "", board_samples.text_of(board_wargame.play(seed)))
            for thinner in (text, text.replace(' record="full"', "")):
                run = harness.check(thinner)
                self.assertEqual((faults(run), run.status), ([], 0))
