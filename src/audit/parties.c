/* Orders with several units in a role, or an optional role. They are searched with the fewest units
 * that they can have, then with one more in every possible place, then two, and so on. */
#include "audit/auditor.h"
#include "base/text.h"
#include "rules/harm.h"

enum { MOST_UNITS_ADDED = 4, MOST_PLANS = 100 };

static size_t fewest_in(const Role *role)
{
    return role->optional ? 0 : 1;
}

const char *party_words(const Plan *plan, Arena *arena)
{
    const char **roles = NULL;
    size_t count = 0;
    for (size_t r = 0; r < plan->order->role_count; r++) {
        const size_t size = plan->shape.role_sizes[r];
        if (size > fewest_in(&plan->order->roles[r]))
            *APPEND(arena, roles, count) =
                arena_format(arena, "%zu unit%s in the role \"%s\"", size, plural(size),
                             name_spoken(arena, plan->order->roles[r].heading.id));
    }
    Text text = text_new(arena);
    text_add(&text, "With ");
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " and ");
        text_add(&text, roles[i]);
    }
    return count > 0 ? text_string(&text) : NULL;
}

typedef struct {
    Auditor *auditor;
    Planner *planner;
    const OrderType *order;
    PlanAudit *all;
    size_t *sizes;
    size_t plans; /* that have been searched */
} PartySearch;

/* An anomaly is told once, with the fewest units that show it. */
static void take_anomaly(const PartySearch *search, const Anomaly *anomaly, size_t known)
{
    Audit *audit = &search->all->audit;
    Arena *arena = search->auditor->arena;
    for (size_t i = 0; i < known; i++) {
        Anomaly *old = &audit->anomalies[i];
        if (!anomaly_is_like(old, anomaly) ||
            (!old->holds && !anomaly->holds &&
             (old->intended != anomaly->intended || old->is_table_end > anomaly->is_table_end)))
            continue;
        if (old->holds && anomaly->holds)
            promise_widen(old, anomaly, search->auditor->variant->rules, arena);
        else if (old->holds)
            *old = *anomaly;
        return;
    }
    *APPEND(arena, audit->anomalies, audit->anomaly_count) = *anomaly;
}

static bool is_omitted(const Audit *audit, const Omission *omission)
{
    for (size_t i = 0; i < audit->omission_count; i++)
        if (audit->omissions[i].kind == omission->kind &&
            audit->omissions[i].result == omission->result)
            return true;
    return false;
}

/* False if it is too large. */
static bool search_shape(PartySearch *search)
{
    Arena *arena = search->auditor->arena;
    if (search->plans++ == MOST_PLANS || search->auditor->purses[PURSE_PARTIES] == 0)
        return false;
    const Plan *plan = planner_plan_several(search->planner, search->order, search->sizes);
    if (plan->too_large)
        return false;
    const PlanAudit found = audit_plan(search->auditor, plan);
    Audit *audit = &search->all->audit;
    for (size_t i = 0, known = audit->anomaly_count; i < found.audit.anomaly_count; i++)
        take_anomaly(search, &found.audit.anomalies[i], known);
    for (size_t i = 0; i < found.audit.omission_count; i++)
        if (!is_omitted(audit, &found.audit.omissions[i]))
            *APPEND(arena, audit->omissions, audit->omission_count) = found.audit.omissions[i];
    audit_absorb(audit,
                 &(Audit){.results_searched = found.audit.results_searched,
                          .situations_searched = found.audit.situations_searched},
                 arena);
    search->all->is_legal |= found.is_legal;
    search->all->has_dice |= found.has_dice;
    return found.is_whole;
}

/* Tries every way of adding `more` units to the roles from `first` on. */
static bool add_units(PartySearch *search, size_t first, size_t more)
{
    if (more == 0)
        return search_shape(search);
    bool is_whole = true;
    for (size_t r = first; r < search->order->role_count && is_whole; r++) {
        if (!search->order->roles[r].many && search->sizes[r] > 0)
            continue;
        search->sizes[r]++;
        is_whole = add_units(search, r, more - 1);
        search->sizes[r]--;
    }
    return is_whole;
}

static bool has_anything_to_search(const Rules *rules, const OrderType *order)
{
    for (size_t r = 0; r < order->result_count; r++)
        if (order->results[r].kind == RESULT_BANDS ||
            (order->results[r].kind != RESULT_REPORTED &&
             result_is_harmful(order, &order->results[r])))
            return true;
    for (size_t i = 0; i < rules->promise_count; i++)
        if (&rules->orders[rules->promises[i].order] == order)
            return true;
    return false;
}

/* NULL if no more units can be added. */
static const char *reach_words(const OrderType *order, size_t added, Arena *arena)
{
    size_t roles = 0;
    const Role *many = NULL;
    for (size_t r = 0; r < order->role_count; r++) {
        roles += order->roles[r].many || order->roles[r].optional;
        many = order->roles[r].many ? &order->roles[r] : many;
    }
    if (many == NULL && added >= roles)
        return NULL;
    if (added == 0)
        return "searched with one unit in each role, and none in an optional one";
    if (roles == 1 && many != NULL)
        return arena_format(arena, "searched with up to %zu unit%s in the role \"%s\"",
                            fewest_in(many) + added, plural(fewest_in(many) + added),
                            name_spoken(arena, many->heading.id));
    return arena_format(arena, "searched with up to %zu more unit%s than the fewest that it needs",
                        added, plural(added));
}

void audit_parties(Auditor *auditor, Planner *planner, const OrderType *order, PlanAudit *fewest)
{
    if (!has_anything_to_search(auditor->variant->rules, order))
        return;
    PartySearch search = {.auditor = auditor,
                          .planner = planner,
                          .order = order,
                          .all = fewest,
                          .sizes = ARENA_NEW(auditor->arena, size_t, order->role_count)};
    for (size_t r = 0; r < order->role_count; r++)
        search.sizes[r] = fewest_in(&order->roles[r]);
    /* More units always take more work, so one order gets only half of what there is. */
    const size_t kept_back = auditor->purses[PURSE_PARTIES] / 2;
    auditor->purses[PURSE_PARTIES] -= kept_back;
    auditor->told = fewest;
    size_t added = 0;
    while (!audit_is_cut_short(&fewest->audit) && added < MOST_UNITS_ADDED &&
           add_units(&search, 0, added + 1))
        added++;
    auditor->told = NULL;
    auditor->purses[PURSE_PARTIES] += kept_back;
    const char *reach = reach_words(order, added, auditor->arena);
    Audit *audit = &fewest->audit;
    if (reach != NULL && (audit->results_searched > 0 || audit->anomaly_count > 0))
        *APPEND(auditor->arena, audit->omissions, audit->omission_count) =
            (Omission){.kind = OMISSION_PARTIES, .order = order, .reason = reach};
}
