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
    const char *name;           /* as a report writes it: "flank", "target.stands", "combat" */
    bool remembers;             /* an attribute that remembers what has happened: see Lifetime */
    Slot written; /* NO_SLOT unless consequences may change it; holds a WRITTEN_ value */
} Input;

/* An Expr with slots for its leaves, which are all EXPR_CONSTANT or EXPR_INPUT. */
typedef struct Node {
    ExprKind kind;
    Value value;
    Slot slot;    /* EXPR_INPUT; also an EXPR_EQUAL of that slot and `value`; else NO_SLOT */
    Value number; /* from 1, among the nodes of its plan */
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
    Slot against;     /* set only where a claim or an explanation needs it */
    Slot modifiers;   /* the first of one slot for each */
    Slot readings;    /* likewise */
    size_t made_step; /* these three are places in Plan.steps */
    size_t net_step;
    size_t throw_step;
    const Node *number_node; /* how many dice, and of which die */
    const Node *die_node;
    bool sum_is_read;
    bool is_read; /* false if no result or consequence depends on its dice */
} RollSlots;

typedef struct {
    Slot value;
    Slot computed; /* what the rules give, which is `value` unless a claim was adopted */
    const BandNodes *bands;
    size_t step;
} ResultSlots;

typedef enum {
    /* A question may have no use for these three. */
    STEP_DERIVE,  /* an input that was not stated takes its fallback */
    STEP_REQUIRE, /* index: OrderType.requires */
    STEP_AGAINST, /* index: OrderType.rolls; tests the claims `against` and `needed` */

    STEP_LET,      /* also the condition of a group of consequences */
    STEP_MADE,     /* index: OrderType.rolls; whether it is called for */
    STEP_MODIFIER, /* index: OrderType.rolls; part: its modifier */
    STEP_NET,      /* index: OrderType.rolls */
    STEP_THROW,    /* index: OrderType.rolls */
    STEP_RESULT,   /* index: OrderType.results */
    STEP_WRITE     /* a consequence; part: its EffectKind */
} StepKind;

/* A throw's `more`: these, then `from` and `to` for each reading. Any may be NULL. */
enum { THROW_NUMBER, THROW_DIE, THROW_KEEP, THROW_READINGS };

typedef struct {
    const Slot *items;
    size_t count;
} Slots;

/* What the rest of the program may know of a step. */
typedef struct {
    bool is_random;
    bool can_be_claimed;
    bool can_forbid;
    bool adds_up;
    bool is_default;
    bool is_formula;
    bool is_condition;
} StepClass;

extern const StepClass step_classes[];

/* All that running a step reads comes first, and fits in one cache line. */
typedef struct {
    StepKind kind;
    const StepClass *class;
    Slot target;
    size_t index;
    size_t part;
    const Node *when;
    const Node *value;
    /* A requirement: one for each phrase. A modifier: `times`. A throw: see THROW_NUMBER. */
    const Node *const *more;
    uint64_t read_bits; /* slots_bits() of `reads` */
    uint32_t guards;    /* if it decides: how many of the next steps need it to hold */
    bool decides;       /* STEP_LET: a condition, so that unknown means both yes and no */
    bool chancy;        /* it depends on dice or on results */
    bool for_audit;

    size_t more_count;
    const Node *const *phrases;
    size_t member; /* STEP_REQUIRE: which unit of its `each` role */
    Slots reads;   /* all that it could read */
    Slots writes;
    const size_t *after; /* the steps that must come before it */
    size_t after_count;
} Step;

typedef struct {
    const Rules *rules;
    const OrderType *order;
    Shape shape;
    const Input *inputs;
    size_t input_count;
    size_t slot_count;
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
    Slots writable;         /* the inputs that consequences may change */
    Slots passing;          /* the attributes that last for one order */
    Slots carried;          /* the chancy slots that the consequences read */
} Plan;

/* Keeps the plans made for one rule set. Not to be shared between threads. */
typedef struct Planner Planner;

Planner *planner_new(const Rules *rules);
void planner_free(Planner *planner);
/* The plan holds until planner_trim() or planner_free(). */
const Plan *planner_plan(Planner *planner, const OrderType *order, const Shape *shape);
/* For one nameless unit in each role that is not optional, each on a side of its own. */
const Plan *planner_plan_nameless(Planner *planner, const OrderType *order);
/* Forgets the plans if there are very many, so that memory never grows with the report. */
void planner_trim(Planner *planner);

/* Where the entries of `path` start in Shape.owners. */
size_t shape_path_start(const OrderType *order, const size_t *role_sizes, size_t path);

/* Marks in `steps` all that the slots marked in `slots` depend on, and marks the slots that those
 * steps read. Steps marked in `cut` (which may be NULL) are not followed. Consequences never are.
 */
void plan_slice(const Plan *plan, const bool *cut, bool *slots, bool *steps);

/* A copy of `steps` (NULL for none), with the requirements that need no dice and what they read. */
bool *steps_with_requirements(const Plan *plan, const bool *steps, Arena *arena);
/* Adds a step, and all that it needs. */
void steps_include(const Plan *plan, size_t step, bool *steps, Arena *arena);

/* The first step of that kind and index, or NOT_FOUND. */
size_t step_find(const Plan *plan, StepKind kind, size_t index);
/* The last step before the consequences that writes the slot, or NOT_FOUND. */
size_t step_writing(const Plan *plan, Slot slot);

/* A quick way to tell that two lists of slots have none in common. */
static inline uint64_t slot_bit(Slot slot)
{
    return UINT64_C(1) << slot % 64;
}

uint64_t slots_bits(Slots slots);
bool slots_have(Slots slots, Slot slot);
void slots_mark(Slots slots, bool *marks);
bool slots_any_marked(Slots slots, const bool *marks);
/* `a`, then those of `b` that are not in it. */
Slots slots_join(Slots a, Slots b, Arena *arena);
size_t slots_place(Slots slots, Slot slot);
/* Marks the slots that a node reads. */
void node_mark(const Node *node, bool *slots);

#endif
