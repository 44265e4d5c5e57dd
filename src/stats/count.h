/* Listens to one game, and counts it. */
#ifndef UMPIRE_STATS_COUNT_H
#define UMPIRE_STATS_COUNT_H

#include "replay/replay.h"
#include "stats/stats.h"

typedef struct Census Census;

/* `stats` is empty, and outlives the census. With `by_player`, a side that names its player is
 * counted under that name. */
Census *census_new(Stats *stats, bool by_player);
void census_free(Census *census);
/* Has it pass on every finding, whether of an order or not. */
void census_pass_findings(Census *census, void (*hear)(void *context, const Diagnostic *finding),
                          void *context);
/* Its context is the census. */
Listener census_listener(Census *census);

/* How the dice of the latest order went for its unit's side; 0 if they were not weighed. */
double census_latest_luck(const Census *census);

#endif
