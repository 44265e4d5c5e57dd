#include "game/measure.h"

static void lens_assumes(Lens *lens, const Owner *unit, bool stale)
{
    lens->doubt = true;
    lens->stale |= stale;
    size_t at = 0;
    while (at < MOST_UNSURE && lens->unsure[at] != NULL && lens->unsure[at] != unit)
        at++;
    if (at < MOST_UNSURE)
        lens->unsure[at] = unit;
}

bool lens_sees(Lens *lens, const Owner *unit)
{
    if (unit == NULL || unit->place.where != WHERE_CELL)
        return false;
    if (place_is_known(lens->state, unit))
        return true;
    lens->guess |= unit->place.doubtful;
    lens_assumes(lens, unit, place_is_stale(lens->state, unit));
    return true;
}

const Owner *lens_enemy_in(Lens *lens, const Owner *unit, GridCell cell, bool leaders_too)
{
    for (const Owner *other = place_occupant(lens->state, cell); other != NULL;
         other = other->place.next_in_cell)
        if (place_are_enemies(unit, other) &&
            (leaders_too || !place_is_leader(lens->state, other)) && lens_sees(lens, other))
            return other;
    return NULL;
}

static ValueSet either(void)
{
    return set_range(0, 1);
}

/* On the line between two arcs it is both yes and no. */
static ValueSet is_behind(Lens *lens, const Owner *unit, const Owner *other, bool rear_only)
{
    if (!other->place.has_facing)
        return other->place.facing_lost ? either() : (ValueSet){0};
    if (other->place.facing_assumed || !place_is_fresh(lens->state, other->place.faced))
        lens_assumes(lens, other, state_is_stale(lens->state, other->place.faced));
    const Stance stance = {other->place.cell, other->place.facing};
    ValueSet set = {0};
    for (Arc arc = ARC_FRONT; arc <= ARC_REAR; arc++)
        if (grid_in_arc(lens->grid, lens->arcs, stance, unit->place.cell, arc))
            set = set_union(set, set_of(rear_only ? arc == ARC_REAR : arc != ARC_FRONT));
    return set;
}

/* Where each is on the other's flank, one of them must have turned, and either may have. */
static ValueSet outflanks(Lens *lens, const Owner *unit, const Owner *other)
{
    const ValueSet set = is_behind(lens, unit, other, false);
    const bool mutual = set_only(set) == 1 && set_only(is_behind(lens, other, unit, false)) == 1;
    return mutual ? either() : set;
}

static ValueSet faces(Lens *lens, const Owner *unit, const Owner *other)
{
    const ValueSet behind = is_behind(lens, other, unit, false);
    return set_is_single(behind) ? set_of(!set_only(behind)) : behind;
}

/* The values are, in order: neither, the unit, the target. */
static ValueSet higher(const Lens *lens, const Owner *unit, const Owner *target)
{
    const int lead =
        scene_height(lens->state, unit->place.cell) - scene_height(lens->state, target->place.cell);
    return set_of(lead == 0 ? 0 : lead > 0 ? 1 : 2);
}

static ValueSet measure_pair(Lens *lens, const Attribute *attribute)
{
    const Owner *unit = lens->scene->unit;
    const Owner *target = lens->scene->target;
    lens->unmapped |= attribute->measure == BOARD_HIGHER && !lens->state->board->mapped;
    if (!lens_sees(lens, unit) || !lens_sees(lens, target)) {
        const bool lost = place_is_lost(unit) || place_is_lost(target);
        const bool flat = attribute->measure == BOARD_HIGHER && !lens->state->board->terrain_used;
        return lost && !flat ? type_everything(attribute->type) : (ValueSet){0};
    }
    switch (attribute->measure) {
    case BOARD_DISTANCE:
        return set_of(
            grid_distance(lens->grid, lens->stepping, unit->place.cell, target->place.cell));
    case BOARD_FACES_TARGET:
        return faces(lens, unit, target);
    case BOARD_OUTFLANKS:
        return outflanks(lens, unit, target);
    case BOARD_OUTFLANKED:
        return outflanks(lens, target, unit);
    case BOARD_PERHAPS_ON_FLANK:
        return set_has(is_behind(lens, unit, target, false), 1) ? either() : (ValueSet){0};
    case BOARD_HIGHER:
        return higher(lens, unit, target);
    default:
        return is_behind(lens, unit, target, attribute->measure == BOARD_ON_REAR);
    }
}

static ValueSet measure_through(Lens *lens, const Attribute *attribute, const Owner *subject)
{
    const BoardMeasure measure = attribute->measure;
    if ((int)measure <= BOARD_LAST_OF_UNIT)
        return subject ? scene_measure_unit(lens, attribute, subject) : (ValueSet){0};
    if (lens->scene->unit == NULL)
        return (ValueSet){0};
    if ((int)measure >= BOARD_FIRST_OF_MOVE)
        return scene_measure_move(lens, measure);
    if (lens->scene->target == NULL || measure_is_of_aim(measure))
        return (ValueSet){0};
    return measure_pair(lens, attribute);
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

static Lens lens_for(const Scene *scene, unsigned settings)
{
    const bool corners = (settings & 1U << (unsigned)BOARD_CORNERS) != 0;
    return (Lens){.scene = scene,
                  .state = scene->state,
                  .grid = &scene->state->board->grid,
                  .stepping = corners ? THROUGH_CORNERS_TOO : THROUGH_EDGES,
                  .arcs = {(settings & 1U << (unsigned)BOARD_WIDE_FRONT) != 0,
                           (settings & 1U << (unsigned)BOARD_WIDE_REAR) != 0}};
}

Lens scene_lens(const Scene *scene)
{
    return lens_for(scene, settings_that_can_be(scene->state, true));
}

Lens scene_trace(const Scene *scene, const Attribute *attribute, const Owner *subject)
{
    Lens lens = scene_lens(scene);
    (void)measure_through(&lens, attribute, subject);
    return lens;
}

bool scene_measure(const Scene *scene, const Attribute *attribute, const Owner *subject,
                   Belief *belief)
{
    const unsigned on = settings_that_can_be(scene->state, true);
    const unsigned off = settings_that_can_be(scene->state, false);
    ValueSet set = {0};
    Lens all = {0};
    /* Every reading of the board that the options leave possible. */
    for (unsigned settings = 0; settings <= on; settings++) {
        if ((settings & ~on) != 0 || (on & ~settings & ~off) != 0)
            continue;
        Lens lens = lens_for(scene, settings);
        const ValueSet seen = measure_through(&lens, attribute, subject);
        if (set_is_empty(seen))
            return false;
        set = set_union(set, seen);
        all.doubt |= lens.doubt;
        all.guess |= lens.guess;
        all.stale |= lens.stale;
        all.unmapped |= lens.unmapped;
        all.unsure[0] = all.unsure[0] != NULL ? all.unsure[0] : lens.unsure[0];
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

bool scene_attribute(const Scene *scene, const Owner *unit, size_t attribute, Belief *belief)
{
    const Attribute *rule = &scene->state->rules->attributes[OWNER_UNIT].items[attribute];
    const Cell *cell = &unit->cells[attribute];
    Belief measured;
    if (!scene_measure(scene, rule, unit, &measured))
        return false;
    const bool leader_has_come = rule->measure == BOARD_WITH_LEADER &&
                                 set_only(measured.likely) == 1 &&
                                 cell->moment != scene->state->now;
    const bool left_behind =
        place_is_lost(unit) && rule->measure == BOARD_TERRAIN && cell->moment < unit->place.moment;
    if (cell->origin == ORIGIN_STATED && !leader_has_come && !left_behind)
        return false;
    *belief = measured;
    return true;
}
