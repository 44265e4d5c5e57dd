/* An order becomes steps. Each is laid out when something first needs it, and so after all that it
 * needs itself. */
#include "engine/layout.h"

#include "base/memory.h"

enum { MOST_STEPS = 20000 };

/* Each lays out its steps in turn. A let that nothing has needed by the end is only for the audit.
 */
static const StepClass *const classes[] = {
    &step_class_require, &step_class_roll,    &step_class_result, &step_class_against,
    &step_class_then,    &step_class_default, &step_class_let,
};

Slot layout_slots(Layout *layout, size_t count, Value initial)
{
    const Slot first = (Slot)layout->plan->slot_count;
    for (size_t i = 0; i < count; i++)
        *APPEND(layout->arena, layout->initial, layout->plan->slot_count) = initial;
    return first;
}

void layout_more(Layout *layout, Step *step, const Node *node)
{
    *APPEND(layout->arena, step->more, step->more_count) = node;
}

size_t layout_add(Layout *layout, Step step)
{
    Steps *steps = step.class->is_consequence ? &layout->concluding : &layout->resolving;
    if (steps->count >= MOST_STEPS)
        layout->plan->too_large = true;
    step.for_audit = layout->for_audit;
    if (step.target != NO_SLOT)
        step.writes = slots_join((Slots){&step.target, 1}, step.writes, layout->arena);
    *APPEND(layout->arena, steps->items, steps->count) = step;
    return steps->count - 1;
}

size_t *layout_leave_loops(Layout *layout)
{
    size_t *members = layout->members;
    layout->members = ARENA_NEW(layout->arena, size_t, layout->order->role_count);
    return members;
}

size_t layout_role_size(const Layout *layout, size_t role)
{
    return role == NOT_FOUND ? 1 : layout->plan->shape.role_sizes[role];
}

static Input describe_input(const Layout *layout, const Reference *reference, size_t owner)
{
    Input input = {.kind = reference->kind,
                   .index = reference->index,
                   .reference = reference,
                   .owner = owner,
                   .written = NO_SLOT};
    if (reference->kind == REFERENCE_OPTION || reference->kind == REFERENCE_FACT) {
        const Attributes *all = reference->kind == REFERENCE_OPTION ? &layout->plan->rules->options
                                                                    : &layout->order->facts;
        input.attribute = &all->items[reference->index];
        input.name = input.attribute->heading.id;
        return input;
    }
    const Path *path = &layout->order->paths[reference->path];
    input.name = path->name;
    if (reference->kind == REFERENCE_ATTRIBUTE) {
        input.attribute = &layout->plan->rules->attributes[path->owner].items[reference->index];
        input.name = arena_format(layout->arena, "%s.%s", path->name, input.attribute->heading.id);
        input.remembers = input.attribute->lasts >= LASTS_HALF;
    }
    return input;
}

/* How many values it has: one for each unit of its role, if it has a role. */
static size_t reference_size(const Layout *layout, const Reference *reference)
{
    if (reference->path == NOT_FOUND)
        return 1;
    return layout_role_size(layout, layout->order->paths[reference->path].role);
}

/* A lone unit's range is the order's range too, so the two are one input. */
static Slot add_input(Layout *layout, const Reference *reference, size_t owner, size_t member)
{
    size_t count = layout->inputs != NULL ? layout->plan->input_count : 0;
    const bool is_one_of_several = reference_size(layout, reference) > 1 &&
                                   layout->order->paths[reference->path].owner == OWNER_UNIT;
    const size_t place = is_one_of_several ? member + 1 : 0;
    for (size_t i = 0; i < count; i++) {
        const Input *other = &layout->inputs[i];
        if (other->owner == owner && other->kind == reference->kind &&
            other->index == reference->index && (owner != NOT_FOUND || other->place == place))
            return (Slot)i;
    }
    *APPEND(layout->arena, layout->input_members, count) = member;
    *APPEND(layout->arena, layout->inputs, layout->plan->input_count) =
        describe_input(layout, reference, owner);
    layout->inputs[layout->plan->input_count - 1].place = place;
    return layout_slots(layout, 1, VALUE_UNFILLED);
}

static void number_inputs(Layout *layout)
{
    const OrderType *order = layout->order;
    const Shape *shape = &layout->plan->shape;
    layout->input_slots = ARENA_NEW(layout->arena, Slot *, order->reference_count);
    for (size_t r = 0; r < order->reference_count; r++) {
        const Reference *reference = &order->references[r];
        const bool owned = reference->kind != REFERENCE_OPTION && reference->kind != REFERENCE_FACT;
        const size_t count = reference_size(layout, reference);
        const size_t start =
            owned ? shape_path_start(order, shape->role_sizes, reference->path) : 0;
        layout->input_slots[r] = ARENA_NEW(layout->arena, Slot, count);
        for (size_t member = 0; member < count; member++) {
            const size_t owner = owned ? shape->owners[start + member] : NOT_FOUND;
            layout->input_slots[r][member] =
                owned && owner == NOT_FOUND ? NO_SLOT : add_input(layout, reference, owner, member);
        }
    }
    layout->derived = ARENA_NEW(layout->arena, bool, layout->plan->input_count);
}

static Step *join_steps(const Layout *layout)
{
    Plan *plan = layout->plan;
    plan->first_consequence = layout->resolving.count;
    plan->step_count = layout->resolving.count + layout->concluding.count;
    Step *steps = ARENA_NEW(layout->arena, Step, plan->step_count);
    for (size_t i = 0; i < plan->step_count; i++)
        steps[i] = i < plan->first_consequence
                       ? layout->resolving.items[i]
                       : layout->concluding.items[i - plan->first_consequence];
    return steps;
}

/* `draft` may be NULL. */
static Plan *lay_out(const Rules *rules, const OrderType *order, const Shape *shape,
                     const Plan *draft, Arena *arena)
{
    Plan *plan = ARENA_NEW(arena, Plan, 1);
    *plan = (Plan){.rules = rules, .order = order, .shape = *shape};
    Layout layout = {.plan = plan,
                     .order = order,
                     .arena = arena,
                     .members = ARENA_NEW(arena, size_t, order->role_count)};
    number_inputs(&layout);
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (classes[i]->prepare != NULL)
            classes[i]->prepare(&layout);
    if (draft != NULL && !draft->too_large)
        layout_in_sequence(&layout, draft);
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        classes[i]->lay_out(&layout);

    Step *steps = join_steps(&layout);
    plan->steps = steps;
    plan->inputs = layout.inputs;
    plan->initial = plan->slot_count > 0 ? layout.initial : ARENA_NEW(arena, Value, 1);
    layout_link(&layout, steps);
    return plan;
}

/* The sequence of rolls and choices depends on what each reads, which a first plan tells. */
Plan *layout_plan(const Rules *rules, const OrderType *order, const Shape *shape, Arena *arena)
{
    Arena scratch = {0};
    const Plan *draft =
        order_has_choice(order) ? lay_out(rules, order, shape, NULL, &scratch) : NULL;
    Plan *plan = lay_out(rules, order, shape, draft, arena);
    arena_free(&scratch);
    return plan;
}
