/* <require>: a condition that makes an order illegal if it fails. */
#include "engine/layout.h"
#include "engine/run.h"

static void run_require(Run *run, const Step *step)
{
    const Value applies = run_test(run, step->when);
    if (applies == 0) {
        run->way.seen = SEEN_NOT_APPLYING;
        return;
    }
    const Value holds = run_test(run, step->value);
    if (run->plan->order->requires[step->index].only_note)
        run->way.seen = holds == 0 && applies == 1 ? SEEN_NOTED : SEEN_NOT_APPLYING;
    else if (holds == 1)
        run->way.seen = SEEN_PASS;
    else
        run->way.seen = holds == 0 && applies == 1 ? SEEN_FAIL : SEEN_UNKNOWN;
}

static bool is_ignored(const Run *run, const Step *step)
{
    return run->purpose == PURPOSE_WEIGH && step->chancy;
}

Step step_require(size_t index, const Node *that)
{
    return (Step){.class = &step_class_require, .target = NO_SLOT, .index = index, .value = that};
}

static void lay_requires(Layout *layout)
{
    for (size_t index = 0; index < layout->order->require_count; index++) {
        const Require *require = &layout->order->requires[index];
        for (size_t member = 0; member < layout_role_size(layout, require->each); member++) {
            if (require->each != NOT_FOUND)
                layout->members[require->each] = member;
            const Node *when = layout_node(layout, require->when);
            Step step = step_require(index, layout_node(layout, require->that));
            const Node **phrases = ARENA_NEW(layout->arena, const Node *, require->phrase_count);
            for (size_t i = 0; i < require->phrase_count; i++)
                if (require->phrases[i].kind == PHRASE_VALUE)
                    phrases[i] = layout_node(layout, require->phrases[i].value);
            step.when = when;
            step.phrases = phrases;
            step.member = member;
            layout_add(layout, step);
        }
        if (require->each != NOT_FOUND)
            layout->members[require->each] = 0;
    }
}

const StepClass step_class_require = {
    .lay_out = lay_requires, .run = run_require, .is_idle = is_ignored, .can_forbid = true};
