/* Whose side each role of an order is on. */
#include "base/text.h"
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

/* Stands for the second side of a report that has so far named only one. */
static const Owner UNNAMED_ENEMY = {.kind = OWNER_SIDE, .number = -1, .name = "", .team = -1};

static const Owner *other_side(const Census *census, const Owner *side)
{
    const State *state = game_judge(census->game)->state;
    if (side != NULL && state->side_count == 1)
        return side == &UNNAMED_ENEMY ? state->sides[0] : &UNNAMED_ENEMY;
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

/* A mark for each slot that decides how many dice a throw has; NULL if earlier dice have a say. */
static const bool *sources_of_number(const Plan *plan, const Step *throw, Arena *arena)
{
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    node_mark(throw->more[THROW_NUMBER], slots);
    plan_slice(plan, NULL, slots, steps);
    for (size_t s = 0; s < plan->step_count; s++)
        if (steps[s] && plan->steps[s].chancy)
            return NULL;
    return slots;
}

/* How many dice were thrown tells us the situation, and nothing of how they fell. */
static const Given *situation_of(const JudgedOrder *judged, Arena *arena)
{
    const Plan *plan = judged->cast.plan;
    Given *givens = ARENA_NEW(arena, Given, plan->input_count + 1);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = judged->givens[i];
    for (size_t s = 0; s < plan->first_consequence && judged->working.frame != NULL; s++) {
        const Step *step = &plan->steps[s];
        if (step->kind != STEP_THROW || step->more[THROW_NUMBER]->kind == EXPR_CONSTANT ||
            judged->evidence->rolls[step->index].dice_count == 0)
            continue;
        const bool *sources = sources_of_number(plan, step, arena);
        for (Slot i = 0; sources != NULL && i < plan->input_count; i++) {
            const ValueSet seen = marginals_get(judged->working, i);
            if (sources[i] && !givens[i].derived && !seen.unknown && !set_is_empty(seen))
                givens[i] = (Given){.set = seen};
        }
    }
    return givens;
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
    return (Encounter){.census = census,
                       .judged = judged,
                       .order = order,
                       .plan = plan,
                       .stakes = stakes_for(census, plan),
                       .givens = situation_of(judged, &census->scratch),
                       .sides = sides,
                       .arena = &census->scratch};
}

SideStats *census_side(Census *census, const Owner *side)
{
    if (!is_named(side)) {
        census->has_strays |= side != &UNNAMED_ENEMY;
        return stats_side(census->stats, NULL, NULL);
    }
    const bool by_player = census->by_player && side->player != NULL;
    const char *id = by_player ? side->player : side->id;
    const char *name = by_player ? side->player : side->name;
    if (census->stats->nameless != NULL && !census->has_strays &&
        is_named(other_side(census, side)))
        stats_name_the_nameless(census->stats, id, name);
    SideStats *counted = stats_side(census->stats, id, name);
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
        .givens = encounter->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, encounter->arena),
        .wanted = wanted};
    const Distribution *chances =
        chances_settled(encounter->census->cache, &question, encounter->arena);
    for (size_t column = 0; chances != NULL && column < wanted.count; column++)
        if (distribution_has(chances, column, VALUE_UNKNOWN))
            return NULL;
    return chances;
}

/* The result that tells best what happened to a role: any with a worth, or else its hit. */
static bool tells_of_harm(const Encounter *encounter, size_t result)
{
    const Order *order = encounter->order;
    const ValueSet *adopted = encounter->judged->adopted;
    const Harm harm = harm_done(&order->results[result], set_only(adopted[result]));
    for (size_t r = 0; r < order->result_count && harm.worth <= 0; r++) {
        const Harm other = harm_done(&order->results[r], set_only(adopted[r]));
        if (other.role == harm.role && other.worth > 0)
            return false;
    }
    return harm.role != NOT_FOUND;
}

static const char *tell_harms(const Encounter *encounter)
{
    Text text = text_new(encounter->arena);
    bool known = true;
    for (size_t r = 0; r < encounter->order->result_count; r++) {
        const Value value = set_only(encounter->judged->adopted[r]);
        known = known && (value != VALUE_UNKNOWN || !encounter->stakes->results[r].harms);
        if (tells_of_harm(encounter, r)) {
            text_separate(&text, "; ");
            text_add(&text, judged_outcome(encounter->judged, r, value, encounter->arena));
        }
    }
    if (text.length == 0)
        return known ? "no harm is done" : "the result is not recorded";
    return text_string(&text);
}

/* A nameless unit is told with its side. */
static const char *tell_party(const Encounter *encounter, size_t role)
{
    const char *name = party_name(&encounter->judged->cast.parties[role], encounter->arena);
    if (is_named(first_unit(encounter->judged, role)) || !is_named(encounter->sides[role]))
        return name;
    return arena_format(encounter->arena, "%s (%s)", name, encounter->sides[role]->name);
}

const char *encounter_tell(const Encounter *encounter)
{
    Arena *arena = encounter->arena;
    const Party *parties = encounter->judged->cast.parties;
    const size_t foe = encounter->stakes->foe;
    Text text = text_new(arena);
    text_format(&text, "%s by %s", name_spoken(arena, encounter->judged->type),
                tell_party(encounter, 0));
    if (foe != NOT_FOUND && parties[foe].count > 0)
        text_format(&text, " against %s", tell_party(encounter, foe));
    text_format(&text, ": %s", tell_harms(encounter));
    if (encounter->judged->verdict == VERDICT_WRONG)
        text_add(&text, " (as played, not as the rules give it)");
    return text_string(&text);
}
