/* How far each situation is from the defaults. */
#include "audit/search/facts.h"
#include "engine/arithmetic.h"
#include "engine/relevance.h"

/* For each default that is worked out. Beyond it, the input counts as having none. */
enum { EFFORT_FOR_A_DEFAULT = 200000 };

/* More changes than this all count alike. */
enum { MOST_COUNTED = 24 };

static Value give_if_usual(void *input, const Value *values, const Value *situation)
{
    (void)situation;
    const Value usual = value_within(((const Input *)input)->attribute->type, values[1]);
    return usual == values[0] || usual == VALUE_UNKNOWN ? 1 : LEFT_OUT;
}

static Diagram where_usual(Space *space, Slot slot)
{
    const Plan *plan = space->plan;
    Input input = plan->inputs[slot];
    if (given_count(&space->givens[slot]) <= 1)
        return EVERYWHERE;
    const Value plain = input.attribute->default_value;
    if (input.attribute->default_kind == DEFAULT_VALUE && value_is_plain(plain))
        return diagram_range(space->diagrams, slot, plain, plain);
    if (step_writing(plan, slot) == NOT_FOUND)
        return EVERYWHERE;
    const Step *step = &plan->steps[step_writing(plan, slot)];
    const Facts facts = facts_new(
        space, &(ChanceQuestion){.plan = plan, .givens = space->givens, .wanted = step->reads});
    const Diagram parts[] = {facts_slot(&facts, slot), facts_node(&facts, step->value)};
    return diagram_combine(space->diagrams, parts, 2, 2, (Combiner){give_if_usual, &input});
}

static Value give_count(void *context, const Value *values, const Value *situation)
{
    (void)context, (void)situation;
    return values[0] + (values[1] == LEFT_OUT && values[0] < MOST_COUNTED);
}

Diagram space_changes(Space *space)
{
    if (space->usual != NULL)
        return space->changes;
    const Effort effort = space->effort;
    const size_t count = space->plan->input_count;
    space->usual = ARENA_NEW(&space->arena, Diagram, count + 1);
    space->changes = diagram_constant(space->diagrams, 0);
    for (Slot i = (Slot)count; i-- > 0;) {
        space->effort = effort_usual();
        space->effort.left = EFFORT_FOR_A_DEFAULT;
        space->usual[i] = where_usual(space, i);
        if (space->usual[i] == EVERYWHERE)
            continue;
        const Diagram parts[] = {space->changes, space->usual[i]};
        const Diagram more =
            diagram_combine(space->diagrams, parts, 2, 1, (Combiner){give_count, NULL});
        if (space_gave_up(space))
            space->usual[i] = EVERYWHERE;
        else
            space->changes = more;
    }
    space->effort = effort;
    return space->changes;
}

const Value *space_simplest(Space *space, Diagram set)
{
    Diagrams *diagrams = space->diagrams;
    const Diagram changes = space_changes(space);
    Diagram best = NOWHERE;
    for (Value most = 0; best == NOWHERE && set != NOWHERE && !space_gave_up(space); most++)
        best = diagram_within(diagrams, set, diagram_between(diagrams, changes, 0, most));
    for (size_t i = 0; i < space->plan->input_count; i++) {
        const Diagram usual = diagram_within(diagrams, best, space->usual[i]);
        best = usual != NOWHERE ? usual : best;
    }
    return diagram_lowest(diagrams, best != NOWHERE ? best : set, &space->arena);
}
