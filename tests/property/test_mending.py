"""A listed line gives its entry again, and a mended game is the game typed right the first time."""

import random
import re
import xml.etree.ElementTree as ElementTree
from xml.sax.saxutils import quoteattr

import harness

AWKWARD = ["plain", "two words", 'a "b"', "#1", "x=y", "é’s", "“q”", "a&<b", "7", "turn", "a.b",
           "at", "hit", "flank", "elite", "2 bases", "x3", "E3"]


def spoken(line):
    """A name is the same however its words are joined."""
    return line.replace('"', "").replace("_", " ").lower()


def meaning(element):
    """What an entry says, whichever of two equal ways it says it in."""
    said = {(name.lower(), value) for name, value in element.items()}
    for child in element:
        name = child.get("name", "")
        if child.tag == "result":
            said |= {("result", *item) for item in child.items()}
        elif child.tag == "roll" and element.tag == "order":
            said |= {("result", name, value) if part == "result" else ("roll", name, part, value)
                     for part, value in child.items() if part != "name"}
            said.add(("modifiers", name, *sorted(
                (one.get("name", "?"), one.get("value", "?"), one.get("house", "no"))
                for one in child)))
    said -= {("modifiers", word[1]) for word in said}
    return element.tag, said, (element.text or "").strip()


def entries(path):
    root = ElementTree.parse(path).getroot()
    return [meaning(entry) for top in root
            for entry in ([top, *top] if top.tag in ("side", "turn", "board") else [top])]


def made_up_order(chance, units):
    def some(**choices):
        return "".join(f" {name}={quoteattr(chance.choice(values))}"
                       for name, values in choices.items() if chance.random() < 0.5)

    unit, target = chance.sample(units, 2)
    house = chance.random() < 0.2
    text = f"<order type={quoteattr(chance.choice(AWKWARD))} house='yes'" if house else \
        "<order type='combat'" + some(flank=["yes", "?"])
    text += some(unit=[unit], target=[target], source=AWKWARD, admitted=["yes"]) + ">"
    for roll in chance.sample(["attacker", "defender"], chance.randrange(3)):
        text += f"<roll name='{roll}'{some(dice=['3', '?', '1-3'], total=['4'], needed=['2+'])}"
        text += (some(result=["hit", "safe", "?"]) if roll == "attacker" else "") + ">"
        for _ in range(chance.randrange(3)):
            text += chance.choice([
                f"<modifier name='enemy_support'{some(value=['-1'])}/>", "<modifier value='+1'/>",
                f"<modifier name={quoteattr(chance.choice(AWKWARD))} value='1' house='yes'/>"])
        text += "</roll>"
    if chance.random() < 0.3:
        text += f"<roll name={quoteattr(chance.choice(AWKWARD))} house='yes' dice='4 5'/>"
    return text + f"<result{some(defender=['hit', 'safe'], defender_effect=['none'])}/></order>"


def made_up_report(chance):
    units = chance.sample(AWKWARD, 4)
    parts = ["<report rules='portable-napoleonic'><side id='our side'>"]
    parts += [f"<unit id={quoteattr(unit)} stands='2'/>" for unit in units] + ["</side>"]
    for turn in range(1, 4):
        parts += [f"<turn number='{turn}'>", *(made_up_order(chance, units) for _ in range(6)),
                  "<note>a # &quot;b</note>", f"<state unit={quoteattr(units[0])} sp='?'/></turn>"]
    return "".join(part + chance.choice(["", "\n", "\n  "]) for part in parts) + "</report>"


class Mending(harness.TestCase):
    def record(self, name, lines, *flags):
        return harness.run("record", name, *flags, cwd=self.folder,
                           stdin="".join(line + "\n" for line in lines))

    def listed(self, name):
        return re.findall(r"^ *([\d.]+)  (.*)$", self.record(name, ["list"]).stdout, re.MULTILINE)

    def type_afresh(self, lines, rules="portable-napoleonic"):
        (self.folder / "again.xml").unlink(missing_ok=True)
        run = self.record("again.xml", lines, "--rules", rules)
        self.assertLess(run.status, 2, run.output)
        return self.folder / "again.xml"

    def test_a_listed_line_gives_the_same_entry(self):
        for seed in range(3):
            with self.subTest(seed):
                self.write("game.xml", made_up_report(random.Random(seed)))
                before = entries(self.folder / "game.xml")
                listed = self.listed("game.xml")
                self.assertEqual(entries(self.type_afresh(line for _, line in listed)), before)
                run = self.record("game.xml", [f"edit {number} {line}"
                                               for number, line in reversed(listed[-8:])])
                self.assertLess(run.status, 2, run.output)
                self.assertEqual(entries(self.folder / "game.xml"), before)

    def test_the_samples_typed_again_have_the_same_verdicts(self):
        count = 0
        for path in sorted((harness.SRCDIR / "samples").glob("*.xml")):
            root = ElementTree.parse(path).getroot()
            if root.tag != "report" or root.find("rules") is not None:
                continue
            with self.subTest(path.name):
                if (path.parent / root.get("rules")).is_file():
                    root.set("rules", str(path.parent / root.get("rules")))
                self.write("game.xml", ElementTree.tostring(root))
                lines = [line for _, line in self.listed("game.xml")]
                again = self.type_afresh(lines, root.get("rules"))
                self.assertEqual([spoken(line) for _, line in self.listed("again.xml")],
                                 [spoken(line) for line in lines])
                self.assertEqual(harness.check(again.read_bytes()).verdicts,
                                 harness.check(ElementTree.tostring(root)).verdicts)
                count += 1
        self.assertGreater(count, 5)

    def test_a_game_goes_on_after_undo_as_if_the_lines_had_never_been_typed(self):
        roster = ["report record=full", "side a", "unit u stands=3", "side b", "unit v stands=3"]
        for seed in range(4):
            chance = random.Random(seed)
            typed, kept, undone = [], [], []
            for step in range(250):
                if kept and chance.random() < 0.2:
                    for _ in range(min(len(kept), chance.choice([1, 1, 1, 2, 9, 30]))):
                        typed.append("undo")
                        undone.append(kept.pop())
                elif undone and chance.random() < 0.5:
                    typed.append("redo")
                    kept.append(undone.pop())
                else:
                    kept.append(chance.choice([
                        "turn", f"unit r{step} side=a", f"change u sp={chance.randint(3, 6)}",
                        f"combat u v attacker=6 defender={chance.randint(1, 6)} "]))
                    typed += [kept[-1]] + ["combat u nobody"] * (chance.random() < 0.1)
                    undone = []
            ending = ["note The end", "show", "combat v u attacker=1 attacker_effect=1"]
            told = []
            for name, lines in ((f"undone{seed}.xml", typed), (f"plain{seed}.xml", kept)):
                run = self.record(name, roster + lines + ending, "--rules", "portable-napoleonic")
                reply = run.stdout.rpartition("How things stand")[2].replace(name, "")
                told.append((reply.partition(" confirmed")[0], (self.folder / name).read_text()))
            self.assertIn("combat: v -> u", told[0][0])
            self.assertEqual(*told)

    def test_edits_and_deletions_give_the_game_as_it_should_have_been_typed(self):
        chance = random.Random(1)

        def any_line():
            return chance.choice([
                "note x", "roll luck a d6 3", "change u sp=2", "combat u v attacker=5 defender=4",
                "combat v u flank=yes attacker=6:safe defender=6 defender.total=7"])

        lines = ["side a", "unit u", "unit v"]
        for turn in range(1, 6):
            lines += [f"turn {turn}", *(any_line() for _ in range(4))]
        self.record("game.xml", lines, "--rules", "portable-napoleonic")
        for _ in range(20):
            index = chance.randrange(3, len(lines))
            number = self.listed("game.xml")[index][0]
            if lines[index].startswith("turn") or chance.random() < 0.3:
                del lines[index]
                self.record("game.xml", [f"delete {number}"])
            else:
                lines[index] = any_line()
                self.record("game.xml", [f"edit {number} {lines[index]}"])
            self.assertEqual(entries(self.folder / "game.xml"), entries(self.type_afresh(lines)))
