#include "stats/stakes.h"

#include "rules/harm.h"

Harm harm_done(const Result *result, Value value)
{
    const size_t victim = result_victim(result, value);
    const Outcome *outcome = result_outcome(result, value);
    if (victim == NOT_FOUND)
        return (Harm){.role = NOT_FOUND};
    if (outcome != NULL && outcome->harms != NOT_FOUND)
        return (Harm){victim, outcome->worth / 100.0, 1};
    return (Harm){victim, result->worth / 100.0 * value, value > 0 ? value : 0};
}

static bool harm_alike(const OrderType *order, const Result *a, const Result *b)
{
    for (size_t role = 0; role < order->role_count; role++)
        if (result_can_harm(a, role) && result_can_harm(b, role))
            return true;
    return false;
}

static void trace_result(Stakes *stakes, const Plan *plan, size_t index, Arena *arena)
{
    const OrderType *order = plan->order;
    const Result *result = &order->results[index];
    ResultStake stake = {.last_roll = NOT_FOUND, .harms = harm_alike(order, result, result)};
    stake.is_hit = stake.harms;
    stake.has_worth = result_has_worth(result);
    stake.has_choice = result->kind == RESULT_CHOICE;
    for (size_t i = 0; i < result->band_count; i++)
        stake.has_choice |= result->bands[i].choice_count > 1;

    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    slots[plan->results[index].value] = true;
    plan_slice(plan, NULL, slots, steps);
    size_t first_choice = NOT_FOUND;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (steps[s] && step->class->is_random) {
            stake.last_roll = step->index;
            stake.roll_count++;
            stakes->is_read[step->index] = true;
            stakes->has_worth[step->index] |= stake.has_worth;
            stakes->any_worth |= stake.has_worth;
        }
        if (steps[s] && step->class->plays && first_choice == NOT_FOUND)
            first_choice = s;
        if (steps[s] && step->class->can_be_claimed && step->index != index &&
            harm_alike(order, result, &order->results[step->index]))
            stake.is_hit = false;
    }
    stake.is_own = stake.last_roll != NOT_FOUND && order->rolls[stake.last_roll].result == index;
    stake.has_choice |= first_choice != NOT_FOUND && !stake.is_own;
    stake.shows_play =
        stakes->throw_count > 0 &&
        first_choice < plan->rolls[stakes->throws[stakes->throw_count - 1]].throw_step;
    stakes->results[index] = stake;
}

size_t order_foe(const OrderType *order)
{
    for (size_t role = 1; role < order->role_count; role++)
        for (size_t i = 0; i < order->result_count; i++)
            if (result_can_harm(&order->results[i], role))
                return role;
    return NOT_FOUND;
}

const Stakes *stakes_of(const Plan *plan, Arena *arena)
{
    const OrderType *order = plan->order;
    Stakes *stakes = ARENA_NEW(arena, Stakes, 1);
    stakes->has_worth = ARENA_NEW(arena, bool, order->roll_count + 1);
    stakes->is_read = ARENA_NEW(arena, bool, order->roll_count + 1);
    stakes->follows_choice = ARENA_NEW(arena, bool, order->roll_count + 1);
    stakes->results = ARENA_NEW(arena, ResultStake, order->result_count + 1);
    stakes->foe = order_foe(order);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->is_random)
            *APPEND(arena, stakes->throws, stakes->throw_count) = plan->steps[s].index;
    for (size_t i = 0; i < order->result_count; i++)
        trace_result(stakes, plan, i, arena);
    for (size_t i = 0; i < stakes->throw_count; i++) {
        const size_t roll = stakes->throws[i];
        bool *before = ARENA_NEW(arena, bool, plan->step_count);
        steps_include(plan, plan->rolls[roll].made_step, before, arena);
        for (size_t s = 0; s < plan->first_consequence; s++)
            if (before[s] && plan->steps[s].class->can_be_claimed &&
                stakes->results[plan->steps[s].index].has_choice)
                stakes->follows_choice[roll] = true;
    }
    return stakes;
}
