/* The things that a rule set declares before any order uses them. */
#ifndef UMPIRE_RULES_COMPILE_DECLARE_H
#define UMPIRE_RULES_COMPILE_DECLARE_H

#include "rules/load/loader.h"

/* "unit", "side" or "turn". */
const char *declare_owner_name(OwnerKind owner);

/* A word type with no words yet. */
Type *declare_words(Loader *loader);
/* The word's value, which is a new one unless the type has it already. */
Value declare_word(Loader *loader, Type *type, const char *word);
const Type *declare_range(Loader *loader, Value low, Value high);
/* From the element's `values` or `type`; yes/no if it has neither. */
const Type *declare_type(Loader *loader, const XmlNode *node);
/* Reads a default that is not an expression. */
bool declare_plain_default(const Type *type, const char *text, DefaultKind *kind, Value *value);

/* Adds an option, fact or attribute. `node` is NULL for an automatic one. */
Attribute *declare_append(Loader *loader, Declared *list, const XmlNode *node, const char *id);
/* The same, as the element describes it. NULL if it is at fault. */
Attribute *declare_stated(Loader *loader, Declared *list, const XmlNode *node);
Attributes declare_finish(const Declared *list);

/* The options, the attributes of units, sides and turns, and the phases. */
void declare_all(Loader *loader);
/* The <lookup> of that kind of owner with this id, or NULL. */
const XmlNode *declare_find_lookup(const Loader *loader, OwnerKind owner, const char *id);

/* dice.c. The usual polyhedral dice, and every <die>. */
void dice_declare(Loader *loader);
/* Its index in Rules.dice, or NOT_FOUND. A plain die such as "d7" is added when first named. */
size_t dice_find(Loader *loader, const char *name);
/* The die as an expression, where the rules name it at `spot`. NULL for NOT_FOUND. */
const Expr *dice_use(Loader *loader, size_t die, Spot spot);
/* The value of a named face, on that die, or on any if it is NOT_FOUND. */
bool dice_find_face(const Loader *loader, size_t die, const char *name, Value *value);

#endif
