/* Carries an order from the game as it was played into a game under other rules. Whatever the two
 * rule sets call by the same name is taken to be the same thing. */
#ifndef UMPIRE_COMPARE_REJUDGE_H
#define UMPIRE_COMPARE_REJUDGE_H

#include "compare/result_chances.h"
#include "judge/attempt.h"

/* Makes the units, sides and turn of `other` stand as in `played`. Only what either has touched
 * since the moment `since` is looked at. */
void rejudge_follow_state(const State *played, State *other, uint64_t since);

/* Gives the same order, read under the other rules, the facts that its modifiers vouched for. */
void rejudge_add_vouched(const JudgedOrder *played, const Rules *other, Attempt *attempt,
                         Arena *arena);

/* The order as played. What its claims imply of an open fact or an unrecorded die is filled in. */
Trial trial_as_played(const JudgedOrder *played, ChanceCache *cache, Arena *arena);
/* `other` is the same order under the other rules. */
Trial trial_again(const Trial *played, const JudgedOrder *other, ChanceCache *cache, Arena *arena);

#endif
