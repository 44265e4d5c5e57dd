"""Seeded random faulty tables: what each cure claims, against the chances that `odds` gives."""

import os
import random

import harness

SEED = os.environ.get("UMPIRE_SEED", "1815")


def faulty_rules(rng):
    dice, middle = rng.choice([("d6", 3), ("d10", 5), ("2d6", 7)])
    modifiers = "".join(
        f'<modifier id="{name}" add="{rng.choice([-4, -2, -1, 1, 3, 5])}" when="{name}"/>'
        for name in "abc")
    start = middle + rng.choice([0, 1, 1, 2, 3])
    table = (f'{modifiers}<band result="miss" to="{middle}"/><band result="hit" from="{start}"/>'
             '<outcome value="hit" harms="target"/>')
    roll = f'<roll id="r" dice="{dice}" about="target"'
    facts = "".join(f'<fact id="{name}"/>' for name in "abc")
    if rng.random() < 0.5:
        return f'<rules><order id="o">{facts}{roll}>{table}</roll></order></rules>'
    return (f'<rules><table id="t">{table}</table>'
            f'<order id="o">{facts}{roll} table="t"/></order></rules>')


class Cures(harness.TestCase):
    def symptoms(self, path):
        found = set()
        for line in harness.run("odds", path, "o", "--by", "a,b,c", "--format", "json").json():
            values = set(line["results"]["r"])
            found |= values & {"gap", "overlap"}
            found |= {"certain"} if values == {"hit"} else set()
            found |= {"immune"} if "hit" not in values and "miss" in values else set()
        return found

    def test_claims_hold_and_the_best_cures_all(self):
        rng = random.Random(SEED)
        for rules in [faulty_rules(rng) for _ in range(8)]:
            path = self.write("game.xml", rules)
            done = harness.run("audit", path, "--cure", "--format", "json")
            before = self.symptoms(path)
            self.assertEqual(bool(done.json("cure")), bool(before), rules)
            for rank, cure in enumerate(done.json("cure")):
                after = self.symptoms(self.write("cure.xml", cure["rules"]))
                claimed = {line["kind"] for line in done.json()
                           if line.get("group") in cure["groups"]}
                self.assertEqual(after & claimed, set(), (rules, cure))
                if cure["new"] == 0:
                    self.assertLessEqual(after, before, (rules, cure))
                if rank == 0:
                    self.assertEqual(after, set(), (rules, cure))
