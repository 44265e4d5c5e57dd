/* An order made ready to be repeated between the same two units. */
#ifndef UMPIRE_FIGHT_BOUT_H
#define UMPIRE_FIGHT_BOUT_H

#include "odds/situation.h"
#include "rules/fight_terms.h"

/* How long it goes on. */
typedef struct {
    bool alternate;    /* the roles are swapped each round */
    size_t rounds;     /* the most; 0 for no limit */
    const char *until; /* an expression; may be NULL */
} BoutLimits;

typedef struct {
    BoutLimits limits;
    Rules *rules; /* its own copy, with `terms` */
    FightTerms terms;
    Planner *planner;
    /* It starts as situation_new() leaves one. The caller states the facts, and how the units
     * start. */
    Situation situation;
} Bout;

/* The variant's rules must outlive it. NULL after adding a diagnostic. */
Bout *bout_open(const Variant *variant, const char *order, BoutLimits limits,
                Diagnostics *problems);
/* Where situation_make_legal() found several ways of doing so, settles on one. */
void bout_settle_defaults(Bout *bout, Arena *arena);
/* `bout` may be NULL. */
void bout_close(Bout *bout);

#endif
