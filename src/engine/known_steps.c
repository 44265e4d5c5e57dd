#include "engine/known_steps.h"

#include "engine/run.h"

struct KnownRun {
    Question question;
    Run run;
};

KnownRun *known_run_new(const Plan *plan, Arena *arena)
{
    KnownRun *known = ARENA_NEW(arena, KnownRun, 1);
    Given *givens = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i].set = set_of(VALUE_UNKNOWN);
    known->question = (Question){.plan = plan, .givens = givens, .purpose = PURPOSE_WEIGH};
    known->run = (Run){.question = &known->question,
                       .plan = plan,
                       .purpose = PURPOSE_WEIGH,
                       .arena = arena,
                       .straight = true,
                       .budget = SIZE_MAX};
    return known;
}

size_t known_run(KnownRun *known, StepOrder steps, Value *frame, bool *untested)
{
    Run *run = &known->run;
    size_t failed = NOT_FOUND;
    run->frame = frame;
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &run->plan->steps[steps.items[i]];
        if (step->class->is_default ? frame[step->target] != VALUE_UNFILLED
                                    : step_is_idle(run, step))
            continue;
        run->way.seen = 0;
        run_step(run, step);
        if (run->way.seen == SEEN_FAIL && failed == NOT_FOUND)
            failed = steps.items[i];
        if (run->way.seen == SEEN_UNKNOWN)
            untested[steps.items[i]] = true;
    }
    return failed;
}
