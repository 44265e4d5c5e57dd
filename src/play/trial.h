/* Orders that are only tried. */
#ifndef UMPIRE_PLAY_TRIAL_H
#define UMPIRE_PLAY_TRIAL_H

#include "judge/judge.h"

/* Stands for the line of an order that is in no report. */
enum { TRIAL_LINE = INT32_MAX };

static inline Judge trial_game(const Judge *judge, Arena *arena)
{
    return (Judge){state_copy(judge->state, arena), judge->planner, judge->chances};
}

/* It breaks no rule, and supposes nothing that the record does not show. */
static inline bool trial_is_legal(const JudgedOrder *judged)
{
    return judged->verdict != VERDICT_ILLEGAL && judged->only_if_count == 0;
}

/* It is legal only because some unit, or `only` if that is not NULL, is other than it was taken to
 * be. A report may show that a unit is a gun by firing it, but that is no reason to offer the shot.
 */
bool trial_vouches(const JudgedOrder *judged, const Owner *only);

#endif
