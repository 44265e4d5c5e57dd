/* Chances as the audit keeps them by the hundred thousand: in floating point, each list under a
 * number. What is possible and what is not stays exact. */
#ifndef UMPIRE_AUDIT_SEARCH_SPREADS_H
#define UMPIRE_AUDIT_SEARCH_SPREADS_H

#include "engine/tuples.h"

#include <string.h>

/* Figures that differ by a smaller share than this are taken to be equal. */
#define ROUNDING 1e-9

/* Chances being added up, row by row. */
typedef struct {
    double *chances; /* for each row; 0 if it has not come up */
    size_t capacity;
    Value *rows; /* those that have */
    size_t count;
    size_t row_capacity;
} Tally;

typedef struct Spreads {
    Tuples rows;    /* the values of some slots */
    Tuples spreads; /* a mark, then a row and its chance for each entry */
    Tuples row_lists;
    Value *possibles; /* for each of those, its spread with no regard to chances */
    size_t possible_capacity;
    Tally tallies[2]; /* for a spread, and for a part of the work on one */
    Value *room;
    size_t room_capacity;
    struct Layers *layers;
} Spreads;

/* It holds until the next spread is kept. */
typedef struct {
    const Spreads *store;
    const Value *entries;
    size_t count;
} Spread;

enum { ENTRY_SIZE = 1 + sizeof(double) / sizeof(Value) };

Spreads *spreads_new(void);
void spreads_free(Spreads *store);

static inline Spread spread_get(const Spreads *store, Value number)
{
    const uint32_t *starts = store->spreads.starts + number;
    return (Spread){store, store->spreads.values + starts[0] + 1,
                    (starts[1] - starts[0] - 1) / ENTRY_SIZE};
}

/* Entries come in no particular order. */
static inline const Value *spread_values(Spread spread, size_t entry)
{
    return tuples_row(&spread.store->rows, (size_t)spread.entries[entry * ENTRY_SIZE]);
}

static inline double spread_chance(Spread spread, size_t entry)
{
    double chance;
    memcpy(&chance, spread.entries + entry * ENTRY_SIZE + 1, sizeof chance);
    return chance;
}

bool spread_has(Spread spread, size_t column, Value value);
bool spreads_differ(Spreads *store, Value a, Value b);
/* The spread of the same rows, whatever their chances. */
Value spread_possible(Spreads *store, Value number);

void tally_make_room(Tally *tally, Value row);

static inline void tally_add(Tally *tally, Value row, double chance)
{
    if ((size_t)row >= tally->capacity || tally->count == tally->row_capacity)
        tally_make_room(tally, row);
    if (!(tally->chances[row] > 0))
        tally->rows[tally->count++] = row;
    tally->chances[row] += chance;
}

void tally_clear(Tally *tally);
/* Keeps it as a spread, and clears it. Spreads share a number only if they have the same `mark`. */
Value tally_keep(Tally *tally, Spreads *store, Value mark);
/* The same, as spread_possible() would give it. */
Value tally_keep_possible(Tally *tally, Spreads *store);

#endif
