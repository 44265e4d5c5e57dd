/* Running steps that can go only one way, with none of the explorer's cost. This is for those who
 * run the same few steps very many times. */
#ifndef UMPIRE_ENGINE_KNOWN_STEPS_H
#define UMPIRE_ENGINE_KNOWN_STEPS_H

#include "engine/explore.h"

/* Places in Plan.steps, in rising order. None may throw dice. */
typedef struct {
    size_t *items;
    size_t count;
} StepOrder;

typedef struct KnownRun KnownRun;

KnownRun *known_run_new(const Plan *plan, Arena *arena);
/* Runs them as when weighing. Each input has one value in `frame`, which may be VALUE_UNKNOWN, or
 * is VALUE_UNFILLED to take its computed default. Gives the first requirement that fails, or
 * NOT_FOUND. Those that cannot be tested are marked in `untested`. */
size_t known_run(KnownRun *known, StepOrder steps, Value *frame, bool *untested);

#endif
