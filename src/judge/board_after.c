/* What an order does to the places of its units. */
#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/explain/fix.h"
#include "judge/only_if.h"

#include <string.h>

typedef struct {
    const Judging *judging;
    const BoardView *view;
    State *state;
    JudgedOrder *judged;
    size_t line;
} BoardAfter;

static Journey *add_journey(const BoardAfter *after, JourneyKind kind, const Owner *unit,
                            const UnitPlace *before)
{
    JudgedOrder *judged = after->judged;
    Journey *journey = APPEND(after->judging->arena, judged->journeys, judged->journey_count);
    *journey = (Journey){.kind = kind, .unit = unit, .before = *before, .after = unit->place};
    return journey;
}

/* Where the report does not say: towards the one enemy that it must face, or still straight on. */
static void settle_facing(const BoardAfter *after, Owner *unit, const UnitPlace *before)
{
    const BoardOrder *rules = after->judging->board_rules;
    const GridCell cell = unit->place.cell;
    BoardReading reading = reading_of_view(after->view);
    GridCell contacts[DIRECTION_COUNT];
    const bool was_placed = before->where == WHERE_CELL;
    if (was_placed && cell_equal(before->cell, cell))
        return;
    const size_t count = rules != NULL && order_measures(&rules->before, BOARD_FACES_CONTACT)
                             ? board_contacts(&reading, cell, contacts)
                             : 0;
    if (count == 1)
        place_face(after->state, unit, grid_direction(reading.grid, cell, contacts[0]));
    else if (count > 1 || !was_placed ||
             grid_direction(reading.grid, before->cell, cell) != before->facing)
        place_forget_facing(unit);
    unit->place.facing_assumed = count != 1 || reading.doubt;
    if (reading.stale)
        unit->place.faced = 0;
}

static void move(const BoardAfter *after, Owner *unit)
{
    const BoardView *view = after->view;
    const UnitPlace before = unit->place;
    const GridCell *cells = NULL;
    size_t count = 0;
    if (view->move.to.kind == GOAL_CELL) {
        count = before.where == WHERE_CELL ? board_way(view, &cells) : 0;
        if (!view->stays || place_is_known(after->state, unit))
            place_put(after->state, unit, view->move.to.cell, after->line);
        settle_facing(after, unit, &before);
    } else if (view->move.to.kind == GOAL_OFF) {
        place_send_off(after->state, unit, after->line);
    } else {
        place_lose(after->state, unit, (Leeway){0}, after->line);
        place_forget_facing(unit);
    }
    if (view->move.has_facing)
        place_face(after->state, unit, view->move.facing);
    Journey *journey = add_journey(after, JOURNEY_MOVE, unit, &before);
    journey->cells = cells;
    journey->cell_count = count;
}

/* The rules do not say whether a leader goes with it, so he may be in either cell. */
static void unsettle_leaders(const BoardAfter *after, const Owner *unit, GridCell cell,
                             Leeway leeway)
{
    leeway.may_stay = leeway.may_stay || leeway_goes_anywhere(&leeway);
    leeway.binding = false;
    for (Owner *leader = NULL; (leader = place_leader_in(after->state, unit, cell)) != NULL;)
        place_lose(after->state, leader, leeway, after->line);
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

/* He may as well have stayed, so his new place is only a guess. */
static void move_with_leaders(const BoardAfter *after, Owner *unit)
{
    State *state = after->state;
    const UnitPlace before = unit->place;
    const bool may_lead = !place_is_leader(state, unit) && !after->view->stays;
    if (may_lead)
        doubt_leaders(state, unit);
    move(after, unit);
    const bool is_placed = unit->place.where == WHERE_CELL;
    if (!may_lead || before.where != WHERE_CELL ||
        (is_placed && cell_equal(before.cell, unit->place.cell)))
        return;
    for (Owner *leader = NULL; (leader = place_leader_in(state, unit, before.cell)) != NULL;) {
        if (is_placed)
            place_put(state, leader, unit->place.cell, after->line);
        else
            place_lose(state, leader, (Leeway){0}, after->line);
        place_doubt(leader);
    }
}

static void fall_back(const BoardAfter *after, Owner *unit, Leeway leeway, StatedCell to)
{
    State *state = after->state;
    const Placing placing = placing_of(after->judging);
    const UnitPlace before = unit->place;
    GridCell cells[MOST_CANDIDATES];
    place_lose(state, unit, leeway, after->line);
    if (to.goal.kind != GOAL_UNSAID)
        placing_put(&placing, unit, to, PLACED_STATED);
    else if (place_candidates(state, unit, cells) == 1)
        place_put(state, unit, cells[0], after->line);
    Journey *journey = add_journey(after, JOURNEY_RETREAT, unit, &before);
    if (before.where != WHERE_CELL)
        return;
    if (unit->place.where == WHERE_CELL && cell_equal(before.cell, unit->place.cell))
        return;
    if (unit->place.where == WHERE_CELL) {
        GridCell *ends = ARENA_NEW(after->judging->arena, GridCell, 2);
        ends[0] = before.cell;
        ends[1] = unit->place.cell;
        journey->cells = ends;
        journey->cell_count = 2;
    }
    if (!place_is_leader(state, unit))
        unsettle_leaders(after, unit, before.cell, leeway);
}

/* It goes as far as it can of each length that it may have to. A unit that has to go one cell by
 * rules that give no length, and cannot, may be anywhere. */
static Leeway leeway_of(const BoardAfter *after, const Owner *unit, const BoardEffect *effect,
                        ValueSet lengths)
{
    BoardReading reading = reading_of_view(after->view);
    const bool is_one_cell = effect->cells == NOT_FOUND;
    const int most = is_one_cell ? 1 : lengths.high;
    if (!reading_sees(&reading, unit) || most > LONGEST_RETREAT ||
        (!is_one_cell && lengths.unknown))
        return (Leeway){0};
    Leeway ends[LONGEST_RETREAT + 1];
    const int room = board_retreats(&reading, unit, most, ends);
    if (reading.doubt || (is_one_cell && room == 0))
        return (Leeway){0};
    Leeway leeway = {.binding = true};
    for (int length = 0, possible = 0; length <= most; length++) {
        possible = leeway_goes_anywhere(&ends[length]) ? length : possible;
        if (set_has(lengths, length) || (length == 0 && lengths.none))
            leeway_add_all(&leeway, &ends[possible]);
    }
    return leeway;
}

static void refuse_retreat(const BoardAfter *after, Owner *unit, StatedCell to)
{
    const Placing placing = placing_of(after->judging);
    const UnitPlace before = unit->place;
    placing_put(&placing, unit, to, PLACED_ON_TRUST);
    if (unit->place.where != WHERE_CELL ||
        (before.where == WHERE_CELL && cell_equal(before.cell, unit->place.cell)))
        return;
    add_journey(after, JOURNEY_RETREAT, unit, &before);
    if (after->judged->verdict <= VERDICT_WRONG)
        return;
    if (after->judged->results_are_stale) {
        only_if_add(after->judged,
                    arena_format(after->judging->arena,
                                 "something had changed in the orders left out, so that %s was "
                                 "driven back",
                                 unit->name));
        return;
    }
    diagnostics_add(placing.findings, SEVERITY_ERROR, "board", placing_locate(&placing, to.word),
                    "%s is given a cell to retreat to, but this order does not drive it back",
                    unit->name);
    Fit fit = fit_open(after->state, after->judging->participants, after->judged->evidence,
                       after->judging->arena);
    fit_evidence(&fit);
    explain_assumptions(&fit, placing.findings);
}

static void apply_effect(const BoardAfter *after, const BoardEffect *effect, Owner *unit,
                         ValueSet happens, Leeway leeway)
{
    const StatedCell to = after->judging->attempt->roles[effect->role].retreat;
    const bool has_goal = to.goal.kind != GOAL_UNSAID;
    const bool surely = set_only(happens) == 1;
    if (after->judged->results_are_stale && !has_goal) {
        unit->place.from_stale = true;
        leeway = (Leeway){0};
    }
    if (unit->id == NULL && set_has(happens, 1))
        doubt_places(after->state, after->judging->participants, unit);
    if (effect->kind == BOARD_EFFECT_LEADER_FALLS ? surely : set_has(happens, 1))
        doubt_leaders(after->state, unit);
    if (effect->kind == BOARD_EFFECT_LEADER_FALLS) {
        if (surely && unit->place.where == WHERE_CELL)
            unsettle_leaders(after, unit, unit->place.cell, (Leeway){.may_stay = true});
    } else if (!set_has(happens, 1)) {
        if (has_goal)
            refuse_retreat(after, unit, to);
    } else if (effect->kind == BOARD_EFFECT_DISPLACE && !surely && !has_goal) {
        unit->place.doubtful = true;
    } else if (unit->place.line != 0 || has_goal) {
        fall_back(after, unit, effect->kind == BOARD_EFFECT_RETREAT ? leeway : (Leeway){0}, to);
    }
}

const EffectOutcome *board_after_outcomes(const Judging *judging, const JudgedOrder *judged)
{
    const BoardOrder *rules = judging->board_rules;
    Arena *arena = judging->arena;
    const size_t count = rules->after.facts.count;
    ValueSet *results = ARENA_NEW(arena, ValueSet, count + 1);
    memcpy(results, judged->adopted, count * sizeof *results);
    const Fit fit = board_fit_open(judging, &rules->after, results);
    const Plan *plan = fit.plan;
    bool *every_step = ARENA_NEW(arena, bool, plan->step_count + 1);
    memset(every_step, true, plan->step_count);
    const Question question = {.plan = plan, .givens = fit.givens, .steps = every_step};
    const Exploration found = explore(&question, arena);
    const Marginals marginals =
        found.gave_up ? (Marginals){0} : exploration_marginals(&found, NULL, arena);
    EffectOutcome *outcomes = ARENA_NEW(arena, EffectOutcome, rules->effect_count);
    for (size_t i = 0; i < rules->effect_count; i++) {
        const BoardEffect *effect = &rules->effects[i];
        const size_t cells = effect->cells != NOT_FOUND ? effect->cells : effect->when;
        outcomes[i] = found.gave_up
                          ? (EffectOutcome){set_of(VALUE_UNKNOWN), set_of(VALUE_UNKNOWN)}
                          : (EffectOutcome){marginals_get(marginals, plan->lets[effect->when]),
                                            marginals_get(marginals, plan->lets[cells])};
    }
    return outcomes;
}

/* Both parties fall back at once, so neither's way out depends on where the other went. */
static void apply_effects(const BoardAfter *after, const BoardOrder *rules)
{
    const Judging *judging = after->judging;
    const EffectOutcome *outcomes = board_after_outcomes(judging, after->judged);
    Leeway *leeways = ARENA_NEW(judging->arena, Leeway, rules->effect_count);
    for (size_t i = 0; i < rules->effect_count; i++) {
        const Party *party = &judging->participants->parties[rules->effects[i].role];
        if (party->count == 1 && set_has(outcomes[i].happens, 1))
            leeways[i] = leeway_of(after, party->units[0], &rules->effects[i], outcomes[i].cells);
    }
    for (size_t i = 0; i < rules->effect_count; i++) {
        const Party *party = &judging->participants->parties[rules->effects[i].role];
        for (size_t u = 0; u < party->count; u++)
            if (party->units[u]->place.where != WHERE_GONE)
                apply_effect(after, &rules->effects[i], party->units[u], outcomes[i].happens,
                             leeways[i]);
    }
}

/* An order that could not be followed may have done that, or moved it. */
static void remove_if_destroyed(const BoardAfter *after, Owner *unit, bool followed)
{
    const Judging *judging = after->judging;
    const UnitPlace before = unit->place;
    if (unit->id == NULL)
        return;
    if (!followed && (unit != after->view->unit || after->view->move.to.kind != GOAL_CELL))
        place_doubt(unit);
    const ValueSet strength = unit_values_of(judging->judge, unit, judging->arena).strength;
    if (set_only(strength) == 0 && before.where != WHERE_GONE)
        doubt_leaders(after->state, unit);
    place_by_strength(after->state, unit, strength, after->line);
    if (unit->place.where != WHERE_GONE || before.where == WHERE_GONE || before.line == 0)
        return;
    add_journey(after, JOURNEY_REMOVAL, unit, &before);
    if (before.where == WHERE_CELL && !place_is_leader(after->state, unit))
        unsettle_leaders(after, unit, before.cell, (Leeway){0});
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

void board_after_apply(const Judging *judging, JudgedOrder *judged, bool followed)
{
    const BoardView *view = judging->participants->view;
    const BoardAfter after = {judging, view, judging->state, judged, judging->position.line};
    const BoardOrder *rules = judging->board_rules;
    const Party *movers = &judging->participants->parties[0];
    const bool always_moves = rules != NULL && rules->moves;
    if (judged->order != NULL && !always_moves)
        board_doubt_contradicted(judging, judged);
    for (size_t i = 0; i < movers->count; i++) {
        Owner *unit = movers->units[i];
        if (!always_moves && view->move.to.kind == GOAL_UNSAID)
            continue;
        if (unit->id == NULL)
            doubt_places(after.state, judging->participants, unit);
        if (unit == view->unit && rules != NULL && rules->takes_leader)
            move_with_leaders(&after, unit);
        else if (unit == view->unit)
            move(&after, unit);
        else
            place_lose(after.state, unit, (Leeway){0}, after.line);
    }
    if (followed && rules != NULL && rules->effect_count > 0)
        apply_effects(&after, rules);
    for (size_t r = 0; r < judging->order->role_count; r++)
        for (size_t i = 0; i < judging->participants->parties[r].count; i++)
            remove_if_destroyed(&after, judging->participants->parties[r].units[i], followed);
    drop_measured_changes(after.state, judged);
}
