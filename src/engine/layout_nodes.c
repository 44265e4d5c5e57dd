/* Expressions become nodes: references turn into slots, and loops over roles are written out. */
#include "engine/layout.h"

/* Loops within loops multiply; no real order comes near this. */
enum { MOST_NODES = 500000 };

static const Node *new_node(Layout *layout, Node wanted)
{
    if (++layout->plan->node_count > MOST_NODES)
        layout->plan->too_large = true;
    Node *node = ARENA_NEW(layout->arena, Node, 1);
    *node = wanted;
    return node;
}

static const Node *constant(Layout *layout, Value value)
{
    return new_node(layout, (Node){.kind = EXPR_CONSTANT, .value = value, .slot = NO_SLOT});
}

const Node *layout_slot_node(Layout *layout, Slot slot)
{
    return new_node(layout, (Node){.kind = EXPR_INPUT, .slot = slot});
}

static const Node *join(Layout *layout, ExprKind kind, const Node *a, const Node *b)
{
    if (a == NULL || b == NULL)
        return a ? a : b;
    return new_node(layout, (Node){.kind = kind, .slot = NO_SLOT, .a = a, .b = b});
}

const Node *layout_both(Layout *layout, const Node *a, const Node *b)
{
    return join(layout, EXPR_AND, a, b);
}

Slot layout_reference(const Layout *layout, size_t reference)
{
    const Reference *wanted = &layout->order->references[reference];
    if (wanted->path == NOT_FOUND)
        return layout->input_slots[reference][0];
    const size_t role = layout->order->paths[wanted->path].role;
    if (role == NOT_FOUND)
        return layout->input_slots[reference][0];
    const size_t member = layout->members[role];
    return member < layout->plan->shape.role_sizes[role] ? layout->input_slots[reference][member]
                                                         : NO_SLOT;
}

static const Node *input_node(Layout *layout, size_t reference)
{
    const Slot slot = layout_reference(layout, reference);
    if (slot != NO_SLOT)
        return layout_slot_node(layout, layout_input(layout, slot));
    const bool asks_if_named = layout->order->references[reference].kind == REFERENCE_NAMED;
    return constant(layout, asks_if_named ? 0 : VALUE_UNKNOWN);
}

/* Every pair is compared, so that one unknown value does not hide a difference between others. */
static const Node *all_same(Layout *layout, const Node *const *each, size_t count)
{
    const Node *same = constant(layout, 1);
    for (size_t i = 1; i < count; i++) {
        const Node *row = NULL;
        for (size_t j = 0; j < i; j++)
            row = layout_both(layout, row, join(layout, EXPR_EQUAL, each[j], each[i]));
        same = layout_both(layout, same, row);
    }
    return same;
}

static const Node *loop_node(Layout *layout, const Expr *expr)
{
    const size_t role = expr->index;
    size_t count = layout->plan->shape.role_sizes[role];
    if (expr->kind == EXPR_FIRST && count > 1)
        count = 1;
    const Node **each = ARENA_NEW(layout->arena, const Node *, count + 1);
    const size_t in_hand = layout->members[role];
    for (size_t i = 0; i < count; i++) {
        layout->members[role] = i;
        each[i] = layout_node(layout, expr->operands[0]);
    }
    layout->members[role] = in_hand;

    if (expr->kind == EXPR_SAME)
        return all_same(layout, each, count);
    if (count == 0)
        return constant(layout, expr->kind == EXPR_FIRST ? VALUE_UNKNOWN : expr->kind == EXPR_ALL);
    const ExprKind kind = expr->kind == EXPR_ANY   ? EXPR_OR
                          : expr->kind == EXPR_ALL ? EXPR_AND
                                                   : EXPR_ADD;
    const Node *all = NULL;
    for (size_t i = 0; i < count; i++)
        all = join(layout, kind, all, each[i]);
    return all;
}

static const Node *select_node(Layout *layout, const Expr *expr)
{
    Node node = {.kind = EXPR_SELECT, .value = expr->value, .slot = NO_SLOT};
    node.a = layout_node(layout, expr->operands[0]);
    node.case_count = expr->operand_count - 1;
    const Node **cases = ARENA_NEW(layout->arena, const Node *, node.case_count);
    for (size_t i = 0; i < node.case_count; i++)
        cases[i] = layout_node(layout, expr->operands[1 + i]);
    node.cases = cases;
    return new_node(layout, node);
}

static const Node *operator_node(Layout *layout, const Expr *expr)
{
    Node node = {.kind = expr->kind, .slot = NO_SLOT};
    node.a = layout_node(layout, expr->operands[0]);
    if (expr->operand_count > 1)
        node.b = layout_node(layout, expr->operands[1]);
    if (expr->operand_count > 2)
        node.c = layout_node(layout, expr->operands[2]);
    if (node.kind == EXPR_EQUAL && node.b != NULL && node.a->kind == EXPR_INPUT &&
        node.b->kind == EXPR_CONSTANT && node.b->value != VALUE_UNKNOWN) {
        node.slot = node.a->slot;
        node.value = node.b->value;
    }
    return new_node(layout, node);
}

const Node *layout_node(Layout *layout, const Expr *expr)
{
    if (expr == NULL)
        return NULL;
    if (layout->plan->too_large)
        return constant(layout, VALUE_UNKNOWN);
    switch (expr->kind) {
    case EXPR_CONSTANT:
        return constant(layout, expr->value);
    case EXPR_INPUT:
        return input_node(layout, expr->index);
    case EXPR_LET:
        return layout_slot_node(layout, layout_let(layout, expr->index));
    case EXPR_RESULT:
        return layout_slot_node(layout, layout_result(layout, expr->index));
    case EXPR_ROLL:
        return layout_slot_node(layout,
                                layout_roll_part(layout, expr->index, expr->part, expr->reading));
    case EXPR_SELECT:
        return select_node(layout, expr);
    case EXPR_ANY:
    case EXPR_ALL:
    case EXPR_SUM:
    case EXPR_SAME:
    case EXPR_FIRST:
        return loop_node(layout, expr);
    default:
        return operator_node(layout, expr);
    }
}
