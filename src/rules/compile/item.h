/* The children of an element, with its cases opened and its tables taken in. */
#ifndef UMPIRE_RULES_COMPILE_ITEM_H
#define UMPIRE_RULES_COMPILE_ITEM_H

#include "rules/compile/scope.h"

Items items_of(const Scope *scope, const XmlNode *node);

/* Calls `visit` once for each role in the element's `each`, with that role's unit in hand, or once
 * with NOT_FOUND if it has none or the unit is in hand already. */
typedef void EachVisitor(void *context, Item item, size_t role);
void item_for_each(Item item, EachVisitor *visit, void *context);

#endif
