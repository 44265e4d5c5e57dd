/* One order, judged. It holds until the next event. */
#ifndef UMPIRE_JUDGE_JUDGED_H
#define UMPIRE_JUDGE_JUDGED_H

#include "base/diagnostic.h"
#include "engine/explore.h"
#include "game/state.h"

/* The first that applies is the verdict. */
typedef enum {
    VERDICT_ILLEGAL,
    VERDICT_WRONG,
    VERDICT_SLIP,
    VERDICT_UNCHECKED,
    VERDICT_POSSIBLE,
    VERDICT_CONFIRMED,
    VERDICT_COUNT
} Verdict;

typedef struct {
    Owner **units;
    size_t count;
} Party;

/* Who takes part in an order, and what is known as it begins. */
typedef struct {
    const Plan *plan;
    struct Memo *memo; /* what like orders have worked out */
    Party *parties;    /* one for each role; for a type that the rules lack, unit and target */
    size_t party_count;
    Owner *side;    /* whose order it is; may be NULL */
    Owner **owners; /* by the numbers of the plan's shape */
    size_t owner_count;
    Belief *beliefs;              /* one for each input */
    const struct BoardView *view; /* NULL without a board */
    bool tested_on_board;
} Participants;

typedef struct {
    const Owner *owner;
    size_t attribute;
    ValueSet before;
    ValueSet after;
} Change;

enum { MOST_ALTERNATIVES = 2 };

/* "Foy had moved since it was at E2 in turn 1". In a report without turns, it may end by citing a
 * line instead. */
typedef struct {
    const char *text;
    size_t line; /* 0 if it does not */
    CitationKind citation;
} Clause;

/* Clauses of which any one will do. */
typedef struct {
    Clause items[MOST_ALTERNATIVES];
    size_t count;
} Alternatives;

/* Something left unsaid, which a remark names: an input, or else the dice of a roll. */
typedef struct {
    size_t input; /* one of these two is NOT_FOUND */
    size_t roll;
    ValueSet values;   /* what the input must have been; empty if the order just depends on it */
    const char *words; /* as the remark has it */
} Need;

enum { MOST_NEEDS = 4 };

typedef enum { NEEDS_NOTHING, NEEDS_VALUES, NEEDS_ANY_WORD, NEEDS_LESS_OPEN } NeedsKind;

typedef struct {
    NeedsKind kind;
    Need *items;
    size_t count;
} Needs;

typedef struct {
    Position position;
    const char *type; /* as the rule set spells it, or else as the report does */
    Verdict verdict;
    bool admitted;
    Diagnostics findings;
    /* For `unchecked`, what is missing; for `possible`, what it would have taken; else NULL. */
    const char *remark;
    Needs needs;
    Alternatives *only_if; /* all that must be true, unseen, for it to stand */
    size_t only_if_count;
    Participants participants; /* its side and parties may be set even if its plan is NULL */

    /* NULL for a house order or one that could not be read, and then the rest is empty. */
    const OrderType *order;
    const Evidence *evidence;
    /* The inputs as judged: after vouching, and narrowed by listed modifiers but not by dice or
     * results, so that chances may fairly be taken from them. */
    const Given *givens;
    /* For each result, what the rules give. Report it where it is one plain value. */
    const ValueSet *results;
    const ValueSet *adopted; /* for each result, what the game went on with */
    bool results_are_stale;  /* one that is not claimed rests on something stale */
    Marginals working;       /* every slot, as the game went on */
    const Require **untested;
    size_t untested_count;
    Change *changes; /* what the consequences did to named units and sides */
    size_t change_count;
    Journey *journeys; /* who moved, retreated or left the board; also for a house order */
    size_t journey_count;
} JudgedOrder;

const char *verdict_name(Verdict verdict);
/* "rolled 1, +2 support, -1 enemy support = 2; hit on 2 or less". NULL if it was not made. */
const char *judged_working(const JudgedOrder *judged, size_t roll, Arena *arena);
/* The same before the dice are thrown: "+2 support; hit on 2 or less". It may be "". */
const char *judged_needs(const JudgedOrder *judged, size_t roll, Arena *arena);
/* "Foy's Division is hit", or "margin 2" where the rule set has no words for it. */
const char *judged_outcome(const JudgedOrder *judged, size_t result, Value value, Arena *arena);
/* "the Guards and the Rifles"; "the target" if it is nameless. */
const char *party_name(const Party *party, Arena *arena);

#endif
