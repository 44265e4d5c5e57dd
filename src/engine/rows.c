#include "engine/rows.h"

#include <stdlib.h>

size_t rows_add(Rows *rows, const RowKey *key, Value first, const Value *frame, Value *room)
{
    if (key != NULL) {
        const size_t known = rows->keys.count;
        const size_t number =
            tuples_add(&rows->keys, row_key_of(key, first, frame), row_key_length(key));
        if (number < known)
            return number;
    }
    room[0] = first;
    for (size_t i = 0; i < rows->column_count; i++)
        room[1 + i] = frame[rows->columns[i]];
    return tuples_add(&rows->rows, room, 1 + rows->column_count);
}

Value rows_load(const Rows *rows, size_t row, Value *frame)
{
    const Value *values = tuples_row(&rows->rows, row);
    for (size_t i = 0; i < rows->column_count; i++)
        frame[rows->columns[i]] = values[1 + i];
    return values[0];
}

void rows_clear(Rows *rows)
{
    tuples_clear(&rows->rows);
    if (rows->keys.count > 0)
        tuples_clear(&rows->keys);
}

void rows_free(Rows *rows)
{
    tuples_free(&rows->rows);
    tuples_free(&rows->keys);
    free(rows->costs);
    weights_free(&rows->weights);
}
