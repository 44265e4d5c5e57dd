/* Choosing among the rows of an exploration. */
#include "engine/explore.h"

const bool *cheapest_rows(const Exploration *exploration, size_t *first, Arena *arena)
{
    size_t best = 0;
    for (size_t r = 1; r < exploration->row_count; r++)
        if (exploration->rows[r].cost < exploration->rows[best].cost)
            best = r;
    bool *cheapest = ARENA_NEW(arena, bool, exploration->row_count);
    for (size_t r = 0; r < exploration->row_count; r++)
        cheapest[r] = exploration->rows[r].cost == exploration->rows[best].cost;
    if (first != NULL)
        *first = best;
    return cheapest;
}

const bool *rows_without(const Exploration *exploration, unsigned flags, Arena *arena)
{
    bool *without = ARENA_NEW(arena, bool, exploration->row_count + 1);
    bool any = false;
    for (size_t r = 0; r < exploration->row_count; r++) {
        without[r] = (exploration->rows[r].flags & flags) == 0;
        any = any || without[r];
    }
    return any ? without : NULL;
}
