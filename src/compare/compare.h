/* Judges each order of a report under its own rules and under others, with the same dice, in the
 * situation as it really stood. A changed result does not carry on into later orders. */
#ifndef UMPIRE_COMPARE_COMPARE_H
#define UMPIRE_COMPARE_COMPARE_H

#include "compare/result_chances.h"
#include "replay/replay.h"

typedef struct {
    const char *name;
    ResultChances before;
    ResultChances after;
    const char *played; /* what the players made of it, if that was not `before`; else NULL */
} ResultChange;

typedef struct {
    const JudgedOrder *played;
    const XmlTag *written;
    const State *state; /* of the game as played */
    int turn;
    const char *skipped;        /* why it could not be compared, or NULL */
    const char *illegal_before; /* one of these says why, if only one rule set forbids it */
    const char *illegal_after;
    ResultChange *results;
    size_t result_count;
} OrderChange;

/* How often a side came to one kind of harm. What was never rolled counts by its chance. */
typedef struct {
    const char *side; /* its id, or NULL where the report names none */
    const char *name; /* the side's, or else the role that was harmed */
    const char *harm;
    mpq_t before;
    mpq_t after;
} HarmTotal;

typedef struct {
    const char *title; /* of the report; may be NULL */
    size_t orders;
    size_t changed;
    size_t skipped;
    size_t undecided; /* changes that hang on something open, and are left out of the totals */
    HarmTotal *totals;
    size_t total_count;
    Tally played; /* under the report's own rules */
} Comparison;

/* What these are given holds only during the call. */
typedef struct {
    void *context;
    void (*change)(void *context, const OrderChange *change);
    /* Something that could not be read, or a turn out of order. */
    void (*problem)(void *context, const Diagnostic *problem);
    /* Only if both rule sets could be loaded. */
    void (*end)(void *context, const Comparison *comparison);
} CompareListener;

/* False if anything could not be read. */
bool compare_report(const XmlInput *input, const Overrides *overrides,
                    const CompareListener *listener);

#endif
