#include "judge/outright.h"

#include "engine/too_open.h"

enum {
    BUDGET_FOR_ONE = QUICK_BUDGET / 5,
    BUDGET_FOR_ALL = QUICK_BUDGET * 10,
    STEPS_A_MOVE = 16 /* passing over the steps that a requirement does not need takes time too */
};

const bool *outright_breaches(const Fit *fit)
{
    const Plan *plan = fit->plan;
    if (plan->too_large)
        return NULL;
    Given *givens = ARENA_NEW(fit->arena, Given, plan->input_count + 1);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = fit_is_assumed(fit, i) ? (Given){.set = fit->participants->beliefs[i].possible}
                                           : fit->givens[i];
    bool *breaches = ARENA_NEW(fit->arena, bool, plan->step_count);
    bool any = false;
    size_t work = 0;
    Arena scratch = {0};
    for (size_t s = 0; s < plan->first_consequence && work < BUDGET_FOR_ALL; s++) {
        if (!plan->steps[s].class->can_forbid)
            continue;
        bool *steps = ARENA_NEW(&scratch, bool, plan->step_count);
        steps_include(plan, s, steps, &scratch);
        const Question question = {.plan = plan,
                                   .givens = givens,
                                   .evidence = fit->evidence,
                                   .steps = steps,
                                   .budget = BUDGET_FOR_ONE};
        const Exploration found =
            explore_unless_too_open(fit->state->too_open, &question, &scratch);
        breaches[s] = !found.gave_up && found.seen[s] == SEEN_FAIL;
        any = any || breaches[s];
        work += found.work + plan->step_count / STEPS_A_MOVE;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return any ? breaches : NULL;
}

const bool *outright_steps(const Fit *fit, const bool *breaches, bool with_results)
{
    const Plan *plan = fit->plan;
    bool *steps = ARENA_NEW(fit->arena, bool, plan->step_count);
    bool *needed = ARENA_NEW(fit->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        steps[s] = step->class->can_forbid ? breaches[s] : with_results && plan->resolving[s];
        if (steps[s])
            slots_mark(step->reads, needed);
    }
    plan_slice(plan, NULL, needed, steps);
    return steps;
}
