#include "judge/aim.h"

#include "judge/board_before.h"
#include "judge/doubt.h"

/* NULL unless the role has just one unit, and that has a name. */
static const Owner *only_named(const Judging *judging, size_t role)
{
    const Party *party = role != NOT_FOUND ? &judging->participants->parties[role] : NULL;
    return party != NULL && party->count == 1 && party->units[0]->id != NULL ? party->units[0]
                                                                             : NULL;
}

static const Owner *target_of(const Judging *judging)
{
    return only_named(judging, order_find_role(judging->order, "target"));
}

static bool asks_for_aim(const OrderType *order)
{
    for (size_t i = 0; i < order->facts.count; i++)
        if (measure_is_of_aim(order->facts.items[i].measure))
            return true;
    return false;
}

/* Here and below, the empty set means that the record has nothing to say. */
static ValueSet is_in_same_cell(const State *state, const Aim *aim, const Owner *target)
{
    if (state->board != NULL)
        return aim->has_cell && place_is_known(state, target)
                   ? set_of(cell_equal(aim->cell, target->place.cell))
                   : set_range(0, 1);
    /* A unit that has moved may have come back, so that is not beyond doubt. */
    if (target->moved >= aim->moment)
        return (ValueSet){0};
    const bool may_have_moved =
        target->perhaps_moved >= aim->moment || state->nameless_moved >= aim->moment;
    return may_have_moved ? set_range(0, 1) : set_of(1);
}

static uint64_t last_heard(const Owner *unit)
{
    return unit->aim.moment != 0 ? unit->aim.moment : unit->listed;
}

static ValueSet is_same_target(const Judging *judging, BoardMeasure measure)
{
    const State *state = judging->state;
    const Owner *unit = only_named(judging, 0);
    const Owner *target = target_of(judging);
    if (unit == NULL || target == NULL)
        return (ValueSet){0};
    const Aim *aim = &unit->aim;
    /* An excerpt may leave out a shot at another, but no default may deny the one it shows. */
    if (!place_is_fresh(state, last_heard(unit)))
        return aim->target == target ? set_range(0, 1) : (ValueSet){0};
    if (aim->moment == 0 || (aim->target != NULL && aim->target != target))
        return set_of(0);
    if (aim->target == NULL)
        return set_range(0, 1);
    if (measure == BOARD_SAME_TARGET_AND_CELL)
        return is_in_same_cell(state, aim, target);
    /* "Its last turn" may or may not skip a turn in which it held its fire. */
    return state->in_turn && aim->turn == state->turn_number - 1 ? set_of(1) : set_range(0, 1);
}

static Belief recorded(ValueSet set)
{
    return (Belief){.certainty = set_is_single(set) ? CERTAINTY_KNOWN : CERTAINTY_OPEN,
                    .origin = ORIGIN_PLAYED,
                    .measured = true,
                    .likely = set,
                    .possible = set};
}

void aim_fill(const Judging *judging)
{
    const Participants *participants = judging->participants;
    const Owner *unit = asks_for_aim(judging->order) ? only_named(judging, 0) : NULL;
    for (size_t i = 0; unit != NULL && i < participants->plan->input_count; i++) {
        const Input *input = &participants->plan->inputs[i];
        if (input->kind != REFERENCE_FACT || !measure_is_of_aim(input->attribute->measure) ||
            !set_is_empty(judging->facts[input->index]))
            continue;
        const ValueSet same = is_same_target(judging, input->attribute->measure);
        if (!set_is_empty(same))
            participants->beliefs[i] = recorded(same);
        else
            participants->beliefs[i].stale = state_is_stale(judging->state, last_heard(unit));
    }
}

void aim_compare(const Judging *judging)
{
    for (size_t i = 0; i < judging->order->facts.count; i++) {
        const Attribute *fact = &judging->order->facts.items[i];
        if (!measure_is_of_aim(fact->measure) || set_is_empty(judging->facts[i]))
            continue;
        const Belief belief = recorded(is_same_target(judging, fact->measure));
        const Placing placing = placing_of(judging);
        if (!set_is_empty(belief.likely))
            placing_compare(&placing, judging->participants->view, fact->heading.id, NULL, fact,
                            &belief, judging->facts[i]);
    }
}

static void take_aim(const Judging *judging)
{
    const State *state = judging->state;
    const Owner *target = target_of(judging);
    const Party *firers = &judging->participants->parties[0];
    for (size_t i = 0; i < firers->count; i++) {
        Owner *unit = firers->units[i];
        if (unit->id == NULL)
            doubt_aims(state, judging->participants, unit);
        unit->aim = (Aim){.target = target, .turn = state->turn_number, .moment = state->now};
        if (target != NULL) {
            unit->aim.cell = target->place.cell;
            unit->aim.has_cell = place_is_known(state, target);
        }
    }
}

static void note_move(State *state, const Party *party, bool surely)
{
    for (size_t i = 0; i < party->count; i++) {
        Owner *unit = party->units[i];
        if (unit->id == NULL)
            state->nameless_moved = state->now;
        else if (surely)
            unit->moved = state->now;
        else
            unit->perhaps_moved = state->now;
    }
}

static bool any_order_asks_for_cell(const Rules *rules)
{
    for (size_t o = 0; o < rules->order_count; o++)
        for (size_t i = 0; i < rules->orders[o].facts.count; i++)
            if (rules->orders[o].facts.items[i].measure == BOARD_SAME_TARGET_AND_CELL)
                return true;
    return false;
}

/* With no board to show it, who has left the place in which it was shot at. */
static void note_moves(const Judging *judging, const JudgedOrder *judged, bool followed)
{
    State *state = judging->state;
    const Party *parties = judging->participants->parties;
    const BoardOrder *rules = judging->board_rules;
    if (!followed || judged->evidence->has_house_roll)
        for (size_t r = 0; r < judging->order->role_count; r++)
            note_move(state, &parties[r], false);
    if (!followed || rules == NULL)
        return;
    if (rules->moves)
        note_move(state, &parties[0], true);
    const EffectOutcome *outcomes =
        rules->effect_count > 0 ? board_after_outcomes(judging, judged) : NULL;
    for (size_t i = 0; outcomes != NULL && i < rules->effect_count; i++)
        if (rules->effects[i].kind != BOARD_EFFECT_LEADER_FALLS &&
            (set_has(outcomes[i].happens, 1) || judged->results_are_stale))
            note_move(state, &parties[rules->effects[i].role],
                      set_only(outcomes[i].happens) == 1 && !judged->results_are_stale);
}

void aim_remember(const Judging *judging, const JudgedOrder *judged, bool followed)
{
    const State *state = judging->state;
    if (asks_for_aim(judging->order))
        take_aim(judging);
    /* An excerpt never knows that a target has stayed put. */
    if (state->board == NULL && state->full_since != UINT64_MAX &&
        any_order_asks_for_cell(state->rules))
        note_moves(judging, judged, followed);
}

void aim_copy(const State *state, Owner *unit, const Owner *twin)
{
    const Owner *target = twin->aim.target;
    unit->aim = twin->aim;
    unit->aim.target = target != NULL ? state_find(state, OWNER_UNIT, target->id) : NULL;
    unit->moved = twin->moved;
    unit->perhaps_moved = twin->perhaps_moved;
}
