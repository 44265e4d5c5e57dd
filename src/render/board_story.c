#include "render/board_story.h"

#include "base/text.h"
#include "game/board_drawing.h"
#include "game/places.h"
#include "write/finding.h"

enum { INDENT = 2, WHOLE_COLUMNS = 16, WHOLE_ROWS = 20, AROUND_ONE = 2 };

static void add_facing(Text *text, const UnitPlace *place)
{
    if (place->where == WHERE_CELL && place->has_facing)
        text_format(text, ", facing %s", direction_word(place->facing));
}

const char *tell_place(const State *state, const Owner *unit, Arena *arena)
{
    const UnitPlace *place = &unit->place;
    if (state->board == NULL || place->line == 0)
        return NULL;
    if (place->where == WHERE_GONE)
        return "off the board";
    Text text = text_new(arena);
    text_format(&text, "%s %s", place->where == WHERE_CELL ? "in" : "last seen in",
                cell_name(place->cell).text);
    add_facing(&text, place);
    return text_string(&text);
}

const char *tell_journey(const Journey *journey, Arena *arena)
{
    const UnitPlace *before = &journey->before;
    const UnitPlace *after = &journey->after;
    const bool was_placed = before->where == WHERE_CELL;
    Text text = text_new(arena);
    if (after->where == WHERE_GONE)
        return "left the board";
    if (was_placed && after->where == WHERE_CELL && cell_equal(before->cell, after->cell)) {
        text_format(&text, "stayed in %s", cell_name(after->cell).text);
    } else {
        text_add(&text, journey->kind == JOURNEY_MOVE ? "moved"
                        : after->leeway.may_stay      ? "may have retreated"
                                                      : "retreated");
        if (was_placed)
            text_format(&text, " from %s", cell_name(before->cell).text);
        text_format(&text, " to %s",
                    after->where == WHERE_CELL ? cell_name(after->cell).text : "a cell not given");
    }
    for (size_t i = 1; i + 1 < journey->cell_count; i++)
        text_format(&text, "%s%s", i == 1 ? " by " : ", ", cell_name(journey->cells[i]).text);
    if (journey->kind == JOURNEY_MOVE)
        add_facing(&text, after);
    return text_string(&text);
}

/* A large board is shown only where the units are. */
static Frame frame_for(const State *state, const Owner *only)
{
    const Grid *grid = &state->board->grid;
    Frame frame = {0};
    frame_take_unit(&frame, only);
    if (frame.any)
        return frame_widen(state->board, frame, AROUND_ONE);
    for (size_t i = 0; i < state->unit_count; i++)
        if (state->units[i]->place.where == WHERE_CELL)
            frame_take_unit(&frame, state->units[i]);
    const bool is_small = grid->columns <= WHOLE_COLUMNS && grid->rows <= WHOLE_ROWS;
    return frame_widen(state->board, frame, is_small ? WHOLE_ROWS : 1);
}

static bool is_in_frame(const Frame *frame, GridCell cell)
{
    return cell.column >= frame->low.column && cell.column <= frame->high.column &&
           cell.row >= frame->low.row && cell.row <= frame->high.row;
}

/* `side` is NULL for the units that have none. */
static void write_key(Writer *writer, const State *state, const Frame *frame, const Owner *side,
                      Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < state->unit_count; i++) {
        const Owner *unit = state->units[i];
        const UnitPlace *place = &unit->place;
        const bool shown = place->where == WHERE_CELL && is_in_frame(frame, place->cell);
        if (unit->side != side || !(shown || place_is_lost(unit)))
            continue;
        text_separate(&text, ", ");
        if (!shown)
            text_format(&text, "%s (%s)", unit->name, tell_place(state, unit, arena));
        else
            text_format(&text, "%s %s", drawing_tag(state, unit, arena), unit->name);
        if (shown && place_occupant(state, place->cell)->place.next_in_cell != NULL)
            text_format(&text, " (%s+)", cell_name(place->cell).text);
    }
    if (text.length == 0)
        return;
    writer_paragraph(writer, STYLE_DIM,
                     side ? arena_format(arena, "%s: %s", side->name, text_string(&text))
                          : text_string(&text),
                     INDENT, INDENT + INDENT);
}

void board_write(Writer *writer, const State *state, const char *title, const Owner *only,
                 Arena *arena)
{
    const Frame frame = frame_for(state, only);
    const Grid *grid = &state->board->grid;
    writer_end_line(writer);
    writer_text(writer, STYLE_BOLD, title);
    if (!is_in_frame(&frame, (GridCell){0, 0}) ||
        !is_in_frame(&frame, (GridCell){grid->columns - 1, grid->rows - 1}))
        writer_format(writer, STYLE_PLAIN, " (%s to %s)", cell_name(frame.low).text,
                      cell_name(frame.high).text);
    writer_end_line(writer);
    picture_write(writer, drawing_make(state, frame, arena), 0);
    for (size_t i = 0; i < state->side_count; i++)
        write_key(writer, state, &frame, state->sides[i], arena);
    write_key(writer, state, &frame, NULL, arena);
    writer_end_line(writer);
}

static void put_place(Json *json, const char *key, const UnitPlace *place)
{
    if (place->where != WHERE_UNKNOWN)
        json_put_string(json, key,
                        place->where == WHERE_CELL ? cell_name(place->cell).text : "off");
}

void place_json(Json *json, const State *state, const Owner *unit)
{
    if (state->board == NULL)
        return;
    put_place(json, "at", &unit->place);
    if (unit->place.where == WHERE_CELL && unit->place.has_facing)
        json_put_string(json, "facing", direction_name(unit->place.facing));
}

void journeys_json(Json *json, const JudgedOrder *judged)
{
    static const char *const kinds[] = {
        [JOURNEY_MOVE] = "move", [JOURNEY_RETREAT] = "retreat", [JOURNEY_REMOVAL] = "removal"};
    if (judged->journey_count == 0)
        return;
    json_begin_array(json, "journeys");
    for (size_t i = 0; i < judged->journey_count; i++) {
        const Journey *journey = &judged->journeys[i];
        json_begin_object(json, NULL);
        json_put_string(json, "kind", kinds[journey->kind]);
        json_put_optional(json, "unit", journey->unit->id);
        put_place(json, "from", &journey->before);
        put_place(json, "to", &journey->after);
        json_end_object(json);
    }
    json_end_array(json);
}
