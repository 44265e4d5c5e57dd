#include "game/measure.h"

static void reading_assumes(BoardReading *reading, const Owner *unit, bool stale)
{
    reading->doubt = true;
    reading->stale |= stale;
    size_t at = 0;
    while (at < MOST_UNSURE && reading->unsure[at] != NULL && reading->unsure[at] != unit)
        at++;
    if (at < MOST_UNSURE)
        reading->unsure[at] = unit;
}

bool reading_sees(BoardReading *reading, const Owner *unit)
{
    if (unit == NULL || unit->place.where != WHERE_CELL)
        return false;
    if (place_is_known(reading->state, unit))
        return true;
    reading->guess |= unit->place.doubtful;
    reading_assumes(reading, unit, place_is_stale(reading->state, unit));
    return true;
}

const Owner *reading_enemy_in(BoardReading *reading, const Owner *unit, GridCell cell,
                              bool leaders_too)
{
    for (const Owner *other = place_occupant(reading->state, cell); other != NULL;
         other = other->place.next_in_cell)
        if (place_are_enemies(unit, other) &&
            (leaders_too || !place_is_leader(reading->state, other)) &&
            reading_sees(reading, other))
            return other;
    return NULL;
}

static ValueSet either(void)
{
    return set_range(0, 1);
}

/* On the line between two arcs it is both yes and no. */
static ValueSet is_behind(BoardReading *reading, const Owner *unit, const Owner *other,
                          bool rear_only)
{
    if (!other->place.has_facing)
        return other->place.facing_lost ? either() : (ValueSet){0};
    if (other->place.facing_assumed || !place_is_fresh(reading->state, other->place.faced))
        reading_assumes(reading, other, state_is_stale(reading->state, other->place.faced));
    const Stance stance = {other->place.cell, other->place.facing};
    ValueSet set = {0};
    for (Arc arc = ARC_FRONT; arc <= ARC_REAR; arc++)
        if (grid_in_arc(reading->grid, reading->arcs, stance, unit->place.cell, arc))
            set = set_union(set, set_of(rear_only ? arc == ARC_REAR : arc != ARC_FRONT));
    return set;
}

/* Where each is on the other's flank, one of them must have turned, and either may have. */
static ValueSet outflanks(BoardReading *reading, const Owner *unit, const Owner *other)
{
    const ValueSet set = is_behind(reading, unit, other, false);
    const bool mutual = set_only(set) == 1 && set_only(is_behind(reading, other, unit, false)) == 1;
    return mutual ? either() : set;
}

static ValueSet faces(BoardReading *reading, const Owner *unit, const Owner *other)
{
    const ValueSet behind = is_behind(reading, other, unit, false);
    return set_is_single(behind) ? set_of(!set_only(behind)) : behind;
}

/* The values are, in order: neither, the unit, the target. */
static ValueSet higher(const BoardReading *reading, const Owner *unit, const Owner *target)
{
    const int lead = board_height(reading->state, unit->place.cell) -
                     board_height(reading->state, target->place.cell);
    return set_of(lead == 0 ? 0 : lead > 0 ? 1 : 2);
}

static ValueSet measure_pair(BoardReading *reading, const Attribute *attribute)
{
    const Owner *unit = reading->view->unit;
    const Owner *target = reading->view->target;
    reading->unmapped |= attribute->measure == BOARD_HIGHER && !reading->state->board->mapped;
    if (!reading_sees(reading, unit) || !reading_sees(reading, target)) {
        const bool lost = place_is_lost(unit) || place_is_lost(target);
        const bool flat =
            attribute->measure == BOARD_HIGHER && !reading->state->board->terrain_used;
        return lost && !flat ? type_everything(attribute->type) : (ValueSet){0};
    }
    switch (attribute->measure) {
    case BOARD_DISTANCE:
        return set_of(
            grid_distance(reading->grid, reading->stepping, unit->place.cell, target->place.cell));
    case BOARD_FACES_TARGET:
        return faces(reading, unit, target);
    case BOARD_OUTFLANKS:
        return outflanks(reading, unit, target);
    case BOARD_OUTFLANKED:
        return outflanks(reading, target, unit);
    case BOARD_PERHAPS_ON_FLANK:
        return set_has(is_behind(reading, unit, target, false), 1) ? either() : (ValueSet){0};
    case BOARD_HIGHER:
        return higher(reading, unit, target);
    default:
        return is_behind(reading, unit, target, attribute->measure == BOARD_ON_REAR);
    }
}

static ValueSet measure_through(BoardReading *reading, const Attribute *attribute,
                                const Owner *subject)
{
    const BoardMeasure measure = attribute->measure;
    if ((int)measure <= BOARD_LAST_OF_UNIT)
        return subject ? measure_unit(reading, attribute, subject) : (ValueSet){0};
    if (reading->view->unit == NULL)
        return (ValueSet){0};
    if ((int)measure >= BOARD_FIRST_OF_MOVE)
        return measure_move(reading, measure);
    if (reading->view->target == NULL || measure_is_of_aim(measure))
        return (ValueSet){0};
    return measure_pair(reading, attribute);
}

/* A bit for each setting that can have this value. */
static unsigned settings_that_can_be(const State *state, bool value)
{
    unsigned bits = 0;
    for (unsigned i = 0; i < BOARD_SETTING_COUNT; i++) {
        const BoardSetting *setting = &state->rules->board.settings[i];
        if (setting->option == NOT_FOUND
                ? setting->value == value
                : set_has(state_option(state, setting->option).likely, value))
            bits |= 1U << i;
    }
    return bits;
}

static BoardReading reading_for(const BoardView *view, unsigned settings)
{
    const bool corners = (settings & 1U << (unsigned)BOARD_CORNERS) != 0;
    return (BoardReading){.view = view,
                          .state = view->state,
                          .grid = &view->state->board->grid,
                          .stepping = corners ? THROUGH_CORNERS_TOO : THROUGH_EDGES,
                          .arcs = {(settings & 1U << (unsigned)BOARD_WIDE_FRONT) != 0,
                                   (settings & 1U << (unsigned)BOARD_WIDE_REAR) != 0}};
}

BoardReading reading_of_view(const BoardView *view)
{
    return reading_for(view, settings_that_can_be(view->state, true));
}

BoardReading measure_trace(const BoardView *view, const Attribute *attribute, const Owner *subject)
{
    BoardReading reading = reading_of_view(view);
    (void)measure_through(&reading, attribute, subject);
    return reading;
}

bool measure_belief(const BoardView *view, const Attribute *attribute, const Owner *subject,
                    Belief *belief)
{
    const unsigned on = settings_that_can_be(view->state, true);
    const unsigned off = settings_that_can_be(view->state, false);
    ValueSet set = {0};
    BoardReading all = {0};
    /* Every reading of the board that the options leave possible. */
    for (unsigned settings = 0; settings <= on; settings++) {
        if ((settings & ~on) != 0 || (on & ~settings & ~off) != 0)
            continue;
        BoardReading reading = reading_for(view, settings);
        const ValueSet seen = measure_through(&reading, attribute, subject);
        if (set_is_empty(seen))
            return false;
        set = set_union(set, seen);
        all.doubt |= reading.doubt;
        all.guess |= reading.guess;
        all.stale |= reading.stale;
        all.unmapped |= reading.unmapped;
        all.unsure[0] = all.unsure[0] != NULL ? all.unsure[0] : reading.unsure[0];
    }
    const bool assumed = all.doubt || all.unmapped;
    /* Open ground on an unmapped board is the same default as it is with no board at all. */
    const bool is_default = all.unmapped && !all.doubt;
    *belief = (Belief){.certainty = !set_is_single(set) ? CERTAINTY_OPEN
                                    : assumed           ? CERTAINTY_ASSUMED
                                                        : CERTAINTY_KNOWN,
                       .origin = all.guess    ? ORIGIN_INFERRED
                                 : is_default ? ORIGIN_DEFAULT
                                              : ORIGIN_PLAYED,
                       .measured = true,
                       .stale = all.stale,
                       .likely = set,
                       .possible = assumed ? set_union(set, type_everything(attribute->type)) : set,
                       .line = all.unsure[0] != NULL ? all.unsure[0]->place.line : 0};
    return true;
}

bool measure_attribute(const BoardView *view, const Owner *unit, size_t attribute, Belief *belief)
{
    const Attribute *rule = &view->state->rules->attributes[OWNER_UNIT].items[attribute];
    const AttributeState *stored = &unit->attributes[attribute];
    Belief measured;
    if (!measure_belief(view, rule, unit, &measured))
        return false;
    const bool leader_has_come = rule->measure == BOARD_WITH_LEADER &&
                                 set_only(measured.likely) == 1 &&
                                 stored->moment != view->state->now;
    const bool left_behind = place_is_lost(unit) && rule->measure == BOARD_TERRAIN &&
                             stored->moment < unit->place.moment;
    if (stored->origin == ORIGIN_STATED && !leader_has_come && !left_behind)
        return false;
    *belief = measured;
    return true;
}
