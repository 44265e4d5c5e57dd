/* From an expression's syntax to its typed form. NULL is a fault that has been reported. */
#ifndef UMPIRE_RULES_COMPILE_COMPILE_H
#define UMPIRE_RULES_COMPILE_COMPILE_H

#include "rules/compile/term.h"

/* `expected`, which may be NULL, only says what bare words mean: the answer may be of any type. */
Term compile_term(const Scope *scope, const Syntax *syntax, const Type *expected);
const Expr *compile_value(const Scope *scope, const Syntax *syntax, const Type *expected);
const Expr *compile_as(const Scope *scope, const Syntax *syntax, const Type *type);
/* `a mod b` or `mod(a, b)`. */
const Expr *compile_remainder(const Scope *scope, const Syntax *syntax);

/* These are also NULL if there is no such attribute, or no condition at all. */
const Expr *compile_attribute(const Scope *scope, const XmlNode *node, const char *attribute,
                              const Type *type);
const Expr *compile_guard(const Guard *guard);
/* The element's `when`, together with those of the cases around it. */
const Expr *compile_when(Item item);
/* `from` or `above`, and `to` or `below`, as inclusive bounds. */
void compile_bounds(Item item, const Expr **from, const Expr **to);

/* function.c. A call of a built-in function or of a formula. */
const Expr *function_compile(const Scope *scope, const Syntax *call, const Type *expected);
bool function_is_built_in(const char *name);
/* Once every order is compiled, makes each one set the flags that did() reads of it. */
void did_flags_add_effects(Loader *loader);

/* definition.c. A <lookup>, <let> or <formula>: a value given by `is`, by rows or as a sum. */
const Expr *definition_compile(const Scope *scope, const XmlNode *node, const Type *expected);
/* Writes out the formula that `call` names. */
const Expr *definition_call(const Scope *scope, const Syntax *call, const Type *expected);

#endif
