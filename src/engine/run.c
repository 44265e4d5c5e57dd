/* Branching, undoing, and filling what is open. */
#include "engine/run.h"

#include <string.h>

static void *doubled(Arena *arena, const void *items, size_t *capacity, size_t size)
{
    const size_t count = *capacity;
    *capacity = count == 0 ? 16 : 2 * count;
    void *larger = arena_new(arena, *capacity, size);
    return count == 0 ? larger : memcpy(larger, items, count * size);
}

size_t run_pick(Run *run, size_t count)
{
    if (count <= 1)
        return 0;
    if (run->straight) {
        run->way.refused = 1;
        run->undoable = true;
        return 0;
    }
    if (run->next_pick == run->pick_count) {
        if (run->pick_count == run->pick_capacity)
            run->picks = doubled(run->arena, run->picks, &run->pick_capacity, sizeof(Pick));
        run->picks[run->pick_count++] = (Pick){0, count};
    }
    return run->picks[run->next_pick++].chosen;
}

bool run_next_way(Run *run)
{
    run->next_pick = 0;
    for (; run->pick_count > 0; run->pick_count--) {
        Pick *last = &run->picks[run->pick_count - 1];
        if (++last->chosen < last->count)
            return true;
    }
    return false;
}

void run_remember(Run *run, Slot slot)
{
    if (run->trail_count == run->trail_capacity)
        run->trail = doubled(run->arena, run->trail, &run->trail_capacity, sizeof(Overwritten));
    run->trail[run->trail_count++] = (Overwritten){slot, run->frame[slot]};
}

void run_undo(Run *run)
{
    while (run->trail_count > 0) {
        const Overwritten *old = &run->trail[--run->trail_count];
        run->frame[old->slot] = old->value;
    }
}

const ValueSet *question_set(const Question *question, Slot slot)
{
    if (question->resumed != NULL)
        return NULL;
    for (size_t i = 0; i < question->supplied_count; i++)
        if (question->supplied[i].slot == slot)
            return &question->supplied[i].set;
    return slot < question->plan->input_count ? &question->givens[slot].set : NULL;
}

Value run_fill(Run *run, Slot slot)
{
    const ValueSet *set = run->question ? question_set(run->question, slot) : NULL;
    if (set == NULL)
        return VALUE_UNKNOWN;
    const Value value = set_member(*set, run_pick(run, set_count(*set)));
    if (slot < run->plan->input_count) {
        const Given *given = &run->question->givens[slot];
        if (given->loose && !set_has(given->preferred, value))
            run->way.cost += COST_CHANGE;
    }
    if (run->undoable)
        run_remember(run, slot);
    run->frame[slot] = value;
    return value;
}

/* When adopting, the filling to explain is the one with fewest faults, the gravest first. */
static unsigned cost_of(Purpose purpose, Flags flag)
{
    if (purpose == PURPOSE_VOUCH)
        return flag == FLAG_MODIFIER ? COST_FAULT : 0;
    if (purpose != PURPOSE_ADOPT && purpose != PURPOSE_BELIEVE)
        return 0;
    switch (flag) {
    case FLAG_DICE:
        return COST_FAULT * 1024;
    case FLAG_SPARE:
    case FLAG_RESULT:
        return COST_FAULT * 64;
    case FLAG_MODIFIER:
    case FLAG_WORKING:
        return COST_FAULT;
    case FLAG_NO_ANSWER:
    case FLAG_RULES:
        break;
    }
    return 0;
}

void run_raise(Run *run, Flags flag)
{
    if (run->purpose == PURPOSE_WEIGH && flag != FLAG_DICE)
        return;
    run->way.flags |= flag;
    run->way.cost += cost_of(run->purpose, flag);
}

Given given_by_default(const Input *input)
{
    const Attribute *attribute = input->attribute;
    if (attribute == NULL)
        return (Given){.set =
                           set_of(input->kind == REFERENCE_NAMED ? 0 : -1 - (Value)input->owner)};
    if (attribute->default_kind == DEFAULT_VALUE)
        return (Given){.set = set_of(attribute->default_value)};
    return (Given){.set = type_everything(attribute->type),
                   .derived = input->reference->fallback != NULL};
}
