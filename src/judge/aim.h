/* Whom each unit last shot at, which a record knows with or without a board. */
#ifndef UMPIRE_JUDGE_AIM_H
#define UMPIRE_JUDGE_AIM_H

#include "judge/participants.h"

/* Puts what the record says into the participants' beliefs, for facts that the order does not
 * state. */
void aim_fill(const Judging *judging);
/* Adds a finding for one that it states against the record. */
void aim_compare(const Judging *judging);
/* After the verdict, and before anyone is moved on the board. */
void aim_remember(const Judging *judging, const JudgedOrder *judged, bool followed);
/* Gives a unit the past that its twin has in another game. */
void aim_copy(const State *state, Owner *unit, const Owner *twin);

#endif
