/* Inside the diagrams: how they are kept. */
#ifndef UMPIRE_AUDIT_SEARCH_DIAGRAM_STORE_H
#define UMPIRE_AUDIT_SEARCH_DIAGRAM_STORE_H

#include "audit/search/diagram.h"
#include "engine/tuples.h"

/* A node is a row: its level, which is its input's place among those asked, and then runs of that
 * input's values, each as its last value and the node that follows. A leaf is its level, which is
 * below all others, and its value. */
enum { LEAF_LEVEL = INT32_MAX, RUN_LAST = 0, RUN_NEXT = 1, RUN_SIZE = 2 };

typedef struct {
    Value *items;
    size_t count;
    size_t capacity;
} ValueStack;

struct Diagrams {
    const Plan *plan;
    Slots asked;
    Effort *effort;
    Tuples nodes;

    /* For the one operation in hand. */
    ValueStack runs;       /* the nodes under construction */
    ValueStack cursors;    /* where each part has got to */
    Tuples combined;       /* the lists of nodes that have been met */
    ValueStack met;        /* the same, where there is one node to a list */
    ValueStack met_places; /* for each node, its place there if it has one */
    ValueStack answers;    /* for each list */
    Value *situation;
    ValueStack listed; /* nodes, each after those that follow it */
    ValueStack places; /* for each node, its place in that list if it is there */
};

static inline const Value *node_row(const Diagrams *store, Diagram node)
{
    return tuples_row(&store->nodes, node);
}

static inline size_t node_run_count(const Diagrams *store, Diagram node)
{
    return (store->nodes.starts[node + 1] - store->nodes.starts[node] - 1) / RUN_SIZE;
}

/* It holds until the next node is made. */
static inline const Value *node_run(const Diagrams *store, Diagram node, size_t run)
{
    return node_row(store, node) + 1 + run * RUN_SIZE;
}

static inline const Type *level_type(const Diagrams *store, Value level)
{
    return store->plan->inputs[store->asked.items[level]].attribute->type;
}

void stack_push(ValueStack *stack, Value value);
/* A node is begun, given its runs in rising order, and finished. Others may be made meanwhile. */
size_t node_begin(Diagrams *store, Value level);
void node_add_run(Diagrams *store, size_t start, Value last, Diagram next);
Diagram node_finish(Diagrams *store, size_t start);
Diagram node_next(const Diagrams *store, Diagram node, Value value);

#endif
