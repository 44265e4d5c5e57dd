#include "fight/bout.h"

#include "rules/load/load.h"

#include <string.h>

static bool can_be_fought(const Rules *rules, const OrderType *order, Diagnostics *problems)
{
    if (rules->strength == NOT_FOUND) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0}, "%s", "");
        diagnostics_gloss(problems, rules->heading.id, "this rule set");
        diagnostics_continue(
            problems, " does not count a unit's strength, so it cannot tell who wins a fight");
        diagnostics_note_for_writer(
            problems, "house rules can say how, as in <unit strength=\"unit.figures\"/>");
        return false;
    }
    if (order_has_role(order, "target"))
        return true;
    diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0}, "the order \"");
    situation_name_fact(problems, order->heading.id);
    diagnostics_continue(problems, "\" has no target, so there is nobody to fight");
    return false;
}

/* One unit in each role. Of the optional roles, only the two fighters' are filled. */
static const Plan *plan_for_two(Planner *planner, const OrderType *order, Arena *arena)
{
    size_t *sizes = ARENA_NEW(arena, size_t, order->role_count);
    for (size_t r = 0; r < order->role_count; r++)
        sizes[r] = r == 0 || role_is_target(&order->roles[r]) || !order->roles[r].optional;
    const size_t count = shape_path_start(order, sizes, order->path_count);
    size_t *owners = ARENA_NEW(arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        owners[i] = i;
    return planner_plan(planner, order, &(Shape){sizes, owners, count});
}

/* The fighters have a past, so what the rules ask only of a named unit is asked of them. */
static void name_fighters(const Situation *situation)
{
    const Plan *plan = situation->plan;
    const size_t target = order_find_role(plan->order, "target");
    for (size_t i = 0; i < plan->input_count; i++) {
        const Reference *reference = plan->inputs[i].reference;
        if (reference->kind == REFERENCE_NAMED &&
            (reference->path == 0 || reference->path == target))
            situation->givens[i].set = set_of(1);
    }
}

Bout *bout_open(const Variant *variant, const char *order, BoutLimits limits, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const OrderType *type = variant_order(variant, order, problems);
    if (type == NULL || !can_be_fought(variant->rules, type, problems))
        return NULL;
    Bout *bout = ARENA_NEW(arena, Bout, 1);
    bout->limits = limits;
    bout->terms = (FightTerms){.order = (size_t)(type - variant->rules->orders),
                               .until = limits.until,
                               .alternate = limits.alternate};
    Diagnostics faults = {.arena = arena};
    bout->rules = rules_load_for_fight(variant->rules, &bout->terms, &faults);
    if (bout->rules == NULL) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0}, "%s%s",
                        limits.until ? arena_format(arena, "in --until \"%s\": ", limits.until)
                                     : "",
                        faults.first->message);
        return NULL;
    }
    bout->planner = planner_new(bout->rules);
    const Plan *plan = plan_for_two(bout->planner, &bout->rules->orders[bout->terms.order], arena);
    bout->situation = situation_new(variant, plan, arena);
    name_fighters(&bout->situation);
    return bout;
}

/* The first input that has given way to several values, or NO_SLOT. */
static Slot find_unsettled(const Situation *situation)
{
    for (Slot i = 0; i < situation->plan->input_count; i++)
        if (situation->shifted[i] && !set_is_single(situation->givens[i].set))
            return i;
    return NO_SLOT;
}

void bout_settle_defaults(Bout *bout, Arena *arena)
{
    Situation trial = bout->situation;
    const Plan *plan = trial.plan;
    trial.stated = memcpy(ARENA_NEW(arena, bool, plan->input_count), trial.stated,
                          plan->input_count * sizeof *trial.stated);
    for (Slot slot = find_unsettled(&trial); slot != NO_SLOT; slot = find_unsettled(&trial)) {
        const ValueSet ways = trial.givens[slot].set;
        for (Slot i = 0; i < plan->input_count; i++)
            if (trial.shifted[i] && !trial.stated[i]) {
                trial.givens[i] = given_by_default(&plan->inputs[i]);
                trial.shifted[i] = false;
            }
        trial.stated[slot] = true;
        trial.shifted[slot] = !set_has(ways, set_only(trial.givens[slot].set));
        if (trial.shifted[slot])
            trial.givens[slot].set = set_of(set_member(ways, 0));
        situation_make_legal(&trial, arena);
    }
}

void bout_close(Bout *bout)
{
    if (bout == NULL)
        return;
    planner_free(bout->planner);
    rules_free(bout->rules);
}
