/* Units that are destroyed or off the board, and so can neither act nor be a target. */
#ifndef UMPIRE_JUDGE_OUT_OF_PLAY_H
#define UMPIRE_JUDGE_OUT_OF_PLAY_H

#include "judge/participants.h"

/* The least change that would give a destroyed unit some strength again. */
typedef struct {
    size_t attribute; /* NOT_FOUND unless the unit is destroyed */
    Value value;
} Revival;

/* One that could never have had any strength, such as a leader who counts for nothing, is not
 * destroyed. */
Revival revival_of(const Judge *judge, Owner *unit, Arena *arena);
/* The players went on as if it were alive. Says so in a note to the newest finding. */
void revive(const Judging *judging, Owner *unit, Revival revival);

/* Tests what the rule set does not: see Rules.tests_actors_strength. False after adding a finding
 * that the order is illegal. */
bool out_of_play_check(const Judging *judging, JudgedOrder *judged);

#endif
