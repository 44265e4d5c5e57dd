/* What a designer tells situations apart by: the inputs, and what the rules work out from them
 * before any die is thrown. */
#ifndef UMPIRE_AUDIT_FEATURES_H
#define UMPIRE_AUDIT_FEATURES_H

#include "audit/auditor.h"
#include "base/text.h"

typedef enum {
    FEATURE_INPUT,
    FEATURE_WORKED, /* a let, a result or a derived input */
    FEATURE_NET,
    FEATURE_LEAD /* one roll's net less another's */
} FeatureKind;

typedef struct {
    FeatureKind kind;
    const char *name; /* as in a Condition */
    const Type *type;
    Diagram values;
    Slot slot;       /* NO_SLOT for a lead */
    size_t rolls[2]; /* of a net or a lead */
} Feature;

typedef struct {
    Feature *items;
    size_t count;
} Features;

/* Those that a survey reads and that vary: the inputs, the rest as they are worked out, and last a
 * lead if two rolls have nets. Their names live in `arena`. */
Features features_of(const Survey *survey, Arena *arena);
/* "the target's cover", "column", "the modifiers of the shot roll". */
const char *feature_words(const Survey *survey, const Feature *feature, Arena *arena);
/* Whether a set has only the first columns of a table, or only the last, of those in `among`. */
bool is_at_end_of_table(const Survey *survey, Diagram set, Diagram among);

/* A Condition, and what it is about. */
typedef struct {
    const Feature *feature;
    Condition condition;
} Term;

typedef struct {
    Term *terms;
    size_t count;
    Diagram set; /* where they all hold */
} Terms;

/* condition_words.c: "the target's kind is foot and its cover is normal or heavy". */
void text_add_terms(Text *text, const Survey *survey, Terms terms);

#endif
