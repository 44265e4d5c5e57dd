/* The automatic flags behind did(): a unit's attribute for each order and role asked about. */
#ifndef UMPIRE_RULES_COMPILE_DID_FLAGS_H
#define UMPIRE_RULES_COMPILE_DID_FLAGS_H

#include "rules/compile/scope.h"

/* The attribute's index, or NOT_FOUND after a report. A NULL role is "unit". */
size_t did_flag_find(const Scope *scope, const Syntax *order, const Syntax *role);
/* Once every order is compiled, makes each one set its flags. */
void did_flags_add_effects(Loader *loader);

#endif
