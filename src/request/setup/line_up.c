/* Deploying a side along its own edge of the board. */
#include "game/ground.h"
#include "game/places.h"
#include "request/setup/draft.h"

#include <string.h>

RequestHandler answer_line_up;

typedef struct {
    Owner **items;
    size_t count;
} Units;

static bool runs_across(Direction edge)
{
    return edge == DIRECTION_N || edge == DIRECTION_S;
}

static GridCell cell_in_rank(const Grid *grid, Direction edge, int rank, int place)
{
    if (runs_across(edge))
        return (GridCell){place, edge == DIRECTION_N ? rank : grid->rows - 1 - rank};
    return (GridCell){edge == DIRECTION_W ? rank : grid->columns - 1 - rank, place};
}

static Units units_of(const State *state, const Owner *side, bool leaders, Arena *arena)
{
    Units units = {0};
    for (size_t i = 0; i < state->unit_count; i++)
        if (state->units[i]->side == side && place_is_leader(state, state->units[i]) == leaders)
            *APPEND(arena, units.items, units.count) = state->units[i];
    return units;
}

/* Moves up to `count` from the front of one list to the end of another. */
static void take(Units *from, size_t count, Units *into, Arena *arena)
{
    for (; count > 0 && from->count > 0; count--, from->count--)
        *APPEND(arena, into->items, into->count) = *from->items++;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* In ranks from the middle of the edge, facing across, with leaders in the centre. Those for which
 * its half of the board has no room are sent off. */
static void line_up(State *state, const Owner *side, Direction edge, Arena *arena)
{
    const Grid *grid = &state->board->grid;
    const int width = runs_across(edge) ? grid->columns : grid->rows;
    const int depth = runs_across(edge) ? grid->rows : grid->columns;
    Units troops = units_of(state, side, false, arena);
    Units leaders = units_of(state, side, true, arena);
    for (size_t i = 0; i < state->unit_count; i++)
        if (state->units[i]->side == side)
            place_send_off(state, state->units[i], side->line);
    for (int rank = 0; rank == 0 || rank < depth / 2; rank++) {
        GridCell *cells = NULL;
        size_t room = 0;
        for (int place = 0; place < width; place++) {
            const GridCell cell = cell_in_rank(grid, edge, rank, place);
            if (place_occupant(state, cell) == NULL && !board_bars(state, cell))
                *APPEND(arena, cells, room) = cell;
        }
        const size_t flanks = least(troops.count, room - least(leaders.count, room));
        Units row = {0};
        take(&troops, flanks / 2, &row, arena);
        take(&leaders, room, &row, arena);
        take(&troops, flanks - flanks / 2, &row, arena);
        for (size_t i = 0; i < row.count && i < room; i++) {
            place_put(state, row.items[i], cells[(room - row.count) / 2 + i], side->line);
            place_face(state, row.items[i], grid_nearest_facing(grid, direction_opposite(edge)));
        }
    }
}

static bool line_up_draft(Request *request, const Draft *draft)
{
    State *state = replay_judge(draft->replay)->state;
    const char *key = request_value(request, "side");
    const char *edge_name = request_value(request, "edge");
    const Owner *side = NULL;
    Direction edge = DIRECTION_N;
    for (size_t i = 0; i < draft->part_count && key != NULL; i++)
        if (draft->parts[i].entry->kind == ELEMENT_SIDE && draft->parts[i].key != NULL &&
            strcmp(draft->parts[i].key, key) == 0)
            side = draft_owner(draft, &draft->parts[i]);
    if (state->board == NULL || side == NULL || edge_name == NULL ||
        !direction_parse(edge_name, &edge) || edge % 2 != 0)
        return request_refuse(request, "lining up takes a board, a side and one of the four edges");
    line_up(state, side, edge, request->arena);
    json_begin_array(request->json, "units");
    for (size_t i = 0; i < draft->part_count; i++) {
        const Owner *unit = draft_owner(draft, &draft->parts[i]);
        if (unit != NULL && unit->kind == OWNER_UNIT && unit->side == side) {
            json_begin_object(request->json, NULL);
            draft_put_place(request->json, &draft->parts[i], unit);
            json_end_object(request->json);
        }
    }
    json_end_array(request->json);
    return true;
}

/* line-up rules=NAME side=KEY edge=south ENTRY...: where that side's units would stand. */
bool answer_line_up(Request *request)
{
    Draft draft;
    const bool answered = draft_make(&draft, request) && line_up_draft(request, &draft);
    draft_free(&draft);
    return answered;
}
