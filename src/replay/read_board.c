/* <board>, and what <unit>, <state> and <change> say of it. */
#include "base/memory.h"
#include "base/suggestion.h"
#include "judge/board_statements.h"
#include "replay/read_attribute.h"
#include "replay/read_places.h"
#include "replay/replay_parts.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)MOST_TERRAINS == (int)MOST_TERRAIN_RULES, "a rule's index is its bit");

/* Always false. */
static bool refuse_choice(Replay *replay, const XmlTag *tag, const char *name,
                          const char *const *words, size_t count)
{
    Suggestion suggestion = suggestion_for(field_text(tag, name));
    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, words[i]);
    field_refuse(&replay->findings, "unknown", tag, name, "%s cannot be \"%s\"%s", name,
                 field_text(tag, name), suggestion_text(&suggestion, &replay->scratch));
    return false;
}

static bool read_size(Replay *replay, const XmlTag *tag, const char *name, int *size)
{
    const size_t before = replay->findings.count;
    const Claim claim = field_number(tag, name, &replay->findings);
    *size = claim.value;
    if (!claim.given && replay->findings.count == before)
        field_refuse(&replay->findings, "missing", tag, NULL,
                     "a <board> must say how many %s it has, as in %s=\"8\"", name, name);
    else if (claim.given && (claim.value < 1 || claim.value > GRID_SIZE_LIMIT))
        field_refuse(&replay->findings, claim.value < 1 ? "value" : "limit", tag, name,
                     "a board cannot have %d %s: the limit is from 1 to %d", claim.value, name,
                     GRID_SIZE_LIMIT);
    return replay->findings.count == before;
}

static bool read_grid(Replay *replay, const XmlTag *tag, Grid *grid)
{
    const char *shape = field_text(tag, "grid");
    const char *stagger = field_text(tag, "stagger");
    *grid = (Grid){.shape = stagger != NULL ? GRID_HEX : GRID_SQUARE};
    bool whole = shape == NULL || grid_shape_parse(shape, &grid->shape) ||
                 refuse_choice(replay, tag, "grid", GRID_SHAPE_NAMES, COUNT_OF(GRID_SHAPE_NAMES));
    whole &= stagger == NULL || grid_stagger_parse(stagger, &grid->stagger) ||
             refuse_choice(replay, tag, "stagger", STAGGER_NAMES, COUNT_OF(STAGGER_NAMES));
    if (whole && stagger != NULL && grid->shape == GRID_SQUARE) {
        field_refuse(&replay->findings, "value", tag, "stagger",
                     "squares have no stagger; offset squares play as grid=\"hex\"");
        whole = false;
    }
    whole &= read_size(replay, tag, "columns", &grid->columns);
    whole &= read_size(replay, tag, "rows", &grid->rows);
    return whole;
}

/* Rules that know no terrain take any word for it, to be drawn. */
static size_t any_terrain(Replay *replay, const XmlTag *tag, const char *name)
{
    Board *board = replay->state->board;
    for (size_t i = 0; i < board->terrain_count; i++)
        if (name_equal(board->terrain_names[i], name))
            return i;
    if (board->terrain_count == MOST_TERRAINS) {
        field_refuse(&replay->findings, "limit", tag, "type",
                     "there are too many kinds of terrain: the limit is %d", MOST_TERRAINS);
        return NOT_FOUND;
    }
    board->terrain_names[board->terrain_count] = name_fold(&replay->arena, name);
    return board->terrain_count++;
}

static size_t find_terrain(Replay *replay, const XmlTag *tag, const char *name)
{
    const BoardRules *rules = &replay->state->rules->board;
    if (rules->terrain_count == 0)
        return any_terrain(replay, tag, name);
    const size_t kind = name_table_find(&rules->terrain_names, name);
    if (kind != NOT_FOUND)
        return kind;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < rules->terrain_count; i++)
        suggestion_offer(&suggestion, rules->terrains[i].heading.id);
    Suggestion synonym = suggestion_for(name);
    for (size_t i = 0; i < rules->terrain_names.capacity; i++)
        if (name_table_at(&rules->terrain_names, i) != NULL)
            suggestion_offer(&synonym, name_table_at(&rules->terrain_names, i));
    const bool nearer =
        synonym.best && (!suggestion.best || synonym.distance < suggestion.distance);
    field_refuse(&replay->findings, "unknown", tag, "type", "these rules have no terrain \"%s\"%s",
                 name, suggestion_text(nearer ? &synonym : &suggestion, &replay->scratch));
    return NOT_FOUND;
}

static bool read_corner(Replay *replay, const XmlTag *tag, const char *text, GridCell *cell)
{
    const Goal goal = read_goal(replay->state->board, tag, "at", text, &replay->findings);
    *cell = goal.cell;
    return goal.kind == GOAL_CELL;
}

typedef struct {
    Frame cells;
    size_t kind;
} TerrainBlock;

typedef struct {
    TerrainBlock *items;
    size_t count;
} TerrainBlocks;

/* "C4", or the block "C4:E6" or "C4-E6". */
static bool read_block(Replay *replay, const XmlTag *tag, const char *item, size_t kind,
                       TerrainBlocks *blocks)
{
    size_t length = 0;
    const char *end = cell_block_end(item, &length);
    GridCell from;
    GridCell to;
    if (!read_corner(replay, tag, arena_copy(&replay->scratch, item, length), &from) ||
        !read_corner(replay, tag, end, &to))
        return false;
    Frame block = {0};
    frame_take(&block, from);
    frame_take(&block, to);
    *APPEND(&replay->scratch, blocks->items, blocks->count) = (TerrainBlock){block, kind};
    replay->state->board->terrain_used |= UINT32_C(1) << kind;
    return true;
}

/* False if some of it could not be read. */
static bool read_terrain(Replay *replay, const XmlTag *tag, TerrainBlocks *blocks)
{
    const char *name = field_text(tag, "type");
    const char *rest = field_text(tag, "at");
    if (name == NULL || rest == NULL) {
        field_refuse(&replay->findings, "missing", tag, NULL,
                     "a <terrain> needs its type and its cells, as in at=\"C4, C5\"");
        return false;
    }
    const size_t kind = find_terrain(replay, tag, name);
    bool whole = kind != NOT_FOUND;
    for (const char *item = NULL; whole && (item = field_next_item(&rest, &replay->scratch));)
        whole = read_block(replay, tag, item, kind, blocks);
    return whole;
}

/* Filling each block in turn would take their number times their size. So each marks only its
 * corners, and the sum of the marks north-west of a cell is how many blocks cover it. */
static void lay_terrain(Board *board, TerrainBlocks blocks, size_t kind)
{
    const Grid *grid = &board->grid;
    const int width = grid->columns + 1;
    int *marks = memory_new((size_t)width * (size_t)(grid->rows + 1), sizeof *marks);
    for (size_t i = 0; i < blocks.count; i++) {
        const Frame *cells = &blocks.items[i].cells;
        if (blocks.items[i].kind != kind)
            continue;
        marks[cells->low.row * width + cells->low.column]++;
        marks[cells->low.row * width + cells->high.column + 1]--;
        marks[(cells->high.row + 1) * width + cells->low.column]--;
        marks[(cells->high.row + 1) * width + cells->high.column + 1]++;
    }
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0, covering = 0; column < grid->columns; column++) {
            const int mark = marks[row * width + column];
            marks[(row + 1) * width + column] += mark;
            covering += mark;
            if (covering > 0)
                board->ground[grid_index(grid, (GridCell){column, row})] |= UINT32_C(1) << kind;
        }
    free(marks);
}

static void note_leader(Replay *replay, Owner *unit)
{
    Board *board = replay->state->board;
    if (!place_is_leader(replay->state, unit))
        return;
    for (size_t i = 0; i < board->leader_count; i++)
        if (board->leaders[i] == unit)
            return;
    *APPEND(&replay->arena, board->leaders, board->leader_count) = unit;
}

/* Units that were listed before the board. Once play has begun, they may have moved since. */
static void place_early_unit(Replay *replay, const XmlTag *tag, Owner *unit)
{
    const Board *board = replay->state->board;
    const UnitPlace kept = unit->place;
    unit->place = (UnitPlace){0};
    note_leader(replay, unit);
    if (kept.line == 0 || replay->state->last_order != 0)
        return;
    if (!grid_contains(&board->grid, kept.cell)) {
        field_refuse(&replay->findings, "value", tag, NULL, "%s is placed at line %zu, but %s",
                     unit->name, kept.line, placing_beyond(board, kept.cell, &replay->scratch));
        return;
    }
    place_put(replay->state, unit, kept.cell, kept.line);
    if (kept.has_facing && grid_allows_facing(&board->grid, kept.facing))
        place_face(replay->state, unit, kept.facing);
}

void board_read(Replay *replay, const XmlNode *element)
{
    State *state = replay->state;
    const BoardRules *rules = &state->rules->board;
    Grid grid;
    if (state->board != NULL) {
        field_refuse(&replay->findings, "duplicate", &element->tag, NULL,
                     "the report already has a board, ");
        diagnostics_cite(&replay->findings, CITED_AT_LINE, state->board->line);
        return;
    }
    if (!read_grid(replay, &element->tag, &grid))
        return;
    Board *board = state->board = ARENA_NEW(&replay->arena, Board, 1);
    *board = (Board){.grid = grid,
                     .terrain_count = rules->terrain_count,
                     .ground = ARENA_NEW(&replay->arena, uint32_t, grid_cell_count(&grid)),
                     .line = element->tag.position.line,
                     .occupants = ARENA_NEW(&replay->arena, Owner *, grid_cell_count(&grid))};
    for (size_t i = 0; i < rules->terrain_count; i++)
        board->terrain_names[i] = rules->terrains[i].heading.id;
    bool whole = true;
    TerrainBlocks blocks = {0};
    for (const XmlNode *child = element->first_child; child != NULL; child = child->next)
        if (strcmp(child->tag.name, "terrain") == 0)
            whole &= read_terrain(replay, &child->tag, &blocks);
    for (size_t kind = 0; kind < board->terrain_count; kind++)
        if ((board->terrain_used >> kind & 1U) != 0)
            lay_terrain(board, blocks, kind);
    board->mapped = whole && board->terrain_used != 0;
    for (size_t i = 0; i < state->unit_count; i++)
        place_early_unit(replay, &element->tag, state->units[i]);
}

static Placing placing_at(Replay *replay, const XmlTag *tag)
{
    return (Placing){replay->state, tag->position, xml_attribute_position, &replay->findings};
}

/* Keeps what is said of a unit's place, in case a <board> follows. */
static void keep_place(const XmlTag *tag, Owner *unit)
{
    UnitPlace *place = &unit->place;
    const char *at = field_text(tag, "at");
    const char *facing = field_text(tag, "facing");
    if (at != NULL)
        place->line = cell_parse(at, &place->cell) ? tag->position.line : 0;
    if (at != NULL || facing != NULL)
        place->has_facing = facing != NULL && direction_parse(facing, &place->facing);
}

/* A new unit may bring its own shelter or leader, of which the board shows nothing. */
static void compare_stated(Replay *replay, const XmlTag *tag, const Owner *unit,
                           const Stated *stated, bool is_new)
{
    const Attribute *attribute =
        &replay->state->rules->attributes[OWNER_UNIT].items[stated->attribute];
    const BoardView view = {.state = replay->state, .unit = unit, .arena = &replay->scratch};
    const Placing placing = placing_at(replay, tag);
    Belief belief;
    if (attribute->measure != BOARD_UNMEASURED &&
        measure_attribute(&view, unit, stated->attribute, &belief) &&
        !(is_new && set_has(belief.likely, attribute->type->low)))
        placing_compare(&placing, &view, stated->name, unit, attribute, &belief, stated->set);
}

void board_place(Replay *replay, const XmlTag *tag, Owner *unit, StatedList list,
                 ElementKind element)
{
    const bool is_new = element == ELEMENT_UNIT;
    if (replay->state->board == NULL) {
        keep_place(tag, unit);
        if (element == ELEMENT_CHANGE)
            unit->perhaps_moved = replay->state->now;
        return;
    }
    PlacedHow how = element == ELEMENT_CHANGE ? PLACED_ON_TRUST : PLACED_STATED;
    if (is_new && !replay->turns.any && replay->state->last_order == 0)
        how = PLACED_AT_START;
    const Placing placing = placing_at(replay, tag);
    const Board *board = replay->state->board;
    placing_put(&placing, unit, read_cell(board, tag, "at", &replay->scratch), how);
    placing_face(&placing, unit, read_facing(board, tag, "facing", &replay->scratch));
    for (size_t i = 0; i < list.count && how != PLACED_ON_TRUST; i++)
        compare_stated(replay, tag, unit, &list.items[i], is_new);
}

void board_weigh(Replay *replay, const XmlTag *tag, Owner *unit, const UnitValues *values)
{
    if (replay->state->board == NULL)
        return;
    note_leader(replay, unit);
    place_by_strength(replay->state, unit, values->strength, tag->position.line);
}
