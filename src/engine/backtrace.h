/* Inside the explorer: the record of which rows led to which. A slot's value is noted on the move
 * that drops it, so walking back from the last rows recovers every filling. */
#ifndef UMPIRE_ENGINE_BACKTRACE_H
#define UMPIRE_ENGINE_BACKTRACE_H

#include "engine/explore.h"

typedef struct {
    uint32_t from;
    uint32_t to;
    unsigned cost; /* in all, on arriving this way */
    unsigned flags;
} Move;

typedef struct {
    size_t step; /* NOT_FOUND where a kept slot is only being filled */
    Slots dropped;
    const Move *moves;   /* only those that reach their row at its least cost */
    const Value *values; /* for each move, those of the dropped slots */
    size_t move_count;
    size_t rows_before;
} Layer;

typedef struct Backtrace {
    Question question;
    const Value *frame;          /* VALUE_UNFILLED where it varies or was never read */
    const unsigned char *raised; /* for each step that ran straight through */
    bool has_open_slots;
    Layer *layers;
    size_t layer_count;
} Backtrace;

#endif
