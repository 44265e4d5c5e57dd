/* Judges an order and carries the game past it. */
#ifndef UMPIRE_JUDGE_JUDGE_H
#define UMPIRE_JUDGE_JUDGE_H

#include "engine/chances.h"
#include "judge/attempt.h"
#include "judge/judged.h"

/* A game, and the tools for its rules. To try an order, give a copy of this a copy of the state. */
typedef struct Judge {
    State *state;
    Planner *planner;
    ChanceCache *chances; /* may be NULL */
} Judge;

/* What it gives lives in `arena`, and may point into the attempt. */
JudgedOrder *judge_order(const Judge *judge, const Attempt *attempt, Arena *arena);

/* A unit, its side and the turn as they stand, with computed defaults worked out. */
typedef struct {
    ValueSet *attributes[OWNER_KIND_COUNT];
    ValueSet strength;     /* empty if the rule set does not count it */
    const ValueSet *chits; /* for each deck, how many it puts in; may be NULL */
    const Require *broken; /* a requirement of <unit> that what is stated of it fails, or NULL */
    const char *complaint; /* then, its message */
} UnitValues;

/* `owner` is a unit, or a side, which is then given a nameless unit. */
UnitValues unit_values_of(const Judge *judge, Owner *owner, Arena *arena);

#endif
