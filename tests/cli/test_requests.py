"""The frame of the page's requests."""

import asking
from asking import entry


class Frame(asking.TestCase):
    def test_an_unknown_or_empty_request_is_refused(self):
        self.assertIn('no request "dance"', self.session.refusal("dance"))
        self.assertIn("empty", self.session.refusal())

    def test_any_text_is_a_value(self):
        name = '<The "Old" Guard> & a=b'
        words = entry("order", entry("roll", dice="3 4"), unit=name) + entry("note", "> <é")
        order, note = self.session.ask("echo", *words)["entries"]
        self.assertEqual(order["values"], {"unit": name})
        self.assertEqual(order["children"][0]["values"], {"dice": "3 4"})
        self.assertEqual(note["text"], "> <é")

    def test_what_is_no_entry_is_refused(self):
        for words in (
            [],
            ["<order"],
            ["<dance", ">"],
            ["<order", ">", ">"],
            ["<order", "<turn", ">", ">"],
            ["<order", ":text", ">"],
            ["<order", "a=1", "a=2", ">"],
            ["<order", 'a"b=1', ">"],
            ["<order", "=1", ">"],
            ["<order", "bare", ">"],
        ):
            with self.subTest(words):
                self.assertIn("entry", self.session.refusal("echo", *words))
