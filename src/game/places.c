#include "game/places.h"

#include <stdio.h>
#include <string.h>

void leeway_add(Leeway *leeway, GridCell middle, GridCell cell)
{
    leeway->rows[LONGEST_RETREAT + cell.row - middle.row] |=
        (uint16_t)(1U << (unsigned)(LONGEST_RETREAT + cell.column - middle.column));
}

void leeway_add_all(Leeway *leeway, const Leeway *more)
{
    leeway->may_stay |= more->may_stay;
    for (size_t row = 0; row < LEEWAY_SPAN; row++)
        leeway->rows[row] |= more->rows[row];
}

bool leeway_goes_anywhere(const Leeway *leeway)
{
    for (size_t row = 0; row < LEEWAY_SPAN; row++)
        if (leeway->rows[row] != 0)
            return true;
    return false;
}

size_t leeway_cells(const Leeway *leeway, GridCell middle, GridCell cells[MOST_CANDIDATES])
{
    size_t count = 0;
    if (leeway->may_stay)
        cells[count++] = middle;
    for (int row = 0; row < LEEWAY_SPAN; row++) {
        unsigned bits = leeway->rows[row];
        for (int column = 0; bits != 0; column++, bits >>= 1U)
            if ((bits & 1U) != 0)
                cells[count++] = (GridCell){middle.column + column - LONGEST_RETREAT,
                                            middle.row + row - LONGEST_RETREAT};
    }
    return count;
}

bool place_is_known(const State *state, const Owner *unit)
{
    const UnitPlace *place = &unit->place;
    return place->where == WHERE_CELL && !place->doubtful && !place->from_stale &&
           place_is_fresh(state, place->moment);
}

bool place_is_lost(const Owner *unit)
{
    return unit->place.where == WHERE_UNKNOWN && unit->place.line != 0;
}

size_t place_candidates(const State *state, const Owner *unit, GridCell cells[MOST_CANDIDATES])
{
    const UnitPlace *place = &unit->place;
    if (!place_is_lost(unit) || !place_is_fresh(state, place->moment))
        return 0;
    return leeway_cells(&place->leeway, place->cell, cells);
}

bool place_could_be(const State *state, const Owner *unit, GridCell cell)
{
    if (unit->place.where != WHERE_UNKNOWN)
        return unit->place.where == WHERE_CELL && cell_equal(unit->place.cell, cell);
    GridCell cells[MOST_CANDIDATES];
    const size_t count = place_candidates(state, unit, cells);
    for (size_t i = 0; i < count; i++)
        if (cell_equal(cells[i], cell))
            return true;
    return count == 0;
}

bool place_could_meet(const State *state, const Owner *unit, const Owner *other)
{
    if (unit->place.where == WHERE_CELL)
        return place_could_be(state, other, unit->place.cell);
    GridCell cells[MOST_CANDIDATES];
    const size_t count = place_candidates(state, unit, cells);
    for (size_t i = 0; i < count; i++)
        if (place_could_be(state, other, cells[i]))
            return true;
    return count == 0;
}

static bool has_side(const Owner *unit)
{
    return unit->side != NULL && unit->side->team >= 0;
}

bool place_are_enemies(const Owner *a, const Owner *b)
{
    return has_side(a) && has_side(b) && a->side->team != b->side->team;
}

bool place_are_friends(const Owner *a, const Owner *b)
{
    return a != b && has_side(a) && has_side(b) && a->side->team == b->side->team;
}

bool place_is_leader(const State *state, const Owner *unit)
{
    const BoardRules *rules = &state->rules->board;
    return rules->leader_attribute != NOT_FOUND &&
           set_only(state_belief(state, unit, rules->leader_attribute).likely) ==
               rules->leader_value;
}

Owner *place_leader_in(const State *state, const Owner *unit, GridCell cell)
{
    Owner *other = place_occupant(state, cell);
    while (other != NULL && !(place_are_friends(unit, other) && place_is_leader(state, other)))
        other = other->place.next_in_cell;
    return other;
}

static void forget_measure(const State *state, Owner *unit, BoardMeasure measure)
{
    const Attributes *attributes = &state->rules->attributes[OWNER_UNIT];
    for (size_t i = 0; i < attributes->count; i++)
        if (attributes->items[i].measure == measure)
            unit->attributes[i] = (AttributeState){0};
}

/* A leader that was said to be with a unit was that one, and has no twin to leave behind. */
static void part_company(const State *state, Owner *unit)
{
    if (place_leader_in(state, unit, unit->place.cell) != NULL)
        forget_measure(state, unit, BOARD_WITH_LEADER);
    if (!place_is_leader(state, unit))
        return;
    for (Owner *other = place_occupant(state, unit->place.cell); other != NULL;
         other = other->place.next_in_cell)
        if (place_are_friends(unit, other))
            forget_measure(state, other, BOARD_WITH_LEADER);
}

static Owner **head_of(const State *state, GridCell cell)
{
    return &state->board->occupants[grid_index(&state->board->grid, cell)];
}

static void leave_cell(State *state, const Owner *unit)
{
    Owner **link = head_of(state, unit->place.cell);
    while (*link != unit)
        link = &(*link)->place.next_in_cell;
    *link = unit->place.next_in_cell;
}

static void enter_cell(State *state, Owner *unit)
{
    unit->place.next_in_cell = *head_of(state, unit->place.cell);
    *head_of(state, unit->place.cell) = unit;
}

static void settle(const State *state, UnitPlace *place, size_t line)
{
    place->doubtful = place->from_stale = false;
    place->line = line;
    place->moment = state->now;
    place->turn = state->turn_number;
}

static void lift(State *state, Owner *unit, Whereabouts where, size_t line)
{
    UnitPlace *place = &unit->place;
    if (place->where == WHERE_CELL && unit->id != NULL) {
        part_company(state, unit);
        leave_cell(state, unit);
    }
    place->next_in_cell = NULL;
    place->where = where;
    place->sent_off = false;
    place->leeway = (Leeway){0};
    settle(state, place, line);
}

/* The start of its id. Where the id ends in a digit, or that is taken, the id's last character
 * ends it; failing that, a number. */
static void give_tag(State *state, Owner *unit)
{
    enum { MOST_NAMESAKES = 99 };
    NameTable *tags = &state->board->tags;
    char *tag = unit->place.tag;
    size_t length = 0;
    char last = 'u';
    for (const char *at = name_fold(state->arena, unit->id); *at != '\0'; at++) {
        if ((*at < 'a' || *at > 'z') && (*at < '0' || *at > '9'))
            continue;
        last = *at;
        if (length < TAG_LENGTH)
            tag[length++] = last;
    }
    if (length == 0)
        tag[length++] = last;
    if (last <= '9' || name_table_find(tags, tag) != NOT_FOUND)
        tag[length - 1] = last;
    for (unsigned i = 2; i <= MOST_NAMESAKES && name_table_find(tags, tag) != NOT_FOUND; i++)
        (void)snprintf(tag + 1, TAG_LENGTH, "%u", i);
    name_table_add(tags, state->arena, arena_string(state->arena, tag), 0);
}

/* Before its place is settled afresh: it may have turned while it was out of sight. */
static void doubt_old_facing(const State *state, UnitPlace *place)
{
    place->facing_assumed |= place->doubtful || !place_is_fresh(state, place->moment);
}

void place_put(State *state, Owner *unit, GridCell cell, size_t line)
{
    UnitPlace *place = &unit->place;
    doubt_old_facing(state, place);
    if (place->where == WHERE_CELL && cell_equal(place->cell, cell)) {
        settle(state, place, line);
        return;
    }
    if (place->line != 0)
        forget_measure(state, unit, BOARD_TERRAIN);
    lift(state, unit, WHERE_CELL, line);
    place->cell = cell;
    if (unit->id == NULL)
        return;
    enter_cell(state, unit);
    if (place->tag[0] == '\0')
        give_tag(state, unit);
}

void place_lose(State *state, Owner *unit, Leeway leeway, size_t line)
{
    if (unit->place.line == 0)
        return;
    doubt_old_facing(state, &unit->place);
    lift(state, unit, WHERE_UNKNOWN, line);
    unit->place.leeway = leeway;
}

void place_send_off(State *state, Owner *unit, size_t line)
{
    lift(state, unit, WHERE_GONE, line);
    unit->place.sent_off = true;
}

void place_doubt(Owner *unit)
{
    unit->place.doubtful = true;
    unit->place.leeway = (Leeway){0};
}

void place_copy(State *state, Owner *unit, const Owner *twin)
{
    if (unit->place.where == WHERE_CELL)
        leave_cell(state, unit);
    unit->place = twin->place;
    unit->place.next_in_cell = NULL;
    if (unit->place.where == WHERE_CELL)
        enter_cell(state, unit);
}

void place_face(const State *state, Owner *unit, Direction facing)
{
    unit->place.faced = state->now;
    unit->place.has_facing = true;
    unit->place.facing_lost = unit->place.facing_assumed = false;
    unit->place.facing = facing;
}

void place_forget_facing(Owner *unit)
{
    unit->place.facing_lost |= unit->place.has_facing;
    unit->place.has_facing = false;
}

void place_by_strength(State *state, Owner *unit, ValueSet strength, size_t line)
{
    if (set_only(strength) == 0 && unit->place.where != WHERE_GONE)
        lift(state, unit, WHERE_GONE, line);
    else if (set_has(strength, 0) && unit->place.moment != state->now)
        unit->place.doubtful = true;
}
