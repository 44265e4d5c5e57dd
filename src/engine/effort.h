/* One budget for all the explorations that a question takes. */
#ifndef UMPIRE_ENGINE_EFFORT_H
#define UMPIRE_ENGINE_EFFORT_H

#include "engine/chances.h"

typedef struct {
    size_t left;
    Refusal refusal;
} Effort;

Effort effort_usual(void);
/* False, for good, once the budget has run out. */
bool effort_explore(Effort *effort, Question question, Exploration *exploration, Arena *arena);
bool effort_spend(Effort *effort, size_t work, size_t step, Slot widest);

#endif
