/* Compiling a whole <order>, and Rules.lone_unit. */
#ifndef UMPIRE_RULES_COMPILE_PROCEDURE_H
#define UMPIRE_RULES_COMPILE_PROCEDURE_H

#include "rules/compile/draft.h"

void procedure_compile_order(Draft *draft, Loader *loader, const XmlNode *node);
/* The facts, lets, requirements and phase of a draft whose roles are settled. */
void procedure_compile_part(Draft *draft);
/* Comes after the orders, whose did() flags it must refer to. */
void procedure_compile_lone_unit(Draft *draft, Loader *loader);

#endif
