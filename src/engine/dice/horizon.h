/* How far the rules read a score that has no end. If they only ask whether it reaches 12, then 12
 * can stand for everything above, and the chances are exact. */
#ifndef UMPIRE_ENGINE_DICE_HORIZON_H
#define UMPIRE_ENGINE_DICE_HORIZON_H

#include "engine/dice/bounds.h"
#include "engine/dice/handful.h"

/* For each slot, the values that the question's steps can tell apart. */
const Bounds *windows_of(const Question *asked, Arena *arena);

/* One for each value of an outcome of an exploding roll. They lie beyond whatever the report gives.
 */
const Horizon *horizons_of(Run *run, const Handful *handful, Arena *arena);

#endif
