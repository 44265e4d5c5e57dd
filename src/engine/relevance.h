/* Which inputs a slot can really read, once what is fixed has closed some branches. */
#ifndef UMPIRE_ENGINE_RELEVANCE_H
#define UMPIRE_ENGINE_RELEVANCE_H

#include "engine/chances.h"

/* How many values the explorer tries for an input of its own accord. */
size_t given_count(const Given *given);

/* Each slot's value where the fixed inputs and supplied slots plainly decide it; else not a plain
 * one. */
const Value *fixed_frame(const ChanceQuestion *question, Arena *arena);

/* NULL is a condition that always holds. */
bool node_is_false(const Node *node, const Value *frame);

/* These mark, for each slot, whether it is not fixed and the wanted ones can read it. */
bool *relevant_inputs(const ChanceQuestion *question, Arena *arena);
/* The same for one step, such as a requirement. */
bool *relevant_to_step(const ChanceQuestion *question, size_t step, Arena *arena);

/* For each step, whether the wanted slots need it. One whose value is fixed is kept, and comes to
 * that value without the steps before it. */
bool *relevant_steps(const ChanceQuestion *question, Arena *arena);

#endif
