#include "base/memory.h"
#include "base/number.h"
#include "support/unit.h"

#include <limits.h>

static void numbers_are_read_as_typed(void **state)
{
    static const struct {
        const char *text;
        int value;
    } cases[] = {{"7", 7},
                 {"+2", 2},
                 {"-1", -1},
                 {"007", 7},
                 {" 3\t\n", 3},
                 {"+ 1", 1},
                 {u8"\u22122", -2},
                 {u8"\u20132", -2},
                 {u8"\u00a04\u202f", 4},
                 {"2147483647", INT_MAX},
                 {"-2147483648", INT_MIN}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int value = 99;
        assert_true(number_parse(cases[i].text, &value));
        assert_int_equal(value, cases[i].value);
    }
    int value = 0;
    assert_true(number_parse_bytes("123", 2, &value));
    assert_int_equal(value, 12);
}

static void anything_else_is_refused(void **state)
{
    const char *malformed[] = {"", " ", "+", "-", "+-1", "1 2", "1.5", "1x", "0x1", "2\xe2\x80"};
    const char *large[] = {"2147483648", "-2147483649", "-21474836480", "18446744073709551617"};
    int value = 99;
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_false(number_parse(malformed[i], &value) || number_is_too_large(malformed[i]));
    for (size_t i = 0; i < COUNT_OF(large); i++)
        assert_true(!number_parse(large[i], &value) && number_is_too_large(large[i]));
    assert_int_equal(value, 99);
}

static void ranges_take_any_dash(void **state)
{
    static const struct {
        const char *text;
        int low;
        int high;
    } cases[] = {{"1-3", 1, 3},        {"1..3", 1, 3},     {u8"1 \u2013 3", 1, 3},
                 {u8"1\u20263", 1, 3}, {"-2..-1", -2, -1}, {"-2--1", -2, -1},
                 {"-2-+2", -2, 2},     {"4", 4, 4}};
    int low = 0;
    int high = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(number_parse_range(cases[i].text, &low, &high));
        assert_int_equal(low, cases[i].low);
        assert_int_equal(high, cases[i].high);
    }
    const char *refused[] = {"3-1", "1-", "..3", "1.3", "1-2-3", "1 3", "1-99999999999"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(number_parse_range(refused[i], &low, &high));
}

static void yes_and_no_have_several_spellings(void **state)
{
    const char *answers[] = {"no", "YES", "N", "y", "False", u8" true\u00a0", "0", "1"};
    bool value = false;
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_true(number_parse_yes_no(answers[i], &value));
        assert_int_equal(value, i % 2);
    }
    const char *refused[] = {"", "ye", "none", "10", "yes no"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(number_parse_yes_no(refused[i], &value));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_typed),
        cmocka_unit_test(anything_else_is_refused),
        cmocka_unit_test(ranges_take_any_dash),
        cmocka_unit_test(yes_and_no_have_several_spellings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
