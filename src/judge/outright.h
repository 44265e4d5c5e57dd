/* For an order that is too open to search whole: the requirements that it fails on their own. */
#ifndef UMPIRE_JUDGE_OUTRIGHT_H
#define UMPIRE_JUDGE_OUTRIGHT_H

#include "judge/fit_evidence.h"

/* A mark for each step that fails whatever is open or assumed; NULL if there is none. */
const bool *outright_breaches(const Fit *fit);
/* The steps to run for those breaches, and perhaps for the results, but no other requirement. */
const bool *outright_steps(const Fit *fit, const bool *breaches, bool with_results);

#endif
