/* How far doubt about an order's inputs reaches into its results and consequences. */
#ifndef UMPIRE_REPLAY_SUSPICION_H
#define UMPIRE_REPLAY_SUSPICION_H

#include "replay/judged.h"

/* `suspect` has an entry for each slot, with the doubtful inputs marked. Marks all that might then
 * have been otherwise, which a claimed result would not. True if any consequence might. */
bool suspicion_spread(const JudgedOrder *judged, bool *suspect, Arena *arena);

#endif
