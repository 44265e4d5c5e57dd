/* Compiling a <roll>: its dice, modifiers and readings. Its bands are its result's affair. */
#ifndef UMPIRE_RULES_COMPILE_ROLL_H
#define UMPIRE_RULES_COMPILE_ROLL_H

#include "rules/compile/scope.h"

/* Gives the order the roll, and a result of the same name if it has bands. */
void roll_declare(Draft *draft, Item item);
void roll_compile(Draft *draft, size_t index);

const Expr *roll_read(const Scope *scope, size_t index, RollPart part, Spot spot);
/* For `roll.name`. */
bool roll_has_part(const Draft *draft, size_t index, const char *name);
const Expr *roll_read_named(const Scope *scope, size_t index, const Syntax *member);
const Expr *roll_refuse_part(const Scope *scope, size_t index, const Syntax *member);

#endif
