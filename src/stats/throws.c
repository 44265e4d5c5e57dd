#include "stats/throws.h"

#include "judge/choices.h"

Throws throws_new(const OrderSides *order_sides)
{
    const OrderType *order = order_sides->order;
    Arena *arena = order_sides->arena;
    Throws throws = {.order_sides = order_sides,
                     .evidence.rolls = ARENA_NEW(arena, RollEvidence, order->roll_count),
                     .evidence.results = ARENA_NEW(arena, ResultClaim, order->result_count + 1),
                     .supplied = ARENA_NEW(arena, Supplied, 2 * order->roll_count)};
    for (size_t roll = 0; roll < order->roll_count; roll++)
        throws_conceal(&throws, roll);
    return throws;
}

bool throws_begin(Throws *throws, size_t roll)
{
    const OrderSides *order_sides = throws->order_sides;
    const Slot made = order_sides->plan->rolls[roll].made;
    if (order_sides_value(order_sides, made) != 1 ||
        order_sides->judged->evidence->rolls[roll].house)
        return false;
    throws->supplied[throws->supplied_count++] = (Supplied){made, set_of(1)};
    return true;
}

void throws_hold_choices(Throws *throws, size_t roll)
{
    const Plan *plan = throws->order_sides->plan;
    for (size_t r = 0; r < plan->order->result_count; r++)
        if (plan->results[r].step < plan->rolls[roll].throw_step)
            choice_hold(throws->order_sides->judged, r, &throws->evidence);
}

bool throws_call_for(const Throws *throws, size_t roll)
{
    const OrderSides *order_sides = throws->order_sides;
    /* The chances know only the usual choice, and the player was free to make another. */
    if (order_sides->stakes->follows_choice[roll] && order_sides->judged->verdict > VERDICT_WRONG)
        return true;
    const Slot *made = &order_sides->plan->rolls[roll].made;
    if (order_sides->order->rolls[roll].when == NULL)
        return true;
    const Distribution *chances = throws_chances(throws, (Slots){made, 1});
    return chances == NULL || distribution_has(chances, 0, 1) ||
           distribution_has(chances, 0, VALUE_UNKNOWN);
}

bool roll_has_faces(const RollEvidence *roll)
{
    for (size_t i = 0; i < roll->dice_count; i++)
        if (!die_is_known(roll->dice[i]))
            return false;
    return roll->dice_count > 0;
}

/* The dice's sum, where it is given or follows from a total that fits. */
static Claim told_sum(const OrderSides *order_sides, size_t roll)
{
    const RollEvidence *told = &order_sides->judged->evidence->rolls[roll];
    if (roll_reads_each_die(&order_sides->order->rolls[roll]))
        return (Claim){0};
    if (told->sum.given || !told->total.given || order_sides->judged->verdict <= VERDICT_SLIP)
        return told->sum;
    const Value sum = order_sides_value(order_sides, order_sides->plan->rolls[roll].sum);
    return (Claim){value_is_plain(sum), sum};
}

Value throws_claim(const Throws *throws, size_t result)
{
    const OrderSides *order_sides = throws->order_sides;
    const ResultClaim *claim = &order_sides->judged->evidence->results[result];
    const bool stands = claim->given && order_sides->judged->verdict != VERDICT_WRONG &&
                        !order_sides->stakes->results[result].has_choice;
    return stands ? claim->value : VALUE_UNKNOWN;
}

Told throws_told(const Throws *throws, size_t roll)
{
    const OrderSides *order_sides = throws->order_sides;
    const size_t result = order_sides->order->rolls[roll].result;
    if (roll_has_faces(&order_sides->judged->evidence->rolls[roll]) ||
        told_sum(order_sides, roll).given)
        return TOLD_BY_DICE;
    if (result != NOT_FOUND && order_sides->stakes->results[result].is_own &&
        value_is_plain(throws_claim(throws, result)))
        return TOLD_BY_RESULT;
    return TOLD_NOT;
}

void throws_reveal(Throws *throws, size_t roll)
{
    const OrderSides *order_sides = throws->order_sides;
    const RollEvidence *told = &order_sides->judged->evidence->rolls[roll];
    RollEvidence *held = &throws->evidence.rolls[roll];
    const size_t result = order_sides->order->rolls[roll].result;
    const Told how = throws_told(throws, roll);
    if (how == TOLD_BY_RESULT) {
        throws->supplied[throws->supplied_count++] = (Supplied){
            order_sides->plan->results[result].value, set_of(throws_claim(throws, result))};
    } else if (how == TOLD_BY_DICE && roll_has_faces(told)) {
        held->dice = told->dice;
        held->dice_count = told->dice_count;
    } else if (how == TOLD_BY_DICE) {
        held->sum = told_sum(order_sides, roll);
    }
}

void throws_conceal(Throws *throws, size_t roll)
{
    const OrderSides *order_sides = throws->order_sides;
    const RollEvidence *told = &order_sides->judged->evidence->rolls[roll];
    const size_t result = order_sides->order->rolls[roll].result;
    throws->evidence.rolls[roll] =
        (RollEvidence){.house = told->house,
                       .house_modifiers = told->house_modifiers,
                       .house_modifier_count = told->house_modifier_count,
                       .house_total = told->house_total,
                       .deck = told->deck};
    if (result != NOT_FOUND && throws->supplied_count > 0 &&
        throws->supplied[throws->supplied_count - 1].slot ==
            order_sides->plan->results[result].value)
        throws->supplied_count--;
}

const Distribution *throws_chances(const Throws *throws, Slots wanted)
{
    const OrderSides *order_sides = throws->order_sides;
    const ChanceQuestion question = {.plan = order_sides->plan,
                                     .givens = order_sides->givens,
                                     .evidence = &throws->evidence,
                                     .wanted = wanted,
                                     .supplied = throws->supplied,
                                     .supplied_count = throws->supplied_count};
    return chances_settled(order_sides->game_count->cache, &question, order_sides->arena);
}
