/* An order with choices has a sequence, since a chooser knows what came before him and no more.
 * Its rolls and choices come in the order written, except that one that another reads comes
 * before that one. The plan's steps are laid out in that sequence, and cut at each choice. */
#include "base/memory.h"
#include "engine/choice.h"
#include "engine/layout.h"
#include "rules/harm.h"

/* The throws and choices of a plan, as places among its steps. */
typedef struct {
    const Plan *plan;
    Arena *arena;
    size_t *written;
    size_t count;
    size_t *sequence;
    size_t placed;
    size_t *turns; /* for each step: 1 for the first in sequence, and so on; 0 for the rest */
} Sequence;

static void list_as_written(Sequence *sequence)
{
    const Plan *plan = sequence->plan;
    const OrderType *order = plan->order;
    for (size_t roll = 0, r = 0; roll <= order->roll_count; roll++) {
        for (; r < order->result_count && order->results[r].rolls_above <= roll; r++)
            if (order->results[r].kind == RESULT_CHOICE)
                *APPEND(sequence->arena, sequence->written, sequence->count) =
                    plan->results[r].step;
        if (roll < order->roll_count)
            *APPEND(sequence->arena, sequence->written, sequence->count) =
                plan->rolls[roll].throw_step;
    }
}

static void place(Sequence *sequence, size_t step)
{
    if (sequence->turns[step] != 0)
        return;
    bool *needed = ARENA_NEW(sequence->arena, bool, sequence->plan->step_count);
    steps_include(sequence->plan, step, needed, sequence->arena);
    for (size_t i = 0; i < sequence->count; i++)
        if (sequence->written[i] < step && needed[sequence->written[i]])
            place(sequence, sequence->written[i]);
    *APPEND(sequence->arena, sequence->sequence, sequence->placed) = step;
    sequence->turns[step] = sequence->placed;
}

/* For each slot, the turn after which it can be worked out; NOT_FOUND if play has no use for it. */
static const size_t *find_earliest(const Sequence *sequence)
{
    const Plan *plan = sequence->plan;
    size_t *earliest = ARENA_NEW(sequence->arena, size_t, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        size_t turn = step->for_audit ? NOT_FOUND : sequence->turns[s];
        for (size_t i = 0; i < step->reads.count; i++)
            if (earliest[step->reads.items[i]] > turn)
                turn = earliest[step->reads.items[i]];
        for (size_t i = 0; i < step->writes.count; i++)
            if (earliest[step->writes.items[i]] < turn)
                earliest[step->writes.items[i]] = turn;
    }
    return earliest;
}

/* What is worked out early sums up its sources, and so leaves a chooser fewer cases to tell apart.
 */
static void lay_what_is_ready(Layout *layout, const Plan *draft, const size_t *earliest,
                              size_t turn)
{
    const OrderType *order = layout->order;
    for (Slot i = 0; i < draft->input_count; i++)
        if (earliest[i] == turn)
            layout_input(layout, i);
    for (size_t i = 0; i < order->let_count; i++)
        if (earliest[draft->lets[i]] == turn)
            layout_let(layout, i);
    for (size_t i = 0; i < order->result_count; i++)
        if (earliest[draft->results[i].value] == turn)
            layout_result(layout, i);
    for (size_t i = 0; i < order->roll_count; i++) {
        if (earliest[draft->rolls[i].made] == turn)
            layout_roll_part(layout, i, ROLL_MADE, 0);
        if (earliest[draft->rolls[i].net] == turn)
            layout_roll_part(layout, i, ROLL_NET, 0);
        for (size_t k = 0; k < order->rolls[i].reading_count; k++)
            if (order->rolls[i].readings[k].is_late &&
                earliest[draft->rolls[i].readings + k] == turn)
                layout_roll_part(layout, i, ROLL_READING, k);
    }
}

void layout_in_sequence(Layout *layout, const Plan *draft)
{
    Arena scratch = {0};
    Sequence sequence = {
        .plan = draft, .arena = &scratch, .turns = ARENA_NEW(&scratch, size_t, draft->step_count)};
    list_as_written(&sequence);
    for (size_t i = 0; i < sequence.count; i++)
        place(&sequence, sequence.written[i]);
    const size_t *earliest = find_earliest(&sequence);
    layout->in_sequence = true;
    lay_what_is_ready(layout, draft, earliest, 0);
    for (size_t i = 0; i < sequence.placed; i++) {
        const Step *step = &draft->steps[sequence.sequence[i]];
        if (step->class->is_random)
            layout_roll_part(layout, step->index, ROLL_SUM, 0);
        else
            layout_result(layout, step->index);
        lay_what_is_ready(layout, draft, earliest, i + 1);
    }
    arena_free(&scratch);
}

static bool is_played_best(const Plan *plan, const Step *step)
{
    return step->class->plays && plan->order->results[step->index].usual == NULL;
}

/* For each slot, whether it is a result with a worth that best play has a say in. */
static const bool *find_stakes(const Plan *plan, Arena *scratch)
{
    bool *swayed = ARENA_NEW(scratch, bool, plan->slot_count);
    bool *stakes = ARENA_NEW(scratch, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (!is_played_best(plan, step) && !slots_any_marked(step->reads, swayed))
            continue;
        slots_mark(step->writes, swayed);
        if (step->class->can_be_claimed)
            stakes[step->target] = result_has_worth(&plan->order->results[step->index]);
    }
    return stakes;
}

/* An Aftermath, gathered from its last step to its first. */
typedef struct {
    size_t *steps;
    size_t step_count;
    size_t *stakes;
    size_t stake_count;
    Slots next; /* the prospect of the choice that ends it, if any */
} Stretch;

static const Aftermath *finish(const Layout *layout, const Stretch *stretch, Slots known)
{
    Slot *values = ARENA_NEW(layout->arena, Slot, stretch->stake_count);
    for (size_t i = 0; i < stretch->stake_count; i++)
        values[i] = layout->results[stretch->stakes[i]].value;
    Aftermath *aftermath = ARENA_NEW(layout->arena, Aftermath, 1);
    *aftermath = (Aftermath){
        .known = known,
        .steps = stretch->steps,
        .step_count = stretch->step_count,
        .stakes = stretch->stakes,
        .stake_count = stretch->stake_count,
        .kept = slots_join((Slots){values, stretch->stake_count}, stretch->next, layout->arena)};
    return aftermath;
}

/* Of the slots that are read after a step, those that are inputs or are written before it. */
static Slots known_at(const Layout *layout, size_t step, const bool *read, Arena *scratch)
{
    const Plan *plan = layout->plan;
    bool *written = ARENA_NEW(scratch, bool, plan->slot_count);
    for (size_t s = 0; s < step; s++)
        slots_mark(plan->steps[s].writes, written);
    Slot *items = NULL;
    size_t count = 0;
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        if (read[slot] && (slot < plan->input_count || written[slot]))
            *APPEND(layout->arena, items, count) = slot;
    return (Slots){items, count};
}

static bool is_read_after(const Plan *plan, size_t roll, size_t step)
{
    for (size_t k = 0; roll != NOT_FOUND && k < plan->order->rolls[roll].reading_count; k++)
        if (plan->order->rolls[roll].readings[k].is_late &&
            step_writing(plan, plan->rolls[roll].readings + (Slot)k) > step)
            return true;
    return false;
}

static void show_earlier_dice(const Layout *layout, size_t step)
{
    const Plan *plan = layout->plan;
    for (size_t r = 0; r < plan->order->roll_count; r++)
        if (plan->rolls[r].throw_step < step &&
            (is_read_after(plan, r, step) ||
             is_read_after(plan, plan->order->rolls[r].rival, step)))
            layout->rolls[r].is_shown = true;
}

/* The step that plays a choice comes to read all that the chooser goes by. It is then a function of
 * what it reads, like any other, and may be sliced, staged and reordered as they are. */
void layout_aftermaths(Layout *layout, Step *steps, Arena *scratch)
{
    const Plan *plan = layout->plan;
    const bool *stakes = find_stakes(plan, scratch);
    bool *read = ARENA_NEW(scratch, bool, plan->slot_count);
    Stretch stretch = {0};
    for (size_t s = plan->first_consequence; s-- > 0;) {
        Step *step = &steps[s];
        const bool is_at_stake = step->target != NO_SLOT && stakes[step->target];
        if (is_at_stake)
            *APPEND(layout->arena, stretch.stakes, stretch.stake_count) = step->index;
        /* The chosen value is supplied in place of the step that takes it. */
        if (s > 0 && is_played_best(plan, step - 1))
            continue;
        if (is_played_best(plan, step)) {
            show_earlier_dice(layout, s);
            const Slots known = known_at(layout, s, read, scratch);
            layout->results[step->index].aftermath = finish(layout, &stretch, known);
            for (size_t i = 0; i < known.count; i++)
                layout_more(layout, step, layout_slot_node(layout, known.items[i]));
            step->reads = slots_join(step->reads, known, layout->arena);
            stretch = (Stretch){.next = {&layout->results[step->index].prospect, 1}};
        } else if (!is_at_stake && !slots_any_marked(step->writes, read)) {
            continue;
        }
        *APPEND(layout->arena, stretch.steps, stretch.step_count) = s;
        slots_mark(step->reads, read);
    }
}
