/* Reads an <order>'s own attributes: who takes part, its facts, and how its units stand. */
#ifndef UMPIRE_JUDGE_PARTICIPANTS_H
#define UMPIRE_JUDGE_PARTICIPANTS_H

#include "judge/judge.h"

/* An attribute that the order stated, as in unit.stands="2". */
typedef struct {
    Owner *owner;
    size_t attribute;
} StatedAttribute;

typedef struct {
    const Judge *judge;
    const OrderType *order;
    const XmlTag *tag; /* NULL for a lone unit */
    Participants *participants;
    ValueSet *facts; /* empty where the report is silent */
    StatedAttribute *stated;
    size_t stated_count;
    bool assume_nothing;
    Diagnostics *findings;
    Arena *arena;
} Judging;

/* Finds the parties and the side. A name that is not found is reported and left out. */
void read_parties(Judging *judging);
/* Reads the facts, and puts what is stated of the parties into their cells. */
void read_statements(Judging *judging);
/* Chooses the plan and fills in the beliefs. It may be called again if the state has changed. */
void participants_believe(Judging *judging);

#endif
