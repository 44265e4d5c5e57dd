#include "judge/explain/foregone.h"

#include "rules/harm.h"
#include "rules/load/load.h"

/* A note is not worth slowing a check for, so a very large throw gets none. */
enum { EFFORT_FOR_A_NOTE = 4000 };
/* By then the point is made, and more would bury the findings. */
enum { MOST_NOTES = 20 };

static bool is_acknowledged(const Plan *plan, const Result *result)
{
    const Rules *rules = plan->rules;
    for (size_t i = 0; i < rules->intended_count; i++) {
        const Intended *intended = &rules->intended[i];
        if ((intended->kind == ANOMALY_IMMUNE || intended->kind == ANOMALY_CERTAIN) &&
            (intended->order == NOT_FOUND || &rules->orders[intended->order] == plan->order) &&
            (intended->result == NULL || name_equal(intended->result, result->heading.id)))
            return true;
    }
    return false;
}

static bool is_foregone(const Distribution *chances)
{
    return chances != NULL && chances->count == 1 && value_is_plain(chances->items[0].values[0]);
}

static bool was_made(const JudgedOrder *judged, size_t roll)
{
    return set_only(marginals_get(judged->working, judged->participants.plan->rolls[roll].made)) ==
               1 &&
           !judged->evidence->rolls[roll].house;
}

/* Whether dice were thrown for it, and it is not just what follows from a result already noted. */
static bool is_news(const JudgedOrder *judged, size_t result, const bool *noted, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, plan->results[result].step, steps, arena);
    bool thrown = false;
    for (size_t s = 0; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        if (steps[s] && step->class->can_be_claimed && noted[step->index])
            return false;
        if (steps[s] && step->class->plays)
            return false;
        /* A fact whose default is thrown was stated, so the dice had no say by the report's choice.
         */
        if (steps[s] && step->class->is_default && step->chancy &&
            !judged->givens[step->target].derived)
            return false;
        if (steps[s] && step->class->is_random && judged->evidence->rolls[step->index].house)
            return false;
        thrown = thrown || (steps[s] && step->class->is_random && was_made(judged, step->index));
    }
    return thrown;
}

/* The value that the result was bound to have, or VALUE_UNKNOWN. */
static Value foregone_value(const Judge *judge, const JudgedOrder *judged, size_t index,
                            Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const size_t roll = plan->order->results[index].roll;
    if (set_only(judged->results[index]) == VALUE_NONE ||
        (roll != NOT_FOUND && !was_made(judged, roll)))
        return VALUE_UNKNOWN;
    const Supplied made = {roll != NOT_FOUND ? plan->rolls[roll].made : NO_SLOT, set_of(1)};
    const ChanceQuestion question = {
        .plan = plan,
        .givens = judged->givens,
        .evidence = evidence_without_dice(plan->order, judged->evidence, arena),
        .wanted = {&plan->results[index].value, 1},
        .supplied = &made,
        .supplied_count = roll != NOT_FOUND,
        .budget = EFFORT_FOR_A_NOTE};
    /* After a mistake, the working that the game went on with may be the players' own. */
    if (judged->verdict > VERDICT_SLIP &&
        !is_foregone(chances_glimpse(judge->chances, &question, judged->working, arena)))
        return VALUE_UNKNOWN;
    const Distribution *chances = chances_settled(judge->chances, &question, arena);
    return is_foregone(chances) ? chances->items[0].values[0] : VALUE_UNKNOWN;
}

/* The error about the claim of this result, or NULL. */
static Diagnostic *error_about(const JudgedOrder *judged, size_t index, Value value, Arena *arena)
{
    const ResultClaim *claim = &judged->evidence->results[index];
    if (!claim->given || claim->value == value)
        return NULL;
    const Excerpt place = source_excerpt(claim->position, arena);
    for (Diagnostic *finding = judged->findings.first; finding != NULL; finding = finding->next)
        if (finding->severity == SEVERITY_ERROR && finding->place.line == place.line &&
            finding->place.column == place.column)
            return finding;
    return NULL;
}

static const char *audit_command(const Rules *rules, Arena *arena)
{
    return is_builtin_name(rules->heading.id, arena)
               ? arena_format(arena, "umpire audit %s", rules->heading.id)
               : "umpire audit";
}

static void add_note(State *state, JudgedOrder *judged, size_t index, Value value, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    Diagnostic *error = error_about(judged, index, value, arena);
    if (error != NULL) {
        Diagnostics alone = {.arena = arena, .first = error, .last = error};
        diagnostics_note(&alone, "as things stood, no roll could give that result");
        diagnostics_gloss(&alone,
                          arena_format(arena, " (see: %s)", audit_command(plan->rules, arena)), "");
        return;
    }
    state->foregone_noted++;
    const size_t roll = plan->order->results[index].roll;
    const bool is_written = roll != NOT_FOUND && judged->evidence->rolls[roll].present;
    diagnostics_add(&judged->findings, SEVERITY_NOTE, "foregone",
                    is_written ? judged->evidence->rolls[roll].position : judged->position,
                    "a foregone result: whatever the dice, %s",
                    judged_outcome(judged, index, value, arena));
    diagnostics_note_for_writer(&judged->findings,
                                "\"umpire audit\" finds every such situation in the rules");
}

void explain_foregone(const Judge *judge, JudgedOrder *judged, Arena *arena)
{
    const OrderType *order = judged->order;
    if (judge->state->foregone_noted >= MOST_NOTES || order == NULL || judge->chances == NULL ||
        judged->verdict == VERDICT_ILLEGAL || judged->givens == NULL || judged->results == NULL ||
        judged->working.frame == NULL || judged->evidence->has_house_roll)
        return;
    chance_cache_trim(judge->chances);
    bool *noted = ARENA_NEW(arena, bool, order->result_count);
    for (size_t r = 0; r < order->result_count; r++) {
        const Result *result = &order->results[r];
        if (result->kind == RESULT_REPORTED || !result_is_harmful(order, result))
            continue;
        const Value value = foregone_value(judge, judged, r, arena);
        noted[r] = value != VALUE_UNKNOWN && !is_acknowledged(judged->participants.plan, result) &&
                   is_news(judged, r, noted, arena);
        if (noted[r])
            add_note(judge->state, judged, r, value, arena);
    }
}
