/* Compiling what a rule set tells the audit: its promises and intended anomalies. */
#ifndef UMPIRE_RULES_COMPILE_PROMISE_H
#define UMPIRE_RULES_COMPILE_PROMISE_H

#include "rules/compile/draft.h"

/* Comes after the orders, to which it adds lets. */
void promises_compile(Loader *loader);

#endif
