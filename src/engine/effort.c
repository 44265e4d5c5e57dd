#include "engine/effort.h"

enum { USUAL_EFFORT = 6000000 };

Effort effort_usual(void)
{
    return (Effort){.left = USUAL_EFFORT, .refusal = {.step = NOT_FOUND, .widest = NO_SLOT}};
}

bool effort_spend(Effort *effort, size_t work, size_t step, Slot widest)
{
    if (effort->refusal.too_large)
        return false;
    if (work >= effort->left) {
        effort->refusal = (Refusal){.too_large = true, .step = step, .widest = widest};
        return false;
    }
    effort->left -= work;
    return true;
}

bool effort_explore(Effort *effort, Question question, Exploration *exploration, Arena *arena)
{
    if (effort->refusal.too_large)
        return false;
    question.budget = effort->left;
    *exploration = explore(&question, arena);
    if (exploration->gave_up)
        return effort_spend(effort, SIZE_MAX, exploration->culprit, exploration->widest);
    return effort_spend(effort, exploration->work + question.plan->step_count, exploration->culprit,
                        NO_SLOT);
}
