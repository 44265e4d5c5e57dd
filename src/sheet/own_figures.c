/* Lookups and formulas that belong to one unit, side or turn. Orders call them by name, and
 * troops.c lists them. */
#include "sheet/english.h"

/* The one unit, side or turn whose attributes it reads, apart from blanks; or NOT_FOUND. `key` gets
 * the attribute, if there is just one and it is a word. */
static size_t sole_owner(const Scene *scene, const Expr *expr, const Expr **key)
{
    Exprs leaves = {0};
    expr_add_leaves(&leaves, expr, scene->arena);
    size_t path = NOT_FOUND;
    for (size_t i = 0; i < leaves.count; i++) {
        const Expr *leaf = leaves.items[i];
        if (expr_is_blank(scene, leaf) && leaf->type->kind == TYPE_NUMBER)
            continue;
        const Reference *reference =
            leaf->kind == EXPR_INPUT ? &scene->order->references[leaf->index] : NULL;
        if (reference == NULL || reference->kind != REFERENCE_ATTRIBUTE ||
            (path != NOT_FOUND && path != reference->path))
            return NOT_FOUND;
        *key = path == NOT_FOUND && leaf->type->kind == TYPE_WORD ? leaf : NULL;
        path = reference->path;
    }
    return expr_has_loop(expr) ? NOT_FOUND : path;
}

static OwnFigure *find_figure(const Making *making, const Definition *definition)
{
    for (size_t i = 0; i < making->figure_count; i++)
        if (making->figures[i].value->definition->heading.id == definition->heading.id)
            return &making->figures[i];
    return NULL;
}

static bool same_but_for_owner(const Scene *first, const Expr *a, const Scene *second,
                               const Expr *b)
{
    if (a->kind != b->kind || a->value != b->value || a->operand_count != b->operand_count ||
        scene_attribute(first, a) != scene_attribute(second, b))
        return false;
    for (size_t i = 0; i < a->operand_count; i++)
        if (!same_but_for_owner(first, a->operands[i], second, b->operands[i]))
            return false;
    return true;
}

const char *english_figure(const Scene *scene, const Expr *expr)
{
    Arena *arena = scene->arena;
    const Definition *definition = expr->definition;
    const Expr *key = NULL;
    if (definition == NULL || expr->operand_count == 0 ||
        (!definition->is_lookup && (expr->type->kind == TYPE_YES_NO || expr->kind == EXPR_MIN)) ||
        expr_size(expr, MOST_TERMS_IN_WORDS) > MOST_TERMS_IN_WORDS)
        return NULL;
    const size_t path = sole_owner(scene, expr, &key);
    if (path == NOT_FOUND)
        return NULL;
    Scene *own = ARENA_NEW(arena, Scene, 1);
    *own = scene_neutral(scene);
    own->self = path;
    own->guard = scene->guard;
    OwnFigure *figure = find_figure(scene->making, definition);
    if (figure == NULL) {
        figure = APPEND(arena, scene->making->figures, scene->making->figure_count);
        *figure = (OwnFigure){own, expr, key,
                              ARENA_NEW(arena, bool, key ? (size_t)key->type->high + 1 : 1)};
    } else if (!same_but_for_owner(figure->scene, figure->value, scene, expr)) {
        return NULL; /* other arguments have made it another thing */
    }
    for (Value value = 0; key != NULL && value <= key->type->high; value++)
        figure->is_used[value] |=
            !expr_never_holds(fold_supposing(scene, scene->guard, &(Supposed){key, value}, 1));
    if (key != NULL) /* so that the figures inside it are listed too */
        english_value(own, english_unnamed(expr, arena));
    const char *owner = name_owner(scene, path);
    const char *name = name_of(&definition->heading, arena);
    if (expr->type->kind == TYPE_YES_NO)
        return arena_format(arena, "%s counts as %s", owner, name);
    return arena_format(arena, "%s %s", name_possessive(owner, arena), name);
}
