/* The board of one game, and where its units stand. State.board is NULL in a report without one. */
#ifndef UMPIRE_REPLAY_BOARD_H
#define UMPIRE_REPLAY_BOARD_H

#include "base/arena.h"
#include "board/grid.h"

#include <stdint.h>

enum { MOST_TERRAINS = 32 };

typedef struct Board {
    Grid grid;
    /* The kinds of terrain that the rule set knows, by their first names: "wood", "hill". */
    const char *terrain_names[MOST_TERRAINS];
    size_t terrain_count;
    uint32_t terrain_used; /* a bit for each kind that is somewhere on the board */
    uint32_t *ground;      /* for each cell, by grid_index(), a bit for each kind in it */
    size_t line;
} Board;

typedef enum {
    WHERE_UNKNOWN, /* never said, or lost track of */
    WHERE_CELL,
    WHERE_GONE /* it has left the board */
} Whereabouts;

/* Owner.place. All zeroes is a unit of which nothing is known. */
typedef struct {
    Whereabouts where;
    GridCell cell; /* for WHERE_CELL; otherwise where it was last seen, if `line` is not 0 */
    bool has_facing;
    Direction facing;
    size_t line;     /* where the report last settled it, or 0 */
    uint64_t moment; /* State.now then */
} UnitPlace;

typedef enum { JOURNEY_MOVE, JOURNEY_RETREAT, JOURNEY_REMOVAL } JourneyKind;

/* What an order did to one unit's place: JudgedOrder.journeys. */
typedef struct {
    JourneyKind kind;
    const struct Owner *unit;
    UnitPlace before;
    UnitPlace after;
    /* The way it went, both ends included. Empty unless both ends are cells. */
    const GridCell *cells;
    size_t cell_count;
} Journey;

static inline uint32_t board_ground(const Board *board, GridCell cell)
{
    return board->ground[grid_index(&board->grid, cell)];
}

#endif
