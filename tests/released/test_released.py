"""The two promises of doc/commands.md: released scripts go on working, and released files open.

If one of these fails, mend the program. The lists and files in this folder are only ever added to.
"""

import re
import xml.etree.ElementTree as ElementTree

import harness
import surface

XS = "{http://www.w3.org/2001/XMLSchema}"
TYPED = surface.HERE / "typed"
ROOTS = {path: ElementTree.parse(path).getroot() for path in sorted(surface.FILES.glob("*.xml"))}


def expanded(words):
    ranges = [re.fullmatch(r"(-?\d+)\.\.(-?\d+)", word) for word in words]
    return {word for word in words if ".." not in word} | {
        str(number) for found in ranges if found for number in range(int(found[1]), int(found[2]) + 1)}


class Case(harness.TestCase):
    def assert_kept(self, name, now, is_kept):
        old = surface.frozen(name)
        self.assertTrue(old)
        self.assertEqual({key: (words, now.get(key, "gone")) for key, words in old.items()
                          if key not in now or not is_kept(words, now[key])}, {})


class Scripts(Case):
    def test_commands_and_flags_stay(self):
        self.assert_kept("flags", surface.flags(), lambda old, now: old <= now and bool(old) == bool(now))

    def test_exit_statuses_stay(self):
        for words, status, done in surface.calls():
            with self.subTest(" ".join(words)):
                self.assertEqual(done.status, status, done.output)

    def test_json_keys_stay_and_keep_their_types(self):
        self.assert_kept("json", surface.json(), lambda old, now: now <= old)

    def test_typed_lines_write_what_they_wrote(self):
        def elements(path):
            return [(each.tag, each.attrib, (each.text or "").strip()) for each in ElementTree.parse(path).iter()]

        done = harness.run("record", self.folder / "new.xml", TYPED / "napoleonic.txt", "--rules=portable-napoleonic")
        self.assertEqual(done.status, 0, done.output)
        self.assertEqual(elements(self.folder / "new.xml"), elements(TYPED / "napoleonic.xml"))

    def test_every_kind_of_typed_line_is_frozen(self):
        told = harness.run("record", self.folder / "new.xml", self.write("help.txt", "help"), "--rules=three-dice").stdout
        offered = set(re.findall(r"^  (\w+)", told.split("The orders of")[0], re.M))
        self.assertIn("terrain", offered)
        self.assertLessEqual(offered, set(re.findall(r"^\w+", (TYPED / "napoleonic.txt").read_text(), re.M)))

    def test_every_json_kind_and_key_is_under_its_command_in_the_manual(self):
        manual = (harness.SRCDIR / "doc" / "json.md").read_text("utf-8")
        sections = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## |\Z)", manual, re.S | re.M))
        missing = set()
        for heading, path in surface.json():
            command, kind = heading.split()
            entries = re.findall(r"^- .*(?:\n  .*)*", sections[command], re.M)
            own = [entry for entry in entries if f"`{kind}`" in entry.split(":")[0]]
            if not own:
                missing.add(heading)
                continue
            # What several kinds share is told between the entries, or under `check`.
            told = own[0] + re.sub(r"^- .*(?:\n  .*)*", "", sections[command], flags=re.M)
            if re.search(r"as in check|the tallies", own[0]):
                told += sections["check"]
            missing |= {f"{heading} {key}" for key in re.findall(r"\w+", path) if f"`{key}`" not in told}
        self.assertEqual(missing, set())


class Files(Case):
    def test_every_rule_set_opens(self):
        for path in [path for path, root in ROOTS.items() if root.tag == "rules" and "parts" not in path.name]:
            with self.subTest(path.name):
                done = harness.run("rules", path)
                self.assertEqual((done.status, done.stderr), (0, ""))

    def test_every_report_opens_whole(self):
        for path, root in [(path, root) for path, root in ROOTS.items() if root.tag == "report"]:
            with self.subTest(path.name):
                done = harness.run("check", path, "--format", "json")
                self.assertLess(done.status, 2, done.output)
                self.assertEqual(len(done.orders), len(root.findall("order") + root.findall("turn/order")))

    def test_the_built_in_rule_sets_keep_their_names(self):
        self.assert_kept("names", surface.names(), lambda old, now: expanded(old) <= expanded(now))

    def test_each_built_in_rule_set_is_amended(self):
        built_in = {line["id"] for line in harness.run("rules", "--format", "json").json()}
        self.assertLessEqual(built_in, {root.get("extends") for root in ROOTS.values()})

    def test_the_files_use_all_of_both_schemas(self):
        for name, top in (("report", "Report"), ("rules", "rules")):
            schema = Schema(harness.SRCDIR / "schemas" / f"{name}.xsd")
            used = {use for root in ROOTS.values() if root.tag == name for use in schema.uses(root, top)}
            self.assertEqual(schema.all_uses() - used, set())


class Schema:
    """A use is an attribute or a child of one type. What may stand anywhere is one use in all."""

    def __init__(self, path):
        root = ElementTree.parse(path).getroot()
        self.types = {node.get("name"): node for node in root.iter(f"{XS}complexType")}
        self.common = {node.get("name") for node in root.iterfind(f"{XS}attributeGroup/{XS}attribute")}

    def use(self, kind, name):
        return name if name in self.common | {"id", "<note>"} else f"{kind} {name}"

    def all_uses(self):
        return self.common | {self.use(kind, form.format(part.get("name"))) for kind, node in self.types.items()
                              for tag, form in (("attribute", "{}"), ("element", "<{}>"))
                              for part in node.iter(XS + tag)}

    def uses(self, element, kind):
        yield from (self.use(kind, name) for name in element.attrib)
        children = {node.get("name"): node.get("type") for node in self.types[kind].iter(f"{XS}element")}
        for child in element:
            if child.tag in children:
                yield self.use(kind, f"<{child.tag}>")
                yield from self.uses(child, children[child.tag])
