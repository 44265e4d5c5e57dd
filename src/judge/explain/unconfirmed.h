/* The verdict on an order with no fault, and why it is not simply confirmed. */
#ifndef UMPIRE_JUDGE_EXPLAIN_UNCONFIRMED_H
#define UMPIRE_JUDGE_EXPLAIN_UNCONFIRMED_H

#include "judge/fit_evidence.h"

/* Sets the verdict and the remark. `judged->working` is from the agreeing rows. */
void explain_unconfirmed(const Fit *fit, Marginals kept, JudgedOrder *judged);
/* The remark for a reader who has not seen the report, unless it is one of JudgedOrder.only_if. */
const char *explain_needs(const State *state, const JudgedOrder *judged, Arena *arena);
/* Lists the requirements that the fit could not test. */
void explain_untested(const Fit *fit, JudgedOrder *judged);

#endif
