/* A fight runs an order's consequences once for each way in which its dice can fall. So what they
 * ask of the dice is moved into lets, which the engine weighs: "3d6 at least 11" then has two ways
 * and not sixteen, and an exploding die is followed exactly as far as it can matter. */
#include "rules/compile/parts.h"

#include "rules/compile/build.h"

typedef enum {
    TRAIT_THROWN = 1U << 0U,   /* dice have a part in it */
    TRAIT_ENDLESS = 1U << 1U,  /* it reads an exploding roll */
    TRAIT_CHANGING = 1U << 2U, /* it reads something that consequences may change */
} Trait;

/* What is known of a let, or of a result that is a formula. */
typedef struct {
    bool is_known;
    unsigned traits;
    const Expr *copy;
} Known;

typedef struct {
    Draft *draft;
    Loader *loader;
    Known *lets;
    Known *results;
    bool *written; /* for each reference: an earlier consequence may have changed it */
} Lifting;

/* NULL unless it is a let or a formula's result, which then `value` gives. */
static Known *known_of(const Lifting *lifting, const Expr *expr, const Expr **value)
{
    const Draft *draft = lifting->draft;
    if (expr->kind == EXPR_LET) {
        *value = draft->lets[expr->index].value;
        return &lifting->lets[expr->index];
    }
    if (expr->kind != EXPR_RESULT || draft->results[expr->index].kind != RESULT_FORMULA)
        return NULL;
    *value = draft->results[expr->index].value;
    return &lifting->results[expr->index];
}

static unsigned traits_of_input(const Lifting *lifting, Reference reference)
{
    if (reference.kind != REFERENCE_ATTRIBUTE)
        return reference.fallback != NULL ? TRAIT_CHANGING : 0;
    const Attribute *attribute = &draft_declared(lifting->draft, reference)->items[reference.index];
    return attribute->written || attribute->automatic || reference.fallback != NULL ? TRAIT_CHANGING
                                                                                    : 0;
}

static unsigned traits_of(const Lifting *lifting, const Expr *expr)
{
    const Expr *value = NULL;
    Known *known = known_of(lifting, expr, &value);
    if (known != NULL && !known->is_known) {
        known->is_known = true;
        known->traits = traits_of(lifting, value) | (expr->kind == EXPR_RESULT ? TRAIT_THROWN : 0);
        /* What dice have a part in is worked out once, as the round begins. */
        if ((known->traits & TRAIT_THROWN) != 0)
            known->traits &= ~(unsigned)TRAIT_CHANGING;
    }
    if (known != NULL)
        return known->traits;
    if (expr->kind == EXPR_INPUT)
        return traits_of_input(lifting, lifting->draft->references[expr->index]);
    if (expr->kind == EXPR_RESULT)
        return TRAIT_THROWN;
    if (expr->kind == EXPR_ROLL && expr->part >= ROLL_SUM)
        return TRAIT_THROWN |
               (lifting->draft->rolls[expr->index].explosion != EXPLOSION_NONE ? TRAIT_ENDLESS : 0);
    unsigned traits = 0;
    for (size_t i = 0; i < expr->operand_count; i++)
        traits |= traits_of(lifting, expr->operands[i]);
    return traits;
}

static const Expr *as_let(const Lifting *lifting, const Expr *value)
{
    if (value == NULL)
        return NULL;
    const Heading heading = {.id = "read", .position = lifting->draft->node->tag.position};
    return build_leaf(lifting->loader, EXPR_LET, value->type,
                      draft_add_let(lifting->draft, heading, value, true));
}

static const Expr *with_operands(const Lifting *lifting, const Expr *expr,
                                 const Expr *(*change)(const Lifting *, const Expr *))
{
    if (expr->operand_count == 0)
        return expr;
    const Expr **operands = ARENA_NEW(&lifting->loader->scratch, const Expr *, expr->operand_count);
    for (size_t i = 0; i < expr->operand_count; i++)
        operands[i] = change(lifting, expr->operands[i]);
    return build_expr(lifting->loader, *expr, operands, expr->operand_count);
}

/* The engine follows a result to its end, since a result is there to be shown. This reads copies
 * that are only lets. */
static const Expr *without_results(const Lifting *lifting, const Expr *expr)
{
    if ((traits_of(lifting, expr) & TRAIT_ENDLESS) == 0)
        return expr;
    const Expr *value = NULL;
    Known *known = known_of(lifting, expr, &value);
    if (known == NULL)
        return with_operands(lifting, expr, without_results);
    if (known->copy == NULL && !lifting->loader->exhausted) {
        value = without_results(lifting, value);
        const Expr *when =
            expr->kind == EXPR_RESULT ? lifting->draft->results[expr->index].when : NULL;
        if (when != NULL)
            value = build_if(lifting->loader, expr->type, when, value,
                             build_constant(lifting->loader, expr->type, VALUE_NONE));
        known->copy = as_let(lifting, value);
    }
    return known->copy;
}

/* Makes a let of each largest part that dice have a part in, and that nothing can change. */
static const Expr *lift(const Lifting *lifting, const Expr *expr)
{
    const unsigned traits = expr != NULL ? traits_of(lifting, expr) : 0;
    if ((traits & TRAIT_THROWN) == 0 || expr->operand_count == 0)
        return expr;
    if ((traits & TRAIT_CHANGING) != 0)
        return with_operands(lifting, expr, lift);
    return as_let(lifting, without_results(lifting, expr));
}

static bool reads_written(const Lifting *lifting, const Expr *expr)
{
    bool reads = expr->kind == EXPR_INPUT && lifting->written[expr->index];
    for (size_t i = 0; i < expr->operand_count && !reads; i++)
        reads = reads_written(lifting, expr->operands[i]);
    return reads;
}

static const Expr *held_within(const Lifting *lifting, const Expr *expr, Value low, Value high)
{
    Loader *loader = lifting->loader;
    expr =
        build_binary(loader, EXPR_MAX, without_results(lifting, expr), build_number(loader, low));
    return as_let(lifting, build_binary(loader, EXPR_MIN, expr, build_number(loader, high)));
}

/* What reads an exploding roll is moved whole where it can be, though it must then be weighed for
 * each position. `type` is that of the attribute which takes the value, or NULL for a condition. */
static const Expr *lift_in_effect(const Lifting *lifting, const Expr *expr, const Type *type)
{
    if (expr == NULL || (traits_of(lifting, expr) & TRAIT_ENDLESS) == 0)
        return lift(lifting, expr);
    const bool is_number = type != NULL && type->kind == TYPE_NUMBER;
    if (!reads_written(lifting, expr))
        return is_number ? held_within(lifting, expr, type->low, type->high)
                         : as_let(lifting, without_results(lifting, expr));
    const Expr *const *terms = expr->operands;
    if (!is_number || expr->kind != EXPR_ADD || terms[0]->kind != EXPR_INPUT ||
        terms[0]->type != type || reads_written(lifting, terms[1]))
        return lift(lifting, expr);
    /* To add more than its whole range can change nothing further. */
    return build_binary(
        lifting->loader, EXPR_ADD, terms[0],
        held_within(lifting, terms[1], type->low - type->high, type->high - type->low));
}

static void lift_effect(const Lifting *lifting, Effect *effect)
{
    effect->when = lift_in_effect(lifting, effect->when, NULL);
    if (effect->kind != EFFECT_GROUP) {
        const Reference changed = lifting->draft->references[effect->reference];
        const Type *type = draft_declared(lifting->draft, changed)->items[changed.index].type;
        effect->value = lift_in_effect(lifting, effect->value, type);
        lifting->written[effect->reference] = true;
    }
    Effect *children = ARENA_NEW(lifting->loader->arena, Effect, effect->child_count);
    for (size_t i = 0; i < effect->child_count; i++) {
        children[i] = effect->children[i];
        lift_effect(lifting, &children[i]);
    }
    effect->children = children;
}

static void lift_let(const Lifting *lifting, size_t let)
{
    if (let == NOT_FOUND)
        return;
    const Expr *value = lift(lifting, lifting->draft->lets[let].value);
    lifting->draft->lets[let].value = value;
}

void fight_readings_lift(Loader *loader)
{
    const FightTerms *terms = loader->fight;
    if (terms == NULL || loader->fault_count > 0)
        return;
    Draft *draft = &loader->drafts[terms->order];
    Arena *scratch = &loader->scratch;
    const Lifting lifting = {draft, loader, ARENA_NEW(scratch, Known, draft->order.let_count),
                             ARENA_NEW(scratch, Known, draft->order.result_count),
                             ARENA_NEW(scratch, bool, draft->order.reference_count)};
    for (size_t i = 0; i < draft->order.effect_count; i++)
        lift_effect(&lifting, &draft->effects[i]);
    for (size_t i = 0; i < loader->rules->ending_count; i++)
        if (loader->rules->endings[i].order == terms->order)
            lift_let(&lifting, loader->rules->endings[i].when);
    lift_let(&lifting, terms->untils[0]);
    lift_let(&lifting, terms->untils[1]);
}
