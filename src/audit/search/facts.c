#include "audit/search/facts.h"

#include "engine/relevance.h"

/* What a key in Space.sums starts with. */
enum { SUM_OPERATOR, SUM_STEP };

/* To go over a step, or an operator. It is set by the memory that they take. */
enum { EFFORT_A_STEP = 30 };

/* Combines diagrams that are all needed, unless that has been done under the same name. */
static Diagram combine_once(Space *space, const Value name[3], const Diagram *parts, size_t count,
                            Combiner combiner)
{
    TupleKey key = {.arena = &space->arena};
    for (size_t i = 0; i < 3 + count; i++)
        key_add(&key, i < 3 ? name[i] : (Value)parts[i - 3]);
    const size_t number = tuples_add(&space->sums, key.values, key.length);
    if (number == space->answer_count)
        *APPEND(&space->arena, space->answers, space->answer_count) = NOWHERE;
    if (effort_spend(&space->effort, EFFORT_A_STEP + 8 * count, NOT_FOUND, NO_SLOT) &&
        space->answers[number] == NOWHERE)
        space->answers[number] = diagram_combine(space->diagrams, parts, count, count, combiner);
    return space->answers[number];
}

static Value give_value(void *node, const Value *values, const Value *situation)
{
    (void)situation;
    return node_value(node, values);
}

/* The evaluator is given a copy of the node whose operands are slots, and their values as a frame.
 */
static Diagram operate(Space *space, const Node *node, const Diagram *operands, size_t count)
{
    Node *slots = ARENA_NEW(&space->arena, Node, count);
    const Node **pointers = ARENA_NEW(&space->arena, const Node *, count + 3);
    for (size_t i = 0; i < count; i++) {
        slots[i] = (Node){.kind = EXPR_INPUT, .slot = (Slot)i};
        pointers[i] = &slots[i];
    }
    Node copy = {.kind = node->kind,
                 .value = node->value,
                 .slot = NO_SLOT,
                 .a = pointers[0],
                 .b = pointers[1],
                 .c = pointers[2],
                 .cases = pointers + count - node->case_count,
                 .case_count = node->case_count};
    return combine_once(space, (Value[]){SUM_OPERATOR, (Value)node->kind, node->value}, operands,
                        count, (Combiner){give_value, &copy});
}

Diagram facts_operate(Space *space, ExprKind kind, Diagram a, Diagram b)
{
    return operate(space, &(Node){.kind = kind}, (Diagram[]){a, b}, 2);
}

Diagram facts_slot(const Facts *facts, Slot slot)
{
    if (slot < facts->plan->input_count && !facts->givens[slot].derived)
        return space_input(facts->space, facts->givens, slot);
    return facts->slots[slot];
}

/* The one operand that matters if the first is always `first`, or NULL. */
static const Node *branch_taken(const Node *node, Value first)
{
    const int64_t row = (int64_t)first - node->value;
    if (node->kind == EXPR_IF)
        return first != 0 ? node->b : node->c;
    if (node->kind == EXPR_SELECT)
        return row >= 0 && row < (int64_t)node->case_count ? node->cases[row] : NULL;
    return node->kind == (first != 0 ? EXPR_OR : EXPR_AND) ? node->a : NULL;
}

Diagram facts_node(const Facts *facts, const Node *node)
{
    Space *space = facts->space;
    if (node == NULL || node->kind == EXPR_CONSTANT)
        return diagram_constant(space->diagrams, node != NULL ? node->value : 1);
    if (node->kind == EXPR_INPUT)
        return facts_slot(facts, node->slot);
    const Diagram first = facts_node(facts, node->a);
    Value value;
    if (diagram_is_constant(space->diagrams, first, &value) && value_is_plain(value)) {
        const Node *branch = branch_taken(node, value);
        if (branch != NULL)
            return branch == node->a ? first : facts_node(facts, branch);
    }
    if (space_gave_up(space))
        return NOWHERE;
    Diagram *operands = ARENA_NEW(&space->arena, Diagram, 3 + node->case_count);
    size_t count = 0;
    operands[count++] = first;
    if (node->b != NULL)
        operands[count++] = facts_node(facts, node->b);
    if (node->c != NULL)
        operands[count++] = facts_node(facts, node->c);
    for (size_t i = 0; i < node->case_count; i++)
        operands[count++] = facts_node(facts, node->cases[i]);
    return operate(space, node, operands, count);
}

/* An input that nothing has asked for yet can only be read in a closed branch. */
void facts_fill(const Facts *facts, Slots slots, const Value *situation, Value *frame)
{
    for (size_t i = 0; i < slots.count; i++) {
        const Slot slot = slots.items[i];
        Value value;
        if (slot >= facts->plan->input_count || facts->givens[slot].derived)
            value = diagram_at(facts->space->diagrams, facts->slots[slot], situation);
        else if (given_count(&facts->givens[slot]) > 1)
            value = situation[slot];
        else
            value = set_only(facts->givens[slot].set);
        frame[slot] = value != LEFT_OUT ? value : VALUE_UNKNOWN;
    }
}

typedef struct {
    const Facts *facts;
    StepRunner runner;
    size_t column; /* of the slots that it writes */
} FactStep;

static Value give_way(void *context, const Value *values, const Value *situation)
{
    (void)values;
    const FactStep *step = context;
    facts_fill(step->facts, step->runner.reads, situation, step->facts->frame);
    const size_t way = runner_run(&step->runner, &step->facts->space->ways, step->facts->frame);
    return way != NOT_FOUND ? (Value)way : LEFT_OUT;
}

static Value give_column(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const FactStep *step = context;
    return step->facts->space->ways.ways[values[0]].values[step->column];
}

/* With no dice it goes one way in each situation. */
static void run_fact_step(const Facts *facts, size_t index)
{
    Space *space = facts->space;
    const Step *it = &facts->plan->steps[index];
    const StepQuestion question = {
        .plan = facts->plan, .steps = &index, .step_count = 1, .kept = it->writes};
    FactStep step = {.facts = facts, .runner = runner_new(&space->ways, question)};
    const Diagram nought = diagram_constant(space->diagrams, 0);
    Diagram *parts = ARENA_NEW(&space->arena, Diagram, step.runner.node_count);
    size_t count = 0;
    for (; count < step.runner.node_count && (count == 0 || parts[0] != nought); count++)
        parts[count] = facts_node(facts, step.runner.nodes[count]);
    const Value kind = step.runner.key[0];
    const Diagram ways = combine_once(space, (Value[]){SUM_STEP, kind, -1}, parts, count,
                                      (Combiner){give_way, &step});
    for (; step.column < it->writes.count; step.column++) {
        const Slot slot = it->writes.items[step.column];
        const Diagram value = combine_once(space, (Value[]){SUM_STEP, kind, (Value)step.column},
                                           &ways, 1, (Combiner){give_column, &step});
        if (!it->class->adds_up || slot == it->target)
            facts->slots[slot] = value;
        else if (value != nought)
            facts->slots[slot] = facts_operate(space, EXPR_ADD, facts->slots[slot], value);
    }
}

/* relevant_steps() also has every step whose value is fixed, needed or not. */
static bool *steps_needed(const ChanceQuestion *question, Arena *arena)
{
    const Plan *plan = question->plan;
    bool *steps = relevant_steps(question, arena);
    bool *read = ARENA_NEW(arena, bool, plan->slot_count);
    slots_mark(question->wanted, read);
    for (size_t s = plan->first_consequence; s-- > 0;) {
        const Step *step = &plan->steps[s];
        steps[s] = steps[s] && slots_any_marked(step->writes, read) &&
                   (!step->class->is_default || question->givens[step->target].derived);
        if (steps[s])
            slots_mark(step->reads, read);
    }
    return steps;
}

Facts facts_new(Space *space, const ChanceQuestion *question)
{
    Arena *arena = &space->arena;
    const Plan *plan = question->plan;
    bool *thrown = ARENA_NEW(arena, bool, plan->step_count);
    bool *chancy = ARENA_NEW(arena, bool, plan->slot_count);
    const Facts facts = {.space = space,
                         .plan = plan,
                         .givens = question->givens,
                         .steps = steps_needed(question, arena),
                         .thrown = thrown,
                         .chancy = chancy,
                         .frame = ARENA_NEW(arena, Value, plan->slot_count),
                         .slots = ARENA_NEW(arena, Diagram, plan->slot_count)};
    effort_spend(&space->effort,
                 EFFORT_A_STEP * plan->step_count + plan->slot_count + 2 * plan->node_count,
                 NOT_FOUND, NO_SLOT);
    const Diagram unknown = diagram_constant(space->diagrams, VALUE_UNKNOWN);
    for (size_t slot = 0; slot < plan->slot_count; slot++)
        facts.slots[slot] = plan->initial[slot] == VALUE_UNFILLED
                                ? unknown
                                : diagram_constant(space->diagrams, plan->initial[slot]);

    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (!facts.steps[s])
            continue;
        thrown[s] =
            step->class->is_random || step->class->plays || slots_any_marked(step->reads, chancy);
        if (thrown[s])
            slots_mark(step->writes, chancy);
        else if (step->class->is_formula)
            facts.slots[step->target] = facts_node(&facts, step->value);
        else if (!space_gave_up(space))
            run_fact_step(&facts, s);
    }
    return facts;
}
