/* The table's size is about the product of the values in play, so it pays to finish with the open
 * inputs that have been read before reading others, and to throw dice last. */
#include "engine/schedule.h"

#include <string.h>

/* Beyond this, choosing would cost more than it saves. */
enum { MOST_TO_REORDER = 1500 };

typedef enum { URGENCY_FREE, URGENCY_CONTINUES, URGENCY_OPENS, URGENCY_THROWS } Urgency;

typedef struct {
    const Run *run;
    bool *waiting;   /* for each step of the plan */
    size_t *choices; /* for each slot, how many values it may be filled with; 0 if not open */
    bool *in_play;
} Scheduler;

static bool is_ready(const Scheduler *scheduler, const Step *step)
{
    for (size_t i = step->after_count; i-- > 0;)
        if (scheduler->waiting[step->after[i]])
            return false;
    return true;
}

/* Lower is sooner. */
static size_t rank_of(const Scheduler *scheduler, const Step *step)
{
    enum { MOST_GROWTH = 1 << 16 };
    size_t growth = 1;
    bool continues = false;
    for (size_t i = 0; i < step->reads.count; i++) {
        const Slot slot = step->reads.items[i];
        if (scheduler->in_play[slot])
            continues = true;
        else if (scheduler->choices[slot] > 0 && growth < MOST_GROWTH / WIDEST_OPEN)
            growth *= scheduler->choices[slot];
    }
    if (step->class->is_random)
        return (size_t)URGENCY_THROWS * MOST_GROWTH;
    /* A condition that is not known goes both ways, though it reads nothing that is open. */
    if (growth == 1 && !(step->class->is_condition && step->class->is_consequence))
        return URGENCY_FREE;
    return continues ? (size_t)URGENCY_CONTINUES * MOST_GROWTH + growth
                     : (size_t)URGENCY_OPENS * MOST_GROWTH;
}

static size_t choose_next(const Scheduler *scheduler, const size_t *steps, size_t count)
{
    size_t best = 0;
    size_t best_rank = SIZE_MAX;
    for (size_t i = 0; i < count && best_rank != URGENCY_FREE; i++) {
        const Step *step = &scheduler->run->plan->steps[steps[i]];
        const size_t rank = is_ready(scheduler, step) ? rank_of(scheduler, step) : SIZE_MAX;
        if (rank < best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

static void note_open_slots(Scheduler *scheduler, const Step *step)
{
    const Run *run = scheduler->run;
    for (size_t i = 0; i < step->reads.count; i++) {
        const Slot slot = step->reads.items[i];
        const ValueSet *set =
            run->frame[slot] == VALUE_UNFILLED ? question_set(run->question, slot) : NULL;
        if (set != NULL && scheduler->choices[slot] == 0)
            scheduler->choices[slot] = set_count(*set);
    }
}

static void bring_into_play(Scheduler *scheduler, Slots slots)
{
    for (size_t i = 0; i < slots.count; i++)
        scheduler->in_play[slots.items[i]] = scheduler->choices[slots.items[i]] > 0;
}

void schedule_steps(const Run *run, size_t *steps, size_t count)
{
    if (count < 3 || count > MOST_TO_REORDER)
        return;
    const Plan *plan = run->plan;
    Scheduler scheduler = {run, ARENA_NEW(run->arena, bool, plan->step_count),
                           ARENA_NEW(run->arena, size_t, plan->slot_count),
                           ARENA_NEW(run->arena, bool, plan->slot_count)};
    for (size_t i = 0; i < count; i++) {
        scheduler.waiting[steps[i]] = true;
        note_open_slots(&scheduler, &plan->steps[steps[i]]);
    }
    for (size_t done = 0; done < count; done++) {
        const size_t offset = choose_next(&scheduler, steps + done, count - done);
        const size_t next = steps[done + offset];
        memmove(steps + done + 1, steps + done, offset * sizeof *steps);
        steps[done] = next;
        scheduler.waiting[next] = false;
        bring_into_play(&scheduler, plan->steps[next].reads);
        bring_into_play(&scheduler, plan->steps[next].writes);
    }
}
