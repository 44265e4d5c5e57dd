/* Judges an <order> and carries the game past it. */
#ifndef UMPIRE_JUDGE_JUDGE_H
#define UMPIRE_JUDGE_JUDGE_H

#include "engine/chances.h"
#include "judge/judged.h"

/* A house modifier that stands for the whole game. */
typedef struct {
    const OrderType *order; /* NULL for every order */
    const char *roll;       /* NULL for every roll */
    HouseModifier modifier;
} StandingModifier;

typedef struct Judge {
    State *state;
    Planner *planner;
    ChanceCache *chances; /* may be NULL */
    bool assume_nothing;
    size_t foregone_noted; /* so far in this report */
    const StandingModifier *standing;
    size_t standing_count;
    /* May be NULL. Called once the participants is known, before anything else is read from the
     * state. It may start a new half, and returns false after adding a finding that the order is
     * illegal. */
    bool (*in_sequence)(void *context, JudgedOrder *judged, Value phase);
    void *context;
} Judge;

/* `problems` are those of the element's form, and may be NULL. Everything lives in `arena`. */
JudgedOrder *judge_order(const Judge *judge, const XmlNode *element, const Diagnostics *problems,
                         Arena *arena);

/* A unit, its side and the turn as they stand, with computed defaults worked out. */
typedef struct {
    ValueSet *attributes[OWNER_KIND_COUNT];
    ValueSet strength;     /* empty if the rule set does not count it */
    const Require *broken; /* a requirement of <unit> that what is stated of it fails, or NULL */
    const char *complaint; /* then, its message */
} UnitValues;

/* `owner` is a unit, or a side, which is then given a nameless unit. */
UnitValues unit_values_of(const Judge *judge, Owner *owner, Arena *arena);

#endif
