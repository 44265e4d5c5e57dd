/* What a sheet calls units, rolls, facts and values. */
#ifndef UMPIRE_SHEET_NAMES_H
#define UMPIRE_SHEET_NAMES_H

#include "sheet/fold.h"
#include "sheet/prose.h"

/* "Strength points" for an id "sp" that its description spells out; otherwise the id, spoken. */
const char *name_of(const Heading *heading, Arena *arena);
/* Its description, less the name that name_of() took from it. NULL if nothing is left. */
const char *description_of(const Heading *heading, Arena *arena);
const char *title_of(const Heading *heading, Arena *arena);
/* Where the rule book has it: "page 12". NULL if the rule set does not say. */
const char *page_of(const Heading *heading, Arena *arena);

/* "the target", "your unit", "the unit's side". */
const char *name_owner(const Scene *scene, size_t path);
const char *name_possessive(const char *owner, Arena *arena);
/* Of a roll or result: "the shot", "your effect roll". `kind` may be "". */
const char *name_step(const Scene *scene, const char *id, const char *kind);
/* "3", "−1", "firing line", "d6". */
const char *name_value(const Scene *scene, const Type *type, Value value);
/* An input, a let, a result or a part of a roll, as a noun. */
const char *name_leaf(const Scene *scene, const Expr *leaf);
/* The same for one that is yes or no, as a statement. */
const char *name_statement(const Scene *scene, const Expr *leaf, bool holds);

/* Has it explained under the order, unless it is there already. Gives that entry. */
const Mention *mention(const Scene *scene, const Heading *heading, const Expr *value,
                       const char *words);

/* Where a rule comes from. */
typedef struct {
    bool inferred;
    bool house;
} Marks;

Marks marks_of(const Heading *heading);
/* Adds those of the lets, lookups and formulas in an expression as compiled, which may be NULL. */
Marks marks_with(const Scene *scene, Marks marks, const Expr *expr);
const char *marked(const char *text, Marks marks, Arena *arena);

#endif
