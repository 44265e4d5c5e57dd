/* Modifiers and bands that never matter, found by leaving each out in turn and comparing. */
#include "audit/auditor.h"
#include "odds/plan_edit.h"

/* Nearly every part shows its effect this close to the defaults, which spares the full search. */
enum { FEW_CHANGES = 2 };

static Value give_if_different(void *spreads, const Value *values, const Value *situation)
{
    (void)situation;
    return spreads_differ(spreads, values[0], values[1]) ? 1 : LEFT_OUT;
}

static bool differs_in(const Survey *survey, const Plan *lesser, Diagram set)
{
    Space *space = survey->space;
    const Diagram parts[] = {survey->chances, survey_instead(survey, lesser, survey->wanted, set)};
    return diagram_combine(space->diagrams, parts, 2, 2,
                           (Combiner){give_if_different, space->spreads}) != NOWHERE;
}

/* What is unknown might differ, and so might what a report could state in place of the dice. */
static bool may_differ(const Survey *survey, const Plan *lesser, Diagram set)
{
    Space *space = survey->space;
    if (survey_reads_thrown_fact(survey) ||
        spreads_with(space, survey->possible, VALUE_UNKNOWN) != NOWHERE)
        return true;
    Diagram few = NOWHERE;
    for (Value changes = 1; changes <= FEW_CHANGES && few != set; changes++) {
        const Diagram near = diagram_between(space->diagrams, space_changes(space), 0, changes);
        few = diagram_within(space->diagrams, set,
                             diagram_only(space->diagrams, near, survey->counted));
        if (few != NOWHERE && differs_in(survey, lesser, few))
            return true;
    }
    return few != set && differs_in(survey, lesser, set);
}

/* Whether it reads something that the audit does not vary, such as an option. */
static bool reads_unvaried_input(const Auditor *auditor, const Node *first, const Node *second)
{
    const Plan *plan = auditor->plan;
    Arena *arena = &auditor->space->arena;
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    node_mark(first, slots);
    node_mark(second, slots);
    plan_slice(plan, NULL, slots, ARENA_NEW(arena, bool, plan->step_count));
    for (size_t i = 0; i < plan->input_count; i++)
        if (slots[i] && (!input_is_circumstance(&plan->inputs[i]) ||
                         plan->inputs[i].attribute->default_kind == DEFAULT_DERIVED))
            return true;
    return false;
}

static void add_dead(Auditor *auditor, const Survey *survey, Anomaly dead)
{
    dead.kind = ANOMALY_DEAD;
    dead.situations = dead.of = survey_count(survey, where_arises(survey), auditor->arena);
    dead.intended = auditor_intends(auditor, &dead);
    auditor_add(auditor, dead);
}

void audit_dead_band(Auditor *auditor, size_t index, size_t band)
{
    Arena *arena = auditor->arena;
    const Result *result = &auditor->plan->order->results[index];
    const BandNodes *nodes = &auditor->plan->results[index].bands[band];
    /* An <otherwise> is there in case, and is none the worse for never being needed. */
    if (result->kind != RESULT_BANDS || result->bands[band].otherwise ||
        reads_unvaried_input(auditor, nodes->when, NULL) ||
        reads_unvaried_input(auditor, nodes->from, nodes->to))
        return;
    const Survey *survey = auditor_survey(auditor, index);
    if (survey == NULL || where_arises(survey) == NOWHERE ||
        may_differ(survey,
                   plan_without_band(survey->facts.plan, index, band, &auditor->space->arena),
                   survey->searched))
        return;
    Anomaly dead = {.result = result->heading.id,
                    .value = type_show(result->type, result->bands[band].choices[0], arena),
                    .place = result->bands[band].heading.position};
    dead.sentence = arena_format(arena, "A band for \"%s\" never decides \"%s\".", dead.value,
                                 name_spoken(arena, dead.result));
    const Natural *natural = result->bands[band].natural;
    if (natural != NULL)
        dead.sentence = arena_format(
            arena, "A natural %s would give \"%s\" anyway, so its rule never changes \"%s\".",
            type_show_set(&NUMBER_TYPE, set_range(natural->low, natural->high), arena), dead.value,
            name_spoken(arena, dead.result));
    add_dead(auditor, survey, dead);
}

/* Whether a requirement, a consequence or another roll's condition reads it, other than through
 * a result. */
static bool has_other_uses(const Auditor *auditor, size_t step)
{
    const Plan *plan = auditor->plan;
    bool *touched = ARENA_NEW(&auditor->space->arena, bool, plan->slot_count);
    slots_mark(plan->steps[step].writes, touched);
    for (size_t s = step + 1; s < plan->step_count; s++) {
        const Step *later = &plan->steps[s];
        if (later->class->can_be_claimed || !slots_any_marked(later->reads, touched))
            continue;
        if (s >= plan->first_consequence || later->class->can_forbid || later->class->is_condition)
            return true;
        slots_mark(later->writes, touched);
    }
    return false;
}

/* A result that arises and that the modifier goes into, if it changes none of those; else NULL. */
static const Survey *fed_in_vain(Auditor *auditor, size_t step)
{
    const Survey *fed = NULL;
    for (size_t r = 0; r < auditor->plan->order->result_count; r++) {
        if (!modifier_feeds(auditor, step, r))
            continue;
        const Survey *survey = auditor_survey(auditor, r);
        if (survey == NULL ||
            may_differ(survey,
                       plan_without_modifier(survey->facts.plan, step, &survey->space->arena),
                       where_applies(survey, step)))
            return NULL;
        fed = fed == NULL && where_arises(survey) != NOWHERE ? survey : fed;
    }
    return fed;
}

void audit_dead_modifier(Auditor *auditor, size_t step)
{
    Arena *arena = auditor->arena;
    const Step *it = &auditor->plan->steps[step];
    if (reads_unvaried_input(auditor, it->when, it->value) || has_other_uses(auditor, step))
        return;
    const Survey *fed = fed_in_vain(auditor, step);
    if (fed == NULL)
        return;
    const Roll *roll = &auditor->plan->order->rolls[it->index];
    const Heading *modifier = &roll->modifiers[it->part].heading;
    Anomaly dead = {
        .result = roll->heading.id, .modifier = modifier->id, .place = modifier->position};
    const Survey *amounts = survey_new(
        auditor->space, &(SurveyQuestion){.plan = auditor->plan, .wanted = {&it->target, 1}});
    const Diagram applies = spreads_with_other(auditor->space, amounts->possible, 0);
    if (applies != NOWHERE)
        dead.example = survey_example(amounts, survey_simplest(amounts, applies), arena);
    dead.sentence = arena_format(
        arena, "The modifier \"%s\" %s the %s roll.", name_spoken(arena, dead.modifier),
        applies != NOWHERE ? "never changes what comes of" : "never applies to",
        name_spoken(arena, dead.result));
    add_dead(auditor, fed, dead);
}
