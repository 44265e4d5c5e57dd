/* Inside the explorer: the rows of its table between two steps. */
#ifndef UMPIRE_ENGINE_ROWS_H
#define UMPIRE_ENGINE_ROWS_H

#include "engine/row_key.h"
#include "engine/weights.h"

/* With the budget of moves, this keeps any question within a few hundred megabytes. */
enum { MOST_ROWS = 1000000 };

/* A row is its flags, then a value for each column. While dice wait to be added one by one, the
 * number of their series stands above the flags. */
enum { SERIES_SHIFT = 8 };

typedef struct {
    Tuples rows;
    Tuples keys; /* of the rows, if they are merged by a RowKey */
    unsigned *costs;
    size_t cost_capacity;
    Weights weights;
    Slot *columns;
    size_t column_count;
} Rows;

/* Gives the number of the row in `frame`, which is the old count if it is new. With a key, which
 * may be NULL, the first row to have that key stands for all. `room` has space for a row. */
size_t rows_add(Rows *rows, const RowKey *key, Value first, const Value *frame, Value *room);
/* Copies a row's columns into the frame, and gives its first value. */
Value rows_load(const Rows *rows, size_t row, Value *frame);
void rows_clear(Rows *rows);
void rows_free(Rows *rows);

#endif
