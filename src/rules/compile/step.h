/* The steps of an order, each compiled by its own step_NAME.c, and what they share. */
#ifndef UMPIRE_RULES_COMPILE_STEP_H
#define UMPIRE_RULES_COMPILE_STEP_H

#include "rules/compile/scope.h"

/* The children of an element, with its cases opened and its tables taken in. */
Items items_of(const Scope *scope, const XmlNode *node);

/* Calls `visit` once for each role in the element's `each`, with that role's unit in hand, or once
 * with NOT_FOUND if it has none or the unit is in hand already. */
typedef void EachVisitor(void *context, Item item, size_t role);
void item_for_each(Item item, EachVisitor *visit, void *context);

void let_declare(Draft *draft, Item item);
void roll_declare(Draft *draft, Item item);
void roll_compile(Draft *draft, size_t index);
void result_declare(Draft *draft, Item item);
void require_compile(Item item);
void require_add_invariants(Draft *draft);
void effect_compile(Item item);

/* Reading a step compiles it, unless that has been done. `spot` is what reads it. */
void let_need(const Scope *scope, size_t index, Spot spot);
const Expr *result_read(const Scope *scope, size_t index, Spot spot);
const Expr *roll_read(const Scope *scope, size_t index, RollPart part, Spot spot);
/* For `roll.name`. */
bool roll_has_part(const Draft *draft, size_t index, const char *name);
const Expr *roll_read_named(const Scope *scope, size_t index, const Syntax *member);
const Expr *roll_refuse_part(const Scope *scope, size_t index, const Syntax *member);

/* `contents` are the roll's; all but its <modifier> elements are passed over. */
void modifiers_compile(Loader *loader, Roll *roll, Items contents);
/* Does nothing for a roll with no bands. */
void result_declare_for_roll(Draft *draft, size_t roll);

#endif
