/* From an order's cast and evidence to its verdict, its findings and its consequences. */
#ifndef UMPIRE_REPLAY_VERDICT_H
#define UMPIRE_REPLAY_VERDICT_H

#include "replay/inquiry.h"

/* Fills in the rest of `judged`. False if the game could not be carried past it. */
bool verdict_reach(const State *state, JudgedOrder *judged, bool out_of_sequence, Arena *arena);
/* Adds the requirements that the inquiry could not test. */
void verdict_list_untested(const Inquiry *inquiry, JudgedOrder *judged);

#endif
