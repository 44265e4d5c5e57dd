/* Terrain and sight in the words of a sheet, which the listing and the page use too. */
#ifndef UMPIRE_SHEET_GROUND_H
#define UMPIRE_SHEET_GROUND_H

#include "rules/rules.h"

/* "gives cover; blocks sight". Empty if the rules give it no effect. */
const char *terrain_effect(const BoardRules *board, size_t kind, Arena *arena);

bool any_order_measures(const Rules *rules, BoardMeasure measure);

/* What a line of sight does under each value of a setting. `no` may be NULL. */
typedef struct {
    BoardSettingKind kind;
    const char *yes;
    const char *no;
} SightWords;

extern const SightWords SIGHT_WORDS[3];

#endif
