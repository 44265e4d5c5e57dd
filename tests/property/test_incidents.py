"""An incident that stands is never accused, whatever part of it a blog leaves out."""

import os
import random

import asking
import harness
from asking import entry

SEED = os.environ.get("UMPIRE_SEED", "1")
FAULTS = {"illegal", "wrong", "slip"}
SAMPLES = ["mechanisms.xml", "banners.xml", "squads.xml", "risk.xml"]


def words_of(rules, order, said, complete):
    """`said` maps (kind, id, ...) to a value."""
    words = ["incident", f"rules={rules}", f"complete={'yes' if complete else 'no'}"]
    inside = []
    for (kind, name, *_), value in said.items():
        if kind in ("option", "units"):
            words += [f"--{kind}", f"{name}={value}"]
    for roll in order["rolls"]:
        own = {key[2:]: value for key, value in said.items() if key[:2] == ("roll", roll["id"])}
        listed = [entry("modifier", name=k[1], value=v) for k, v in own.items() if len(k) == 2]
        if listed and complete:
            listed.append(entry("modifier", name="?", value="?"))
        claims = {key[0]: value for key, value in own.items() if len(key) == 1}
        if own:
            inside.append(entry("roll", *listed, name=roll["id"], **claims))
    results = {key[1]: value for key, value in said.items() if key[0] == "result"}
    facts = {key[1]: value for key, value in said.items() if key[0] == "fact"}
    inside += [entry("result", **results)] if results else []
    return words + entry("order", *inside, type=order["id"], **facts)


def any_value(chance, field):
    if "choices" in field:
        return chance.choice(field["choices"])["value"]
    least = field.get("from", 0)
    return chance.randint(least, min(field.get("to", 5), least + 5))


def has_values(field):
    """What follows from the rest is left out, since to state it at random is to tell a lie."""
    return field["type"] in ("yes_no", "word", "number") and "follows" not in field


class Incidents(asking.TestCase):
    def judge(self, said, complete):
        return self.session.ask(*words_of(self.rules, self.order, said, complete))

    def first_that_stands(self, said, key, values):
        for value in values:
            if self.judge({**said, key: value}, True)["verdict"] not in FAULTS:
                said[key] = value
                return

    def legal_situation(self, chance, rule_set):
        roles = self.order["roles"]
        for _ in range(30):
            said = {
                ("option", option["id"]): any_value(chance, option)
                for option in rule_set["options"]
                if option["id"] in self.order["options"]
            }
            for role in roles:
                least = 0 if role["optional"] else 1
                said["units", role["id"]] = least + (least < 1 + role["many"]) * (
                    chance.random() < 0.2
                )
            facts = [
                fact
                for fact in self.order["facts"]
                if has_values(fact) and said.get(("units", fact.get("role")), 1) > 0
            ]
            for fact in facts:
                if "default" not in fact and fact["lacks"] != "worked_out":
                    said["fact", fact["id"]] = any_value(chance, fact)
            if self.judge(said, True)["verdict"] not in FAULTS:
                for fact in chance.sample(facts, min(len(facts), 8)):
                    self.first_that_stands(said, ("fact", fact["id"]), [any_value(chance, fact)])
                return said
        return None

    def throw(self, chance, said, roll):
        faces = [face["value"] for die in roll["dice"][:1] for face in die["faces"]]
        counts = [roll["count"]] if "count" in roll else range(1, 9)
        apart = ", " if roll["drawn"] else " "
        throws = [apart.join(chance.choices(faces, k=count)) for count in counts if faces]
        key = ("roll", roll["id"], "drawn" if roll["drawn"] else "dice")
        self.first_that_stands(said, key, throws)
        if key not in said:
            return
        for modifier in chance.sample(roll["modifiers"], min(len(roll["modifiers"]), 4)):
            amounts = [modifier["amount"].replace("−", "-")] if "amount" in modifier else [1, -1]
            self.first_that_stands(said, ("roll", roll["id"], "modifier", modifier["id"]), amounts)
        if roll["summed"] and roll["modifiers"]:
            self.first_that_stands(said, ("roll", roll["id"], "net"), [0, 1, -1, 2])

    def true_incident(self, chance, rule_set):
        said = self.legal_situation(chance, rule_set)
        if said is not None:
            for roll in self.order["rolls"]:
                self.throw(chance, said, roll)
            for result in self.judge(said, True)["gives"]:
                said["result", result["id"]] = result["value"]
        return said

    def blanked(self, chance, said):
        kept = chance.choice([0.3, 0.6, 0.9])
        told = {key: value for key, value in said.items() if chance.random() < kept}
        for roll in self.order["rolls"]:
            key = ("roll", roll["id"], "dice")
            if key in told:
                blanks = ["?"] if "count" in roll else ["?", ""]
                faces = told[key].split()
                faces[1:] = [
                    f if chance.random() < kept else chance.choice(blanks) for f in faces[1:]
                ]
                told[key] = " ".join(faces)
        return told

    def try_rules(self, rules, incidents):
        chance = random.Random(f"{SEED} {rules.rsplit('/', 1)[-1]}")
        rule_set = self.session.ask("form", rules, "unsaid=yes")
        self.rules = rules
        confirmed = 0
        for self.order in rule_set["orders"] * incidents:
            said = self.true_incident(chance, rule_set)
            verdict = said is not None and self.judge(said, True)["verdict"]
            if verdict not in ("confirmed", "unchecked"):
                continue
            confirmed += verdict == "confirmed"
            for _ in range(3):
                reply = self.judge(self.blanked(chance, said), False)
                self.assertNotIn(
                    reply["verdict"], FAULTS, f"{reply['sentence']}\n{reply['report']}{said}"
                )
                self.assertNotRegex(reply["sentence"], r"_|=|\w\.\w")
        self.assertGreater(confirmed, 0)

    def test_built_in_rules(self):
        for rule_set in self.session.ask("rule-sets")["ruleSets"]:
            with self.subTest(rule_set["id"]):
                self.try_rules(rule_set["id"], 2)

    def test_other_mechanisms(self):
        for name in SAMPLES:
            with self.subTest(name):
                self.try_rules(str(harness.SRCDIR / "samples" / name), 2)
