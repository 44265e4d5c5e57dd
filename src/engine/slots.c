/* Lists of slots, and marks with one entry for each slot of a plan. */
#include "engine/plan.h"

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
