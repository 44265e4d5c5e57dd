/* What an order does to the places of its units. */
#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/explain_fix.h"
#include "judge/only_if.h"
#include "replay/read_attribute.h"

#include <string.h>

typedef struct {
    const Casting *casting;
    const Scene *scene;
    State *state;
    JudgedOrder *judged;
    size_t line;
} Sequels;

static Journey *add_journey(const Sequels *sequels, JourneyKind kind, const Owner *unit,
                            const UnitPlace *before)
{
    JudgedOrder *judged = sequels->judged;
    Journey *journey = APPEND(sequels->casting->arena, judged->journeys, judged->journey_count);
    *journey = (Journey){.kind = kind, .unit = unit, .before = *before, .after = unit->place};
    return journey;
}

static bool has_measure(const Order *order, BoardMeasure measure)
{
    for (size_t i = 0; i < order->facts.count; i++)
        if (order->facts.items[i].measure == measure)
            return true;
    return false;
}

/* Where the report does not say: towards the one enemy that it must face, or still straight on. */
static void settle_facing(const Sequels *sequels, Owner *unit, const UnitPlace *before)
{
    const BoardOrder *rules = survey_rules(sequels->casting);
    const GridCell cell = unit->place.cell;
    Lens lens = scene_lens(sequels->scene);
    GridCell contacts[DIRECTION_COUNT];
    const bool was_placed = before->where == WHERE_CELL;
    if (was_placed && cell_equal(before->cell, cell))
        return;
    const size_t count = rules != NULL && has_measure(&rules->before, BOARD_FACES_CONTACT)
                             ? scene_contacts(&lens, cell, contacts)
                             : 0;
    if (count == 1)
        place_face(sequels->state, unit, grid_direction(lens.grid, cell, contacts[0]));
    else if (count > 1 || !was_placed ||
             grid_direction(lens.grid, before->cell, cell) != before->facing)
        place_forget_facing(unit);
    unit->place.facing_assumed = count != 1 || lens.doubt;
    if (lens.stale)
        unit->place.faced = 0;
}

static void move(const Sequels *sequels, Owner *unit)
{
    const Scene *scene = sequels->scene;
    const UnitPlace before = unit->place;
    const GridCell *cells = NULL;
    size_t count = 0;
    if (scene->to.kind == GOAL_CELL) {
        count = before.where == WHERE_CELL ? scene_way(scene, &cells) : 0;
        if (!scene->stays || place_is_known(sequels->state, unit))
            place_put(sequels->state, unit, scene->to.cell, sequels->line);
        settle_facing(sequels, unit, &before);
    } else if (scene->to.kind == GOAL_OFF) {
        place_send_off(sequels->state, unit, sequels->line);
    } else {
        place_lose(sequels->state, unit, (Leeway){0}, sequels->line);
        place_forget_facing(unit);
    }
    if (scene->has_facing)
        place_face(sequels->state, unit, scene->facing);
    Journey *journey = add_journey(sequels, JOURNEY_MOVE, unit, &before);
    journey->cells = cells;
    journey->cell_count = count;
}

/* The rules do not say whether a leader goes with it, so he may be in either cell. */
static void unsettle_leaders(const Sequels *sequels, const Owner *unit, GridCell cell,
                             Leeway leeway)
{
    leeway.may_stay = leeway.may_stay || leeway.ways != 0;
    leeway.binding = false;
    for (Owner *leader = NULL; (leader = place_leader_in(sequels->state, unit, cell)) != NULL;)
        place_lose(sequels->state, leader, leeway, sequels->line);
}

/* Where either's place is unsure, a leader may have been with the unit and shared its fate. */
static void doubt_leaders(const State *state, const Owner *unit)
{
    for (size_t i = 0; i < state->board->leader_count && !place_is_leader(state, unit); i++) {
        Owner *leader = state->board->leaders[i];
        const bool both_in_cells =
            unit->place.where == WHERE_CELL && leader->place.where == WHERE_CELL;
        if (place_are_friends(unit, leader) &&
            (unit->place.doubtful || (!both_in_cells && place_could_meet(state, unit, leader))))
            place_doubt(leader);
    }
}

static void fall_back(const Sequels *sequels, Owner *unit, Leeway leeway, const char *name)
{
    State *state = sequels->state;
    const Placing placing = {state, sequels->casting->tag, &sequels->judged->findings};
    const UnitPlace before = unit->place;
    GridCell cells[MOST_CANDIDATES];
    place_lose(state, unit, leeway, sequels->line);
    if (field_text(placing.tag, name) != NULL)
        placing_read_cell(&placing, unit, name, PLACED_STATED);
    else if (place_candidates(state, unit, cells) == 1)
        place_put(state, unit, cells[0], sequels->line);
    Journey *journey = add_journey(sequels, JOURNEY_RETREAT, unit, &before);
    if (before.where != WHERE_CELL)
        return;
    if (unit->place.where == WHERE_CELL) {
        GridCell *ends = ARENA_NEW(sequels->casting->arena, GridCell, 2);
        ends[0] = before.cell;
        ends[1] = unit->place.cell;
        journey->cells = ends;
        journey->cell_count = 2;
    }
    if (!place_is_leader(state, unit))
        unsettle_leaders(sequels, unit, before.cell, leeway);
}

static Leeway leeway_of(const Sequels *sequels, const Owner *unit, bool surely)
{
    Lens lens = scene_lens(sequels->scene);
    if (!lens_sees(&lens, unit))
        return (Leeway){0};
    const uint8_t ways = scene_retreats(&lens, unit);
    if (lens.doubt || ways == 0)
        return (Leeway){0};
    return (Leeway){.ways = ways, .may_stay = !surely, .binding = true};
}

static void refuse_retreat(const Sequels *sequels, Owner *unit, const char *name)
{
    const Placing placing = {sequels->state, sequels->casting->tag, &sequels->judged->findings};
    const UnitPlace before = unit->place;
    placing_read_cell(&placing, unit, name, PLACED_ON_TRUST);
    if (unit->place.where != WHERE_CELL ||
        (before.where == WHERE_CELL && cell_equal(before.cell, unit->place.cell)))
        return;
    add_journey(sequels, JOURNEY_RETREAT, unit, &before);
    if (sequels->judged->verdict <= VERDICT_WRONG)
        return;
    if (sequels->judged->results_are_stale) {
        only_if_add(sequels->judged,
                    arena_format(sequels->casting->arena,
                                 "something had changed in the orders left out, so that %s was "
                                 "driven back",
                                 unit->name));
        return;
    }
    diagnostics_add(placing.findings, SEVERITY_ERROR, "board",
                    xml_attribute_position(placing.tag->position, name),
                    "%s is given a cell to retreat to, but this order does not drive it back",
                    unit->name);
    Inquiry inquiry = inquiry_open(sequels->state, sequels->casting->cast,
                                   sequels->judged->evidence, sequels->casting->arena);
    inquiry_hold(&inquiry);
    excuse_results(&inquiry, placing.findings);
}

static void play_sequel(const Sequels *sequels, const Sequel *sequel, Owner *unit, ValueSet happens,
                        Leeway leeway)
{
    const char *name = survey_word(sequels->casting, sequel->role, "to");
    const bool has_goal = field_text(sequels->casting->tag, name) != NULL;
    const bool surely = set_only(happens) == 1;
    if (sequels->judged->results_are_stale && !has_goal) {
        unit->place.from_stale = true;
        leeway = (Leeway){0};
    }
    if (unit->id == NULL && set_has(happens, 1))
        doubt_places(sequels->state, sequels->casting->cast, unit);
    if (sequel->kind == SEQUEL_LEADER_FALLS ? surely : set_has(happens, 1))
        doubt_leaders(sequels->state, unit);
    if (sequel->kind == SEQUEL_LEADER_FALLS) {
        if (surely && unit->place.where == WHERE_CELL)
            unsettle_leaders(sequels, unit, unit->place.cell, (Leeway){.may_stay = true});
    } else if (!set_has(happens, 1)) {
        if (has_goal)
            refuse_retreat(sequels, unit, name);
    } else if (sequel->kind == SEQUEL_DISPLACED && !surely && !has_goal) {
        unit->place.doubtful = true;
    } else if (unit->place.line != 0 || has_goal) {
        fall_back(sequels, unit, sequel->kind == SEQUEL_RETREAT ? leeway : (Leeway){0}, name);
    }
}

const ValueSet *sequel_conditions(const Casting *casting, const JudgedOrder *judged)
{
    const BoardOrder *rules = survey_rules(casting);
    Arena *arena = casting->arena;
    const size_t count = rules->after.facts.count;
    ValueSet *results = ARENA_NEW(arena, ValueSet, count + 1);
    memcpy(results, judged->adopted, count * sizeof *results);
    const Inquiry inquiry = survey_open(casting, &rules->after, results);
    const Plan *plan = inquiry.plan;
    bool *every_step = ARENA_NEW(arena, bool, plan->step_count + 1);
    memset(every_step, true, plan->step_count);
    const Question question = {.plan = plan, .givens = inquiry.givens, .steps = every_step};
    const Exploration found = explore(&question, arena);
    const Marginals marginals =
        found.gave_up ? (Marginals){0} : exploration_marginals(&found, NULL, arena);
    ValueSet *happens = ARENA_NEW(arena, ValueSet, rules->sequel_count);
    for (size_t i = 0; i < rules->sequel_count; i++)
        happens[i] = found.gave_up ? set_of(VALUE_UNKNOWN)
                                   : marginals_get(marginals, plan->lets[rules->sequels[i].when]);
    return happens;
}

/* Both parties fall back at once, so neither's way out depends on where the other went. */
static void play_sequels(const Sequels *sequels, const BoardOrder *rules)
{
    const Casting *casting = sequels->casting;
    const ValueSet *happens = sequel_conditions(casting, sequels->judged);
    Leeway *leeways = ARENA_NEW(casting->arena, Leeway, rules->sequel_count);
    for (size_t i = 0; i < rules->sequel_count; i++) {
        const Party *party = &casting->cast->parties[rules->sequels[i].role];
        if (party->count == 1 && set_has(happens[i], 1))
            leeways[i] = leeway_of(sequels, party->units[0], set_only(happens[i]) == 1);
    }
    for (size_t i = 0; i < rules->sequel_count; i++) {
        const Party *party = &casting->cast->parties[rules->sequels[i].role];
        for (size_t u = 0; u < party->count; u++)
            if (party->units[u]->place.where != WHERE_GONE)
                play_sequel(sequels, &rules->sequels[i], party->units[u], happens[i], leeways[i]);
    }
}

/* An order that could not be followed may have done that, or moved it. */
static void remove_if_destroyed(const Sequels *sequels, Owner *unit, bool followed)
{
    const Casting *casting = sequels->casting;
    const UnitPlace before = unit->place;
    if (unit->id == NULL)
        return;
    if (!followed && (unit != sequels->scene->unit || sequels->scene->to.kind != GOAL_CELL))
        place_doubt(unit);
    const ValueSet strength = judge_muster(casting->judge, unit, casting->arena).strength;
    if (set_only(strength) == 0 && before.where != WHERE_GONE)
        doubt_leaders(sequels->state, unit);
    place_by_strength(sequels->state, unit, strength, sequels->line);
    if (unit->place.where != WHERE_GONE || before.where == WHERE_GONE || before.line == 0)
        return;
    add_journey(sequels, JOURNEY_REMOVAL, unit, &before);
    if (before.where == WHERE_CELL && !place_is_leader(sequels->state, unit))
        unsettle_leaders(sequels, unit, before.cell, (Leeway){0});
}

/* What the consequences forgot of a unit's ground, the board still knows. */
static void drop_measured_changes(const State *state, JudgedOrder *judged)
{
    size_t kept = 0;
    for (size_t i = 0; i < judged->change_count; i++) {
        const Change change = judged->changes[i];
        const Attribute *attribute =
            &state->rules->attributes[change.owner->kind].items[change.attribute];
        if (attribute->measure == BOARD_UNMEASURED || change.owner->place.line == 0)
            judged->changes[kept++] = change;
    }
    judged->change_count = kept;
}

void sequel_play(const Casting *casting, JudgedOrder *judged, bool followed)
{
    const Scene *scene = casting->cast->scene;
    const Sequels sequels = {casting, scene, casting->judge->state, judged,
                             casting->tag->position.line};
    const BoardOrder *rules = survey_rules(casting);
    const Party *movers = &casting->cast->parties[0];
    const bool always_moves = rules != NULL && rules->moves;
    if (judged->order != NULL && !always_moves)
        survey_doubt_belied(casting, judged);
    for (size_t i = 0; i < movers->count; i++) {
        Owner *unit = movers->units[i];
        if (!always_moves && scene->to.kind == GOAL_UNSAID)
            continue;
        if (unit->id == NULL)
            doubt_places(sequels.state, casting->cast, unit);
        if (unit == scene->unit)
            move(&sequels, unit);
        else
            place_lose(sequels.state, unit, (Leeway){0}, sequels.line);
    }
    if (followed && rules != NULL && rules->sequel_count > 0)
        play_sequels(&sequels, rules);
    for (size_t r = 0; r < casting->order->role_count; r++)
        for (size_t i = 0; i < casting->cast->parties[r].count; i++)
            remove_if_destroyed(&sequels, casting->cast->parties[r].units[i], followed);
    drop_measured_changes(sequels.state, judged);
}
