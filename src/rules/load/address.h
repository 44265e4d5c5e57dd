/* Finding the elements that a house rule means by a path such as "fire/shot/flank". */
#ifndef UMPIRE_RULES_LOAD_ADDRESS_H
#define UMPIRE_RULES_LOAD_ADDRESS_H

#include "rules/load/loader.h"

/* An id may be used more than once: in several cases, or by elements of several kinds. */
typedef struct {
    XmlNode **items;
    size_t count;
} Nodes;

/* What stands for the element in a path: its id, or what a band, outcome or row is for. */
const char *address_key(const XmlNode *node);
const char *address_key_attribute(const XmlNode *node);

/* These find nothing only after reporting so. What they find in a table that a roll uses is in
 * the roll's own copy of it. */
Nodes address_step(Loader *loader, XmlNode *root, Nodes parents, const char *key, Spot spot);
/* The path is in `attribute` of `amendment`; without one it leads to the root. */
Nodes address_follow(Loader *loader, XmlNode *root, const XmlNode *amendment,
                     const char *attribute);

#endif
