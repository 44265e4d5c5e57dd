/* The chances of every result of one order in one situation, with the working behind them. */
#ifndef UMPIRE_ODDS_ODDS_H
#define UMPIRE_ODDS_ODDS_H

#include "base/diagnostic.h"
#include "engine/chances.h"
#include "odds/played.h"

typedef struct {
    const Plan *plan;
    const Given *givens;
    const Evidence *evidence; /* for house modifiers; may be NULL */
    /* Results whose joint chances are wanted. With none, those that always arise are joined. */
    const size_t *together;
    size_t together_count;
    bool only_together; /* the other results are not wanted, and get no cases */
} OddsQuestion;

/* A set is empty where the dice of another roll decide it. */
typedef struct {
    bool never_made;
    Value number; /* these two are VALUE_UNKNOWN if they may vary */
    Value die;
    const char *dice; /* in words, with its rerolls and the rest; NULL unless that is settled */
    ValueSet net;
    ValueSet against;
    ValueSet needed; /* empty unless a natural has a say in it */
    const ValueSet *modifiers;
    const Distribution *scores; /* its natural sum with its own result, if settled; else NULL */
} RollWorking;

/* How a <choice> was played. */
typedef struct {
    Played how;
    Value chooser; /* a role, or VALUE_UNKNOWN if it may vary */
} ChoiceWorking;

typedef struct {
    OddsQuestion question;
    ChoiceWorking *choices; /* for each result; it means nothing unless that is a choice */
    RollWorking *rolls;
    /* For each result, as chances_spread() gives them if its cases are too many to list. One that
     * is taken from the report has no cases. */
    Chances *results;
    const size_t *joined;
    size_t joined_count; /* 0, or at least 2 */
    Chances joint;
    Chances legality;   /* as odds_legality() gives it */
    const char *breach; /* the words of a requirement that some throws break; may be NULL */
} Odds;

/* Everything lives in the arena of `problems`, or in the cache. NULL after adding a diagnostic,
 * if the order is illegal or the question is too large. */
Odds *odds_work_out(ChanceCache *cache, const OddsQuestion *question, Diagnostics *problems);
/* Gives all the results, and the joint chances, the same cases: one for each filling of `by` and of
 * the open inputs that matter to any. */
bool odds_align(ChanceCache *cache, Odds *odds, Slots by, Diagnostics *problems);

/* Column 0 is 0 for the throws that break a requirement, in the cases of chances_spread(). There
 * are none if every throw is legal. False after adding a diagnostic, if no throw is. */
bool odds_legality(ChanceCache *cache, const OddsQuestion *question, Slots by, Chances *legality,
                   Diagnostics *problems);
/* From one of those cases. A requirement that the rules cannot test counts as met. */
mpq_srcptr legal_chance(const Distribution *legality, Arena *arena);

bool odds_wants(const OddsQuestion *question, size_t result);

/* The natural score required, or VALUE_UNKNOWN if it is not settled. */
Value roll_needed(const RollWorking *working);

ChanceQuestion odds_question_for(const OddsQuestion *question, const size_t *results, size_t count,
                                 Arena *arena);
/* Starts a diagnostic with "this" and the order's name. */
void odds_refuse(Diagnostics *problems, const char *code, Position place, const OrderType *order);
/* False after adding a diagnostic that says why there are no cases. */
bool odds_accept(const OddsQuestion *question, const Chances *chances, Diagnostics *problems);
/* A requirement's own words, for units that have no names. Unless `paths` is NULL, it has for each
 * path the one whose name is to be used. */
const char *requirement_text(const Plan *plan, size_t step, const Value *frame, const size_t *paths,
                             Arena *arena);

#endif
