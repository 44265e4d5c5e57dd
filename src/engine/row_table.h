/* Inside the explorer: running the steps that branch over a table of merged rows. */
#ifndef UMPIRE_ENGINE_ROW_TABLE_H
#define UMPIRE_ENGINE_ROW_TABLE_H

#include "engine/backtrace.h"
#include "engine/run.h"

/* Starts from the run's frame and from `start`, which the straight steps have come to, and fills
 * in the exploration's rows. Afterwards the frame has VALUE_UNFILLED for each slot that varied. */
void table_explore(Run *run, const size_t *steps, size_t step_count, Row start,
                   Exploration *exploration, unsigned char *seen, Backtrace *backtrace);

#endif
