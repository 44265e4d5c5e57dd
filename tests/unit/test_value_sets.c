/* Sets of values, and the folding of names, held to the slow and obvious way. */
#include "base/name.h"
#include "base/random.h"
#include "rules/value.h"
#include "support/unit.h"

enum { LEAST = -70, SPAN = 140, TRIALS = 2000 };

typedef struct {
    ValueSet set;
    bool has[SPAN];
} Modelled;

static Modelled random_set(Random *random, int from, int width)
{
    Modelled made = {0};
    for (int pieces = random_between(random, 0, 4); pieces > 0; pieces--) {
        const int low = random_between(random, from, from + width - 1);
        const int high = random_between(random, low, low + (from + width - 1 - low) / 3);
        made.set = set_union(made.set, set_range(low, high));
        for (int value = low; value <= high; value++)
            made.has[value - LEAST] = true;
    }
    return made;
}

static void assert_lists_its_members(ValueSet set)
{
    size_t count = 0;
    for (Value value = LEAST; value < LEAST + SPAN; value++)
        if (set_has(set, value))
            assert_int_equal(set_member(set, count++), value);
    assert_int_equal(set_count(set), count);
}

static void hold_to_model(int width, bool exact)
{
    Random random = random_seeded(1815);
    for (int trial = 0; trial < TRIALS; trial++) {
        const int from = random_between(&random, LEAST, LEAST + SPAN - width);
        const Modelled a = random_set(&random, from, width);
        const Modelled b = random_set(&random, from, width);
        const ValueSet either = set_union(a.set, b.set);
        const ValueSet both = set_intersection(a.set, b.set);
        for (int i = 0; i < SPAN; i++) {
            if (exact || a.has[i] || b.has[i])
                assert_int_equal(set_has(either, LEAST + i), a.has[i] || b.has[i]);
            if (exact || (a.has[i] && b.has[i]))
                assert_int_equal(set_has(both, LEAST + i), a.has[i] && b.has[i]);
        }
        assert_lists_its_members(either);
        assert_lists_its_members(both);
    }
}

static void narrow_sets_are_exact(void **state)
{
    (void)state;
    hold_to_model(32, true);
}

static void wide_sets_lose_no_member(void **state)
{
    (void)state;
    hold_to_model(SPAN, false);
}

static const char *random_name(Random *random, Arena *arena)
{
    static const char *const pieces[] = {"a",        "A",        "b",        "_",       " ",
                                         "-",        ".",        "1",        "'",       "e",
                                         u8"\u00e9", u8"\u0301", u8"\u2019", u8"\u2013"};
    const char *name = "";
    for (int length = random_between(random, 0, 4); length > 0; length--)
        name = arena_format(arena, "%s%s", name,
                            pieces[random_below(random, sizeof pieces / sizeof *pieces)]);
    return name;
}

static void shortcuts_agree_with_folding(void **state)
{
    (void)state;
    Random random = random_seeded(1815);
    Arena arena = {0};
    size_t alike = 0;
    for (int trial = 0; trial < 50 * TRIALS; trial++) {
        const char *a = random_name(&random, &arena);
        const char *b = random_name(&random, &arena);
        const bool same = strcmp(name_fold(&arena, a), name_fold(&arena, b)) == 0;
        NameTable table = {0};
        name_table_add(&table, &arena, a, 0);
        assert_int_equal(name_equal(a, b), same);
        assert_int_equal(name_table_find(&table, b) == 0, same);
        alike += same && strcmp(a, b) != 0;
        arena_reset(&arena);
    }
    assert_true(alike > TRIALS / 2);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_sets_are_exact),
        cmocka_unit_test(wide_sets_lose_no_member),
        cmocka_unit_test(shortcuts_agree_with_folding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
