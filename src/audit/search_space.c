/* Which situations an audit searches: all of them, or those that one game's units can be in. */
#include "audit/situation_classes.h"

#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

Given given_narrowed(const Input *input, const Given *given)
{
    if (given_count(given) <= 1)
        return *given;
    const Value usual = set_only(given_by_default(input).set);
    const bool fits = usual != VALUE_UNKNOWN && set_has(given->set, usual);
    return (Given){.set = set_of(fits ? usual : set_member(given->set, 0))};
}

static bool can_be_stated(const Input *input)
{
    return input_is_circumstance(input) && input->attribute->default_kind != DEFAULT_DERIVED;
}

/* The role whose own attribute an input is, or NOT_FOUND. */
static size_t role_of(const Plan *plan, const Input *input)
{
    const Reference *reference = input->reference;
    return reference->kind == REFERENCE_ATTRIBUTE && reference->path < plan->order->role_count
               ? reference->path
               : NOT_FOUND;
}

/* False if the profile says nothing of the input. */
static bool profile_gives(const Profile *profile, const Input *input, ValueSet *set)
{
    *set = profile->attributes[input->index];
    return input_is_circumstance(input) && input->attribute->lasts == LASTS_UNTIL_CHANGED &&
           input->attribute->default_kind != DEFAULT_DERIVED && !set_is_empty(*set) &&
           !set->unknown;
}

static Given *givens_copy(const Plan *plan, const Given *givens, Arena *arena)
{
    Given *copy = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        copy[i] = givens[i];
    return copy;
}

static void apply_profile(const Plan *plan, size_t role, const Profile *profile, Given *givens)
{
    for (size_t i = 0; i < plan->input_count; i++) {
        ValueSet set;
        if (role_of(plan, &plan->inputs[i]) == role &&
            profile_gives(profile, &plan->inputs[i], &set))
            givens[i].set = set;
    }
}

static size_t second_role(const Plan *plan)
{
    for (size_t r = 1; r < plan->order->role_count; r++)
        if (plan->shape.role_sizes[r] > 0)
            return r;
    return NOT_FOUND;
}

static bool order_can_harm(const OrderType *order, size_t role)
{
    for (size_t r = 0; r < order->result_count; r++)
        if (result_can_harm(&order->results[r], role))
            return true;
    return false;
}

static Scenario apply_scenario(const Plan *plan, const Given *anyone, const Profile *unit,
                               const Profile *other, Arena *arena)
{
    Given *givens = givens_copy(plan, anyone, arena);
    apply_profile(plan, 0, unit, givens);
    if (second_role(plan) == NOT_FOUND)
        return (Scenario){givens, unit->name};
    apply_profile(plan, second_role(plan), other, givens);
    if (unit->name == NULL || other->name == NULL)
        return (Scenario){givens, NULL};
    return (Scenario){givens, arena_format(arena, "%s and %s", unit->name, other->name)};
}

/* An order that can harm its target is given against the enemy. */
static void pair_off(SearchSpace *space, const Plan *plan, const Forces *forces)
{
    const size_t role = second_role(plan);
    const bool hostile = role != NOT_FOUND && order_can_harm(plan->order, role);
    /* Each role may be any of the units. */
    Given *anyone = givens_copy(plan, space->givens, space->arena);
    for (size_t i = 0; i < plan->input_count; i++) {
        if (role_of(plan, &plan->inputs[i]) == NOT_FOUND)
            continue;
        ValueSet all = {0};
        for (size_t p = 0; p < forces->count; p++) {
            ValueSet set;
            const bool given = profile_gives(&forces->profiles[p], &plan->inputs[i], &set);
            all = set_union(all, given ? set : anyone[i].set);
        }
        anyone[i].set = all;
    }
    Scenario *scenarios = NULL;
    size_t count = 0;
    for (size_t a = 0; a < forces->count; a++)
        for (size_t b = 0; b < (role == NOT_FOUND ? 1 : forces->count); b++) {
            const Profile *unit = &forces->profiles[a];
            const Profile *other = &forces->profiles[b];
            if (hostile && unit->team != VALUE_UNKNOWN && unit->team == other->team)
                continue;
            if (effort_spend(space->effort, plan->input_count, NOT_FOUND, NO_SLOT))
                *APPEND(space->arena, scenarios, count) =
                    apply_scenario(plan, anyone, unit, other, space->arena);
        }
    space->scenarios = scenarios;
    space->scenario_count = count;
}

typedef struct {
    const Plan *plan;
    const Given *whole;
    Slot *varied; /* the inputs that a result reads, and that have a default to differ from */
    size_t varied_count;
    Scenario *scenarios;
    size_t scenario_count;
    Effort *effort;
    Arena *arena;
} Neighbourhood;

/* Adds `givens`, and all that differ from it in up to `changes` inputs from `first` on. A set
 * cannot always have a hole, so the values below a default and those above it are taken apart. */
static void add_neighbours(Neighbourhood *near, const Given *givens, size_t first, size_t changes)
{
    if (!effort_spend(near->effort, near->plan->input_count, NOT_FOUND, NO_SLOT))
        return;
    APPEND(near->arena, near->scenarios, near->scenario_count)->givens = givens;
    for (size_t v = first; changes > 0 && v < near->varied_count; v++) {
        const Slot i = near->varied[v];
        const ValueSet all = near->whole[i].set;
        const Value usual = set_only(givens[i].set);
        const Value sides[][2] = {{all.low, usual - 1}, {usual + 1, all.high}};
        for (size_t s = 0; s < 2; s++) {
            if (sides[s][0] > sides[s][1] || near->effort->refusal.too_large)
                continue;
            Given *changed = givens_copy(near->plan, givens, near->arena);
            changed[i].set = set_range(sides[s][0], sides[s][1]);
            add_neighbours(near, changed, v + 1, changes - 1);
        }
    }
}

SearchSpace space_near_defaults(const SearchSpace *whole, const Plan *plan, size_t changes,
                                Effort *effort)
{
    Neighbourhood near = {
        .plan = plan, .whole = whole->givens, .effort = effort, .arena = whole->arena};
    const bool *read = inputs_behind_results(plan, whole->givens, near.arena);
    Given *usual = givens_copy(plan, whole->givens, near.arena);
    for (Slot i = 0; i < plan->input_count; i++) {
        const Given given = given_by_default(&plan->inputs[i]);
        if (!read[i] || given_count(&usual[i]) <= 1 || given.derived ||
            !value_is_plain(set_only(given.set)))
            continue;
        usual[i].set = given.set;
        *APPEND(near.arena, near.varied, near.varied_count) = i;
    }
    add_neighbours(&near, usual, 0, changes);
    return (SearchSpace){whole->givens, near.scenarios, near.scenario_count, effort, near.arena};
}

static const Given *state_thrown_facts(const Plan *plan, const Given *givens, Arena *arena)
{
    Given *stated = givens_copy(plan, givens, arena);
    for (size_t i = 0; i < plan->input_count; i++)
        if (givens[i].derived && can_be_stated(&plan->inputs[i]))
            stated[i] =
                (Given){.set = type_everything(plan->inputs[i].attribute->type), .listed = true};
    return stated;
}

SearchSpace space_as_stated(const SearchSpace *space, const Plan *plan)
{
    SearchSpace stated = *space;
    Scenario *scenarios = ARENA_NEW(space->arena, Scenario, space->scenario_count);
    for (size_t i = 0; i < space->scenario_count; i++)
        scenarios[i] =
            (Scenario){state_thrown_facts(plan, space->scenarios[i].givens, space->arena),
                       space->scenarios[i].units};
    stated.givens = state_thrown_facts(plan, space->givens, space->arena);
    stated.scenarios = scenarios;
    return stated;
}

SearchSpace space_new(const Variant *variant, const Forces *forces, const Plan *plan,
                      Effort *effort, Arena *arena)
{
    Given *givens = situation_new(variant, plan, arena).givens;
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        if (can_be_stated(input) && !slot_is_thrown(plan, (Slot)i, arena))
            givens[i] = (Given){.set = type_everything(input->attribute->type)};
        /* A fault that needs a number which is not public would be one of our own making. */
        if (input->kind == REFERENCE_OPTION && !givens[i].derived && !set_is_single(givens[i].set))
            givens[i] = (Given){.set = set_of(VALUE_UNKNOWN)};
    }
    givens_list_wide(plan, givens, arena);
    Scenario *everything = ARENA_NEW(arena, Scenario, 1);
    everything->givens = givens;
    SearchSpace space = {givens, everything, 1, effort, arena};
    if (forces != NULL)
        pair_off(&space, plan, forces);
    return space;
}
