"""Plays random rule sets from their sheets alone, and compares the chances with those of `odds`."""

import operator
import random
import re
from collections import Counter
from fractions import Fraction
from html.parser import HTMLParser

import harness

SEED = 17
GRADES = ["raw", "line", "guard"]
ARMS = ["foot", "horse", "guns"]
TESTS = {
    "above": operator.gt,
    "below": operator.lt,
    "at least": operator.ge,
    "at most": operator.le,
}


def random_condition(dice, depth):
    if depth > 0:
        joint = dice.choice([" and ", " or "])
        parts = [random_condition(dice, dice.randrange(depth)) for _ in range(dice.randint(2, 3))]
        return dice.choice(["", "not "]) + f"({joint.join(parts)})"
    role = dice.choice(["unit", "target"])
    sides = dice.sample(["range", f"{role}.size", dice.choice(["2", "option.reach"])], 2)
    return dice.choice(["", "not "]) + dice.choice([
        f"({sides[0]} {dice.choice(list(TESTS))} {sides[1]})",
        f"({role}.arm in ({', '.join(dice.sample(ARMS, dice.randint(1, 2)))}))",
        f"{role}.shaken",
        "option.grim",
    ])


def random_rules(dice):
    def rows(words, low, high):
        return " ".join(f'{word}="{dice.randint(low, high)}"' for word in words)

    modifiers = "".join(
        f'<modifier id="m{n}" add="{dice.choice([-2, -1, 1, 2])}" '
        f'when="{random_condition(dice, n % 3)}"/>'
        for n in range(5)
    )
    edge = dice.choice([
        "target.nerve + option.reach",
        "max(2, 2 * target.nerve - option.reach)",
        "round_up((target.nerve + 3 * target.bulk) / 2)",
        "(target.nerve - 7) / 2 + (if option.grim then 6 else target.bulk + 4)",
    ])
    return f"""<rules id="random">
      <option id="reach" values="1..3"/><option id="grim"/>
      <unit>
        <attribute id="grade" values="{" ".join(GRADES)}"/>
        <attribute id="arm" values="{" ".join(ARMS)}"/>
        <attribute id="size" values="1..4"/><attribute id="shaken"/>
        <lookup id="nerve" by="grade" {rows(GRADES, 1, 5)}/>
        <lookup id="bulk" by="arm" {rows(ARMS, 0, 2)}/>
      </unit>
      <order id="fire">
        <fact id="range" values="1..4"/>
        <roll id="shot" dice="2d6">{modifiers}
          <modifier id="weight" add="unit.bulk - option.reach" when="target.arm is not guns"/>
          <band result="miss" below="{edge}"/>
          <band result="pin" from="{edge}" to="{edge} + {dice.randint(0, 2)} + option.reach"/>
          <otherwise result="kill"/>
        </roll>
      </order></rules>"""


class Tables(HTMLParser):
    """The page's tables, as rows of cells."""

    def __init__(self, page):
        super().__init__()
        self.tables, self.is_in_cell = [], False
        self.feed(page.replace("−", "-"))

    def handle_starttag(self, tag, attrs):
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("th", "td"):
            self.tables[-1][-1].append("")
            self.is_in_cell = True

    def handle_endtag(self, tag):
        self.is_in_cell &= tag not in ("th", "td")

    def handle_data(self, data):
        if self.is_in_cell:
            self.tables[-1][-1][-1] += data


def holds(words, facts):
    """Reads a condition as a player would. A clause with no subject has that of the last."""
    subject = None

    def value(noun):
        noun = noun.removeprefix("the ").replace("'s ", ".")
        return int(noun) if noun.isdigit() else facts[noun]

    def clause(match):
        nonlocal subject
        subject = match["subject"] or subject
        rest = match["rest"]
        if rest == "shaken":
            truth = value(f"{subject}.shaken") == "yes"
        elif test := next((test for test in TESTS if rest.startswith(test)), None):
            truth = TESTS[test](value(subject), value(rest[len(test) + 1:]))
        else:
            truth = value(subject) in re.split(", | or ", rest)
        return str(truth != bool(match["no"]))

    noun, arm = r"the \w+(?:'s \w+)?", f"(?:{'|'.join(ARMS)})"
    rest = rf"shaken|(?:{'|'.join(TESTS)}) (?:\d|{noun})|{arm}(?:(?:, | or ){arm})*"
    logic = re.sub(rf"(?:(?P<subject>{noun}) )?is (?P<no>not )?(?P<rest>{rest})", clause, words)
    assert re.fullmatch(r"(True|False|and|or|[(), ])*", logic), words
    # English has no precedence, so "and" and "or" must never meet outside brackets.
    while True:
        inner = re.search(r"\(([^()]*)\)", logic)
        run = inner[1] if inner else logic
        assert not (" and " in run and " or " in run), words
        truth = "True" in run if " or " in run else "False" not in run
        if not inner:
            return truth
        logic = logic[:inner.start()] + str(truth) + logic[inner.end():]


def scores_for(table, facts):
    """Each result with its scores, in whichever of its three shapes the table has."""
    head, *rows = table

    def fits(title, label):
        return facts[title.lower().replace("'s ", ".")] in label.split(", ")

    if head[1] == "Result":
        return {result: scores for scores, result in rows}
    if head[1].startswith("Target's"):
        (row,) = [row for row in rows if fits(head[0], row[0]) and fits(head[1], row[1])]
        return dict(zip(head[2:], row[2:]))
    (column,) = [c for c in range(1, len(head)) if fits(head[0], head[c])]
    return {row[0]: row[column] for row in rows}


def reaches(total, scores):
    if match := re.fullmatch(r"(-?\d+) or less", scores):
        return total <= int(match[1])
    match = re.fullmatch(r"(-?\d+)(?:–| to )(-?\d+)", scores)
    return bool(match) and int(match[1]) <= total <= int(match[2])


def play(tables, facts):
    net = 0
    for table in tables:
        for amount, words in table[1:] if table[0] == ["Add", "Modifier"] else []:
            net += int(amount) * holds(words.partition(": ")[2], facts)
    (results,) = [table for table in tables if "Miss" in str(table)]
    scores = scores_for(results, facts)
    totals = [first + second + net for first in range(1, 7) for second in range(1, 7)]
    (other,) = [result for result in scores if scores[result] == "any other"]
    counts = Counter(
        next((result for result in scores if reaches(total, scores[result])), other)
        for total in totals
    )
    return {result.lower(): Fraction(count, 36) for result, count in counts.items()}


class Sheets(harness.TestCase):
    def test_playing_from_the_sheet_gives_the_odds(self):
        dice = random.Random(SEED)
        for number in range(20):
            rules = self.write("rules.xml", random_rules(dice))
            options = ["--option", f"reach={dice.randint(1, 3)}"]
            options += ["--option", f"grim={dice.choice(['yes', 'no'])}"]
            tables = Tables(harness.run("rules", rules, *options, "--format", "html").stdout).tables
            facts = {"range": dice.randint(1, 4)}
            for role in ("unit", "target"):
                facts[f"{role}.size"] = dice.randint(1, 4)
                facts[f"{role}.shaken"] = dice.choice(["yes", "no"])
            typed = [f"{name}={facts[name]}" for name in facts if name in rules.read_text()]
            keys = ["target.grade", "target.arm", "unit.arm"]
            done = harness.run(
                "odds", rules, "fire", *typed, *options, "--format", "json", "--by", ",".join(keys)
            )
            self.assertGreaterEqual(len(done.json("odds")), 9, done.output)
            for line in done.json("odds"):
                with self.subTest(number=number, given=line["given"]):
                    chances = play(tables, {**facts, **{k: line["given"][k] for k in keys}})
                    expected = {k: Fraction(v) for k, v in line["results"]["shot"].items()}
                    self.assertEqual(chances, expected)
