#include "base/random.h"
#include "stats/fairness.h"
#include "support/unit.h"

#include <limits.h>

static void it_gives_the_published_sequence(void **state)
{
    Random random = random_seeded(1234567);
    assert_int_equal(random_next(&random), UINT64_C(6457827717110365317));
    assert_int_equal(random_next(&random), UINT64_C(3203168211198807973));
    assert_int_equal(random_next(&random), UINT64_C(9817491932198370423));
}

static void a_die_is_fair(void **state)
{
    Random random = random_seeded(1);
    uint64_t counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int face = random_between(&random, 1, 6);
        assert_in_range(face, 1, 6);
        counts[face - 1]++;
    }
    assert_true(fairness_test(counts, 6).p > 0.01);
}

/* A bare remainder would land in the lowest third half of the time. */
static void huge_ranges_are_unbiased(void **state)
{
    Random random = random_seeded(2);
    uint64_t third = UINT64_C(1) << 62;
    int low = 0;
    int negative = 0;
    for (int i = 0; i < 3000; i++) {
        low += random_below(&random, 3 * third) < third;
        negative += random_between(&random, INT_MIN, INT_MAX) < 0;
    }
    assert_in_range(low, 900, 1100);
    assert_in_range(negative, 1400, 1600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_published_sequence),
        cmocka_unit_test(a_die_is_fair),
        cmocka_unit_test(huge_ranges_are_unbiased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
