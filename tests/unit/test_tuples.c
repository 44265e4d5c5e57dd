#include "support/unit.h"

#include "engine/tuples.h"

/* Each row starts with all of the one before, and the first is empty. */
static void fill(Tuples *tuples)
{
    static const Value zeroes[300];
    for (size_t length = 0; length < 300; length++)
        assert_int_equal(tuples_add(tuples, zeroes, length), length);
    assert_int_equal(tuples_add(tuples, (Value[]){7, -7}, 2), 300);
    for (size_t length = 0; length < 300; length++)
        assert_int_equal(tuples_add(tuples, zeroes, length), length);
    assert_int_equal(tuples->count, 301);
    assert_int_equal(tuples_row(tuples, 300)[1], -7);
}

static void test_rows_of_any_length_keep_their_numbers(void **state)
{
    (void)state;
    Arena arena = {0};
    fill(&(Tuples){.arena = &arena});
    arena_free(&arena);

    Tuples on_heap = {0};
    fill(&on_heap);
    tuples_clear(&on_heap);
    fill(&on_heap);
    tuples_free(&on_heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rows_of_any_length_keep_their_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
