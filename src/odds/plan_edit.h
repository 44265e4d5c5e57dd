/* Copies of a plan with one part changed, so that the one evaluator can answer "what if". */
#ifndef UMPIRE_ODDS_PLAN_EDIT_H
#define UMPIRE_ODDS_PLAN_EDIT_H

#include "engine/plan.h"

/* The result's roll is made wherever the facts allow, whatever earlier dice showed, and its real
 * condition becomes a requirement. The plan itself if the result depends on those dice in some
 * other way too. */
const Plan *plan_given_roll(const Plan *plan, size_t result, Arena *arena);
/* Has one more slot, `legal`, which is 0 where a requirement that reads dice or results fails. NULL
 * if the order has no such requirement. */
const Plan *plan_with_legality(const Plan *plan, Slot *legal, Arena *arena);
/* With `at_random`, every choice that is allowed gets made, as a question of what can happen needs.
 * The plan itself if it has no <choice>. */
const Plan *plan_choosing(const Plan *plan, bool at_random, Arena *arena);
const Plan *plan_without_modifier(const Plan *plan, size_t step, Arena *arena);
const Plan *plan_without_band(const Plan *plan, size_t result, size_t band, Arena *arena);

/* Whether a throw has a part in the slot. */
bool slot_is_thrown(const Plan *plan, Slot slot, Arena *arena);
/* Whether a <choice> has a part in the result. */
bool result_is_chosen(const Plan *plan, size_t result, Arena *arena);
/* A requirement that can make the order illegal once its dice have fallen. */
bool step_is_late_requirement(const Plan *plan, size_t step);

#endif
