#include "judge/doubt_spread.h"

#include "engine/memo.h"
#include "engine/relevance.h"

#include <assert.h>
#include <string.h>

typedef struct {
    bool *suspect;
    Value *sure; /* the slots as they were, but unknown where they are suspect */
} DoubtSpread;

static void suspect_slot(DoubtSpread *spread, Slot slot)
{
    spread->suspect[slot] = true;
    spread->sure[slot] = VALUE_UNKNOWN;
}

static void suspect_writes(DoubtSpread *spread, const Step *step)
{
    for (size_t i = 0; i < step->writes.count; i++)
        suspect_slot(spread, step->writes.items[i]);
}

static bool stands_regardless(const JudgedOrder *judged, const Step *step, const Value *sure)
{
    if (step->class->is_default)
        return !judged->participants.beliefs[step->target].derived;
    return step->class->plays ||
           (step->class->can_be_claimed && judged->evidence->results[step->index].given) ||
           node_is_false(step->when, sure);
}

/* With `to_the_end`, it marks all that they write, and does not stop at the first. */
static bool reaches_consequences(const Plan *plan, DoubtSpread *spread, bool to_the_end)
{
    bool reaches = false;
    for (size_t s = plan->first_consequence; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        if (node_is_false(step->when, spread->sure)) {
            s += step->guards;
            continue;
        }
        spread->sure[step->target] = VALUE_UNKNOWN;
        if (!slots_any_marked(step->reads, spread->suspect))
            continue;
        if (!to_the_end)
            return true;
        reaches = true;
        suspect_writes(spread, step);
    }
    return reaches;
}

static bool spread_afresh(const JudgedOrder *judged, bool *suspect, bool to_the_end, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    DoubtSpread spread = {.sure = ARENA_NEW(arena, Value, plan->slot_count)};
    spread.suspect = suspect;
    memcpy(spread.sure, judged->working.frame, plan->slot_count * sizeof(Value));
    for (Slot i = 0; i < plan->input_count; i++)
        if (suspect[i])
            suspect_slot(&spread, i);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (slots_any_marked(step->reads, suspect) && !stands_regardless(judged, step, spread.sure))
            suspect_writes(&spread, step);
    }
    return reaches_consequences(plan, &spread, to_the_end);
}

/* All that spread_afresh() reads. */
static TupleKey key_of(const JudgedOrder *judged, const bool *suspect, bool to_the_end,
                       Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const size_t result_count = plan->order->result_count;
    TupleKey key = memo_key(&plan->deciding,
                            1 + plan->input_count + result_count + plan->deciding.count, arena);
    key_add(&key, to_the_end);
    for (size_t i = 0; i < plan->input_count; i++)
        key_add(&key, suspect[i] + 2 * judged->participants.beliefs[i].derived);
    for (size_t i = 0; i < result_count; i++)
        key_add(&key, judged->evidence->results[i].given);
    for (size_t i = 0; i < plan->deciding.count; i++) {
        const Slot slot = plan->deciding.items[i];
        key_add(&key, suspect[slot] ? VALUE_UNKNOWN : judged->working.frame[slot]);
    }
    return key;
}

/* The marks, and then the answer. */
static const bool *marks_afresh(const JudgedOrder *judged, const bool *suspect, bool to_the_end,
                                Arena *arena)
{
    const size_t count = judged->participants.plan->slot_count;
    bool *marks = memcpy(ARENA_NEW(arena, bool, count + 1), suspect, count);
    marks[count] = spread_afresh(judged, marks, to_the_end, arena);
    return marks;
}

bool doubt_spread(const JudgedOrder *judged, bool *suspect, bool to_the_end, Arena *arena)
{
    const size_t count = judged->participants.plan->slot_count;
    Memo *memo = judged->participants.memo;
    if (memo == NULL)
        return spread_afresh(judged, suspect, to_the_end, arena);
    const TupleKey key = key_of(judged, suspect, to_the_end, arena);
    const void **kept = memo_place(memo, &key);
    if (*kept == NULL)
        *kept = memo_copy(memo, marks_afresh(judged, suspect, to_the_end, arena), count + 1);
    const bool *marks = *kept;
    assert(!CHECK_STEPS ||
           memcmp(marks, marks_afresh(judged, suspect, to_the_end, arena), count + 1) == 0);
    memcpy(suspect, marks, count);
    return marks[count];
}
