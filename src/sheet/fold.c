#include "sheet/fold.h"

#include "engine/explore.h"

/* A let with no description and no more terms than this is clearer written out than named. */
enum { SMALL_LET = 3, SMALL_TEST = 9 };
/* Operands are shared, so a copy could be far larger than the rule set. This much is never worded.
 */
enum { MOST_TERMS_TO_FOLD = 2000 };

const Expr *expr_constant(Arena *arena, const Type *type, Value value)
{
    Expr *made = ARENA_NEW(arena, Expr, 1);
    *made = (Expr){.kind = EXPR_CONSTANT, .type = type, .value = value};
    return made;
}

bool expr_is(const Expr *expr, Value value)
{
    return expr != NULL && expr->kind == EXPR_CONSTANT && expr->value == value;
}

bool expr_never_holds(const Expr *condition)
{
    return expr_is(condition, 0) || expr_is(condition, VALUE_NONE);
}

bool expr_is_blank(const Scene *scene, const Expr *expr)
{
    return expr_is(expr, VALUE_UNKNOWN) ||
           (expr->kind == EXPR_INPUT &&
            scene->order->references[expr->index].kind == REFERENCE_OPTION);
}

bool expr_is_loop(const Expr *expr)
{
    return expr->kind >= EXPR_ANY;
}

bool expr_has_loop(const Expr *expr)
{
    for (size_t i = 0; i < expr->operand_count; i++)
        if (expr_is_loop(expr) || expr_has_loop(expr->operands[i]))
            return true;
    return false;
}

bool expr_same(const Expr *a, const Expr *b)
{
    if (a->kind != b->kind || a->value != b->value || a->operand_count != b->operand_count)
        return false;
    if (a->kind != EXPR_CONSTANT &&
        (a->index != b->index || a->part != b->part || a->reading != b->reading))
        return false;
    for (size_t i = 0; i < a->operand_count; i++)
        if (!expr_same(a->operands[i], b->operands[i]))
            return false;
    return true;
}

size_t expr_size(const Expr *expr, size_t most)
{
    size_t size = 1;
    for (size_t i = 0; i < expr->operand_count && size <= most; i++)
        size += expr_size(expr->operands[i], most - size);
    return size;
}

void expr_add_leaves(Exprs *leaves, const Expr *expr, Arena *arena)
{
    for (size_t i = 0; expr != NULL && i < expr->operand_count; i++)
        expr_add_leaves(leaves, expr->operands[i], arena);
    if (expr == NULL || expr->operand_count > 0 || expr->kind == EXPR_CONSTANT)
        return;
    for (size_t i = 0; i < leaves->count; i++)
        if (expr_same(leaves->items[i], expr))
            return;
    *APPEND(arena, leaves->items, leaves->count) = expr;
}

static void add_links(Exprs *chain, const Expr *expr, ExprKind kind, Arena *arena)
{
    for (size_t i = 0; i < 2; i++) {
        const Expr *operand = expr->operands[i];
        if (operand->kind == kind && (!operand->definition || !operand->definition->is_lookup))
            add_links(chain, operand, kind, arena);
        else
            *APPEND(arena, chain->items, chain->count) = operand;
    }
}

Exprs expr_chain(const Expr *expr, ExprKind kind, Arena *arena)
{
    Exprs chain = {0};
    if (expr->kind == kind)
        add_links(&chain, expr, kind, arena);
    else
        *APPEND(arena, chain.items, chain.count) = expr;
    return chain;
}

static bool is_settled(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT && expr->value != VALUE_UNKNOWN;
}

static Value evaluate(const Expr *expr)
{
    Node operands[2] = {0};
    for (size_t i = 0; i < expr->operand_count; i++)
        operands[i] =
            (Node){.kind = EXPR_CONSTANT, .value = expr->operands[i]->value, .slot = NO_SLOT};
    const Node node = {.kind = expr->kind, .slot = NO_SLOT, .a = &operands[0], .b = &operands[1]};
    return node_value(&node, NULL);
}

static const Expr *simplify_choice(const Expr *expr, Arena *arena)
{
    const Expr *key = expr->operands[0];
    if (is_settled(key) && expr->kind == EXPR_IF)
        return expr->operands[expr_never_holds(key) ? 2 : 1];
    if (is_settled(key)) {
        const int64_t row = (int64_t)key->value - expr->value + 1;
        if (row >= 1 && row < (int64_t)expr->operand_count)
            return expr->operands[row];
        return expr_constant(arena, expr->type,
                             key->value == VALUE_NONE ? VALUE_NONE : VALUE_UNKNOWN);
    }
    if (expr->kind != EXPR_IF)
        return expr;
    const Expr *then = expr->operands[1];
    const Expr *otherwise = expr->operands[2];
    if (expr_same(then, otherwise))
        return then;
    if (expr->type->kind != TYPE_YES_NO || !(expr_is_fixed(then) || expr_is_fixed(otherwise)))
        return expr;
    const Expr *denied = expr_operation(arena, EXPR_NOT, key, NULL);
    if (expr_is_fixed(then))
        return then->value ? expr_operation(arena, EXPR_OR, key, otherwise)
                           : expr_operation(arena, EXPR_AND, denied, otherwise);
    return otherwise->value ? expr_operation(arena, EXPR_OR, denied, then)
                            : expr_operation(arena, EXPR_AND, key, then);
}

/* For anything but a choice or a loop. */
static const Expr *simplify(const Expr *expr, Arena *arena)
{
    const ExprKind kind = expr->kind;
    const Expr *a = expr->operands[0];
    const Expr *b = expr->operands[expr->operand_count - 1];
    if (is_settled(a) && is_settled(b))
        return expr_constant(arena, expr->type, evaluate(expr));
    if (kind == EXPR_AND || kind == EXPR_OR) {
        const Expr *settled = is_settled(a) ? a : is_settled(b) ? b : NULL;
        if (settled == NULL)
            return expr_same(a, b) ? a : expr;
        if (expr_never_holds(settled) == (kind == EXPR_AND))
            return expr_constant(arena, expr->type, kind == EXPR_OR);
        return settled == a ? b : a;
    }
    if (kind == EXPR_NOT && a->kind == EXPR_NOT && a->definition == NULL)
        return a->operands[0];
    if (kind == EXPR_MULTIPLY && (expr_is(a, 1) || expr_is(b, 1)))
        return expr_is(a, 1) ? b : a;
    if ((kind == EXPR_ADD || kind == EXPR_SUBTRACT) && expr_is(b, 0))
        return a;
    return kind == EXPR_ADD && expr_is(a, 0) ? b : expr;
}

const Expr *expr_operation(Arena *arena, ExprKind kind, const Expr *a, const Expr *b)
{
    const bool is_test = kind == EXPR_NOT || (kind >= EXPR_AND && kind <= EXPR_AT_MOST);
    const Expr **operands = ARENA_NEW(arena, const Expr *, 2);
    operands[0] = a;
    operands[1] = b;
    Expr *made = ARENA_NEW(arena, Expr, 1);
    *made = (Expr){.kind = kind,
                   .type = is_test ? &YES_NO_TYPE : &NUMBER_TYPE,
                   .operands = operands,
                   .operand_count = b ? 2 : 1};
    return simplify(made, arena);
}

static const Expr *simplify_loop(const Scene *scene, const Expr *expr)
{
    const Role *role = &scene->order->roles[expr->index];
    const Expr *body = expr->operands[0];
    if (expr->kind == EXPR_SAME)
        return expr;
    if (!role->optional && (!role->many || (expr->kind != EXPR_SUM && is_settled(body))))
        return body;
    return expr->kind != EXPR_FIRST && expr_is(body, expr->kind == EXPR_ALL) ? body : expr;
}

/* Where the rules ask this of a name or of their own bookkeeping, they ask if there is one. */
static const Expr *simplify_known(const Scene *scene, const Expr *expr)
{
    const Expr *asked = expr->operands[0];
    const Attribute *attribute = scene_attribute(scene, asked);
    if (asked->kind != EXPR_CONSTANT &&
        (type_is_reference(asked->type) || (attribute != NULL && attribute->hidden)))
        return expr;
    return expr_constant(scene->arena, &YES_NO_TYPE, !expr_is(asked, VALUE_UNKNOWN));
}

static const Expr *with_definition(const Expr *expr, const Definition *definition, Arena *arena)
{
    if (definition == NULL || expr->definition == definition)
        return expr;
    Definition *outer = ARENA_NEW(arena, Definition, 1);
    *outer = *definition;
    outer->inner = outer->inner ? outer->inner : expr->definition;
    Expr *copy = ARENA_NEW(arena, Expr, 1);
    *copy = *expr;
    copy->definition = outer;
    return copy;
}

static const Expr *fold_input(const Scene *scene, const Expr *expr)
{
    const Reference *reference = &scene->order->references[expr->index];
    if (reference->kind == REFERENCE_NAMED) {
        const size_t role = scene->order->paths[reference->path].role;
        if (role == NOT_FOUND || !scene->order->roles[role].optional)
            return expr_constant(scene->arena, expr->type, 1);
    } else if (reference->kind == REFERENCE_OPTION) {
        if (scene->options[reference->index] != VALUE_UNKNOWN)
            return expr_constant(scene->arena, expr->type, scene->options[reference->index]);
        if (reference->fallback != NULL && !scene->making->is_given[reference->index])
            return fold(scene, reference->fallback);
    } else if (reference->kind == REFERENCE_FACT && scene->facts_are_results) {
        Expr *result = ARENA_NEW(scene->arena, Expr, 1);
        *result = (Expr){.kind = EXPR_RESULT, .type = expr->type, .index = reference->index};
        return fold(scene->whole, result);
    }
    return expr;
}

static const Expr *fold_leaf(const Scene *scene, const Expr *expr)
{
    if (expr->kind == EXPR_INPUT)
        return fold_input(scene, expr);
    if (expr->kind == EXPR_LET) {
        const Expr *value = fold_let(scene, expr->index);
        const size_t most = expr->type->kind == TYPE_YES_NO ? SMALL_TEST : SMALL_LET;
        const bool is_small =
            scene->order->lets[expr->index].heading.text == NULL && expr_size(value, most) <= most;
        return is_small || value->kind == EXPR_CONSTANT ? value : expr;
    }
    if (expr->kind == EXPR_RESULT && expr_never_holds(fold_result_when(scene, expr->index)))
        return expr_constant(scene->arena, expr->type, VALUE_NONE);
    if (expr->kind != EXPR_ROLL || (expr->part != ROLL_MADE && expr->part < ROLL_SUM))
        return expr;
    const Expr *when = fold_roll_when(scene, expr->index);
    if (expr_never_holds(when))
        return expr_constant(scene->arena, expr->type, expr->part == ROLL_MADE ? 0 : VALUE_NONE);
    return expr->part == ROLL_MADE && expr_is(when, 1) ? when : expr;
}

/* With no `supposed`, it folds the leaves. */
static const Expr *rework(const Scene *scene, const Expr *expr, const Supposed *supposed,
                          size_t count)
{
    Arena *arena = scene->arena;
    const Expr *result = expr;
    if (expr->operand_count == 0) {
        result = supposed ? expr : fold_leaf(scene, expr);
        for (size_t i = 0; supposed != NULL && i < count; i++)
            if (expr_same(supposed[i].leaf, expr))
                result = expr_constant(arena, expr->type, supposed[i].value);
        return with_definition(result, expr->definition, arena);
    }
    const Expr **operands = ARENA_NEW(arena, const Expr *, expr->operand_count);
    for (size_t i = 0; i < expr->operand_count; i++)
        operands[i] = rework(scene, expr->operands[i], supposed, count);
    Expr *copy = ARENA_NEW(arena, Expr, 1);
    *copy = *expr;
    copy->operands = operands;
    if (expr->kind == EXPR_IF || expr->kind == EXPR_SELECT)
        result = simplify_choice(copy, arena);
    else if (expr->kind == EXPR_KNOWN)
        result = simplify_known(scene, copy);
    else
        result = expr_is_loop(expr) ? simplify_loop(scene, copy) : simplify(copy, arena);
    return with_definition(result, expr->definition, arena);
}

static bool can_be_folded(const Expr *expr)
{
    return expr != NULL && expr_size(expr, MOST_TERMS_TO_FOLD) <= MOST_TERMS_TO_FOLD;
}

const Expr *fold(const Scene *scene, const Expr *expr)
{
    return can_be_folded(expr) ? rework(scene, expr, NULL, 0) : expr;
}

const Expr *fold_condition(const Scene *scene, const Expr *condition)
{
    return condition ? fold(scene, condition) : expr_constant(scene->arena, &YES_NO_TYPE, 1);
}

const Expr *fold_supposing(const Scene *scene, const Expr *expr, const Supposed *supposed,
                           size_t count)
{
    return can_be_folded(expr) && count > 0 ? rework(scene, expr, supposed, count) : expr;
}

const Expr *fold_let(const Scene *scene, size_t let)
{
    if (scene->lets[let] == NULL)
        scene->lets[let] = fold(scene, scene->order->lets[let].value);
    return scene->lets[let];
}

const Expr *fold_roll_when(const Scene *scene, size_t roll)
{
    if (scene->roll_whens[roll] == NULL)
        scene->roll_whens[roll] = fold_condition(scene, scene->order->rolls[roll].when);
    return scene->roll_whens[roll];
}

const Expr *fold_result_when(const Scene *scene, size_t result)
{
    if (scene->result_whens[result] == NULL)
        scene->result_whens[result] = fold_condition(scene, scene->order->results[result].when);
    return scene->result_whens[result];
}
