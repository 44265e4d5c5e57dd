/* Who takes part in an order, and what is believed of them as it begins. */
#ifndef UMPIRE_JUDGE_PARTICIPANTS_H
#define UMPIRE_JUDGE_PARTICIPANTS_H

#include "judge/judge.h"

/* An attribute that the order stated, as in unit.stands="2". */
typedef struct {
    Owner *owner;
    size_t attribute;
} StatedAttribute;

/* An order in the course of being judged. */
typedef struct {
    const Judge *judge;
    State *state;
    const Attempt *attempt; /* NULL for a lone unit */
    const OrderType *order;
    const BoardOrder *board_rules; /* may be NULL */
    Position position;
    Participants *participants;
    const ValueSet *facts;                /* empty where the report is silent */
    const ValueSet *const *facts_of_each; /* as in an Attempt; may be NULL */
    StatedAttribute *stated;
    size_t stated_count;
    bool assume_nothing;
    Diagnostics *findings;
    Arena *arena;
} Judging;

/* What the report says of a fact, for the unit at an Input's `place`. */
static inline ValueSet judging_fact(const Judging *judging, size_t fact, size_t place)
{
    const ValueSet *each = judging->facts_of_each != NULL ? judging->facts_of_each[fact] : NULL;
    return place != 0 && each != NULL ? each[place - 1] : judging->facts[fact];
}

/* Finds the parties and the side. */
void participants_find(const Judging *judging);
/* Chooses the plan and fills in the beliefs. It may be called again if the state has changed. */
void participants_believe(Judging *judging);

#endif
