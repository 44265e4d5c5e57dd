/* A roll that follows another is judged as if it had been called for. If the rule set gives harm
 * only to the later roll, an earlier one that can never lead to it would go unseen. */
#include "audit/auditor.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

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

void audit_uncalled(Auditor *auditor, size_t index)
{
    const Plan *plan = auditor->plan;
    Space *space = auditor->space;
    const Plan *given = auditor->subjects[index].plan;
    const Result *result = &plan->order->results[index];
    if (given == NULL || given->steps == plan->steps || space_gave_up(space))
        return;
    const size_t made = plan->rolls[result->roll].made_step;
    if (!result_is_harmful(plan->order, result) || follows_harm(plan, made, &space->arena))
        return;
    const Slots wanted = {&plan->steps[made].target, 1};
    const Survey *survey =
        survey_new(space, &(SurveyQuestion){.plan = plan_choosing(plan, true, &space->arena),
                                            .wanted = wanted,
                                            .also = auditor_intents(auditor, result->heading.id)});
    /* Where its condition holds, less what the dice decide. */
    const Diagram allowed =
        spreads_with(space, survey_instead(survey, given, wanted, survey->searched), 1);
    const Diagram called = spreads_with_other(space, survey->possible, 0);
    size_t role = 0;
    while (!result_can_harm(result, role))
        role++;
    const Heading *roll = &plan->order->rolls[result->roll].heading;
    Sighting sighting = {.survey = survey,
                         .shows = diagram_without(space->diagrams, allowed, called),
                         .among = allowed};
    sighting.anomaly = (Anomaly){
        .kind = ANOMALY_IMMUNE,
        .result = result->heading.id,
        .sentence = arena_format(
            auditor->arena,
            "The dice before the %s roll can never call for it, so the %s is safe from it",
            name_spoken(auditor->arena, roll->id),
            name_spoken(auditor->arena, plan->order->roles[role].heading.id)),
        .of = survey_count(survey, allowed, auditor->arena),
        .place = roll->position};
    auditor_report(auditor, &sighting);
}
