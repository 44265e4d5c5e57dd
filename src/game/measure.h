/* What the board makes of an order, or of one unit. */
#ifndef UMPIRE_GAME_MEASURE_H
#define UMPIRE_GAME_MEASURE_H

#include "game/ground.h"
#include "game/places.h"

typedef enum { GOAL_UNSAID, GOAL_OPEN, GOAL_CELL, GOAL_OFF, GOAL_BEYOND } GoalKind;

/* A cell as a report gives it. GOAL_OFF is the word "off"; GOAL_BEYOND a cell past the edge. */
typedef struct {
    GoalKind kind;
    GridCell cell;
} Goal;

typedef struct {
    Goal to;
    Goal strays; /* the first cell past the edge that it names */
    GridCell *via;
    size_t via_count;
    bool has_facing;
    Direction facing;
} UnitMove;

typedef struct BoardView {
    const State *state;
    const Owner *unit;     /* NULL unless just one unit has that role */
    const Owner *target;   /* likewise */
    Owner *const *several; /* all who give the order, where that is more than one */
    size_t several_count;
    bool moves;
    UnitMove move;
    bool stays; /* `move.to` was not given, and is only where the unit was last seen */
    Arena *arena;
} BoardView;

/* NULL if the order has none, or the unit is not in it. */
static inline const Owner *view_opponent(const BoardView *view, const Owner *unit)
{
    return unit == view->unit ? view->target : unit == view->target ? view->unit : NULL;
}

enum { MOST_UNSURE = 2 };

/* One way of reading the board, and whether what was seen through it rests on an assumption. */
typedef struct {
    const BoardView *view;
    const State *state;
    const Grid *grid;
    const Attribute *attribute; /* what is being measured */
    const Owner *subject;       /* the unit that it is about, for a measure of one unit */
    unsigned settings;          /* a bit for each BoardSettingKind that is taken to be yes */
    Stepping stepping;
    ArcReading arcs;
    bool doubt;
    bool guess;    /* one such is a place that the report itself has put in doubt */
    bool stale;    /* or one from an earlier turn: see state_is_stale() */
    bool unmapped; /* it took the ground to be open, on a board that shows no terrain */
    const Owner *unsure[MOST_UNSURE]; /* the first units whose place or facing it assumed */
    bool tells_cause;                 /* the next two are wanted */
    const char *cause;                /* a sentence on what is in the way; may be NULL */
    GridCell cause_cell;
} BoardReading;

static inline bool reading_has(const BoardReading *reading, BoardSettingKind setting)
{
    return (reading->settings >> (unsigned)setting & 1U) != 0;
}

/* measure.c. What the board says of a measured fact or attribute; `subject` is the unit that it is
 * about. False if the board has nothing to say. */
bool measure_belief(const BoardView *view, const Attribute *attribute, const Owner *subject,
                    Belief *belief);
/* The same for a unit's attribute, where what has been stated of it in its cell comes first. */
bool measure_attribute(const BoardView *view, const Owner *unit, size_t attribute, Belief *belief);
/* The reading through which it was measured, under the reading that allows most. */
BoardReading measure_trace(const BoardView *view, const Attribute *attribute, const Owner *subject);
/* The view from one of several units, counting from 1. For 0, it is the view itself. */
const BoardView *view_of_one(const BoardView *view, size_t place);
/* The reading that allows most, where an option is open. */
BoardReading reading_of_view(const BoardView *view);
/* Is the unit in a cell? If that is only assumed, the reading is in doubt from then on. */
bool reading_sees(BoardReading *reading, const Owner *unit);
/* Is the cell in the front of a unit that is in a cell? Empty if its facing was never given. */
ValueSet reading_faces(BoardReading *reading, const Owner *unit, GridCell cell);
/* For an answer that any unit could overturn, by being elsewhere than the board shows. */
void reading_assumes_nobody_came(BoardReading *reading);
/* An enemy of the unit in the cell, or NULL. */
const Owner *reading_enemy_in(BoardReading *reading, const Owner *unit, GridCell cell,
                              bool leaders_too);
/* A friend who keeps the unit from passing through the cell, or from ending there; or NULL. */
const Owner *reading_friend_in(BoardReading *reading, const Owner *unit, GridCell cell,
                               bool to_end);

/* One for each of BOARD_MEASURES. The empty set means that the board has nothing to say. */
typedef ValueSet Measurer(BoardReading *reading);

/* measure_unit.c */
Measurer measure_terrain, measure_with_leader;

/* measure_retreat.c */
Measurer measure_cannot_retreat, measure_retreat_room;
/* For each length up to `most`, where a retreat can leave a unit that is in a cell. Gives the
 * longest that it can make. */
int board_retreats(BoardReading *reading, const Owner *unit, int most,
                   Leeway ends[LONGEST_RETREAT + 1]);

/* measure_sight.c */
Measurer measure_in_sight, measure_in_sight_over_units;

/* measure_move.c */
Measurer measure_steps, measure_steps_round_enemy, measure_steps_round_contact,
    measure_enters_enemy, measure_leaves_contact, measure_enters_contact, measure_faced_by_enemy,
    measure_moves_ahead, measure_nears_enemy, measure_faces_contact;
/* The most lawful way that the unit, from its cell, can have gone to the view's. */
size_t board_way(const BoardView *view, const GridCell **cells);
/* Is its way round the enemy and the terrain that many cells long? A report may give that length.
 */
bool board_has_way_of(const BoardView *view, Value length);
/* Lists the neighbours of a cell in which the view's unit would meet the enemy. */
size_t board_contacts(BoardReading *reading, GridCell cell, GridCell contacts[DIRECTION_COUNT]);

#endif
