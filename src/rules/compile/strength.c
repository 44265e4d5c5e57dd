/* Whether a rule set has its own say on units that have no strength left. */
#include "rules/compile/parts.h"

/* What some expressions of one order read, at any depth. */
typedef struct {
    const OrderType *order;
    bool *references;
    bool *lets;
} Reads;

static Reads reads_new(const OrderType *order, Arena *scratch)
{
    return (Reads){order, ARENA_NEW(scratch, bool, order->reference_count + 1),
                   ARENA_NEW(scratch, bool, order->let_count + 1)};
}

static void mark(const Reads *reads, const Expr *expr)
{
    if (expr == NULL)
        return;
    if (expr->kind == EXPR_INPUT && !reads->references[expr->index]) {
        reads->references[expr->index] = true;
        mark(reads, reads->order->references[expr->index].fallback);
    } else if (expr->kind == EXPR_LET && !reads->lets[expr->index]) {
        reads->lets[expr->index] = true;
        mark(reads, reads->order->lets[expr->index].value);
    }
    for (size_t i = 0; i < expr->operand_count; i++)
        mark(reads, expr->operands[i]);
}

/* Is it read, and an attribute of a unit that has a role in the order? */
static bool is_read_of_role(const Reads *reads, size_t reference)
{
    const Reference *read = &reads->order->references[reference];
    return reads->references[reference] && read->kind == REFERENCE_ATTRIBUTE &&
           read->path < reads->order->role_count;
}

void strength_find_tests(Rules *rules, Arena *scratch)
{
    /* For each attribute of a unit, whether strength is counted from it and play can change it. */
    const Attributes *attributes = &rules->attributes[OWNER_UNIT];
    bool *counted = ARENA_NEW(&rules->arena, bool, attributes->count + 1);
    const Reads strength = reads_new(&rules->lone_unit, scratch);
    if (rules->strength != NOT_FOUND)
        mark(&strength, rules->lone_unit.lets[rules->strength].value);
    for (size_t i = 0; i < rules->lone_unit.reference_count; i++) {
        const size_t index = rules->lone_unit.references[i].index;
        if (is_read_of_role(&strength, i))
            counted[index] = attribute_follows_play(&attributes->items[index]);
    }
    rules->counts_strength = counted;
    for (size_t o = 0; o < rules->order_count; o++) {
        const OrderType *order = &rules->orders[o];
        const Reads reads = reads_new(order, scratch);
        for (size_t i = 0; i < order->require_count; i++)
            if (!order->requires[i].invariant)
                mark(&reads, order->requires[i].that);
        for (size_t i = 0; i < order->reference_count; i++) {
            const Reference *read = &order->references[i];
            if (!is_read_of_role(&reads, i) || !counted[read->index])
                continue;
            if (role_is_target(&order->roles[read->path]))
                rules->tests_targets_strength = true;
            else
                rules->tests_actors_strength = true;
        }
    }
}
