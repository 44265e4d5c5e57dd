/* Going back over an order that was only tried. It takes time in step with the roster. */
#ifndef UMPIRE_REPLAY_BOOKMARK_H
#define UMPIRE_REPLAY_BOOKMARK_H

#include "replay/replay.h"

typedef struct Bookmark Bookmark;

/* The rules must be loaded. */
Bookmark *bookmark_place(const Replay *replay, Arena *arena);
/* Takes back orders, and the end of a side. False, with nothing done, if they brought new names
 * into the game: then it must be replayed. */
bool bookmark_return(const Bookmark *bookmark, Replay *replay);

#endif
