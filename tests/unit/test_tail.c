#include "base/memory.h"
#include "base/random.h"
#include "stats/tail.h"
#include "support/unit.h"
#include "write/chance.h"

static void add(Trials *trials, int count, unsigned long ways, unsigned long of)
{
    mpq_t chance;
    mpq_init(chance);
    mpq_set_ui(chance, ways, of);
    mpq_canonicalize(chance);
    for (int i = 0; i < count; i++)
        trials_add(trials, chance);
    mpq_clear(chance);
}

/* Gives "LOW HIGH", or "" if there are no fractions. */
static const char *fractions(const Trials *trials, uint64_t successes, char text[64])
{
    mpq_t low;
    mpq_t high;
    mpq_inits(low, high, NULL);
    text[0] = '\0';
    if (trials_exact_tails(trials, successes, low, high))
        gmp_snprintf(text, 64, "%Qd %Qd", low, high);
    mpq_clears(low, high, NULL);
    return text;
}

/* From Battle for Wesnoth's issue 4066 and TripleA's issue 7159. */
static void published_answers_are_exact(void **state)
{
    char text[64];
    Trials strikes = {0};
    add(&strikes, 3, 7, 10);
    add(&strikes, 1, 6, 10);
    assert_contains(fractions(&strikes, 2, text), "981/2500 ");
    assert_near(trials_tails(&strikes, 2).low, 0.3924, 1e-15);
    assert_near(strikes.sum.mean, 2.7, 1e-12);
    assert_near(strikes.sum.variance, 0.87, 1e-12);
    trials_free(&strikes);

    Trials dice = {0};
    Trials others = {0};
    add(&dice, 5, 4, 6);
    add(&others, 14, 3, 6);
    trials_merge(&dice, &others);
    assert_contains(fractions(&dice, 5, text), "15565/1327104 ");
    assert_near(sum_tails(&dice.sum, 5).low, 15565.0 / 1327104, 1e-15);
    trials_free(&dice);
    trials_free(&others);
}

static void foregone_trials_are_no_luck(void **state)
{
    char text[64];
    Trials trials = {0};
    assert_string_equal(fractions(&trials, 0, text), "1 1");
    add(&trials, 2, 1, 1);
    add(&trials, 2, 0, 1);
    assert_string_equal(fractions(&trials, 2, text), "1 1");
    assert_string_equal(fractions(&trials, 9, text), "1 0");
    assert_near(sum_tails(&trials.sum, 1).low, 0, 0);
    trials_free(&trials);
}

static void doubles_agree_with_fractions_far_into_the_tails(void **state)
{
    Random random = random_seeded(7);
    Trials trials = {0};
    for (int i = 0; i < 200; i++)
        add(&trials, 1, (unsigned long)random_between(&random, 0, 36), 36);
    for (int successes = 45; successes <= 155; successes += 11) {
        Tails exact = trials_tails(&trials, (uint64_t)successes);
        Tails rounded = sum_tails(&trials.sum, successes);
        assert_near(rounded.low / exact.low, 1, 1e-9);
        assert_near(rounded.high / exact.high, 1, 1e-9);
    }
    trials_free(&trials);
}

static void an_archive_is_grouped_and_still_worked_out(void **state)
{
    char text[64];
    Trials trials = {0};
    for (unsigned long ways = 1; ways <= 5; ways++)
        add(&trials, 20000, ways, 6);
    assert_int_equal(trials.sum.group_count, 5);
    assert_in_range(trials.kept, 1, 2000);
    assert_string_equal(fractions(&trials, 50000, text), "");
    /* The sum is symmetric, so at this size the normal curve is very close. */
    Tails tails = trials_tails(&trials, 49700);
    assert_false(tails.approximate);
    assert_near(tails.low, erfc(299.5 / sqrt(2 * 20000 * 35.0 / 36)) / 2, 1e-6);
    assert_near(tails.low, trials_tails(&trials, 50300).high, 1e-12);
    trials_free(&trials);
}

static void weighted_sums_match_listing_every_outcome(void **state)
{
    enum { VARIABLES = 6, OUTCOMES = 729 };
    Random random = random_seeded(8);
    for (int round = 0; round < 200; round++) {
        SumTerm terms[VARIABLES][3];
        Sum sum = {0};
        for (int i = 0; i < VARIABLES; i++) {
            for (int k = 0; k < 3; k++)
                terms[i][k] = (SumTerm){random_between(&random, -1, round % 6), (k + 1) / 6.0};
            sum_add(&sum, terms[i], 3);
        }
        int actual = random_between(&random, -7, 12);
        Tails listed = {0};
        for (int outcome = 0; outcome < OUTCOMES; outcome++) {
            SumTerm all = {0, 1};
            for (int i = 0, rest = outcome; i < VARIABLES; i++, rest /= 3)
                all = (SumTerm){all.value + terms[i][rest % 3].value,
                                all.chance * terms[i][rest % 3].chance};
            listed.low += all.value <= actual ? all.chance : 0;
            listed.high += all.value >= actual ? all.chance : 0;
        }
        assert_near(sum_tails(&sum, actual).low, listed.low, 1e-12);
        assert_near(sum_tails(&sum, actual).high, listed.high, 1e-12);
        sum_free(&sum);
    }
}

static void too_wide_a_sum_is_marked_approximate(void **state)
{
    Sum sum = {0};
    for (int i = 0; i < 100; i++)
        sum_add(&sum, (SumTerm[]){{-1000000 - i % 2, 0.5}, {1000000 + i % 2, 0.5}}, 2);
    Tails tails = sum_tails(&sum, 20000000);
    assert_true(tails.approximate);
    assert_near(tails.high, 0.02275, 1e-4);
    assert_near(tails.low, 0.97725, 1e-4);
    sum_free(&sum);
}

static void chances_are_said_plainly(void **state)
{
    static const struct {
        double chance;
        const char *words;
    } cases[] = {{0.083, "about 1 game in 12"},
                 {0.3924, "about 2 games in 5"},
                 {0.52, "about 1 game in 2"},
                 {0.9, "about 9 games in 10"},
                 {1.57e-4, "about 1 game in 6,400"},
                 {1.001e-6, "about 1 game in a million"},
                 {0, "less than 1 game in a million"},
                 {0.99, "nearly every game"},
                 {1, "every game"}};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(chance_in_words(&arena, cases[i].chance, "game"), cases[i].words);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_answers_are_exact),
        cmocka_unit_test(foregone_trials_are_no_luck),
        cmocka_unit_test(doubles_agree_with_fractions_far_into_the_tails),
        cmocka_unit_test(an_archive_is_grouped_and_still_worked_out),
        cmocka_unit_test(weighted_sums_match_listing_every_outcome),
        cmocka_unit_test(too_wide_a_sum_is_marked_approximate),
        cmocka_unit_test(chances_are_said_plainly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
