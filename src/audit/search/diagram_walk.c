/* What is learnt or made by going through one diagram from its leaves up. */
#include "audit/search/diagram_store.h"
#include "base/memory.h"
#include "engine/weights.h"

#include <stdlib.h>

static size_t place_of(const Diagrams *store, Diagram node)
{
    return (size_t)store->places.items[node];
}

static Diagram listed_at(const Diagrams *store, size_t place)
{
    return (Diagram)store->listed.items[place];
}

static Value level_of(const Diagrams *store, Diagram node)
{
    return node_row(store, node)[0];
}

/* Gives the number of runs passed. */
static size_t list_from(Diagrams *store, Diagram node, Value stop)
{
    const size_t place = place_of(store, node);
    if (place < store->listed.count && listed_at(store, place) == node)
        return 1;
    size_t runs = 1;
    for (size_t r = 0; level_of(store, node) < stop && r < node_run_count(store, node); r++)
        runs += list_from(store, (Diagram)node_run(store, node, r)[RUN_NEXT], stop);
    store->places.items[node] = (Value)store->listed.count;
    stack_push(&store->listed, (Value)node);
    return runs;
}

/* Lists its nodes, going no further than the first at or below the level `stop`. Gives how many. */
static size_t list_nodes(Diagrams *store, Diagram diagram, Value stop)
{
    while (store->places.count < store->nodes.count)
        stack_push(&store->places, 0);
    store->listed.count = 0;
    effort_spend(store->effort, 1 + list_from(store, diagram, stop), NOT_FOUND, NO_SLOT);
    return store->listed.count;
}

static size_t place_after(const Diagrams *store, Diagram node, size_t run)
{
    return place_of(store, (Diagram)node_run(store, node, run)[RUN_NEXT]);
}

static uint32_t run_length(const Diagrams *store, Diagram node, size_t run)
{
    const Value before = run > 0 ? node_run(store, node, run - 1)[RUN_LAST]
                                 : level_type(store, level_of(store, node))->low - 1;
    return (uint32_t)(node_run(store, node, run)[RUN_LAST] - before);
}

static uint32_t level_size(const Diagrams *store, Value level)
{
    return (uint32_t)(level_type(store, level)->high - level_type(store, level)->low + 1);
}

/* `made` has what takes the place of each node listed before it. */
static Diagram remake(Diagrams *store, Diagram node, const Diagram *made)
{
    const size_t start = node_begin(store, level_of(store, node));
    for (size_t r = 0; r < node_run_count(store, node); r++)
        node_add_run(store, start, node_run(store, node, r)[RUN_LAST],
                     made[place_after(store, node, r)]);
    return node_finish(store, start);
}

static Diagram last_made(const Diagrams *store, Diagram *made, size_t count)
{
    const Diagram whole = store->effort->refusal.too_large ? NOWHERE : made[count - 1];
    free(made);
    return whole;
}

Diagram diagram_fix(Diagrams *store, Diagram diagram, Slot input, Value value)
{
    const Value level = (Value)slots_place(store->asked, input);
    const size_t count = list_nodes(store, diagram, level);
    Diagram *made = memory_new(count, sizeof *made);
    for (size_t i = 0; i < count; i++) {
        const Diagram node = listed_at(store, i);
        made[i] = level_of(store, node) < level    ? remake(store, node, made)
                  : level_of(store, node) == level ? node_next(store, node, value)
                                                   : node;
    }
    return last_made(store, made, count);
}

Diagram diagram_only(Diagrams *store, Diagram diagram, const bool *inputs)
{
    Value stop = (Value)store->asked.count;
    while (stop > 0 && inputs[store->asked.items[stop - 1]])
        stop--;
    const size_t count = list_nodes(store, diagram, stop);
    Diagram *made = memory_new(count, sizeof *made);
    for (size_t i = 0; i < count && !store->effort->refusal.too_large; i++) {
        const Diagram node = listed_at(store, i);
        if (level_of(store, node) >= stop)
            made[i] = node;
        else if (inputs[store->asked.items[level_of(store, node)]])
            made[i] = remake(store, node, made);
        else
            for (size_t r = 0; r < node_run_count(store, node) && !store->effort->refusal.too_large;
                 r++)
                made[i] = diagram_either(store, made[i], made[place_after(store, node, r)]);
    }
    return last_made(store, made, count);
}

static int compare_values(const void *left, const void *right)
{
    return values_compare(left, right, 1);
}

Values values_in_order(Values values)
{
    if (values.count > 0)
        qsort(values.items, values.count, sizeof(Value), compare_values);
    return values;
}

size_t values_place(Values values, Value value)
{
    size_t first = 0;
    for (size_t end = values.count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (values.items[middle] < value)
            first = middle + 1;
        else
            end = middle;
    }
    return first < values.count && values.items[first] == value ? first : NOT_FOUND;
}

Values diagram_values(Diagrams *store, Diagram diagram, Arena *arena)
{
    Values values = {0};
    for (size_t i = list_nodes(store, diagram, LEAF_LEVEL); i-- > 0;) {
        Value value;
        if (diagram_is_constant(store, listed_at(store, i), &value) && value != LEFT_OUT)
            *APPEND(arena, values.items, values.count) = value;
    }
    return values_in_order(values);
}

Values diagram_edges(Diagrams *store, Diagram diagram, Slot input, Arena *arena)
{
    const Value level = (Value)slots_place(store->asked, input);
    const Value low = level_type(store, level)->low;
    bool *is_edge = memory_new(level_size(store, level) + 1, sizeof *is_edge);
    for (size_t i = list_nodes(store, diagram, level); i-- > 0;) {
        const Diagram node = listed_at(store, i);
        for (size_t r = 0; level_of(store, node) == level && r < node_run_count(store, node); r++)
            is_edge[node_run(store, node, r)[RUN_LAST] + 1 - low] = true;
    }
    Values edges = {0};
    for (uint32_t i = 0; i < level_size(store, level); i++)
        if (i == 0 || is_edge[i])
            *APPEND(arena, edges.items, edges.count) = low + (Value)i;
    free(is_edge);
    return edges;
}

void diagrams_blame(Diagrams *store, const Diagram *parts, size_t count)
{
    Slot *widest = &store->effort->refusal.widest;
    if (*widest != NO_SLOT)
        return;
    size_t most = 2;
    for (size_t p = 0; p < count; p++)
        for (size_t i = list_nodes(store, parts[p], LEAF_LEVEL); i-- > 0;) {
            const Diagram node = listed_at(store, i);
            if (node_run_count(store, node) > most) {
                most = node_run_count(store, node);
                *widest = store->asked.items[level_of(store, node)];
            }
        }
}

/* Each node counts as if it were the whole diagram, so the levels that it skips need no care. */
mpz_srcptr diagram_count(Diagrams *store, Diagram diagram, const bool *inputs, Arena *arena)
{
    const size_t count = list_nodes(store, diagram_only(store, diagram, inputs), LEAF_LEVEL);
    Weights counts = {0};
    mpz_ptr all = weights_at(&counts, count);
    mpz_set_ui(all, 1);
    for (size_t level = 0; level < store->asked.count; level++)
        if (inputs[store->asked.items[level]])
            mpz_mul_ui(all, all, (uint32_t)level_size(store, (Value)level));
    for (size_t i = 0; i < count; i++) {
        const Diagram node = listed_at(store, i);
        mpz_ptr sum = weights_at(&counts, i);
        if (level_of(store, node) == LEAF_LEVEL) {
            mpz_mul_ui(sum, all, (uint32_t)(node != NOWHERE));
            continue;
        }
        for (size_t r = 0; r < node_run_count(store, node); r++)
            mpz_addmul_ui(sum, weights_at(&counts, place_after(store, node, r)),
                          (uint32_t)run_length(store, node, r));
        mpz_divexact_ui(sum, sum, (uint32_t)level_size(store, level_of(store, node)));
    }
    mpz_srcptr kept = weight_keep(weights_at(&counts, count - 1), arena);
    weights_free(&counts);
    return kept;
}

/* One for each node, as it leaves them listed. The caller frees them. */
static double *find_shares(Diagrams *store, Diagram diagram)
{
    const size_t count = list_nodes(store, diagram, LEAF_LEVEL);
    double *shares = memory_new(count, sizeof *shares);
    for (size_t i = 0; i < count; i++) {
        const Diagram node = listed_at(store, i);
        shares[i] = level_of(store, node) == LEAF_LEVEL && node != NOWHERE;
        for (size_t r = 0; r < node_run_count(store, node); r++)
            shares[i] += shares[place_after(store, node, r)] * run_length(store, node, r) /
                         level_size(store, level_of(store, node));
    }
    return shares;
}

double diagram_share(Diagrams *store, Diagram diagram)
{
    double *shares = find_shares(store, diagram);
    const double share = shares[place_of(store, diagram)];
    free(shares);
    return share;
}

/* Takes the first run that leads anywhere or, if there are `shares`, the one with the greatest. */
static const Value *descend(const Diagrams *store, Diagram node, const double *shares, Arena *arena)
{
    Value *situation = ARENA_NEW(arena, Value, store->plan->input_count + 1);
    for (size_t level = 0; level < store->asked.count; level++)
        situation[store->asked.items[level]] = level_type(store, (Value)level)->low;
    while (level_of(store, node) != LEAF_LEVEL) {
        size_t best = node_run(store, node, 0)[RUN_NEXT] == NOWHERE ? 1 : 0;
        for (size_t r = best; shares != NULL && r < node_run_count(store, node); r++)
            if (shares[place_after(store, node, r)] > shares[place_after(store, node, best)])
                best = r;
        const Value *run = node_run(store, node, best);
        situation[store->asked.items[level_of(store, node)]] =
            run[RUN_LAST] + 1 - (Value)run_length(store, node, best);
        node = (Diagram)run[RUN_NEXT];
    }
    return situation;
}

const Value *diagram_lowest(const Diagrams *store, Diagram set, Arena *arena)
{
    return descend(store, set, NULL, arena);
}

const Value *diagram_innermost(Diagrams *store, Diagram set, Arena *arena)
{
    double *shares = find_shares(store, set);
    const Value *situation = descend(store, set, shares, arena);
    free(shares);
    return situation;
}
