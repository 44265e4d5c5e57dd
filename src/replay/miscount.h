/* Findings for a roll's working: its modifiers, net, total and scores. */
#ifndef UMPIRE_REPLAY_MISCOUNT_H
#define UMPIRE_REPLAY_MISCOUNT_H

#include "replay/inquiry.h"

/* Adds warnings, or with `as_notes`, notes on the newest finding. A figure that is out only because
 * an earlier one was is not reported again. */
void miscount_report(const Inquiry *inquiry, const unsigned char *raised, JudgedOrder *judged,
                     size_t roll, bool as_notes);

#endif
