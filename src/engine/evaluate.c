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

static Value calculate(Run *run, const Node *node)
{
    const ExprKind kind = node->kind;
    const Value a = run_value(run, node->a);
    const Value b = run_value(run, node->b);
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
static inline Value connect(Run *run, const Node *node, Value decisive)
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
    const Value one = run_value(run, node->b);
    return one == run_value(run, node->c) ? one : VALUE_UNKNOWN;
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

static Value deny(Run *run, const Node *node)
{
    const Value truth = run_test(run, node->a);
    return truth == VALUE_UNKNOWN ? truth : !truth;
}

static Value is_known(Run *run, const Node *node)
{
    return run_value(run, node->a) != VALUE_UNKNOWN;
}

static Value negate(Run *run, const Node *node)
{
    return value_subtract(0, run_value(run, node->a));
}

static Value size_of(Run *run, const Node *node)
{
    const Value value = run_value(run, node->a);
    return value_is_plain(value) && value < 0 ? -value : value;
}

static Value both(Run *run, const Node *node)
{
    return connect(run, node, 0);
}

static Value either(Run *run, const Node *node)
{
    return connect(run, node, 1);
}

Value (*const node_evaluators[])(Run *run, const Node *node) = {
    [EXPR_NOT] = deny,           [EXPR_NEGATE] = negate,
    [EXPR_ABS] = size_of,        [EXPR_KNOWN] = is_known,
    [EXPR_AND] = both,           [EXPR_OR] = either,
    [EXPR_EQUAL] = calculate,    [EXPR_BELOW] = calculate,
    [EXPR_AT_MOST] = calculate,  [EXPR_ADD] = calculate,
    [EXPR_SUBTRACT] = calculate, [EXPR_MULTIPLY] = calculate,
    [EXPR_DIVIDE] = calculate,   [EXPR_DIVIDE_UP] = calculate,
    [EXPR_MIN] = calculate,      [EXPR_MAX] = calculate,
    [EXPR_IF] = choose,          [EXPR_SELECT] = look_up};

Value node_value(const Node *node, const Value *frame)
{
    /* Without a question nothing is filled, so the frame is only read. */
    union {
        const Value *constant;
        Value *writable;
    } slots = {frame};
    Run run; /* too large to zero for so little */
    run.question = NULL;
    if (CHECK_STEPS)
        run.checked = NULL;
    run.frame = slots.writable;
    return run_value(&run, node);
}
