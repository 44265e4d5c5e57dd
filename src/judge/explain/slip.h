/* Findings for a roll's working: its modifiers, net, total and scores. */
#ifndef UMPIRE_JUDGE_EXPLAIN_SLIP_H
#define UMPIRE_JUDGE_EXPLAIN_SLIP_H

#include "judge/fit_evidence.h"

/* Adds warnings, or with `as_notes`, notes on the newest finding. A figure that is out only because
 * an earlier one was is not reported again. */
void explain_slip(const Fit *fit, const unsigned char *raised, JudgedOrder *judged, size_t roll,
                  bool as_notes);

#endif
