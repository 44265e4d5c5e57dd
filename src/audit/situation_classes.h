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
} SearchSpace;

/* Options are as in the variant, and unknown where it leaves them open. All else is open, within
 * what the forces allow if there are any. */
SearchSpace space_new(const Variant *variant, const Forces *forces, const Plan *plan,
                      Effort *effort, Arena *arena);
/* A fact whose default is thrown for is left to the dice in any other space. Here it is open. */
SearchSpace space_as_stated(const SearchSpace *space, const Plan *plan);
/* The part of a space in which at most `changes` inputs differ from their defaults. */
SearchSpace space_near_defaults(const SearchSpace *whole, const Plan *plan, size_t changes,
                                Effort *effort);
/* One value of a given's set: the input's default if it can be. */
Given given_narrowed(const Input *input, const Given *given);

/* Situations that leave the same values for the dice to work on. */
typedef struct {
    size_t scenario;
    const Value *frontier;
    mpz_srcptr situations;
} Class;

typedef struct {
    SearchSpace space;
    const Plan *plan;
    Staging *staging;
    const bool *relevant; /* for each slot: the wanted ones can read it */
    const bool *required; /* for each input: a requirement can */
    bool tries_throws;    /* requirements that read dice have ruled situations out */
    Class *items;
    size_t class_count;
} SituationClasses;

/* `late` is as for staging_new(). NULL if the effort runs out. */
const SituationClasses *classes_find(const SearchSpace *space, const Plan *plan, Slots wanted,
                                     const bool *late);
/* Empty if the effort runs out. */
const Distribution *classes_chances(const SituationClasses *classes, const Value *frontier);

/* Whether the step is a requirement that the situations have met. */
bool classes_apply_requirement(const SituationClasses *classes, size_t step);
/* It reads a fact that is left to the dice, to which a report could give other values. */
bool classes_read_thrown_fact(const SituationClasses *classes);
/* Without dice every result is impossible or certain, and that is no anomaly. */
bool classes_read_dice(const SituationClasses *classes);

/* Picks out some situations. */
typedef struct {
    bool (*passes)(const void *context, const Value *frontier);
    const void *context;
} Test;

mpz_srcptr classes_count(const SituationClasses *classes, Test test);
bool classes_any(const SituationClasses *classes, Test test);
/* The situation that passes with the fewest changes from the defaults. */
Example classes_example(const SituationClasses *classes, Test test);

#endif
