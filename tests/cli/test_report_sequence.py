"""The order of play within a turn."""

import harness
import reports

SIDES = (
    '<side id="red"><unit id="r"/></side><side id="blue"><unit id="b"/></side>'
    '<side id="pink" ally="red"><unit id="p"/></side><side id="grey"><unit id="g"/></side>\n'
)


def orders(words):
    """Each word is TYPE or TYPE:UNIT."""
    pairs = [word.partition(":") for word in words.split()]
    return "".join(
        f'<order type="{kind}"' + (f' unit="{unit}"/>\n' if unit else "/>\n")
        for kind, _, unit in pairs
    )


def play(words, turn='first="red"', head=""):
    return reports.skirmish(f"{SIDES}<turn {turn}>{orders(words)}</turn>", head=head)


class Sequence(reports.TestCase):
    def test_a_whole_turn(self):
        self.assert_clean(play("bid:b bid:r shoot:r shout:b move:r shoot:b move:b rally:b rally:r"))

    def test_going_back_is_reported_once(self):
        run = play("move:r shoot:r shoot:r move:r")
        finding = self.assert_one(run, 1, "illegal", "shooting phase", "movement phase", "line 3")
        self.assertEqual((finding["line"], run.verdicts[1]), (4, "illegal"))

    def test_phases_outside_the_halves(self):
        self.assert_one(play("shoot:r bid:b"), 1, "illegal", "bid")
        self.assert_one(play("rally:r move:b"), 1, "illegal", "rally")

    def test_the_first_side_cannot_follow_the_second(self):
        self.assert_one(play("shoot:b move:r"), 1, "illegal", "of red", "of blue")

    def test_allies_share_a_half(self):
        self.assert_clean(play("shoot:p shoot:r move:p shoot:b"))
        self.assert_one(play("move:r shoot:p"), 1, "illegal")

    def test_a_third_side_has_a_half_of_its_own(self):
        self.assert_clean(play("move:r move:b shoot:g"))

    def test_an_order_for_any_half(self):
        self.assert_clean(play("shoot:r react:b move:r"))
        self.assert_clean(play("move:r react:r shoot:b"))
        self.assert_one(play("move:b react:r"), 1, "illegal")

    def test_nameless_units_may_be_of_either_side(self):
        self.assert_clean(play("move shoot move"))
        self.assert_one(play("move shoot move shoot"), 1, "illegal")

    def test_the_phase_of_a_nameless_unit_does_not_rest_on_its_defaults(self):
        def moved(words):
            return harness.check(f'<report rules="polemos-gdd"><turn><order type="move" side="a" {words}/>'
                                 '<order type="allocate" side="a"/></turn></report>')

        self.assert_clean(moved(""))
        self.assert_one(moved('unit.type="infantry"'), 1, "illegal", "movement phase")

    def test_when_the_turn_does_not_say_who_is_first(self):
        self.assert_clean(play("move:b shoot:r", turn="", head='record="full"'))
        self.assert_clean(play("move:b move:r shoot:b", turn=""))
        self.assert_one(play("move:b move:r shoot:b", turn="", head='record="full"'), 1, "illegal")
        self.assert_one(play("move:b shoot:b", turn=""), 1, "illegal")

    def test_each_turn_starts_afresh_and_outside_turns_anything_goes(self):
        back = orders("rally:r bid:r")
        turns = f'<turn first="red">{orders("rally:r")}</turn><turn>{orders("move:b move:r")}</turn>'
        self.assert_clean(reports.skirmish(SIDES + back + turns + back, head='record="full"'))

    def test_what_lasts_a_half_ends_with_it(self):
        self.assert_one(play("dig:r dig:r"), 1, "illegal", "dug")
        self.assert_clean(play("dig:r shoot:b dig:r"))

    def test_a_misspelt_first_side(self):
        run = play("move:b move:r", turn='first="bleu"')
        self.assert_one(run, 2, "unknown", 'did you mean "blue"')
