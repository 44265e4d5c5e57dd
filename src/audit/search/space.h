/* The situations of one plan that an audit searches: all of them, those that one game's units can
 * be in, or those near the defaults. It also holds what has been worked out about them.
 *
 * Options are as in the variant, and unknown where it leaves them open. A fact whose default is
 * thrown for is left to the dice. All else is open. */
#ifndef UMPIRE_AUDIT_SEARCH_SPACE_H
#define UMPIRE_AUDIT_SEARCH_SPACE_H

#include "audit/audit.h"
#include "audit/search/diagram.h"
#include "audit/search/step_ways.h"

/* How far from the defaults: so many inputs changed, and no number by more than its stride. */
typedef struct {
    size_t changes;
    const Value *strides; /* one for each input; NULL for no limit at all */
} Reach;

typedef struct {
    const Plan *plan;
    const Forces *forces; /* may be NULL */
    const Given *givens;
    const Given *stated; /* the same, but facts that are left to the dice are open too */
    Arena arena;
    Effort effort;       /* set it before each piece of work */
    bool was_forewarned; /* it gave up without spending what is left of that */
    Diagrams *diagrams;
    WayCache ways;
    struct Spreads *spreads;

    Reach reach;
    Diagram near;     /* the set within it */
    Diagram *inputs;  /* for each input: its value in that set; NOWHERE until it is needed */
    Diagram legal[2]; /* by the facts alone, for `givens` and `stated` */
    bool has_legal[2];

    Diagram *usual;  /* for each input: where it has its default. NULL until it is needed */
    Diagram changes; /* how many do not */

    Tuples sums;      /* operations on diagrams that have been tried */
    Diagram *answers; /* for each of those; NOWHERE if it is not known */
    size_t answer_count;
} Space;

Space *space_new(const Variant *variant, const Forces *forces, const Plan *plan);
void space_free(Space *space);
/* Narrows it to the situations near the defaults. It has no limit if they all are. */
void space_limit(Space *space, Reach reach);
/* The values of an open input that are within reach. */
ValueSet reach_values(const Space *space, Reach reach, Slot input);

static inline bool space_is_limited(const Space *space)
{
    return space->reach.strides != NULL;
}

static inline bool space_gave_up(const Space *space)
{
    return space->effort.refusal.too_large;
}

/* What an input is, by `givens` or `stated`, unless it is derived. */
Diagram space_input(Space *space, const Given *givens, Slot input);
/* Near the defaults, every diagram of the facts asks for all the inputs, to see that it is near.
 * This gives it as it is over those marked. */
Diagram space_keep_to(const Space *space, Diagram diagram, const bool *inputs);
/* The set that is searched, less units with no strength, and what a requirement that reads no dice
 * forbids. */
Diagram space_legal(Space *space, const Given *givens);

/* defaults.c. Both are about the inputs that differ from their defaults. */
Diagram space_changes(Space *space);
/* The situation of a set that has the fewest. Of equals, the earlier inputs keep their defaults. */
const Value *space_simplest(Space *space, Diagram set);

/* forces.c. The set that the forces can be in. */
Diagram forces_scope(Space *space);
/* Who they are in one of its situations, going by the inputs marked; NULL if they have no names. */
const char *forces_names(const Space *space, const Value *situation, const bool *inputs,
                         Arena *arena);

#endif
