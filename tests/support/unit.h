/* cmocka, with the headers that it needs first and the assertions that it lacks. */
#ifndef UMPIRE_TESTS_SUPPORT_UNIT_H
#define UMPIRE_TESTS_SUPPORT_UNIT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* cmocka's own works in single precision, and lets NaN pass. */
#define assert_near(actual, expected, tolerance)                                                   \
    assert_true(fabs((actual) - (expected)) <= (tolerance))

/* Fails as a comparison of strings, so that both are shown. */
static inline void assert_contains(const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL)
        assert_string_equal(text ? text : "(null)", part);
}

#endif
