/* A rule set's expressions as a listing shows them: as their author wrote them, but with the
 * arguments of named parts put in, and without the conditions that are sure to hold. */
#ifndef UMPIRE_SHEET_LISTING_WORDS_H
#define UMPIRE_SHEET_LISTING_WORDS_H

#include "rules/load/syntax.h"

/* What the parameters of a named part stand for, in one call of it. */
typedef struct Arguments Arguments;

typedef struct {
    const Syntax *syntax;       /* NULL if there is none */
    const Arguments *arguments; /* NULL outside a named part */
} Expression;

typedef struct {
    const char *text;    /* NULL if it always holds */
    bool needs_brackets; /* before "and" can join it to another */
} Condition;

typedef struct {
    const XmlNode *part; /* NULL if there is no such part */
    const Arguments *arguments;
    const char *text; /* "name(arguments)" */
} PartCall;

/* Serves one section of the listing. */
typedef struct {
    Arena *arena;
    const XmlNode *root;
    const OrderType *order; /* may be NULL */
    PartCall *formulas;     /* those that its expressions have used so far, no two alike */
    size_t formula_count;
} Wording;

/* Where a rule comes from. Strings may be NULL. */
typedef struct {
    bool inferred;
    bool not_public;
    const char *house;   /* the house rules that it comes from */
    const char *removed; /* the ids of what house rules took out of it */
    const char *cite;
    const char *page;
} ListedMarks;

/* An element, with what it takes from the cases and calls that lead to it. */
typedef struct {
    Wording *wording;
    const XmlNode *node;
    const Arguments *arguments;
    Condition cases;
    const char *each;  /* the loop that it is in; may be NULL */
    ListedMarks marks; /* its own, and those that it inherits */
} ListedItem;

/* What an attribute holds. If that is a parameter, then its argument. */
Expression expression_of(ListedItem item, const char *attribute);
Expression expression_operand(Expression expression, size_t index);
/* Is it a plain number, with or without a sign? */
bool expression_is_number(Expression expression, Value *number);
/* Is it as short as "3", "unit.stands" or "count(unit)"? False if there is none. */
bool expression_is_short(Expression expression);

/* NULL if there is none. `as_operand` asks for brackets round anything but a single term. */
const char *wording_expression(Wording *wording, Expression expression, bool as_operand);
/* NULL if it has no such attribute. One that is no expression is given as it stands. */
const char *wording_of(ListedItem item, const char *attribute);
/* A requirement's message, with what would be filled in shown in square brackets. */
const char *wording_message(ListedItem item);
/* Adds its "when" to `condition`. False if that never holds. */
bool wording_condition(ListedItem item, Condition *condition);
/* "for each target", or NULL if it has no "each". */
const char *wording_each(ListedItem item);
/* Follows the calls that an attribute lists, to parts that are each an `element`. After the last
 * comes one with no `part`. */
const PartCall *wording_calls(ListedItem item, const char *attribute, const char *element);

#endif
