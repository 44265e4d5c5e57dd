/* Making diagrams, and combining them. */
#include "audit/search/diagram_store.h"
#include "base/memory.h"

#include <stdlib.h>

/* Beyond these sizes a table outgrows the processor's caches, and each look at it costs more. */
enum { LARGE = 1 << 16, VAST = 1 << 19 };

/* What it costs to give an input one of its values. A vast range is charged at once for what will
 * be made of it, and so is refused before any time is spent. */
enum { EFFORT_A_VALUE = 12, EFFORT_A_VALUE_OF_MANY = 200 };

Diagrams *diagrams_new(const Plan *plan, Slots asked, Effort *effort)
{
    Diagrams *store = memory_new(1, sizeof *store);
    *store = (Diagrams){.plan = plan,
                        .asked = asked,
                        .effort = effort,
                        .situation = memory_new(plan->input_count + 1, sizeof(Value))};
    for (size_t level = 0; level < asked.count; level++)
        store->situation[asked.items[level]] = level_type(store, (Value)level)->low;
    diagram_constant(store, LEFT_OUT);
    diagram_constant(store, 1);
    return store;
}

void diagrams_free(Diagrams *store)
{
    tuples_free(&store->nodes);
    tuples_free(&store->combined);
    free(store->runs.items);
    free(store->cursors.items);
    free(store->met.items);
    free(store->met_places.items);
    free(store->answers.items);
    free(store->listed.items);
    free(store->places.items);
    free(store->situation);
    free(store);
}

static void stack_make_room(ValueStack *stack, size_t more)
{
    if (stack->count + more > stack->capacity)
        stack->items =
            memory_reserve(stack->items, &stack->capacity, stack->count + more, sizeof(Value));
}

void stack_push(ValueStack *stack, Value value)
{
    stack_make_room(stack, 1);
    stack->items[stack->count++] = value;
}

size_t node_begin(Diagrams *store, Value level)
{
    stack_push(&store->runs, level);
    return store->runs.count - 1;
}

void node_add_run(Diagrams *store, size_t start, Value last, Diagram next)
{
    ValueStack *runs = &store->runs;
    if (runs->count > start + 1 && runs->items[runs->count - RUN_SIZE + RUN_NEXT] == (Value)next)
        runs->count -= RUN_SIZE;
    stack_make_room(runs, RUN_SIZE);
    runs->items[runs->count++] = last;
    runs->items[runs->count++] = (Value)next;
}

Diagram node_finish(Diagrams *store, size_t start)
{
    const Value *row = store->runs.items + start;
    const size_t length = store->runs.count - start;
    store->runs.count = start;
    if (length == 1 + RUN_SIZE)
        return (Diagram)row[1 + RUN_NEXT];
    return (Diagram)tuples_add(&store->nodes, row, length);
}

Diagram node_next(const Diagrams *store, Diagram node, Value value)
{
    size_t first = 0;
    for (size_t last = node_run_count(store, node) - 1; first < last;) {
        const size_t middle = (first + last) / 2;
        if (node_run(store, node, middle)[RUN_LAST] < value)
            first = middle + 1;
        else
            last = middle;
    }
    return (Diagram)node_run(store, node, first)[RUN_NEXT];
}

Diagram diagram_constant(Diagrams *store, Value value)
{
    const Value row[] = {LEAF_LEVEL, value};
    return (Diagram)tuples_add(&store->nodes, row, COUNT_OF(row));
}

bool diagram_is_constant(const Diagrams *store, Diagram diagram, Value *value)
{
    *value = node_row(store, diagram)[1];
    return node_row(store, diagram)[0] == LEAF_LEVEL;
}

static Diagram make_range(Diagrams *store, Slot input, Value low, Value high, bool with_values)
{
    const Type *type = store->plan->inputs[input].attribute->type;
    low = low > type->low ? low : type->low;
    high = high < type->high ? high : type->high;
    const size_t span = low > high || !with_values ? 0 : (size_t)(high - low);
    const size_t work = 1 + span * (span > LARGE ? EFFORT_A_VALUE_OF_MANY : EFFORT_A_VALUE);
    if (low > high || !effort_spend(store->effort, work, NOT_FOUND, input))
        return NOWHERE;
    const size_t start = node_begin(store, (Value)slots_place(store->asked, input));
    if (low > type->low)
        node_add_run(store, start, low - 1, NOWHERE);
    for (Value value = with_values ? low : high; value <= high; value++)
        node_add_run(store, start, value,
                     with_values ? diagram_constant(store, value) : EVERYWHERE);
    if (high < type->high)
        node_add_run(store, start, type->high, NOWHERE);
    return node_finish(store, start);
}

Diagram diagram_range(Diagrams *store, Slot input, Value low, Value high)
{
    return make_range(store, input, low, high, false);
}

Diagram diagram_input(Diagrams *store, Slot input, Value low, Value high)
{
    return make_range(store, input, low, high, true);
}

Value diagram_at(const Diagrams *store, Diagram diagram, const Value *situation)
{
    const Value *row = node_row(store, diagram);
    for (; row[0] != LEAF_LEVEL; row = node_row(store, diagram))
        diagram = node_next(store, diagram, situation[store->asked.items[row[0]]]);
    return row[1];
}

/* Parts that are constant, or the same as another, are not followed. */
typedef struct {
    Diagrams *store;
    Combiner combiner;
    size_t width;  /* how many are followed */
    size_t needed; /* of those */
    size_t count;
    Value *places; /* for each part, which is followed for it; -1 for none */
    Value *values; /* for each part */
} Combining;

static Diagram combine_leaves(const Combining *combining, const Value *leaves)
{
    Diagrams *store = combining->store;
    for (size_t i = 0; i < combining->count; i++)
        if (combining->places[i] >= 0)
            combining->values[i] = node_row(store, (Diagram)leaves[combining->places[i]])[1];
    const Combiner *combiner = &combining->combiner;
    return diagram_constant(store,
                            combiner->give(combiner->context, combining->values, store->situation));
}

static Diagram combine_at(const Combining *combining, size_t at);

/* Puts on the stack, after the nodes at `at`, the run that each is in and then what follows it. */
static Diagram combine_runs(const Combining *combining, size_t at, Value level)
{
    Diagrams *store = combining->store;
    const size_t width = combining->width;
    const Type *type = level_type(store, level);
    const size_t base = store->cursors.count;
    stack_make_room(&store->cursors, 2 * width);
    memset(store->cursors.items + base, 0, width * sizeof(Value));
    store->cursors.count += 2 * width;
    const size_t start = node_begin(store, level);
    for (Value first = type->low, last; first <= type->high; first = last + 1) {
        Value *stack = store->cursors.items;
        last = type->high;
        for (size_t i = 0; i < width; i++) {
            const Value *row = node_row(store, (Diagram)stack[at + i]);
            stack[base + width + i] = stack[at + i];
            if (row[0] != level)
                continue;
            if (row[1 + stack[base + i] + RUN_LAST] < first)
                stack[base + i] += RUN_SIZE;
            const Value *run = row + 1 + stack[base + i];
            last = run[RUN_LAST] < last ? run[RUN_LAST] : last;
            stack[base + width + i] = run[RUN_NEXT];
        }
        store->situation[store->asked.items[level]] = first;
        const Diagram next = combine_at(combining, base + width);
        last = store->effort->refusal.too_large ? type->high : last;
        node_add_run(store, start, last, next);
    }
    store->cursors.count = base;
    return node_finish(store, start);
}

/* The place of these nodes among those that have been met, which is the next if they are new. Lone
 * nodes are the usual case, and are found by their numbers alone. */
static size_t place_among_met(Diagrams *store, const Value *nodes, size_t width)
{
    if (width != 1)
        return tuples_add(&store->combined, nodes, width);
    while (store->met_places.count <= (size_t)*nodes)
        stack_push(&store->met_places, 0);
    Value *place = &store->met_places.items[*nodes];
    if ((size_t)*place >= store->met.count || store->met.items[*place] != *nodes) {
        *place = (Value)store->met.count;
        stack_push(&store->met, *nodes);
    }
    return (size_t)*place;
}

static Diagram combine_at(const Combining *combining, size_t at)
{
    Diagrams *store = combining->store;
    const Value *nodes = store->cursors.items + at;
    const size_t weight = store->answers.count > VAST ? 8 : store->answers.count > LARGE ? 3 : 1;
    if (!effort_spend(store->effort, (uint64_t)weight * (2 + combining->width / 3), NOT_FOUND,
                      NO_SLOT))
        return NOWHERE;
    for (size_t i = 0; i < combining->needed; i++)
        if (nodes[i] == NOWHERE)
            return NOWHERE;
    const size_t number = place_among_met(store, nodes, combining->width);
    if (number < store->answers.count)
        return (Diagram)store->answers.items[number];
    stack_push(&store->answers, NOWHERE);
    Value level = LEAF_LEVEL;
    for (size_t i = 0; i < combining->width; i++)
        if (node_row(store, (Diagram)nodes[i])[0] < level)
            level = node_row(store, (Diagram)nodes[i])[0];
    const Diagram answer =
        level == LEAF_LEVEL ? combine_leaves(combining, nodes) : combine_runs(combining, at, level);
    store->answers.items[number] = (Value)answer;
    return answer;
}

static Value place_to_follow(ValueStack *followed, Diagram part)
{
    size_t place = 0;
    while (place < followed->count && followed->items[place] != (Value)part)
        place++;
    if (place == followed->count)
        stack_push(followed, (Value)part);
    return (Value)place;
}

Diagram diagram_combine(Diagrams *store, const Diagram *parts, size_t count, size_t needed,
                        Combiner combiner)
{
    for (size_t i = 0; i < needed; i++)
        if (parts[i] == NOWHERE)
            return NOWHERE;
    if (!effort_spend(store->effort, 8 + count + (uint64_t)count * count / 64, NOT_FOUND, NO_SLOT))
        return NOWHERE;
    Value *room = memory_new(2 * count + 1, sizeof(Value));
    Combining combining = {.store = store,
                           .combiner = combiner,
                           .count = count,
                           .places = room,
                           .values = room + count};
    store->cursors.count = 0;
    stack_make_room(&store->cursors, 1);
    for (size_t i = 0; i < count; i++) {
        combining.places[i] = diagram_is_constant(store, parts[i], &combining.values[i])
                                  ? -1
                                  : place_to_follow(&store->cursors, parts[i]);
        combining.needed = i < needed ? store->cursors.count : combining.needed;
    }
    combining.width = store->cursors.count;
    if (combining.width != 1)
        tuples_clear(&store->combined);
    store->answers.count = store->met.count = 0;
    const Diagram answer = combine_at(&combining, 0);
    free(room);
    if (!store->effort->refusal.too_large)
        return answer;
    diagrams_blame(store, parts, count);
    return NOWHERE;
}

Diagram diagram_map(Diagrams *store, Diagram diagram, Combiner combiner)
{
    return diagram_combine(store, &diagram, 1, 1, combiner);
}

static Value give_first(void *context, const Value *values, const Value *situation)
{
    (void)context, (void)situation;
    return values[0] != LEFT_OUT ? values[0] : values[1];
}

Diagram diagram_within(Diagrams *store, Diagram diagram, Diagram set)
{
    if (set == EVERYWHERE || set == diagram)
        return diagram;
    return diagram_combine(store, (Diagram[]){diagram, set}, 2, 2, (Combiner){give_first, NULL});
}

static Value give_unless(void *context, const Value *values, const Value *situation)
{
    (void)context, (void)situation;
    return values[1] == LEFT_OUT ? values[0] : LEFT_OUT;
}

Diagram diagram_without(Diagrams *store, Diagram diagram, Diagram set)
{
    if (set == NOWHERE)
        return diagram;
    return diagram_combine(store, (Diagram[]){diagram, set}, 2, 1, (Combiner){give_unless, NULL});
}

Diagram diagram_either(Diagrams *store, Diagram first, Diagram second)
{
    if (first == NOWHERE || second == NOWHERE || first == second || first == EVERYWHERE)
        return first != NOWHERE ? first : second;
    return diagram_combine(store, (Diagram[]){first, second}, 2, 0, (Combiner){give_first, NULL});
}

static Value give_between(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const Value *bounds = context;
    return values[0] >= bounds[0] && values[0] <= bounds[1] ? 1 : LEFT_OUT;
}

Diagram diagram_between(Diagrams *store, Diagram diagram, Value low, Value high)
{
    return diagram_map(store, diagram, (Combiner){give_between, (Value[]){low, high}});
}
