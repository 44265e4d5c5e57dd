/* Runs straight through every step that can go only one way, and orders the rest for the table. */
#include "engine/row_table.h"

#include <string.h>

/* Under a second of work. */
enum { USUAL_BUDGET = 4000000 };

/* False if the slot is left open. */
static inline bool start_slot(Value *slot, const ValueSet *set, bool listed)
{
    *slot = set_only(*set);
    if (*slot != VALUE_UNKNOWN || set->unknown || set_is_empty(*set) ||
        (set_count(*set) > WIDEST_OPEN && !listed))
        return true;
    *slot = VALUE_UNFILLED;
    return false;
}

static Value *start_frame(const Question *question, Backtrace *backtrace, Arena *arena)
{
    const Plan *plan = question->plan;
    Value *frame = ARENA_NEW(arena, Value, plan->slot_count + 1);
    if (question->resumed != NULL)
        return memcpy(frame, question->resumed, plan->slot_count * sizeof(Value));
    memcpy(frame, plan->initial, plan->slot_count * sizeof(Value));
    const Given *given = question->givens;
    for (Value *slot = frame, *end = frame + plan->input_count; slot < end; slot++, given++) {
        if (given->derived)
            *slot = VALUE_UNKNOWN;
        else if (!start_slot(slot, &given->set, given->listed))
            backtrace->has_open_slots = true;
    }
    for (size_t i = 0; i < question->supplied_count; i++)
        if (!start_slot(&frame[question->supplied[i].slot], &question->supplied[i].set, false))
            backtrace->has_open_slots = true;
    return frame;
}

typedef struct {
    size_t *steps;
    size_t count;
    bool *has; /* for each step of the plan */
} PutOff;

static bool must_wait(const PutOff *put_off, const Step *step)
{
    for (size_t i = 0; i < step->after_count; i++)
        if (put_off->has[step->after[i]])
            return true;
    return false;
}

static void put_off_step(const Run *run, PutOff *put_off, size_t step)
{
    if (put_off->count == 0) {
        put_off->steps = ARENA_NEW(run->arena, size_t, run->plan->step_count);
        put_off->has = ARENA_NEW(run->arena, bool, run->plan->step_count);
    }
    put_off->steps[put_off->count++] = step;
    put_off->has[step] = true;
}

typedef struct {
    PutOff put_off;
    Row start;
    unsigned char *seen;
    unsigned char *raised;
    unsigned ever_seen;
    bool illegal;
    size_t last_tried;
} Straight;

/* For a step that did more than write. False if the budget has run out, which raises a flag. */
static bool note_way(Run *run, Straight *straight, size_t step)
{
    const Way way = run->way;
    run->way = (Way){0};
    if (way.refused) {
        run_undo(run);
        run->undoable = false;
        put_off_step(run, &straight->put_off, step);
    } else {
        straight->start.flags |= way.flags;
        straight->start.cost += way.cost;
        straight->raised[step] = (unsigned char)way.flags;
        straight->seen[step] = (unsigned char)way.seen;
        straight->ever_seen |= way.seen;
        straight->illegal |= way.seen == SEEN_FAIL;
    }
    if (run->work > run->budget)
        straight->last_tried = step;
    return run->work <= run->budget;
}

static void run_straight(Run *run, Straight *straight)
{
    const Plan *plan = run->plan;
    const Question *question = run->question;
    const bool *chosen = question->steps ? question->steps : plan->resolving;
    for (size_t s = question->resumed ? plan->first_consequence : 0; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        if (!chosen[s] || step_is_idle(run, step))
            continue;
        if (straight->put_off.count > 0 && must_wait(&straight->put_off, step)) {
            put_off_step(run, &straight->put_off, s);
            continue;
        }
        run_step(run, step);
        if ((run->way.flags | run->way.cost | run->way.seen | run->way.refused) != 0) {
            if (!note_way(run, straight, s))
                return;
        } else if (step->guards > 0 && run->frame[step->target] == 0) {
            s += step->guards;
        }
    }
}

/* Beyond this, choosing would cost more than it saves. */
enum { MOST_TO_REORDER = 1500 };

/* The table's size is about the product of the values in play, so it pays to finish with the open
 * inputs that have been read before reading others, and to throw dice last. */
typedef enum { URGENCY_FREE, URGENCY_CONTINUES, URGENCY_OPENS, URGENCY_THROWS } Urgency;

typedef struct {
    const Run *run;
    bool *waiting;     /* for each step of the plan */
    uint32_t *choices; /* for each slot, how many values it may be filled with; 0 if not open */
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
            scheduler->choices[slot] = (uint32_t)set_count(*set);
    }
}

static void bring_into_play(Scheduler *scheduler, Slots slots)
{
    for (size_t i = 0; i < slots.count; i++)
        scheduler->in_play[slots.items[i]] = scheduler->choices[slots.items[i]] > 0;
}

/* Reorders `steps`, which come in the plan's order, so that few slots are in play at once. */
static void schedule_steps(const Run *run, size_t *steps, size_t count)
{
    if (count < 3 || count > MOST_TO_REORDER)
        return;
    const Plan *plan = run->plan;
    Scheduler scheduler = {run, ARENA_NEW(run->arena, bool, plan->step_count),
                           ARENA_NEW(run->arena, uint32_t, plan->slot_count),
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

static bool keeps_open_slot(const Run *run)
{
    for (size_t i = 0; i < run->question->keep.count; i++)
        if (run->frame[run->question->keep.items[i]] == VALUE_UNFILLED)
            return true;
    return false;
}

static const Row *only_row(const Run *run, Row start)
{
    const Slots keep = run->question->keep;
    Row *row = ARENA_NEW(run->arena, Row, 1);
    *row = start;
    if (keep.count > 0) {
        Value *kept = ARENA_NEW(run->arena, Value, keep.count);
        for (size_t i = 0; i < keep.count; i++)
            kept[i] = run->frame[keep.items[i]];
        row->kept = kept;
    }
    return row;
}

Exploration explore(const Question *question, Arena *arena)
{
    const Plan *plan = question->plan;
    unsigned char *seen = ARENA_NEW(arena, unsigned char, 2 * plan->step_count + 1);
    unsigned char *raised = seen + plan->step_count;
    Backtrace *backtrace = ARENA_NEW(arena, Backtrace, 1);
    Exploration exploration = {.seen = seen, .widest = NO_SLOT, .backtrace = backtrace};
    Run run = {.question = question,
               .plan = plan,
               .purpose = question->purpose,
               .arena = arena,
               .frame = start_frame(question, backtrace, arena),
               .straight = true,
               .prospects = question->prospects,
               .dice = question->dice,
               .budget = question->budget ? question->budget : USUAL_BUDGET};
    backtrace->question = *question;
    backtrace->frame = run.frame;
    backtrace->raised = raised;
    Straight straight = {.seen = seen, .raised = raised};
    if (plan->too_large)
        run.work = run.budget + 1;
    else
        run_straight(&run, &straight);
    exploration.illegal = straight.illegal;
    exploration.ever_seen = straight.ever_seen;
    exploration.culprit = straight.last_tried;

    const PutOff *put_off = &straight.put_off;
    if (run.work <= run.budget &&
        (put_off->count > 0 || run.purpose == PURPOSE_WEIGH || keeps_open_slot(&run))) {
        run.straight = false;
        run.undoable = true;
        schedule_steps(&run, put_off->steps, put_off->count);
        table_explore(&run, put_off->steps, put_off->count, straight.start, &exploration, seen,
                      backtrace);
    } else if (run.work <= run.budget) {
        exploration.rows = only_row(&run, straight.start);
        exploration.row_count = 1;
    }
    exploration.work = run.work;
    exploration.gave_up = run.work > run.budget;
    return exploration;
}
