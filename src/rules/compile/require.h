/* Compiling requirements and their messages. */
#ifndef UMPIRE_RULES_COMPILE_REQUIRE_H
#define UMPIRE_RULES_COMPILE_REQUIRE_H

#include "rules/compile/draft.h"

/* A <require> or a <check>. */
void require_compile(Item item);
/* Gives each role the requirements that stand in <unit>. */
void require_add_invariants(Draft *draft);

#endif
