#include "replay/read_places.h"

#include "base/text.h"
#include "judge/board_statements.h"
#include "replay/read_attribute.h"

#include <string.h>

enum { MOST_WAYPOINTS = 1000 };

/* A move past the edge is for the judge to forbid. */
static Goal read_any_goal(const Board *board, const XmlTag *tag, const char *name, const char *text,
                          Diagnostics *problems)
{
    Goal goal = {.kind = text == NULL ? GOAL_UNSAID : GOAL_OPEN};
    if (text == NULL || field_is_open(text))
        return goal;
    if (name_equal(text, "off"))
        goal.kind = GOAL_OFF;
    else if (cell_parse(text, &goal.cell))
        goal.kind = grid_contains(&board->grid, goal.cell) ? GOAL_CELL : GOAL_BEYOND;
    else
        field_refuse(problems, "value", tag, name,
                     "\"%s\" is not a cell; write the column's letter and then the row, as in C4",
                     text)
            ->word = text;
    return goal;
}

Goal read_goal(const Board *board, const XmlTag *tag, const char *name, const char *text,
               Diagnostics *problems)
{
    const Goal goal = read_any_goal(board, tag, name, text, problems);
    if (goal.kind != GOAL_BEYOND)
        return goal;
    field_refuse(problems, "value", tag, name, "%s",
                 placing_beyond(board, goal.cell, problems->arena))
        ->word = text;
    return (Goal){.kind = GOAL_OPEN};
}

StatedCell read_cell(const Board *board, const XmlTag *tag, const char *name, Arena *arena)
{
    Diagnostics problems = {.arena = arena};
    const Goal goal = read_goal(board, tag, name, field_text(tag, name), &problems);
    return (StatedCell){goal, name, problems.first};
}

StatedFacing read_facing(const Board *board, const XmlTag *tag, const char *name, Arena *arena)
{
    const char *text = field_text(tag, name);
    StatedFacing facing = {.given = text != NULL};
    if (text == NULL || field_is_open(text))
        return facing;
    facing.known = direction_parse(text, &facing.direction) &&
                   grid_allows_facing(&board->grid, facing.direction);
    if (facing.known)
        return facing;
    Direction facings[DIRECTION_COUNT];
    const size_t count = grid_facings(&board->grid, facings);
    Text list = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&list, i, count, " or ");
        text_add(&list, direction_name(facings[i]));
    }
    facing.problems = field_refuse(&(Diagnostics){.arena = arena}, "value", tag, name,
                                   "a unit cannot face \"%s\"; on this board it faces %s", text,
                                   text_string(&list));
    return facing;
}

static const char *role_word(const Attempt *attempt, size_t role, const char *word, Arena *arena)
{
    return arena_format(arena, "%s.%s", attempt->order->roles[role].heading.id, word);
}

bool is_board_word(const Attempt *attempt, const State *state, const char *name, Arena *arena)
{
    if (name_equal(name, "to") || name_equal(name, "via") || name_equal(name, "facing"))
        return attempt_may_move(attempt, state);
    const BoardOrder *rules = attempt_board_rules(attempt, state->rules);
    for (size_t i = 0; rules != NULL && i < rules->effect_count; i++)
        if (name_equal(name, role_word(attempt, rules->effects[i].role, "to", arena)))
            return true;
    for (size_t r = 0; r < attempt->order->role_count; r++)
        if (name_equal(name, role_word(attempt, r, "at", arena)) ||
            name_equal(name, role_word(attempt, r, "facing", arena)))
            return true;
    return false;
}

/* NULL if the order lacks it, or has a fact of that name. */
static const char *move_word(const Attempt *attempt, const XmlTag *tag, const char *name)
{
    const bool is_fact = name_table_find(&attempt->order->facts.names, name) != NOT_FOUND;
    return is_fact ? NULL : field_text(tag, name);
}

static void read_move(Attempt *attempt, const Board *board, const XmlTag *tag, Arena *arena)
{
    UnitMove *move = &attempt->move;
    Diagnostics problems = {.arena = arena};
    move->to = read_any_goal(board, tag, "to", move_word(attempt, tag, "to"), &problems);
    if (move->to.kind == GOAL_BEYOND)
        move->strays = move->to;
    if (move_word(attempt, tag, "facing") != NULL) {
        const StatedFacing facing = read_facing(board, tag, "facing", arena);
        move->has_facing = facing.known;
        move->facing = facing.direction;
        diagnostics_copy_all(&problems, facing.problems);
    }
    const char *rest = move_word(attempt, tag, "via");
    for (const char *item = NULL; rest && (item = field_next_item(&rest, arena));) {
        if (move->via_count == MOST_WAYPOINTS) {
            field_refuse(&problems, "limit", tag, "via", "this list is too long: the limit is %d",
                         MOST_WAYPOINTS);
            break;
        }
        const Goal goal = read_any_goal(board, tag, "via", item, &problems);
        if (goal.kind == GOAL_CELL)
            *APPEND(arena, move->via, move->via_count) = goal.cell;
        else if (goal.kind == GOAL_BEYOND && move->strays.kind == GOAL_UNSAID)
            move->strays = goal;
    }
    attempt->move_problems = problems.first;
}

static bool has_dotted_word(const XmlTag *tag)
{
    for (size_t i = 0; i < tag->attribute_count; i++)
        if (strchr(tag->attributes[i].name, '.') != NULL)
            return true;
    return false;
}

void read_board_words(Attempt *attempt, const State *state, const XmlTag *tag, Arena *arena)
{
    const Board *board = state->board;
    if (attempt_may_move(attempt, state))
        read_move(attempt, board, tag, arena);
    if (!has_dotted_word(tag))
        return;
    for (size_t r = 0; r < attempt->order->role_count; r++) {
        RoleHolders *holders = &attempt->roles[r];
        holders->at = read_cell(board, tag, role_word(attempt, r, "at", arena), arena);
        holders->facing = read_facing(board, tag, role_word(attempt, r, "facing", arena), arena);
        holders->retreat = read_cell(board, tag, role_word(attempt, r, "to", arena), arena);
    }
}
