/* The board for the page: its picture, and where each cell lies on that. */
#ifndef UMPIRE_REQUEST_BOARD_H
#define UMPIRE_REQUEST_BOARD_H

#include "debrief/battle_map.h"
#include "write/json.h"

/* As for chart_colour(). `side` may be NULL. */
size_t colour_of_side(const Owner *side);
/* An empty one, with those colours. */
BattleMap board_map_new(Arena *arena);

/* A Board of src/page/game/replies.ts, or nothing if the game has none. `map` has followed the
 * game, and the marks of its last order in this turn are drawn. Without one, the units are drawn
 * as they stand. */
void board_json(Json *json, const char *key, const Judge *judge, const BattleMap *map,
                Arena *arena);

#endif
