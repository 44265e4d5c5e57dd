/* The dice of a rule set. */
#ifndef UMPIRE_RULES_COMPILE_DICE_H
#define UMPIRE_RULES_COMPILE_DICE_H

#include "rules/load/loader.h"

/* The usual polyhedral dice, and every <die>. */
void dice_declare(Loader *loader);
/* Its index in Rules.dice, or NOT_FOUND. A plain die such as "d7" is added when first named. */
size_t dice_find(Loader *loader, const char *name);
/* The value of a named face, on that die, or on any if it is NOT_FOUND. */
bool dice_find_face(const Loader *loader, size_t die, const char *name, Value *value);

#endif
