/* Inside the audit: what the searches for each kind of anomaly share. */
#ifndef UMPIRE_AUDIT_AUDITOR_H
#define UMPIRE_AUDIT_AUDITOR_H

#include "audit/search/survey.h"

/* One use of a modifier or a band. A table's parts have a use in each roll that takes it in. */
typedef struct {
    Position place;
    const Anomaly *dead; /* NULL unless it is proved never to matter here */
} Use;

/* Each kind of work has effort of its own, so that none can starve another. */
typedef enum {
    PURSE_CHANCES,
    PURSE_CHANCES_NEAR, /* the same near the defaults, where that was too much */
    PURSE_QUESTIONS,    /* what is asked of those chances: about dips, and whom modifiers favour */
    PURSE_QUESTIONS_NEAR,
    PURSE_DEAD,
    PURSE_PARTIES,
    PURSE_WORDS,
    PURSE_COUNT
} Purse;

/* What each piece of work still gets after one that emptied the purse, and how many do. */
enum { RESERVE = 500000, RESERVES_A_PURSE = 20 };

/* What was found in one plan. */
typedef struct {
    Audit audit;
    bool is_whole; /* none of them was cut short */
    bool is_legal; /* in some situation, for all that is known */
    bool has_dice; /* that may do harm, in a result that could be searched */
} PlanAudit;

/* One of the plan's results. */
typedef struct {
    /* As if its roll had been called for, and every choice might be made. NULL if it has no table.
     */
    const Plan *plan;
    const bool *relevant;
    const Survey *survey; /* NULL until it is needed */
    Refusal refusal;      /* if that has been tried in vain */
} Subject;

typedef struct {
    const Variant *variant;
    const Forces *forces;
    Arena *arena;
    bool says_when;
    size_t purses[PURSE_COUNT];
    size_t reserves[PURSE_COUNT];
    size_t spent;
    bool is_starved; /* earlier orders have left little for the one in hand */
    Use *uses;
    size_t use_count;
    const PlanAudit *told; /* what the order has shown with fewer units; may be NULL */

    /* The plan in hand. */
    const Plan *plan;
    Space *space;
    const Value *fixed; /* its fixed_frame() */
    Subject *subjects;

    Audit found; /* by the task in hand */
} Auditor;

/* Lends the space what is in a purse, and takes back what is left. False if it ran out. */
void auditor_open_purse(Auditor *auditor, Purse purse);
bool auditor_close_purse(Auditor *auditor, Purse purse);

/* NULL if the result has no table, or the space gives up. */
const Survey *auditor_survey(Auditor *auditor, size_t result);
/* The conditions of what the rule set intends of a result or roll. */
Slots auditor_intents(const Auditor *auditor, const char *name);
/* The entry that acknowledges an anomaly in every situation, or NULL. */
const Intended *auditor_intends(const Auditor *auditor, const Anomaly *anomaly);
void auditor_add(Auditor *auditor, Anomaly anomaly);
void auditor_omit(Auditor *auditor, OmissionKind kind, const char *result, const char *reason);

/* An anomaly before it has been counted or told. */
typedef struct Sighting {
    const Survey *survey;
    Diagram shows;
    Diagram worse;   /* the part of `shows` that a graver anomaly tells of */
    Diagram among;   /* where its conditions must be true */
    Anomaly anomaly; /* with its names, `of` and place, and its sentence up to the conditions */
    /* Finishes it, for the part `shows` of which `example` is the simplest. NULL to say when. */
    void (*finish)(Auditor *auditor, const struct Sighting *part, const Value *example,
                   Anomaly *anomaly);
    void *context;
} Sighting;

/* Adds an anomaly for the situations that each <intended> acknowledges, and one for the rest. */
void auditor_report(Auditor *auditor, const Sighting *sighting);
/* Sets the anomaly's conditions, and gives them as the end of a sentence, with its full stop. */
const char *auditor_say_when(Auditor *auditor, const Sighting *sighting, const Value *example,
                             Anomaly *anomaly);

/* What a value does to its result_victim(), in hundredths. A harm that is given no worth counts as
 * the least, so that it still differs from none. */
int64_t harm_weight(const Result *result, Value value);
/* The set in which a survey's first slot can arise. */
Diagram where_arises(const Survey *survey);

/* An exploding die that the rules read without end leaves about this much unknown. */
#define MOST_DOUBT 2e-7
/* The chance that its first column is unknown; 1 or more if it has a gap or an overlap. */
double spread_doubt(Spread spread);
/* The set in which that is too much for the chances to be compared. */
Diagram where_doubtful(const Survey *survey);

/* A formula has no anomaly to show if it harms nobody, or if no die has a say in it. */
bool result_is_worth_searching(const Auditor *auditor, size_t index);
/* Whether the modifier of a step goes into a result, and the set in which it may add anything. */
bool modifier_feeds(const Auditor *auditor, size_t step, size_t result);
Diagram where_applies(const Survey *survey, size_t step);

/* The tasks. Each adds to `found`. `index` is that of a result, or of a promise. */
void audit_outcomes(Auditor *auditor, size_t index);
/* Harm that cannot come because the dice never call for its roll. */
void audit_uncalled(Auditor *auditor, size_t index);
void audit_promise(Auditor *auditor, size_t index);
void audit_direction(Auditor *auditor, size_t step);
void audit_dips(Auditor *auditor, size_t index);
void audit_dead_modifier(Auditor *auditor, size_t step);
void audit_dead_band(Auditor *auditor, size_t index, size_t band);

/* tasks.c. A plan with more than the fewest units is searched in full or not at all. */
PlanAudit audit_plan(Auditor *auditor, const Plan *plan);

/* parties.c. Adds what more units in the order's roles bring to light. */
void audit_parties(Auditor *auditor, Planner *planner, const OrderType *order, PlanAudit *fewest);
/* "With 2 units in the role \"unit\""; NULL if the plan has the fewest that it can. */
const char *party_words(const Plan *plan, Arena *arena);

/* Adds all that `more` has to `audit`. */
void audit_absorb(Audit *audit, const Audit *more, Arena *arena);
/* Takes in what another search found of a promise that holds in both. */
void promise_widen(Anomaly *kept, const Anomaly *more, const Rules *rules, Arena *arena);
/* Numbers the causes, and sorts by them. */
void audit_rank(Audit *audit, Arena *arena);

/* Of one kind, and about the same thing. */
bool anomaly_is_like(const Anomaly *a, const Anomaly *b);
bool position_equal(Position a, Position b);

#endif
