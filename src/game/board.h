/* The board of one game, and where its units stand. State.board is NULL in a report without one. */
#ifndef UMPIRE_GAME_BOARD_H
#define UMPIRE_GAME_BOARD_H

#include "base/name.h"
#include "board/grid.h"
#include "rules/board_measure.h"

#include <stdint.h>

enum { MOST_TERRAINS = 32, TAG_LENGTH = 3 };

typedef struct Board {
    Grid grid;
    /* The kinds of terrain that the rule set knows, by their first names: "wood", "hill". */
    const char *terrain_names[MOST_TERRAINS];
    size_t terrain_count;
    uint32_t terrain_used; /* a bit for each kind that is somewhere on the board */
    uint32_t *ground;      /* for each cell, by grid_index(), a bit for each kind in it */
    bool mapped;           /* it has terrain, all of it readable, so a bare cell is open ground */
    size_t line;
    struct Owner **occupants; /* for each cell, the first of a list of the named units in it */
    struct Owner **leaders;   /* every unit that has been listed as one */
    size_t leader_count;
    NameTable tags;
} Board;

typedef enum {
    WHERE_UNKNOWN, /* never said, or lost track of */
    WHERE_CELL,
    WHERE_GONE /* it has left the board */
} Whereabouts;

enum { LEEWAY_SPAN = 2 * LONGEST_RETREAT + 1 };

/* Where a unit of unknown place can be: near where it was last seen, or still there. */
typedef struct {
    uint16_t
        rows[LEEWAY_SPAN]; /* a bit for each cell of the block that has that one in its middle */
    bool may_stay;
    bool binding; /* the rules allow it no other cell */
} Leeway;

/* Owner.place. All zeroes is a unit of which nothing is known. */
typedef struct {
    Whereabouts where;
    GridCell cell; /* for WHERE_CELL; otherwise where it was last seen, if `line` is not 0 */
    bool has_facing;
    Direction facing;
    size_t line;         /* where the report last settled it, or 0 */
    uint64_t moment;     /* State.now then */
    int32_t turn;        /* State.turn_number then */
    bool sent_off;       /* for WHERE_GONE: the report says so, whatever its strength */
    bool from_stale;     /* a result that rests on something stale may have moved it */
    bool doubtful;       /* it may have left its cell, for all that a full record shows */
    bool facing_lost;    /* it had a facing, and may have turned since */
    bool facing_assumed; /* it has gone straight ahead or been out of sight since it was given */
    uint64_t faced;      /* the moment at which its facing was given */
    Leeway leeway;       /* empty if it could be anywhere */
    char tag[TAG_LENGTH + 1]; /* what stands for it on a drawing */
    struct Owner *next_in_cell;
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
