/* How each <choice> is played when chances are worked out. */
#ifndef UMPIRE_ODDS_PLAYED_H
#define UMPIRE_ODDS_PLAYED_H

#include "engine/plan.h"

typedef enum {
    PLAYED_BEST,
    PLAYED_USUAL,
    PLAYED_FIRST /* nothing with a worth hangs on it, so the first that is allowed is taken */
} Played;

Played played_how(const Plan *plan, size_t choice, Arena *arena);
/* To follow "chooses": "for the best worth in this order". */
const char *played_words(Played how);
/* A sentence for each way that the choices among `steps` (NULL for all) are played. NULL if there
 * are none. */
const char *played_note(const Plan *plan, const bool *steps, Arena *arena);

#endif
