/* The players went on from an illegal order, so the state that forbade it is not held against them
 * again. */
#ifndef UMPIRE_JUDGE_OBSTACLE_H
#define UMPIRE_JUDGE_OBSTACLE_H

#include "judge/fit_evidence.h"
#include "judge/participants.h"

/* Call after the findings, and before the consequences. False if the state is as it was. */
bool obstacles_give_up(const Judging *judging, const Fit *fit);

#endif
