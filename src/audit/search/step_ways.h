/* The ways in which one step can go. The explorer is asked once for each list of values that the
 * step's expressions have. */
#ifndef UMPIRE_AUDIT_SEARCH_STEP_WAYS_H
#define UMPIRE_AUDIT_SEARCH_STEP_WAYS_H

#include "engine/chances.h"
#include "engine/tuples.h"

/* The audit's effort is counted in smaller pieces than the explorer's. */
enum { EFFORT_A_MOVE = 8 };

/* A chance is never let sink below this, so that nothing possible is rounded to impossible. */
#define LEAST_CHANCE 1e-150

typedef struct {
    size_t count;
    const Value *values; /* for each way, the slots kept */
    const double *chances;
} Ways;

/* Start one with its arena and effort, and zeroes. */
typedef struct {
    Arena *arena;
    Effort *effort;
    const Plan **plans; /* those that have had to be told apart */
    size_t plan_count;
    Tuples kinds;
    Tuples keys;
    Ways *ways; /* for each key; it has no values if it was refused */
    size_t count;
} WayCache;

/* One step, or a few that cannot be parted. */
typedef struct {
    const Plan *plan;
    const size_t *steps;
    size_t step_count;
    Slots kept;
    bool any_choice; /* a band gives any of the results that it offers, whatever their chances */
    const struct Bounds *windows; /* as in a Question */
} StepQuestion;

/* The same, ready to be asked many times. */
typedef struct {
    StepQuestion question;
    const Step *alone;  /* NULL if there are several. One that adds up gives just what it adds */
    Slots reads;        /* of what came before */
    Slots sums;         /* that several steps add to */
    const Node **nodes; /* all that it can tell about those: a lone step's `when` first */
    size_t node_count;
    Value *key; /* starts with a number that it shares with those that go the same ways */
} StepRunner;

StepRunner runner_new(WayCache *cache, StepQuestion question);
/* A place in the cache's `ways`, or NOT_FOUND if the effort runs out. */
size_t runner_run(const StepRunner *runner, WayCache *cache, const Value *frame);
void way_cache_free(WayCache *cache);

bool step_explodes(const Plan *plan, const Step *step);
bool node_reads_any(const Node *node, const bool *slots);

/* effort_explore(), at the audit's rate. */
bool explore_within(Effort *effort, Question question, Exploration *exploration, Arena *arena);

#endif
