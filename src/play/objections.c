#include "play/objections.h"

#include "game/places.h"
#include "judge/only_if.h"
#include "play/trial.h"
#include "play/whose_go.h"
#include "rules/harm.h"

void objections_add(Diagnostics *list, const JudgedOrder *judged)
{
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (finding->severity == SEVERITY_ERROR)
            diagnostics_copy(list, finding);
}

static void hold_to_roster(const State *state, Owner *unit, bool in_all)
{
    const Attributes *attributes = &state->rules->attributes[OWNER_UNIT];
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (unit->attributes[i].origin == ORIGIN_DEFAULT &&
            (in_all || attribute->changes == CHANGES_NEVER) &&
            attribute->default_kind == DEFAULT_VALUE && attribute->measure == BOARD_UNMEASURED)
            state_set(state, &unit->attributes[i], set_of(attribute->default_value), ORIGIN_STATED,
                      unit->line);
    }
}

static void add_as_listed(Diagnostics *list, const Judge *judge, const Attempt *attempt,
                          bool in_all)
{
    const Judge copy = trial_game(judge, list->arena);
    for (size_t r = 0; r < (in_all ? attempt->order->role_count : 1); r++)
        for (size_t u = 0; u < attempt->roles[r].unit_count; u++)
            if (attempt->roles[r].units[u] >= 0)
                hold_to_roster(copy.state, copy.state->units[attempt->roles[r].units[u]], in_all);
    objections_add(list, judge_order(&copy, attempt, list->arena));
}

void objections_add_as_listed(Diagnostics *list, const Judge *judge, const Attempt *attempt)
{
    add_as_listed(list, judge, attempt, false);
}

Diagnostics objections_to_attempt(const Judge *judge, const Attempt *attempt, Arena *arena)
{
    Diagnostics list = {.arena = arena};
    const Judge copy = trial_game(judge, arena);
    const JudgedOrder *judged = judge_order(&copy, attempt, arena);
    if (judged->verdict == VERDICT_ILLEGAL)
        objections_add(&list, judged);
    else if (judged->only_if_count > 0 || trial_vouches(judged, NULL))
        add_as_listed(&list, judge, attempt, true);
    if (list.count == 0 && judged->only_if_count > 0) {
        diagnostics_add(&list, SEVERITY_WARNING, "illegal", (Position){0}, "that is legal ");
        Diagnostics remark = {.arena = arena};
        diagnostics_copy(&remark, only_if_remark(judged, arena));
        diagnostics_join(&list, &remark);
    }
    return list;
}

Diagnostics objections_to_offer(const Judge *judge, const Offer *offer, Arena *arena)
{
    const Attempt attempt = offer_attempt(judge->state, offer, arena);
    return objections_to_attempt(judge, &attempt, arena);
}

/* The nearest enemy, or for an order that helps, the nearest friend. NULL if there is none. */
static const Owner *likeliest_target(const Judge *judge, const Offer *offer, Arena *arena)
{
    const State *state = judge->state;
    const UnitPlace *place = &offer->unit->place;
    const bool wants_friend = !order_is_attack(offer->order);
    const Owner *best = NULL;
    int least = INT32_MAX;
    for (size_t i = 0; i < state->unit_count; i++) {
        Owner *unit = state->units[i];
        const int distance =
            place->where == WHERE_CELL && unit->place.where == WHERE_CELL
                ? grid_distance(&state->board->grid, THROUGH_EDGES, place->cell, unit->place.cell)
                : 2 * GRID_SIZE_LIMIT;
        if (distance < least && unit != offer->unit &&
            place_are_friends(offer->unit, unit) == wants_friend &&
            unit_is_in_play(judge, unit, arena)) {
            best = unit;
            least = distance;
        }
    }
    return best;
}

/* An empty one beside it, or else its own. */
static Goal likeliest_goal(const State *state, const Owner *unit)
{
    GridCell cells[DIRECTION_COUNT];
    const size_t count =
        grid_neighbours(&state->board->grid, THROUGH_EDGES, unit->place.cell, cells);
    for (size_t i = 0; i < count; i++)
        if (place_occupant(state, cells[i]) == NULL)
            return (Goal){GOAL_CELL, cells[i]};
    return (Goal){GOAL_CELL, unit->place.cell};
}

Diagnostics objections_to_order(const Judge *judge, Offer *offer, Arena *arena)
{
    if (order_has_role(offer->order, "target"))
        offer->target = likeliest_target(judge, offer, arena);
    if (offer_takes_cell(judge->state, offer))
        offer->to = likeliest_goal(judge->state, offer->unit);
    return objections_to_offer(judge, offer, arena);
}
