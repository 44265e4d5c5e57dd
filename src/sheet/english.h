/* Folded expressions in plain English. */
#ifndef UMPIRE_SHEET_ENGLISH_H
#define UMPIRE_SHEET_ENGLISH_H

#include "sheet/names.h"

/* A longer expression is left to the full listing. */
enum { MOST_TERMS_IN_WORDS = 400 };

/* "the target is in cover and the range is above 2". */
const char *english_condition(const Scene *scene, const Expr *condition);
/* "2 × the unit's stands". */
const char *english_value(const Scene *scene, const Expr *expr);
/* The same, in brackets unless it is a single term. */
const char *english_term(const Scene *scene, const Expr *expr);
/* "3–5", "4 or more", "below the unit's skill". Either edge may be NULL. */
const char *english_range(const Scene *scene, const Expr *from, const Expr *to);
/* "a, b or c". `last` is " or " or " and ". */
const char *english_list(const char *const *items, size_t count, const char *last, Arena *arena);
const char *english_values(const Scene *scene, const Type *type);

/* A copy that is spelt out, and not called by the name of its lookup or formula. */
const Expr *english_unnamed(const Expr *expr, Arena *arena);
/* "the unit's allowance", if it is one of the figures that the sheet lists; otherwise NULL. */
const char *english_figure(const Scene *scene, const Expr *expr);
/* Does an author's text leave out a number, other than 0, with which the condition compares? */
bool text_lacks_number(const char *text, const Expr *condition, Arena *arena);
/* It reads what the rule set keeps only to follow a report, which means nothing at the table. */
bool reads_bookkeeping(const Scene *scene, const Expr *expr);
/* The same, but not inside a lookup whose description can stand for it. */
bool shows_bookkeeping(const Scene *scene, const Expr *expr);

#endif
