/* The measures of one unit: its ground and its company. */
#include "game/measure.h"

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
    const Owner *opponent = view_opponent(reading->view, unit);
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
