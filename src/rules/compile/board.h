/* Reading what a rule set says about boards. */
#ifndef UMPIRE_RULES_COMPILE_BOARD_H
#define UMPIRE_RULES_COMPILE_BOARD_H

#include "rules/load/loader.h"

/* The `board` of a <fact> or an <attribute>. */
void board_load_measure(Loader *loader, Attribute *attribute, const XmlNode *node);
/* Every <board>. Comes after the orders, and before Rules.lone_unit. */
void board_load_all(Loader *loader);

#endif
