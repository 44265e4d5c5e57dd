/* Compiling the parts of a rule set, in the order in which load.c calls for them. */
#ifndef UMPIRE_RULES_COMPILE_PARTS_H
#define UMPIRE_RULES_COMPILE_PARTS_H

#include "rules/compile/draft.h"

/* procedure.c */
void procedure_compile_order(Draft *draft, Loader *loader, const XmlNode *node);
/* The facts, steps and phase of a draft whose roles are settled. */
void procedure_compile_part(Draft *draft);

/* promise.c. The promises, intended anomalies and endings, which add lets to the orders. */
void promises_compile(Loader *loader);

/* fight_terms.c. These do nothing unless the rules are being loaded for a fight. */
void fight_terms_add_lets(Loader *loader);
void fight_terms_mirror(Loader *loader);
/* fight_readings.c. Likewise, once the lets have been added. */
void fight_readings_lift(Loader *loader);

/* board.c. Every <board>. */
void board_load_all(Loader *loader);
/* The `board` of a <fact> or an <attribute>. */
void board_load_measure(Loader *loader, Attribute *attribute, const XmlNode *node);

/* procedure.c. Rules.lone_unit, which must refer to the did() flags of all that came before. */
void procedure_compile_lone_unit(Draft *draft, Loader *loader);

/* strength.c. Rules.counts_strength, Rules.tests_actors_strength and tests_targets_strength. */
void strength_find_tests(Rules *rules, Arena *scratch);

#endif
