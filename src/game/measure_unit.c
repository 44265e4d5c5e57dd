/* The measures of one unit: its ground, its company and its way out. */
#include "game/measure.h"

const TerrainRule *board_next_terrain(const State *state, GridCell cell, size_t *next)
{
    const BoardRules *rules = &state->rules->board;
    const uint32_t ground = board_ground(state->board, cell);
    for (; ground != 0 && *next < rules->terrain_count; ++*next)
        if ((ground >> *next & 1U) != 0)
            return &rules->terrains[(*next)++];
    return NULL;
}

int board_height(const State *state, GridCell cell)
{
    int height = 0;
    size_t next = 0;
    for (const TerrainRule *rule = NULL; (rule = board_next_terrain(state, cell, &next)) != NULL;)
        height = rule->height > height ? rule->height : height;
    return height;
}

Going board_going(const State *state, GridCell cell)
{
    Going going = GOING_FREE;
    size_t next = 0;
    for (const TerrainRule *rule = NULL; (rule = board_next_terrain(state, cell, &next)) != NULL;)
        going = rule->going > going ? rule->going : going;
    return going;
}

/* NULL if the order has none, or the unit is not in it. */
static const Owner *opponent_of(const BoardView *view, const Owner *unit)
{
    return unit == view->unit ? view->target : unit == view->target ? view->unit : NULL;
}

/* Of two kinds of terrain in one cell, the one with the later value counts. */
static ValueSet stronger(ValueSet a, ValueSet b)
{
    const Value least = a.low > b.low ? a.low : b.low;
    return set_intersection(set_union(a, b), set_range(least, VALUE_LIMIT));
}

static ValueSet given_by(const TerrainRule *rule, const Attribute *attribute)
{
    ValueSet given = {0};
    for (size_t i = 0; i < rule->value_count && name_equal(rule->sets, attribute->heading.id);
         i++) {
        ValueSet one;
        if (type_read(attribute->type, rule->values[i], &one))
            given = set_union(given, one);
    }
    return given;
}

static ValueSet ground_value(BoardReading *reading, const Attribute *attribute, const Owner *unit,
                             GridCell cell)
{
    const Owner *opponent = opponent_of(reading->view, unit);
    ValueSet value = set_of(attribute->type->low);
    size_t next = 0;
    for (const TerrainRule *rule = NULL;
         (rule = board_next_terrain(reading->state, cell, &next)) != NULL;) {
        ValueSet given = given_by(rule, attribute);
        if (set_is_empty(given))
            continue;
        if (rule->only_from_below && opponent != NULL) {
            if (!reading_sees(reading, opponent))
                given = set_union(given, set_of(attribute->type->low));
            else if (board_height(reading->state, opponent->place.cell) >=
                     board_height(reading->state, cell))
                continue;
        }
        value = stronger(value, given);
    }
    return value;
}

ValueSet measure_terrain(BoardReading *reading)
{
    const Attribute *attribute = reading->attribute;
    const Owner *unit = reading->subject;
    reading->unmapped |= !reading->state->board->mapped;
    if (reading_sees(reading, unit))
        return ground_value(reading, attribute, unit, unit->place.cell);
    GridCell cells[MOST_CANDIDATES];
    const size_t count = place_candidates(reading->state, unit, cells);
    ValueSet set =
        count == 0 && place_is_lost(unit) ? type_everything(attribute->type) : (ValueSet){0};
    for (size_t i = 0; i < count; i++)
        set = set_union(set, ground_value(reading, attribute, unit, cells[i]));
    return set;
}

/* An army whose leaders are not all on the board may have more than it shows. */
ValueSet measure_with_leader(BoardReading *reading)
{
    const Owner *unit = reading->subject;
    const State *state = reading->state;
    if (reading_sees(reading, unit) &&
        reading_sees(reading, place_leader_in(state, unit, unit->place.cell)))
        return set_of(1);
    if (unit->place.line == 0 || unit->place.where == WHERE_GONE)
        return (ValueSet){0};
    bool any = false;
    bool all_shown = true;
    for (size_t i = 0; i < state->board->leader_count; i++) {
        const Owner *other = state->board->leaders[i];
        if (!place_are_friends(unit, other) || !place_is_leader(state, other))
            continue;
        any = true;
        all_shown = all_shown && other->place.line != 0;
        (void)reading_sees(reading, other);
        if (other->place.line != 0 && other->place.where != WHERE_GONE &&
            place_could_meet(state, unit, other))
            return set_range(0, 1);
    }
    return any && all_shown && state->full_since != UINT64_MAX ? set_of(0) : (ValueSet){0};
}

uint8_t board_retreats(BoardReading *reading, const Owner *unit)
{
    const Grid *grid = reading->grid;
    const Owner *opponent = opponent_of(reading->view, unit);
    const GridCell from = unit->place.cell;
    unsigned ways = 0;
    for (unsigned way = 0; way < DIRECTION_COUNT; way++) {
        if (!grid_allows_step(grid, reading->stepping, (Direction)way))
            continue;
        const GridCell to = grid_step(grid, from, (Direction)way);
        if (!grid_contains(grid, to) || board_going(reading->state, to) == GOING_BARRED ||
            reading_enemy_in(reading, unit, to, true) != NULL)
            continue;
        if (!reading_sees(reading, opponent) ||
            grid_distance(grid, reading->stepping, to, opponent->place.cell) >=
                grid_distance(grid, reading->stepping, from, opponent->place.cell))
            ways |= 1U << way;
    }
    return (uint8_t)ways;
}

ValueSet measure_cannot_retreat(BoardReading *reading)
{
    const Owner *unit = reading->subject;
    /* Players may count more things as obstacles than we do, so a way out proves nothing. */
    const bool trapped = reading_sees(reading, unit) && board_retreats(reading, unit) == 0;
    return trapped && !reading->doubt ? set_of(1) : (ValueSet){0};
}
