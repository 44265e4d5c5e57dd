#include "engine/tuples.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_BUCKETS = 64 };

static size_t hash_row(const Value *row, size_t width)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < width; i++)
        hash = (hash ^ (uint32_t)row[i]) * UINT64_C(0x9E3779B97F4A7C15) + (hash >> 29U);
    return (size_t)(hash >> 32U);
}

static void rebuild_buckets(Tuples *tuples, size_t count)
{
    tuples->buckets =
        memory_reserve(tuples->buckets, &tuples->bucket_capacity, count, sizeof *tuples->buckets);
    tuples->bucket_count = count;
    memset(tuples->buckets, 0, count * sizeof *tuples->buckets);
    for (size_t number = 0; number < tuples->count; number++) {
        size_t at = hash_row(tuples_row(tuples, number), tuples->width) & (count - 1);
        while (tuples->buckets[at] != 0)
            at = (at + 1) & (count - 1);
        tuples->buckets[at] = (uint32_t)number + 1;
    }
}

void tuples_restart(Tuples *tuples, size_t width)
{
    tuples->width = width;
    tuples->count = 0;
    tuples->values =
        memory_reserve(tuples->values, &tuples->value_capacity, FEWEST_BUCKETS, sizeof(Value));
    rebuild_buckets(tuples, FEWEST_BUCKETS);
}

static bool same_row(const Value *a, const Value *b, size_t width)
{
    for (size_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

size_t tuples_add(Tuples *tuples, const Value *row)
{
    const size_t width = tuples->width;
    const size_t last = tuples->bucket_count - 1;
    size_t at = hash_row(row, width) & last;
    for (; tuples->buckets[at] != 0; at = (at + 1) & last)
        if (same_row(tuples_row(tuples, tuples->buckets[at] - 1), row, width))
            return tuples->buckets[at] - 1;

    const size_t number = tuples->count++;
    tuples->values = memory_reserve(tuples->values, &tuples->value_capacity, tuples->count * width,
                                    sizeof(Value));
    memcpy(tuples->values + number * width, row, width * sizeof(Value));
    tuples->buckets[at] = (uint32_t)number + 1;
    if (tuples->count * 2 > tuples->bucket_count)
        rebuild_buckets(tuples, tuples->bucket_count * 4);
    return number;
}

void tuples_free(Tuples *tuples)
{
    free(tuples->values);
    free(tuples->buckets);
    *tuples = (Tuples){0};
}
