/* Hits given and taken as the game was played, and how many average dice would have given. */
#include "stats/counting.h"

typedef struct {
    uint64_t actual;
    double expected;
} HitsTaken; /* those that one role took */

static bool harms_equal(Harm a, Harm b)
{
    return a.hits == b.hits && (a.hits == 0 || a.role == b.role);
}

/* False if what the game went on with leaves it open. */
static bool add_actual(const Result *result, ValueSet adopted, HitsTaken *taken)
{
    if (adopted.unknown || set_is_empty(adopted))
        return false;
    const Harm harm = harm_done(result, set_member(adopted, 0));
    for (size_t i = set_count(adopted); i-- > 1;)
        if (!harms_equal(harm, harm_done(result, set_member(adopted, i))))
            return false;
    if (harm.role != NOT_FOUND)
        taken[harm.role].actual += (uint64_t)harm.hits;
    return true;
}

static bool add_expected(const OrderSides *order_sides, size_t index, HitsTaken *taken)
{
    const Distribution *chances =
        order_sides_chances(order_sides, (Slots){&order_sides->plan->results[index].value, 1});
    for (size_t i = 0; chances != NULL && i < chances->count; i++) {
        const Chance *item = &chances->items[i];
        const Harm harm = harm_done(&order_sides->order->results[index], item->values[0]);
        if (harm.role != NOT_FOUND)
            taken[harm.role].expected += harm.hits * mpq_get_d(item->chance);
    }
    return chances != NULL;
}

static void credit(Hits *hits, const HitsTaken *taken, bool comparable)
{
    hits->given += taken->actual;
    if (!comparable)
        return;
    hits->compared++;
    hits->compared_given += taken->actual;
    hits->expected_given += taken->expected;
}

void hits_count(const OrderSides *order_sides)
{
    const OrderType *order = order_sides->order;
    if (order_sides->stakes->foe == NOT_FOUND || order_sides->judged->adopted == NULL)
        return;
    HitsTaken *taken = ARENA_NEW(order_sides->arena, HitsTaken, order->role_count);
    bool comparable = true;
    for (size_t i = 0; i < order->result_count; i++) {
        if (!order_sides->stakes->results[i].is_hit)
            continue;
        const bool known = add_actual(&order->results[i], order_sides->judged->adopted[i], taken);
        comparable = comparable && known && add_expected(order_sides, i, taken);
    }
    for (size_t role = 0; role < order->role_count; role++) {
        if (taken[role].actual == 0 && !(comparable && taken[role].expected > 0))
            continue;
        const size_t giver =
            order_sides_are_friends(order_sides, 0, role) ? order_sides->stakes->foe : 0;
        order_sides_side(order_sides, role)->hits.taken += taken[role].actual;
        credit(&order_sides_side(order_sides, giver)->hits, &taken[role], comparable);
        if (order_sides_unit(order_sides, role) != NULL)
            order_sides_unit(order_sides, role)->hits.taken += taken[role].actual;
        if (order_sides_unit(order_sides, giver) != NULL)
            credit(&order_sides_unit(order_sides, giver)->hits, &taken[role], comparable);
    }
}
