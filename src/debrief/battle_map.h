/* A game on a board, remembered step by step so that a page can draw it. */
#ifndef UMPIRE_DEBRIEF_BATTLE_MAP_H
#define UMPIRE_DEBRIEF_BATTLE_MAP_H

#include "board/outline.h"
#include "replay/replay.h"
#include "write/writer.h"

/* Later orders are told but not mapped. */
enum { MOST_MAP_STEPS = 5000 };

/* How one unit's counter looks. Distances are in cells. */
typedef struct {
    size_t unit;
    bool shown;
    MapPoint centre;
    double scale;   /* below 1 where it shares its cell */
    int bearing;    /* negative if it has no facing */
    Value strength; /* VALUE_UNKNOWN to show none */
} Pose;

typedef enum { ARROW_MOVE, ARROW_RETREAT, ARROW_ATTACK, ARROW_REMOVAL } ArrowKind;

typedef struct {
    ArrowKind kind;
    size_t colour;
    const MapPoint *points; /* one for a removal, and otherwise two or more */
    size_t point_count;
} Arrow;

typedef struct {
    int turn;
    const char *entry; /* the id of what tells of it; NULL for the deployment */
    Pose *poses;       /* those that changed */
    size_t pose_count;
    Arrow *arrows;
    size_t arrow_count;
} MapStep;

typedef struct {
    const char *name;
    size_t colour;
    Pose latest;
} Counter;

/* Start one as `{.arena = ...}`. It has no steps unless the game has a board. */
typedef struct BattleMap {
    Arena *arena;
    Board board;
    Counter *counters; /* by the number of the unit */
    size_t counter_count;
    MapStep *steps;
    size_t step_count;
} BattleMap;

/* Gives a side its colour. */
typedef struct {
    size_t (*colour)(void *context, const Owner *side);
    void *context;
} Palette;

/* These add a step if anything is to be seen. What happens before the first order or turn is all
 * one step. `newcomer` is the unit that the event brings on, or NULL. */
void battle_map_record_order(BattleMap *map, const Replay *replay, const JudgedOrder *judged,
                             const char *entry, Palette palette, Arena *scratch);
void battle_map_record_event(BattleMap *map, const Replay *replay, const Owner *newcomer,
                             const char *entry, Palette palette, Arena *scratch);
bool battle_map_has_units(const BattleMap *map);

/* battle_map_ground.c. The ground, drawn once for all the maps of a page. */
void battle_map_write_ground(const BattleMap *map, Writer *writer);
void battle_map_write_key(const BattleMap *map, Writer *writer);

/* battle_map_svg.c. How things stood after the step `last`, with the arrows of the steps from
 * `first`. */
void battle_map_write_still(const BattleMap *map, size_t first, size_t last, const char *caption,
                            Writer *writer);
/* With every step in it, for the page's script to show one at a time. */
void battle_map_write_stepper(const BattleMap *map, Writer *writer);

#endif
