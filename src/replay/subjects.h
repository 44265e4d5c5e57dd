/* The units that an event other than an order is about, for those who listen to a game. */
#ifndef UMPIRE_REPLAY_SUBJECTS_H
#define UMPIRE_REPLAY_SUBJECTS_H

#include "replay/replay.h"

typedef struct {
    Owner **units;
    size_t count;
} Subjects;

/* Those of a <unit>, <state> or <change> that has taken effect; none for any other event. */
Subjects subjects_of(const Replay *replay, const Event *event, Arena *arena);
/* The units or sides of a list with commas, less any that are not known. */
Subjects subjects_listed(const State *state, OwnerKind kind, const char *list, Arena *arena);

#endif
