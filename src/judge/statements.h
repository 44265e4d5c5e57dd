/* What an order says of how things stand, as in unit.stands="2". */
#ifndef UMPIRE_JUDGE_STATEMENTS_H
#define UMPIRE_JUDGE_STATEMENTS_H

#include "judge/participants.h"

/* The game takes the order's word, with a warning where it knew otherwise. */
void statements_apply(Judging *judging);
/* After the order, of all that held only for it. */
void statements_forget(const Judging *judging);

#endif
