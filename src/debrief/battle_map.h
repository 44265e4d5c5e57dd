/* A game on a board, remembered step by step, so that any moment of it can be drawn. Only what
 * changes is kept, so its size grows with the game, and not with units times orders. */
#ifndef UMPIRE_DEBRIEF_BATTLE_MAP_H
#define UMPIRE_DEBRIEF_BATTLE_MAP_H

#include "debrief/drawn_dice.h"
#include "map/map.h"
#include "write/article.h"

/* The link to a step is "#step-N" for the report's Nth order, "#turn-N", "#note-N" or "#event-N".
 */
typedef enum {
    MAP_STEP_DEPLOYMENT, /* step 0: all that is placed before the first turn or order */
    MAP_STEP_ORDER,
    MAP_STEP_TURN,
    MAP_STEP_NOTE,
    MAP_STEP_EVENT, /* a roll outside any order, a statement or a reinforcement */
    MAP_STEP_KIND_COUNT
} MapStepKind;

typedef struct {
    MapStepKind kind;
    size_t number; /* the N of its link */
    int turn;
    const char *entry; /* the id of what tells of it on the page; may be NULL */
    MapMark *marks;
    size_t mark_count;
    DrawnRolls rolls;
} MapStep;

/* What stands in a cell from one step until its next look. */
typedef struct {
    size_t from;
    MapCounter *counters;
    size_t count;
} CellLook;

typedef struct {
    CellLook *looks;
    size_t look_count;
    size_t newest; /* the number of the unit that came last, plus 1; 0 if there is none */
    size_t count;
} CellHistory;

typedef struct {
    int number;
    size_t first; /* its steps */
    size_t last;
} MapTurn;

/* Gives a side its colour. */
typedef struct {
    size_t (*colour)(void *context, const Owner *side);
    void *context;
} Palette;

/* Start one as `{.arena = ..., .palette = ...}`. */
typedef struct BattleMap {
    Arena *arena;
    Palette palette;
    Board board;
    CellHistory *cells; /* by grid_index(); NULL if there is no board */
    GridCell *used;     /* the cells that have ever held a unit */
    size_t used_count;
    MapStep *steps;
    size_t step_count;
    MapTurn *turns;
    size_t turn_count;
    MapKey key;
    size_t counts[MAP_STEP_KIND_COUNT]; /* of steps */

    struct MappedUnit *units; /* by their numbers */
    size_t unit_count;
    size_t *fallen; /* in the latest step */
    size_t fallen_count;
    MapSide *sides;
} BattleMap;

/* Each adds a step. `entry` is the id of what tells of it, or NULL, and is kept, not copied. */
void battle_map_record_order(BattleMap *map, const Replay *replay, const JudgedOrder *judged,
                             const char *entry, Arena *scratch);
void battle_map_record_roll(BattleMap *map, const Replay *replay, const LooseRoll *roll,
                            const char *entry);
/* Gives the id that the note is to have on the page. */
const char *battle_map_record_note(BattleMap *map, const Replay *replay);
/* It adds a step only if there is something to see or to tell. */
void battle_map_record_event(BattleMap *map, const Replay *replay, const Event *event,
                             const char *entry, Arena *scratch);
/* In place of all those, for a game with a board: its units as they stand, as step 0. */
void battle_map_record_position(BattleMap *map, const Judge *judge, Arena *scratch);
/* What stands for a unit as it now is, with a board or without. It records nothing. */
MapCounter battle_map_counter(BattleMap *map, const Judge *judge, const Owner *unit);
bool battle_map_has_units(const BattleMap *map);

/* battle_map_still.c. One still picture. */
typedef struct {
    size_t shown; /* the counters stand as this step left them */
    size_t first; /* these steps have their arrows drawn; none if `first` is above `last` */
    size_t last;
    const MapMark *marks; /* more of them, such as MARK_FAULT */
    size_t mark_count;
    bool is_close_up; /* just the cells round the arrows and marks, if there are any */
    bool is_trimmed;  /* without the edges of the board where there are no counters or arrows */
    const MapWindow *window; /* if not NULL, just these cells */
    bool has_key;
    const char *title;     /* may be NULL */
    const char *ground_id; /* as in MapScene */
} BattleView;

/* After that step, with its arrows. While listening, the latest is `step_count - 1`. Take 1 from
 * `shown` to see the board as the step found it. */
BattleView battle_view_of_step(size_t step);
/* As the turn ended, with all its arrows. False if the game has no such turn. */
bool battle_view_of_turn(const BattleMap *map, int turn, BattleView *view);
/* One <svg>, as from map_write(). The map must have units. */
void battle_map_write_svg(const BattleMap *map, const BattleView *view, Writer *writer);
/* Adds the same to a post, as a figure that is drawn only when its file is written. */
void battle_map_add_figure(const BattleMap *map, BattleView view, const char *name,
                           const char *title, Article *article);

#endif
