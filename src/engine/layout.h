/* Inside the planner: a plan while it is being laid out. */
#ifndef UMPIRE_ENGINE_LAYOUT_H
#define UMPIRE_ENGINE_LAYOUT_H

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
    bool paired;    /* its dice and its rival's share one fall */
    bool *readings; /* the late ones that are laid out */
    Slot fall;      /* as the last of those left it */
} RollProgress;

struct Layout {
    Plan *plan;
    const OrderType *order;
    Arena *arena;
    Value *initial; /* for each slot */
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
    bool for_audit;
    bool in_sequence; /* it has choices, and is no mere draft */
};

extern const StepClass step_class_against, step_class_default, step_class_let, step_class_require,
    step_class_result, step_class_roll, step_class_then;

Plan *layout_plan(const Rules *rules, const OrderType *order, const Shape *shape, Arena *arena);

/* The first of `count` new slots, which hold `initial` until a step writes them. */
Slot layout_slots(Layout *layout, size_t count, Value initial);
/* Adds to what a step reads, beyond its `when` and its `value`. */
void layout_more(Layout *layout, Step *step, const Node *node);
/* Gives its place among the steps that resolve the order, or among the consequences. Its `writes`
 * are copied, and need not include its target. */
size_t layout_add(Layout *layout, Step step);
/* What is laid out on demand must not see the loop that happened to ask for it first. Gives the
 * `members` to put back afterwards. */
size_t *layout_leave_loops(Layout *layout);
/* How many units a role has; 1 for NOT_FOUND. */
size_t layout_role_size(const Layout *layout, size_t role);

static inline bool first_time(bool *done)
{
    const bool first = !*done;
    *done = true;
    return first;
}

/* These lay out whatever steps are needed to fill a slot, once. */
Slot layout_input(Layout *layout, Slot input);
Slot layout_let(Layout *layout, size_t let);
Slot layout_result(Layout *layout, size_t result);
Slot layout_roll_part(Layout *layout, size_t roll, RollPart part, size_t reading);
void layout_modifiers(Layout *layout, size_t roll);
void layout_net(Layout *layout, size_t roll);
/* In place of the throw of a roll that has a deck, once its net is laid out. */
void layout_draw(Layout *layout, size_t index);
void layout_throw(Layout *layout, size_t index);
/* Its roll's throw must have been laid out. */
void layout_late_reading(Layout *layout, size_t roll, size_t reading);

/* Adds the steps that go just before the step of a result that is a choice. */
void layout_choice(Layout *layout, Step *result);
/* For an order with choices. `draft` is a plan of it in any sequence. */
void layout_in_sequence(Layout *layout, const Plan *draft);
/* Once each step's reads are known, finds what hangs on each choice that is played best. */
void layout_aftermaths(Layout *layout, Step *steps, Arena *scratch);

/* The slot of a reference for the units in hand, or NO_SLOT if it leads to nobody. */
Slot layout_reference(const Layout *layout, size_t reference);
/* NULL for NULL. */
const Node *layout_node(Layout *layout, const Expr *expr);
const Node *layout_slot_node(Layout *layout, Slot slot);
/* Either may be NULL, which means yes. */
const Node *layout_both(Layout *layout, const Node *a, const Node *b);

/* Works out what each step reads and must wait for, and which steps each use of the plan needs. */
void layout_link(Layout *layout, Step *steps);

#endif
