"""Plays a game through the page's requests, as the page would."""

from __future__ import annotations

import base64
import random
from pathlib import Path
from typing import Any

from asking import Session

Reply = dict[str, Any]


def words_of(entry: Reply) -> list[str]:
    """The words for an entry as a reply gives it."""
    words = [f"<{entry['kind']}", *(f"{name}={value}" for name, value in entry["values"].items())]
    if "text" in entry:
        words.append(f":{entry['text']}")
    return [*words, *(word for child in entry["children"] for word in words_of(child)), ">"]


class Game:
    """An open game. Its file is saved after each step, and its choices follow from the seed."""

    def __init__(self, session: Session, path: Path, dice: str = "umpire", seed: int = 1) -> None:
        self.session = session
        self.path = path
        self.dice = dice
        self.whim = random.Random(seed)
        self.questions: list[Reply] = []
        self.orders = 0
        self.view: Reply = self.ask("open", f"path={path.name}")["view"]

    def ask(self, name: str, *words: str) -> Reply:
        return self.session.ask(f"game-{name}", "game=1", *words)

    def refusal(self, name: str, *words: str) -> str:
        return self.session.refusal(f"game-{name}", "game=1", *words)

    def step(self, name: str, *words: str) -> Reply:
        reply = self.ask(name, f"dice={self.dice}", f"seed={self.whim.getrandbits(64)}", *words)
        self.view = reply.get("view", self.view)
        if "report" in reply:
            self.path.write_bytes(base64.b64decode(reply["report"]))
        return reply

    def throw(self, *faces: object) -> Reply:
        return self.step("answer", *(f"face={face}" for face in faces))

    def any_answer(self, question: Reply) -> list[str]:
        if question["kind"] == "dice":
            dice = [wanted["die"] for wanted in question["dice"] for _ in range(wanted["count"])]
            return [f"face={self.whim.choice(die['faces'])['value']}" for die in dice]
        assert question["kind"] != "illegal", question
        if "numbers" in question:
            return [f"value={min(question['numbers']['from'] + 2, question['numbers']['to'])}"]
        values = [answer["value"] for answer in question["answers"]]
        if not values:
            taken = {unit.get("cell") for unit in self.view["units"]}
            values = [c["name"] for c in self.view["board"]["cells"] if c["name"] not in taken]
        return [f"value={self.whim.choice([v for v in values if v != 'off'])}"]

    def finish(self, reply: Reply) -> Reply:
        """Answers questions until the step is done."""
        while reply["state"] == "asks":
            self.questions.append(reply["question"])
            reply = self.step("answer", *self.any_answer(reply["question"]))
        return reply

    def give(self, words: list[str]) -> Reply:
        return self.finish(self.step("give", *words))

    def unit(self, name: str) -> Reply:
        return next(unit for unit in self.view["units"] if unit["id"] == name)

    def distance_to_enemy(self, unit: Reply, cell: str) -> float:
        places = {c["name"]: complex(c["x"], c["y"]) for c in self.view["board"]["cells"]}
        enemies = [
            places[other["cell"]]
            for other in self.view["units"]
            if other["side"] != unit["side"] and "cell" in other
        ]
        return min((abs(places[cell] - enemy) for enemy in enemies), default=0)

    def best_offer(self, unit: Reply) -> Reply | None:
        """An attack, or else a move towards the enemy, or else whatever there is."""
        offers = self.ask("offers", f"unit={unit['id']}")
        attacks: list[Reply] = [offer for offer in offers["attacks"] if offer["sure"]]
        if attacks:
            return self.whim.choice(attacks)
        if unit["status"] == "unfinished":
            return None
        moves: list[Reply] = [move for move in offers["moves"] if move["sure"]]
        moves = [move for move in moves if move["cell"] != "off"]
        if moves and not (offers["others"] and self.whim.random() < 0.3):
            return min(moves, key=lambda move: self.distance_to_enemy(unit, move["cell"]))
        rest: list[Reply] = offers["others"] or offers["attacks"]
        return self.whim.choice(rest) if rest else None

    def play_once(self) -> Reply:
        """Gives an order, or does what the game is waiting for."""
        actions = {action["kind"]: action for action in self.view["actions"]}
        units = [unit for unit in self.view["units"] if unit["status"] in ("ready", "unfinished")]
        self.whim.shuffle(units)
        units.sort(key=lambda unit: unit["status"] == "ready")
        for unit in [] if "initiative" in actions else units:
            if offer := self.best_offer(unit):
                self.orders += 1
                return self.give(words_of(offer["entry"]))
        due = next((action for action in actions.values() if action["due"]), actions["turn"])
        return self.give(words_of(due["entry"]))

    def play(self, orders: int) -> None:
        """Until so many have been given, or the rules have decided the game."""
        for _ in range(4 * orders):
            if self.orders >= orders or "result" in self.view:
                return
            self.play_once()
