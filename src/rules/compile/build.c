#include "rules/compile/build.h"

const Type DIE_TYPE = {.kind = TYPE_DIE};
const Type NAME_TYPE = {.kind = TYPE_NAME};
const Type UNIT_TYPE = {.kind = TYPE_UNIT};
const Type SIDE_TYPE = {.kind = TYPE_SIDE};
const Type STRAY_TYPE = {.kind = TYPE_WORD, .high = -1};

/* Operands may be shared, so an expression can be far larger to walk than it was to build. */
typedef struct {
    Expr expr;
    size_t depth;
    size_t terms;
} Measured;

const Expr *build_expr(Loader *loader, Expr model, const Expr *const *operands, size_t count)
{
    Measured made = {.expr = model, .depth = 1, .terms = 1};
    const Expr **copies = count > 0 ? ARENA_NEW(loader->arena, const Expr *, count) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (operands[i] == NULL)
            return NULL;
        const Measured *operand = (const Measured *)operands[i];
        copies[i] = operands[i];
        made.terms += operand->terms;
        made.depth = operand->depth < made.depth ? made.depth : operand->depth + 1;
    }
    if (made.depth > MOST_DEPTH || made.terms > MOST_TERMS)
        loader_give_up(loader, "this expression is too large once it is written out; name parts of "
                               "it with <let>");
    if (!loader_spend(loader, loader->working_on, 1 + count / 4))
        return NULL;
    if (made.depth > loader->deepest)
        loader->deepest = made.depth;
    made.expr.operands = copies;
    made.expr.operand_count = count;
    Measured *kept = ARENA_NEW(loader->arena, Measured, 1);
    *kept = made;
    return &kept->expr;
}

const Expr *build_defined(Loader *loader, const Expr *expr, Definition definition)
{
    if (expr == NULL)
        return NULL;
    Definition *kept = ARENA_NEW(loader->arena, Definition, 1);
    *kept = definition;
    kept->inner = expr->definition;
    Measured *copy = ARENA_NEW(loader->arena, Measured, 1);
    *copy = *(const Measured *)expr;
    copy->expr.definition = kept;
    return &copy->expr;
}

const Expr *build_leaf(Loader *loader, ExprKind kind, const Type *type, size_t index)
{
    return build_expr(loader, (Expr){.kind = kind, .type = type, .index = index}, NULL, 0);
}

const Expr *build_constant(Loader *loader, const Type *type, Value value)
{
    return build_expr(loader, (Expr){.kind = EXPR_CONSTANT, .type = type, .value = value}, NULL, 0);
}

const Expr *build_number(Loader *loader, Value value)
{
    return build_constant(loader, &NUMBER_TYPE, value);
}

static bool is_just(const Expr *expr, Value value)
{
    return expr->kind == EXPR_CONSTANT && expr->value == value;
}

const Expr *build_unary(Loader *loader, ExprKind kind, const Expr *operand)
{
    const Type *type = kind == EXPR_NOT ? &YES_NO_TYPE : &NUMBER_TYPE;
    if (operand == NULL)
        return NULL;
    if (!expr_is_fixed(operand))
        return build_expr(loader, (Expr){.kind = kind, .type = type}, &operand, 1);
    if (kind == EXPR_NOT)
        return build_constant(loader, type, operand->value == 0);
    const bool kept = kind == EXPR_ABS && operand->value > 0;
    return build_number(loader, kept ? operand->value : -operand->value);
}

/* False for what is left to the engine, so that there is one opinion on rounding and overflow. */
static bool fold(ExprKind kind, int64_t left, int64_t right, Value *value)
{
    int64_t answer = 0;
    if (kind == EXPR_EQUAL)
        answer = left == right;
    else if (kind == EXPR_BELOW)
        answer = left < right;
    else if (kind == EXPR_AT_MOST)
        answer = left <= right;
    else if (kind == EXPR_ADD)
        answer = left + right;
    else if (kind == EXPR_SUBTRACT)
        answer = left - right;
    else if (kind == EXPR_MULTIPLY)
        answer = left * right;
    else
        return false;
    if (answer < -VALUE_LIMIT || answer > VALUE_LIMIT)
        return false;
    *value = (Value)answer;
    return true;
}

const Expr *build_binary(Loader *loader, ExprKind kind, const Expr *left, const Expr *right)
{
    if (left == NULL || right == NULL)
        return NULL;
    if (kind == EXPR_AND || kind == EXPR_OR) {
        const Value decisive = kind == EXPR_OR;
        if (is_just(left, decisive) || is_just(right, !decisive))
            return left;
        if (is_just(right, decisive) || is_just(left, !decisive))
            return right;
    }
    const bool logical = kind == EXPR_AND || kind == EXPR_OR || kind == EXPR_EQUAL ||
                         kind == EXPR_BELOW || kind == EXPR_AT_MOST;
    const Type *type = logical ? &YES_NO_TYPE : &NUMBER_TYPE;
    Value value = 0;
    if (expr_is_fixed(left) && expr_is_fixed(right) &&
        fold(kind, left->value, right->value, &value))
        return build_constant(loader, type, value);
    return build_expr(loader, (Expr){.kind = kind, .type = type}, (const Expr *[]){left, right}, 2);
}

/* Stray words are kept until they have been checked against a type. */
static bool can_choose_now(const Type *type, const Expr *const *operands, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (operands[i] == NULL)
            return false;
    return type != &STRAY_TYPE && expr_is_fixed(operands[0]);
}

const Expr *build_if(Loader *loader, const Type *type, const Expr *condition, const Expr *then,
                     const Expr *otherwise)
{
    const Expr *const operands[] = {condition, then, otherwise};
    if (can_choose_now(type, operands, 3))
        return condition->value != 0 ? then : otherwise;
    return build_expr(loader, (Expr){.kind = EXPR_IF, .type = type}, operands, 3);
}

const Expr *build_select(Loader *loader, const Type *type, const Expr *const *operands,
                         size_t count)
{
    if (can_choose_now(type, operands, count) && (size_t)operands[0]->value < count - 1)
        return operands[1 + operands[0]->value];
    return build_expr(loader, (Expr){.kind = EXPR_SELECT, .type = type}, operands, count);
}

const Expr *build_loop(Loader *loader, ExprKind kind, size_t role, const Expr *operand)
{
    if (operand == NULL)
        return NULL;
    const Type *type = kind == EXPR_SUM ? &NUMBER_TYPE : &YES_NO_TYPE;
    const Expr model = {
        .kind = kind, .type = kind == EXPR_FIRST ? operand->type : type, .index = role};
    return build_expr(loader, model, &operand, 1);
}

const Expr *build_both(Loader *loader, const Expr *first, const Expr *second)
{
    if (first == NULL || second == NULL)
        return first ? first : second;
    return build_binary(loader, EXPR_AND, first, second);
}

const Expr *build_amount_if(Loader *loader, const Expr *condition, const Expr *amount)
{
    if (condition == NULL)
        return amount;
    return build_if(loader, &NUMBER_TYPE, condition, amount, build_number(loader, 0));
}
