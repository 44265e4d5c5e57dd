#include "engine/relevance.h"

size_t given_count(const Given *given)
{
    if (given->derived || given->set.unknown)
        return 1;
    const size_t count = set_count(given->set);
    return count > WIDEST_OPEN && !given->listed ? 1 : count;
}

static bool is_fixed(Value value)
{
    return value_is_plain(value) || value == VALUE_NONE;
}

bool node_is_false(const Node *node, const Value *frame)
{
    if (node == NULL)
        return false;
    const Value value = node_value(node, frame);
    return value == 0 || value == VALUE_NONE;
}

static bool is_supplied(const ChanceQuestion *question, Slot slot)
{
    for (size_t i = 0; i < question->supplied_count; i++)
        if (question->supplied[i].slot == slot)
            return true;
    return false;
}

static bool is_run(const ChanceQuestion *question, const Step *step)
{
    return !is_supplied(question, step->target) &&
           (!step->class->is_default || question->givens[step->target].derived);
}

/* Only the slots that open and close branches are worked out. The rest count as not fixed, and
 * so lead on to what they read. */
static Value fixed_value(const Plan *plan, const Step *step, const Value *frame)
{
    if (step->class->is_formula)
        return node_value(step->value, frame);
    if (step->class->is_condition)
        return step->when == NULL ? 1 : node_value(step->when, frame);
    if (!step->class->is_default)
        return VALUE_UNFILLED;
    const Type *type = plan->inputs[step->target].attribute->type;
    const Value value = node_value(step->value, frame);
    return value >= type->low && value <= type->high ? value : VALUE_UNFILLED;
}

const Value *fixed_frame(const ChanceQuestion *question, Arena *arena)
{
    const Plan *plan = question->plan;
    Value *frame = ARENA_NEW(arena, Value, plan->slot_count);
    for (size_t i = 0; i < plan->slot_count; i++)
        frame[i] = i < plan->input_count && !question->givens[i].derived
                       ? set_only(question->givens[i].set)
                       : VALUE_UNFILLED;
    for (size_t i = 0; i < question->supplied_count; i++)
        frame[question->supplied[i].slot] = set_only(question->supplied[i].set);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (step->target != NO_SLOT && is_run(question, step))
            frame[step->target] = fixed_value(plan, step, frame);
    }
    return frame;
}

typedef struct {
    const Plan *plan;
    const Value *frame;
    bool *marks;
} Tracing;

static void trace_slot(const Tracing *tracing, Slot slot)
{
    if (!is_fixed(tracing->frame[slot]))
        tracing->marks[slot] = true;
}

/* The one branch that a node takes, if that is fixed. */
static const Node *branch_taken(const Node *node, const Value *frame)
{
    if (node->kind != EXPR_IF && node->kind != EXPR_SELECT)
        return NULL;
    const Value key = node_value(node->a, frame);
    if (!value_is_plain(key))
        return NULL;
    if (node->kind == EXPR_IF)
        return key ? node->b : node->c;
    const int64_t row = (int64_t)key - node->value;
    return row >= 0 && row < (int64_t)node->case_count ? node->cases[row] : NULL;
}

static void trace_node(const Tracing *tracing, const Node *node)
{
    if (node == NULL || is_fixed(node_value(node, tracing->frame)))
        return;
    if (node->kind == EXPR_INPUT)
        trace_slot(tracing, node->slot);
    const Node *branch = branch_taken(node, tracing->frame);
    if (branch != NULL) {
        trace_node(tracing, branch);
        return;
    }
    trace_node(tracing, node->a);
    trace_node(tracing, node->b);
    trace_node(tracing, node->c);
    for (size_t i = 0; i < node->case_count; i++)
        trace_node(tracing, node->cases[i]);
}

static void trace_step(const Tracing *tracing, const Step *step)
{
    if (node_is_false(step->when, tracing->frame))
        return;
    trace_node(tracing, step->when);
    trace_node(tracing, step->value);
    for (size_t i = 0; i < step->more_count && !step->class->adds_up; i++)
        trace_node(tracing, step->more[i]); /* a modifier's `times` changes no chance */
    size_t count;
    for (const BandNodes *band = step_bands(tracing->plan, step, &count); count-- > 0; band++) {
        if (node_is_false(band->when, tracing->frame))
            continue;
        trace_node(tracing, band->when);
        trace_node(tracing, band->from);
        trace_node(tracing, band->to);
    }
}

static bool *trace_back(const ChanceQuestion *question, const Tracing *tracing)
{
    for (size_t s = question->plan->first_consequence; s-- > 0;) {
        const Step *step = &question->plan->steps[s];
        if (slots_any_marked(step->writes, tracing->marks) && is_run(question, step))
            trace_step(tracing, step);
    }
    return tracing->marks;
}

static Tracing tracing_new(const ChanceQuestion *question, Arena *arena)
{
    return (Tracing){question->plan, fixed_frame(question, arena),
                     ARENA_NEW(arena, bool, question->plan->slot_count)};
}

static Tracing trace_wanted(const ChanceQuestion *question, Arena *arena)
{
    const Tracing tracing = tracing_new(question, arena);
    for (size_t i = 0; i < question->wanted.count; i++)
        trace_slot(&tracing, question->wanted.items[i]);
    trace_back(question, &tracing);
    return tracing;
}

bool *relevant_inputs(const ChanceQuestion *question, Arena *arena)
{
    return trace_wanted(question, arena).marks;
}

bool *relevant_steps(const ChanceQuestion *question, Arena *arena)
{
    const Plan *plan = question->plan;
    const Tracing tracing = trace_wanted(question, arena);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        steps[s] = slots_any_marked(step->writes, tracing.marks) ||
                   (step->target != NO_SLOT && is_fixed(tracing.frame[step->target]));
    }
    return steps;
}

bool *relevant_to_step(const ChanceQuestion *question, size_t step, Arena *arena)
{
    const Tracing tracing = tracing_new(question, arena);
    trace_step(&tracing, &question->plan->steps[step]);
    return trace_back(question, &tracing);
}
