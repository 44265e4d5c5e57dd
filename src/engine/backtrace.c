#include "engine/backtrace.h"

#include "engine/run.h"

#include <string.h>

/* What a slot may be in a filling that never read it. */
static ValueSet unread_set(const Question *question, Slot slot)
{
    const ValueSet *set = question_set(question, slot);
    if (set == NULL)
        return set_of(VALUE_UNKNOWN);
    const Given *given = slot < question->plan->input_count ? &question->givens[slot] : NULL;
    return given != NULL && given->loose && !given->derived ? given->preferred : *set;
}

static void include(const Backtrace *backtrace, ValueSet *sets, Slot slot, Value value)
{
    ValueSet *set = &sets[slot];
    if (value == VALUE_UNFILLED)
        *set = set_union(*set, unread_set(&backtrace->question, slot));
    else if (!value_is_plain(value) || (set->mask & value_bit(value)) == 0 || value < set->low ||
             value > set->high)
        *set = set_union(*set, set_of(value));
}

static const bool *walk_back(const Backtrace *backtrace, const Layer *layer, const bool *chosen,
                             ValueSet *sets, Arena *arena)
{
    bool *before = ARENA_NEW(arena, bool, layer->rows_before);
    for (size_t m = 0; m < layer->move_count; m++) {
        if (chosen != NULL && !chosen[layer->moves[m].to])
            continue;
        before[layer->moves[m].from] = true;
        for (size_t i = 0; i < layer->dropped.count; i++)
            include(backtrace, sets, layer->dropped.items[i],
                    layer->values[m * layer->dropped.count + i]);
    }
    return before;
}

Marginals exploration_marginals(const Exploration *exploration, const bool *chosen, Arena *arena)
{
    const Backtrace *backtrace = exploration->backtrace;
    if (backtrace->layer_count == 0 && !backtrace->has_open_slots)
        return (Marginals){backtrace->frame, NULL};
    const Question *question = &backtrace->question;
    ValueSet *sets = ARENA_NEW(arena, ValueSet, question->plan->slot_count);
    for (size_t r = 0; r < exploration->row_count; r++)
        for (size_t i = 0; i < question->keep.count && (chosen == NULL || chosen[r]); i++)
            include(backtrace, sets, question->keep.items[i], exploration->rows[r].kept[i]);
    for (size_t i = backtrace->layer_count; i-- > 0;)
        chosen = walk_back(backtrace, &backtrace->layers[i], chosen, sets, arena);
    for (Slot slot = 0; slot < question->plan->slot_count; slot++)
        if (backtrace->frame[slot] == VALUE_UNFILLED && set_is_empty(sets[slot]))
            sets[slot] = unread_set(question, slot);
    return (Marginals){backtrace->frame, sets};
}

static size_t first_move_to(const Layer *layer, size_t row)
{
    size_t m = 0;
    while (layer->moves[m].to != row)
        m++;
    return m;
}

const Value *exploration_witness(const Exploration *exploration, size_t row, Arena *arena)
{
    const Backtrace *backtrace = exploration->backtrace;
    const Question *question = &backtrace->question;
    const size_t slot_count = question->plan->slot_count;
    Value *frame = ARENA_NEW(arena, Value, slot_count + 1);
    memcpy(frame, backtrace->frame, slot_count * sizeof(Value));
    for (size_t i = 0; i < question->keep.count; i++)
        frame[question->keep.items[i]] = exploration->rows[row].kept[i];
    for (size_t l = backtrace->layer_count; l-- > 0;) {
        const Layer *layer = &backtrace->layers[l];
        const size_t m = first_move_to(layer, row);
        for (size_t i = 0; i < layer->dropped.count; i++)
            frame[layer->dropped.items[i]] = layer->values[m * layer->dropped.count + i];
        row = layer->moves[m].from;
    }
    return frame;
}

const unsigned char *exploration_raised(const Exploration *exploration, size_t row, Arena *arena)
{
    const Backtrace *backtrace = exploration->backtrace;
    const size_t step_count = backtrace->question.plan->step_count;
    unsigned char *raised = ARENA_NEW(arena, unsigned char, step_count + 1);
    memcpy(raised, backtrace->raised, step_count);
    for (size_t l = backtrace->layer_count; l-- > 0;) {
        const Layer *layer = &backtrace->layers[l];
        const Move *move = &layer->moves[first_move_to(layer, row)];
        if (layer->step != NOT_FOUND)
            raised[layer->step] = (unsigned char)move->flags;
        row = move->from;
    }
    return raised;
}

const bool *cheapest_rows(const Exploration *exploration, size_t *first, Arena *arena)
{
    size_t best = 0;
    for (size_t r = 1; r < exploration->row_count; r++)
        if (exploration->rows[r].cost < exploration->rows[best].cost)
            best = r;
    bool *cheapest = ARENA_NEW(arena, bool, exploration->row_count);
    for (size_t r = 0; r < exploration->row_count; r++)
        cheapest[r] = exploration->rows[r].cost == exploration->rows[best].cost;
    if (first != NULL)
        *first = best;
    return cheapest;
}

const bool *rows_without(const Exploration *exploration, unsigned flags, Arena *arena)
{
    bool *without = ARENA_NEW(arena, bool, exploration->row_count + 1);
    bool any = false;
    for (size_t r = 0; r < exploration->row_count; r++) {
        without[r] = (exploration->rows[r].flags & flags) == 0;
        any = any || without[r];
    }
    return any ? without : NULL;
}
