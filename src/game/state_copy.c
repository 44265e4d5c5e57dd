/* A game that can be played on without touching the original. */
#include "game/state.h"

#include "engine/too_open.h"

#include <assert.h>
#include <string.h>

static void *duplicate(const void *items, size_t count, size_t size, Arena *arena)
{
    void *copy = arena_new(arena, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

static NameTable copy_table(const NameTable *table, Arena *arena)
{
    NameTable copy = {0};
    for (size_t place = 0; place < table->capacity; place++) {
        const char *name = name_table_at(table, place);
        if (name != NULL)
            name_table_add(&copy, arena, name, name_table_find(table, name));
    }
    return copy;
}

static Owner *copy_owner(const State *copy, const Owner *owner)
{
    Owner *twin = duplicate(owner, 1, sizeof *owner, copy->arena);
    twin->attributes = duplicate(owner->attributes, copy->rules->attributes[owner->kind].count,
                                 sizeof(AttributeState), copy->arena);
    return twin;
}

/* The copy's own unit or side in place of the original's, which may be NULL. */
static Owner *twin_of(const State *copy, const Owner *owner)
{
    if (owner == NULL)
        return NULL;
    Owner **owners = owner->kind == OWNER_UNIT ? copy->units : copy->sides;
    assert(owners != NULL && owner->number >= 0);
    return owners[owner->number];
}

static Board *copy_board(const State *copy, const Board *original)
{
    Arena *arena = copy->arena;
    Board *board = duplicate(original, 1, sizeof *original, arena);
    board->tags = copy_table(&original->tags, arena);
    board->occupants = ARENA_NEW(arena, Owner *, grid_cell_count(&board->grid));
    for (size_t i = 0; i < grid_cell_count(&board->grid); i++)
        board->occupants[i] = twin_of(copy, original->occupants[i]);
    board->leaders = NULL;
    board->leader_count = 0;
    for (size_t i = 0; i < original->leader_count; i++)
        *APPEND(arena, board->leaders, board->leader_count) = twin_of(copy, original->leaders[i]);
    return board;
}

State *state_copy(const State *state, Arena *arena)
{
    State *copy = duplicate(state, 1, sizeof *state, arena);
    copy->arena = arena;
    copy->options =
        duplicate(state->options, state->rules->options.count, sizeof(AttributeState), arena);
    copy->too_open = duplicate(state->too_open, 1, sizeof(TooOpen), arena);
    copy->unit_names = copy_table(&state->unit_names, arena);
    copy->side_names = copy_table(&state->side_names, arena);
    copy->name_numbers = copy_table(&state->name_numbers, arena);

    /* The lists are built up again, so that they can go on growing. */
    copy->units = copy->sides = NULL;
    copy->names = NULL;
    copy->standing = NULL;
    copy->unit_count = copy->side_count = copy->name_count = copy->standing_count = 0;
    copy->decks = NULL;
    copy->deck_count = 0;
    for (size_t i = 0; i < state->deck_count; i++)
        *APPEND(arena, copy->decks, copy->deck_count) = state->decks[i];
    for (size_t i = 0; i < state->name_count; i++)
        *APPEND(arena, copy->names, copy->name_count) = state->names[i];
    for (size_t i = 0; i < state->standing_count; i++)
        *APPEND(arena, copy->standing, copy->standing_count) = state->standing[i];
    for (size_t i = 0; i < state->side_count; i++)
        *APPEND(arena, copy->sides, copy->side_count) = copy_owner(copy, state->sides[i]);
    for (size_t i = 0; i < state->unit_count; i++)
        *APPEND(arena, copy->units, copy->unit_count) = copy_owner(copy, state->units[i]);
    copy->turn = copy_owner(copy, state->turn);

    for (size_t i = 0; i < copy->unit_count; i++) {
        Owner *unit = copy->units[i];
        unit->side = twin_of(copy, unit->side);
        unit->aim.target = twin_of(copy, unit->aim.target);
        unit->place.next_in_cell = twin_of(copy, unit->place.next_in_cell);
    }
    copy->sequence.side = twin_of(copy, state->sequence.side);
    copy->sequence.seen = twin_of(copy, state->sequence.seen);
    if (state->board != NULL)
        copy->board = copy_board(copy, state->board);
    return copy;
}
