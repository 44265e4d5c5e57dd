#include "replay/bookmark.h"

#include "replay/replay_parts.h"

#include <string.h>

typedef struct {
    void *original;
    const void *copy;
    size_t size;
} Piece;

struct Bookmark {
    Replay replay;
    State state;
    size_t tag_count;
    Piece *pieces;
    size_t piece_count;
};

static void keep(Bookmark *bookmark, void *original, size_t size, Arena *arena)
{
    if (size > 0)
        *APPEND(arena, bookmark->pieces, bookmark->piece_count) =
            (Piece){original, memcpy(arena_new(arena, 1, size), original, size), size};
}

static void keep_owner(Bookmark *bookmark, Owner *owner, Arena *arena)
{
    keep(bookmark, owner, sizeof *owner, arena);
    keep(bookmark, owner->attributes,
         bookmark->state.rules->attributes[owner->kind].count * sizeof(AttributeState), arena);
}

static void keep_board(Bookmark *bookmark, Board *board, Arena *arena)
{
    keep(bookmark, board, sizeof *board, arena);
    keep(bookmark, board->occupants, grid_cell_count(&board->grid) * ITEM_SIZE(board->occupants),
         arena);
}

/* An order gives a unit its tag on the board, if it is the first to say where the unit is. */
static size_t count_tags(const State *state)
{
    return state->board != NULL ? state->board->tags.count : 0;
}

Bookmark *bookmark_place(const Replay *replay, Arena *arena)
{
    const State *state = replay->state;
    Bookmark *bookmark = ARENA_NEW(arena, Bookmark, 1);
    *bookmark = (Bookmark){.replay = *replay, .state = *state, .tag_count = count_tags(state)};
    keep(bookmark, state->options, state->rules->options.count * sizeof(AttributeState), arena);
    keep_owner(bookmark, state->turn, arena);
    if (state->board != NULL)
        keep_board(bookmark, state->board, arena);
    for (size_t i = 0; i < state->side_count; i++)
        keep_owner(bookmark, state->sides[i], arena);
    for (size_t i = 0; i < state->unit_count; i++)
        keep_owner(bookmark, state->units[i], arena);
    return bookmark;
}

bool bookmark_return(const Bookmark *bookmark, Replay *replay)
{
    const State *then = &bookmark->state;
    State *state = replay->state;
    if (state->unit_count != then->unit_count || state->side_count != then->side_count ||
        state->name_count != then->name_count || count_tags(state) != bookmark->tag_count)
        return false;
    for (size_t i = 0; i < bookmark->piece_count; i++)
        memcpy(bookmark->pieces[i].original, bookmark->pieces[i].copy, bookmark->pieces[i].size);
    *state = *then;
    /* The arenas may have grown, and must keep track of their new blocks. */
    const Arena lasting = replay->arena;
    const Arena scratch = replay->scratch;
    *replay = bookmark->replay;
    replay->arena = lasting;
    replay->scratch = scratch;
    return true;
}
