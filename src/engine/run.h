/* Inside the explorer: one step being run on one row. A step is an ordinary function that calls
 * run_pick() wherever it could go more than one way, and is run again for each way. */
#ifndef UMPIRE_ENGINE_RUN_H
#define UMPIRE_ENGINE_RUN_H

#include "engine/arithmetic.h"
#include "engine/checking.h"
#include "engine/explore.h"
#include "engine/tuples.h"

#include <assert.h>

typedef struct {
    size_t chosen;
    size_t count;
} Pick;

typedef struct {
    Slot slot;
    Value value;
} Overwritten;

/* What one way through a step came to. */
typedef struct {
    unsigned flags;
    unsigned cost;
    unsigned seen;
    unsigned refused;  /* not 0 if it could have gone several ways, when running straight */
    unsigned series;   /* the dice that a throw leaves to be added one by one, or 0 */
    mpz_srcptr weight; /* NULL for certainty */
    mpz_srcptr denominator;
} Way;

struct Run {
    const Question *question; /* NULL when a node is only being looked at */
    const Plan *plan;
    Purpose purpose;
    Arena *arena;
    Value *frame;
    Way way;

    bool wants_series; /* a throw that cannot give one clears this */
    bool straight;     /* no branching is allowed */
    /* Writes are kept on the trail. When running straight, that starts at a refused pick, so a step
     * must make all its picks, and read all that may be open, before it writes. */
    bool undoable;
    Pick *picks;
    size_t pick_count;
    size_t pick_capacity;
    size_t next_pick;
    Overwritten *trail;
    size_t trail_count;
    size_t trail_capacity;

    struct Prospects *prospects; /* what best play has worked out, once it is needed */
    mpz_srcptr *small_numbers;   /* likewise, the weights of choices made at random */
    struct DrawCache *draw_cache;
    struct DiceMemory *dice;      /* the pools listed so far, once one is needed */
    const struct Bounds *windows; /* how far each slot is read, once a die explodes */
    Value looker;                 /* and then a number for this run among those that share `dice` */
    size_t work;
    size_t budget;
    const Step *checked; /* in a checking build, the step being run */
};

size_t run_pick(Run *run, size_t count);
/* Moves on to the next way through the step. False after the last. */
bool run_next_way(Run *run);
void run_remember(Run *run, Slot slot);
void run_undo(Run *run);
/* The values that an unfilled slot may take, or NULL if nothing gives it any. */
const ValueSet *question_set(const Question *question, Slot slot);
Value run_fill(Run *run, Slot slot);
/* For each kind of node that has operands. */
extern Value (*const node_evaluators[])(Run *run, const Node *node);
void run_raise(Run *run, Flags flag);

/* NULL if the report says nothing of it. */
static inline const RollEvidence *run_evidence(const Run *run, size_t roll)
{
    return run->question->evidence ? &run->question->evidence->rolls[roll] : NULL;
}

/* The report's working for a roll, where it is to be tested. */
static inline const RollEvidence *run_working(const Run *run, size_t roll)
{
    const RollEvidence *evidence = run_evidence(run, roll);
    if (evidence == NULL || !evidence->recorded || evidence->house || run->purpose == PURPOSE_WEIGH)
        return NULL;
    return evidence;
}

static inline void run_step(Run *run, const Step *step)
{
    if (CHECK_STEPS)
        run->checked = step;
    step->class->run(run, step);
    if (CHECK_STEPS)
        run->checked = NULL;
}

static inline void run_write(Run *run, Slot slot, Value value)
{
    assert(!CHECK_STEPS || slots_have(run->checked->writes, slot));
    if (run->undoable)
        run_remember(run, slot);
    run->frame[slot] = value;
}

/* For a step that `adds_up`. */
static inline void run_add(Run *run, Slot slot, Value amount)
{
    if (CHECK_STEPS)
        assert(run->checked->class->adds_up);
    run_write(run, slot, value_add(run->frame[slot], amount));
}

static inline Value run_read(Run *run, Slot slot)
{
    assert(!CHECK_STEPS || run->checked == NULL || slots_have(run->checked->reads, slot));
    const Value value = run->frame[slot];
    if (value_is_plain(value) || value == VALUE_NONE)
        return value;
    return value == VALUE_UNFILLED ? run_fill(run, slot) : VALUE_UNKNOWN;
}

/* Most nodes are a leaf, or compare one with a constant, and are not worth a call. */
static inline Value run_value(Run *run, const Node *node)
{
    if (node->kind == EXPR_CONSTANT)
        return node->value;
    if (node->slot == NO_SLOT)
        return node_evaluators[node->kind](run, node);
    const Value value = run_read(run, node->slot);
    return node->kind == EXPR_INPUT || value == VALUE_UNKNOWN ? value : value == node->value;
}

/* 1, 0 or VALUE_UNKNOWN. NULL is yes. */
static inline Value run_test(Run *run, const Node *condition)
{
    const Value value = condition ? run_value(run, condition) : 1;
    return value == VALUE_NONE ? 0 : value;
}

/* As run_test(), but an unknown condition goes both ways, except when weighing. */
static inline Value run_decide(Run *run, const Node *condition)
{
    const Value truth = run_test(run, condition);
    if (truth != VALUE_UNKNOWN || run->purpose == PURPOSE_WEIGH)
        return truth;
    return (Value)run_pick(run, 2);
}

static inline bool run_adopts(const Run *run)
{
    return run->purpose == PURPOSE_ADOPT || run->purpose == PURPOSE_BELIEVE;
}

static inline bool step_is_idle(const Run *run, const Step *step)
{
    return step->class->is_idle != NULL && step->class->is_idle(run, step);
}

#endif
