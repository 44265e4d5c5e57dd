/* What stands in an order's way in the state of its units: they are destroyed, off the board, or in
 * a state that a requirement forbids. */
#ifndef UMPIRE_JUDGE_OUT_OF_PLAY_H
#define UMPIRE_JUDGE_OUT_OF_PLAY_H

#include "judge/fit_evidence.h"
#include "judge/participants.h"

/* It has no strength left, and is not one that never has any. */
bool unit_has_fallen(const Judge *judge, Owner *unit, Arena *arena);
/* Tests what the rule set does not: see Rules.tests_actors_strength. False after adding a finding
 * that the order is illegal. */
bool out_of_play_check(const Judging *judging, JudgedOrder *judged);
/* The players went on from an illegal order, so the state that forbade it is not held against them
 * again. Call after the findings, and before the consequences. False if the state is as it was. */
bool obstacles_give_up(const Judging *judging, const Fit *fit);

#endif
