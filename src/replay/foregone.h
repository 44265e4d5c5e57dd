/* Notes a result that the dice could not have changed. */
#ifndef UMPIRE_REPLAY_FOREGONE_H
#define UMPIRE_REPLAY_FOREGONE_H

#include "replay/judge.h"

/* Adds only notes. */
void foregone_note(const Judge *judge, JudgedOrder *judged, Arena *arena);

#endif
