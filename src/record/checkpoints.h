/* A few moments of a game that is being recorded, so that to take a line back, only the lines since
 * the last of them need be played again. They are dense near the present and sparse further back.
 */
#ifndef UMPIRE_RECORD_CHECKPOINTS_H
#define UMPIRE_RECORD_CHECKPOINTS_H

#include "replay/mark.h"

enum { MOST_CHECKPOINTS = 16 };

/* What the recording knows of the game, besides its replay. */
typedef struct {
    bool holds_end; /* of the last side or turn, which is kept from the game while it may grow */
    EventKind end;
    int last_turn;
} Progress;

typedef struct {
    size_t edits; /* how many the text had had */
    ReplayMark *mark;
    Progress progress;
} Checkpoint;

/* All zeroes has none. The oldest is first. */
typedef struct {
    Checkpoint items[MOST_CHECKPOINTS + 1];
    size_t count;
} Checkpoints;

/* Adds one, if it is due. */
void checkpoints_offer(Checkpoints *checkpoints, size_t edits, const Replay *replay,
                       Progress progress);
/* Frees those that came after at least so many edits. */
void checkpoints_drop_from(Checkpoints *checkpoints, size_t edits);

#endif
