/* A roll that follows another is judged as if it had been called for. If the rule set gives harm
 * only to the later roll, an earlier one that can never lead to it would go unseen. */
#include "audit/auditor.h"
#include "rules/harm.h"

typedef struct {
    const SituationClasses *classes_found; /* of whether the roll is made */
    const Node *allowed;                   /* its condition, less what dice decide */
} Gate;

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
    const Gate *gate = context;
    const SituationClasses *classes_found = gate->classes_found;
    const Distribution *chances = classes_chances(classes_found, frontier);
    if (chances->count == 0)
        return false;
    Arena scratch = {0};
    Value *frame = ARENA_NEW(&scratch, Value, classes_found->plan->slot_count);
    for (size_t c = 0; c < chances->width; c++)
        frame[classes_found->staging->wanted.items[c]] = chances->items[0].values[c];
    const bool allowed = node_value(gate->allowed, frame) == 1;
    arena_free(&scratch);
    return allowed;
}

static bool is_shut(const void *context, const Value *frontier)
{
    const Gate *gate = context;
    const Distribution *chances = classes_chances(gate->classes_found, frontier);
    return !distribution_has(chances, 0, 1) && !distribution_has(chances, 0, VALUE_UNKNOWN) &&
           is_allowed(gate, frontier);
}

static const char *sentence_for(const OrderType *order, const Result *result, Arena *arena)
{
    size_t role = 0;
    while (!result_can_harm(result, role))
        role++;
    return arena_format(arena,
                        "The %s is safe from the %s roll in some situations, because the dice "
                        "before it can never call for it.",
                        name_spoken(arena, order->roles[role].heading.id),
                        name_spoken(arena, order->rolls[result->roll].heading.id));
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
    const Gate gate = {classes_find(&auditor->space, plan, wanted, NULL), relaxed->when};
    if (gate.classes_found == NULL)
        return;
    const Anomaly anomaly = {.kind = ANOMALY_IMMUNE,
                             .order = plan->order,
                             .result = result->heading.id,
                             .sentence = sentence_for(plan->order, result, auditor->arena),
                             .of = classes_count(gate.classes_found, (Test){is_allowed, &gate}),
                             .place = plan->order->rolls[result->roll].heading.position};
    auditor_report(auditor, gate.classes_found, (Test){is_shut, &gate}, anomaly);
}
