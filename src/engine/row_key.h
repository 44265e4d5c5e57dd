/* All that the steps still to come can tell of a row. If they read two counts only as their sum,
 * then rows of 3 and 4 and of 5 and 2 are one row. That loses track of how each came about, so it
 * is only for weighing. */
#ifndef UMPIRE_ENGINE_ROW_KEY_H
#define UMPIRE_ENGINE_ROW_KEY_H

#include "engine/explore.h"
#include "engine/tuples.h"

typedef struct RowKey RowKey;

typedef struct {
    const Question *question;
    const size_t *steps; /* still to come */
    size_t step_count;
    Slots columns;
    const uint32_t *last_use; /* 0 for the slots that are the same in every row */
    /* The columns to which dice are still being added. Rows with one key keep one key, if the same
     * is added to each. */
    Slots growing;
} RowFuture;

const RowKey *row_key_new(const RowFuture *future, Arena *arena);
/* Whether it can merge rows that differ. */
bool row_key_is_coarser(const RowKey *key);
/* What one use costs, in moves. */
size_t row_key_cost(const RowKey *key);
/* Where its sums start, after the whole columns. */
size_t row_key_sums_start(const RowKey *key);
size_t row_key_length(const RowKey *key);
/* It starts with `first`, and holds until the next call. */
const Value *row_key_of(const RowKey *key, Value first, const Value *frame);

#endif
