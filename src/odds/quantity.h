/* One number to be taken from an order's results: a chance, or a mean. */
#ifndef UMPIRE_ODDS_QUANTITY_H
#define UMPIRE_ODDS_QUANTITY_H

#include "base/diagnostic.h"
#include "engine/distribution.h"

/* The chance that every result is in its set, where set_of(VALUE_GAP) stands for a gap or an
 * overlap. If a lone number's set is empty, its mean. */
typedef struct {
    const size_t *results;
    const ValueSet *sets; /* an empty one has not been chosen */
    size_t count;
} Quantity;

/* From "defender=hit", "attacker=hit,defender=hit" or "margin". */
bool quantity_read(Quantity *quantity, const OrderType *order, const char *text,
                   Diagnostics *problems);
Quantity quantity_of(size_t result, ValueSet set, Arena *arena);
/* The same quantity for another rule set's order. False if that lacks a result, or all of its
 * values. */
bool quantity_translate(Quantity *own, const OrderType *order, const Quantity *quantity,
                        const OrderType *from, Arena *arena);
/* The values that matter most: the worst outcome, or "at least 1" of a number that harms. */
ValueSet result_focus(const Result *result);
bool quantity_is_mean(const Quantity *quantity);
/* "defender hit", "disorder 1 or more", "mean margin". */
const char *quantity_label(const Quantity *quantity, const OrderType *order, Arena *arena);
/* The distribution has a column for each of the quantity's results. NULL if the rules cannot tell.
 */
mpq_srcptr quantity_take(const Quantity *quantity, const Distribution *distribution, Arena *arena);

/* For a line of text: "driven back", "not rolled". */
const char *odds_value_name(const Result *result, Value value, Arena *arena);
/* As type_show(), but "unknown" in place of "?". */
const char *odds_result_value(const Result *result, Value value, Arena *arena);

#endif
