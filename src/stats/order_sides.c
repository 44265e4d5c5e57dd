/* Whose side each role of an order is on. */
#include "base/text.h"
#include "stats/counting.h"

static bool is_named(const Owner *owner)
{
    return owner != NULL && owner->id != NULL;
}

static const Owner *first_unit(const JudgedOrder *judged, size_t role)
{
    const Party *party = &judged->participants.parties[role];
    return party->count > 0 ? party->units[0] : NULL;
}

/* Stands for the second side of a report that has so far named only one. */
static const Owner UNNAMED_ENEMY = {.kind = OWNER_SIDE, .number = -1, .name = "", .team = -1};

static const Owner *other_side(const GameCount *game_count, const Owner *side)
{
    const State *state = replay_judge(game_count->replay)->state;
    if (side != NULL && state->side_count == 1)
        return side == &UNNAMED_ENEMY ? state->sides[0] : &UNNAMED_ENEMY;
    if (side == NULL || state->side_count != 2 || state->sides[0]->team == state->sides[1]->team)
        return NULL;
    return state->sides[side == state->sides[0] ? 1 : 0];
}

/* A mark for each slot that decides how many dice a throw has; NULL if earlier dice have a say. */
static const bool *sources_of_number(const Plan *plan, const Step *throw, Arena *arena)
{
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    node_mark(plan->rolls[throw->index].number_node, slots);
    plan_slice(plan, NULL, slots, steps);
    for (size_t s = 0; s < plan->step_count; s++)
        if (steps[s] && plan->steps[s].chancy)
            return NULL;
    return slots;
}

/* How many dice were thrown tells us the situation, and nothing of how they fell. */
static const Given *situation_of(const JudgedOrder *judged, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    Given *givens = ARENA_NEW(arena, Given, plan->input_count + 1);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = judged->givens[i];
    for (size_t s = 0; s < plan->first_consequence && judged->working.frame != NULL; s++) {
        const Step *step = &plan->steps[s];
        if (!step->class->is_random ||
            plan->rolls[step->index].number_node->kind == EXPR_CONSTANT ||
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

OrderSides order_sides_new(GameCount *game_count, const JudgedOrder *judged)
{
    const OrderType *order = judged->order;
    const Owner **sides = ARENA_NEW(&game_count->scratch, const Owner *, order->role_count);
    for (size_t role = 0; role < order->role_count; role++) {
        const Owner *unit = first_unit(judged, role);
        sides[role] = unit != NULL && is_named(unit->side) ? unit->side : NULL;
    }
    size_t target = 1;
    while (target < order->role_count && !name_equal(order->roles[target].heading.id, "target"))
        target++;
    if (sides[0] == NULL && is_named(judged->participants.side))
        sides[0] = judged->participants.side;
    if (target < order->role_count && sides[target] == NULL &&
        !is_named(first_unit(judged, target)))
        sides[target] = other_side(game_count, sides[0]);
    const Plan *plan = judged->participants.plan;
    const Stakes **stakes = &game_count->stakes[plan->order - plan->rules->orders];
    if (*stakes == NULL)
        *stakes = stakes_of(plan, &game_count->arena);
    return (OrderSides){.game_count = game_count,
                        .judged = judged,
                        .order = order,
                        .plan = plan,
                        .stakes = *stakes,
                        .givens = situation_of(judged, &game_count->scratch),
                        .sides = sides,
                        .arena = &game_count->scratch};
}

SideStats *game_count_side(GameCount *game_count, const Owner *side)
{
    if (!is_named(side)) {
        game_count->has_strays |= side != &UNNAMED_ENEMY;
        return stats_side(game_count->stats, NULL, NULL);
    }
    const bool by_player = game_count->by_player && side->player != NULL;
    const char *id = by_player ? side->player : side->id;
    const char *name = by_player ? side->player : side->name;
    if (game_count->stats->nameless != NULL && !game_count->has_strays &&
        is_named(other_side(game_count, side)))
        stats_name_the_nameless(game_count->stats, id, name);
    SideStats *counted = stats_side(game_count->stats, id, name);
    if (counted->player == NULL && side->player != NULL)
        counted->player = arena_string(&game_count->stats->arena, side->player);
    return counted;
}

UnitStats *game_count_unit(GameCount *game_count, const Owner *unit)
{
    if (!is_named(unit) || !unit->declared)
        return NULL;
    return stats_unit(game_count->stats, game_count_side(game_count, unit->side), unit->id,
                      unit->name);
}

SideStats *order_sides_side(const OrderSides *order_sides, size_t role)
{
    return game_count_side(order_sides->game_count, order_sides->sides[role]);
}

UnitStats *order_sides_unit(const OrderSides *order_sides, size_t role)
{
    return game_count_unit(order_sides->game_count, first_unit(order_sides->judged, role));
}

bool order_sides_are_friends(const OrderSides *order_sides, size_t role, size_t other)
{
    const Owner *a = order_sides->sides[role];
    const Owner *b = order_sides->sides[other];
    return role == other || (a != NULL && b != NULL && a->team == b->team);
}

const Owner *order_sides_opponent(const OrderSides *order_sides, size_t role)
{
    for (size_t other = 0; other < order_sides->order->role_count; other++)
        if (order_sides->sides[other] != NULL && !order_sides_are_friends(order_sides, role, other))
            return order_sides->sides[other];
    return other_side(order_sides->game_count, order_sides->sides[role]);
}

Value order_sides_value(const OrderSides *order_sides, Slot slot)
{
    const Marginals working = order_sides->judged->working;
    return working.frame != NULL ? set_only(marginals_get(working, slot)) : VALUE_UNKNOWN;
}

const Distribution *order_sides_chances(const OrderSides *order_sides, Slots wanted)
{
    const JudgedOrder *judged = order_sides->judged;
    const ChanceQuestion question = {
        .plan = order_sides->plan,
        .givens = order_sides->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, order_sides->arena),
        .wanted = wanted};
    const Distribution *chances =
        chances_settled(order_sides->game_count->cache, &question, order_sides->arena);
    for (size_t column = 0; chances != NULL && column < wanted.count; column++)
        if (distribution_has(chances, column, VALUE_UNKNOWN))
            return NULL;
    return chances;
}

/* The result that tells best what happened to a role: any with a worth, or else its hit. */
static bool tells_of_harm(const OrderSides *order_sides, size_t result)
{
    const OrderType *order = order_sides->order;
    const ValueSet *adopted = order_sides->judged->adopted;
    const Harm harm = harm_done(&order->results[result], set_only(adopted[result]));
    for (size_t r = 0; r < order->result_count && harm.worth <= 0; r++) {
        const Harm other = harm_done(&order->results[r], set_only(adopted[r]));
        if (other.role == harm.role && other.worth > 0)
            return false;
    }
    return harm.role != NOT_FOUND;
}

/* A nameless unit is told with its side. */
static const char *tell_party(const OrderSides *order_sides, size_t role)
{
    const char *name =
        party_name(&order_sides->judged->participants.parties[role], order_sides->arena);
    if (is_named(first_unit(order_sides->judged, role)) || !is_named(order_sides->sides[role]))
        return name;
    return arena_format(order_sides->arena, "%s (%s)", name, order_sides->sides[role]->name);
}

/* Where a benefit was at stake, as in a rally, the news is that it did not come. */
static const char *tell_no_harm(const OrderSides *order_sides)
{
    const OrderType *order = order_sides->order;
    for (size_t r = 0; r < order->result_count; r++) {
        const Result *result = &order->results[r];
        const Value value = set_only(order_sides->judged->adopted[r]);
        bool can_help = result->harms != NOT_FOUND && result->worth < 0;
        for (size_t i = 0; i < result->outcome_count; i++)
            can_help |= result->outcomes[i].harms != NOT_FOUND && result->outcomes[i].worth < 0;
        if (value_is_plain(value) && (can_help || (order_sides->stakes->foe == NOT_FOUND &&
                                                   order_sides->stakes->results[r].harms)))
            return judged_outcome(order_sides->judged, r, value, order_sides->arena);
    }
    return "no harm is done";
}

const char *order_sides_tell(const OrderSides *order_sides)
{
    Arena *arena = order_sides->arena;
    const Party *parties = order_sides->judged->participants.parties;
    const size_t foe = order_sides->stakes->foe;
    Text text = text_new(arena);
    text_format(&text, "%s by %s", name_spoken(arena, order_sides->judged->type),
                tell_party(order_sides, 0));
    if (foe != NOT_FOUND && parties[foe].count > 0)
        text_format(&text, " against %s", tell_party(order_sides, foe));
    Text harms = text_new(arena);
    bool known = true;
    for (size_t r = 0; r < order_sides->order->result_count; r++) {
        const Value value = set_only(order_sides->judged->adopted[r]);
        known = known && (value != VALUE_UNKNOWN || !order_sides->stakes->results[r].harms);
        if (tells_of_harm(order_sides, r)) {
            text_separate(&harms, "; ");
            text_add(&harms, judged_outcome(order_sides->judged, r, value, arena));
        }
    }
    if (harms.length == 0)
        text_add(&harms, known ? tell_no_harm(order_sides) : "the result is not recorded");
    text_format(&text, ": %s", text_string(&harms));
    if (order_sides->judged->verdict == VERDICT_WRONG)
        text_add(&text, " (as played, not as the rules give it)");
    return text_string(&text);
}
