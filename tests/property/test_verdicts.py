"""Seeded random reports, checked by the program and compared with models of the games.

To search further: UMPIRE_SEED=7 UMPIRE_ORDERS=2000 make check TESTS=tests/property/test_verdicts.py
"""

import json
import os
import random
from collections import defaultdict

import account as accounts
import harness
import model_acw
import model_chile
import model_napoleonic
import model_samples
import model_three_dice
import oracle
from account import element, options_xml
from game import play_game

MODELS = [model_napoleonic, model_acw, model_three_dice, model_chile, model_samples]
SEED = os.environ.get("UMPIRE_SEED", "1815")
ORDERS = int(os.environ.get("UMPIRE_ORDERS", "120"))  # For each property of each order type.
MOST_FILLINGS = 250


def severe(line, severity):
    return [finding for finding in line["findings"] if finding["severity"] == severity]


def accusations(line):
    """Errors, and warnings other than those that blame the rules."""
    return severe(line, "error") + [f for f in severe(line, "warning") if f["code"] != "rules"]


def report_xml(batch):
    parts, options = [], {}
    for account in batch:
        parts += options_xml({name: value for name, value in account.options.items()
                              if options.get(name) != value})
        parts.append(account.xml())
        options = account.options
    return element("report", {"rules": batch[0].order.rules}, parts)


class Properties(harness.TestCase):
    order = None

    def setUp(self):
        self.rng = random.Random(f"{SEED} {self.id()}")

    def check_reports(self, reports):
        """Runs the program once. Gives each report's order lines and its own line."""
        names = [self.write(f"{n}.xml", text).name for n, text in enumerate(reports)]
        run = harness.run("check", "--format", "json", *names, cwd=self.folder)
        orders, closing = defaultdict(list), {line["file"]: line for line in run.json("report")}
        for line in run.orders:
            orders[line["file"]].append(line)
        self.assertEqual(sorted(closing), sorted(names), run.stderr)
        return [(orders[name], closing[name]) for name in names]

    def check(self, batch):
        """Gives a line for each account. An option cannot be unset again, hence several files."""
        groups = defaultdict(list)
        for account in batch:
            groups[frozenset(account.options)].append(account)
        lines = {}
        checked = self.check_reports([report_xml(group) for group in groups.values()])
        for group, (orders, closing) in zip(groups.values(), checked):
            self.assertEqual(accusations(closing), [], f"seed {SEED}")
            self.assertEqual(len(orders), len(group), f"seed {SEED}")
            lines.update(zip(map(id, group), orders))
        return [lines[id(account)] for account in batch]

    def hold(self, cases, complaint):
        """Each case is an account and whatever else `complaint` needs. Shows the shortest fault."""
        self.assertTrue(cases)
        lines = self.check([case[0] for case in cases])
        faults = [(report_xml([case[0]]), text, line) for case, line in zip(cases, lines)
                  if (text := complaint(line, *case))]
        if faults:
            xml, text, line = min(faults, key=lambda fault: len(fault[0]))
            self.fail(f"seed {SEED}, {len(faults)} of {len(cases)} orders: {text}\n"
                      f"{xml}\n{json.dumps(line)}")

    def played(self, count=ORDERS):
        """Legal orders to which the rules have an answer."""
        while count:
            situation = accounts.random_situation(self.order, self.rng)
            table = accounts.play(self.order, situation, self.rng)
            if not table.has_fault:
                count -= 1
                yield situation, table

    def account(self, situation, table):
        return accounts.full_account(self.order, situation, table, self.rng)

    def results(self, line):
        return {name: value for name, value in line["results"].items()
                if name in self.order.results}

    def forget_something(self, account):
        self.rng.choice((accounts.forget_die, accounts.forget_fact))(account, self.rng)


class EveryOrder(Properties):
    def test_true_report_is_never_accused(self):
        cases = []
        for situation, table in self.played(2 * ORDERS):
            account = self.account(situation, table)
            accounts.leave_defaults_unwritten(account, self.rng)
            accounts.drop_working(account, self.rng, self.rng.random())
            accounts.drop_claims(account, self.rng, self.rng.random())
            for _ in range(self.rng.randint(0, 6)):
                self.forget_something(account)
            cases.append((account,))
        self.hold(cases, lambda line, _: (
            accusations(line) or line["verdict"] in ("illegal", "wrong", "slip")) and "accused")

    def test_full_evidence_is_confirmed_with_the_models_results(self):
        cases = []
        for situation, table in self.played():
            account = self.account(situation, table)
            accounts.leave_defaults_unwritten(account, self.rng)
            accounts.drop_working(account, self.rng, 0.3)
            if not table.choices:
                accounts.drop_claims(account, self.rng, 0.5)
            cases.append((account, table.results))
        self.hold(cases, lambda line, _, results: (
            line["verdict"] != "confirmed" or accusations(line) or self.results(line) != results)
            and f"expected confirmed {results}")

    def muddled_account(self):
        """An order with a few holes, which may be true, illegal, wrong or miscounted."""
        rng = self.rng
        situation = accounts.random_situation(self.order, rng, legal=rng.random() < 0.85)
        if not self.order.legal(situation):
            account = accounts.Account(self.order, situation)
        else:
            table = accounts.play(self.order, situation, rng)
            way = rng.random()
            if way < 0.35:
                table = accounts.play_with_mistake(self.order, situation, table, rng) or table
            account = self.account(situation, table)
            accounts.drop_working(account, rng, rng.choice((0.6, 1, 1)))
            if way > 0.85 and not table.has_fault:
                accounts.spoil_working(account, table, rng)
            accounts.drop_claims(account, rng, 0.15)
        for _ in range(rng.randint(0, 4)):
            self.forget_something(account)
        return account

    def differs_from_oracle(self, line, account, judgement):
        if line["verdict"] not in judgement.verdicts:
            return f"expected {' or '.join(sorted(judgement.verdicts))}"
        if judgement.results is None or line["verdict"] == "unchecked":
            return None
        results = {name: value for name, value in self.results(line).items()
                   if name in judgement.results
                   or not (name in judgement.chosen and value == account.claims[name])}
        return results != judgement.results and f"expected the results {judgement.results}"

    def test_verdict_equals_brute_force(self):
        cases, too_open = [], 0
        while len(cases) < 2 * ORDERS:
            account = self.muddled_account()
            try:
                cases.append((account, oracle.judge(account, MOST_FILLINGS)))
            except oracle.TooOpen:
                too_open += 1
                self.assertLess(too_open, ORDERS, "the model would be tried only on easy orders")
        self.hold(cases, self.differs_from_oracle)


class OrderWithDice(Properties):
    def test_forgetting_never_creates_an_error(self):
        cases = []
        for situation, table in self.played(ORDERS // 2):
            account = self.account(situation, table)
            accounts.drop_working(account, self.rng, 0.6)
            if self.rng.random() < 0.5:
                accounts.spoil_working(account, table, self.rng)
            for _ in range(4):
                account = account.copy()
                self.forget_something(account)
                cases.append((account,))
        self.hold(cases, lambda line, _: (
            severe(line, "error") or line["verdict"] in ("illegal", "wrong"))
            and "its results are true, so this is a slip at worst")

    def test_wrong_result_is_caught_once(self):
        cases = []
        for situation, table in self.played():
            mistaken = accounts.play_with_mistake(self.order, situation, table, self.rng)
            if mistaken:
                account = self.account(situation, mistaken)
                accounts.drop_working(account, self.rng, 0.5)
                cases.append((account, mistaken.mistake))
        self.hold(cases, lambda line, _, mistake: (
            line["verdict"] != "wrong" or [f["code"] for f in accusations(line)] != ["result"])
            and f"expected one finding, for {mistake}")

    def test_wrong_working_with_right_results_is_a_slip(self):
        cases = []
        for situation, table in self.played():
            account = self.account(situation, table)
            accounts.drop_working(account, self.rng, 0.5)
            if accounts.spoil_working(account, table, self.rng):
                cases.append((account, table.results))
        self.hold(cases, lambda line, _, results: (
            line["verdict"] != "slip" or severe(line, "error") or not accusations(line)
            or self.results(line) != results) and f"expected slip {results}")


class OrderInGames(Properties):
    def test_game_has_a_finding_only_where_the_players_went_wrong(self):
        games = [play_game(self.order, self.rng, 20, with_mistake=number % 4 > 0)
                 for number in range(ORDERS // 6)]
        self.assertTrue(any(game.mistake is not None for game in games))
        for game, (lines, closing) in zip(games, self.check_reports([g.xml for g in games])):
            self.assertEqual(len(lines), len(game.orders), f"seed {SEED}\n{game.xml}")
            for place, line in enumerate(lines):
                expected = ("wrong", 1) if place == game.mistake else ("confirmed", 0)
                if (line["verdict"], len(accusations(line))) != expected:
                    self.fail(f"seed {SEED}: expected {expected[0]}\n{game.orders[place]}\n"
                              f"{json.dumps(line)}\nin the game\n{game.xml}")
            self.assertEqual(accusations(closing), [], f"seed {SEED}\n{game.xml}")


def load_tests(loader, _tests, _pattern):
    suite = loader.suiteClass()
    for order in (order for model in MODELS for order in model.ORDERS):
        kinds = [EveryOrder] + [OrderWithDice] * bool(order.results)
        kinds += [OrderInGames] * (order.remembered is not None)
        name = f"{os.path.basename(order.rules)}.{type(order).__name__}"
        case = type(name, tuple(kinds), {"order": order, "__module__": __name__})
        suite.addTests(loader.loadTestsFromTestCase(case))
    return suite
