#include "audit/search/space.h"

#include "audit/search/facts.h"
#include "audit/search/spreads.h"
#include "base/memory.h"
#include "engine/arithmetic.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"

#include <stdlib.h>

static bool can_be_stated(const Input *input)
{
    return input_is_circumstance(input) && input->attribute->default_kind != DEFAULT_DERIVED;
}

static Given *open_givens(const Variant *variant, const Plan *plan, bool thrown_too, Arena *arena)
{
    Given *givens = situation_new(variant, plan, arena).givens;
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        if (can_be_stated(input) && (thrown_too || !slot_is_thrown(plan, (Slot)i, arena)))
            givens[i] = (Given){.set = type_everything(input->attribute->type)};
        /* A fault that needs a number which is not public would be one of our own making. */
        if (input->kind == REFERENCE_OPTION && !givens[i].derived && !set_is_single(givens[i].set))
            givens[i] = (Given){.set = set_of(VALUE_UNKNOWN)};
    }
    givens_list_wide(plan, givens, arena);
    return givens;
}

/* Diagrams stay small if inputs that are read together are asked for together. */
static Slots inputs_as_read(const Space *space, Arena *arena)
{
    const Plan *plan = space->plan;
    bool *taken = ARENA_NEW(arena, bool, plan->slot_count);
    Slot *items = NULL;
    size_t count = 0;
    for (size_t s = 0; s <= plan->first_consequence; s++) {
        const bool is_rest = s == plan->first_consequence;
        for (size_t i = 0; i < (is_rest ? plan->input_count : plan->steps[s].reads.count); i++) {
            const Slot slot = is_rest ? (Slot)i : plan->steps[s].reads.items[i];
            if (slot < plan->input_count && !taken[slot] &&
                (given_count(&space->givens[slot]) > 1 || given_count(&space->stated[slot]) > 1))
                *APPEND(arena, items, count) = slot;
            taken[slot] = true;
        }
    }
    return (Slots){items, count};
}

Space *space_new(const Variant *variant, const Forces *forces, const Plan *plan)
{
    Space *space = memory_new(1, sizeof *space);
    Arena *arena = &space->arena;
    *space = (Space){.plan = plan, .forces = forces, .near = EVERYWHERE};
    space->givens = open_givens(variant, plan, false, arena);
    space->stated = open_givens(variant, plan, true, arena);
    space->diagrams = diagrams_new(plan, inputs_as_read(space, arena), &space->effort);
    space->ways = (WayCache){.arena = arena, .effort = &space->effort};
    space->spreads = spreads_new();
    space->inputs = ARENA_NEW(arena, Diagram, plan->input_count);
    return space;
}

void space_free(Space *space)
{
    diagrams_free(space->diagrams);
    way_cache_free(&space->ways);
    spreads_free(space->spreads);
    tuples_free(&space->sums);
    arena_free(&space->arena);
    free(space);
}

ValueSet reach_values(const Space *space, Reach reach, Slot input)
{
    const Attribute *attribute = space->plan->inputs[input].attribute;
    const Type *type = attribute->type;
    const Value usual = attribute->default_value;
    if (reach.strides == NULL || attribute->default_kind != DEFAULT_VALUE ||
        type->kind != TYPE_NUMBER || !value_is_plain(usual))
        return type_everything(type);
    return set_range(value_within(type, usual - reach.strides[input]),
                     value_within(type, usual + reach.strides[input]));
}

void space_limit(Space *space, Reach reach)
{
    Diagrams *diagrams = space->diagrams;
    const Diagram changes = space_changes(space);
    space->reach = reach;
    space->near = diagram_between(diagrams, changes, 0, (Value)reach.changes);
    for (Slot i = 0; i < space->plan->input_count; i++) {
        space->inputs[i] = NOWHERE;
        if (given_count(&space->givens[i]) <= 1)
            continue;
        const ValueSet set = reach_values(space, reach, i);
        space->near =
            diagram_within(diagrams, space->near, diagram_range(diagrams, i, set.low, set.high));
    }
    if (space->near == EVERYWHERE)
        space->reach = (Reach){0};
    space->has_legal[0] = space->has_legal[1] = false;
}

Diagram space_input(Space *space, const Given *givens, Slot input)
{
    Diagrams *diagrams = space->diagrams;
    if (given_count(&givens[input]) <= 1)
        return diagram_constant(diagrams, set_only(givens[input].set));
    if (space->inputs[input] == NOWHERE) {
        const ValueSet set = reach_values(space, space->reach, input);
        space->inputs[input] = diagram_within(
            diagrams, diagram_input(diagrams, input, set.low, set.high), space->near);
    }
    return space->inputs[input];
}

Diagram space_keep_to(const Space *space, Diagram diagram, const bool *inputs)
{
    return space_is_limited(space) ? diagram_only(space->diagrams, diagram, inputs) : diagram;
}

static bool is_plain_requirement(const Plan *plan, const Step *step)
{
    return step->class->can_forbid && !step->chancy &&
           !plan->order->requires[step->index].only_note;
}

/* What the rules cannot tell is allowed. */
static Value give_unless_broken(void *context, const Value *values, const Value *situation)
{
    (void)context, (void)situation;
    return values[1] == 1 && (values[2] == 0 || values[2] == VALUE_NONE) ? LEFT_OUT : 1;
}

/* It is the strength of a unit that, with none, could not take part. */
static bool must_be_above_nought(const Plan *plan, const Input *input)
{
    const Rules *rules = plan->rules;
    if (rules->strength == NOT_FOUND || input->kind != REFERENCE_ATTRIBUTE ||
        input->reference->path >= plan->order->role_count)
        return false;
    const Expr *strength = rules->lone_unit.lets[rules->strength].value;
    if (strength->kind != EXPR_INPUT || !rules->counts_strength[input->index] ||
        rules->lone_unit.references[strength->index].index != input->index)
        return false;
    return role_is_target(&plan->order->roles[input->reference->path])
               ? !rules->tests_targets_strength
               : !rules->tests_actors_strength;
}

static Diagram where_all_in_play(Space *space, const Given *givens, Diagram set)
{
    for (Slot i = 0; i < space->plan->input_count; i++)
        if (given_count(&givens[i]) > 1 && set_has(givens[i].set, 0) && givens[i].set.high > 0 &&
            must_be_above_nought(space->plan, &space->plan->inputs[i]))
            set = diagram_without(space->diagrams, set, diagram_range(space->diagrams, i, 0, 0));
    return set;
}

static Diagram find_legal(Space *space, const Given *givens)
{
    const Plan *plan = space->plan;
    ChanceQuestion question = {.plan = plan, .givens = givens};
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (is_plain_requirement(plan, &plan->steps[s]))
            question.wanted = slots_join(question.wanted, plan->steps[s].reads, &space->arena);
    const Facts facts = facts_new(space, &question);
    Diagram legal = space->forces != NULL ? forces_scope(space) : space->near;
    legal = where_all_in_play(space, givens, legal);
    for (size_t s = plan->first_consequence; s-- > 0;) {
        const Step *step = &plan->steps[s];
        if (!is_plain_requirement(plan, step))
            continue;
        const Diagram applies = facts_node(&facts, step->when);
        if (applies == diagram_constant(space->diagrams, 0))
            continue;
        const Diagram parts[] = {legal, applies, facts_node(&facts, step->value)};
        legal = diagram_combine(space->diagrams, parts, 3, 3, (Combiner){give_unless_broken, NULL});
    }
    return legal;
}

Diagram space_legal(Space *space, const Given *givens)
{
    const size_t which = givens == space->stated ? 1 : 0;
    if (!space->has_legal[which]) {
        space->legal[which] = find_legal(space, givens);
        space->has_legal[which] = !space_gave_up(space);
    }
    return space->legal[which];
}
