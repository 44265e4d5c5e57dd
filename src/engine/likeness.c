#include "engine/likeness.h"

typedef struct {
    MemoKey *key;
    const Value *frame;
    const bool *thrown; /* for each slot: the second stage writes it */
} Likeness;

/* Adds nothing, and gives false, if no die has a part in the node. */
static bool add_parts(const Likeness *likeness, const Node *node)
{
    if (node == NULL || node->kind == EXPR_CONSTANT)
        return false;
    if (node->kind == EXPR_INPUT)
        return likeness->thrown[node->slot];
    const Node *const operands[] = {node->a, node->b, node->c};
    const size_t start = likeness->key->length;
    bool chancy = false;
    for (size_t i = 0; i < 3 + node->case_count; i++) {
        const Node *part = i < 3 ? operands[i] : node->cases[i - 3];
        if (add_parts(likeness, part))
            chancy = true;
        else if (part != NULL && part->kind != EXPR_CONSTANT)
            key_add(likeness->key, node_value(part, likeness->frame));
    }
    if (!chancy)
        likeness->key->length = start;
    return chancy;
}

static void add_node(const Likeness *likeness, const Node *node)
{
    if (node != NULL && !add_parts(likeness, node))
        key_add(likeness->key, node_value(node, likeness->frame));
}

static void add_step(const Likeness *likeness, const Plan *plan, const Step *step)
{
    add_node(likeness, step->when);
    add_node(likeness, step->value);
    for (size_t i = 0; i < step->more_count; i++)
        add_node(likeness, step->more[i]);
    size_t count;
    for (const BandNodes *band = step_bands(plan, step, &count); count-- > 0; band++) {
        add_node(likeness, band->when);
        add_node(likeness, band->from);
        add_node(likeness, band->to);
    }
    for (size_t i = 0; step->class->adds_up && i < step->writes.count; i++)
        key_add(likeness->key, likeness->frame[step->writes.items[i]]);
}

void likeness_add(MemoKey *key, const Staging *staging, const Plan *plan, const Value *frontier)
{
    Value *frame = ARENA_NEW(key->arena, Value, plan->slot_count);
    bool *thrown = ARENA_NEW(key->arena, bool, plan->slot_count);
    for (size_t i = 0; i < staging->frontier.count; i++)
        frame[staging->frontier.items[i]] = frontier[i];
    for (size_t i = 0; i < staging->supplied_count; i++)
        frame[staging->supplied[i].slot] = set_only(staging->supplied[i].set);
    for (size_t s = 0; s < plan->step_count; s++)
        if (staging->dice[s])
            slots_mark(plan->steps[s].writes, thrown);
    const Likeness likeness = {key, frame, thrown};
    for (size_t s = 0; s < plan->step_count; s++)
        if (staging->dice[s])
            add_step(&likeness, plan, &plan->steps[s]);
    for (size_t i = 0; i < staging->wanted.count; i++)
        key_add(key, frame[staging->wanted.items[i]]);
}
