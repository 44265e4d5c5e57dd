/* Copies of a plan with one part changed, so that the one evaluator can answer "what if". */
#ifndef UMPIRE_AUDIT_SURGERY_H
#define UMPIRE_AUDIT_SURGERY_H

#include "engine/plan.h"

/* The result's roll is made wherever the facts allow, whatever earlier dice showed. The plan
 * itself if the result depends on those dice in some other way too. */
const Plan *plan_given_roll(const Plan *plan, size_t result, Arena *arena);
const Plan *plan_without_modifier(const Plan *plan, size_t step, Arena *arena);
const Plan *plan_without_band(const Plan *plan, size_t result, size_t band, Arena *arena);

#endif
