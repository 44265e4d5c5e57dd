/* What the terrain of a cell does, by the rules. All of this needs State.board. */
#ifndef UMPIRE_GAME_GROUND_H
#define UMPIRE_GAME_GROUND_H

#include "game/state.h"

/* One step of a move, into a neighbouring cell. */
typedef struct {
    Going going;
    int cost;
    int limit; /* the most that a move with this step may cost; INT_MAX if there is no limit */
    int bonus; /* for a move that has only such steps */
    const TerrainRule *hindrance; /* what bars, stops, limits or slows it; may be NULL */
} GroundStep;

/* NULL past the last kind of terrain in the cell. Start with `*next` at 0. */
const TerrainRule *board_next_terrain(const State *state, GridCell cell, size_t *next);
int board_height(const State *state, GridCell cell);
GroundStep board_step(const State *state, GridCell from, GridCell to);
/* No unit may enter it, even along a road. */
bool board_bars(const State *state, GridCell cell);

#endif
