#include "request/form/reads.h"

enum { MOST_VALUES_TRIED = 32 };

/* Follows expressions through lets and worked-out defaults, and marks what they come to. */
typedef struct {
    const Scene *scene;
    bool follows_defaults;
    bool *references;
    bool *lets;
    bool *dice;
} Trace;

static Trace trace_new(const Scene *scene, bool follows_defaults)
{
    Arena *arena = scene->arena;
    return (Trace){scene, follows_defaults,
                   ARENA_NEW(arena, bool, scene->order->reference_count + 1),
                   ARENA_NEW(arena, bool, scene->order->let_count + 1),
                   ARENA_NEW(arena, bool, scene->making->rules->die_count + 1)};
}

static void trace_folded(const Trace *trace, const Expr *expr)
{
    if (expr == NULL)
        return;
    for (size_t i = 0; i < expr->operand_count; i++)
        trace_folded(trace, expr->operands[i]);
    if (expr_is_fixed(expr) && expr->type->kind == TYPE_DIE) {
        trace->dice[expr->value] = true;
    } else if (expr->kind == EXPR_LET && !trace->lets[expr->index]) {
        trace->lets[expr->index] = true;
        trace_folded(trace, fold_let(trace->scene, expr->index));
    } else if (expr->kind == EXPR_INPUT && !trace->references[expr->index]) {
        trace->references[expr->index] = true;
        if (trace->follows_defaults)
            trace_folded(trace,
                         fold(trace->scene, trace->scene->order->references[expr->index].fallback));
    }
}

static void trace_expr(const Trace *trace, const Expr *expr)
{
    trace_folded(trace, fold(trace->scene, expr));
}

/* False if it never holds, so that what it guards is never read. */
static bool trace_guard(const Trace *trace, const Expr *when)
{
    const Expr *folded = fold_condition(trace->scene, when);
    trace_folded(trace, folded);
    return !expr_never_holds(folded);
}

static void trace_dice(const Trace *trace, const Roll *roll)
{
    trace_expr(trace, roll->number);
    trace_expr(trace, roll->die);
    for (size_t i = 0; i < roll->with_count; i++) {
        trace_expr(trace, roll->with[i].number);
        trace_expr(trace, roll->with[i].die);
    }
}

static void trace_roll(const Trace *trace, const Roll *roll)
{
    if (!trace_guard(trace, roll->when))
        return;
    trace_dice(trace, roll);
    const Expr *const parts[] = {roll->keep, roll->bonus, roll->against, roll->least_net,
                                 roll->most_net};
    for (size_t i = 0; i < sizeof parts / ITEM_SIZE(parts); i++)
        trace_expr(trace, parts[i]);
    for (size_t i = 0; i < roll->again_count; i++) {
        if (trace_guard(trace, roll->agains[i].when)) {
            trace_expr(trace, roll->agains[i].from);
            trace_expr(trace, roll->agains[i].to);
        }
    }
    for (size_t i = 0; i < roll->modifier_count; i++)
        if (trace_guard(trace, roll->modifiers[i].when))
            trace_expr(trace, roll->modifiers[i].add);
    for (size_t i = 0; i < roll->reading_count; i++) {
        trace_expr(trace, roll->readings[i].from);
        trace_expr(trace, roll->readings[i].to);
        trace_expr(trace, roll->readings[i].start);
        trace_expr(trace, roll->readings[i].next);
    }
    for (size_t i = 0; roll->draw != NULL && i < roll->draw->deck->card_count; i++)
        trace_expr(trace, roll->draw->copies[i]);
}

static void trace_result(const Trace *trace, const Result *result)
{
    if (!trace_guard(trace, result->when))
        return;
    trace_expr(trace, result->value);
    for (size_t i = 0; i < result->band_count; i++) {
        if (trace_guard(trace, result->bands[i].when)) {
            trace_expr(trace, result->bands[i].from);
            trace_expr(trace, result->bands[i].to);
        }
    }
}

static void trace_effects(const Trace *trace, const Effect *effects, size_t count)
{
    for (const Effect *effect = effects; effect != END_OF(effects, count); effect++) {
        if (trace_guard(trace, effect->when)) {
            trace_expr(trace, effect->value);
            trace_effects(trace, effect->children, effect->child_count);
        }
    }
}

static void note_bearing(const Trace *trace, Bearing *bearings, Bearing bearing)
{
    for (size_t i = 0; i < trace->scene->order->reference_count; i++)
        if (trace->references[i] && bearings[i] == BEARS_NOTHING)
            bearings[i] = bearing;
}

const Bearing *order_bearings(const Scene *scene)
{
    const OrderType *order = scene->order;
    Bearing *bearings = ARENA_NEW(scene->arena, Bearing, order->reference_count + 1);
    const Trace trace = trace_new(scene, true);
    for (size_t i = 0; i < order->roll_count; i++)
        trace_roll(&trace, &order->rolls[i]);
    for (size_t i = 0; i < order->result_count; i++)
        trace_result(&trace, &order->results[i]);
    note_bearing(&trace, bearings, BEARS_RESULTS);
    for (size_t i = 0; i < order->require_count; i++) {
        const Require *require = &order->requires[i];
        if (!require->invariant && !expr_is(fold(scene, require->that), 1) &&
            trace_guard(&trace, require->when))
            trace_expr(&trace, require->that);
    }
    note_bearing(&trace, bearings, BEARS_LEGALITY);
    trace_effects(&trace, order->effects, order->effect_count);
    note_bearing(&trace, bearings, BEARS_CONSEQUENCES);
    return bearings;
}

bool roll_can_be_made(const Scene *scene, size_t roll)
{
    return !expr_never_holds(fold_roll_when(scene, roll));
}

static bool modifier_can_apply(const Scene *scene, const Modifier *modifier)
{
    return !expr_never_holds(fold_condition(scene, modifier->when)) &&
           !expr_is(fold(scene, modifier->add), 0);
}

/* Adds an entry for each value of the reference that settles the modifier. False if none does. */
static bool add_values(const Scene *scene, size_t reference, Brought brought, Broughts *list)
{
    const Attribute *attribute = scene_referred_to(scene, reference);
    const Type *type = attribute != NULL ? attribute->type : &NUMBER_TYPE;
    if ((type->kind != TYPE_YES_NO && type->kind != TYPE_WORD) || type->high >= MOST_VALUES_TRIED)
        return false;
    const Expr *when = fold_condition(scene, brought.modifier->when);
    const Expr *add = fold(scene, brought.modifier->add);
    Exprs leaves = {0};
    expr_add_leaves(&leaves, when, scene->arena);
    expr_add_leaves(&leaves, add, scene->arena);
    const size_t before = list->count;
    for (size_t i = 0; i < leaves.count; i++) {
        if (leaves.items[i]->kind != EXPR_INPUT || leaves.items[i]->index != reference)
            continue;
        for (brought.when = type->low; brought.when <= type->high; brought.when++) {
            const Supposed supposed = {leaves.items[i], brought.when};
            const Expr *amount = fold_supposing(scene, add, &supposed, 1);
            brought.amount = amount->value;
            if (expr_is(fold_supposing(scene, when, &supposed, 1), 1) && expr_is_fixed(amount) &&
                amount->value != 0)
                *APPEND(scene->arena, list->items, list->count) = brought;
        }
    }
    return list->count > before;
}

const Broughts *order_brings(const Scene *scene)
{
    const OrderType *order = scene->order;
    Broughts *lists = ARENA_NEW(scene->arena, Broughts, order->reference_count + 1);
    for (size_t r = 0; r < order->roll_count; r++) {
        const Roll *roll = &order->rolls[r];
        for (size_t m = 0; roll_can_be_made(scene, r) && m < roll->modifier_count; m++) {
            const Brought brought = {roll, &roll->modifiers[m], VALUE_UNKNOWN, VALUE_UNKNOWN};
            if (!modifier_can_apply(scene, brought.modifier))
                continue;
            const Trace trace = trace_new(scene, false);
            trace_expr(&trace, brought.modifier->when);
            trace_expr(&trace, brought.modifier->add);
            for (size_t i = 0; i < order->reference_count; i++)
                if (trace.references[i] && !add_values(scene, i, brought, &lists[i]))
                    *APPEND(scene->arena, lists[i].items, lists[i].count) = brought;
        }
    }
    return lists;
}

const bool *roll_dice_used(const Scene *scene, const Roll *roll)
{
    const Trace trace = trace_new(scene, false);
    trace_dice(&trace, roll);
    return trace.dice;
}

Value roll_dice_count(const Scene *scene, const Roll *roll)
{
    const Expr *count = fold(scene, roll->number);
    for (size_t i = 0; i < roll->with_count; i++)
        count = expr_operation(scene->arena, EXPR_ADD, count, fold(scene, roll->with[i].number));
    return expr_is_fixed(count) ? count->value : VALUE_UNKNOWN;
}
