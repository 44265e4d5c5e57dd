/* The order of play within one turn: its phases, and the halves that each side plays in turn. */
#ifndef UMPIRE_JUDGE_SEQUENCE_H
#define UMPIRE_JUDGE_SEQUENCE_H

#include "judge/judged.h"

typedef enum { HALF_FIRST, HALF_SECOND } Half;

typedef struct {
    State *state;
    size_t line; /* of the last order that had a phase; 0 if there has been none */
    size_t phase;
    Half half;         /* the last that was entered */
    const Owner *side; /* whose half that is; may be NULL */
    /* Where the turn does not say who is first: the first side seen in the halves, and in which. */
    const Owner *seen;
    Half seen_in;
} Sequence;

Sequence sequence_new(State *state);
/* For Judge.in_sequence; `context` is a Sequence. */
bool sequence_admit(void *context, JudgedOrder *judged, Value phase);

#endif
