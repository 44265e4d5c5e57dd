#include "judge/board_statements.h"

#include "base/text.h"
#include "judge/wording.h"

#include <string.h>

Position placing_locate(const Placing *placing, const char *word)
{
    return placing->locate != NULL && word != NULL ? placing->locate(placing->position, word)
                                                   : placing->position;
}

const char *placing_beyond(const Board *board, GridCell cell, Arena *arena)
{
    const GridCell last = {board->grid.columns - 1, board->grid.rows - 1};
    return arena_format(arena, "%s is off the board, which runs from A1 to %s",
                        cell_name(cell).text, cell_name(last).text);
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
        diagnostics_note(findings, "it was put there ");
        diagnostics_cite(findings, CITED_AT_LINE, unit->place.line);
        diagnostics_note_for_writer(findings,
                                    "if it moved outside the rules, record that with <change>");
    } else if (unit->place.leeway.binding) {
        diagnostics_add(findings, SEVERITY_ERROR, "board", where,
                        "%s cannot have retreated from %s to %s", unit->name,
                        cell_name(unit->place.cell).text, cell_name(cell).text);
        diagnostics_note(findings, "%s", "");
        diagnostics_cite(findings, CITED_ORDER, unit->place.line);
        diagnostics_continue(findings, " could leave it in %s",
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

void placing_put(const Placing *placing, Owner *unit, StatedCell at, PlacedHow how)
{
    State *state = placing->state;
    const size_t line = placing->position.line;
    const Goal goal = at.goal;
    diagnostics_copy_all(placing->findings, at.problems);
    if (goal.kind == GOAL_OFF)
        place_send_off(state, unit, line);
    else if (goal.kind == GOAL_OPEN)
        place_lose(state, unit, (Leeway){0}, line);
    if (goal.kind != GOAL_CELL)
        return;
    const Position where = placing_locate(placing, at.word);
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

void placing_face(const Placing *placing, Owner *unit, StatedFacing facing)
{
    diagnostics_copy_all(placing->findings, facing.problems);
    if (facing.known)
        place_face(placing->state, unit, facing.direction);
    else if (facing.given)
        place_forget_facing(unit);
}

static void draw_order(const BoardView *view, Frame frame, Diagnostics *findings)
{
    frame_take_unit(&frame, view->unit);
    frame_take_unit(&frame, view->target);
    for (size_t i = 0; i < view->several_count; i++)
        frame_take_unit(&frame, view->several[i]);
    for (size_t i = 0; i < view->move.via_count; i++)
        frame_take(&frame, view->move.via[i]);
    drawing_attach(view->state, frame, findings);
}

void placing_illustrate(const BoardView *view, Diagnostics *findings)
{
    const Goal to = view->move.to;
    draw_order(view,
               (Frame){.has_mark = to.kind == GOAL_CELL || to.kind == GOAL_BEYOND, .mark = to.cell},
               findings);
}

void placing_tell_cause(const BoardReading *reading, Diagnostics *findings)
{
    if (reading->cause == NULL)
        return;
    for (size_t i = 0; i < findings->last->note_count; i++)
        if (strcmp(findings->last->notes[i], reading->cause) == 0)
            return;
    diagnostics_note(findings, "%s", reading->cause);
    if (findings->last->picture == NULL && !reading->view->moves)
        draw_order(reading->view, (Frame){.has_mark = true, .mark = reading->cause_cell}, findings);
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
                    placing_locate(placing, name), "the %s gives %s%s", source,
                    subject ? subject->name : "", subject ? " " : "");
    wording_add_contrast(placing->state, attribute, belief->likely, "", stated, findings);
    if (view != NULL) {
        const BoardReading reading =
            measure_trace(view, attribute, subject != NULL ? subject : view->target);
        placing_tell_cause(&reading, findings);
    }
    diagnostics_note_for_writer(
        findings, roundabout ? "if it went a longer way round, list the cells with via=\"...\""
                             : "the replay goes on with the report's word");
    if (view != NULL && findings->last->picture == NULL)
        placing_illustrate(view, findings);
}
