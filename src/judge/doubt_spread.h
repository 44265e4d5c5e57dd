/* How far doubt about an order's inputs reaches into its results and consequences. */
#ifndef UMPIRE_JUDGE_DOUBT_SPREAD_H
#define UMPIRE_JUDGE_DOUBT_SPREAD_H

#include "judge/judged.h"

/* `suspect` has an entry for each slot, with the doubtful inputs marked. Marks all that might then
 * have been otherwise, which a claimed result would not. True if any consequence might.
 * With `to_the_end`, each attribute that such a consequence writes has its Input.written marked. */
bool doubt_spread(const JudgedOrder *judged, bool *suspect, bool to_the_end, Arena *arena);

#endif
