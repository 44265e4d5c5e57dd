#include "engine/row_key.h"

#include "engine/run.h"

enum { NODES_A_MOVE = 16 };

typedef struct {
    const Node *node;
    bool is_taken_away;
    bool ends_sum;
} Term;

/* A key is some whole columns, and then some sums of terms. */
struct RowKey {
    Slot *whole;
    size_t whole_count;
    Term *terms;
    size_t term_count;
    size_t sum_count;
    size_t node_count;
    bool is_coarser;
    Value *values;
};

/* How a slot or a node stands, from best to worst. */
typedef enum {
    STANDING_CONSTANT,
    STANDING_SETTLED, /* the row decides it */
    STANDING_GROWING, /* likewise, and each further die adds to it an amount that the key decides */
    STANDING_OPEN
} Standing;

typedef struct {
    RowKey *key;
    Standing *slots;
    bool *is_whole;
    Arena *arena;
} KeyMaker;

static Standing worse(Standing a, Standing b)
{
    return a > b ? a : b;
}

static Standing standing_of(const KeyMaker *maker, const Node *node)
{
    if (node == NULL || node->kind == EXPR_CONSTANT)
        return STANDING_CONSTANT;
    if (node->kind == EXPR_INPUT)
        return maker->slots[node->slot];
    const Standing a = standing_of(maker, node->a);
    const Standing b = a == STANDING_OPEN ? a : standing_of(maker, node->b);
    Standing all = worse(worse(a, b), b == STANDING_OPEN ? b : standing_of(maker, node->c));
    for (size_t i = 0; i < node->case_count && all != STANDING_OPEN; i++)
        all = worse(all, standing_of(maker, node->cases[i]));
    const bool grows_evenly =
        node->kind == EXPR_ADD || node->kind == EXPR_SUBTRACT || node->kind == EXPR_NEGATE ||
        (node->kind == EXPR_MULTIPLY && (a != STANDING_GROWING || b != STANDING_GROWING)) ||
        (node->kind == EXPR_IF && a != STANDING_GROWING);
    return all == STANDING_GROWING && !grows_evenly ? STANDING_OPEN : all;
}

static size_t size_of(const Node *node)
{
    return node == NULL ? 0 : 1 + size_of(node->a) + size_of(node->b) + size_of(node->c);
}

static bool is_sum(const Node *node)
{
    return node->kind == EXPR_ADD || node->kind == EXPR_SUBTRACT;
}

/* Adds the terms of a sum that the row decides. */
static void add_terms(const KeyMaker *maker, const Node *node, bool is_taken_away)
{
    RowKey *key = maker->key;
    const Standing standing = standing_of(maker, node);
    if (standing == STANDING_OPEN && is_sum(node)) {
        add_terms(maker, node->a, is_taken_away);
        add_terms(maker, node->b, is_taken_away != (node->kind == EXPR_SUBTRACT));
    } else if (standing != STANDING_OPEN && standing != STANDING_CONSTANT) {
        *APPEND(maker->arena, key->terms, key->term_count) = (Term){node, is_taken_away, false};
        key->node_count += size_of(node);
    }
}

static void add_node(const KeyMaker *maker, const Node *node);

/* Adds what the terms leave out: the inside of what is open, and how fast the rest grows. */
static void add_rest(const KeyMaker *maker, const Node *node)
{
    const Standing standing = standing_of(maker, node);
    if (node == NULL || standing < STANDING_GROWING || node->kind == EXPR_INPUT)
        return;
    const Node *const operands[] = {node->a, node->b, node->c};
    for (size_t i = 0; i < 3 + node->case_count; i++) {
        const Node *operand = i < 3 ? operands[i] : node->cases[i - 3];
        const bool sets_rate =
            (node->kind == EXPR_IF && i == 0) ||
            (node->kind == EXPR_MULTIPLY && standing_of(maker, operand) != STANDING_GROWING);
        if (standing == STANDING_OPEN ? !is_sum(node) : sets_rate)
            add_node(maker, operand);
        else
            add_rest(maker, operand);
    }
}

static void add_node(const KeyMaker *maker, const Node *node)
{
    RowKey *key = maker->key;
    if (node == NULL)
        return;
    const size_t first = key->term_count;
    add_terms(maker, node, false);
    if (key->term_count == first + 1 && key->terms[first].node->kind == EXPR_INPUT) {
        maker->is_whole[key->terms[--key->term_count].node->slot] = true;
    } else if (key->term_count > first) {
        key->terms[key->term_count - 1].ends_sum = true;
        key->sum_count++;
    }
    add_rest(maker, node);
}

static void add_step(const KeyMaker *maker, const Plan *plan, const Step *step)
{
    add_node(maker, step->when);
    add_node(maker, step->value);
    for (size_t i = 0; i < step->more_count; i++)
        add_node(maker, step->more[i]);
    size_t count;
    for (const BandNodes *band = step_bands(plan, step, &count); count-- > 0; band++) {
        add_node(maker, band->when);
        add_node(maker, band->from);
        add_node(maker, band->to);
    }
}

/* A column that may yet be filled or written is kept whole. */
static void find_standings(const KeyMaker *maker, const RowFuture *future)
{
    const Question *question = future->question;
    for (size_t slot = 0; slot < question->plan->slot_count; slot++)
        maker->slots[slot] = future->last_use[slot] == 0 ? STANDING_CONSTANT : STANDING_OPEN;
    for (size_t s = 0; s < future->step_count; s++)
        slots_mark(question->plan->steps[future->steps[s]].writes, maker->is_whole);
    for (size_t i = 0; i < future->columns.count; i++) {
        const Slot slot = future->columns.items[i];
        maker->is_whole[slot] |= question_set(question, slot) != NULL;
        if (!maker->is_whole[slot])
            maker->slots[slot] =
                slots_have(future->growing, slot) ? STANDING_GROWING : STANDING_SETTLED;
    }
    slots_mark(question->keep, maker->is_whole);
}

const RowKey *row_key_new(const RowFuture *future, Arena *arena)
{
    const Plan *plan = future->question->plan;
    RowKey *key = ARENA_NEW(arena, RowKey, 1);
    const KeyMaker maker = {key, ARENA_NEW(arena, Standing, plan->slot_count),
                            ARENA_NEW(arena, bool, plan->slot_count), arena};
    find_standings(&maker, future);
    for (size_t s = 0; s < future->step_count; s++)
        add_step(&maker, plan, &plan->steps[future->steps[s]]);
    for (size_t i = 0; i < future->columns.count; i++)
        if (maker.is_whole[future->columns.items[i]])
            *APPEND(arena, key->whole, key->whole_count) = future->columns.items[i];
    key->is_coarser = key->whole_count < future->columns.count;
    key->values = ARENA_NEW(arena, Value, row_key_length(key));
    return key;
}

bool row_key_is_coarser(const RowKey *key)
{
    return key->is_coarser;
}

size_t row_key_cost(const RowKey *key)
{
    return key->node_count / NODES_A_MOVE;
}

size_t row_key_sums_start(const RowKey *key)
{
    return 1 + key->whole_count;
}

size_t row_key_length(const RowKey *key)
{
    return 1 + key->whole_count + key->sum_count;
}

const Value *row_key_of(const RowKey *key, Value first, const Value *frame)
{
    Value *next = key->values;
    *next++ = first;
    for (size_t i = 0; i < key->whole_count; i++)
        *next++ = frame[key->whole[i]];
    Value sum = 0;
    for (const Term *term = key->terms; term < END_OF(key->terms, key->term_count); term++) {
        const Value value = node_value(term->node, frame);
        sum = term->is_taken_away ? value_subtract(sum, value) : value_add(sum, value);
        if (term->ends_sum) {
            *next++ = sum;
            sum = 0;
        }
    }
    return key->values;
}
