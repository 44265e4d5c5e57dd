/* From an order's participants and evidence to its verdict, its findings and its consequences. */
#ifndef UMPIRE_JUDGE_VERDICT_H
#define UMPIRE_JUDGE_VERDICT_H

#include "judge/fit_evidence.h"
#include "judge/participants.h"

/* Fills in the rest of `judged`. With `illegal`, a breach has been reported already. False if the
 * game could not be carried past the order. */
bool verdict_reach(Judging *judging, JudgedOrder *judged, bool illegal);
/* Adds the requirements that the fit could not test. */
void verdict_list_untested(const Fit *fit, JudgedOrder *judged);

#endif
