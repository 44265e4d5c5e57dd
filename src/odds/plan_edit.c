#include "odds/plan_edit.h"

#include <string.h>

static const Node never = {.kind = EXPR_CONSTANT, .value = 0};
static const Node always = {.kind = EXPR_CONSTANT, .value = 1};

static void *copy_of(const void *items, size_t count, size_t size, Arena *arena)
{
    return memcpy(arena_new(arena, count, size), items, count * size);
}

static const Plan *with_step(const Plan *plan, size_t index, Step step, Arena *arena)
{
    Plan *copy = copy_of(plan, 1, sizeof *plan, arena);
    Step *steps = copy_of(plan->steps, plan->step_count, sizeof *steps, arena);
    steps[index] = step;
    copy->steps = steps;
    return copy;
}

const Plan *plan_choosing(const Plan *plan, bool at_random, Arena *arena)
{
    if (!order_has_choice(plan->order))
        return plan;
    Plan *copy = copy_of(plan, 1, sizeof *plan, arena);
    copy->chooses_at_random = at_random;
    return copy;
}

const Plan *plan_without_modifier(const Plan *plan, size_t step, Arena *arena)
{
    Step idle = plan->steps[step];
    idle.when = &never;
    return with_step(plan, step, idle, arena);
}

const Plan *plan_without_band(const Plan *plan, size_t result, size_t band, Arena *arena)
{
    const OrderType *order = plan->order;
    Plan *copy = copy_of(plan, 1, sizeof *plan, arena);
    ResultSlots *results = copy_of(plan->results, order->result_count, sizeof *results, arena);
    BandNodes *bands =
        copy_of(results[result].bands, order->results[result].band_count, sizeof *bands, arena);
    bands[band].when = &never;
    results[result].bands = bands;
    copy->results = results;
    return copy;
}

/* Whether a throw has a part in the slot, or with `or_reported` a result that has no table. */
static bool is_beyond_facts(const Plan *plan, Slot slot, bool or_reported, Arena *arena)
{
    const size_t source = step_writing(plan, slot);
    if (source == NOT_FOUND || !plan->steps[source].chancy)
        return false;
    bool *before = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, source, before, arena);
    for (size_t s = 0; s <= source; s++) {
        const Step *step = &plan->steps[s];
        const bool is_reported = step->class->can_be_claimed &&
                                 plan->order->results[step->index].kind == RESULT_REPORTED;
        if (before[s] && (step->class->is_random || (or_reported && is_reported)))
            return true;
    }
    return false;
}

bool slot_is_thrown(const Plan *plan, Slot slot, Arena *arena)
{
    return is_beyond_facts(plan, slot, false, arena);
}

bool result_is_chosen(const Plan *plan, size_t result, Arena *arena)
{
    bool *before = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, plan->results[result].step, before, arena);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (before[s] && plan->steps[s].class->plays)
            return true;
    return false;
}

bool step_is_late_requirement(const Plan *plan, size_t step)
{
    return plan->steps[step].class->can_forbid && plan->steps[step].chancy &&
           !plan->order->requires[plan->steps[step].index].only_note;
}

/* A condition with each part that dice decide taken to hold. */
static const Node *relax(const Plan *plan, const Node *node, Arena *arena)
{
    if (node->kind == EXPR_AND || node->kind == EXPR_OR) {
        Node *copy = copy_of(node, 1, sizeof *node, arena);
        copy->a = relax(plan, node->a, arena);
        copy->b = relax(plan, node->b, arena);
        return copy;
    }
    if (node->kind == EXPR_INPUT && is_beyond_facts(plan, node->slot, true, arena)) {
        const Step *source = &plan->steps[step_writing(plan, node->slot)];
        return source->class->is_formula ? relax(plan, source->value, arena) : &always;
    }
    bool *read = ARENA_NEW(arena, bool, plan->slot_count);
    node_mark(node, read);
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        if (read[slot] && is_beyond_facts(plan, slot, true, arena))
            return &always;
    return node;
}

/* Fills in what a step reads and waits for, from its `when` and its `value`. */
static Step linked(const Plan *plan, Step step, Arena *arena)
{
    bool *read = ARENA_NEW(arena, bool, plan->slot_count);
    node_mark(step.when, read);
    node_mark(step.value, read);
    Slot *reads = NULL;
    size_t *after = NULL;
    step.chancy = false;
    step.reads.count = step.after_count = 0;
    for (Slot slot = 0; slot < plan->slot_count; slot++) {
        if (!read[slot])
            continue;
        *APPEND(arena, reads, step.reads.count) = slot;
        for (size_t s = 0; s < plan->first_consequence; s++)
            if (slots_have(plan->steps[s].writes, slot)) {
                *APPEND(arena, after, step.after_count) = s;
                step.chancy |= plan->steps[s].chancy;
            }
    }
    step.reads.items = reads;
    step.after = after;
    return step;
}

/* A copy of an array, with room for one more item. */
static void *longer(const void *items, size_t count, size_t size, Arena *arena)
{
    void *copy = arena_new(arena, count + 1, size);
    return count == 0 ? copy : memcpy(copy, items, count * size);
}

/* The step takes the place of the consequences, which no question about chances runs. */
static Plan *with_last_step(const Plan *plan, Step step, Arena *arena)
{
    Plan *copy = copy_of(plan, 1, sizeof *plan, arena);
    Step *steps = longer(plan->steps, plan->first_consequence, sizeof *steps, arena);
    steps[plan->first_consequence] = linked(plan, step, arena);
    copy->steps = steps;
    copy->step_count = copy->first_consequence = plan->first_consequence + 1;
    copy->resolving = longer(plan->resolving, plan->first_consequence, sizeof(bool), arena);
    return copy;
}

static const Node *operation(ExprKind kind, const Node *a, const Node *b, Arena *arena)
{
    return copy_of(&(Node){.kind = kind, .slot = NO_SLOT, .a = a, .b = b}, 1, sizeof(Node), arena);
}

const Plan *plan_with_legality(const Plan *plan, Slot *legal, Arena *arena)
{
    const Node *all = NULL;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!step_is_late_requirement(plan, s))
            continue;
        const Node *holds = plan->steps[s].value;
        if (plan->steps[s].when != NULL)
            holds = operation(EXPR_OR, operation(EXPR_NOT, plan->steps[s].when, NULL, arena), holds,
                              arena);
        all = operation(EXPR_AND, all != NULL ? all : &always, holds, arena);
    }
    if (all == NULL)
        return NULL;
    *legal = (Slot)plan->slot_count;
    Step step = step_let(*legal, all);
    step.writes = slots_join((Slots){legal, 1}, (Slots){0}, arena);
    Plan *copy = with_last_step(plan, step, arena);
    Value *initial = longer(plan->initial, plan->slot_count, sizeof *initial, arena);
    initial[copy->slot_count++] = VALUE_UNFILLED;
    copy->initial = initial;
    return copy;
}

const Plan *plan_given_roll(const Plan *plan, size_t result, Arena *arena)
{
    const size_t roll = plan->order->results[result].roll;
    const size_t made = roll == NOT_FOUND ? NOT_FOUND : plan->rolls[roll].made_step;
    if (made == NOT_FOUND || !plan->steps[made].chancy)
        return plan;
    Step relaxed = plan->steps[made];
    relaxed.when = relax(plan, relaxed.when, arena);
    const Plan *given = with_step(plan, made, linked(plan, relaxed, arena), arena);
    bool *before = ARENA_NEW(arena, bool, plan->step_count);
    bool *still = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, made, before, arena);
    steps_include(given, plan->results[result].step, still, arena);
    for (size_t s = 0; s < plan->step_count; s++)
        if (before[s] && still[s] && plan->steps[s].class->is_random)
            return plan;
    /* The condition of the roll becomes a requirement of the order. */
    OrderType *order = copy_of(given->order, 1, sizeof *order, arena);
    order->requires = longer(order->requires, order->require_count, sizeof(Require), arena);
    Plan *copy =
        with_last_step(given, step_require(order->require_count++, plan->steps[made].when), arena);
    copy->order = order;
    return copy;
}
