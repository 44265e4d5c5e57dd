/* Inside the audit: what the searches for each kind of anomaly share. */
#ifndef UMPIRE_AUDIT_AUDITOR_H
#define UMPIRE_AUDIT_AUDITOR_H

#include "audit/situation_classes.h"

/* One use of a modifier or a band. A table's parts have a use in each roll that takes it in. */
typedef struct {
    Position place;
    const Anomaly *dead; /* NULL unless it is proved never to matter here */
} Use;

typedef struct {
    const Variant *variant;
    const Forces *forces;
    Arena *arena;
    Audit audit;
    mpz_t searched;
    Use *uses;
    size_t use_count;
    Effort spare; /* for orders that are too large to search in full */

    /* The order in hand. */
    const Plan *plan;
    SearchSpace space;
    const Value *fixed;                   /* its fixed_frame() */
    const SituationClasses **class_lists; /* for each result; NULL if it has none */
    bool judges_dead;
    bool is_partial; /* only situations near the defaults are being searched */
} Auditor;

/* Column 0 of a search is its subject. Then come the conditions of what the rule set intends. */
Slots auditor_wanted(const Auditor *auditor, Slot subject, const char *name);
/* Counts the situations that `shows` picks, and adds one anomaly for those that the rule set
 * intends and one for the rest. Its `of`, sentence and names are already set. */
void auditor_report(Auditor *auditor, const SituationClasses *classes, Test shows, Anomaly anomaly);
/* The entry that acknowledges an anomaly in every situation, or NULL. */
const Intended *auditor_intends(const Auditor *auditor, const Anomaly *anomaly);
void auditor_add(Auditor *auditor, Anomaly anomaly);
void auditor_omit(Auditor *auditor, OmissionKind kind, const char *result, const char *reason);
bool auditor_gave_up(const Auditor *auditor);

/* What a value does to its result_victim(), in hundredths. A harm that is given no worth counts as
 * the least, so that it still differs from none. */
int64_t harm_weight(const Result *result, Value value);

/* The situations in which a search's subject can arise, and those in which it is unknown. */
Test test_arises(const SituationClasses *classes);
Test test_unknown(const SituationClasses *classes);

void audit_outcomes(Auditor *auditor, size_t index);
/* Harm that cannot come because the dice never call for its roll. */
void audit_uncalled(Auditor *auditor, size_t index);
void audit_bands(Auditor *auditor, size_t index);
void audit_modifier(Auditor *auditor, size_t step);
void audit_promise(Auditor *auditor, const Promise *promise);
/* Numbers the causes, and sorts by them. */
void audit_rank(Audit *audit, Arena *arena);

/* Of one kind, and about the same thing. */
bool anomaly_is_like(const Anomaly *a, const Anomaly *b);
bool position_equal(Position a, Position b);

#endif
