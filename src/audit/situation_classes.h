/* Every legal situation of an order, gathered into classes that have the same chances. */
#ifndef UMPIRE_AUDIT_SITUATION_CLASSES_H
#define UMPIRE_AUDIT_SITUATION_CLASSES_H

#include "audit/audit.h"
#include "engine/staging.h"

typedef struct {
    const Given *givens;
    const char *units; /* who stands in the roles; may be NULL */
} Scenario;

/* The situations to be searched. */
typedef struct {
    const Given *givens; /* takes in every scenario, and decides which inputs are relevant */
    const Scenario *scenarios;
    size_t scenario_count;
    Effort *effort;
    Arena *arena;
} Field;

/* Options are as in the variant, and unknown where it leaves them open. All else is open, within
 * what the forces allow if there are any. */
Field field_new(const Variant *variant, const Forces *forces, const Plan *plan, Effort *effort,
                Arena *arena);
/* A fact whose default is thrown for is left to the dice in any other field. Here it is open. */
Field field_as_stated(const Field *field, const Plan *plan);
/* The part of a field in which at most `changes` inputs differ from their defaults. */
Field field_near_defaults(const Field *whole, const Plan *plan, size_t changes, Effort *effort);
/* One value of a given's set: the input's default if it can be. */
Given given_narrowed(const Input *input, const Given *given);

/* Situations that leave the same values for the dice to work on. */
typedef struct {
    size_t scenario;
    const Value *frontier;
    mpz_srcptr situations;
} Class;

typedef struct {
    Field field;
    const Plan *plan;
    Staging *staging;
    const bool *relevant; /* for each slot: the wanted ones can read it */
    const bool *required; /* for each input: a requirement can */
    bool tries_throws;    /* requirements that read dice have ruled situations out */
    Class *classes;
    size_t class_count;
} Survey;

/* `late` is as for staging_new(). NULL if the effort runs out. */
const Survey *survey_take(const Field *field, const Plan *plan, Slots wanted, const bool *late);
/* Empty if the effort runs out. */
const Distribution *survey_chances(const Survey *survey, const Value *frontier);

/* Whether the step is a requirement that the situations have met. */
bool survey_applies(const Survey *survey, size_t step);
/* It reads a fact that is left to the dice, to which a report could give other values. */
bool survey_reads_thrown_fact(const Survey *survey);
/* Without dice every result is impossible or certain, and that is no anomaly. */
bool survey_reads_dice(const Survey *survey);

/* Picks out some situations. */
typedef struct {
    bool (*passes)(const void *context, const Value *frontier);
    const void *context;
} Test;

mpz_srcptr survey_count(const Survey *survey, Test test);
bool survey_any(const Survey *survey, Test test);
/* The situation that passes with the fewest changes from the defaults. */
Example survey_example(const Survey *survey, Test test);

#endif
