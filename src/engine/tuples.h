/* A set of rows of values, numbered in the order of their arrival. To map rows to anything, keep
 * an array by those numbers. */
#ifndef UMPIRE_ENGINE_TUPLES_H
#define UMPIRE_ENGINE_TUPLES_H

#include "base/arena.h"
#include "rules/value.h"

/* Start one as `{.arena = ...}`, or as all zeroes to have it on the heap until tuples_free(). */
typedef struct {
    Arena *arena;
    size_t count;
    Value *values; /* row after row */
    size_t value_capacity;
    uint32_t *starts; /* where each row starts, and then where the next will */
    size_t start_capacity;
    uint32_t *buckets; /* a row's number plus one */
    size_t bucket_count;
    size_t bucket_capacity;
} Tuples;

/* The row's number, which is the old count if it is new. Rows may differ in length. */
size_t tuples_add(Tuples *tuples, const Value *row, size_t length);
/* Empties the set, and readies it for as many rows again. */
void tuples_clear(Tuples *tuples);
void tuples_free(Tuples *tuples);

/* It holds until the next row is added. */
static inline const Value *tuples_row(const Tuples *tuples, size_t number)
{
    return tuples->values + tuples->starts[number];
}

/* A row under construction. Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    Value *values;
    size_t length; /* may be lowered, to take values back */
    size_t capacity;
} TupleKey;

void key_grow(TupleKey *key);

static inline void key_add(TupleKey *key, Value value)
{
    if (key->length == key->capacity)
        key_grow(key);
    key->values[key->length++] = value;
}

void key_add_set(TupleKey *key, ValueSet set);

#endif
