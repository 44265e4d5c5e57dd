/* What <lookup>, <let> and <formula> have in common: a value given by `is`, by rows or as a sum. */
#ifndef UMPIRE_RULES_COMPILE_DEFINITION_H
#define UMPIRE_RULES_COMPILE_DEFINITION_H

#include "rules/compile/scope.h"

const Expr *definition_compile(const Scope *scope, const XmlNode *node, const Type *expected);
/* Writes out the formula that `call` names. */
const Expr *definition_call(const Scope *scope, const Syntax *call, const Type *expected);

#endif
