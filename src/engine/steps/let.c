/* <let>: a value with a name. */
#include "engine/layout.h"
#include "engine/run.h"

static void run_let(Run *run, const Step *step)
{
    run_write(run, step->target, run_value(run, step->value));
}

Step step_let(Slot target, const Node *value)
{
    return (Step){.class = &step_class_let, .target = target, .value = value};
}

Slot layout_let(Layout *layout, size_t let)
{
    if (layout->lets[let] != NO_SLOT)
        return layout->lets[let];
    layout->lets[let] = layout_slots(layout, 1, VALUE_UNFILLED);
    size_t *members = layout_leave_loops(layout);
    const Node *value = layout_node(layout, layout->order->lets[let].value);
    layout->members = members;
    layout_add(layout, step_let(layout->lets[let], value));
    return layout->lets[let];
}

static void prepare_lets(Layout *layout)
{
    layout->plan->lets = layout->lets = ARENA_NEW(layout->arena, Slot, layout->order->let_count);
    for (size_t i = 0; i < layout->order->let_count; i++)
        layout->lets[i] = NO_SLOT;
}

static void lay_lets(Layout *layout)
{
    layout->for_audit = layout->order != &layout->plan->rules->lone_unit;
    for (size_t i = 0; i < layout->order->let_count; i++)
        layout_let(layout, i);
}

const StepClass step_class_let = {
    .prepare = prepare_lets, .lay_out = lay_lets, .run = run_let, .is_formula = true};
