/* Numbers, ranges and yes-or-no as people type them or paste them from a word processor.
   Blanks around the text, no-break spaces included, are ignored. On failure nothing is stored. */
#ifndef UMPIRE_BASE_NUMBER_H
#define UMPIRE_BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

/* One digit, signed or not, is nearly all that a report holds. */
static inline bool number_is_one_digit(const char *text, int *value)
{
    const char *digit = text + (*text == '+' || *text == '-');
    if (*digit < '0' || *digit > '9' || digit[1] != '\0')
        return false;
    *value = *text == '-' ? '0' - *digit : *digit - '0';
    return true;
}

/* A whole number that fits an int, after an optional "+", minus sign or dash of any kind. */
bool number_parse(const char *text, int *value);
/* The same for text that need not end in NUL. */
bool number_parse_bytes(const char *text, size_t length, int *value);
/* For wording a refusal: is this a well-formed whole number that only fails to fit? */
bool number_is_too_large(const char *text);

/* "1-3" with any dash, "1..3" or "-2..-1". A lone number is a range of one; "3-1" is refused. */
bool number_parse_range(const char *text, int *low, int *high);
bool number_parse_range_bytes(const char *text, size_t length, int *low, int *high);

/* A number that may have a decimal point, as "18.5" has, and the whole numbers about it. A half
   is nearer the one above. */
typedef struct {
    int below;
    int above;
    int nearest;
} Measurement;
/* One of them, or a range of two as above. */
bool number_parse_measured(const char *text, Measurement *low, Measurement *high);

/* yes, y, true or 1; no, n, false or 0; in any letter case. */
bool number_parse_yes_no(const char *text, bool *value);

/* The bytes taken by the blank that `text` starts with, or 0: for splitting a list of numbers. */
size_t number_blank_length(const char *text, size_t length);
/* The same for a minus sign or a dash of any kind. */
size_t number_dash_length(const char *text, size_t length);

#endif
