/* Whether a rule set has its own say on units that have no strength left. */
#ifndef UMPIRE_RULES_COMPILE_STRENGTH_H
#define UMPIRE_RULES_COMPILE_STRENGTH_H

#include "rules/rules.h"

/* Sets Rules.counts_strength, Rules.tests_actors_strength and Rules.tests_targets_strength. */
void strength_find_tests(Rules *rules, Arena *scratch);

#endif
