/* Findings for the requirements that an order fails. */
#ifndef UMPIRE_JUDGE_EXPLAIN_ILLEGAL_H
#define UMPIRE_JUDGE_EXPLAIN_ILLEGAL_H

#include "judge/fit_evidence.h"

/* The requirement's message, filled in. `line` is the order's own, and so is not "earlier". */
const char *explain_requirement(const Fit *fit, const Step *step, size_t line);
void explain_illegal(const Fit *fit, JudgedOrder *judged);
/* For the requirements that are only worth a note. */
void explain_noted(const Fit *fit, JudgedOrder *judged);

#endif
