#include "replay/suspicion.h"

#include <string.h>

static bool reads_suspect(const Step *step, const bool *suspect)
{
    for (size_t i = 0; i < step->reads.count; i++)
        if (suspect[step->reads.items[i]])
            return true;
    return false;
}

static bool surely_fails(const Node *condition, const Value *sure)
{
    const Value value = condition ? node_value(condition, sure) : 1;
    return value == 0 || value == VALUE_NONE;
}

static bool stands_regardless(const JudgedOrder *judged, const Step *step, const Value *sure)
{
    if (step->kind == STEP_DERIVE)
        return !judged->cast.beliefs[step->target].derived;
    if (step->kind == STEP_THROW)
        return sure[judged->cast.plan->rolls[step->index].made] == 0;
    return (step->kind == STEP_RESULT && judged->evidence->results[step->index].given) ||
           surely_fails(step->when, sure);
}

static bool reaches_consequences(const Plan *plan, const bool *suspect, Value *sure)
{
    for (size_t s = plan->first_consequence; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        if (surely_fails(step->kind == STEP_LET ? step->value : step->when, sure)) {
            s += step->guards;
            continue;
        }
        if (reads_suspect(step, suspect))
            return true;
        sure[step->target] = VALUE_UNKNOWN;
    }
    return false;
}

bool suspicion_spread(const JudgedOrder *judged, bool *suspect, Arena *arena)
{
    const Plan *plan = judged->cast.plan;
    Value *sure = ARENA_NEW(arena, Value, plan->slot_count + 1);
    memcpy(sure, judged->working.frame, plan->slot_count * sizeof *sure);
    for (size_t i = 0; i < plan->input_count; i++)
        if (suspect[i])
            sure[i] = VALUE_UNKNOWN;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (!reads_suspect(step, suspect) || stands_regardless(judged, step, sure))
            continue;
        for (size_t i = 0; i < step->writes.count; i++) {
            suspect[step->writes.items[i]] = true;
            sure[step->writes.items[i]] = VALUE_UNKNOWN;
        }
    }
    return reaches_consequences(plan, suspect, sure);
}
