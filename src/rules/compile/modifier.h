/* Compiling a roll's modifiers. */
#ifndef UMPIRE_RULES_COMPILE_MODIFIER_H
#define UMPIRE_RULES_COMPILE_MODIFIER_H

#include "rules/compile/draft.h"

/* `contents` are the roll's; all but its <modifier> elements are passed over. */
void modifiers_compile(Loader *loader, Roll *roll, Items contents);

#endif
