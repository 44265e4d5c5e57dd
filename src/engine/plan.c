#include "engine/plan.h"

#include "base/memory.h"
#include "engine/layout.h"
#include "engine/memo.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES_KEPT = 8 << 20, MOST_BYTES_OF_MEMO = 4 << 20 };

struct Planner {
    const Rules *rules;
    Arena arena;
    const Plan **plans;
    size_t plan_count;
    size_t bytes_kept; /* roughly */
    Memo memo;
};

Planner *planner_new(const Rules *rules)
{
    Planner *planner = memory_new(1, sizeof *planner);
    planner->rules = rules;
    return planner;
}

void planner_free(Planner *planner)
{
    if (planner == NULL)
        return;
    memo_clear(&planner->memo);
    arena_free(&planner->arena);
    free(planner);
}

void planner_trim(Planner *planner)
{
    if (planner->memo.bytes > MOST_BYTES_OF_MEMO)
        memo_clear(&planner->memo);
    if (planner->bytes_kept <= MOST_BYTES_KEPT)
        return;
    memo_clear(&planner->memo);
    arena_free(&planner->arena);
    *planner = (Planner){.rules = planner->rules};
}

Memo *planner_memo(Planner *planner)
{
    return &planner->memo;
}

size_t shape_path_start(const OrderType *order, const size_t *role_sizes, size_t path)
{
    size_t start = 0;
    for (size_t i = 0; i < path; i++)
        start += order->paths[i].role == NOT_FOUND ? 1 : role_sizes[order->paths[i].role];
    return start;
}

static bool fits(const Plan *plan, const OrderType *order, const Shape *shape)
{
    return plan->order == order && plan->shape.owner_entry_count == shape->owner_entry_count &&
           memcmp(plan->shape.role_sizes, shape->role_sizes, order->role_count * sizeof(size_t)) ==
               0 &&
           memcmp(plan->shape.owners, shape->owners, shape->owner_entry_count * sizeof(size_t)) ==
               0;
}

static const size_t *copy_numbers(Arena *arena, const size_t *numbers, size_t count)
{
    return memcpy(ARENA_NEW(arena, size_t, count + 1), numbers, count * sizeof(size_t));
}

const Plan *planner_plan(Planner *planner, const OrderType *order, const Shape *shape)
{
    for (size_t i = 0; i < planner->plan_count; i++)
        if (fits(planner->plans[i], order, shape))
            return planner->plans[i];

    Arena *arena = &planner->arena;
    const Shape own = {copy_numbers(arena, shape->role_sizes, order->role_count),
                       copy_numbers(arena, shape->owners, shape->owner_entry_count),
                       shape->owner_entry_count};
    const Plan *plan = layout_plan(planner->rules, order, &own, arena);
    *APPEND(arena, planner->plans, planner->plan_count) = plan;
    planner->bytes_kept +=
        sizeof *plan + plan->step_count * sizeof(Step) + plan->node_count * sizeof(Node);
    return plan;
}

/* A nameless unit's links lead to nameless owners too, so that odds can be asked of them. */
const Plan *planner_plan_several(Planner *planner, const OrderType *order, const size_t *sizes)
{
    Arena scratch = {0};
    const size_t count = shape_path_start(order, sizes, order->path_count);
    size_t *owners = ARENA_NEW(&scratch, size_t, count + 1);
    for (size_t p = 0, next = 0; p < order->path_count; p++) {
        const Path *path = &order->paths[p];
        const size_t start = next;
        for (; next < start + (path->role == NOT_FOUND ? 1 : sizes[path->role]); next++)
            owners[next] = path->owner == OWNER_SIDE ? start : next;
    }
    const Plan *plan = planner_plan(planner, order, &(Shape){sizes, owners, count});
    arena_free(&scratch);
    return plan;
}

const Plan *planner_plan_nameless(Planner *planner, const OrderType *order)
{
    size_t *sizes = memory_new(order->role_count, sizeof *sizes);
    for (size_t r = 0; r < order->role_count; r++)
        sizes[r] = order->roles[r].optional ? 0 : 1;
    const Plan *plan = planner_plan_several(planner, order, sizes);
    free(sizes);
    return plan;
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
