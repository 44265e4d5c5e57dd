/* The order of play within one turn: its phases, and the halves that each side plays in turn. */
#ifndef UMPIRE_JUDGE_SEQUENCE_H
#define UMPIRE_JUDGE_SEQUENCE_H

#include "judge/judged.h"

/* Moves the turn on to an order's phase, which may start a new half. False after adding a finding
 * that the turn was already past it. */
bool sequence_admit(State *state, JudgedOrder *judged, Value phase);

#endif
