/* Hits given and taken as the game was played, and how many average dice would have given. */
#include "stats/counting.h"

typedef struct {
    uint64_t actual;
    double expected;
} Blows; /* those that one role took */

static bool harms_equal(Harm a, Harm b)
{
    return a.hits == b.hits && (a.hits == 0 || a.role == b.role);
}

/* False if what the game went on with leaves it open. */
static bool add_actual(const Result *result, ValueSet adopted, Blows *blows)
{
    if (adopted.unknown || set_is_empty(adopted))
        return false;
    const Harm harm = harm_done(result, set_member(adopted, 0));
    for (size_t i = set_count(adopted); i-- > 1;)
        if (!harms_equal(harm, harm_done(result, set_member(adopted, i))))
            return false;
    if (harm.role != NOT_FOUND)
        blows[harm.role].actual += (uint64_t)harm.hits;
    return true;
}

static bool add_expected(const Encounter *encounter, size_t index, Blows *blows)
{
    const Distribution *chances =
        encounter_chances(encounter, (Slots){&encounter->plan->results[index].value, 1});
    for (size_t i = 0; chances != NULL && i < chances->count; i++) {
        const Chance *item = &chances->items[i];
        const Harm harm = harm_done(&encounter->order->results[index], item->values[0]);
        if (harm.role != NOT_FOUND)
            blows[harm.role].expected += harm.hits * mpq_get_d(item->chance);
    }
    return chances != NULL;
}

static void credit(Hits *hits, const Blows *blows, bool comparable)
{
    hits->given += blows->actual;
    if (!comparable)
        return;
    hits->compared++;
    hits->compared_given += blows->actual;
    hits->expected_given += blows->expected;
}

static void settle(const Encounter *encounter, size_t role, const Blows *blows, bool comparable)
{
    if (blows->actual == 0 && !(comparable && blows->expected > 0))
        return;
    const size_t giver = encounter_are_friends(encounter, 0, role) ? encounter->stakes->foe : 0;
    encounter_side(encounter, role)->hits.taken += blows->actual;
    credit(&encounter_side(encounter, giver)->hits, blows, comparable);
    if (encounter_unit(encounter, role) != NULL)
        encounter_unit(encounter, role)->hits.taken += blows->actual;
    if (encounter_unit(encounter, giver) != NULL)
        credit(&encounter_unit(encounter, giver)->hits, blows, comparable);
}

void hits_count(const Encounter *encounter)
{
    const Order *order = encounter->order;
    if (encounter->stakes->foe == NOT_FOUND || encounter->judged->adopted == NULL)
        return;
    Blows *blows = ARENA_NEW(encounter->arena, Blows, order->role_count);
    bool comparable = true;
    for (size_t i = 0; i < order->result_count; i++) {
        if (!encounter->stakes->results[i].is_hit)
            continue;
        const bool known = add_actual(&order->results[i], encounter->judged->adopted[i], blows);
        comparable = comparable && known && add_expected(encounter, i, blows);
    }
    for (size_t role = 0; role < order->role_count; role++)
        settle(encounter, role, &blows[role], comparable);
}
