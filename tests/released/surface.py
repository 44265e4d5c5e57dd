"""What the program offers now, in the form of the frozen lists beside this file.

A list has entries such as `check order: line=number remark=absent|string`: a heading, then names,
each with any words that go with it. An entry goes on over indented lines. To see what a new release
should add to a list:

    UMPIRE=build/umpire PYTHONPATH=tests/support python3 tests/released/surface.py flags|json|names
"""

import functools
import re
import sys
import tempfile
import textwrap
import xml.etree.ElementTree as ElementTree
from collections import defaultdict
from pathlib import Path

import harness

HERE = harness.SRCDIR / "tests" / "released"
FILES = HERE / "format-1"
YES_NO = {"no", "yes"}

# Objects whose keys are a rule set's words. In a path, "*" stands for any of those.
MAPS = re.compile(r"(.*\.)?(results|roles|state|attributes|given|means|rolls|choices|modifiers|example|chances)")
INNER_MAPS = {("odds", ".results.*"), ("fight", ".left.unit"), ("fight", ".left.target")}
TYPES = {dict: "object", list: "list", str: "string", int: "number", float: "number", bool: "boolean",
         type(None): "null"}


def lines_of(name):
    return re.findall(r"^[^#\n].*(?:\n .*)*", (HERE / name).read_text("utf-8"), re.MULTILINE)


def frozen(name):
    """The words of each (heading, name) in a list. A name may come again, with more words."""
    entries = defaultdict(set)
    for line in lines_of(f"{name}.txt"):
        heading, items = line.split(":", 1)
        for item in items.split():
            key, _, words = item.partition("=")
            entries[heading, key] |= set(filter(None, words.split("|")))
    return entries


@functools.lru_cache(maxsize=None)
def calls():
    """Each frozen call: its words, the status that it should give, and what it did."""
    with tempfile.TemporaryDirectory() as folder:
        for path in FILES.rglob("*.*"):
            harness.write(Path(folder) / path.relative_to(FILES), path.read_bytes())
        listed = [line.split() for line in lines_of("calls.txt")]
        return [(words, int(status), harness.run(*words, cwd=Path(folder))) for status, *words in listed]


def flags():
    entries = {}
    for command in harness.commands():
        listing = harness.run(command, "--help").stdout
        for letter, flag, value in re.findall(r"^  (?:(-\w), )?(--[\w-]+)(?: |\[=)?([^\s\]]*)", listing, re.M):
            choices = set(value.split("|")) if value.islower() else {"VALUE"} if value else set()
            entries.update({(command, name): choices for name in (letter, flag) if name})
    return entries


def walk(value, path, found, is_map):
    found[path].append(value)
    if isinstance(value, list):
        for item in value:
            walk(item, f"{path}[]", found, is_map)
    elif isinstance(value, dict):
        for key, item in value.items():
            walk(item, f"{path}.{'*' if is_map(path) else key}", found, is_map)


def json():
    """The types at each path. "absent" is among them if the key may be left out."""
    found = defaultdict(lambda: defaultdict(list))
    for words, _, done in calls():
        def is_map(path, command=words[0]):
            return MAPS.fullmatch(path) or (command, path) in INNER_MAPS
        for line in done.json() if "json" in words else []:
            walk(line, "", found[f"{words[0]} {line.pop('kind')}"], is_map)
    entries = {}
    for heading, paths in found.items():
        for path, values in list(paths.items())[1:]:
            holders = [] if path[-1] in "*]" else paths[path.rpartition(".")[0]]
            absent = {"absent"} if len(holders) > len(values) else set()
            entries[heading, path[1:]] = {TYPES[type(value)] for value in values} | absent
    return entries


def fold(name):
    return re.sub(r"[ _-]+", "_", " ".join(name.lower().split()))


def listed(text):
    return [word for word in text.split("," if "," in text else None) if word.strip()]


def words_of(part, synonyms):
    if part.get("type") == "number":
        return {f"{part['from']}..{part['to']}"} if "from" in part else set()
    if "values" not in part:
        return {f"<{part['type']}>"} if "type" in part else set()
    words = {fold(word) for word in part["values"]}
    groups = [group for group in synonyms[fold(part["id"])] if group & words]
    return set() if words == YES_NO else words.union(*groups)


def paths_in(element, path=""):
    """The ids by which house rules reach what is inside an element."""
    for child in element:
        key = child.tag if child.tag in ("unit", "side", "turn", "board") else child.get("id")
        if key and child.tag not in ("option", "attribute", "fact", "role", "terrain", "phase"):
            yield child, path + fold(key)
            yield from paths_in(child, f"{path}{fold(key)}/")
        elif child.tag in ("case", "halves", "then"):
            yield from paths_in(child, path)


def names_in(rules):
    (line,) = harness.run("rules", rules, "--format", "json").json()
    source = ElementTree.fromstring(harness.run("rules", rules, "--source").stdout)
    synonyms = defaultdict(list)
    for element in source.iterfind(".//*[@values][@id]"):
        synonyms[fold(element.get("id"))] += [set(map(fold, word.split("/"))) for word in listed(element.get("values"))]
    groups = {key: line[key] for key in ("options", "unit", "side", "turn")}
    groups["phases"] = [{"id": phase} for phase in line["phases"]]
    groups["terrain"] = [{"id": name} for terrain in source.iter("terrain")
                         for name in [terrain.get("id"), *listed(terrain.get("also", ""))]]
    groups["orders"] = line["orders"]
    for order in line["orders"]:
        groups.update({f"{order['id']} {key}": order[key] for key in ("roles", "facts", "rolls", "results")})
        groups.update({f"{order['id']} {roll['id']} modifiers": roll["modifiers"] for roll in order["rolls"]})
    for heading, parts in groups.items():
        for part in parts:
            yield (f"{rules} {heading}", fold(part["id"])), words_of(part, synonyms)
    for element, path in paths_in(source):
        holder, _, key = path.rpartition("/")
        is_listed = element.tag in ("order", "roll", "result", "unit", "side", "turn") or (
            element.tag == "modifier" and holder.count("/") == 1)
        if not is_listed:
            yield (f"{rules} parts of /{holder}", key), set()


def names():
    return dict(entry for line in harness.run("rules", "--format", "json").json() for entry in names_in(line["id"]))


def show(entries):
    lines = defaultdict(list)
    for (heading, name), words in entries.items():
        lines[heading].append(f"{name}={'|'.join(sorted(words))}" if words else name)
    for heading, items in lines.items():
        print(textwrap.fill(f"{heading}: {' '.join(items)}", 120, subsequent_indent="  ",
                            break_long_words=False, break_on_hyphens=False))


if __name__ == "__main__":
    old = frozen(sys.argv[1])
    now = {"flags": flags, "json": json, "names": names}[sys.argv[1]]()
    show({key: words for key, words in now.items() if key not in old or not words <= old[key]})
