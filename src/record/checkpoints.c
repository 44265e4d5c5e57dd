#include "record/checkpoints.h"

#include <string.h>

/* A large game takes longer to copy, so it is copied less often, and fewer copies are kept. */
enum { LEAST_GAP = 4, BYTES_WORTH_AN_EDIT = 64 * 1024, MOST_BYTES = 32 * 1024 * 1024 };

/* Removes the one that leaves the smallest gap for its age, and never the first or the last. */
static void thin(Checkpoints *checkpoints)
{
    Checkpoint *items = checkpoints->items;
    const size_t now = items[checkpoints->count - 1].edits;
    size_t least = 1;
    double least_loss = 0;
    for (size_t i = 1; i + 1 < checkpoints->count; i++) {
        const double loss =
            (double)(items[i + 1].edits - items[i - 1].edits) / (double)(now - items[i].edits);
        if (i == 1 || loss < least_loss) {
            least = i;
            least_loss = loss;
        }
    }
    replay_mark_free(items[least].mark);
    memmove(&items[least], &items[least + 1], (--checkpoints->count - least) * sizeof *items);
}

void checkpoints_offer(Checkpoints *checkpoints, size_t edits, const Replay *replay,
                       Progress progress)
{
    if (checkpoints->count > 0) {
        const Checkpoint *last = &checkpoints->items[checkpoints->count - 1];
        if (edits < last->edits + LEAST_GAP + replay_mark_size(last->mark) / BYTES_WORTH_AN_EDIT)
            return;
    }
    ReplayMark *mark = replay_mark(replay);
    checkpoints->items[checkpoints->count++] = (Checkpoint){edits, mark, progress};
    while (checkpoints->count > MOST_CHECKPOINTS ||
           (checkpoints->count > 2 && checkpoints->count * replay_mark_size(mark) > MOST_BYTES))
        thin(checkpoints);
}

void checkpoints_drop_from(Checkpoints *checkpoints, size_t edits)
{
    while (checkpoints->count > 0 && checkpoints->items[checkpoints->count - 1].edits >= edits)
        replay_mark_free(checkpoints->items[--checkpoints->count].mark);
}
