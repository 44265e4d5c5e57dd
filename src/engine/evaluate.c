/* The value of a node. An open input is filled only if the answer depends on reading it. */
#include "engine/run.h"

static int64_t divide_down(int64_t a, int64_t b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static Value combine_special(ExprKind kind, Value a, Value b)
{
    if (kind == EXPR_EQUAL)
        return a == VALUE_UNKNOWN || b == VALUE_UNKNOWN ? VALUE_UNKNOWN : a == b;
    const Value neither = value_not_a_number(a, b);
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
        return value_bounded((int64_t)a + b);
    case EXPR_SUBTRACT:
        return value_bounded((int64_t)a - b);
    case EXPR_MULTIPLY:
        return value_bounded((int64_t)a * b);
    case EXPR_DIVIDE:
        return b == 0 ? VALUE_UNKNOWN : value_bounded(divide_down(a, b));
    case EXPR_DIVIDE_UP:
        return b == 0 ? VALUE_UNKNOWN : value_bounded(-divide_down(-(int64_t)a, b));
    case EXPR_MIN:
        return a < b ? a : b;
    case EXPR_MAX:
        return a > b ? a : b;
    default:
        return VALUE_UNKNOWN;
    }
}

/* `decisive` is no for "and", and yes for "or". */
static Value connect(Run *run, const Node *node, Value decisive)
{
    const Value a = run_test(run, node->a);
    if (a == decisive)
        return a;
    const Value b = run_test(run, node->b);
    return b == decisive || a != VALUE_UNKNOWN ? b : VALUE_UNKNOWN;
}

static Value choose(Run *run, const Node *node)
{
    const Value condition = run_test(run, node->a);
    if (condition != VALUE_UNKNOWN)
        return run_value(run, condition ? node->b : node->c);
    const Value either = run_value(run, node->b);
    return either == run_value(run, node->c) ? either : VALUE_UNKNOWN;
}

static Value look_up(Run *run, const Node *node)
{
    const Value key = run_value(run, node->a);
    if (!value_is_plain(key))
        return key;
    const int64_t row = (int64_t)key - node->value;
    return row >= 0 && row < (int64_t)node->case_count ? run_value(run, node->cases[row])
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
        const Value truth = run_test(run, node->a);
        return truth == VALUE_UNKNOWN ? truth : !truth;
    }
    case EXPR_KNOWN:
        return run_value(run, node->a) != VALUE_UNKNOWN;
    case EXPR_NEGATE:
        return value_subtract(0, run_value(run, node->a));
    case EXPR_ABS: {
        const Value value = run_value(run, node->a);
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
        const Value a = run_value(run, node->a);
        return combine(node->kind, a, run_value(run, node->b));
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
