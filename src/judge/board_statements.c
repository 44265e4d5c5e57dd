#include "judge/board_statements.h"

#include "base/text.h"
#include "judge/wording.h"
#include "replay/read_attribute.h"

Goal placing_goal(const Placing *placing, const char *name, const char *text)
{
    Goal goal = {.kind = text == NULL ? GOAL_UNSAID : GOAL_OPEN};
    if (text == NULL || field_is_open(text))
        return goal;
    if (name_equal(text, "off"))
        goal.kind = GOAL_OFF;
    else if (cell_parse(text, &goal.cell))
        goal.kind =
            grid_contains(&placing->state->board->grid, goal.cell) ? GOAL_CELL : GOAL_BEYOND;
    else
        field_refuse(placing->findings, "value", placing->tag, name,
                     "\"%s\" is not a cell; write the column's letter and then the row, as in C4",
                     text);
    return goal;
}

const char *placing_beyond(const Board *board, GridCell cell, Arena *arena)
{
    const GridCell last = {board->grid.columns - 1, board->grid.rows - 1};
    return arena_format(arena, "%s is off the board, which runs from A1 to %s",
                        cell_name(cell).text, cell_name(last).text);
}

bool placing_facing(const Placing *placing, const char *name, Direction *facing)
{
    const Grid *grid = &placing->state->board->grid;
    const char *text = field_text(placing->tag, name);
    if (text == NULL || field_is_open(text))
        return false;
    if (direction_parse(text, facing) && grid_allows_facing(grid, *facing))
        return true;
    Direction facings[DIRECTION_COUNT];
    const size_t count = grid_facings(grid, facings);
    Text list = text_new(placing->findings->arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&list, i, count, " or ");
        text_add(&list, direction_name(facings[i]));
    }
    field_refuse(placing->findings, "value", placing->tag, name,
                 "a unit cannot face \"%s\"; on this board it faces %s", text, text_string(&list));
    return false;
}

static void show(const Placing *placing, const Owner *unit, GridCell cell)
{
    Frame frame = {.has_mark = true, .mark = cell};
    frame_take_unit(&frame, unit);
    drawing_attach(placing->state, frame, placing->findings);
}

static const char *list_candidates(const State *state, const Owner *unit, Arena *arena)
{
    GridCell cells[MOST_CANDIDATES];
    const size_t count = place_candidates(state, unit, cells);
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " or ");
        text_add(&text, cell_name(cells[i]).text);
    }
    return text_string(&text);
}

static bool is_elsewhere(const Placing *placing, const Owner *unit, Position where, GridCell cell)
{
    const State *state = placing->state;
    Diagnostics *findings = placing->findings;
    if (place_could_be(state, unit, cell))
        return false;
    if (place_is_known(state, unit)) {
        diagnostics_add(findings, SEVERITY_ERROR, "board", where, "%s should be in %s, not %s",
                        unit->name, cell_name(unit->place.cell).text, cell_name(cell).text);
        diagnostics_note(findings, "it was put there at line %zu", unit->place.line);
        diagnostics_note(findings, "if it moved outside the rules, record that with <change>");
    } else if (unit->place.leeway.binding) {
        diagnostics_add(findings, SEVERITY_ERROR, "board", where,
                        "%s cannot have retreated from %s to %s", unit->name,
                        cell_name(unit->place.cell).text, cell_name(cell).text);
        diagnostics_note(findings, "the order at line %zu could leave it in %s", unit->place.line,
                         list_candidates(state, unit, findings->arena));
    } else {
        return false;
    }
    show(placing, unit, cell);
    return true;
}

static void check_for_enemy(const Placing *placing, const Owner *unit, Position where,
                            GridCell cell, PlacedHow how)
{
    const BoardView view = {.state = placing->state};
    BoardReading reading = reading_of_view(&view);
    const Owner *enemy = reading_enemy_in(&reading, unit, cell, true);
    if (enemy == NULL || (how == PLACED_AT_START ? enemy->place.doubtful : reading.doubt))
        return;
    diagnostics_add(placing->findings, SEVERITY_ERROR, "board", where,
                    "%s cannot be in %s, which %s holds", unit->name, cell_name(cell).text,
                    enemy->name);
    show(placing, NULL, cell);
}

void placing_read_cell(const Placing *placing, Owner *unit, const char *name, PlacedHow how)
{
    State *state = placing->state;
    const size_t line = placing->tag->position.line;
    const Goal goal = placing_goal(placing, name, field_text(placing->tag, name));
    if (goal.kind == GOAL_BEYOND)
        field_refuse(placing->findings, "value", placing->tag, name, "%s",
                     placing_beyond(state->board, goal.cell, placing->findings->arena));
    if (goal.kind == GOAL_OFF)
        place_send_off(state, unit, line);
    else if (goal.kind == GOAL_OPEN || goal.kind == GOAL_BEYOND)
        place_lose(state, unit, (Leeway){0}, line);
    if (goal.kind != GOAL_CELL)
        return;
    const Position where = xml_attribute_position(placing->tag->position, name);
    const bool stays = unit->place.where == WHERE_CELL && cell_equal(unit->place.cell, goal.cell);
    /* Rules that say nothing of boards cannot say how a unit came to be elsewhere. */
    if (how != PLACED_ON_TRUST && !stays && state->rules->board.present &&
        !is_elsewhere(placing, unit, where, goal.cell))
        check_for_enemy(placing, unit, where, goal.cell, how);
    /* A unit that was carried to another cell may have been turned too. */
    if (!stays && !unit->place.leeway.binding)
        place_forget_facing(unit);
    place_put(state, unit, goal.cell, line);
}

void placing_read(const Placing *placing, Owner *unit, const char *at, const char *facing,
                  PlacedHow how)
{
    Direction direction = DIRECTION_N;
    placing_read_cell(placing, unit, at, how);
    if (placing_facing(placing, facing, &direction))
        place_face(placing->state, unit, direction);
    else if (field_text(placing->tag, facing) != NULL)
        place_forget_facing(unit);
}

void placing_keep(const XmlTag *tag, Owner *unit)
{
    UnitPlace *place = &unit->place;
    const char *at = field_text(tag, "at");
    const char *facing = field_text(tag, "facing");
    if (at != NULL)
        place->line = cell_parse(at, &place->cell) ? tag->position.line : 0;
    if (at != NULL || facing != NULL)
        place->has_facing = facing != NULL && direction_parse(facing, &place->facing);
}

void placing_illustrate(const BoardView *view, Diagnostics *findings)
{
    Frame frame = {.has_mark = view->to.kind == GOAL_CELL || view->to.kind == GOAL_BEYOND,
                   .mark = view->to.cell};
    frame_take_unit(&frame, view->unit);
    frame_take_unit(&frame, view->target);
    for (size_t i = 0; i < view->via_count; i++)
        frame_take(&frame, view->via[i]);
    drawing_attach(view->state, frame, findings);
}

void placing_compare(const Placing *placing, const BoardView *view, const char *name,
                     const Owner *subject, const Attribute *attribute, const Belief *belief,
                     ValueSet stated)
{
    Diagnostics *findings = placing->findings;
    if (!set_is_empty(set_intersection(belief->possible, stated)))
        return;
    const char *source = view != NULL ? "board" : "record";
    /* A move may have gone a longer way round than the board can know. */
    const bool roundabout = attribute->measure == BOARD_STEPS && stated.low > belief->likely.high;
    diagnostics_add(findings, roundabout ? SEVERITY_WARNING : SEVERITY_ERROR, source,
                    xml_attribute_position(placing->tag->position, name),
                    "the %s gives %s%s%s=\"%s\", not \"%s\"", source, subject ? subject->name : "",
                    subject ? " " : "", attribute->heading.id,
                    state_show(placing->state, attribute->type, belief->likely, findings->arena),
                    state_show(placing->state, attribute->type, stated, findings->arena));
    diagnostics_note(findings, "%s",
                     roundabout ? "if it went a longer way round, list the cells with via=\"...\""
                                : "the replay goes on with the report's word");
    if (view != NULL)
        placing_illustrate(view, findings);
}
