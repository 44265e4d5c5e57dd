/* Findings for dice, working and results that do not fit. */
#ifndef UMPIRE_JUDGE_EXPLAIN_WRONG_H
#define UMPIRE_JUDGE_EXPLAIN_WRONG_H

#include "judge/fit_evidence.h"

/* `raised` has the flags of each step in the filling that best fits what the players did, and
 * `judged->working` is from the same search. */
void explain_wrong(const Fit *fit, const unsigned char *raised, JudgedOrder *judged);
/* Warns that the order has landed on a gap or an overlap in the rules, if it has. */
void explain_rules_fault(const Fit *fit, JudgedOrder *judged);

#endif
