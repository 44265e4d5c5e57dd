/* Notes a result that the dice could not have changed. */
#ifndef UMPIRE_JUDGE_EXPLAIN_FOREGONE_H
#define UMPIRE_JUDGE_EXPLAIN_FOREGONE_H

#include "judge/judge.h"

/* Adds only notes. */
void explain_foregone(const Judge *judge, JudgedOrder *judged, Arena *arena);

#endif
