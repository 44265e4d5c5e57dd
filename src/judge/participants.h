/* Reads an <order>'s own attributes: who takes part, its facts, and how its units stand. */
#ifndef UMPIRE_JUDGE_PARTICIPANTS_H
#define UMPIRE_JUDGE_PARTICIPANTS_H

#include "judge/judge.h"

/* An attribute that the order stated, as in unit.stands="2". */
typedef struct {
    Owner *owner;
    size_t attribute;
} StatedCell;

typedef struct {
    const Judge *judge;
    const Order *order;
    const XmlTag *tag; /* NULL for a muster */
    Cast *cast;
    ValueSet *facts; /* empty where the report is silent */
    StatedCell *stated;
    size_t stated_count;
    bool assume_nothing;
    Diagnostics *findings;
    Arena *arena;
} Casting;

/* Finds the parties and the side. A name that is not found is reported and left out. */
void casting_find_parties(Casting *casting);
/* Reads the facts, and puts what is stated of the parties into their cells. */
void casting_read_statements(Casting *casting);
/* Chooses the plan and fills in the beliefs. It may be called again if the state has changed. */
void casting_finish(Casting *casting);

#endif
