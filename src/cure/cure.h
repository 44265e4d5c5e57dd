/* Searches for small house rules that end what an audit found. */
#ifndef UMPIRE_CURE_CURE_H
#define UMPIRE_CURE_CURE_H

#include "audit/audit.h"

/* How far a house rule moves the chances, in a fixed sample of legal situations. */
typedef struct {
    size_t tried;
    size_t changed;
    size_t changed_elsewhere; /* in situations that were not seen to have an anomaly */
    double most;              /* the largest share of the throws whose result it changes */
    double cost;              /* for ranking: 0 if it changes nothing */
} Disturbance;

/* The anomalies of one cause, which are one entry of the audit. */
typedef struct {
    const Anomaly *anomalies;
    size_t count;
    bool is_provable; /* the audit covers them, and so can tell if they have gone */
} Fault;

/* A house rule that has been loaded and audited. */
typedef struct {
    const char *sentence;
    const char *rules; /* a whole file */
    const bool *ends;  /* for each fault */
    size_t cured;
    const char **broken; /* a sentence for each entry that it brings, or spreads far */
    size_t broken_count;
    Disturbance disturbance;
} Cure;

typedef struct {
    const Fault *faults; /* the gravest first */
    size_t fault_count;
    const Cure *items; /* the best first */
    size_t count;
    bool cut_short; /* the budget ran out before every amendment was tried */
} Cures;

typedef struct {
    const char *name; /* by which the rules were loaded, and so what a cure extends */
    const Variant *variant;
    const Forces *forces; /* may be NULL */
    Planner *planner;
    const Audit *audit;
} Patient;

/* They live in `arena`, and point into the audit. */
Cures cures_find(const Patient *patient, Arena *arena);

/* Whether one of the cures ends it. */
bool cures_end(const Cures *cures, size_t fault);

#endif
