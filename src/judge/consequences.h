/* Carries the game past a judged order, by what the players did. */
#ifndef UMPIRE_JUDGE_CONSEQUENCES_H
#define UMPIRE_JUDGE_CONSEQUENCES_H

#include "judge/fit_evidence.h"

/* Keeps what the order showed of its units, then applies its consequences. `believed`, if not NULL,
 * is how things went by the players' own sums. False if the consequences were too many to follow.
 */
bool consequences_apply(const Fit *fit, const Marginals *believed, JudgedOrder *judged);

#endif
