/* The exact chances of one order, found in two stages: first the facts, then the dice. */
#ifndef UMPIRE_ENGINE_CHANCES_H
#define UMPIRE_ENGINE_CHANCES_H

#include "engine/distribution.h"

/* Remembers what the dice give for each set of values that they read. It serves one rule set and
 * one thread, and outlives planner_trim(). */
typedef struct ChanceCache ChanceCache;

ChanceCache *chance_cache_new(void);
void chance_cache_free(ChanceCache *cache);
/* Forgets everything if it holds very much. Distributions hold until this or chance_cache_free().
 */
void chance_cache_trim(ChanceCache *cache);

typedef struct {
    const Plan *plan;
    const Given *givens; /* one for each input */
    /* May be NULL. Its dice are held as recorded and its house modifiers added; claims are ignored.
     * For the chances before the throw, pass what evidence_without_dice() gives. */
    const Evidence *evidence;
    Slots wanted; /* the columns of the answer, such as Plan.results[r].value */
    /* Slots taken as they are, in place of their steps: RollSlots.made as 1 asks "given that the
     * roll is made". Each set has one value. */
    const Supplied *supplied;
    size_t supplied_count;
    size_t budget; /* as in Question, for the whole answer; 0 for the usual */
    size_t *spent; /* if not NULL, chances_settled() adds to it what it used of that */
} ChanceQuestion;

/* A copy with just the house modifiers; NULL if there are none, or `evidence` is NULL. */
const Evidence *evidence_without_dice(const OrderType *order, const Evidence *evidence,
                                      Arena *arena);

/* The distribution, if it is the same whatever the open inputs are; NULL if it is not, if the
 * recorded dice cannot be, or if the question is too large. An illegal order has chances like any
 * other. This is the cheap call: once the cache is warm, it throws no dice. */
const Distribution *chances_settled(ChanceCache *cache, const ChanceQuestion *question,
                                    Arena *arena);

/* Cheaper still: the distribution for the lowest values in `facts`, which come from exploring the
 * same order. It serves to rule something out before asking. NULL if it cannot be had. */
const Distribution *chances_glimpse(ChanceCache *cache, const ChanceQuestion *question,
                                    Marginals facts, Arena *arena);

/* Why a question was not answered. */
typedef struct {
    bool too_large;
    size_t step; /* the step at which work stopped, or NOT_FOUND */
    Slot widest; /* the open input with most values, or NO_SLOT */
} Refusal;

/* One budget for all the explorations that a question takes. */
typedef struct {
    size_t left;
    Refusal refusal;
} Effort;

Effort effort_usual(void);
/* False, for good, once the budget has run out. */
bool effort_explore(Effort *effort, Question question, Exploration *exploration, Arena *arena);
bool effort_spend(Effort *effort, uint64_t work, size_t step, Slot widest);

/* One legal filling of the open inputs that matter. */
typedef struct {
    const Value *values; /* one for each of Chances.open */
    /* Cases that come to the same chances share one pointer. */
    const Distribution *distribution;
} ChanceCase;

typedef struct {
    Slots open;              /* `by`, then the other open inputs that change the answer */
    const ChanceCase *cases; /* in rising order of values; just one if `open` is empty */
    size_t case_count;       /* 0 if it is illegal or refused */
    size_t broken;           /* the step of a requirement that no filling meets, or NOT_FOUND */
    Refusal refusal;
} Chances;

/* The inputs in `by` are told apart even where they change nothing. */
Chances chances_by_case(ChanceCache *cache, const ChanceQuestion *question, Slots by, Arena *arena);

/* Tells only the inputs in `by` apart, so cases may have the same values: one for each
 * distribution that the other open inputs allow. */
Chances chances_spread(ChanceCache *cache, const ChanceQuestion *question, Slots by, Arena *arena);

/* "the roll \"volley\" has too many ways to fall", to end a message. */
const char *refusal_text(const Plan *plan, Refusal refusal, Arena *arena);

#endif
