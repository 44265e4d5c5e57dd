/* Finding things in a finished plan: its steps, and the slots that they read and write. */
#include "engine/plan.h"

uint64_t slots_bits(Slots slots)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < slots.count; i++)
        bits |= slot_bit(slots.items[i]);
    return bits;
}

bool slots_have(Slots slots, Slot slot)
{
    return slots_place(slots, slot) != NOT_FOUND;
}

void slots_mark(Slots slots, bool *marks)
{
    for (size_t i = 0; i < slots.count; i++)
        marks[slots.items[i]] = true;
}

bool slots_any_marked(Slots slots, const bool *marks)
{
    for (size_t i = 0; i < slots.count; i++)
        if (marks[slots.items[i]])
            return true;
    return false;
}

Slots slots_join(Slots a, Slots b, Arena *arena)
{
    Slot *items = ARENA_NEW(arena, Slot, a.count + b.count);
    Slots both = {items, 0};
    for (size_t i = 0; i < a.count; i++)
        items[both.count++] = a.items[i];
    for (size_t i = 0; i < b.count; i++)
        if (!slots_have(both, b.items[i]))
            items[both.count++] = b.items[i];
    return both;
}

size_t slots_place(Slots slots, Slot slot)
{
    for (size_t i = 0; i < slots.count; i++)
        if (slots.items[i] == slot)
            return i;
    return NOT_FOUND;
}

void node_mark(const Node *node, bool *slots)
{
    if (node == NULL)
        return;
    if (node->kind == EXPR_INPUT)
        slots[node->slot] = true;
    node_mark(node->a, slots);
    node_mark(node->b, slots);
    node_mark(node->c, slots);
    for (size_t i = 0; i < node->case_count; i++)
        node_mark(node->cases[i], slots);
}

const BandNodes *step_bands(const Plan *plan, const Step *step, size_t *count)
{
    const bool any = step->class->reads_bands && step->part != NOT_FOUND;
    *count = any ? plan->order->results[step->part].band_count : 0;
    return any ? plan->results[step->part].bands : NULL;
}

void plan_slice(const Plan *plan, const bool *cut, bool *slots, bool *steps)
{
    for (size_t s = plan->first_consequence; s-- > 0;) {
        if ((cut != NULL && cut[s]) || !slots_any_marked(plan->steps[s].writes, slots))
            continue;
        steps[s] = true;
        slots_mark(plan->steps[s].reads, slots);
    }
}

size_t step_writing(const Plan *plan, Slot slot)
{
    for (size_t s = plan->first_consequence; s-- > 0;)
        if (slots_have(plan->steps[s].writes, slot))
            return s;
    return NOT_FOUND;
}

void steps_include(const Plan *plan, size_t step, bool *steps, Arena *arena)
{
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    slots_mark(plan->steps[step].reads, slots);
    plan_slice(plan, NULL, slots, steps);
    steps[step] = true;
}

bool *steps_with_requirements(const Plan *plan, const bool *steps, Arena *arena)
{
    bool *all = ARENA_NEW(arena, bool, plan->step_count);
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->can_forbid && !plan->steps[s].chancy) {
            all[s] = true;
            slots_mark(plan->steps[s].reads, slots);
        }
    plan_slice(plan, NULL, slots, all);
    for (size_t s = 0; steps != NULL && s < plan->step_count; s++)
        all[s] = all[s] || steps[s];
    return all;
}
