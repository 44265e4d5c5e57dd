/* Fitting an expression to the type that its place needs. Given NULL, these give NULL. */
#ifndef UMPIRE_RULES_COMPILE_CONVERT_H
#define UMPIRE_RULES_COMPILE_CONVERT_H

#include "rules/compile/scope.h"

/* A bare word that is no name. It waits, as a constant of STRAY_TYPE, for a type to be read in. */
typedef struct Stray {
    ScopePassage word;
} Stray;

const Expr *convert_stray(const Scope *scope, const Syntax *word);
/* NULL unless the expression is one such word alone. */
const Stray *convert_as_stray(const Loader *loader, const Expr *expr);
/* "none", "unknown" and "unset" fit every type. */
bool convert_is_special(const char *word);

/* `syntax` is blamed if it does not fit. A word that `type` lacks becomes VALUE_UNKNOWN. */
const Expr *convert_to(const Scope *scope, const Expr *expr, const Type *type,
                       const Syntax *syntax);
/* The same, but such a word becomes a value that is equal to none of the type's. */
const Expr *convert_to_compare(const Scope *scope, const Expr *expr, const Type *type,
                               const Syntax *syntax);
/* Where no type is expected, a choice among stray words makes a type of them. */
const Expr *convert_settle(const Scope *scope, const Expr *expr);
/* Reports that the expression is not `needed`, such as "a number". */
const Expr *convert_refuse(const Scope *scope, const Expr *expr, const Syntax *syntax,
                           const char *needed);

/* Compiles the alternatives of an `if` or a lookup to one type, which it returns. */
const Type *convert_alternatives(const Scope *scope, const Syntax *const *syntaxes, size_t count,
                                 const Type *expected, const Expr **values);

#endif
