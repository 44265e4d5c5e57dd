/* What can be counted in one game, or in many. Its size depends on the rosters and the rules, never
 * on the number of orders. Harm and luck are in the rule set's points of strength. */
#ifndef UMPIRE_STATS_STATS_H
#define UMPIRE_STATS_STATS_H

#include "judge/game_result.h"
#include "stats/fairness.h"
#include "stats/luck.h"
#include "stats/summary.h"

enum {
    MOST_TURNS = 1000, /* later turns are counted with the last of these */
    MOST_TURNING_POINTS = 5
};

/* Finds items by name, and keeps them in the order of their coming. */
typedef struct {
    NameTable names;
    void **items;
    size_t count;
} NamedItems;

typedef struct {
    const char *key;
    const char *die;
    size_t face_count;
    const char **labels;
    unsigned *sides; /* how many of the die's sides show each face */
    uint64_t *counts;
} DiceCount;

/* How often a roll gave one result; or, if the result is a number, what they came to in all. */
typedef struct {
    const char *key;
    const char *rules;
    const char *order;
    const char *roll;
    const char *result;
    const char *words; /* "the target is hit"; NULL if the rule set has none */
    bool is_number;
    bool notable; /* false for what only mirrors another, as missing mirrors hitting */
    int sense;    /* 1 if the side wants it, -1 if it dreads it, else 0 */
    int64_t actual;
    Trials trials;       /* a number has just their sum */
    uint64_t unrecorded; /* such rolls that were made but not written down */
} RollLuck;

typedef struct {
    uint64_t given;
    uint64_t taken;
    /* Over the orders whose chances and results are both known. */
    uint64_t compared;
    uint64_t compared_given;
    double expected_given;
} Hits;

typedef struct {
    bool known;
    bool uncertain; /* the report leaves room for more losses than these */
    int64_t start;  /* as it came on */
    int64_t now;
    int64_t lost;
} Strength;

typedef struct {
    const char *id;
    const char *name;
    uint64_t orders;
    Hits hits;
    Strength strength;
} UnitStats;

typedef struct {
    int number;
    int64_t strength; /* at its end */
    int64_t lost;
} TurnStats;

/* A state that the rule set works out for a side from its losses. */
typedef struct {
    const char *name;
    uint64_t reached; /* in how many games */
    int turn;         /* these three are of a single game */
    bool has_limit;
    int64_t limit; /* the greatest strength at which it holds */
} Breaking;

/* The state in which the rule set says that a side has lost. */
typedef struct {
    const char *state; /* "exhausted"; NULL if it has not lost */
    int turn;
    uint64_t order;   /* how many orders had been given by then */
    bool by_order;    /* the last of those brought it about */
    bool is_inferred; /* the rules do not say outright that this loses the game */
} Defeat;

typedef struct {
    const char *id; /* NULL for whatever the reports give to no side */
    const char *name;
    const char *player; /* NULL unless there is just one */
    size_t index;
    uint64_t games;
    uint64_t orders;
    Hits hits;
    Strength strength;
    NamedItems dice;      /* DiceCount */
    NamedItems rolls;     /* RollLuck */
    NamedItems units;     /* UnitStats */
    NamedItems breakings; /* Breaking */
    Defeat defeat;        /* of a single game */
    TurnStats *turns;
    size_t turn_count;

    Luck own; /* of the dice that it threw */
    Luck net; /* of those, less that of the dice thrown against it */
    Course course;
    double expected_harm; /* suffered if the rolls that were weighed had been average */
    double rolled_harm;   /* and with the dice that fell */
} SideStats;

/* One kind of finding. */
typedef struct {
    const char *key;
    const char *order; /* NULL if it belongs to none */
    const char *code;
    uint64_t count;
    const char *example; /* the first, with its place */
    const char *file;
    size_t line;
} Slip;

typedef struct {
    const char *file;
    size_t line;
    int turn;
    uint64_t step; /* its place among the orders that were weighed, from 1 */
    const SideStats *favoured;
    double luck; /* above 0 */
    const char *what;
} TurningPoint;

/* All zeroes is nothing counted. It must not be moved once in use. */
typedef struct {
    Arena arena;
    const char *title; /* of the first game; may be NULL */
    uint64_t games;
    uint64_t excerpts;
    uint64_t orders;
    Summary summary;
    DecidedBy decided_by; /* these two are of a single game */
    const SideStats *winner;
    /* Each order that calls for dice is one of these. */
    uint64_t weighed;
    uint64_t unknown_chances;
    uint64_t without_dice;
    NamedItems sides;                                 /* SideStats */
    SideStats *nameless;                              /* the one of them with no id, or NULL */
    NamedItems slips;                                 /* Slip */
    TurningPoint turning_points[MOST_TURNING_POINTS]; /* the greatest first */
    size_t turning_point_count;
} Stats;

/* These find an item, or add one like `model`, copying its strings. Its counts start at 0. */
SideStats *stats_side(Stats *stats, const char *id, const char *name);
DiceCount *stats_dice(Stats *stats, SideStats *side, const DiceCount *model);
RollLuck *stats_roll(Stats *stats, SideStats *side, const RollLuck *model);
UnitStats *stats_unit(Stats *stats, SideStats *side, const char *id, const char *name);
Breaking *stats_breaking(Stats *stats, SideStats *side, const char *name);
Slip *stats_slip(Stats *stats, const Slip *model);
TurnStats *stats_turn(Stats *stats, SideStats *side, int number);

/* Gives all that was counted for no side to one that is new. */
void stats_name_the_nameless(Stats *stats, const char *id, const char *name);

bool stats_would_keep_turning_point(const Stats *stats, double luck);
/* Copies its strings. */
void stats_add_turning_point(Stats *stats, TurningPoint point);

/* Adds one game to a total, in which each game is a step of the running luck. */
void stats_merge(Stats *total, const Stats *game);
void stats_free(Stats *stats);

static inline SideStats *stats_side_at(const Stats *stats, size_t index)
{
    return stats->sides.items[index];
}

/* The two sides, if just two have names; else false. */
bool stats_rivals(const Stats *stats, const SideStats *rivals[2]);
/* Of two sides, the one that lost less strength, or else took fewer hits; NULL if neither did. */
const SideStats *stats_better_off(const Stats *stats);
Fairness dice_count_fairness(const DiceCount *dice);
Tails roll_luck_tails(const RollLuck *roll);

#endif
