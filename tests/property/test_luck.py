"""Luck in fair games: it matches a sum made apart from the engine, and is seldom called."""

import random
from fractions import Fraction

import harness

D6 = range(1, 7)
SHELTER = {"none": 0, "light": 1, "normal": 2, "heavy": 3}
STRENGTH = {"infantry": 4, "cavalry": 3, "artillery": 2}


def worth(face, kind, cover):
    """Of an effect roll in portable-acw."""
    total = face - SHELTER[cover]
    return Fraction(1, 2) if total <= 0 else 1 if total <= STRENGTH[kind] else 3


def shoot(rng, side, quiet_misses):
    """Gives the order, the firer's luck, and the harm that was due."""
    kind, cover = rng.choice(list(STRENGTH)), rng.choice(list(SHELTER))
    moved = rng.random() < 0.5
    needed = 5 if moved else 4
    due = Fraction(7 - needed, 6) * sum(worth(face, kind, cover) for face in D6) / 6
    shot, effect = rng.choice(D6), rng.choice(D6)
    rolls = f'<roll name="shot" dice="{shot}"/>'
    if shot >= needed:
        rolls += f'<roll name="effect" dice="{effect}"/>'
    elif quiet_misses:
        rolls = ""
    order = (f'<order type="fire" side="{side}" unit.moved="{"yes" if moved else "no"}" '
             f'target.type="{kind}" target.cover="{cover}">{rolls}</order>')
    return order, (worth(effect, kind, cover) if shot >= needed else 0) - due, due


def careless_shot(rng):
    """The players may misread the shot, and leave either die out. Gives the order, due and rolled."""
    kind, cover = rng.choice(list(STRENGTH)), rng.choice(list(SHELTER))
    shot, effect, played = rng.choice(D6), rng.choice(D6), rng.choice(["hit", "miss"])
    has_shot, has_effect = rng.random() < 0.8, played == "hit" and rng.random() < 0.8
    rolls = f'<roll name="shot" dice="{shot}" result="{played}"/>' if has_shot else ""
    rolls += f'<roll name="effect" dice="{effect}"/>' if has_effect else ""
    order = (f'<order type="fire" side="a" unit.moved="yes" target.type="{kind}" '
             f'target.cover="{cover}">{rolls}</order>')
    mean = sum(worth(face, kind, cover) for face in D6) / Fraction(6)
    harm = worth(effect, kind, cover) if has_effect else mean
    if has_shot:
        return order, mean / 3, harm if shot >= 5 else 0
    return (order, mean, harm) if has_effect else (order, 0, 0)


def play(rng, number, shots, quiet_misses=False):
    """Gives the report, and the first side's luck and harm due."""
    orders, luck, due = [], 0, 0
    for _ in range(shots):
        side = rng.choice("ab")
        order, its_luck, its_due = shoot(rng, side, quiet_misses)
        orders.append(order)
        luck += its_luck if side == "a" else -its_luck
        due += its_due if side == "b" else 0
    sides = "".join(f'<side id="{side}" player="{side}{number}"/>' for side in "ab")
    return f'<report rules="portable-acw" record="full">{sides}{"".join(orders)}</report>', luck, due


class Luck(harness.TestCase):
    def fortunes(self, reports, status=0):
        for number, report in enumerate(reports):
            self.write(f"{number}.xml", report)
        run = harness.run("stats", self.folder, "--by", "player", "--format", "json",
                          "--only", "fortune")
        self.assertEqual(run.status, status, run.stderr)
        return {line["side"]: line for line in run.json()}

    def test_luck_is_the_worth_of_what_happened_less_the_mean(self):
        rng = random.Random(7)
        games = [play(rng, number, 20) for number in range(30)]
        fortunes = self.fortunes([game[0] for game in games])
        for number, (_, luck, due) in enumerate(games):
            self.assertAlmostEqual(fortunes[f"a{number}"]["luck"], float(luck), places=7)
            self.assertAlmostEqual(fortunes[f"b{number}"]["luck"], -float(luck), places=7)
            self.assertAlmostEqual(fortunes[f"a{number}"]["expected_harm"], float(due), places=7)

    def test_misread_and_missing_dice_leave_due_less_rolled_equal_to_luck(self):
        rng = random.Random(1863)
        games = [[careless_shot(rng) for _ in range(12)] for _ in range(40)]
        reports = [
            f'<report rules="portable-acw"><side id="a" player="a{number}"/>'
            f'<side id="b" player="b{number}"/>{"".join(shot[0] for shot in shots)}</report>'
            for number, shots in enumerate(games)]
        fortunes = self.fortunes(reports, status=1)
        for number, shots in enumerate(games):
            due, rolled = (float(sum(shot[part] for shot in shots)) for part in (1, 2))
            for key, value in {"expected_harm": due, "rolled_harm": rolled, "luck": due - rolled}.items():
                self.assertAlmostEqual(fortunes[f"b{number}"][key], value, places=7, msg=f"{number} {key}")

    def test_the_chance_of_such_luck_is_exact(self):
        order = ('<order type="fire" side="a" unit.moved="yes"><roll name="shot" dice="6"/>'
                 '<roll name="effect" dice="6"/></order>')
        miss = '<order type="fire" side="a" unit.moved="yes"><roll name="shot" dice="1"/></order>'
        line = self.fortunes([f'<report rules="portable-acw"><side id="a"/><side id="b"/>{order}{miss}</report>'])["a"]
        # Each shot destroys one time in nine, and two retreats are worth less than that.
        self.assertAlmostEqual(line["p_high"], 1 - (8 / 9) ** 2)

    def test_about_one_fair_game_in_twenty_is_called_lucky_and_no_more(self):
        rng = random.Random(2026)
        count = 1000
        fortunes = self.fortunes([play(rng, number, 24)[0] for number in range(count)])
        lucky = sum(line["called"] == "lucky" for line in fortunes.values())
        self.assertEqual(len(fortunes), 2 * count)
        self.assertTrue(35 <= lucky <= 50, lucky)

    def test_a_writer_who_keeps_only_the_hits_is_not_called_lucky(self):
        rng = random.Random(11)
        reports = [play(rng, number, 40, quiet_misses=True)[0].replace('side="b"', 'side="a"')
                   for number in range(60)]
        fortunes = self.fortunes(reports)
        firers = [line for side, line in fortunes.items() if side.startswith("a")]
        self.assertGreater(sum(line["p_high"] <= 0.025 for line in firers), 45)
        self.assertLessEqual(sum(line["called"] == "lucky" for line in firers), 4)
