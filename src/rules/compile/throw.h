/* Compiling what a roll throws, and how its dice are read. */
#ifndef UMPIRE_RULES_COMPILE_THROW_H
#define UMPIRE_RULES_COMPILE_THROW_H

#include "rules/compile/draft.h"

bool throw_is_reading(const XmlNode *node);
/* The roll already has a reading, with only its heading, for each one in `contents`. */
void throw_compile(Roll *roll, Item item, Items contents);

#endif
