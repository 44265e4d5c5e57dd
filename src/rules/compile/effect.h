/* Compiling consequences. */
#ifndef UMPIRE_RULES_COMPILE_EFFECT_H
#define UMPIRE_RULES_COMPILE_EFFECT_H

#include "rules/compile/draft.h"

/* Appends a <then> to its order's effects. */
void effect_compile(Item item);

#endif
