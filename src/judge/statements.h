/* What an order says, such as unit.stands="2", set beside what the game knows. */
#ifndef UMPIRE_JUDGE_STATEMENTS_H
#define UMPIRE_JUDGE_STATEMENTS_H

#include "judge/participants.h"

/* The game takes the order's word, with a warning where it knew otherwise. */
void statements_apply(Judging *judging);
/* Its evidence, with the game's house modifiers added to each roll that does not list them. */
const Evidence *statements_evidence(const Judging *judging);
/* After the order, of all that held only for it. */
void statements_forget(const Judging *judging);

#endif
