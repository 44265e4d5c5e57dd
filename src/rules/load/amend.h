/* House rules: changes made to another rule set's tree. */
#ifndef UMPIRE_RULES_LOAD_AMEND_H
#define UMPIRE_RULES_LOAD_AMEND_H

#include "rules/load/loader.h"

/* Applies each child of `house` in turn to `original`, or to nothing if that is NULL. Both trees
 * are used up. */
XmlNode *amend_rules(Loader *loader, XmlNode *original, XmlNode *house);

#endif
