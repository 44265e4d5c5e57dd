/* Compiling a <result>, or the result that a roll's bands give it. */
#ifndef UMPIRE_RULES_COMPILE_RESULT_H
#define UMPIRE_RULES_COMPILE_RESULT_H

#include "rules/compile/scope.h"

void result_declare(Draft *draft, Item item);
/* Does nothing for a roll with no bands. */
void result_declare_for_roll(Draft *draft, size_t roll);
/* Compiles it, unless that has been done. `spot` is what reads it. */
const Expr *result_read(const Scope *scope, size_t index, Spot spot);

#endif
