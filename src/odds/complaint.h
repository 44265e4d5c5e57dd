/* A failed requirement's own words, for units that have no names. */
#ifndef UMPIRE_ODDS_COMPLAINT_H
#define UMPIRE_ODDS_COMPLAINT_H

#include "engine/explore.h"

const char *complaint_text(const Plan *plan, const Given *givens, size_t step, Arena *arena);

#endif
