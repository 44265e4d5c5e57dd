/* All that a typed line can give, and the words that players have for it. */
#ifndef UMPIRE_RECORD_LINE_FIELDS_H
#define UMPIRE_RECORD_LINE_FIELDS_H

#include "base/suggestion.h"
#include "game/state.h"
#include "report/grammar.h"
#include "rules/synonyms.h"

typedef enum {
    FIELD_TEXT, /* takes anything */
    FIELD_ROLE,
    FIELD_STATED, /* a fact, an attribute or an option */
    FIELD_DICE,
    FIELD_RESULT,
    FIELD_WORKING, /* such as a roll's total */
    FIELD_MODIFIER,
    FIELD_CELL,
    FIELD_FACING
} FieldKind;

typedef struct {
    FieldKind kind;
    const char *head; /* before the dot, as in target.size; else NULL */
    const char *own;
    Synonyms synonyms;
    const Type *type;
    size_t role;          /* whom it tells of, or NOT_FOUND */
    const Roll *roll;     /* that it belongs to; may be NULL */
    const Result *result; /* likewise */
    bool is_quiet;        /* it answers only to its full name */
    bool is_unread;       /* an attribute that terrain gives, and that the order does not read */
} Field;

typedef struct {
    const State *state;
    const OrderType *order; /* NULL for any other line */
    Field *items;
    size_t count;
    Arena *arena;
} Fields;

Fields fields_of_order(const State *state, const OrderType *order, Arena *arena);
/* Of an element with those attributes of the rule set. */
Fields fields_of_element(const State *state, ElementKind kind, const Attributes *attributes,
                         Arena *arena);

/* As in a report: "target.size". */
const char *field_name(const Field *field, Arena *arena);
/* By the name after the dot, or a synonym. */
bool field_is_called(const Field *field, const char *word);
/* Whether a report could give it this value. */
bool field_takes(const Fields *fields, const Field *field, const char *text);
/* The rule set's own word for the value, or NULL if `text` is none of its values. */
const char *field_value(const Fields *fields, const Field *field, const char *text);
/* Offers every word that field_value() knows. */
void field_suggest_values(const Fields *fields, const Field *field, Suggestion *suggestion);

/* It is made whenever the order's first roll is. */
bool roll_opens_order(const OrderType *order, const Roll *roll);
/* "4", or "6,4,?". */
bool text_is_dice(const char *text);
bool text_is_face(const Rules *rules, const char *name);

#endif
