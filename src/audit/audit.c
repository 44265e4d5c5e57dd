/* Takes the orders one by one. It never lists situations: search/diagram.h keeps a value for all of
 * them at once, as a decision diagram over the inputs.
 *
 * 1. search/facts.c makes a diagram for each slot that no die has a part in.
 * 2. search/layers.c throws the dice a roll at a time, and remembers what it works out, so the same
 *    question with one modifier left out costs little.
 * 3. tasks.c makes each kind of anomaly a set of situations. near_defaults.c does again, for fewer
 *    situations, a task that ran out of effort.
 * 4. conditions.c covers that set with a few conditions. audit_rules_briefly() skips this.
 *
 * Steps are run singly, so each must be a function of what it reads. search/layer_plan.c keeps
 * together those that hand one another a number for how the dice fell. */
#include "audit/auditor.h"
#include "rules/harm.h"

/* For all the orders together. A million takes about a sixtieth of a second. */
static const size_t PURSES[PURSE_COUNT] = {
    [PURSE_CHANCES] = 60000000,   [PURSE_CHANCES_NEAR] = 36000000,
    [PURSE_QUESTIONS] = 56000000, [PURSE_QUESTIONS_NEAR] = 10000000,
    [PURSE_DEAD] = 16000000,      [PURSE_PARTIES] = 24000000,
    [PURSE_WORDS] = 16000000};

/* A rule set that describes any outcome, harmful or not, has said what it means. */
static bool is_silent_on_harm(const OrderType *order)
{
    for (size_t r = 0; r < order->result_count; r++)
        if (order->results[r].outcome_count > 0 || result_is_harmful(order, &order->results[r]))
            return false;
    return true;
}

static Omission *omit_order(Audit *audit, const OrderType *order, OmissionKind kind,
                            const char *reason, Arena *arena)
{
    Omission *omission = APPEND(arena, audit->omissions, audit->omission_count);
    *omission = (Omission){.kind = kind, .order = order, .reason = reason};
    return omission;
}

static Audit audit_order(Auditor *auditor, Planner *planner, const OrderType *order)
{
    const Plan *plan = planner_plan_nameless(planner, order);
    if (plan->too_large) {
        Audit nothing = {0};
        omit_order(&nothing, order, OMISSION_TOO_LARGE, "it has too many steps", auditor->arena);
        return nothing;
    }
    PlanAudit found = audit_plan(auditor, plan);
    if (order_has_parties(order))
        audit_parties(auditor, planner, order, &found);
    if (!found.is_legal && auditor->forces == NULL)
        omit_order(&found.audit, order, OMISSION_ILLEGAL,
                   "it is never legal for units that have no names and no past", auditor->arena);
    if (found.is_legal && found.has_dice && is_silent_on_harm(order))
        omit_order(&found.audit, order, OMISSION_HARMLESS,
                   "no result says whom it harms, so none could be found impossible or certain. "
                   "Say it with an <outcome value=\"...\" harms=\"target\"/>, or with harms on a "
                   "<result> that is a number",
                   auditor->arena)
            ->plain_reason = "the rules do not say whom its results harm, so none could be found "
                             "impossible or certain";
    return found.audit;
}

/* A part of a shared table is dead only if it is dead in every roll that uses it. */
static void add_the_dead(const Auditor *auditor, Audit *audit)
{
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

/* No order may take all from those to come: a twentieth is kept for each, up to a quarter. */
static size_t twentieths_kept_back(const Rules *rules, size_t order)
{
    size_t count = 0;
    while (++order < rules->order_count && count < 5)
        count += rules->orders[order].roll_count > 0;
    return count;
}

static Audit audit_all(Auditor *auditor, Planner *planner)
{
    const Rules *rules = auditor->variant->rules;
    for (size_t i = 0; i < PURSE_COUNT; i++) {
        auditor->purses[i] = PURSES[i];
        auditor->reserves[i] = (size_t)RESERVE * RESERVES_A_PURSE;
    }
    Audit audit = {.rules = rules};
    audit_absorb(&audit, &(Audit){0}, auditor->arena);
    for (size_t i = 0; i < rules->order_count; i++) {

        size_t kept_back[PURSE_COUNT];
        for (size_t p = 0; p < PURSE_COUNT; p++) {
            kept_back[p] = auditor->purses[p] / 20 * twentieths_kept_back(rules, i);
            auditor->purses[p] -= kept_back[p];
        }
        auditor->is_starved = auditor->purses[PURSE_CHANCES] < PURSES[PURSE_CHANCES] / 10;
        const Audit found = audit_order(auditor, planner, &rules->orders[i]);
        for (size_t p = 0; p < PURSE_COUNT; p++)
            auditor->purses[p] += kept_back[p];
        audit_absorb(&audit, &found, auditor->arena);
    }
    add_the_dead(auditor, &audit);
    audit_rank(&audit, auditor->arena);
    audit.work = auditor->spent / EFFORT_A_MOVE;
    return audit;
}

Audit audit_rules(const Variant *variant, const Forces *forces, Planner *planner, Arena *arena)
{
    Auditor auditor = {.variant = variant, .forces = forces, .arena = arena, .says_when = true};
    return audit_all(&auditor, planner);
}

Audit audit_rules_briefly(const Variant *variant, const Forces *forces, Planner *planner,
                          Arena *arena)
{
    Auditor auditor = {.variant = variant, .forces = forces, .arena = arena};
    return audit_all(&auditor, planner);
}
