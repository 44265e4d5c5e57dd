/* A fight to the finish: the exact chance of each ending, how long it takes, and what it costs. */
#ifndef UMPIRE_FIGHT_FIGHT_H
#define UMPIRE_FIGHT_FIGHT_H

#include "fight/bout.h"

/* "the unit" and "the target". They keep these names when the roles are swapped. */
extern const char *const FIGHTERS[2];

/* All but the first leave the fight undecided. */
typedef enum {
    END_DECIDED, /* a unit has no strength left, or an ending of the rule set's holds */
    END_ILLEGAL,
    END_UNTIL,
    END_ROUNDS,
    END_NEVER,
    END_UNTOLD /* the rules cannot tell how it goes on */
} EndKind;

typedef struct {
    EndKind kind;
    Winner winner;
    const char *text; /* "the target is driven back" */
    mpq_srcptr chance;
} FightEnding;

typedef struct {
    Value strength; /* may be VALUE_UNKNOWN */
    mpq_srcptr chance;
} StrengthLeft;

typedef struct {
    Value start;
    StrengthLeft *left; /* in rising order, with the unknown first */
    size_t left_count;
    mpq_srcptr mean_loss; /* NULL if what is left may be unknown */
} Fighter;

typedef struct {
    const Value *values; /* one for each of Fights.by */
    mpq_srcptr wins[WINNER_COUNT];
    FightEnding *endings; /* by winner, and then the likeliest first */
    size_t ending_count;
    mpq_srcptr mean_rounds; /* NULL if it may never end */
    Fighter fighters[2];
} Fight;

/* One fight for each legal combination of the inputs in `by`. */
typedef struct {
    const Bout *bout;
    const Plan *plan;
    Slots by;
    Fight *items; /* in rising order of values; at least one */
    size_t count;
    Slots chosen;   /* the open facts for which the most dice allowed were thrown */
    Slots constant; /* stated attributes that last for one order, and were kept for every round */
    /* The ids of the requirements that were taken as met. */
    const char **untested;
    size_t untested_count;
} Fights;

/* An input that is stated as several values is added to `by`. The answer lives in the arena of
 * `problems`, and needs the bout. NULL after adding a diagnostic, whose word is the option if it
 * is one that is lacking. */
const Fights *fights_work_out(const Bout *bout, Slots by, Diagnostics *problems);

#endif
