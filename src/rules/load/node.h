/* Reading and changing the elements of a rule set's tree. */
#ifndef UMPIRE_RULES_LOAD_NODE_H
#define UMPIRE_RULES_LOAD_NODE_H

#include "base/suggestion.h"
#include "xml/tree.h"

/* Attributes that the loader adds to Rules.tree, which can be written out and loaded again. */
#define MARK_AMENDED "amended_by"      /* the house rules that added, replaced or set the element */
#define MARK_REMOVED "amended_without" /* the ids of the children that were removed from it */
#define MARK_BASE "amends"             /* on the root, in place of "extends" */

/* The attributes that an element takes from those around it, unless it has its own. */
extern const char *const PASSED_DOWN[3];

bool node_is(const XmlNode *node, const char *name);
/* NULL if it has no such attribute. */
const char *node_get(const XmlNode *node, const char *attribute);
/* The same, from the nearest of it and the elements around it. */
const char *node_inherit(const XmlNode *node, const char *attribute);
/* "" if it has none. */
const char *node_id(const XmlNode *node);
bool node_flag(const XmlNode *node, const char *attribute, bool otherwise);
/* The child with this name and id, or NULL. */
XmlNode *node_child(const XmlNode *node, const char *name, const char *id);
/* Offers the ids of the children with this name. */
void node_offer_children(const XmlNode *node, const char *name, Suggestion *suggestion);

/* A copy with no parent, which shares the original's strings. */
XmlNode *node_clone(Arena *arena, const XmlNode *node);
/* A NULL value takes the attribute away. */
void node_set(Arena *arena, XmlNode *node, const char *attribute, const char *value);
/* At the end if `before` is NULL. */
void node_insert(XmlNode *parent, XmlNode *child, const XmlNode *before);
void node_detach(XmlNode *node);

#endif
