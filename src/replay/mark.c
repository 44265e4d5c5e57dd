#include "replay/mark.h"

#include "base/memory.h"
#include "replay/replay_parts.h"

#include <stdlib.h>

struct ReplayMark {
    Replay replay;
    ArenaImage image;
};

ReplayMark *replay_mark(const Replay *replay)
{
    ReplayMark *mark = memory_new(1, sizeof *mark);
    *mark = (ReplayMark){*replay, arena_image(&replay->arena)};
    return mark;
}

void replay_rewind(Replay *replay, const ReplayMark *mark)
{
    arena_restore(&replay->arena, &mark->image);
    const Arena scratch = replay->scratch;
    *replay = mark->replay;
    replay->scratch = scratch;
}

size_t replay_mark_size(const ReplayMark *mark)
{
    return sizeof *mark + mark->image.size;
}

void replay_mark_free(ReplayMark *mark)
{
    free(mark->image.bytes);
    free(mark);
}
