/* Inside the explorer: the order in which to run the steps that branch. */
#ifndef UMPIRE_ENGINE_SCHEDULE_H
#define UMPIRE_ENGINE_SCHEDULE_H

#include "engine/run.h"

/* Reorders `steps`, which come in the plan's order, so that few slots are in play at once. */
void schedule_steps(const Run *run, size_t *steps, size_t count);

#endif
