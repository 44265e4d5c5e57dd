/* A plan cut in two for some wanted slots: the steps that the facts alone decide, and those that
 * throw dice. Situations that agree on the frontier between them have the same chances. */
#ifndef UMPIRE_ENGINE_STAGING_H
#define UMPIRE_ENGINE_STAGING_H

#include "engine/chances.h"
#include "engine/tuples.h"

/* It holds no pointer into the plan, so it serves any plan of the same order and shape. */
typedef struct {
    Arena *arena;
    Slots wanted;
    const Supplied *supplied;
    size_t supplied_count;
    const bool *facts; /* the steps of the first stage, without requirements */
    const bool *dice;  /* and of the second */
    Slots frontier;
    const bool *derived;          /* for each input: it takes its default in the second stage */
    Tuples frontiers;             /* each with its evidence */
    size_t *answer_of;            /* for each of those */
    Tuples alike;                 /* what the dice see of them */
    struct StagedAnswer *answers; /* for each of those */
    Tuples fingerprints;
    const Distribution **distinct; /* for each of those */
} Staging;

/* Reads just the plan, the wanted slots, those supplied, and which givens are derived. `late` marks
 * further steps for the second stage, which those after them follow; it may be NULL. */
Staging *staging_new(const ChanceQuestion *question, const bool *late, Arena *arena);
/* The second stage, remembered. Equal answers share a pointer. NULL if the effort runs out. */
const Distribution *staging_throw(Staging *staging, const Plan *plan, const Evidence *evidence,
                                  const Value *frontier, Effort *effort);

/* The first requirement that every row failed, or NOT_FOUND. */
size_t step_broken(const Plan *plan, const Exploration *exploration);

#endif
