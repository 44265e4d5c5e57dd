/* Searches every legal situation of a rule set for anomalies. */
#ifndef UMPIRE_AUDIT_AUDIT_H
#define UMPIRE_AUDIT_AUDIT_H

#include "odds/situation.h"

/* One kind of unit in a game. */
typedef struct {
    const char *name;           /* NULL if it has none */
    Value team;                 /* VALUE_UNKNOWN if it has no side */
    const ValueSet *attributes; /* one for each attribute of a unit; empty where nothing is known */
} Profile;

typedef struct {
    const Profile *profiles;
    size_t count;
} Forces;

typedef struct {
    const Input *input;
    Value value;
} Setting;

typedef struct {
    bool found;
    const Plan *plan;        /* it says how many units there are in each role */
    const Setting *settings; /* those that differ from their defaults, for all units of a role */
    size_t count;
    bool has_fewest_units;
    bool can_be_asked; /* `odds` can be given that many units */
    const char *units; /* "Foy and the Guards", if they are from a game; else NULL */
} Example;

/* That an input, or something worked out from the inputs, has one of some values. */
typedef struct {
    const char *name; /* "target.cover", "column", "shot.net" */
    const Type *type;
    Value low; /* a number lies within these; VALUE_NONE for no bound */
    Value high;
    const bool *allowed; /* anything else: for each value of the type */
} Condition;

typedef struct {
    const Condition *conditions; /* all of them hold */
    size_t count;
} Conditions;

/* Every situation searched that meets one of the clauses has the anomaly. */
typedef struct {
    const Conditions *clauses;
    size_t count;  /* 0 if it has not been put into words */
    bool is_whole; /* and no other situation has it */
} When;

typedef struct {
    AnomalyKind kind;
    const OrderType *order;
    const char *result;   /* or the roll, for a modifier; NULL for a promise */
    const char *value;    /* these three may be NULL */
    const char *modifier; /* or the promise's id */
    const char *number;   /* what rises in a dip; or the net whose dip would explain a modifier */
    const char *sentence;
    When when;
    mpz_srcptr situations; /* those that show it */
    mpz_srcptr of;         /* those in which it could have */
    Example example;
    Position place;
    const Intended *intended; /* NULL unless the rule set acknowledges it */
    bool holds;               /* a promise that is kept, and so no anomaly at all */
    mpq_srcptr least;         /* a promise: the chances run between these */
    mpq_srcptr most;
    bool is_table_end; /* it is in the first or last columns of a table, and so may well be meant */

    /* What causes are told by. */
    bool follows_dip;
    Position origin;
    size_t extent; /* if not 0, the same for those of one plan that are in the same situations */
    size_t rank;   /* in the order of the rule set */
    size_t cause;  /* from 1; those that come from one part of the rules share it */
} Anomaly;

typedef enum {
    OMISSION_REPORTED,  /* the result's table is not in the rule set */
    OMISSION_UNKNOWN,   /* it needs a number that the rule set lacks */
    OMISSION_PARTIES,   /* only so many units in each role were tried */
    OMISSION_ILLEGAL,   /* the order is never legal */
    OMISSION_HARMLESS,  /* the order does not say which of its results do harm */
    OMISSION_TOO_LARGE, /* the search was cut short */
    OMISSION_IN_PART,   /* that for one kind of anomaly was, but not the rest */
} OmissionKind;

/* Something about which the audit says nothing. */
typedef struct {
    OmissionKind kind;
    const OrderType *order;
    const char *result; /* NULL for the whole order */
    const char *reason;
    const char *plain_reason; /* for a player who writes no rules; NULL if it is the same */
    AnomalyKind sought;       /* only for OMISSION_IN_PART */
} Omission;

typedef struct {
    const Rules *rules;
    Anomaly *anomalies; /* the gravest cause first; then kept promises, then what is intended */
    size_t anomaly_count;
    Omission *omissions;
    size_t omission_count;
    size_t results_searched;
    mpz_srcptr situations_searched; /* added up over those results */
    size_t work;                    /* roughly, in the explorer's moves */
} Audit;

/* `forces` may be NULL. The audit lives in `arena`, and points into the planner's plans. */
Audit audit_rules(const Variant *variant, const Forces *forces, Planner *planner, Arena *arena);
/* The same anomalies and examples, but sooner, as their sentences do not say when. */
Audit audit_rules_briefly(const Variant *variant, const Forces *forces, Planner *planner,
                          Arena *arena);

/* Neither intended nor a kept promise. */
bool anomaly_is_alarming(const Anomaly *anomaly);
/* Of the situations in which it could show, the share in which it does. */
double anomaly_share(const Anomaly *anomaly);
const char *anomaly_kind_word(AnomalyKind kind);
bool audit_is_cut_short(const Audit *audit);

/* The alarming anomaly of `audit` that matches one of another audit, or NULL. */
const Anomaly *audit_counterpart(const Audit *audit, const Anomaly *anomaly);
/* False if `audit` left out the place where another audit's anomaly would be. */
bool audit_covers(const Audit *audit, const Anomaly *anomaly);

#endif
