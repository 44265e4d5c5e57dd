"""The user's settings do not reach gnuplot."""

import harness

ODDS = ("odds", "portable-napoleonic", "combat", "--chart")
HOSTILE = {"GNUTERM": "qt", "LANG": "xx_XX.UTF-8", "LC_ALL": "xx_XX.UTF-8", "GNUPLOT_LIB": "/none"}


class Environment(harness.TestCase):
    def test_a_chart_is_the_same_whatever_is_set(self):
        for name in ("a.svg", "a.png", "a.txt"):
            chart = self.folder / name
            self.assertEqual(harness.run(*ODDS, chart).status, 0)
            usual = chart.read_bytes()
            for setting, value in HOSTILE.items():
                with self.subTest(name=name, setting=setting):
                    done = harness.run(*ODDS, chart, env={setting: value})
                    self.assertEqual((done.status, done.stderr), (0, ""))
                    self.assertEqual(chart.read_bytes(), usual)

    def test_gnuplot_gets_only_what_finds_its_files(self):
        self.write("gnuplot", "#!/bin/sh\nexport -p\n").chmod(0o755)
        chart = self.folder / "a.txt"
        harness.run(*ODDS, chart, env={**HOSTILE, "PATH": str(self.folder), "HOME": "/home/ney"})
        self.assertIn("/home/ney", chart.read_text())
        for setting in HOSTILE:
            self.assertNotIn(setting, chart.read_text())
