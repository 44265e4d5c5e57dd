/* Takes the orders one by one, within one budget. */
#include "audit/auditor.h"
#include "audit/measure.h"
#include "audit/surgery.h"
#include "engine/relevance.h"
#include "engine/weights.h"

enum {
    RESERVE_FOR_AN_ORDER = 50000, /* what each of the others gets after one that was too large */
    MANY_CLASSES = 500
};

static bool has_parties(const Order *order)
{
    for (size_t r = 0; r < order->role_count; r++)
        if (order->roles[r].many || order->roles[r].optional)
            return true;
    return false;
}

static void survey_result(Auditor *auditor, size_t index)
{
    const Result *result = &auditor->plan->order->results[index];
    if (result->kind == RESULT_REPORTED) {
        auditor_omit(auditor, OMISSION_REPORTED, result->heading.id,
                     "the rule set has no table for it, and takes the report's word");
        return;
    }
    const Plan *plan = plan_given_roll(auditor->plan, index, auditor->arena);
    const Slots wanted = auditor_wanted(auditor, plan->results[index].value, result->heading.id);
    auditor->surveys[index] = survey_take(&auditor->field, plan, wanted, NULL);
    /* A formula that harms nobody has no anomaly to show. */
    if (auditor->surveys[index] != NULL &&
        (result->kind == RESULT_BANDS || result_is_harmful(plan->order, result)))
        audit_outcomes(auditor, index);
}

/* Dice that are easy once may be too much for thousands of classes, and then a fact is to blame. */
static const char *size_reason(const Auditor *auditor)
{
    const Plan *plan = auditor->plan;
    const char *reason = refusal_text(plan, auditor->field.effort->refusal, auditor->arena);
    const Input *widest = NULL;
    size_t most = 1;
    for (size_t r = 0; r < plan->order->result_count; r++) {
        const Survey *survey = auditor->surveys[r];
        for (size_t i = 0; survey && survey->class_count > MANY_CLASSES && i < plan->input_count;
             i++)
            if (survey->relevant[i] && given_count(&auditor->field.givens[i]) > most) {
                most = given_count(&auditor->field.givens[i]);
                widest = &plan->inputs[i];
            }
    }
    if (widest == NULL || auditor->field.effort->refusal.widest != NO_SLOT)
        return reason;
    return arena_format(auditor->arena, "%s for so many situations; \"%s\" alone has %zu values",
                        reason, widest->name, most);
}

static void note_limits(Auditor *auditor, size_t results_searched)
{
    const Order *order = auditor->plan->order;
    bool legal = true;
    for (size_t r = 0; r < order->result_count; r++)
        legal = legal && (auditor->surveys[r] == NULL || auditor->surveys[r]->class_count > 0);
    if (auditor_gave_up(auditor))
        auditor_omit(auditor, OMISSION_TOO_LARGE, NULL, size_reason(auditor));
    else if (!legal && auditor->forces == NULL)
        auditor_omit(auditor, OMISSION_ILLEGAL, NULL,
                     "it is never legal for units that have no names and no past");
    else if (has_parties(order) && results_searched > 0)
        auditor_omit(auditor, OMISSION_PARTIES, NULL,
                     "searched with one unit in each role, and none in an optional one");
}

static void audit_order(Auditor *auditor, const Plan *plan, Effort *effort)
{
    const Rules *rules = plan->rules;
    const Order *order = plan->order;
    Arena *arena = auditor->arena;
    auditor->plan = plan;
    if (plan->too_large) {
        auditor_omit(auditor, OMISSION_TOO_LARGE, NULL, "it has too many steps");
        return;
    }
    auditor->field = field_new(auditor->variant, auditor->forces, plan, effort, arena);
    auditor->fixed =
        fixed_frame(&(ChanceQuestion){.plan = plan, .givens = auditor->field.givens}, arena);
    auditor->surveys = ARENA_NEW(arena, const Survey *, order->result_count);
    /* A part may matter with other forces, or with more units in a role. */
    auditor->judges_dead = auditor->forces == NULL && !has_parties(order);
    const size_t searched_before = auditor->audit.results_searched;
    for (size_t r = 0; r < order->result_count; r++)
        survey_result(auditor, r);
    for (size_t i = 0; i < rules->promise_count; i++)
        if (&rules->orders[rules->promises[i].order] == order)
            audit_promise(auditor, &rules->promises[i]);
    for (size_t r = 0; r < order->result_count; r++)
        audit_bands(auditor, r);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].kind == STEP_MODIFIER)
            audit_modifier(auditor, s);
    note_limits(auditor, auditor->audit.results_searched - searched_before);
}

/* A part of a shared table is dead only if it is dead in every roll that uses it. */
static void report_dead(Auditor *auditor)
{
    Audit *audit = &auditor->audit;
    for (size_t i = 0; i < auditor->use_count; i++) {
        const Use *use = &auditor->uses[i];
        bool dead = use->dead != NULL;
        for (size_t k = 0; dead && k < auditor->use_count; k++)
            dead = auditor->uses[k].dead != NULL ||
                   !position_equal(auditor->uses[k].place, use->place);
        if (dead)
            *APPEND(auditor->arena, audit->anomalies, audit->anomaly_count) = *use->dead;
    }
}

Audit audit_rules(const Variant *variant, const Forces *forces, Planner *planner, Arena *arena)
{
    const Rules *rules = variant->rules;
    Auditor auditor = {
        .variant = variant, .forces = forces, .arena = arena, .audit = {.rules = rules}};
    mpz_init(auditor.searched);
    Effort effort = effort_usual();
    for (size_t i = 0; i < rules->order_count; i++) {
        audit_order(&auditor, planner_plan_nameless(planner, &rules->orders[i]), &effort);
        const size_t left = effort.refusal.too_large ? 0 : effort.left;
        effort = effort_usual();
        effort.left = left > RESERVE_FOR_AN_ORDER ? left : RESERVE_FOR_AN_ORDER;
    }
    report_dead(&auditor);
    audit_rank(&auditor.audit, arena);
    auditor.audit.situations_searched = weight_keep(auditor.searched, arena);
    mpz_clear(auditor.searched);
    return auditor.audit;
}
