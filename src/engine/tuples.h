/* A set of rows of values, all of one width, numbered in the order of their arrival. */
#ifndef UMPIRE_ENGINE_TUPLES_H
#define UMPIRE_ENGINE_TUPLES_H

#include "rules/value.h"

/* All zeroes is an empty set; call tuples_restart() to give it a width. */
typedef struct {
    Value *values;
    size_t value_capacity;
    size_t width;
    size_t count;
    uint32_t *buckets; /* a row's number plus one */
    size_t bucket_count;
    size_t bucket_capacity;
} Tuples;

/* Empties the set but keeps its memory. */
void tuples_restart(Tuples *tuples, size_t width);
/* The row's number, which is the old count if it is new. */
size_t tuples_add(Tuples *tuples, const Value *row);
void tuples_free(Tuples *tuples);

static inline const Value *tuples_row(const Tuples *tuples, size_t number)
{
    return tuples->values + number * tuples->width;
}

#endif
