/* The chances of some slots in every legal situation. A situation is here a filling of the inputs
 * that those slots can read; it is legal if the other inputs can be filled so that it is. */
#ifndef UMPIRE_AUDIT_SEARCH_SURVEY_H
#define UMPIRE_AUDIT_SEARCH_SURVEY_H

#include "audit/search/layers.h"
#include "audit/search/spreads.h"

typedef struct {
    Space *space;
    Slots wanted;
    Facts facts;
    const bool *relevant; /* for each slot: it is not fixed, and the wanted ones can read it */
    const bool *counted;  /* for each input: it tells situations apart */
    Diagram legal;        /* over all the inputs */
    Diagram searched;     /* the same over those counted */
    Diagram chances;      /* the number of the spread in each of those */
    Diagram possible;     /* the same, with no regard to how likely each row is */
} Survey;

typedef struct {
    const Plan *plan; /* the space's or an edited copy */
    Slots wanted;
    Slots also;     /* what these read tells situations apart too */
    bool as_stated; /* facts that are left to the dice take every value */
    bool apart;     /* as THROWN_APART */
} SurveyQuestion;

/* If the space gives up, all its diagrams are NOWHERE. */
const Survey *survey_new(Space *space, const SurveyQuestion *question);
/* The chances of other slots, or under an edited plan, in a set of its situations. */
Diagram survey_instead(const Survey *survey, const Plan *plan, Slots wanted, Diagram set);
/* The set in which the order can be given, with a throw that meets any requirement on its dice. */
Diagram situations_legal(Space *space, const Plan *plan, const Given *givens);

/* Picks out some spreads. */
typedef struct {
    bool (*passes)(const void *context, Spread spread);
    const void *context;
} Test;

/* The set in which a diagram of spreads passes. */
Diagram spreads_where(Space *space, Diagram spreads, Test test);
/* The set in which the first column can have a value, and that in which it can have another. */
Diagram spreads_with(Space *space, Diagram spreads, Value value);
Diagram spreads_with_other(Space *space, Diagram spreads, Value value);

mpz_srcptr survey_count(const Survey *survey, Diagram set, Arena *arena);
/* A slot that no die has a part in, in the situations searched. */
Diagram survey_fact(const Survey *survey, Slot slot);
/* In one situation, as fractions. NULL if the space gives up. */
const Distribution *survey_exactly(const Survey *survey, const Value *situation, Arena *arena);
/* The situation of a set with the fewest changes from the defaults, and how to ask for it. */
const Value *survey_simplest(const Survey *survey, Diagram set);
Example survey_example(const Survey *survey, const Value *situation, Arena *arena);

/* It reads a fact that is left to the dice, to which a report could give other values. */
bool survey_reads_thrown_fact(const Survey *survey);
/* Without dice every result is impossible or certain, and that is no anomaly. */
bool slots_read_dice(const Plan *plan, const bool *relevant);

#endif
