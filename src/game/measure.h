/* What the board makes of an order, or of one unit. */
#ifndef UMPIRE_GAME_MEASURE_H
#define UMPIRE_GAME_MEASURE_H

#include "game/places.h"

typedef enum { GOAL_UNSAID, GOAL_OPEN, GOAL_CELL, GOAL_OFF, GOAL_BEYOND } GoalKind;

/* A cell as a report gives it. GOAL_OFF is the word "off"; GOAL_BEYOND a cell past the edge. */
typedef struct {
    GoalKind kind;
    GridCell cell;
} Goal;

typedef struct Scene {
    const State *state;
    const Owner *unit;   /* NULL unless just one unit has that role */
    const Owner *target; /* likewise */
    bool moves;          /* the rest is about its move */
    Goal to;
    bool stays;  /* `to` was not given, and is only where the unit was last seen */
    Goal strays; /* the first cell past the edge that it names */
    GridCell *via;
    size_t via_count;
    bool has_facing;
    Direction facing;
    Arena *arena;
} Scene;

enum { MOST_UNSURE = 2 };

/* One way of reading the board, and whether what was seen through it rests on an assumption. */
typedef struct {
    const Scene *scene;
    const State *state;
    const Grid *grid;
    Stepping stepping;
    ArcReading arcs;
    bool doubt;
    bool guess;    /* one such is a place that the report itself has put in doubt */
    bool stale;    /* or one from an earlier turn: see state_is_stale() */
    bool unmapped; /* it took the ground to be open, on a board that shows no terrain */
    const Owner *unsure[MOST_UNSURE]; /* the first units whose place or facing it assumed */
} Lens;

/* scene.c. What the board says of a measured fact or attribute; `subject` is the unit that it is
 * about. False if the board has nothing to say. */
bool scene_measure(const Scene *scene, const Attribute *attribute, const Owner *subject,
                   Belief *belief);
/* The same for a unit's attribute, where what has been stated of it in its cell comes first. */
bool scene_attribute(const Scene *scene, const Owner *unit, size_t attribute, Belief *belief);
/* The lens through which it was measured, under the reading that allows most. */
Lens scene_trace(const Scene *scene, const Attribute *attribute, const Owner *subject);
/* The reading that allows most, where an option is open. */
Lens scene_lens(const Scene *scene);
/* Is the unit in a cell? If that is only assumed, the lens is in doubt from then on. */
bool lens_sees(Lens *lens, const Owner *unit);
/* An enemy of the unit in the cell, or NULL. */
const Owner *lens_enemy_in(Lens *lens, const Owner *unit, GridCell cell, bool leaders_too);

/* scene_unit.c. Here and below, the empty set means that the board has nothing to say. */
ValueSet scene_measure_unit(Lens *lens, const Attribute *attribute, const Owner *subject);
int scene_height(const State *state, GridCell cell);
Going scene_going(const State *state, GridCell cell);
/* A bit for each Direction in which a unit in a cell can retreat. */
uint8_t scene_retreats(Lens *lens, const Owner *unit);

/* scene_move.c */
ValueSet scene_measure_move(Lens *lens, BoardMeasure measure);
/* The most lawful way that the unit, from its cell, can have gone to the scene's. */
size_t scene_way(const Scene *scene, const GridCell **cells);
/* Lists the neighbours of a cell in which the scene's unit would meet the enemy. */
size_t scene_contacts(Lens *lens, GridCell cell, GridCell contacts[DIRECTION_COUNT]);

#endif
