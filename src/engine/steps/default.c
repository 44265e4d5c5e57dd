/* An input that was not stated takes its default, where that is a formula. */
#include "engine/layout.h"
#include "engine/run.h"

static void run_default(Run *run, const Step *step)
{
    const Given *given = &run->question->givens[step->target];
    const Type *type = run->plan->inputs[step->target].attribute->type;
    Value value = value_within(type, run_value(run, step->value));
    if (given->loose) {
        const size_t count = set_count(given->set);
        const Value other =
            count > WIDEST_OPEN ? VALUE_UNKNOWN : set_member(given->set, run_pick(run, count));
        run->way.cost += other == value ? 0 : COST_CHANGE;
        value = other;
    }
    run_write(run, step->target, value);
}

static bool is_stated(const Run *run, const Step *step)
{
    const Given *given = &run->question->givens[step->target];
    return !given->derived || question_set(run->question, step->target) != &given->set;
}

Slot layout_input(Layout *layout, Slot input)
{
    const Reference *reference = layout->inputs[input].reference;
    if (reference->fallback == NULL || !first_time(&layout->derived[input]))
        return input;
    size_t *members = layout_leave_loops(layout);
    if (reference->kind == REFERENCE_ATTRIBUTE) {
        const size_t role = layout->order->paths[reference->path].role;
        if (role != NOT_FOUND)
            layout->members[role] = layout->input_members[input];
    }
    const Node *value = layout_node(layout, reference->fallback);
    layout->members = members;
    layout_add(layout, (Step){.class = &step_class_default, .target = input, .value = value});
    return input;
}

static void lay_defaults(Layout *layout)
{
    for (Slot i = 0; i < layout->plan->input_count; i++)
        layout_input(layout, i);
}

const StepClass step_class_default = {
    .lay_out = lay_defaults, .run = run_default, .is_idle = is_stated, .is_default = true};
