#include "sheet/grid.h"

#include "write/article.h"

enum { MOST_CELLS = 400, MOST_TERMS_IN_GRID = 1000, MOST_WORK_FOR_SHEET = 300000 };

void grid_add_keys(Exprs *keys, const Scene *scene, const Expr *expr)
{
    Exprs leaves = {0};
    expr_add_leaves(&leaves, expr, scene->arena);
    for (size_t i = 0; i < leaves.count; i++)
        if (!expr_is_blank(scene, leaves.items[i]) || leaves.items[i]->type->kind != TYPE_NUMBER)
            expr_add_leaves(keys, english_unnamed(leaves.items[i], scene->arena), scene->arena);
}

/* Widens `span` to the numbers that the key is compared with. False if it is read in another way,
 * or inside a loop over units. */
static bool widen_to_compared(ValueSet *span, const Expr *key, const Expr *expr)
{
    if (expr == NULL)
        return true;
    if (expr->kind == EXPR_EQUAL && expr_same(expr->operands[0], key) &&
        expr_is_fixed(expr->operands[1])) {
        *span = set_union(*span, set_of(expr->operands[1]->value));
        return true;
    }
    for (size_t i = 0; i < expr->operand_count; i++)
        if (!widen_to_compared(span, key, expr->operands[i]))
            return false;
    return !expr_same(expr, key);
}

/* A number that is worked out has no bounds of its own, so it takes those of the cases for it. */
static ValueSet span_of(const Expr *key, Exprs exprs)
{
    if (key->type->kind > TYPE_WORD)
        return (ValueSet){0};
    if (key->type->high - key->type->low < MOST_CELLS)
        return set_range(key->type->low, key->type->high);
    ValueSet span = {0};
    for (size_t i = 0; i < exprs.count; i++)
        if (!widen_to_compared(&span, key, exprs.items[i]))
            return (ValueSet){0};
    return span;
}

static const Expr *suppose(const Grid *grid, const Expr *expr, Value first, Value second)
{
    const Supposed supposed[2] = {{grid->axes[0].key, first}, {grid->axes[1].key, second}};
    return fold_supposing(grid->scene, expr, supposed, grid->axes[1].key ? 2 : 1);
}

/* All that the expressions come to for one value of a key, as a list to compare. */
static Exprs slice_at(const Grid *grid, Exprs exprs, size_t axis, Value value, ValueSet other)
{
    Exprs slice = {0};
    for (Value across = other.low; across <= other.high; across++)
        for (size_t i = 0; i < exprs.count; i++)
            if (exprs.items[i] != NULL)
                *APPEND(grid->scene->arena, slice.items, slice.count) =
                    suppose(grid, exprs.items[i], axis ? across : value, axis ? value : across);
    return slice;
}

static bool are_alike(Exprs a, Exprs b)
{
    for (size_t i = 0; i < a.count && i < b.count; i++)
        if (!expr_same(a.items[i], b.items[i]) || expr_is(a.items[i], VALUE_UNKNOWN) ||
            (a.items[i]->definition == NULL) != (b.items[i]->definition == NULL))
            return false;
    return true;
}

/* Numbers are put together only with their neighbours. */
static void group_values(Grid *grid, Exprs exprs, size_t index, ValueSet own, ValueSet other)
{
    Arena *arena = grid->scene->arena;
    GridAxis *axis = &grid->axes[index];
    Exprs *slices = ARENA_NEW(arena, Exprs, (size_t)(own.high - own.low) + 1);
    const bool is_number = axis->key != NULL && axis->key->type->kind == TYPE_NUMBER;
    for (Value value = own.low; value <= own.high; value++) {
        const Exprs slice = axis->key ? slice_at(grid, exprs, index, value, other) : (Exprs){0};
        size_t group = is_number && axis->group_count > 0 ? axis->group_count - 1 : 0;
        while (group < axis->group_count && !are_alike(slices[group], slice))
            group++;
        if (group == axis->group_count)
            *APPEND(arena, axis->groups, axis->group_count) = (Alike){0};
        slices[group] = slice;
        *APPEND(arena, axis->groups[group].values, axis->groups[group].count) = value;
    }
}

static bool can_be_tabled(const Expr *expr)
{
    for (size_t i = 0; expr != NULL && i < expr->operand_count; i++)
        if (expr_is_loop(expr) || expr->kind == EXPR_KNOWN || !can_be_tabled(expr->operands[i]))
            return false;
    return true;
}

bool grid_make(Grid *grid, const Scene *scene, Exprs keys, Exprs exprs)
{
    size_t terms = 0;
    for (size_t i = 0; i < exprs.count && terms <= MOST_TERMS_IN_GRID; i++)
        terms += exprs.items[i] ? expr_size(exprs.items[i], MOST_TERMS_IN_GRID) : 0;
    if (keys.count == 0 || keys.count > 2 || terms > MOST_TERMS_IN_GRID)
        return false;
    for (size_t i = 0; i < exprs.count; i++)
        if (!can_be_tabled(exprs.items[i]))
            return false;
    *grid = (Grid){.scene = scene};
    ValueSet spans[2] = {set_of(0), set_of(0)};
    int64_t cells = 1;
    for (size_t i = 0; i < keys.count; i++) {
        grid->axes[i].key = keys.items[i];
        spans[i] = span_of(keys.items[i], exprs);
        cells *= (int64_t)spans[i].high - spans[i].low + 1;
        if (set_is_empty(spans[i]) || cells > MOST_CELLS)
            return false;
    }
    if (scene->making->grid_work + ((size_t)cells * terms) > MOST_WORK_FOR_SHEET)
        return false;
    scene->making->grid_work += (size_t)cells * terms;
    group_values(grid, exprs, 0, spans[0], spans[1]);
    group_values(grid, exprs, 1, spans[1], spans[0]);
    return true;
}

bool grid_of_value(Grid *grid, const Scene *scene, const Expr *expr)
{
    Exprs keys = {0};
    grid_add_keys(&keys, scene, expr);
    for (size_t i = 0; i < keys.count; i++)
        if (keys.items[i]->type->high - keys.items[i]->type->low >= MOST_CELLS)
            return false;
    if (expr->operand_count == 0 || !grid_make(grid, scene, keys, (Exprs){&expr, 1}))
        return false;
    for (size_t i = 0; i < grid->axes[0].group_count; i++)
        for (size_t j = 0; j < grid->axes[1].group_count; j++)
            if (grid_at(grid, expr, i, j)->operand_count > 0)
                return false;
    return true;
}

const Expr *grid_at(const Grid *grid, const Expr *expr, size_t first, size_t second)
{
    if (grid->axes[0].key == NULL)
        return expr;
    return suppose(grid, expr, grid->axes[0].groups[first].values[0],
                   grid->axes[1].groups[second].values[0]);
}

const char *grid_key_title(const Grid *grid, size_t axis)
{
    const char *name = name_leaf(grid->scene, grid->axes[axis].key);
    name = prose_replaced(prose_replaced(name, "“", "", grid->scene->arena), "”", "",
                          grid->scene->arena);
    const bool has_article = prose_starts(name, "the |its ");
    return capitalised(has_article ? name + 4 : name, grid->scene->arena);
}

const char *grid_label(const Grid *grid, size_t axis, size_t group)
{
    Arena *arena = grid->scene->arena;
    const Type *type = grid->axes[axis].key->type;
    const Alike *alike = &grid->axes[axis].groups[group];
    if (type->kind == TYPE_NUMBER)
        return english_range(grid->scene, expr_constant(arena, type, alike->values[0]),
                             expr_constant(arena, type, alike->values[alike->count - 1]));
    Text text = text_new(arena);
    for (size_t i = 0; i < alike->count; i++) {
        text_separate(&text, ", ");
        text_add(&text, name_value(grid->scene, type, alike->values[i]));
    }
    return text_string(&text);
}

const Expr *grid_condition(const Grid *grid, const Alike *alike)
{
    Arena *arena = grid->scene->arena;
    const Expr *key = grid->axes[0].key;
    const bool is_run =
        (size_t)(alike->values[alike->count - 1] - alike->values[0]) + 1 == alike->count;
    if (key->type->kind == TYPE_NUMBER && alike->count > 3 && is_run) {
        const Expr *low = expr_constant(arena, key->type, alike->values[0]);
        const Expr *high = expr_constant(arena, key->type, alike->values[alike->count - 1]);
        const Expr *from = expr_operation(arena, EXPR_AT_MOST, low, key);
        const Expr *to = expr_operation(arena, EXPR_AT_MOST, key, high);
        if (low->value == key->type->low || high->value == key->type->high)
            return low->value == key->type->low ? to : from;
        return expr_operation(arena, EXPR_AND, from, to);
    }
    const Expr *any = expr_constant(arena, &YES_NO_TYPE, 0);
    for (size_t i = 0; i < alike->count; i++) {
        const Expr *value = expr_constant(arena, key->type, alike->values[i]);
        any = expr_operation(arena, EXPR_OR, any, expr_operation(arena, EXPR_EQUAL, key, value));
    }
    return any;
}
