/* Whose side each role of an order is on. */
#include "stats/counting.h"

static bool is_named(const Owner *owner)
{
    return owner != NULL && owner->id != NULL;
}

static const Owner *first_unit(const JudgedOrder *judged, size_t role)
{
    const Party *party = &judged->cast.parties[role];
    return party->count > 0 ? party->units[0] : NULL;
}

static const Owner *other_side(const Census *census, const Owner *side)
{
    const State *state = game_judge(census->game)->state;
    if (side == NULL || state->side_count != 2 || state->sides[0]->team == state->sides[1]->team)
        return NULL;
    return state->sides[side == state->sides[0] ? 1 : 0];
}

static const Stakes *stakes_for(Census *census, const Plan *plan)
{
    const Stakes **known = &census->stakes[plan->order - plan->rules->orders];
    if (*known == NULL)
        *known = stakes_of(plan, &census->arena);
    return *known;
}

static size_t target_role(const Order *order)
{
    for (size_t role = 1; role < order->role_count; role++)
        if (name_equal(order->roles[role].heading.id, "target"))
            return role;
    return NOT_FOUND;
}

Encounter encounter_new(Census *census, const JudgedOrder *judged)
{
    const Order *order = judged->order;
    const Owner **sides = ARENA_NEW(&census->scratch, const Owner *, order->role_count);
    for (size_t role = 0; role < order->role_count; role++) {
        const Owner *unit = first_unit(judged, role);
        sides[role] = unit != NULL && is_named(unit->side) ? unit->side : NULL;
    }
    const size_t target = target_role(order);
    if (sides[0] == NULL && is_named(judged->cast.side))
        sides[0] = judged->cast.side;
    if (target != NOT_FOUND && sides[target] == NULL && !is_named(first_unit(judged, target)))
        sides[target] = other_side(census, sides[0]);
    const Plan *plan = judged->cast.plan;
    return (Encounter){census, judged,          order, plan, stakes_for(census, plan),
                       sides,  &census->scratch};
}

SideStats *census_side(Census *census, const Owner *side)
{
    if (!is_named(side))
        return stats_side(census->stats, NULL, NULL);
    const bool by_player = census->by_player && side->player != NULL;
    SideStats *counted = by_player ? stats_side(census->stats, side->player, side->player)
                                   : stats_side(census->stats, side->id, side->name);
    if (counted->player == NULL && side->player != NULL)
        counted->player = arena_string(&census->stats->arena, side->player);
    return counted;
}

UnitStats *census_unit(Census *census, const Owner *unit)
{
    if (!is_named(unit) || !unit->declared)
        return NULL;
    return stats_unit(census->stats, census_side(census, unit->side), unit->id, unit->name);
}

SideStats *encounter_side(const Encounter *encounter, size_t role)
{
    return census_side(encounter->census, encounter->sides[role]);
}

UnitStats *encounter_unit(const Encounter *encounter, size_t role)
{
    return census_unit(encounter->census, first_unit(encounter->judged, role));
}

bool encounter_are_friends(const Encounter *encounter, size_t role, size_t other)
{
    const Owner *a = encounter->sides[role];
    const Owner *b = encounter->sides[other];
    return role == other || (a != NULL && b != NULL && a->team == b->team);
}

const Owner *encounter_opponent(const Encounter *encounter, size_t role)
{
    for (size_t other = 0; other < encounter->order->role_count; other++)
        if (encounter->sides[other] != NULL && !encounter_are_friends(encounter, role, other))
            return encounter->sides[other];
    return other_side(encounter->census, encounter->sides[role]);
}

Value encounter_value(const Encounter *encounter, Slot slot)
{
    const Marginals working = encounter->judged->working;
    return working.frame != NULL ? set_only(marginals_get(working, slot)) : VALUE_UNKNOWN;
}

const Distribution *encounter_chances(const Encounter *encounter, Slots wanted)
{
    const JudgedOrder *judged = encounter->judged;
    const ChanceQuestion question = {
        .plan = encounter->plan,
        .givens = judged->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, encounter->arena),
        .wanted = wanted};
    const Distribution *chances =
        chances_settled(encounter->census->cache, &question, encounter->arena);
    for (size_t column = 0; chances != NULL && column < wanted.count; column++)
        if (distribution_has(chances, column, VALUE_UNKNOWN))
            return NULL;
    return chances;
}
