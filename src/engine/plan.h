/* An order laid out for one set of units: flat steps over numbered slots, with no loops left. */
#ifndef UMPIRE_ENGINE_PLAN_H
#define UMPIRE_ENGINE_PLAN_H

#include "rules/rules.h"

typedef uint32_t Slot;
#define NO_SLOT UINT32_MAX

enum { MOST_IN_ROLE = 64 };

/* Who takes part. Owners are numbered from 0; two paths that reach the same one share a number. */
typedef struct {
    const size_t *role_sizes;
    /* Path by path, the owner that each unit of its role reaches (one entry for a path from the
     * turn), or NOT_FOUND where a reference is missing. */
    const size_t *owners;
    size_t owner_entry_count;
} Shape;

enum { WRITTEN_NOT, WRITTEN_SET, WRITTEN_RESET };

/* Input i is slot i. */
typedef struct {
    ReferenceKind kind; /* these two are the reference's */
    size_t index;
    const Reference *reference;
    const Attribute *attribute; /* NULL unless it is an option, a fact or an attribute */
    size_t owner;               /* NOT_FOUND for an option or a fact */
    size_t place;               /* whose it is among several in a role, from 1; otherwise 0 */
    const char *name;           /* as a report writes it: "flank", "target.stands", "combat" */
    bool remembers;             /* an attribute that remembers what has happened: see Lifetime */
    Slot written; /* NO_SLOT unless consequences may change it; holds a WRITTEN_ value */
} Input;

/* An Expr with slots for its leaves, which are all EXPR_CONSTANT or EXPR_INPUT. */
typedef struct Node {
    ExprKind kind;
    Value value;
    Slot slot; /* EXPR_INPUT; also an EXPR_EQUAL of that slot and `value`; else NO_SLOT */
    const struct Node *a;
    const struct Node *b;
    const struct Node *c;
    const struct Node *const *cases; /* EXPR_SELECT */
    size_t case_count;
} Node;

typedef struct {
    const Node *when;
    const Node *from;
    const Node *to;
} BandNodes;

typedef struct {
    Slot made;
    Slot pluses;
    Slot minuses;
    Slot unnamed; /* the sum of the modifiers that the report lists without naming them */
    Slot net;
    Slot number;
    Slot die;
    Slot sum;
    Slot total;
    Slot against;   /* set only where a claim or an explanation needs it */
    Slot needed;    /* likewise, the score on the dice; NO_SLOT unless a natural has a say in it */
    Slot modifiers; /* the first of one slot for each */
    Slot readings;  /* likewise */
    Slot fall;      /* how its dice fell, for late readings; NO_SLOT if it has none */
    Slot die_in_hand; /* for running readings; likewise */
    size_t made_step; /* these three are places in Plan.steps */
    size_t net_step;
    size_t throw_step;
    const Node *number_node; /* how many dice, and of which die */
    const Node *die_node;
    const Node *least_net; /* its caps; either may be NULL */
    const Node *most_net;
    bool is_shown; /* a player chooses his best between its throw and a late reading of it */
    bool sum_is_read;
    bool is_read; /* false if no result or consequence depends on its dice */
} RollSlots;

typedef struct {
    Slot value;
    Slot computed; /* what the rules give, which is `value` unless a claim was adopted */
    const BandNodes *bands;
    const Node *natural; /* NULL unless some band is one */
    size_t step;
    /* Only for a <choice>. */
    Slot chooser;  /* a role */
    Slot played;   /* when weighing, what he takes */
    Slot prospect; /* and a number for what the rest of the order is then worth */
    const struct Aftermath *aftermath; /* NULL unless he plays his best */
} ResultSlots;

typedef struct {
    const Slot *items;
    size_t count;
} Slots;

typedef struct Step Step;
typedef struct Layout Layout;
typedef struct Run Run;

/* A kind of step. Each is private to a file steps/NAME.c, and other code asks for its traits. */
typedef struct {
    /* For those in the table of layout.c. All prepare, by numbering their slots, before any lays
     * out the steps that an order has of it. `prepare` may be NULL. */
    void (*prepare)(Layout *layout);
    void (*lay_out)(Layout *layout);
    /* Adds to the run's `way`. It makes all its picks and reads before it writes. */
    void (*run)(Run *run, const Step *step);
    /* Whether the run's question has no use for the step. NULL if it always has. */
    bool (*is_idle)(const Run *run, const Step *step);

    bool is_random;      /* it throws the dice of the roll `index` */
    bool gives_series;   /* and can leave them to be added one by one: see die_by_die.h */
    bool can_be_claimed; /* it finds the result `index`, which a report may state */
    bool plays;          /* when weighing, it makes the choice `index`; judging has no use for it */
    bool can_forbid;     /* it tests the requirement `index` */
    bool adds_up;    /* it adds the modifier `part` to the sums of the roll `index`, in any order */
    bool is_formula; /* its target is just its `value` */
    bool is_default; /* the same, but for an input, and only if that was not stated */
    bool is_condition;   /* its target is whether its `when` holds */
    bool is_consequence; /* it comes after the order is resolved */
    bool reads_bands;    /* those of the result `part`, unless that is NOT_FOUND */
} StepClass;

/* A step may read only what is in its `when`, `value`, `more` and bands, and write only its
 * `writes`. Rows are merged on the strength of that, so a checking build asserts it. */
struct Step {
    const StepClass *class;
    Slot target;     /* may be NO_SLOT */
    uint32_t guards; /* a condition: how many of the next steps need it to hold */
    size_t index;
    size_t part;
    const Node *when; /* the rest matters only if this holds. Any node may be NULL */
    const Node *value;
    const Node **more;
    size_t more_count;
    const Node *const *phrases; /* a requirement: for each phrase of its message */
    size_t member;              /* and which unit of its `each` role */
    Slots writes;               /* the target comes first */
    bool for_audit;

    /* These are worked out from the rest. */
    bool chancy; /* it depends on dice or on results */
    Slots reads;
    const size_t *after; /* the steps that must come before it */
    size_t after_count;
};

typedef struct {
    const Rules *rules;
    const OrderType *order;
    Shape shape;
    const Input *inputs;
    size_t input_count;
    size_t slot_count;
    size_t node_count;
    const Step *steps; /* each after all that it needs */
    size_t step_count;
    size_t first_consequence; /* the steps before this one resolve the order */
    const Slot *lets;         /* the slot of each of the order's lets */
    const RollSlots *rolls;
    const ResultSlots *results;
    const bool *resolving;  /* for each step: play needs it to reach the results */
    const bool *concluding; /* for each step: the consequences need it */
    const bool *phasing;    /* for each step: the order's phase needs it */
    const Value *initial;   /* the slots before any step */
    bool too_large;         /* it was cut short, and cannot be run */
    bool chooses_at_random; /* all that a <choice> allows is as likely, to show what can happen */
    Slots writable;         /* the inputs that consequences may change */
    Slots passing;          /* the attributes that last for one order */
    Slots carried;          /* the chancy slots that the consequences read */
    Slots concluded_from;   /* the inputs that they read or change */
    bool concludes_by_evidence; /* they read a part of a roll that needs no dice, such as its net */
    Slots deciding;             /* the slots that any step's `when` reads */
} Plan;

/* Keeps the plans made for one rule set. Not to be shared between threads. */
typedef struct Planner Planner;

Planner *planner_new(const Rules *rules);
void planner_free(Planner *planner);
/* The plan holds until planner_trim() or planner_free(). */
const Plan *planner_plan(Planner *planner, const OrderType *order, const Shape *shape);
/* For one nameless unit in each role that is not optional, each on a side of its own. */
const Plan *planner_plan_nameless(Planner *planner, const OrderType *order);
/* The same for so many units in each role. Those of one role share a side. */
const Plan *planner_plan_several(Planner *planner, const OrderType *order, const size_t *sizes);
/* Forgets the plans if there are very many, so that memory never grows with the report. */
void planner_trim(Planner *planner);
/* For answers about its plans, which hold until planner_trim(). */
struct Memo *planner_memo(Planner *planner);

/* Where the entries of `path` start in Shape.owners. */
size_t shape_path_start(const OrderType *order, const size_t *role_sizes, size_t path);

/* For those who edit a plan. The reads and writes are left to them. */
Step step_let(Slot target, const Node *value);
Step step_require(size_t index, const Node *that);

/* The bands that a step reads, and how many. */
const BandNodes *step_bands(const Plan *plan, const Step *step, size_t *count);

/* Marks in `steps` all that the slots marked in `slots` depend on, and marks the slots that those
 * steps read. Steps marked in `cut` (which may be NULL) are not followed. Consequences never are.
 */
void plan_slice(const Plan *plan, const bool *cut, bool *slots, bool *steps);

/* A copy of `steps` (NULL for none), with the requirements that need no dice and what they read. */
bool *steps_with_requirements(const Plan *plan, const bool *steps, Arena *arena);
/* Adds a step, and all that it needs. */
void steps_include(const Plan *plan, size_t step, bool *steps, Arena *arena);

/* The last step before the consequences that writes the slot, or NOT_FOUND. */
size_t step_writing(const Plan *plan, Slot slot);

bool slots_have(Slots slots, Slot slot);
void slots_mark(Slots slots, bool *marks);
bool slots_any_marked(Slots slots, const bool *marks);
/* `a`, then those of `b` that are not in it. */
Slots slots_join(Slots a, Slots b, Arena *arena);
size_t slots_place(Slots slots, Slot slot);
/* Marks the slots that a node reads. */
void node_mark(const Node *node, bool *slots);

#endif
