/* What a listener hears of a report, and in what order. */
#include "base/text.h"
#include "replay/replay.h"
#include "support/unit.h"

#define REPORT(body) "<report rules='portable-napoleonic' record='full'>" body "</report>"
#define ROSTER "<unit id='a'/><unit id='b'/>"
#define COMBAT(result)                                                                             \
    "<order type='combat' unit='a' target='b'><roll name='attacker' dice='6' result='" result      \
    "'/><roll name='defender' dice='6'/></order>"

static void on_begin(void *heard, const Replay *replay)
{
    text_add(heard, replay_judge(replay) != NULL ? "begin" : "begin without rules");
}

static void on_order(void *heard, const Replay *replay, const JudgedOrder *judged)
{
    text_format(heard, ", %s in turn %d", verdict_name(judged->verdict), replay_turn(replay));
}

static void on_roll(void *heard, const Replay *replay, const LooseRoll *roll)
{
    (void)replay;
    text_format(heard, ", %zu dice", roll->dice_count);
}

static void on_finding(void *heard, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    text_format(heard, ", finding %s", finding->code);
}

static void on_end(void *heard, const Replay *replay)
{
    text_add(heard, replay_tally(replay)->read_to_end ? ", end" : ", broken off");
}

static Tally assert_heard(const char *report, const Overrides *overrides, const char *expected)
{
    Arena arena = {0};
    Text heard = {.arena = &arena};
    const Listener listener = {.context = &heard,
                               .begin = on_begin,
                               .order = on_order,
                               .roll = on_roll,
                               .finding = on_finding,
                               .end = on_end};
    RulesCache *cache = rules_cache_new();
    const XmlInput input = {.path = "report.xml", .bytes = report, .length = strlen(report)};
    const Tally tally = replay_file(cache, &input, overrides, &listener);
    assert_string_equal(text_string(&heard), expected);
    rules_cache_free(cache);
    arena_free(&arena);
    return tally;
}

static void everything_is_heard_in_its_place(void **state)
{
    (void)state;
    const Tally tally =
        assert_heard(REPORT(ROSTER "<turn number='1'><roll die='d6' dice='1 2'/>" COMBAT(
                         "safe") "</turn>"
                                 "<turn number='2'>" COMBAT("hit") "</turn>"),
                     NULL, "begin, 2 dice, confirmed in turn 1, wrong in turn 2, end");
    assert_int_equal(tally.verdicts[VERDICT_CONFIRMED], 1);
    assert_int_equal(tally.verdicts[VERDICT_WRONG], 1);
}

static void a_fault_outside_the_orders_is_counted_apart(void **state)
{
    (void)state;
    const Tally tally = assert_heard(REPORT("<turn number='2'/><turn number='1'/>"), NULL,
                                     "begin, finding turn, end");
    assert_int_equal(tally.warnings_outside_orders, 1);
    assert_int_equal(tally.errors_outside_orders, 0);
}

static void what_came_before_a_break_is_judged(void **state)
{
    (void)state;
    assert_heard("<report rules='portable-napoleonic'>" ROSTER COMBAT("safe") "<order", NULL,
                 "begin, confirmed in turn 0, finding xml, broken off");
}

static void without_rules_nothing_begins_but_it_still_ends(void **state)
{
    (void)state;
    assert_heard("<report rules='no-such-game'>" ROSTER "</report>", NULL,
                 ", finding rules, broken off");
}

static void an_override_wins_over_the_report(void **state)
{
    (void)state;
    assert_heard("<report rules='no-such-game'>" ROSTER COMBAT("safe") "</report>",
                 &(Overrides){.rules = "portable-napoleonic"}, "begin, confirmed in turn 0, end");
}

int main(void)
{
    xml_prepare();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_heard_in_its_place),
        cmocka_unit_test(a_fault_outside_the_orders_is_counted_apart),
        cmocka_unit_test(what_came_before_a_break_is_judged),
        cmocka_unit_test(without_rules_nothing_begins_but_it_still_ends),
        cmocka_unit_test(an_override_wins_over_the_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
