/* The one evaluator. It runs a plan straight through while everything is known. From the first
 * open value it keeps rows of slots, drops each slot after its last use, and merges equal rows. */
#ifndef UMPIRE_ENGINE_EXPLORE_H
#define UMPIRE_ENGINE_EXPLORE_H

#include "engine/evidence.h"
#include "engine/plan.h"

#include <gmp.h>

/* An open number with more values than this is read as VALUE_UNKNOWN, not tried one by one. */
enum { WIDEST_OPEN = 256 };

/* What an input may be. */
typedef struct {
    ValueSet set;
    bool derived; /* it takes its reference's fallback, and `set` matters only if it is loose */
    bool loose;   /* a value outside `preferred`, or other than the fallback, costs one change */
    bool listed;  /* its values are tried one by one even if there are more than WIDEST_OPEN */
    ValueSet preferred;
} Given;

/* Supplies a slot whose own step is not run. */
typedef struct {
    Slot slot;
    ValueSet set;
} Supplied;

typedef enum {
    PURPOSE_JUDGE,   /* every filling, flagged by how it fits the evidence */
    PURPOSE_VOUCH,   /* as judging, but a wrong modifier costs more than any number of changes */
    PURPOSE_ADOPT,   /* claimed results replace computed ones, and each fault has a cost */
    PURPOSE_BELIEVE, /* as adopting, and the players' own sums replace ours */
    /* Rows get weights. Dice count by their chances, given what is recorded of them, and each
     * value of an open input counts once. Players choose their best, or as is usual. Claims,
     * working and chancy requirements are ignored, but house modifiers are added. */
    PURPOSE_WEIGH
} Purpose;

/* How a filling fails to fit. Rows with different flags are never merged. */
typedef enum {
    FLAG_DICE = 1U << 0U,      /* it cannot give the recorded dice */
    FLAG_SPARE = 1U << 1U,     /* it never makes a recorded roll */
    FLAG_MODIFIER = 1U << 2U,  /* it does not give the listed modifiers */
    FLAG_WORKING = 1U << 3U,   /* or the claimed net, total or scores */
    FLAG_RESULT = 1U << 4U,    /* or the claimed results */
    FLAG_NO_ANSWER = 1U << 5U, /* the rules have no answer to a claim or a recorded die */
    FLAG_RULES = 1U << 6U      /* it lands on a gap or an overlap */
} Flags;

/* How a requirement came out, over all rows. */
typedef enum {
    SEEN_PASS = 1U << 0U,
    SEEN_FAIL = 1U << 1U,
    SEEN_UNKNOWN = 1U << 2U,
    SEEN_NOT_APPLYING = 1U << 3U,
    SEEN_NOTED = 1U << 4U /* it failed, but is only worth a note */
} Seen;

typedef struct {
    const Plan *plan;
    const Given *givens; /* one for each input */
    const Supplied *supplied;
    size_t supplied_count;
    const Evidence *evidence; /* may be NULL */
    Purpose purpose;
    const bool *steps; /* which to run; NULL for Plan.resolving */
    Slots keep;        /* these stay in the rows to the end, and open ones are filled */
    /* If not NULL, the slots as a run left them in which nothing varied. Only the consequences are
     * then run, and `givens` and `supplied` are not read. */
    const Value *resumed;
    size_t budget;                /* in moves from row to row; 0 for the usual */
    struct Prospects *prospects;  /* NULL unless it is a chooser who asks, looking ahead */
    struct DiceMemory *dice;      /* likewise: what has fallen so far is known by its numbers */
    const struct Bounds *windows; /* as windows_of() gave for more steps than these, or NULL */
} Question;

enum {
    COST_CHANGE = 1,
    COST_FAULT = 1 << 12 /* more than any number of changes */
};

typedef struct {
    unsigned flags;
    unsigned cost;     /* the least with which this row is reached */
    const Value *kept; /* in the order of Question.keep */
    mpz_srcptr weight; /* PURPOSE_WEIGH: over Exploration.denominator */
} Row;

/* How many loose inputs must differ from what is preferred, to reach it. */
static inline unsigned row_changes(const Row *row)
{
    return row->cost % COST_FAULT / COST_CHANGE;
}

typedef struct {
    const Row *rows; /* no two alike */
    size_t row_count;
    /* For each step that is a requirement. Rows that fail one are dropped, unless all do: then it
     * shows just SEEN_FAIL, `illegal` is set, and they are kept. */
    const unsigned char *seen;
    unsigned ever_seen; /* all of those together */
    bool illegal;
    mpz_srcptr denominator;
    size_t work;    /* how much of the budget was spent */
    bool gave_up;   /* the budget ran out, and there are no rows */
    size_t culprit; /* then, the step that was being run */
    Slot widest;    /* and the open input in play with most values, or NO_SLOT */
    const struct Backtrace *backtrace;
} Exploration;

/* Everything lives in `arena`, weights included. */
Exploration explore(const Question *question, Arena *arena);

/* A mark for each row that is reached at the least cost of all, and the first of them. */
const bool *cheapest_rows(const Exploration *exploration, size_t *first, Arena *arena);
/* A mark for each row that has none of `flags`; NULL if there is no such row. */
const bool *rows_without(const Exploration *exploration, unsigned flags, Arena *arena);

/* What each slot was in the fillings that lead at least cost to some chosen rows. */
typedef struct {
    const Value *frame;      /* VALUE_UNFILLED where it varied */
    const ValueSet *varying; /* may be NULL if nothing did */
} Marginals;

/* `chosen` has an entry for each row, or is NULL for all. Not for PURPOSE_WEIGH. */
Marginals exploration_marginals(const Exploration *exploration, const bool *chosen, Arena *arena);
/* All the slots of one filling that leads to `row`; VALUE_UNFILLED where one was never read. Of
 * open values, it leans to the lowest. */
const Value *exploration_witness(const Exploration *exploration, size_t row, Arena *arena);

/* For each step, the Flags that it raises in that same filling. */
const unsigned char *exploration_raised(const Exploration *exploration, size_t row, Arena *arena);

static inline ValueSet marginals_get(Marginals marginals, Slot slot)
{
    const Value value = marginals.frame[slot];
    return value == VALUE_UNFILLED && marginals.varying ? marginals.varying[slot] : set_of(value);
}

/* Evaluates a node on a witness. What is unfilled there is unknown. */
Value node_value(const Node *node, const Value *frame);

/* An input's default, or everything if it has none. Identities differ from owner to owner, each
 * side is its own team, and nobody is named. */
Given given_by_default(const Input *input);

#endif
