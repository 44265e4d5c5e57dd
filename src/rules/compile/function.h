/* The functions of the expression language. */
#ifndef UMPIRE_RULES_COMPILE_FUNCTION_H
#define UMPIRE_RULES_COMPILE_FUNCTION_H

#include "rules/compile/scope.h"

/* A call of a built-in function or of a formula. */
const Expr *function_compile(const Scope *scope, const Syntax *call, const Type *expected);
bool function_is_built_in(const char *name);
/* Once every order is compiled, makes each one set the flags that did() reads of it. */
void did_flags_add_effects(Loader *loader);

#endif
