/* Remembers the searches that ran out of budget, so that a run of like orders spends it once. */
#ifndef UMPIRE_ENGINE_TOO_OPEN_H
#define UMPIRE_ENGINE_TOO_OPEN_H

#include "engine/explore.h"

enum { MOST_TOO_OPEN = 64 };

/* All zeroes is an empty memory. When it is full, the oldest is forgotten. */
typedef struct TooOpen {
    struct {
        uint64_t digest;
        size_t culprit;
        Slot widest;
    } searches[MOST_TOO_OPEN];
    size_t count; /* of all that there have been */
} TooOpen;

/* As explore(), but gives up at once on a question like one that was given up before: the same
 * inputs, with the same things recorded, whichever units take part and however the dice fell. */
Exploration explore_unless_too_open(TooOpen *memory, const Question *question, Arena *arena);

#endif
