/* What can never happen once house rules have removed a roll or result goes with it. */
#ifndef UMPIRE_RULES_LOAD_ORPHAN_H
#define UMPIRE_RULES_LOAD_ORPHAN_H

#include "rules/load/loader.h"

/* Call after every amendment, since a later one may put in another of that name. The house rules'
 * own parts are left alone. */
void orphans_remove(Loader *loader, XmlNode *order, const char *result);

#endif
