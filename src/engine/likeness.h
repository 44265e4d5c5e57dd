/* Situations may differ on the frontier and yet look alike to the dice: two qualities that throw
 * the same die, or either of two units being mounted. */
#ifndef UMPIRE_ENGINE_LIKENESS_H
#define UMPIRE_ENGINE_LIKENESS_H

#include "engine/staging.h"

/* Adds the value of each largest expression of the second stage that no die has a part in. */
void likeness_add(MemoKey *key, const Staging *staging, const Plan *plan, const Value *frontier);

#endif
