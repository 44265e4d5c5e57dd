#include "audit/search/spreads.h"

#include "audit/search/layers.h"
#include "base/memory.h"

#include <stdlib.h>

Spreads *spreads_new(void)
{
    return memory_new(1, sizeof(Spreads));
}

void spreads_free(Spreads *store)
{
    tuples_free(&store->rows);
    tuples_free(&store->spreads);
    for (size_t i = 0; i < COUNT_OF(store->tallies); i++) {
        free(store->tallies[i].chances);
        free(store->tallies[i].rows);
    }
    tuples_free(&store->row_lists);
    free(store->possibles);
    free(store->room);
    layers_free(store->layers);
    free(store);
}

bool spread_has(Spread spread, size_t column, Value value)
{
    for (size_t i = 0; i < spread.count; i++)
        if (spread_values(spread, i)[column] == value)
            return true;
    return false;
}

void tally_make_room(Tally *tally, Value row)
{
    const size_t old = tally->capacity;
    tally->chances =
        memory_reserve(tally->chances, &tally->capacity, (size_t)row + 1, sizeof(double));
    for (size_t i = old; i < tally->capacity; i++)
        tally->chances[i] = 0;
    tally->rows =
        memory_reserve(tally->rows, &tally->row_capacity, tally->count + 1, sizeof(Value));
}

void tally_clear(Tally *tally)
{
    while (tally->count > 0)
        tally->chances[tally->rows[--tally->count]] = 0;
}

Value tally_keep(Tally *tally, Spreads *store, Value mark)
{
    const size_t length = 1 + tally->count * ENTRY_SIZE;
    store->room = memory_reserve(store->room, &store->room_capacity, length, sizeof(Value));
    store->room[0] = mark;
    for (size_t i = 0; i < tally->count; i++) {
        Value *entry = store->room + 1 + i * ENTRY_SIZE;
        const double sum = tally->chances[tally->rows[i]];
        const double chance = sum > LEAST_CHANCE ? sum : LEAST_CHANCE;
        entry[0] = tally->rows[i];
        memcpy(entry + 1, &chance, sizeof chance);
    }
    tally_clear(tally);
    return (Value)tuples_add(&store->spreads, store->room, length);
}

bool spreads_differ(Spreads *store, Value a, Value b)
{
    const Spread one = spread_get(store, a);
    const Spread other = spread_get(store, b);
    if (a == b || one.count != other.count)
        return a != b;
    Tally *tally = &store->tallies[0];
    for (size_t i = 0; i < one.count; i++)
        tally_add(tally, one.entries[i * ENTRY_SIZE], spread_chance(one, i));
    bool differ = false;
    for (size_t i = 0; i < other.count && !differ; i++) {
        const size_t row = (size_t)other.entries[i * ENTRY_SIZE];
        const double ratio =
            (row < tally->capacity ? tally->chances[row] : 0) / spread_chance(other, i);
        differ = ratio < 1 - ROUNDING || ratio > 1 + ROUNDING;
    }
    tally_clear(tally);
    return differ;
}

/* Very many spreads have the same rows, so they are first looked up by those alone. */
static Value keep_possible(Spreads *store, const Value *rows, size_t count, size_t stride)
{
    store->room = memory_reserve(store->room, &store->room_capacity, count + 1, sizeof(Value));
    for (size_t i = 0; i < count; i++)
        store->room[i] = rows[i * stride];
    const size_t known = store->row_lists.count;
    const size_t number = tuples_add(&store->row_lists, store->room, count);
    if (number == known) {
        Tally *tally = &store->tallies[1];
        for (size_t i = 0; i < count; i++)
            tally_add(tally, store->room[i], 1);
        store->possibles =
            memory_reserve(store->possibles, &store->possible_capacity, known + 1, sizeof(Value));
        store->possibles[number] = tally_keep(tally, store, 0);
    }
    return store->possibles[number];
}

Value tally_keep_possible(Tally *tally, Spreads *store)
{
    const Value number = keep_possible(store, tally->rows, tally->count, 1);
    tally_clear(tally);
    return number;
}

Value spread_possible(Spreads *store, Value number)
{
    const Spread spread = spread_get(store, number);
    return keep_possible(store, spread.entries, spread.count, ENTRY_SIZE);
}
