/* A moment of a replay, to which it can be wound back. Its size depends on the roster alone. */
#ifndef UMPIRE_REPLAY_MARK_H
#define UMPIRE_REPLAY_MARK_H

#include "replay/replay.h"

typedef struct ReplayMark ReplayMark;

/* Between two events, once the rules are loaded. */
ReplayMark *replay_mark(const Replay *replay);
/* Marks that were made after this one are then of no more use. */
void replay_rewind(Replay *replay, const ReplayMark *mark);
/* In bytes. */
size_t replay_mark_size(const ReplayMark *mark);
void replay_mark_free(ReplayMark *mark);

#endif
