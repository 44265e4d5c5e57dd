#include "engine/tuples.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_BUCKETS = 16 };

/* Room for more than `count` items. */
static inline void *reserve(Arena *arena, void *items, size_t *capacity, size_t count, size_t size)
{
    if (count < *capacity)
        return items;
    const size_t old = *capacity;
    *capacity = count < 2 * old ? 2 * old : count + FEWEST_BUCKETS;
    if (arena == NULL)
        return memory_resize(items, *capacity, size);
    void *larger = arena_new(arena, *capacity, size);
    return old == 0 ? larger : memcpy(larger, items, old * size);
}

static size_t length_of(const Tuples *tuples, size_t number)
{
    return tuples->starts[number + 1] - tuples->starts[number];
}

static inline bool is_row(const Tuples *tuples, size_t number, const Value *row, size_t length)
{
    if (length_of(tuples, number) != length)
        return false;
    const Value *known = tuples_row(tuples, number);
    for (size_t i = 0; i < length; i++)
        if (known[i] != row[i])
            return false;
    return true;
}

/* The row's bucket, or the empty one where it belongs. */
static inline uint32_t *bucket_of(const Tuples *tuples, const Value *row, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint32_t)row[i]) * UINT64_C(0x9E3779B97F4A7C15) + (hash >> 29U);
    for (size_t at = (size_t)(hash >> 32U);; at++) {
        uint32_t *bucket = &tuples->buckets[at & (tuples->bucket_count - 1)];
        if (*bucket == 0 || is_row(tuples, *bucket - 1, row, length))
            return bucket;
    }
}

/* Makes room for more than `rows`. No more than half the buckets are ever used. */
static void rebuild(Tuples *tuples, size_t rows)
{
    size_t count = FEWEST_BUCKETS;
    while (count <= 2 * rows)
        count *= 4;
    tuples->starts = reserve(tuples->arena, tuples->starts, &tuples->start_capacity, count / 2,
                             sizeof(uint32_t));
    tuples->starts[0] = 0;
    tuples->buckets =
        reserve(tuples->arena, tuples->buckets, &tuples->bucket_capacity, count, sizeof(uint32_t));
    tuples->bucket_count = count;
    memset(tuples->buckets, 0, count * sizeof(uint32_t));
    for (size_t number = 0; number < tuples->count; number++)
        *bucket_of(tuples, tuples_row(tuples, number), length_of(tuples, number)) =
            (uint32_t)number + 1;
}

size_t tuples_add(Tuples *tuples, const Value *row, size_t length)
{
    if (2 * tuples->count >= tuples->bucket_count)
        rebuild(tuples, tuples->count);
    uint32_t *bucket = bucket_of(tuples, row, length);
    if (*bucket == 0) {
        const size_t start = tuples->starts[tuples->count];
        tuples->values = reserve(tuples->arena, tuples->values, &tuples->value_capacity,
                                 start + length, sizeof(Value));
        if (length > 0)
            memcpy(tuples->values + start, row, length * sizeof *row);
        tuples->starts[++tuples->count] = (uint32_t)(start + length);
        *bucket = (uint32_t)tuples->count;
    }
    return *bucket - 1;
}

void tuples_clear(Tuples *tuples)
{
    const size_t rows = tuples->count;
    tuples->count = 0;
    rebuild(tuples, rows);
}

void tuples_free(Tuples *tuples)
{
    free(tuples->values);
    free(tuples->starts);
    free(tuples->buckets);
    *tuples = (Tuples){0};
}

void key_grow(TupleKey *key)
{
    key->values = reserve(key->arena, key->values, &key->capacity, key->length, sizeof(Value));
}

void key_add_set(TupleKey *key, ValueSet set)
{
    key_add(key, set.low);
    key_add(key, set.high);
    key_add(key, set.none + 2 * set.unknown);
    for (unsigned shift = 0; shift < 32; shift += 16)
        key_add(key, (Value)(set.mask >> shift & 0xFFFFU));
}
