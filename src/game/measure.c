/* A rule set binds facts and attributes to measures. They are supplied as beliefs, so the one
 * evaluator judges them like anything stated.
 *
 * A measure is taken once for each reading of the board that the options leave open, and may be
 * what any of them gives. It is only assumed if it rests on a place or a facing that is not sure.
 * Between several units and a target, each unit has an input of its own, told apart by Input.place.
 * A measurer that finds something in the way says what in BoardReading.cause, for findings to
 * quote.
 */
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

void reading_assumes_nobody_came(BoardReading *reading)
{
    const State *state = reading->state;
    for (size_t i = 0; i < state->unit_count; i++) {
        const Owner *unit = state->units[i];
        if (!reading_sees(reading, unit) && unit->declared && unit->place.line == 0 &&
            unit->place.where == WHERE_UNKNOWN)
            reading->doubt = reading->guess = true;
    }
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

const Owner *reading_friend_in(BoardReading *reading, const Owner *unit, GridCell cell, bool to_end)
{
    const State *state = reading->state;
    const Friends friends = state->rules->board.friends;
    if (friends < (to_end ? FRIENDS_PASS : FRIENDS_BLOCK) || place_is_leader(state, unit))
        return NULL;
    for (const Owner *other = place_occupant(state, cell); other; other = other->place.next_in_cell)
        if (place_are_friends(unit, other) && !place_is_leader(state, other) &&
            reading_sees(reading, other))
            return other;
    return NULL;
}

static ValueSet either(void)
{
    return set_range(0, 1);
}

/* On the line between two arcs it is both yes and no. */
static ValueSet is_behind(BoardReading *reading, GridCell cell, const Owner *other, bool rear_only)
{
    if (!other->place.has_facing)
        return other->place.facing_lost ? either() : (ValueSet){0};
    if (other->place.facing_assumed || !place_is_fresh(reading->state, other->place.faced))
        reading_assumes(reading, other, state_is_stale(reading->state, other->place.faced));
    /* A move that gave no facing may have ended with a turn. */
    reading->guess |=
        other->place.facing_assumed && place_is_fresh(reading->state, other->place.faced);
    const Stance stance = {other->place.cell, other->place.facing};
    ValueSet set = {0};
    for (Arc arc = ARC_FRONT; arc <= ARC_REAR; arc++)
        if (grid_in_arc(reading->grid, reading->arcs, stance, cell, arc))
            set = set_union(set, set_of(rear_only ? arc == ARC_REAR : arc != ARC_FRONT));
    return set;
}

/* Where each is on the other's flank, one of them must have turned, and either may have. */
static ValueSet outflanks(BoardReading *reading, const Owner *unit, const Owner *other)
{
    const ValueSet set = is_behind(reading, unit->place.cell, other, false);
    const bool mutual =
        set_only(set) == 1 && set_only(is_behind(reading, other->place.cell, unit, false)) == 1;
    return mutual ? either() : set;
}

static ValueSet measure_distance(BoardReading *reading)
{
    return set_of(grid_distance(reading->grid, reading->stepping, reading->view->unit->place.cell,
                                reading->view->target->place.cell));
}

ValueSet reading_faces(BoardReading *reading, const Owner *unit, GridCell cell)
{
    const ValueSet behind = is_behind(reading, cell, unit, false);
    return set_is_single(behind) ? set_of(!set_only(behind)) : behind;
}

static ValueSet measure_faces_target(BoardReading *reading)
{
    return reading_faces(reading, reading->view->unit, reading->view->target->place.cell);
}

static ValueSet measure_on_flank(BoardReading *reading)
{
    return is_behind(reading, reading->view->unit->place.cell, reading->view->target, false);
}

static ValueSet measure_on_rear(BoardReading *reading)
{
    return is_behind(reading, reading->view->unit->place.cell, reading->view->target, true);
}

static ValueSet measure_perhaps_on_flank(BoardReading *reading)
{
    return set_has(measure_on_flank(reading), 1) ? either() : (ValueSet){0};
}

static ValueSet measure_outflanks(BoardReading *reading)
{
    return outflanks(reading, reading->view->unit, reading->view->target);
}

static ValueSet measure_outflanked(BoardReading *reading)
{
    return outflanks(reading, reading->view->target, reading->view->unit);
}

/* The values are, in order: neither, the unit, the target. */
static ValueSet measure_higher(BoardReading *reading)
{
    const int lead = board_height(reading->state, reading->view->unit->place.cell) -
                     board_height(reading->state, reading->view->target->place.cell);
    return set_of(lead == 0 ? 0 : lead > 0 ? 1 : 2);
}

/* A measure of a pair is taken only where both are in cells. Those of aim are judge/aim.c's. */
static const struct {
    Measurer *measure;
    bool reads_ground; /* of a pair: it has nothing to tell where all the ground is open */
} MEASURERS[BOARD_MEASURE_COUNT] = {
    [BOARD_TERRAIN] = {.measure = measure_terrain},
    [BOARD_WITH_LEADER] = {.measure = measure_with_leader},
    [BOARD_CANNOT_RETREAT] = {.measure = measure_cannot_retreat},
    [BOARD_RETREAT_ROOM] = {.measure = measure_retreat_room},
    [BOARD_DISTANCE] = {.measure = measure_distance},
    [BOARD_FACES_TARGET] = {.measure = measure_faces_target},
    [BOARD_ON_FLANK] = {.measure = measure_on_flank},
    [BOARD_ON_REAR] = {.measure = measure_on_rear},
    [BOARD_PERHAPS_ON_FLANK] = {.measure = measure_perhaps_on_flank},
    [BOARD_OUTFLANKS] = {.measure = measure_outflanks},
    [BOARD_OUTFLANKED] = {.measure = measure_outflanked},
    [BOARD_HIGHER] = {measure_higher, .reads_ground = true},
    [BOARD_IN_SIGHT] = {.measure = measure_in_sight},
    [BOARD_IN_SIGHT_OVER_UNITS] = {.measure = measure_in_sight_over_units},
    [BOARD_STEPS] = {.measure = measure_steps},
    [BOARD_STEPS_ROUND_ENEMY] = {.measure = measure_steps_round_enemy},
    [BOARD_STEPS_ROUND_CONTACT] = {.measure = measure_steps_round_contact},
    [BOARD_ENTERS_ENEMY] = {.measure = measure_enters_enemy},
    [BOARD_LEAVES_CONTACT] = {.measure = measure_leaves_contact},
    [BOARD_ENTERS_CONTACT] = {.measure = measure_enters_contact},
    [BOARD_FACED_BY_ENEMY] = {.measure = measure_faced_by_enemy},
    [BOARD_MOVES_AHEAD] = {.measure = measure_moves_ahead},
    [BOARD_NEARS_ENEMY] = {.measure = measure_nears_enemy},
    [BOARD_FACES_CONTACT] = {.measure = measure_faces_contact},
};

const BoardView *view_of_one(const BoardView *view, size_t place)
{
    if (place == 0)
        return view;
    BoardView *one = ARENA_NEW(view->arena, BoardView, 1);
    *one = *view;
    one->unit = view->several[place - 1];
    return one;
}

static ValueSet measure_through(BoardReading *reading, const Attribute *attribute,
                                const Owner *subject);

/* Of several units at once, a measure may be that of any of them. */
static ValueSet measure_several(BoardReading *reading, const Attribute *attribute)
{
    const BoardView *view = reading->view;
    ValueSet all = {0};
    for (size_t place = 1; place <= view->several_count; place++) {
        reading->view = view_of_one(view, place);
        const ValueSet one = measure_through(reading, attribute, NULL);
        reading->view = view;
        if (set_is_empty(one))
            return one;
        all = set_union(all, one);
    }
    return all;
}

static ValueSet measure_through(BoardReading *reading, const Attribute *attribute,
                                const Owner *subject)
{
    const MeasureSubject of = BOARD_MEASURES[attribute->measure].of;
    if (of == MEASURE_OF_PAIR && reading->view->unit == NULL)
        return measure_several(reading, attribute);
    const Owner *unit = of == MEASURE_OF_UNIT ? subject : reading->view->unit;
    const Owner *target = reading->view->target;
    if (of == MEASURE_OF_NOTHING || of == MEASURE_OF_AIM || unit == NULL ||
        (of == MEASURE_OF_PAIR && target == NULL))
        return (ValueSet){0};
    const bool reads_ground = MEASURERS[attribute->measure].reads_ground;
    reading->unmapped |= reads_ground && !reading->state->board->mapped;
    if (of == MEASURE_OF_PAIR && (!reading_sees(reading, unit) || !reading_sees(reading, target))) {
        const bool lost = place_is_lost(unit) || place_is_lost(target);
        const bool flat = reads_ground && !reading->state->board->terrain_used;
        return lost && !flat ? type_everything(attribute->type) : (ValueSet){0};
    }
    reading->attribute = attribute;
    reading->subject = subject;
    return MEASURERS[attribute->measure].measure(reading);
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
                          .settings = settings,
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
    reading.tells_cause = true;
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
    for (unsigned chosen = 0; chosen <= (on & off); chosen++) {
        if ((chosen & ~(on & off)) != 0)
            continue;
        BoardReading reading = reading_for(view, (on & ~off) | chosen);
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
