#include "audit/surgery.h"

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

const Plan *plan_without_modifier(const Plan *plan, size_t step, Arena *arena)
{
    Step idle = plan->steps[step];
    idle.when = &never;
    return with_step(plan, step, idle, arena);
}

const Plan *plan_without_band(const Plan *plan, size_t result, size_t band, Arena *arena)
{
    const Order *order = plan->order;
    Plan *copy = copy_of(plan, 1, sizeof *plan, arena);
    ResultSlots *results = copy_of(plan->results, order->result_count, sizeof *results, arena);
    BandNodes *bands =
        copy_of(results[result].bands, order->results[result].band_count, sizeof *bands, arena);
    bands[band].when = &never;
    results[result].bands = bands;
    copy->results = results;
    return copy;
}

static bool is_chancy(const Plan *plan, Slot slot)
{
    const size_t step = step_writing(plan, slot);
    return step != NOT_FOUND && plan->steps[step].chancy;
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
    if (node->kind == EXPR_INPUT && is_chancy(plan, node->slot)) {
        const Step *source = &plan->steps[step_writing(plan, node->slot)];
        return source->kind == STEP_LET ? relax(plan, source->value, arena) : &always;
    }
    bool *read = ARENA_NEW(arena, bool, plan->slot_count);
    node_mark(node, read);
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        if (read[slot] && is_chancy(plan, slot))
            return &always;
    return node;
}

static Step relaxed_step(const Plan *plan, Step step, Arena *arena)
{
    step.when = relax(plan, step.when, arena);
    step.chancy = false;
    bool *read = ARENA_NEW(arena, bool, plan->slot_count);
    node_mark(step.when, read);
    Slot *reads = NULL;
    size_t *after = NULL;
    step.reads.count = step.after_count = 0;
    for (Slot slot = 0; slot < plan->slot_count; slot++) {
        if (!read[slot])
            continue;
        *APPEND(arena, reads, step.reads.count) = slot;
        for (size_t s = 0; s < plan->first_consequence; s++)
            if (slots_have(plan->steps[s].writes, slot))
                *APPEND(arena, after, step.after_count) = s;
    }
    step.reads.items = reads;
    step.read_bits = slots_bits(step.reads);
    step.after = after;
    return step;
}

const Plan *plan_given_roll(const Plan *plan, size_t result, Arena *arena)
{
    const size_t roll = plan->order->results[result].roll;
    const size_t made = roll == NOT_FOUND ? NOT_FOUND : step_find(plan, STEP_MADE, roll);
    if (made == NOT_FOUND || !plan->steps[made].chancy)
        return plan;
    const Plan *given = with_step(plan, made, relaxed_step(plan, plan->steps[made], arena), arena);
    bool *before = ARENA_NEW(arena, bool, plan->step_count);
    bool *still = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, made, before, arena);
    steps_include(given, step_find(plan, STEP_RESULT, result), still, arena);
    for (size_t s = 0; s < plan->step_count; s++)
        if (before[s] && still[s] && plan->steps[s].kind == STEP_THROW)
            return plan;
    return given;
}
