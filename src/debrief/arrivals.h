/* The roster of a debrief: each unit as it came on, and what became of it. */
#ifndef UMPIRE_DEBRIEF_ARRIVALS_H
#define UMPIRE_DEBRIEF_ARRIVALS_H

#include "debrief/battle_map.h"
#include "write/article.h"

/* Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    struct Arrival *items; /* by the number of the unit */
    size_t count;
} Arrivals;

void arrivals_note(Arrivals *arrivals, const Judge *judge, const Owner *unit, Arena *scratch);
/* A table for each side, once the game is over. */
void arrivals_add_roster(const Arrivals *arrivals, const Judge *judge, Palette palette,
                         Article *article);

#endif
