/* Inside the explorer: what a <choice> allows, and which of those a player takes. */
#ifndef UMPIRE_ENGINE_CHOICE_H
#define UMPIRE_ENGINE_CHOICE_H

#include "engine/run.h"

/* In the order listed. Where there is nothing to choose, it holds VALUE_NONE alone. */
typedef struct {
    Value values[MOST_TO_CHOOSE_FROM];
    size_t count; /* 0 if the rules cannot tell */
} Allowed;

/* steps/choice.c. `arises` is what the choice's `when` came to. */
void choice_find_allowed(Run *run, size_t result, Value arises, Allowed *allowed);

/* What is left of an order after a choice that is played best, as far as the next such choice. */
typedef struct Aftermath {
    Slots known;         /* all that the rest of the order reads of what came before */
    const size_t *steps; /* last to first, so that the next choice, if any, is steps[0] */
    size_t step_count;
    const size_t *stakes; /* the results with a worth that those steps find, or the choice itself */
    size_t stake_count;
    Slots kept; /* the values of those results, and then the next choice's prospect */
} Aftermath;

/* best_play.c. The best of those allowed, or VALUE_UNKNOWN. `prospect` gets a number for what the
 * rest of the order is then worth, which an earlier choice looks up. */
Value best_play(Run *run, size_t result, const Allowed *allowed, Value *prospect);
/* The question with the steps that its choosers foresee, keeping what they have at stake too. */
Question question_with_foresight(const Question *question, Arena *arena);

#endif
