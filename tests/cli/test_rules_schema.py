"""schemas/rules.xsd is what the grammar in src/rules makes."""

import subprocess
from pathlib import Path

import harness


class RulesSchema(harness.TestCase):
    def test_it_is_up_to_date(self):
        generator = Path(harness.UMPIRE).parent / "build-aux" / "rules-schema"
        made = subprocess.run([generator], capture_output=True, text=True, check=False)
        self.assertEqual(made.returncode, 0, made.stderr)
        kept = (harness.SRCDIR / "schemas" / "rules.xsd").read_text("utf-8")
        self.assertEqual(kept.splitlines(), made.stdout.splitlines(), "run `make schema`")
