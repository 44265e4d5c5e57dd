/* How the steps of a plan depend on one another. */
#include "engine/layout.h"

/* A list of slots without repeats. */
typedef struct {
    Arena *arena;
    Slot *items;
    size_t count;
    size_t *listed_in; /* for each slot, the last list that took it */
    size_t number;
} Gathering;

static void gather(Gathering *list, Slot slot)
{
    if (list->listed_in[slot] == list->number)
        return;
    list->listed_in[slot] = list->number;
    *APPEND(list->arena, list->items, list->count) = slot;
}

static Slots finish(Gathering *list)
{
    const Slots slots = {list->items, list->count};
    list->items = NULL;
    list->count = 0;
    list->number++;
    return slots;
}

static void gather_node(Gathering *list, const Node *node)
{
    if (node == NULL)
        return;
    if (node->kind == EXPR_INPUT)
        gather(list, node->slot);
    gather_node(list, node->a);
    gather_node(list, node->b);
    gather_node(list, node->c);
    for (size_t i = 0; i < node->case_count; i++)
        gather_node(list, node->cases[i]);
}

static Slots reads_of(Gathering *list, const Plan *plan, const Step *step)
{
    gather_node(list, step->when);
    gather_node(list, step->value);
    for (size_t i = 0; i < step->more_count; i++)
        gather_node(list, step->more[i]);
    size_t count;
    for (const BandNodes *band = step_bands(plan, step, &count); count-- > 0; band++) {
        gather_node(list, band->when);
        gather_node(list, band->from);
        gather_node(list, band->to);
    }
    return finish(list);
}

typedef struct {
    size_t *items;
    size_t count;
} StepList;

typedef struct {
    Arena *arena;
    const Step *steps;
    size_t step;
    size_t *waited_by; /* for each step, one more than the last step that waits for it */
    StepList after;
} Waiting;

static void wait_for(Waiting *waiting, const StepList *earlier, bool adding_up)
{
    for (size_t i = 0; i < earlier->count; i++) {
        const size_t other = earlier->items[i];
        if (waiting->waited_by[other] == waiting->step + 1 ||
            (adding_up && waiting->steps[other].class->adds_up))
            continue;
        waiting->waited_by[other] = waiting->step + 1;
        *APPEND(waiting->arena, waiting->after.items, waiting->after.count) = other;
    }
}

static void note_use(Arena *scratch, StepList *lists, Slots slots, size_t step)
{
    for (size_t i = 0; i < slots.count; i++) {
        StepList *list = &lists[slots.items[i]];
        *APPEND(scratch, list->items, list->count) = step;
    }
}

/* Modifiers add up in any order, so they alone need not wait for one another. */
static void order_steps(const Plan *plan, Step *steps, Arena *arena, Arena *scratch)
{
    StepList *readers = ARENA_NEW(scratch, StepList, plan->slot_count);
    StepList *writers = ARENA_NEW(scratch, StepList, plan->slot_count);
    Waiting waiting = {
        .arena = arena, .steps = steps, .waited_by = ARENA_NEW(scratch, size_t, plan->step_count)};
    for (size_t s = 0; s < plan->step_count; s++) {
        Step *step = &steps[s];
        waiting.step = s;
        waiting.after = (StepList){0};
        for (size_t i = 0; i < step->reads.count; i++)
            wait_for(&waiting, &writers[step->reads.items[i]], false);
        for (size_t i = 0; i < step->writes.count; i++) {
            wait_for(&waiting, &writers[step->writes.items[i]], step->class->adds_up);
            wait_for(&waiting, &readers[step->writes.items[i]], false);
        }
        step->after = waiting.after.items;
        step->after_count = waiting.after.count;
        note_use(scratch, readers, step->reads, s);
        note_use(scratch, writers, step->writes, s);
    }
}

static void note_read_rolls(const Plan *plan, RollSlots *rolls, Arena *scratch)
{
    bool *read = ARENA_NEW(scratch, bool, plan->slot_count);
    for (size_t s = 0; s < plan->step_count; s++)
        slots_mark(plan->steps[s].reads, read);
    for (size_t r = 0; r < plan->order->roll_count; r++) {
        rolls[r].is_read = rolls[r].sum_is_read = read[rolls[r].sum] || read[rolls[r].total];
        rolls[r].is_read |= plan->order->rolls[r].rival != NOT_FOUND;
        for (size_t i = 0; i < plan->order->rolls[r].reading_count; i++)
            rolls[r].is_read = rolls[r].is_read || read[rolls[r].readings + i];
    }
}

/* The consequences work out again what comes from facts alone, and are handed the rest. */
static void choose_concluding(Plan *plan, const bool *chancy_slots, Gathering *list, Arena *scratch)
{
    bool *concluding = ARENA_NEW(list->arena, bool, plan->step_count);
    bool *needed = ARENA_NEW(scratch, bool, plan->slot_count);
    bool *cut = ARENA_NEW(scratch, bool, plan->step_count);
    for (size_t s = 0; s < plan->step_count; s++) {
        cut[s] = plan->steps[s].chancy;
        concluding[s] = s >= plan->first_consequence;
        if (concluding[s])
            slots_mark(plan->steps[s].reads, needed);
    }
    plan_slice(plan, cut, needed, concluding);
    for (size_t slot = 0; slot < plan->slot_count; slot++)
        if (needed[slot] && chancy_slots[slot])
            gather(list, (Slot)slot);
    plan->carried = finish(list);
    plan->concluding = concluding;
}

static void choose_phasing(Plan *plan, Arena *arena, Arena *scratch)
{
    bool *phasing = ARENA_NEW(arena, bool, plan->step_count);
    bool *needed = ARENA_NEW(scratch, bool, plan->slot_count);
    if (plan->order->phase < plan->order->let_count)
        needed[plan->lets[plan->order->phase]] = true;
    plan_slice(plan, NULL, needed, phasing);
    plan->phasing = phasing;
}

static void list_inputs(Plan *plan, Gathering *list)
{
    for (Slot i = 0; i < plan->input_count; i++)
        if (plan->inputs[i].written != NO_SLOT)
            gather(list, i);
    plan->writable = finish(list);
    for (Slot i = 0; i < plan->input_count; i++)
        if (plan->inputs[i].kind == REFERENCE_ATTRIBUTE &&
            plan->inputs[i].attribute->lasts == LASTS_ORDER)
            gather(list, i);
    plan->passing = finish(list);
}

static void list_dependencies(Plan *plan, Gathering *list)
{
    for (size_t i = 0; i < plan->writable.count; i++)
        gather(list, plan->writable.items[i]);
    for (size_t s = 0; s < plan->step_count; s++) {
        if (!plan->concluding[s])
            continue;
        const StepClass *class = plan->steps[s].class;
        plan->concludes_by_evidence |=
            !class->is_consequence && !class->is_formula && !class->is_default;
        const Slots reads = plan->steps[s].reads;
        for (size_t i = 0; i < reads.count; i++)
            if (reads.items[i] < plan->input_count)
                gather(list, reads.items[i]);
    }
    plan->concluded_from = finish(list);
    for (size_t s = 0; s < plan->step_count && !plan->too_large; s++)
        gather_node(list, plan->steps[s].when);
    plan->deciding = finish(list);
}

void layout_link(Layout *layout, Step *steps)
{
    Arena scratch = {0};
    Plan *plan = layout->plan;
    Gathering list = {.arena = layout->arena,
                      .listed_in = ARENA_NEW(&scratch, size_t, plan->slot_count),
                      .number = 1};
    bool *chancy_slots = ARENA_NEW(&scratch, bool, plan->slot_count);
    bool *resolving = ARENA_NEW(layout->arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->step_count; s++) {
        Step *step = &steps[s];
        if (plan->too_large) {
            step->writes.count = 0; /* it is never run, so spare linking it */
            continue;
        }
        step->reads = reads_of(&list, plan, step);
        step->chancy = step->class->is_random || step->class->can_be_claimed ||
                       step->class->plays || slots_any_marked(step->reads, chancy_slots);
        if (step->chancy && s < plan->first_consequence)
            slots_mark(step->writes, chancy_slots);
        resolving[s] = s < plan->first_consequence && !step->for_audit;
    }
    plan->resolving = resolving;
    if (layout->in_sequence && !plan->too_large)
        layout_aftermaths(layout, steps, &scratch);
    order_steps(plan, steps, layout->arena, &scratch);
    note_read_rolls(plan, layout->rolls, &scratch);
    choose_concluding(plan, chancy_slots, &list, &scratch);
    choose_phasing(plan, layout->arena, &scratch);
    list_inputs(plan, &list);
    list_dependencies(plan, &list);
    arena_free(&scratch);
}
