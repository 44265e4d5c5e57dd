/* Notes on a finding: what was assumed, and the one change that would make the report right. */
#ifndef UMPIRE_JUDGE_EXPLAIN_FIX_H
#define UMPIRE_JUDGE_EXPLAIN_FIX_H

#include "judge/fit_evidence.h"

/* Nobody reads so many, and the search is most of their cost. */
enum { MOST_ORDERS_WITH_FIXES = 1000 };

/* These add to the newest finding, which is about `step`. */
void explain_fix_for_breach(const Fit *fit, const Step *step, Diagnostics *findings);
/* A change explains a fault if it leaves some filling with none of `faults`. */
void explain_fix_for_fault(const Fit *fit, const Step *step, unsigned faults,
                           Diagnostics *findings);
/* For a finding that follows from the order's results as a whole. */
void explain_assumptions(const Fit *fit, Diagnostics *findings);

#endif
