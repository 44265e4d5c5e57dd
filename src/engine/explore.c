/* Runs straight through every step that can go only one way, and leaves the rest to the table. */
#include "engine/row_table.h"
#include "engine/schedule.h"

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
    const Step *steps = plan->steps;
    const size_t end = chosen == plan->resolving ? plan->first_consequence : plan->step_count;
    for (size_t s = question->resumed ? plan->first_consequence : 0; s < end; s++) {
        const Step *step = &steps[s];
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
    run_free_pools(&run);
    exploration.work = run.work;
    exploration.gave_up = run.work > run.budget;
    return exploration;
}
