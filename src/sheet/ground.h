/* What a kind of terrain does, in the words of a sheet. */
#ifndef UMPIRE_SHEET_GROUND_H
#define UMPIRE_SHEET_GROUND_H

#include "rules/rules.h"

/* "gives cover; blocks sight". Empty if the rules give it no effect. */
const char *terrain_effect(const BoardRules *board, size_t kind, Arena *arena);

#endif
