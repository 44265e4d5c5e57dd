/* After something that the rules cannot follow, what was known is only likely. */
#ifndef UMPIRE_REPLAY_DOUBT_H
#define UMPIRE_REPLAY_DOUBT_H

#include "replay/judge.h"

/* A side's totals no longer follow from its units. */
void doubt_totals(const State *state, Owner *side);
/* Anything that an order can change may have changed. */
void doubt_unit(const Judge *judge, Owner *unit, size_t line, Arena *arena);

#endif
