#include "stats/fairness.h"
#include "support/unit.h"

/* Zacariah Labby, "Weldon's Dice, Automated", Chance 22(4), 2009. */
static void labbys_dice_are_unfair(void **state)
{
    Fairness result = fairness_test((uint64_t[]){53222, 52118, 52465, 52338, 52244, 53285}, 6);
    assert_int_equal(result.method, FAIRNESS_CHI_SQUARE);
    assert_int_equal(result.rolls, 315672);
    assert_near(result.chi_square, 24.73, 0.005);
    assert_near(result.p, 1.57e-4, 0.005e-4);
}

static void the_tail_matches_the_printed_tables(void **state)
{
    assert_near(fairness_chi_square_tail(3.841, 1), 0.05, 1e-4);
    assert_near(fairness_chi_square_tail(5.991, 2), 0.05, 1e-4);
    assert_near(fairness_chi_square_tail(36.191, 19), 0.01, 1e-5);
    assert_near(fairness_chi_square_tail(124.342, 100), 0.05, 1e-4);
    assert_near(fairness_chi_square_tail(0, 5), 1, 0);
}

/* Reads `sequence` as eight rolls of a d4, and gives the sum of the squared counts. */
static uint64_t count_faces(unsigned sequence, uint64_t counts[4])
{
    uint64_t squares = 0;
    for (int i = 0; i < 8; i++)
        squares += 2 * counts[(sequence >> (2 * i)) % 4]++ + 1;
    return squares;
}

static void the_exact_test_matches_counting_every_sequence(void **state)
{
    enum { SEQUENCES = 1 << 16 };
    double at_least[65] = {0};
    for (unsigned i = 0; i < SEQUENCES; i++)
        for (uint64_t squares = count_faces(i, (uint64_t[4]){0}); squares > 0; squares--)
            at_least[squares] += 1.0 / SEQUENCES;
    for (unsigned i = 0; i < SEQUENCES; i += 97) {
        uint64_t counts[4] = {0};
        uint64_t squares = count_faces(i, counts);
        Fairness result = fairness_test(counts, 4);
        assert_int_equal(result.method, FAIRNESS_EXACT);
        assert_near(result.p, at_least[squares], 1e-12);
    }
}

static void extremes_are_handled(void **state)
{
    assert_int_equal(fairness_test((uint64_t[6]){0}, 6).method, FAIRNESS_TOO_FEW);
    assert_int_equal(fairness_test((uint64_t[6]){5}, 6).method, FAIRNESS_TOO_FEW);
    assert_near(fairness_test((uint64_t[]){1, 1, 1, 1, 1, 1}, 6).p, 1, 0);
    assert_near(fairness_test((uint64_t[6]){59}, 6).p / pow(6, -58), 1, 1e-9);
    assert_near(fairness_test((uint64_t[]){40}, 1).p, 1, 0);
    uint64_t counts[100];
    for (size_t i = 0; i < 100; i++)
        counts[i] = 2 + i % 7;
    assert_int_equal(fairness_test(counts, 20).method, FAIRNESS_EXACT);
    assert_int_equal(fairness_test(counts, 100).method, FAIRNESS_CHI_SQUARE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labbys_dice_are_unfair),
        cmocka_unit_test(the_tail_matches_the_printed_tables),
        cmocka_unit_test(the_exact_test_matches_counting_every_sequence),
        cmocka_unit_test(extremes_are_handled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
