/* Exact chances of some slots' values, taken together. */
#ifndef UMPIRE_ENGINE_DISTRIBUTION_H
#define UMPIRE_ENGINE_DISTRIBUTION_H

#include "engine/explore.h"
#include "engine/weights.h"

typedef struct {
    const Value *values; /* Distribution.width of them; any may be none, a fault or unknown */
    mpq_srcptr chance;   /* above 0, in lowest terms */
} Chance;

/* It lives in an arena, numbers included: nothing needs clearing. */
typedef struct {
    size_t width;
    const Chance *items; /* in rising order of values, no two alike; the chances add up to 1 */
    size_t count;
} Distribution;

/* From an exploration made with PURPOSE_WEIGH that kept `width` slots. */
const Distribution *distribution_from(const Exploration *exploration, size_t width, Arena *arena);
/* Of some of the columns, in the order given. */
const Distribution *distribution_project(const Distribution *joint, const size_t *columns,
                                         size_t width, Arena *arena);
const Distribution *distribution_keep(const Distribution *distribution, Arena *arena);
bool distribution_equal(const Distribution *a, const Distribution *b);
bool distribution_has(const Distribution *distribution, size_t column, Value value);
/* These two store into a number that the caller has initialised. */
void distribution_chance(const Distribution *distribution, size_t column, Value value,
                         mpq_t chance);
/* What is not a plain number counts as 0. */
void distribution_mean(const Distribution *distribution, size_t column, mpq_t mean);

/* Orders two rows of values by their first difference, as strcmp() does. */
int values_compare(const Value *a, const Value *b, size_t width);
const Value *values_keep(const Value *values, size_t width, Arena *arena);

#endif
