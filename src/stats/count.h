/* Listens to one game, and counts it. */
#ifndef UMPIRE_STATS_COUNT_H
#define UMPIRE_STATS_COUNT_H

#include "replay/replay.h"
#include "stats/stats.h"

typedef struct GameCount GameCount;

/* `stats` is empty, and outlives the count. With `by_player`, a side that names its player is
 * counted under that name. */
GameCount *game_count_new(Stats *stats, bool by_player);
void game_count_free(GameCount *game_count);
/* Has it pass on every finding, whether of an order or not. */
void game_count_pass_findings(GameCount *game_count,
                              void (*hear)(void *context, const Diagnostic *finding),
                              void *context);
/* Its context is the count. */
Listener game_count_listener(GameCount *game_count);

/* How the dice of the latest order went for its unit's side; 0 if they were not weighed. */
double game_count_latest_luck(const GameCount *game_count);

#endif
