/* Inside the planner: a plan while it is being laid out. */
#ifndef UMPIRE_ENGINE_LAYOUT_H
#define UMPIRE_ENGINE_LAYOUT_H

#include "engine/memo.h"
#include "engine/plan.h"

typedef struct {
    Step *items;
    size_t count;
} Steps;

/* A roll is laid out in stages, because two rolls may each read the other's modifiers. */
typedef struct {
    bool made;
    bool tallied;
    bool netted;
    bool thrown;
} RollProgress;

typedef struct {
    Plan *plan;
    const OrderType *order;
    Arena *arena;
    Input *inputs;
    Slot **input_slots; /* for each reference, for each unit of its role */
    size_t *input_members;
    bool *derived; /* for each input: its step is laid out */
    Slot *lets;
    RollSlots *rolls;
    RollProgress *progress;
    ResultSlots *results;
    bool *resulted;
    Steps resolving;
    Steps concluding;
    size_t *members; /* for each role, the unit in hand */
    Memo nodes;
    MemoKey node_key;  /* its arena lasts as long as the layout */
    size_t node_count; /* shared ones count each time */
    bool for_audit;
} Layout;

Plan *layout_plan(const Rules *rules, const OrderType *order, const Shape *shape, Arena *arena);

/* These lay out whatever steps are needed to fill a slot, once. */
Slot layout_input(Layout *layout, Slot input);
Slot layout_let(Layout *layout, size_t let);
Slot layout_result(Layout *layout, size_t result);
Slot layout_roll_part(Layout *layout, size_t roll, RollPart part, size_t reading);

/* The slot of a reference for the units in hand, or NO_SLOT if it leads to nobody. */
Slot layout_reference(const Layout *layout, size_t reference);
/* NULL for NULL. */
const Node *layout_node(Layout *layout, const Expr *expr);
const Node *layout_slot_node(Layout *layout, Slot slot);
/* Either may be NULL, which means yes. */
const Node *layout_both(Layout *layout, const Node *a, const Node *b);

/* Works out what each step reads and must wait for, and which steps each use of the plan needs. */
void layout_link(Layout *layout, Step *steps, Arena *scratch);

#endif
