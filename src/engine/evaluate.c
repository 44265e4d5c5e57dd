/* The value of a node. An open input is filled only if the answer depends on reading it. */
#include "engine/run.h"

/* Beyond this a number is of no use to a game, and is treated as unknown. */
enum { LARGEST = 1000000000 };

static Value bounded(int64_t number)
{
    return number < -LARGEST || number > LARGEST ? VALUE_UNKNOWN : (Value)number;
}

/* What arithmetic gives when one of its operands is no number. */
static Value no_number(Value a, Value b)
{
    return a == VALUE_NONE || b == VALUE_NONE ? VALUE_NONE : VALUE_UNKNOWN;
}

Value value_add(Value a, Value b)
{
    return value_is_plain(a) && value_is_plain(b) ? bounded((int64_t)a + b) : no_number(a, b);
}

Value value_subtract(Value a, Value b)
{
    return value_is_plain(a) && value_is_plain(b) ? bounded((int64_t)a - b) : no_number(a, b);
}

static int64_t divide_down(int64_t a, int64_t b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static Value combine_special(ExprKind kind, Value a, Value b)
{
    if (kind == EXPR_EQUAL)
        return a == VALUE_UNKNOWN || b == VALUE_UNKNOWN ? VALUE_UNKNOWN : a == b;
    const Value neither = no_number(a, b);
    return neither == VALUE_NONE && (kind == EXPR_BELOW || kind == EXPR_AT_MOST) ? 0 : neither;
}

static Value combine(ExprKind kind, Value a, Value b)
{
    if (!value_is_plain(a) || !value_is_plain(b))
        return combine_special(kind, a, b);
    switch (kind) {
    case EXPR_EQUAL:
        return a == b;
    case EXPR_BELOW:
        return a < b;
    case EXPR_AT_MOST:
        return a <= b;
    case EXPR_ADD:
        return bounded((int64_t)a + b);
    case EXPR_SUBTRACT:
        return bounded((int64_t)a - b);
    case EXPR_MULTIPLY:
        return bounded((int64_t)a * b);
    case EXPR_DIVIDE:
        return b == 0 ? VALUE_UNKNOWN : bounded(divide_down(a, b));
    case EXPR_DIVIDE_UP:
        return b == 0 ? VALUE_UNKNOWN : bounded(-divide_down(-(int64_t)a, b));
    case EXPR_MIN:
        return a < b ? a : b;
    case EXPR_MAX:
        return a > b ? a : b;
    default:
        return VALUE_UNKNOWN;
    }
}

/* Most nodes are leaves, and are not worth a call. */
static inline Value operand(Run *run, const Node *node)
{
    if (node->kind == EXPR_INPUT)
        return run_read(run, node->slot);
    return node->kind == EXPR_CONSTANT ? node->value : run_evaluate(run, node);
}

static inline Value truth_of(Run *run, const Node *node)
{
    const Value value = operand(run, node);
    return value == VALUE_NONE ? 0 : value;
}

Value run_test(Run *run, const Node *condition)
{
    return condition ? truth_of(run, condition) : 1;
}

/* `decisive` is no for "and", and yes for "or". */
static Value connect(Run *run, const Node *node, Value decisive)
{
    const Value a = truth_of(run, node->a);
    if (a == decisive)
        return a;
    const Value b = truth_of(run, node->b);
    return b == decisive || a != VALUE_UNKNOWN ? b : VALUE_UNKNOWN;
}

static Value choose(Run *run, const Node *node)
{
    const Value condition = truth_of(run, node->a);
    if (condition != VALUE_UNKNOWN)
        return operand(run, condition ? node->b : node->c);
    const Value either = operand(run, node->b);
    return either == operand(run, node->c) ? either : VALUE_UNKNOWN;
}

static Value look_up(Run *run, const Node *node)
{
    const Value key = operand(run, node->a);
    if (!value_is_plain(key))
        return key;
    const int64_t row = (int64_t)key - node->value;
    return row >= 0 && row < (int64_t)node->case_count ? operand(run, node->cases[row])
                                                       : VALUE_UNKNOWN;
}

Value run_evaluate(Run *run, const Node *node)
{
    switch (node->kind) {
    case EXPR_CONSTANT:
        return node->value;
    case EXPR_INPUT:
        return run_read(run, node->slot);
    case EXPR_NOT: {
        const Value truth = truth_of(run, node->a);
        return truth == VALUE_UNKNOWN ? truth : !truth;
    }
    case EXPR_KNOWN:
        return operand(run, node->a) != VALUE_UNKNOWN;
    case EXPR_NEGATE:
        return value_subtract(0, operand(run, node->a));
    case EXPR_ABS: {
        const Value value = operand(run, node->a);
        return value_is_plain(value) && value < 0 ? -value : value;
    }
    case EXPR_AND:
        return connect(run, node, 0);
    case EXPR_OR:
        return connect(run, node, 1);
    case EXPR_IF:
        return choose(run, node);
    case EXPR_SELECT:
        return look_up(run, node);
    default: {
        const Value a = operand(run, node->a);
        return combine(node->kind, a, operand(run, node->b));
    }
    }
}

Value node_value(const Node *node, const Value *frame)
{
    /* Without a question nothing is filled, so the frame is only read. */
    union {
        const Value *constant;
        Value *writable;
    } slots = {frame};
    Run run = {.frame = slots.writable};
    return run_evaluate(&run, node);
}
