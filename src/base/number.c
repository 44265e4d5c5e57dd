#include "base/number.h"

#include "base/memory.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *at;
    size_t left;
} Cursor;

/* No-break, en, em, figure, thin, hair, zero-width, narrow no-break and ideographic spaces. */
static const char *const WIDE_BLANKS[] = {u8"\u00a0", u8"\u2002", u8"\u2003", u8"\u2007",
                                          u8"\u2009", u8"\u200a", u8"\u200b", u8"\u202f",
                                          u8"\u3000", u8"\ufeff"};
/* The minus sign, then the hyphens and dashes that editors put in its place. */
static const char *const WIDE_DASHES[] = {u8"\u2212", u8"\u2010", u8"\u2011",
                                          u8"\u2012", u8"\u2013", u8"\u2014",
                                          u8"\u2015", u8"\ufe63", u8"\uff0d"};
static const char *const ELLIPSIS = u8"\u2026";

static void advance(Cursor *cursor, size_t bytes)
{
    cursor->at += bytes;
    cursor->left -= bytes;
}

static bool take(Cursor *cursor, const char *expected)
{
    size_t length = strlen(expected);
    if (cursor->left < length || memcmp(cursor->at, expected, length) != 0)
        return false;
    advance(cursor, length);
    return true;
}

static bool take_wide(Cursor *cursor, const char *const *choices, size_t count)
{
    if (cursor->left == 0 || (unsigned char)*cursor->at < 0x80)
        return false;
    for (size_t i = 0; i < count; i++)
        if (take(cursor, choices[i]))
            return true;
    return false;
}

static bool take_dash(Cursor *cursor)
{
    return take(cursor, "-") || take_wide(cursor, WIDE_DASHES, COUNT_OF(WIDE_DASHES));
}

static bool take_blank(Cursor *cursor)
{
    return take(cursor, " ") || take(cursor, "\t") || take(cursor, "\n") || take(cursor, "\r") ||
           take_wide(cursor, WIDE_BLANKS, COUNT_OF(WIDE_BLANKS));
}

static bool at_digit(const Cursor *cursor)
{
    return cursor->left > 0 && *cursor->at >= '0' && *cursor->at <= '9';
}

static void skip_blanks(Cursor *cursor)
{
    while (cursor->left > 0 && !at_digit(cursor) && take_blank(cursor))
        continue;
}

static bool fits(int64_t value)
{
    return value >= INT_MIN && value <= INT_MAX;
}

/* Takes the blanks around it too. A number too large for an int gives some such number. */
static bool take_number(Cursor *cursor, int64_t *value)
{
    bool negative = false;
    if (!at_digit(cursor)) {
        skip_blanks(cursor);
        negative = !take(cursor, "+") && take_dash(cursor);
        skip_blanks(cursor);
        if (!at_digit(cursor))
            return false;
    }
    int64_t size = 0;
    for (; at_digit(cursor); advance(cursor, 1))
        if (fits(size))
            size = size * 10 + (*cursor->at - '0');
        else
            size = INT64_MAX;
    *value = negative ? -size : size;
    skip_blanks(cursor);
    return true;
}

bool number_parse_bytes(const char *text, size_t length, int *value)
{
    Cursor cursor = {text, length};
    int64_t number = 0;
    if (!take_number(&cursor, &number) || cursor.left > 0 || !fits(number))
        return false;
    *value = (int)number;
    return true;
}

bool number_parse(const char *text, int *value)
{
    return number_parse_bytes(text, strlen(text), value);
}

bool number_is_too_large(const char *text)
{
    Cursor cursor = {text, strlen(text)};
    int64_t number = 0;
    return take_number(&cursor, &number) && cursor.left == 0 && !fits(number);
}

/* Word processors turn three dots into one character. */
static bool take_range_mark(Cursor *cursor)
{
    return take_dash(cursor) || take(cursor, "...") || take(cursor, "..") || take(cursor, ELLIPSIS);
}

bool number_parse_range_bytes(const char *text, size_t length, int *low, int *high)
{
    Cursor cursor = {text, length};
    int64_t first = 0;
    if (!take_number(&cursor, &first))
        return false;
    int64_t last = first;
    if (take_range_mark(&cursor) && !take_number(&cursor, &last))
        return false;
    if (cursor.left > 0 || !fits(first) || !fits(last) || first > last)
        return false;
    *low = (int)first;
    *high = (int)last;
    return true;
}

bool number_parse_range(const char *text, int *low, int *high)
{
    return number_parse_range_bytes(text, strlen(text), low, high);
}

static bool take_measurement(Cursor *cursor, Measurement *measurement)
{
    skip_blanks(cursor);
    Cursor sign = *cursor;
    const bool negative = take_dash(&sign);
    int64_t whole = 0;
    const bool has_whole = take_number(cursor, &whole);
    const bool has_point =
        cursor->left > 1 && cursor->at[0] == '.' && cursor->at[1] >= '0' && cursor->at[1] <= '9';
    if ((!has_whole && (!has_point || negative)) || whole <= INT_MIN || whole >= INT_MAX)
        return false;
    *measurement = (Measurement){(int)whole, (int)whole, (int)whole};
    if (!has_point)
        return true;
    const char tenths = cursor->at[1];
    bool has_more = false;
    for (advance(cursor, 2); at_digit(cursor); advance(cursor, 1))
        has_more = has_more || *cursor->at != '0';
    skip_blanks(cursor);
    if (tenths == '0' && !has_more)
        return true;
    measurement->below -= negative;
    measurement->above = measurement->below + 1;
    const bool nearer_above =
        negative ? tenths < '5' || (tenths == '5' && !has_more) : tenths >= '5';
    measurement->nearest = nearer_above ? measurement->above : measurement->below;
    return true;
}

bool number_parse_measured(const char *text, Measurement *low, Measurement *high)
{
    Cursor cursor = {text, strlen(text)};
    Measurement first;
    if (!take_measurement(&cursor, &first))
        return false;
    Measurement last = first;
    if ((take_range_mark(&cursor) && !take_measurement(&cursor, &last)) || cursor.left > 0 ||
        first.below > last.below || first.above > last.above || first.nearest > last.nearest)
        return false;
    *low = first;
    *high = last;
    return true;
}

static bool is_only_word(Cursor cursor, const char *word)
{
    size_t length = strlen(word);
    if (cursor.left < length || strncasecmp(cursor.at, word, length) != 0)
        return false;
    advance(&cursor, length);
    skip_blanks(&cursor);
    return cursor.left == 0;
}

bool number_parse_yes_no(const char *text, bool *value)
{
    static const struct {
        const char *word;
        bool value;
    } answers[] = {{"yes", true},  {"no", false},    {"y", true}, {"n", false},
                   {"true", true}, {"false", false}, {"1", true}, {"0", false}};
    Cursor cursor = {text, strlen(text)};
    skip_blanks(&cursor);
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        if (is_only_word(cursor, answers[i].word)) {
            *value = answers[i].value;
            return true;
        }
    }
    return false;
}

size_t number_blank_length(const char *text, size_t length)
{
    Cursor cursor = {text, length};
    return take_blank(&cursor) ? length - cursor.left : 0;
}

size_t number_dash_length(const char *text, size_t length)
{
    Cursor cursor = {text, length};
    return take_dash(&cursor) ? length - cursor.left : 0;
}
