/* Takes the orders one by one, within one budget. */
#include "audit/auditor.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "engine/weights.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

enum {
    RESERVE_FOR_AN_ORDER = 50000,   /* what each of the others gets after one that was too large */
    EFFORT_NEAR_DEFAULTS = 2500000, /* for all such orders together */
    MOST_CHANGES = 4,               /* from the defaults, in that search */
    MANY_CLASSES = 500 /* beyond this, the facts are blamed for the size and not the dice */
};

static Effort effort_after(Effort spent)
{
    Effort effort = effort_usual();
    const size_t left = spent.refusal.too_large ? 0 : spent.left;
    effort.left = left > RESERVE_FOR_AN_ORDER ? left : RESERVE_FOR_AN_ORDER;
    return effort;
}

/* Dice that are easy once may be too much for thousands of classes, and then a fact is to blame. */
static const char *size_reason(const Auditor *auditor)
{
    const Plan *plan = auditor->plan;
    const char *reason = refusal_text(plan, auditor->space.effort->refusal, auditor->arena);
    const Input *widest = NULL;
    size_t most = 1;
    for (size_t r = 0; r < plan->order->result_count; r++) {
        const SituationClasses *classes = auditor->class_lists[r];
        for (size_t i = 0; classes != NULL && i < plan->input_count; i++) {
            const size_t count = classes->relevant[i] ? given_count(&auditor->space.givens[i]) : 0;
            if (count > most && (classes->class_count > MANY_CLASSES || count > WIDEST_OPEN)) {
                most = count;
                widest = &plan->inputs[i];
            }
        }
    }
    if (widest == NULL || auditor->space.effort->refusal.widest != NO_SLOT)
        return reason;
    return arena_format(auditor->arena, "%s for so many situations; \"%s\" alone has %zu values",
                        reason, widest->name, most);
}

/* A rule set that describes any outcome, harmful or not, has said what it means. And a plain
 * number with nobody on the other end, such as a move, is taken to be harmless. */
static bool is_silent_on_harm(const Auditor *auditor)
{
    const OrderType *order = auditor->plan->order;
    bool has_dice = false;
    for (size_t r = 0; r < order->result_count; r++) {
        if (order->results[r].outcome_count > 0 || result_is_harmful(order, &order->results[r]))
            return false;
        const SituationClasses *classes = auditor->class_lists[r];
        const bool may_harm = order->results[r].kind == RESULT_BANDS || order->role_count > 1;
        has_dice = has_dice || (may_harm && classes != NULL && classes_read_dice(classes));
    }
    return has_dice;
}

/* A result also has no situations if the dice never call for its roll. */
static bool is_ever_legal(const Auditor *auditor)
{
    for (size_t r = 0; r < auditor->plan->order->result_count; r++) {
        if (auditor->class_lists[r] == NULL || auditor->class_lists[r]->class_count > 0)
            continue;
        const SituationClasses *bare =
            classes_find(&auditor->space, auditor->plan, (Slots){0}, NULL);
        return bare != NULL && bare->class_count > 0;
    }
    return true;
}

static void search_order(Auditor *auditor)
{
    const Plan *plan = auditor->plan;
    const Rules *rules = plan->rules;
    const OrderType *order = plan->order;
    auditor->class_lists = ARENA_NEW(auditor->arena, const SituationClasses *, order->result_count);
    /* A part may matter with other forces, or with more units in a role. */
    auditor->judges_dead =
        auditor->forces == NULL && !order_has_parties(order) && !auditor->is_partial;
    for (size_t r = 0; r < order->result_count; r++) {
        const Result *result = &order->results[r];
        if (result->kind == RESULT_REPORTED) {
            auditor_omit(auditor, OMISSION_REPORTED, result->heading.id,
                         "the rule set has no table for it, and takes the report's word");
            continue;
        }
        const Plan *given = plan_given_roll(plan, r, auditor->arena);
        const Slots wanted = auditor_wanted(auditor, given->results[r].value, result->heading.id);
        auditor->class_lists[r] =
            classes_find(&auditor->space, plan_choosing(given, true, auditor->arena), wanted, NULL);
        /* A formula that harms nobody has no anomaly to show. */
        if (auditor->class_lists[r] != NULL &&
            (result->kind == RESULT_BANDS || result_is_harmful(order, result)))
            audit_outcomes(auditor, r);
        if (auditor->class_lists[r] != NULL && given != plan)
            audit_uncalled(auditor, r);
    }
    for (size_t i = 0; i < rules->promise_count; i++)
        if (&rules->orders[rules->promises[i].order] == order)
            audit_promise(auditor, &rules->promises[i]);
    for (size_t r = 0; r < order->result_count; r++)
        audit_bands(auditor, r);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->adds_up)
            audit_modifier(auditor, s);
}

/* False if the effort runs out. */
static bool search_near_defaults(const Auditor *whole, size_t changes, Effort *effort, Audit *found)
{
    Auditor part = {.variant = whole->variant,
                    .arena = whole->arena,
                    .plan = whole->plan,
                    .space = space_near_defaults(&whole->space, whole->plan, changes, effort),
                    .fixed = whole->fixed,
                    .is_partial = true};
    mpz_init(part.searched);
    search_order(&part);
    part.audit.situations_searched = weight_keep(part.searched, part.arena);
    mpz_clear(part.searched);
    if (!auditor_gave_up(&part))
        *found = part.audit;
    return !auditor_gave_up(&part);
}

/* A part of the situations can break a promise, but never prove it. */
static bool is_news(const Audit *audit, const Anomaly *anomaly)
{
    for (size_t i = 0; i < audit->anomaly_count; i++)
        if (anomaly_is_like(&audit->anomalies[i], anomaly) &&
            audit->anomalies[i].intended == anomaly->intended)
            return false;
    return !anomaly->holds;
}

/* An order that is too large is still searched as far out from its defaults as the effort goes.
 * Gives the most changes that were covered, or 0. */
static size_t search_in_part(Auditor *auditor, bool is_counted)
{
    Audit found = {0};
    size_t changes = 0;
    while (changes < MOST_CHANGES &&
           search_near_defaults(auditor, changes + 1, &auditor->spare, &found))
        changes++;
    Audit *audit = &auditor->audit;
    for (size_t i = 0; i < found.anomaly_count; i++)
        if (is_news(audit, &found.anomalies[i]))
            *APPEND(auditor->arena, audit->anomalies, audit->anomaly_count) = found.anomalies[i];
    if (changes > 0 && !is_counted) {
        audit->results_searched += found.results_searched;
        mpz_add(auditor->searched, auditor->searched, found.situations_searched);
    }
    auditor->spare = effort_after(auditor->spare);
    return found.results_searched > 0 ? changes : 0;
}

static void audit_order(Auditor *auditor, const Plan *plan, Effort *effort)
{
    Arena *arena = auditor->arena;
    auditor->plan = plan;
    if (plan->too_large) {
        auditor_omit(auditor, OMISSION_TOO_LARGE, NULL, "it has too many steps");
        return;
    }
    auditor->space = space_new(auditor->variant, auditor->forces, plan, effort, arena);
    auditor->fixed =
        fixed_frame(&(ChanceQuestion){.plan = plan, .givens = auditor->space.givens}, arena);
    const size_t searched_before = auditor->audit.results_searched;
    search_order(auditor);
    const size_t searched = auditor->audit.results_searched - searched_before;
    if (!auditor_gave_up(auditor)) {
        const OrderType *order = plan->order;
        const bool legal = is_ever_legal(auditor);
        if (!legal && auditor->forces == NULL)
            auditor_omit(auditor, OMISSION_ILLEGAL, NULL,
                         "it is never legal for units that have no names and no past");
        else if (order_has_parties(order) && searched > 0)
            auditor_omit(auditor, OMISSION_PARTIES, NULL,
                         "searched with one unit in each role, and none in an optional one");
        if (legal && is_silent_on_harm(auditor))
            auditor_omit(
                auditor, OMISSION_HARMLESS, NULL,
                "no result says whom it harms, so none could be found impossible or certain. "
                "Say it with an <outcome value=\"...\" harms=\"target\"/>, or with harms on a "
                "<result> that is a number");
        return;
    }
    const char *reason = size_reason(auditor);
    const size_t changes = auditor->forces == NULL ? search_in_part(auditor, searched > 0) : 0;
    if (changes > 0)
        reason = arena_format(
            auditor->arena,
            "%s. Instead, every situation within %zu change%s of the defaults was searched", reason,
            changes, plural(changes));
    auditor_omit(auditor, OMISSION_TOO_LARGE, NULL, reason);
}

Audit audit_rules(const Variant *variant, const Forces *forces, Planner *planner, Arena *arena)
{
    const Rules *rules = variant->rules;
    Auditor auditor = {
        .variant = variant, .forces = forces, .arena = arena, .audit = {.rules = rules}};
    mpz_init(auditor.searched);
    auditor.spare = effort_usual();
    auditor.spare.left = EFFORT_NEAR_DEFAULTS;
    Effort effort = effort_usual();
    for (size_t i = 0; i < rules->order_count; i++) {
        const size_t allowed = effort.left;
        audit_order(&auditor, planner_plan_nameless(planner, &rules->orders[i]), &effort);
        auditor.audit.work += effort.refusal.too_large ? allowed : allowed - effort.left;
        effort = effort_after(effort);
    }
    /* A part of a shared table is dead only if it is dead in every roll that uses it. */
    for (size_t i = 0; i < auditor.use_count; i++) {
        const Use *use = &auditor.uses[i];
        bool dead = use->dead != NULL;
        for (size_t k = 0; dead && k < auditor.use_count; k++)
            dead =
                auditor.uses[k].dead != NULL || !position_equal(auditor.uses[k].place, use->place);
        if (dead)
            *APPEND(arena, auditor.audit.anomalies, auditor.audit.anomaly_count) = *use->dead;
    }
    audit_rank(&auditor.audit, arena);
    auditor.audit.situations_searched = weight_keep(auditor.searched, arena);
    mpz_clear(auditor.searched);
    return auditor.audit;
}
