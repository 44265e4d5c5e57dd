/* Where a unit can fall back to, and how far. */
#include "game/measure.h"

typedef struct {
    BoardReading *reading;
    const Owner *unit;
    const Owner *opponent; /* may be NULL */
    bool has_home;
    Direction home;
} Retreat;

/* The edge that its side names, if the rules send retreats there. */
static bool find_home(const State *state, const Owner *unit, Direction *home)
{
    const size_t attribute = state->rules->board.home_attribute;
    if (attribute == NOT_FOUND || unit->side == NULL)
        return false;
    const Belief belief = state_belief(state, unit->side, attribute);
    const Type *type = state->rules->attributes[OWNER_SIDE].items[attribute].type;
    return belief.origin != ORIGIN_DEFAULT && value_is_plain(set_only(belief.likely)) &&
           direction_parse(type->words[set_only(belief.likely)], home);
}

static bool leads_back(const Retreat *retreat, GridCell from, Direction way, GridCell to)
{
    BoardReading *reading = retreat->reading;
    if (reading->state->rules->board.home_attribute != NOT_FOUND) {
        const unsigned turn = (DIRECTION_COUNT + way - retreat->home) % DIRECTION_COUNT;
        return !retreat->has_home || turn <= 1 || turn == DIRECTION_COUNT - 1;
    }
    if (retreat->opponent == NULL || !reading_sees(reading, retreat->opponent))
        return true;
    const GridCell enemy = retreat->opponent->place.cell;
    return grid_distance(reading->grid, reading->stepping, to, enemy) >=
           grid_distance(reading->grid, reading->stepping, from, enemy);
}

/* Adds the cells one step on from `from`, which is `step` - 1 from the start. */
static void step_back(const Retreat *retreat, GridCell from, int step, Leeway *reached,
                      Leeway *ends)
{
    BoardReading *reading = retreat->reading;
    const Grid *grid = reading->grid;
    const GridCell start = retreat->unit->place.cell;
    for (Direction way = DIRECTION_N; way <= DIRECTION_NW; way++) {
        if (!grid_allows_step(grid, reading->stepping, way))
            continue;
        const GridCell to = grid_step(grid, from, way);
        if (!grid_contains(grid, to) || grid_distance(grid, reading->stepping, start, to) != step ||
            board_step(reading->state, from, to).going == GOING_BARRED ||
            reading_enemy_in(reading, retreat->unit, to, true) != NULL ||
            !leads_back(retreat, from, way, to))
            continue;
        if (reading_friend_in(reading, retreat->unit, to, false) == NULL)
            leeway_add(reached, start, to);
        if (reading_friend_in(reading, retreat->unit, to, true) == NULL)
            leeway_add(ends, start, to);
    }
}

int board_retreats(BoardReading *reading, const Owner *unit, int most,
                   Leeway ends[LONGEST_RETREAT + 1])
{
    Retreat retreat = {reading, unit, view_opponent(reading->view, unit), false, DIRECTION_N};
    retreat.has_home = find_home(reading->state, unit, &retreat.home);
    Leeway reached = {.may_stay = true};
    ends[0] = reached;
    int room = 0;
    for (int step = 1; step <= most; step++) {
        GridCell cells[MOST_CANDIDATES];
        const size_t count = leeway_cells(&reached, unit->place.cell, cells);
        reached = ends[step] = (Leeway){0};
        for (size_t i = 0; i < count; i++)
            step_back(&retreat, cells[i], step, &reached, &ends[step]);
        room = leeway_goes_anywhere(&ends[step]) ? step : room;
    }
    return room;
}

ValueSet measure_cannot_retreat(BoardReading *reading)
{
    const Owner *unit = reading->subject;
    Leeway ends[LONGEST_RETREAT + 1];
    /* Players may count more things as obstacles than we do, so a way out proves nothing. */
    const bool trapped = reading_sees(reading, unit) && board_retreats(reading, unit, 1, ends) == 0;
    return trapped && !reading->doubt ? set_of(1) : (ValueSet){0};
}

/* Anything unknown that could be in its way makes the answer a guess, which accuses nobody. */
static void doubt_room(BoardReading *reading, const Owner *unit)
{
    const State *state = reading->state;
    Direction home = DIRECTION_N;
    bool unsure = state->rules->board.home_attribute != NOT_FOUND
                      ? !find_home(state, unit, &home)
                      : !reading_sees(reading, view_opponent(reading->view, unit));
    for (size_t i = 0; i < state->unit_count; i++)
        unsure |= place_is_lost(state->units[i]);
    reading->doubt |= unsure;
    reading->guess |= unsure;
    reading->unmapped |= !state->board->mapped;
    reading_assumes_nobody_came(reading);
}

ValueSet measure_retreat_room(BoardReading *reading)
{
    const Owner *unit = reading->subject;
    const Type *type = reading->attribute->type;
    if (!reading_sees(reading, unit))
        return place_is_lost(unit) ? type_everything(type) : (ValueSet){0};
    Leeway ends[LONGEST_RETREAT + 1];
    const int room = board_retreats(reading, unit, type->high, ends);
    doubt_room(reading, unit);
    return set_of(room);
}
