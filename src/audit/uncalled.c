/* A roll that follows another is judged as if it had been called for. If the rule set gives harm
 * only to the later roll, an earlier one that can never lead to it would go unseen. */
#include "audit/auditor.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

typedef struct {
    const SituationClasses *classes; /* of whether the roll is made */
    const Node *allowed;             /* its condition, less what dice decide */
} RollCondition;

/* Then the audit of that earlier result tells the story. */
static bool follows_harm(const Plan *plan, size_t made, Arena *arena)
{
    bool *before = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, made, before, arena);
    for (size_t s = 0; s < plan->step_count; s++)
        if (before[s] && plan->steps[s].class->can_be_claimed &&
            result_is_harmful(plan->order, &plan->order->results[plan->steps[s].index]))
            return true;
    return false;
}

static bool is_allowed(const void *context, const Value *frontier)
{
    const RollCondition *condition = context;
    const SituationClasses *classes = condition->classes;
    const Distribution *chances = classes_chances(classes, frontier);
    if (chances->count == 0)
        return false;
    Arena scratch = {0};
    Value *frame = ARENA_NEW(&scratch, Value, classes->plan->slot_count);
    for (size_t c = 0; c < chances->width; c++)
        frame[classes->staging->wanted.items[c]] = chances->items[0].values[c];
    const bool allowed = node_value(condition->allowed, frame) == 1;
    arena_free(&scratch);
    return allowed;
}

static bool is_never_called(const void *context, const Value *frontier)
{
    const RollCondition *condition = context;
    const Distribution *chances = classes_chances(condition->classes, frontier);
    return !distribution_has(chances, 0, 1) && !distribution_has(chances, 0, VALUE_UNKNOWN) &&
           is_allowed(condition, frontier);
}

void audit_uncalled(Auditor *auditor, size_t index)
{
    const Plan *plan = auditor->plan;
    const Result *result = &plan->order->results[index];
    const size_t made = plan->rolls[result->roll].made_step;
    if (!result_is_harmful(plan->order, result) || follows_harm(plan, made, auditor->arena))
        return;
    const Step *relaxed = &auditor->class_lists[index]->plan->steps[made];
    const Slots wanted = slots_join(auditor_wanted(auditor, relaxed->target, result->heading.id),
                                    relaxed->reads, auditor->arena);
    const RollCondition condition = {
        classes_find(&auditor->space, plan_choosing(plan, true, auditor->arena), wanted, NULL),
        relaxed->when};
    if (condition.classes == NULL)
        return;
    size_t role = 0;
    while (!result_can_harm(result, role))
        role++;
    const char *sentence =
        arena_format(auditor->arena,
                     "The %s is safe from the %s roll in some situations, because the dice "
                     "before it can never call for it.",
                     name_spoken(auditor->arena, plan->order->roles[role].heading.id),
                     name_spoken(auditor->arena, plan->order->rolls[result->roll].heading.id));
    const Anomaly anomaly = {.kind = ANOMALY_IMMUNE,
                             .order = plan->order,
                             .result = result->heading.id,
                             .sentence = sentence,
                             .of = classes_count(condition.classes, (Test){is_allowed, &condition}),
                             .place = plan->order->rolls[result->roll].heading.position};
    auditor_report(auditor, condition.classes, (Test){is_never_called, &condition}, anomaly);
}
