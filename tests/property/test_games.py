"""Whole games with holes in the telling: the state that is carried on must accuse nobody."""

import harness
from battle import CivilWar, Napoleonic

SEEDS = range(100)


class Games(harness.TestCase):
    def faulty_lines(self, blunders, forgetful=False):
        """For each random game, the lines that have an error or a warning."""
        files = [self.write(f"{game.RULES}-{seed}.xml", game(seed, blunders, forgetful).report()).name
                 for game in (Napoleonic, CivilWar) for seed in SEEDS]
        done = harness.run("check", "--format", "json", *files, cwd=self.folder)
        self.assertEqual(len(done.json("report")), len(files))
        self.assertGreater(done.verdicts.count("confirmed"), len(done.verdicts) / (3 if forgetful else 2))
        lines = {file: set() for file in files}
        for row in done.json():
            lines[row["file"]] |= {finding["line"] for finding in row["findings"]
                                   if finding["severity"] != "note"}
        return lines

    def test_a_true_game_is_never_accused(self):
        self.assertEqual({file: found for file, found in self.faulty_lines(0).items() if found}, {})

    def test_an_excerpt_need_not_say_what_earlier_turns_changed(self):
        self.assertEqual({file: found for file, found in self.faulty_lines(0, True).items() if found}, {})

    def test_one_misread_die_is_reported_once(self):
        lines = self.faulty_lines(1)
        self.assertEqual({file: found for file, found in lines.items() if len(found) > 1}, {})
        # The rest were in orders that were left out, or could be explained by something open.
        self.assertGreater(sum(map(len, lines.values())), len(lines) * 2 / 3)
