/* An order becomes steps. Each is laid out when something first needs it, and so after all that it
 * needs itself. */
#include "engine/layout.h"

enum { MOST_STEPS = 20000 };

const StepClass step_classes[] = {
    [STEP_DERIVE] = {.is_default = true},     [STEP_REQUIRE] = {.can_forbid = true},
    [STEP_LET] = {.is_formula = true},        [STEP_MADE] = {.is_condition = true},
    [STEP_MODIFIER] = {.adds_up = true},      [STEP_THROW] = {.is_random = true},
    [STEP_RESULT] = {.can_be_claimed = true}, [STEP_WRITE] = {0}};

static Slot new_slots(Layout *layout, size_t count)
{
    const Slot first = (Slot)layout->plan->slot_count;
    layout->plan->slot_count += count;
    return first;
}

static void add_step(Layout *layout, Steps *steps, Step step)
{
    if (steps->count >= MOST_STEPS)
        layout->plan->too_large = true;
    step.for_audit = layout->for_audit;
    step.class = &step_classes[step.kind];
    if (step.kind == STEP_MADE)
        layout->rolls[step.index].made_step = steps->count;
    if (step.kind == STEP_NET)
        layout->rolls[step.index].net_step = steps->count;
    if (step.kind == STEP_THROW)
        layout->rolls[step.index].throw_step = steps->count;
    if (step.kind == STEP_RESULT)
        layout->results[step.index].step = steps->count;
    *APPEND(layout->arena, steps->items, steps->count) = step;
}

static size_t units_on_path(const Layout *layout, size_t path)
{
    const size_t role = layout->order->paths[path].role;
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

static Slot add_input(Layout *layout, const Reference *reference, size_t owner, size_t member)
{
    size_t count = layout->plan->input_count;
    for (size_t i = 0; i < count && owner != NOT_FOUND; i++) {
        const Input *other = &layout->inputs[i];
        if (other->owner == owner && other->kind == reference->kind &&
            (reference->kind != REFERENCE_ATTRIBUTE || other->index == reference->index))
            return (Slot)i;
    }
    *APPEND(layout->arena, layout->input_members, count) = member;
    *APPEND(layout->arena, layout->inputs, layout->plan->input_count) =
        describe_input(layout, reference, owner);
    return new_slots(layout, 1);
}

static void number_inputs(Layout *layout)
{
    const OrderType *order = layout->order;
    const Shape *shape = &layout->plan->shape;
    layout->input_slots = ARENA_NEW(layout->arena, Slot *, order->reference_count);
    for (size_t r = 0; r < order->reference_count; r++) {
        const Reference *reference = &order->references[r];
        const bool owned = reference->kind != REFERENCE_OPTION && reference->kind != REFERENCE_FACT;
        const size_t count = owned ? units_on_path(layout, reference->path) : 1;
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

/* What is laid out on demand must not see the loop that happened to ask for it first. */
static size_t *leave_loops(Layout *layout)
{
    size_t *members = layout->members;
    layout->members = ARENA_NEW(layout->arena, size_t, layout->order->role_count);
    return members;
}

Slot layout_input(Layout *layout, Slot input)
{
    const Reference *reference = layout->inputs[input].reference;
    if (reference->fallback == NULL || layout->derived[input])
        return input;
    layout->derived[input] = true;
    size_t *members = leave_loops(layout);
    if (reference->kind == REFERENCE_ATTRIBUTE) {
        const size_t role = layout->order->paths[reference->path].role;
        if (role != NOT_FOUND)
            layout->members[role] = layout->input_members[input];
    }
    const Node *value = layout_node(layout, reference->fallback);
    layout->members = members;
    add_step(layout, &layout->resolving,
             (Step){.kind = STEP_DERIVE, .target = input, .value = value});
    return input;
}

Slot layout_let(Layout *layout, size_t let)
{
    if (layout->lets[let] != NO_SLOT)
        return layout->lets[let];
    layout->lets[let] = new_slots(layout, 1);
    size_t *members = leave_loops(layout);
    const Node *value = layout_node(layout, layout->order->lets[let].value);
    layout->members = members;
    add_step(layout, &layout->resolving,
             (Step){.kind = STEP_LET, .index = let, .target = layout->lets[let], .value = value});
    return layout->lets[let];
}

static void number_roll(Layout *layout, size_t index)
{
    const Roll *roll = &layout->order->rolls[index];
    RollSlots *slots = &layout->rolls[index];
    Slot *const single[] = {&slots->made,  &slots->pluses, &slots->minuses, &slots->unnamed,
                            &slots->net,   &slots->number, &slots->die,     &slots->sum,
                            &slots->total, &slots->against};
    for (size_t i = 0; i < sizeof single / sizeof single[0]; i++)
        *single[i] = new_slots(layout, 1);
    slots->modifiers = new_slots(layout, roll->modifier_count);
    slots->readings = new_slots(layout, roll->reading_count);
}

static bool first_time(bool *done)
{
    const bool first = !*done;
    *done = true;
    return first;
}

static void lay_made(Layout *layout, size_t index)
{
    if (!first_time(&layout->progress[index].made))
        return;
    const Node *when = layout_node(layout, layout->order->rolls[index].when);
    add_step(
        layout, &layout->resolving,
        (Step){
            .kind = STEP_MADE, .index = index, .target = layout->rolls[index].made, .when = when});
}

static void lay_modifiers(Layout *layout, size_t index)
{
    if (!first_time(&layout->progress[index].tallied))
        return;
    const Roll *roll = &layout->order->rolls[index];
    for (size_t m = 0; m < roll->modifier_count; m++) {
        const Node **times = ARENA_NEW(layout->arena, const Node *, 1);
        Step step = {.kind = STEP_MODIFIER, .index = index, .part = m};
        step.target = layout->rolls[index].modifiers + (Slot)m;
        step.when = layout_node(layout, roll->modifiers[m].when);
        step.value = layout_node(layout, roll->modifiers[m].add);
        times[0] = layout_node(layout, roll->modifiers[m].times);
        step.more = times;
        step.more_count = 1;
        add_step(layout, &layout->resolving, step);
    }
}

static void lay_net(Layout *layout, size_t index)
{
    if (!first_time(&layout->progress[index].netted))
        return;
    lay_modifiers(layout, index);
    const Node *bonus = layout_node(layout, layout->order->rolls[index].bonus);
    add_step(
        layout, &layout->resolving,
        (Step){
            .kind = STEP_NET, .index = index, .target = layout->rolls[index].net, .value = bonus});
}

static void lay_throw(Layout *layout, size_t index)
{
    if (!first_time(&layout->progress[index].thrown))
        return;
    lay_made(layout, index);
    lay_net(layout, index);
    const Roll *roll = &layout->order->rolls[index];
    const size_t count = THROW_READINGS + 2 * roll->reading_count;
    const Node **more = ARENA_NEW(layout->arena, const Node *, count);
    layout->rolls[index].number_node = more[THROW_NUMBER] = layout_node(layout, roll->number);
    layout->rolls[index].die_node = more[THROW_DIE] = layout_node(layout, roll->die);
    more[THROW_KEEP] = layout_node(layout, roll->keep);
    for (size_t i = 0; i < roll->reading_count; i++) {
        more[THROW_READINGS + 2 * i] = layout_node(layout, roll->readings[i].from);
        more[THROW_READINGS + 2 * i + 1] = layout_node(layout, roll->readings[i].to);
    }
    add_step(layout, &layout->resolving,
             (Step){.kind = STEP_THROW,
                    .index = index,
                    .target = layout->rolls[index].total,
                    .when = layout_slot_node(layout, layout->rolls[index].made),
                    .more = more,
                    .more_count = count});
}

Slot layout_roll_part(Layout *layout, size_t roll, RollPart part, size_t reading)
{
    const RollSlots *slots = &layout->rolls[roll];
    size_t *members = leave_loops(layout);
    Slot slot = NO_SLOT;
    switch (part) {
    case ROLL_MADE:
        lay_made(layout, roll);
        slot = slots->made;
        break;
    case ROLL_PLUSES:
    case ROLL_MINUSES:
        lay_modifiers(layout, roll);
        slot = part == ROLL_PLUSES ? slots->pluses : slots->minuses;
        break;
    case ROLL_NET:
        lay_net(layout, roll);
        slot = slots->net;
        break;
    case ROLL_SUM:
    case ROLL_TOTAL:
        lay_throw(layout, roll);
        slot = part == ROLL_SUM ? slots->sum : slots->total;
        break;
    case ROLL_READING:
        lay_throw(layout, roll);
        slot = slots->readings + (Slot)reading;
        break;
    }
    layout->members = members;
    return slot;
}

Slot layout_result(Layout *layout, size_t result)
{
    ResultSlots *slots = &layout->results[result];
    if (!first_time(&layout->resulted[result]))
        return slots->value;
    slots->value = new_slots(layout, 1);
    slots->computed = new_slots(layout, 1);
    const Result *rule = &layout->order->results[result];
    size_t *members = leave_loops(layout);
    Step step = {.kind = STEP_RESULT, .index = result, .target = slots->value};
    step.when = layout_node(layout, rule->when);
    step.value = layout_node(layout, rule->value);
    BandNodes *bands = ARENA_NEW(layout->arena, BandNodes, rule->band_count);
    for (size_t i = 0; i < rule->band_count; i++) {
        bands[i].when = layout_node(layout, rule->bands[i].when);
        bands[i].from = layout_node(layout, rule->bands[i].from);
        bands[i].to = layout_node(layout, rule->bands[i].to);
    }
    slots->bands = bands;
    layout->members = members;
    add_step(layout, &layout->resolving, step);
    return slots->value;
}

/* The total required is the rule set's own word for it, or else where the roll's bands meet, or
 * else the score that its first count asks for. */
static void lay_against(Layout *layout, size_t index)
{
    const Roll *roll = &layout->order->rolls[index];
    Step step = {.kind = STEP_AGAINST, .index = index, .part = NOT_FOUND};
    step.target = layout->rolls[index].against;
    step.value = layout_node(layout, roll->against);
    for (size_t r = layout->order->result_count; r-- > 0 && step.value == NULL;)
        if (layout->order->results[r].kind == RESULT_BANDS &&
            layout->order->results[r].roll == index)
            step.part = r;
    for (size_t i = 0; i < roll->reading_count && step.value == NULL && step.part == NOT_FOUND; i++)
        if (roll->readings[i].kind == READING_COUNT && !roll->readings[i].natural)
            step.value = layout_node(layout, roll->readings[i].from);
    add_step(layout, &layout->resolving, step);
}

static size_t turns_of_loop(const Layout *layout, size_t each)
{
    return each == NOT_FOUND ? 1 : layout->plan->shape.role_sizes[each];
}

static void lay_require(Layout *layout, size_t index)
{
    const Require *require = &layout->order->requires[index];
    for (size_t member = 0; member < turns_of_loop(layout, require->each); member++) {
        if (require->each != NOT_FOUND)
            layout->members[require->each] = member;
        Step step = {.kind = STEP_REQUIRE, .index = index, .member = member, .target = NO_SLOT};
        step.when = layout_node(layout, require->when);
        step.value = layout_node(layout, require->that);
        const Node **phrases = ARENA_NEW(layout->arena, const Node *, require->phrase_count);
        for (size_t i = 0; i < require->phrase_count; i++)
            if (require->phrases[i].kind == PHRASE_VALUE)
                phrases[i] = layout_node(layout, require->phrases[i].value);
        step.more = step.phrases = phrases;
        step.more_count = require->phrase_count;
        add_step(layout, &layout->resolving, step);
    }
    if (require->each != NOT_FOUND)
        layout->members[require->each] = 0;
}

static void lay_write(Layout *layout, const Effect *effect, const Node *when)
{
    const Slot target = layout_reference(layout, effect->reference);
    if (target == NO_SLOT)
        return;
    const Node *value = layout_node(layout, effect->value);
    if (layout->inputs[target].written == NO_SLOT)
        layout->inputs[target].written = new_slots(layout, 1);
    add_step(layout, &layout->concluding,
             (Step){.kind = STEP_WRITE,
                    .part = effect->kind,
                    .target = target,
                    .when = when,
                    .value = value});
}

static void lay_effect(Layout *layout, const Effect *effect, const Node *outer);

static void lay_group(Layout *layout, const Effect *group, const Node *when)
{
    const size_t guard = layout->concluding.count;
    if (group->when != NULL) {
        const Slot slot = new_slots(layout, 1);
        add_step(layout, &layout->concluding,
                 (Step){.kind = STEP_LET,
                        .index = NOT_FOUND,
                        .target = slot,
                        .when = when,
                        .value = when,
                        .decides = true});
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
    for (size_t i = 0; i < turns_of_loop(layout, role) && !layout->plan->too_large; i++) {
        if (role != NOT_FOUND)
            layout->members[role] = i;
        const Node *when = layout_both(layout, outer, layout_node(layout, effect->when));
        if (effect->kind == EFFECT_GROUP)
            lay_group(layout, effect, when);
        else
            lay_write(layout, effect, when);
    }
    if (role != NOT_FOUND)
        layout->members[role] = in_hand;
}

static void lay_order(Layout *layout)
{
    const OrderType *order = layout->order;
    for (size_t i = 0; i < order->require_count; i++)
        lay_require(layout, i);
    for (size_t i = 0; i < order->roll_count; i++) {
        lay_throw(layout, i);
        if (order->rolls[i].result != NOT_FOUND)
            layout_result(layout, order->rolls[i].result);
    }
    for (size_t i = 0; i < order->result_count; i++)
        layout_result(layout, i);
    for (size_t i = 0; i < order->roll_count; i++)
        lay_against(layout, i);
    for (size_t i = 0; i < order->effect_count; i++)
        lay_effect(layout, &order->effects[i], NULL);
    for (size_t i = 0; i < layout->plan->input_count; i++)
        layout_input(layout, (Slot)i);
    layout->for_audit = order != &layout->plan->rules->lone_unit;
    for (size_t i = 0; i < order->let_count; i++)
        layout_let(layout, i);
}

static const Value *initial_frame(const Layout *layout)
{
    const Plan *plan = layout->plan;
    Value *frame = ARENA_NEW(layout->arena, Value, plan->slot_count);
    for (size_t i = 0; i < plan->slot_count; i++)
        frame[i] = VALUE_UNFILLED;
    for (size_t i = 0; i < plan->input_count; i++)
        if (plan->inputs[i].written != NO_SLOT)
            frame[plan->inputs[i].written] = WRITTEN_NOT;
    for (size_t i = 0; i < layout->order->roll_count; i++) {
        const RollSlots *roll = &layout->rolls[i];
        frame[roll->pluses] = frame[roll->minuses] = frame[roll->unnamed] = 0;
    }
    return frame;
}

static Step *join_steps(const Layout *layout)
{
    Plan *plan = layout->plan;
    plan->first_consequence = layout->resolving.count;
    plan->step_count = layout->resolving.count + layout->concluding.count;
    Step *steps = arena_new_aligned(layout->arena, plan->step_count, sizeof(Step));
    for (size_t i = 0; i < plan->step_count; i++)
        steps[i] = i < plan->first_consequence
                       ? layout->resolving.items[i]
                       : layout->concluding.items[i - plan->first_consequence];
    return steps;
}

Plan *layout_plan(const Rules *rules, const OrderType *order, const Shape *shape, Arena *arena)
{
    Plan *plan = ARENA_NEW(arena, Plan, 1);
    *plan = (Plan){.rules = rules, .order = order, .shape = *shape};
    Arena scratch = {0};
    Layout layout = {.plan = plan,
                     .node_key.arena = &scratch,
                     .order = order,
                     .arena = arena,
                     .lets = ARENA_NEW(arena, Slot, order->let_count),
                     .rolls = ARENA_NEW(arena, RollSlots, order->roll_count),
                     .progress = ARENA_NEW(arena, RollProgress, order->roll_count),
                     .results = ARENA_NEW(arena, ResultSlots, order->result_count),
                     .resulted = ARENA_NEW(arena, bool, order->result_count),
                     .members = ARENA_NEW(arena, size_t, order->role_count)};
    for (size_t i = 0; i < order->let_count; i++)
        layout.lets[i] = NO_SLOT;
    number_inputs(&layout);
    for (size_t i = 0; i < order->roll_count; i++)
        number_roll(&layout, i);
    lay_order(&layout);

    Step *steps = join_steps(&layout);
    plan->steps = steps;
    plan->inputs = layout.inputs;
    plan->lets = layout.lets;
    plan->rolls = layout.rolls;
    plan->results = layout.results;
    plan->initial = initial_frame(&layout);
    layout_link(&layout, steps, &scratch);
    arena_free(&scratch);
    return plan;
}
