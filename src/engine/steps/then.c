/* <then>: the consequences. A change is one step, whose `part` is its EffectKind. The condition of
 * a group is another, so that it is tested once, before any of the group's changes. */
#include "engine/layout.h"
#include "engine/run.h"

static void run_change(Run *run, const Step *step)
{
    const Value applies = run_decide(run, step->when);
    if (applies == 0)
        return;
    const Input *input = &run->plan->inputs[step->target];
    Value value = VALUE_UNKNOWN;
    if (applies == 1 && step->part == EFFECT_SET)
        value = value_within(input->attribute->type, run_value(run, step->value));
    if (applies == 1 && step->part == EFFECT_RESET &&
        input->attribute->default_kind == DEFAULT_VALUE)
        value = input->attribute->default_value;
    run_write(run, step->target, value);
    run_write(run, input->written, step->part == EFFECT_RESET ? WRITTEN_RESET : WRITTEN_SET);
}

static void run_condition(Run *run, const Step *step)
{
    run_write(run, step->target, run_decide(run, step->when));
}

static const StepClass condition_class = {
    .run = run_condition, .is_condition = true, .is_consequence = true};

static void lay_change(Layout *layout, const Effect *effect, const Node *when)
{
    Step step = {.class = &step_class_then, .part = effect->kind, .when = when};
    step.target = layout_reference(layout, effect->reference);
    if (step.target == NO_SLOT)
        return;
    step.value = layout_node(layout, effect->value);
    Slot *written = &layout->inputs[step.target].written;
    if (*written == NO_SLOT)
        *written = layout_slots(layout, 1, WRITTEN_NOT);
    step.writes = (Slots){written, 1};
    layout_add(layout, step);
}

static void lay_effect(Layout *layout, const Effect *effect, const Node *outer);

static void lay_group(Layout *layout, const Effect *group, const Node *when)
{
    const size_t guard = layout->concluding.count;
    if (group->when != NULL) {
        const Slot slot = layout_slots(layout, 1, VALUE_UNFILLED);
        layout_add(layout, (Step){.class = &condition_class, .target = slot, .when = when});
        when = layout_slot_node(layout, slot);
    }
    for (size_t i = 0; i < group->child_count; i++)
        lay_effect(layout, &group->children[i], when);
    if (group->when != NULL)
        layout->concluding.items[guard].guards = (uint32_t)(layout->concluding.count - guard - 1);
}

static void lay_effect(Layout *layout, const Effect *effect, const Node *outer)
{
    const size_t role = effect->each;
    const size_t in_hand = role == NOT_FOUND ? 0 : layout->members[role];
    for (size_t i = 0; i < layout_role_size(layout, role) && !layout->plan->too_large; i++) {
        if (role != NOT_FOUND)
            layout->members[role] = i;
        const Node *when = layout_both(layout, outer, layout_node(layout, effect->when));
        if (effect->kind == EFFECT_GROUP)
            lay_group(layout, effect, when);
        else
            lay_change(layout, effect, when);
    }
    if (role != NOT_FOUND)
        layout->members[role] = in_hand;
}

static void lay_effects(Layout *layout)
{
    for (size_t i = 0; i < layout->order->effect_count; i++)
        lay_effect(layout, &layout->order->effects[i], NULL);
}

const StepClass step_class_then = {
    .lay_out = lay_effects, .run = run_change, .is_consequence = true};
