#include "judge/doubt_spread.h"

#include "engine/relevance.h"

#include <string.h>

typedef struct {
    bool *suspect;
    uint64_t bits; /* of the suspect slots */
    Value *sure;   /* the slots as they were, but unknown where they are suspect */
} Suspicion;

static void suspect_slot(Suspicion *suspicion, Slot slot)
{
    suspicion->suspect[slot] = true;
    suspicion->bits |= slot_bit(slot);
    suspicion->sure[slot] = VALUE_UNKNOWN;
}

static void suspect_writes(Suspicion *suspicion, const Step *step)
{
    for (size_t i = 0; i < step->writes.count; i++)
        suspect_slot(suspicion, step->writes.items[i]);
}

static bool reads_suspect(const Step *step, const Suspicion *suspicion)
{
    return (step->read_bits & suspicion->bits) != 0 &&
           slots_any_marked(step->reads, suspicion->suspect);
}

static bool stands_regardless(const JudgedOrder *judged, const Step *step, const Value *sure)
{
    if (step->kind == STEP_DERIVE)
        return !judged->cast.beliefs[step->target].derived;
    if (step->kind == STEP_THROW)
        return sure[judged->cast.plan->rolls[step->index].made] == 0;
    return (step->kind == STEP_RESULT && judged->evidence->results[step->index].given) ||
           node_is_false(step->when, sure);
}

/* With `to_the_end`, it marks all that they write, and does not stop at the first. */
static bool reaches_consequences(const Plan *plan, Suspicion *suspicion, bool to_the_end)
{
    bool reaches = false;
    for (size_t s = plan->first_consequence; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        if (node_is_false(step->kind == STEP_LET ? step->value : step->when, suspicion->sure)) {
            s += step->guards;
            continue;
        }
        suspicion->sure[step->target] = VALUE_UNKNOWN;
        if (!reads_suspect(step, suspicion))
            continue;
        if (!to_the_end)
            return true;
        reaches = true;
        suspect_writes(suspicion, step);
    }
    return reaches;
}

bool suspicion_spread(const JudgedOrder *judged, bool *suspect, bool to_the_end, Arena *arena)
{
    const Plan *plan = judged->cast.plan;
    Suspicion suspicion = {.sure = ARENA_NEW(arena, Value, plan->slot_count)};
    suspicion.suspect = suspect;
    memcpy(suspicion.sure, judged->working.frame, plan->slot_count * sizeof(Value));
    for (Slot i = 0; i < plan->input_count; i++)
        if (suspect[i])
            suspect_slot(&suspicion, i);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (reads_suspect(step, &suspicion) && !stands_regardless(judged, step, suspicion.sure))
            suspect_writes(&suspicion, step);
    }
    return reaches_consequences(plan, &suspicion, to_the_end);
}
