/* What a name, or names joined by dots, stands for. */
#ifndef UMPIRE_RULES_COMPILE_TERM_H
#define UMPIRE_RULES_COMPILE_TERM_H

#include "base/suggestion.h"
#include "rules/compile/scope.h"

/* A unit, a side or the turn, or else a value. With neither, it was at fault. */
typedef struct {
    size_t path;
    const Expr *value;
} Term;

static inline Term term_from(const Expr *value)
{
    return (Term){NOT_FOUND, value};
}

/* `syntax` is a name or a member. A name that is one of `expected`'s words is that word. */
Term term_resolve(const Scope *scope, const Syntax *syntax, const Type *expected);
/* A unit or side becomes its identity. */
const Expr *term_value(const Scope *scope, Term term, const Syntax *syntax);
/* The path to the unit or side that a term is or holds, or NOT_FOUND. */
size_t term_path(const Scope *scope, Term term);
/* The same for any syntax, reporting it if that is not a unit or a side. */
size_t term_owner(const Scope *scope, const Syntax *syntax);
/* The role that `syntax` names, or NOT_FOUND without a report. */
size_t term_find_role(const Scope *scope, const Syntax *syntax);
/* The role named by a word of an attribute; NOT_FOUND after reporting it. */
size_t term_role(const Scope *scope, const char *name, Spot spot);
/* The same for a whole attribute, which may be absent. */
size_t term_role_in(const Scope *scope, const XmlNode *node, const char *attribute,
                    size_t otherwise);

/* Reads a reference, making it and its fallback if it is new. */
const Expr *term_input(const Scope *scope, Reference reference, Spot spot);
void term_offer_names(const Scope *scope, Suggestion *suggestion);

#endif
