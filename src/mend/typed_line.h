/* An entry as the line that would give it: the reverse of record/line.h. */
#ifndef UMPIRE_MEND_TYPED_LINE_H
#define UMPIRE_MEND_TYPED_LINE_H

#include "record/line.h"

/* NULL for a heading with nothing but its format and rules. Paragraphs are run together. */
const char *typed_line_of(const Entry *entry, const Vocabulary *vocabulary, Arena *arena);
/* A note's or an outcome's text, as that line has it. */
const char *typed_text_of(const Entry *entry, Arena *arena);

/* NULL for a house order of no known type. */
const OrderType *order_type_of(const Entry *order, const Rules *rules);
/* What a <roll> of an order stands for; NULL for a house roll. `type` may be NULL. */
const Roll *roll_of(const Entry *roll, const OrderType *type);
/* The value that an order claims for a result, in a roll or apart; else NULL. */
const char *claimed_result(const Entry *order, const OrderType *type, const char *name);

#endif
